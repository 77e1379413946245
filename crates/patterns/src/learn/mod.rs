//! Looks for a formula on the seen positions, and keeps it if it holds on the unseen ones.
//!
//! On a few [`probes`], [`leaves`] applies the features and [`terms`] does arithmetic with them.
//! [`lists`] joins [`conditions`] and [`answers`] into cases. Positions at which a result is wrong
//! become probes for the next round. All this is done narrowly first, and then more broadly.

mod answers;
mod conditions;
mod information;
mod joins;
mod leaves;
mod lists;
mod parts;
mod probes;
mod selection;
mod terms;
mod vocabulary;

use std::rc::Rc;

use answers::Answers;
use conditions::Conditions;
use lists::{Breadth, List};
use parts::Part;
use probes::{Mask, Probes, Values};
use terms::{Function, Terms};

use crate::evidence::{Case, Evidence, scattered};
use crate::expr::{Expr, Node, int};
use crate::priced::Priced;
use crate::{Kind, detect};

/// Each breadth, its rounds, and the price at which a formula makes a broader search needless.
const STAGES: [(Breadth, usize, u32); 3] = [
    (Breadth { terms: 1_500, guards: 500, answers: 2_000, drafts: 4 }, 6, 7),
    (Breadth { terms: 8_000, guards: 1_000, answers: 5_000, drafts: 5 }, 4, 10),
    (Breadth { terms: 50_000, guards: 2_000, answers: 10_000, drafts: 6 }, 2, 0),
];
/// No formula that search puts together costs this much.
const TOO_DEAR: u32 = 23;
/// The positions that a wrong formula adds to the probes.
const LESSONS: usize = 8;
/// The times that unseen positions may become probes.
const MOST_LOANS: usize = 3;

/// How many of the [`STAGES`] to go through.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effort {
    Glance = 1,
    Quick,
    Full,
}

impl Effort {
    /// The terms that all the rounds of all the searches on one sample may build.
    pub fn terms(self) -> usize {
        match self {
            Self::Glance => 20_000,
            Self::Quick => 50_000,
            Self::Full => 220_000,
        }
    }
}

/// A very short formula that is right on all the cases, for when they are too few to hold any back.
pub(crate) fn simplest(evidence: &Evidence) -> Option<Node> {
    const SHORT: u32 = 4;
    let cases: Vec<_> = evidence.all().collect();
    (cases.len() >= 4 && !evidence.seen.is_empty()).then_some(())?;
    let (probes, functions) = (Probes::new(&[], &cases), terms::functions());
    let terms = Terms::build(evidence, &probes, &functions, STAGES[0].0.terms / 4);
    let conditions = Conditions::new(&terms, &[], terms.pool.len());
    let answers = Answers::new(&terms, &conditions, &[]);
    let found =
        answers.right_on(probes.all, answers.within(SHORT.min(cases.len() as u32 / 2 + 1)))?;
    Some(answers.priced(found).node).filter(|it| evidence.confirms(it))
}

pub(crate) struct Search<'a> {
    pub evidence: &'a Evidence<'a>,
    /// Formulas that may be answers, if only in some case.
    given: Vec<Priced>,
    /// Whether this is the search for a part of another.
    is_part: bool,
    has_begun: bool,
    stages_done: usize,
    smallest: Vec<usize>,
    usual: Vec<&'a Case>,
    /// Cases at which earlier results were wrong.
    needed: Vec<&'a Case>,
    /// The ranks of the unseen among them.
    pub borrowed: Vec<usize>,
    pub best: Option<Priced>,
    /// Formulas that are right at most probes.
    pub near: Vec<Node>,
    /// A list of a few features whose values decide that of every case.
    pub deciding: Option<Node>,
    /// Simple conditions that hold at probes of one outcome alone, and whether that is a loss.
    pub one_sided: Vec<(Node, bool)>,
}

impl<'a> Search<'a> {
    pub fn new(evidence: &'a Evidence<'a>) -> Self {
        let mut smallest = evidence.smallest();
        let mut skipped = smallest[..smallest.len().min(2 * evidence.most_exceptions())].to_vec();
        skipped.sort_unstable();
        smallest.sort_unstable();
        let usual = probes::varied(evidence, &skipped);
        let (given, needed, borrowed, near, one_sided) = Default::default();
        Self {
            evidence,
            given,
            is_part: false,
            has_begun: false,
            stages_done: 0,
            smallest,
            usual,
            needed,
            borrowed,
            best: None,
            deciding: None,
            near,
            one_sided,
        }
    }

    /// Offers a formula as the answer, or as that of one case.
    pub fn suggest(&mut self, formula: Priced) {
        if self.given.iter().any(|it| it.node == formula.node) {
            return;
        }
        if self.has_begun && self.stages_done < STAGES.len() {
            self.judge_with_exceptions(&formula);
            self.stages_done = 0;
        }
        self.given.push(formula);
    }

    /// Goes on from where it last stopped, and tells whether it has a formula.
    pub fn run(&mut self, effort: Effort) -> bool {
        if !std::mem::replace(&mut self.has_begun, true) && !self.begin() {
            self.stages_done = STAGES.len();
        }
        while self.stages_done < effort as usize {
            let (breadth, rounds, enough) = STAGES[self.stages_done];
            let functions = terms::functions();
            for round in 0..rounds {
                let is_allowed = self
                    .evidence
                    .meter
                    .allows_round(breadth.terms, 2 * breadth.terms * size_of::<Values>());
                if !is_allowed || !self.round(breadth, &functions, round == 0) {
                    break;
                }
            }
            self.stages_done =
                if self.limit() <= enough { STAGES.len() } else { self.stages_done + 1 };
        }
        self.best.is_some()
    }

    /// Tries what needs no search, and tells whether a search is worth making.
    fn begin(&mut self) -> bool {
        let evidence = self.evidence;
        if !evidence.is_enough() {
            return false;
        }
        let last = evidence.unseen[0].value;
        let is_settled = evidence.unseen.iter().all(|case| case.value == last);
        // Unseen positions that are all alike confirm nothing, unless that began at the very start.
        if is_settled && !evidence.settles_early() {
            return false;
        }
        let period =
            detect::period(evidence).filter(|_| !is_settled || evidence.kind != Kind::Lose);
        self.near.extend(period.iter().map(|it| it.node.clone()));
        if period.is_some_and(|it| self.judge(&it) && it.price <= detect::VOUCHED) {
            return false;
        }
        self.given.extend(detect::structures(evidence));
        for formula in self.given.clone().iter().chain([&Priced::new(int(last), 0)]) {
            self.judge_with_exceptions(formula);
        }
        self.limit() > 2
    }

    fn limit(&self) -> u32 {
        self.best.as_ref().map_or(u32::MAX, |it| it.price)
    }

    fn would_improve(&self, formula: &Priced) -> bool {
        self.best.as_ref().is_none_or(|best| {
            formula.price < best.price + lists::SLACK && formula.burden() < best.burden()
                || formula.price + lists::SLACK <= best.price
        })
    }

    /// Keeps a formula if it is the best so far that is right everywhere.
    fn judge(&mut self, formula: &Priced) -> bool {
        let is_better = self.would_improve(formula) && self.evidence.confirms(&formula.node);
        if is_better {
            self.best = Some(formula.clone());
        }
        is_better
    }

    fn judge_with_exceptions(&mut self, formula: &Priced) -> bool {
        let exceptions = self.evidence.exceptions(&formula.node, &self.smallest);
        exceptions
            .and_then(|it| self.evidence.mended(formula, &it))
            .is_some_and(|it| self.judge(&it))
    }

    /// Tells whether it has added probes, so that another round may find more.
    fn round(&mut self, breadth: Breadth, functions: &[Function], is_first: bool) -> bool {
        let (evidence, probes) = (self.evidence, Probes::new(&self.needed, &self.usual));
        let terms = Terms::build(evidence, &probes, functions, breadth.terms);
        let given = self.given.clone();
        let conditions = match evidence.kind {
            Kind::Lose => Conditions::new(&terms, &given, breadth.terms),
            _ => Conditions::new(&terms, &[], breadth.guards),
        };
        let answers = Answers::new(&terms, &conditions, &given);
        let learnt = lists::learn(
            &terms,
            &conditions,
            &answers,
            breadth,
            self.limit().saturating_add(lists::SLACK).min(TOO_DEAR),
        );
        learnt.near.iter().take(1).for_each(|it| _ = self.judge_with_exceptions(it));
        self.near.extend(learnt.near.into_iter().map(|it| it.node));
        let before = self.needed.len();
        for list in learnt.lists.iter().take(4) {
            if self.would_improve(&list.priced()) {
                self.examine(list);
            }
        }
        match self.stages_done {
            _ if !is_first || self.is_part => {}
            0 if self.limit() > 5 => self.search_parts(parts::of_one_number(&terms)),
            1 if self.limit() > 16 => {
                let parts = parts::of_several_numbers(&terms);
                self.deciding = parts.first().map(|it| Rc::new(Expr::List(it.arguments.clone())));
                self.search_parts(parts);
            }
            _ => {}
        }
        if is_first && self.stages_done == 0 && evidence.kind == Kind::Lose {
            self.note_one_sided(&conditions, &probes, breadth);
        }
        self.needed.len() > before && evidence.affords(1)
    }

    fn search_parts(&mut self, parts: Vec<Part>) {
        for part in parts {
            let names = part.names();
            let evidence = part.evidence(&names, self.evidence.meter);
            let mut search = Search { is_part: true, ..Search::new(&evidence) };
            search.run(Effort::Quick);
            let Some(formula) = search.best.and_then(|it| part.framed(&it)) else { continue };
            if self.judge_with_exceptions(&formula) {
                return;
            }
            self.given.push(formula);
        }
    }

    fn note_one_sided(&mut self, conditions: &Conditions, probes: &Probes, breadth: Breadth) {
        let losing = Mask::of(|probe| probes.target[probe] == 1);
        for (loses, side) in [(true, losing), (false, !losing)] {
            let mut found = Vec::new();
            for (index, it) in conditions.list.iter().enumerate().take(breadth.guards) {
                let sides = [(true, it.holds), (false, it.fails)]
                    .into_iter()
                    .filter(|it| !it.1.meets(!side));
                found.extend(sides.map(|(holds, picked)| {
                    (4 * it.price as i64 - picked.count() as i64, index, holds)
                }));
            }
            found.sort_unstable();
            self.one_sided
                .extend(found.iter().take(8).map(|it| (conditions.node(it.1, it.2), loses)));
        }
    }

    /// Keeps a list, or else learns from where it is wrong.
    fn examine(&mut self, list: &List) {
        let (evidence, formula) = (self.evidence, list.priced());
        let Some(exceptions) = evidence.exceptions(&formula.node, &self.smallest) else {
            let wrong = evidence.errors(&formula.node, scattered(&evidence.seen));
            let is_large = |case: &&Case| self.smallest.binary_search(&case.rank).is_err();
            let (large, small): (Vec<_>, Vec<_>) = wrong.take(8 * LESSONS).partition(is_large);
            // The smallest may yet be exceptions to a formula that is right on the others.
            return self
                .needed
                .extend(if large.is_empty() { small } else { large }.iter().take(LESSONS));
        };
        let wrong: Vec<_> =
            evidence.errors(&formula.node, scattered(&evidence.unseen)).take(4 * LESSONS).collect();
        if wrong.is_empty() {
            if self.is_borne_out(list)
                && let Some(mended) = evidence.mended(&formula, &exceptions)
            {
                self.judge(&mended);
            }
            // One more case may say the exceptions more briefly.
            self.needed.extend(exceptions);
        } else if !self.is_part && self.borrowed.len() < MOST_LOANS * LESSONS / 2 {
            // Most of the errors stay unseen, to test whatever is made of these.
            let lent = &wrong[..(wrong.len() / 4).min(LESSONS / 2)];
            self.borrowed.extend(lent.iter().map(|case| case.rank));
            self.needed.extend(lent);
        }
    }

    /// Whether unseen positions need each case of a list, unless it is a short exception.
    fn is_borne_out(&self, list: &List) -> bool {
        const SHORT: u32 = 5;
        let unseen =
            || scattered(&self.evidence.unseen).filter(|case| !self.borrowed.contains(&case.rank));
        let is_needed =
            |index: usize| self.evidence.errors(&list.without(index), unseen()).next().is_some();
        list.cases.iter().enumerate().all(|(index, case)| case.0.price <= SHORT || is_needed(index))
    }
}
