//! Decision lists: "if this, that answer; else if this, that one; else the last".
//!
//! Each step takes the probes that a guard picks and one answer gets right. Of the lists so begun,
//! those go on that describe all the probes most briefly, counting what their rest still gets wrong.

use rustc_hash::FxHashSet;

use super::answers::Answers;
use super::conditions::Conditions;
use super::information::{PER_PRICE, of_errors};
use super::joins;
use super::probes::Mask;
use super::terms::Terms;
use crate::Kind;
use crate::expr::Binary::Both;
use crate::expr::{Node, either_way, int};
use crate::priced::Priced;

/// A formula that costs less than this much more than the cheapest may win by being shorter.
pub(super) const SLACK: u32 = 3;
const MOST_RIVALS: usize = 100;
const MOST_STEPS: usize = 5;
/// The answers that stand in for a list's unknown rest.
const LEADERS: usize = 24;
/// A formula this cheap need not be shorter than the values that it explains.
const ALWAYS_WORTH: u32 = 7;

#[derive(Clone, Copy)]
pub(super) struct Breadth {
    pub terms: usize,
    /// The conditions that may be guards, and the answers that may follow them.
    pub guards: usize,
    pub answers: usize,
    /// The lists that are kept at each length.
    pub drafts: usize,
}

/// A condition, and whether it is to hold.
type Guard = (usize, bool);

#[derive(Clone, Copy)]
struct Step {
    guard: Guard,
    second: Option<Guard>,
    picked: Mask,
    answer: usize,
    price: u32,
}

#[derive(Clone)]
struct Draft {
    steps: Vec<Step>,
    rest: Mask,
    price: u32,
    /// The best answer for the rest, and the length of the description with it.
    leader: usize,
    length: u32,
}

pub(super) struct List {
    kind: Kind,
    /// Each guard with the price of its case, and its answer.
    pub cases: Vec<(Priced, Node)>,
    last: Node,
    pub price: u32,
}

impl List {
    pub fn priced(&self) -> Priced {
        Priced::new(self.without(self.cases.len()), self.price)
    }

    pub fn without(&self, skipped: usize) -> Node {
        let cases = self.cases.iter().enumerate().filter(|it| it.0 != skipped);
        cases.rfold(self.last.clone(), |rest, (_, (guard, answer))| {
            either_way(self.kind == Kind::Lose, &guard.node, answer, &rest)
        })
    }
}

pub(super) struct Learnt {
    /// Right at every probe, the best first.
    pub lists: Vec<List>,
    /// Right at most of them, with no cases and with a few.
    pub near: Vec<Priced>,
}

struct Learner<'a> {
    terms: &'a Terms<'a>,
    conditions: &'a Conditions<'a>,
    answers: &'a Answers<'a>,
    breadth: Breadth,
    is_lose: bool,
    /// What a list must cost less than.
    limit: u32,
    lists: Vec<List>,
}

pub(super) fn learn(
    terms: &Terms,
    conditions: &Conditions,
    answers: &Answers,
    breadth: Breadth,
    limit: u32,
) -> Learnt {
    let is_lose = terms.evidence.kind == Kind::Lose;
    let mut learner =
        Learner { terms, conditions, answers, breadth, is_lose, limit, lists: Vec::new() };
    let root = Draft { steps: Vec::new(), rest: terms.probes.all, price: 0, leader: 0, length: 0 };
    let Some(root) = learner.described(root, &learner.leaders(terms.probes.all)) else {
        return Learnt { lists: Vec::new(), near: Vec::new() };
    };
    learner.limit = limit.min(learner.worth(root.rest).max(ALWAYS_WORTH) + 1);
    let (mut drafts, mut nearest) = (vec![root.clone()], root.clone());
    let mut known = FxHashSet::default();
    for depth in 0..=MOST_STEPS {
        for (place, draft) in drafts.iter().enumerate() {
            let reach = match (depth, place) {
                (0 | 1, 0) => Some(true),
                _ => (place < breadth.drafts / depth.max(1)).then_some(false),
            };
            learner.finish(draft, reach);
        }
        drafts.retain(|it| it.price + 2 < learner.limit && depth < MOST_STEPS);
        drafts =
            drafts.iter().take(breadth.drafts).flat_map(|it| learner.continuations(it)).collect();
        drafts.sort_by_key(|it| it.length);
        let fresh =
            drafts.into_iter().filter(|it| it.price < learner.limit && known.insert(it.rest));
        drafts = fresh.take(breadth.drafts * if depth == 0 { 3 } else { 1 }).collect();
        // A further case must earn twice its price to be shown as a near miss.
        let burden = |it: &Draft| it.length + PER_PRICE * it.price;
        nearest =
            drafts.iter().chain([&nearest]).min_by_key(|it| burden(it)).unwrap_or(&root).clone();
    }
    let near = [root, nearest].map(|it| learner.list(&it, answers.priced(it.leader)).priced());
    learner.lists.sort_by_cached_key(|it| it.priced().burden());
    Learnt { lists: learner.lists, near: near.into() }
}

impl Learner<'_> {
    fn length(&self, answer: usize, probes: Mask, count: usize) -> u32 {
        let errors = (self.answers.wrong[answer] & probes).count();
        PER_PRICE * self.answers.prices[answer]
            + of_errors(errors, count, self.is_lose)
            + u32::from(2 * errors > count)
    }

    /// The price of a formula that is as long as the values at these probes.
    fn worth(&self, probes: Mask) -> u32 {
        let (count, plain) = (probes.count(), self.answers.within(u32::from(!self.is_lose)).min(8));
        let lengths = (0..plain).map(|answer| self.length(answer, probes, count));
        lengths.min().unwrap_or_else(|| of_errors(count, count, false)) / PER_PRICE
    }

    fn leaders(&self, probes: Mask) -> Vec<usize> {
        let (count, answers) =
            (probes.count(), self.answers.wrong.len().min(4 * self.breadth.answers));
        let mut lengths: Vec<_> =
            (0..answers).map(|it| (self.length(it, probes, count), it)).collect();
        lengths.sort_unstable();
        let mut known = FxHashSet::default();
        let best = lengths
            .into_iter()
            .map(|it| it.1)
            .filter(|&it| known.insert(self.answers.wrong[it] & probes));
        best.take(LEADERS).chain(0..answers.min(if self.is_lose { 2 } else { 6 })).collect()
    }

    fn described(&self, draft: Draft, leaders: &[usize]) -> Option<Draft> {
        let count = draft.rest.count();
        let (length, leader) =
            leaders.iter().map(|&it| (self.length(it, draft.rest, count), it)).min()?;
        Some(Draft { leader, length: PER_PRICE * draft.price + length, ..draft })
    }

    /// The cheapest of the first `most` answers that is right on these probes, and its price.
    /// One that the draft has given before costs next to nothing.
    fn answer(&self, draft: &Draft, probes: Mask, most: usize) -> Option<(usize, u32)> {
        let answers = self.answers;
        let given = draft.steps.iter().map(|it| it.answer);
        let again = given
            .filter(|&it| !answers.wrong[it].meets(probes))
            .map(|it| (it, answers.prices[it].min(2)));
        let again = again.min_by_key(|it| it.1);
        let most = if again.is_some() { answers.within(0) } else { most };
        answers.right_on(probes, most).map(|it| (it, answers.prices[it])).or(again)
    }

    /// With `Some` it looks beyond the kept answers, thoroughly or not.
    fn finish(&mut self, draft: &Draft, is_thorough: Option<bool>) {
        let left = self.limit.saturating_sub(draft.price);
        let left = if draft.steps.is_empty() { left } else { left.min(self.worth(draft.rest) + 3) };
        let Some(most) = left.checked_sub(1) else { return };
        let kept =
            self.answer(draft, draft.rest, self.answers.within(most)).filter(|it| it.1 < left);
        let kept =
            kept.map(|(answer, price)| Priced::new(self.written(draft, answer, draft.rest), price));
        let left = kept.as_ref().map_or(left, |it| left.min(it.price + 1));
        let joined = is_thorough
            .filter(|_| left > 3)
            .and_then(|it| joins::search(self.terms, self.conditions, draft.rest, left, it));
        joined.into_iter().chain(kept).for_each(|last| self.accept(draft, last));
    }

    fn accept(&mut self, draft: &Draft, last: Priced) {
        let list = self.list(draft, last);
        self.limit =
            self.limit.min(list.price + if self.lists.len() < MOST_RIVALS { SLACK } else { 0 });
        self.lists.push(list);
    }

    /// An answer that is right on these probes. If the draft repeats it, it stays as it is.
    fn written(&self, draft: &Draft, answer: usize, probes: Mask) -> Node {
        let is_alike = |it: &&Step| it.answer == answer;
        let alike = draft.steps.iter().filter(is_alike).count()
            + usize::from(!self.answers.wrong[answer].meets(draft.rest));
        if alike > 1 {
            self.answers.priced(answer).node
        } else {
            self.answers.shortest(answer, probes)
        }
    }

    fn list(&self, draft: &Draft, last: Priced) -> List {
        let node = |(index, holds): Guard| self.conditions.node(index, holds);
        let case = |step: &Step| {
            let guard = Both.of(&node(step.guard), &step.second.map_or(int(1), node));
            (Priced::new(guard, step.price), self.written(draft, step.answer, step.picked))
        };
        let cases = draft.steps.iter().map(case).collect();
        List {
            kind: self.terms.evidence.kind,
            cases,
            last: last.node,
            price: draft.price + last.price,
        }
    }

    /// The guards that tell these probes apart, each with those that it picks and its price.
    fn guards(&self, probes: Mask) -> Vec<(Guard, Mask, u32)> {
        let (mut known, mut guards) = (FxHashSet::from_iter([Mask::default(), probes]), Vec::new());
        for (index, it) in self.conditions.list.iter().enumerate().take(self.breadth.guards) {
            if !probes.meets(!(it.holds | it.fails)) && known.insert(it.holds & probes) {
                known.insert(it.fails & probes);
                guards.extend([
                    ((index, true), it.holds & probes, it.price),
                    ((index, false), it.fails & probes, it.price),
                ]);
            }
        }
        guards
    }

    fn continuations(&mut self, draft: &Draft) -> Vec<Draft> {
        let (guards, leaders) = (self.guards(draft.rest), self.leaders(draft.rest));
        let (mut steps, mut before) = (Vec::new(), None);
        for (place, &(guard, picked, price)) in guards.iter().enumerate() {
            let left = self.limit.saturating_sub(draft.price + price + 2);
            let most = self.answers.within(left.min(self.worth(picked) + 1));
            // The simplest guards may have any answer.
            let most = if place < self.breadth.guards / 4 && draft.steps.len() < 2 {
                most
            } else {
                most.min(self.breadth.answers)
            };
            if draft.price + price + 1 >= self.limit || !self.terms.evidence.affords(16 + most / 32)
            {
                break;
            }
            let answer = self.answer(draft, picked, most);
            let step = answer.map(|(answer, own)| Step {
                guard,
                second: None,
                picked,
                answer,
                price: price + own + 1,
            });
            // A guard comes just after its opposite, and the two may leave nothing to do.
            if let (Some(first), Some(second), false) = (before, step, guard.1) {
                self.close(draft, first, second);
            }
            before = step;
            steps.extend(step);
            if place < self.breadth.guards / 4 && answer.is_none_or(|it| it.1 > 1) {
                steps.extend(self.narrowed_step(&guards, place, &leaders));
            }
        }
        steps.extend(self.dear_steps(draft.rest, &leaders));
        let continued =
            steps.into_iter().filter(|it| draft.price + it.price < self.limit).map(|step| Draft {
                steps: [&draft.steps[..], &[step]].concat(),
                rest: draft.rest & !step.picked,
                price: draft.price + step.price,
                ..*draft
            });
        continued.filter_map(|it| self.described(it, &leaders)).collect()
    }

    /// Ends a draft with two steps whose guards are opposites.
    fn close(&mut self, draft: &Draft, first: Step, second: Step) {
        let (step, last) =
            if first.price <= second.price { (first, second) } else { (second, first) };
        let own = last.price - 1 - self.conditions.list[last.guard.0].price;
        let price = draft.price + step.price;
        if price + own < self.limit {
            let steps = [&draft.steps[..], &[step]].concat();
            let draft = Draft { steps, price, rest: last.picked, ..*draft };
            self.accept(&draft, Priced::new(self.written(&draft, last.answer, last.picked), own));
        }
    }

    /// A guard and a second one, which together pick only probes that a plain answer gets right.
    fn narrowed_step(
        &self,
        guards: &[(Guard, Mask, u32)],
        place: usize,
        leaders: &[usize],
    ) -> Vec<Step> {
        let (guard, picked, price) = guards[place];
        let step = |&answer: &usize| {
            let wrong = picked & self.answers.wrong[answer];
            let pure = guards[..guards.len().min(self.breadth.guards)]
                .iter()
                .filter(|it| !it.1.meets(wrong));
            let merit =
                |it: &&(Guard, Mask, u32)| (it.1 & picked).count() as i64 - 4 * i64::from(it.2);
            let &(second, also, more) =
                pure.rev().max_by_key(merit).filter(|it| it.1.meets(picked))?;
            let price = price + more + self.answers.prices[answer] + 2;
            Some(Step { guard, second: Some(second), picked: picked & also, answer, price })
        };
        self.plain(leaders).iter().filter_map(step).collect()
    }

    /// Yes and no, or else the best two values.
    fn plain<'l>(&self, leaders: &'l [usize]) -> &'l [usize] {
        if self.is_lose { &leaders[leaders.len() - 2..] } else { &leaders[..leaders.len().min(2)] }
    }

    /// Of the conditions that are too dear to be tried as guards, those that pick the most probes
    /// that a plain answer gets right.
    fn dear_steps(&self, rest: Mask, leaders: &[usize]) -> Vec<Step> {
        let mut steps = Vec::new();
        for (index, it) in self.conditions.list.iter().enumerate().skip(self.breadth.guards) {
            for &answer in self.plain(leaders) {
                let wrong = rest & self.answers.wrong[answer];
                let Some((holds, picked)) =
                    [(true, it.holds), (false, it.fails)].into_iter().find(|it| !it.1.meets(wrong))
                else {
                    continue;
                };
                if picked.meets(rest) && !rest.meets(!(it.holds | it.fails)) {
                    let price = it.price + self.answers.prices[answer] + 1;
                    steps.push(Step {
                        guard: (index, holds),
                        second: None,
                        picked: picked & rest,
                        answer,
                        price,
                    });
                }
            }
        }
        steps.sort_by_cached_key(|it| 4 * i64::from(it.price) - it.picked.count() as i64);
        steps.truncate(200);
        steps
    }
}
