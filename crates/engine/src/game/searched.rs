//! A game's rules and their search, asked about a position's parts in the rules' own form.

use std::cmp::Ordering;

use super::definition::Definition;
use super::reversible::Reversible;
use crate::base::{Budget, Error, Reason, Result, Setting, escape_controls};
use crate::conway::Form;
use crate::model::{Flow, Listed, Move, Notation, Outcome, Play, Rules, Side, Stop, list_options};
use crate::search::{ANY_SCORE, Erased, Search, Window};

/// Rules, with what search has found out about them.
pub struct Searched<D: Definition> {
    pub(super) rules: Reversible<D>,
    pub(super) search: Search<D::State>,
    /// Whether its positions are typed as sums.
    pub(super) takes_sums: bool,
    /// Whether a move's numbers start with the number of the part that it is made in.
    numbers_parts: bool,
    /// Whether play is known to end.
    always_ends: bool,
    /// Who is to move at the positions asked about. Only minimax play and Conway's have a second.
    pub(super) side: Side,
}

/// Which move of a position is meant. Both numbers count from 0.
#[derive(Clone, Copy)]
pub struct Whereabouts {
    /// The part that it is made in.
    pub part: usize,
    /// Its place among that part's moves.
    pub index: usize,
}

impl<D: Definition> Searched<D> {
    /// `always_ends` promises that play cannot repeat.
    pub fn new(rules: D, always_ends: bool) -> Self {
        let about = rules.about();
        let (takes_sums, numbers_parts) = (
            about.takes_sums,
            about.takes_sums && about.arity().is_some() && about.records.is_none(),
        );
        let rules = Reversible { inner: rules, is_reversed: false };
        let (search, side) = (Search::new(&rules), Side::First);
        Self { search, rules, takes_sums, numbers_parts, always_ends, side }
    }

    /// The rules, which must go on giving the same moves.
    pub fn definition(&mut self) -> &mut D {
        &mut self.rules.inner
    }

    /// The best margin in a scoring game. In any other, 1, 0 or -1 for the outcome.
    pub fn worth_of(&mut self, parts: &[D::State], budget: &Budget) -> Result<i64> {
        self.worth_to(self.side, parts, ANY_SCORE, budget)
    }

    fn worth_to(
        &mut self,
        side: Side,
        parts: &[D::State],
        window: Window,
        budget: &Budget,
    ) -> Result<i64> {
        self.ask(budget, |search, rules| match rules.play() {
            Play::Score | Play::Minimax => search.values.score(rules, parts, side, window, budget),
            Play::Conway => {
                search.partisan.outcome(Erased(rules), parts, side, budget).map(Outcome::margin)
            }
            _ => search.values.outcome(rules, parts, budget).map(Outcome::margin),
        })
    }

    /// The value, in Conway's play.
    pub fn form_of(&mut self, parts: &[D::State], budget: &Budget) -> Result<Form> {
        self.ask(budget, |search, rules| search.partisan.value(Erased(rules), parts, budget))
    }

    /// As [`Game::length`](super::Game::length), in a game that has no scores.
    pub fn length_of(&mut self, parts: &[D::State], budget: &Budget) -> Result<Option<u64>> {
        let side = self.side;
        self.ask(budget, |search, rules| search.lengths.length(Erased(rules), parts, side, budget))
    }

    /// In Conway's play, a move whose value no other's passes: of those with the best stop, the first.
    pub(super) fn strongest_option(
        &mut self,
        parts: &[D::State],
        budget: &Budget,
    ) -> Result<Option<Move>> {
        let (side, mut best) = (self.side as usize, None::<(Form, Whereabouts, Listed<_>)>);
        let (whole, mut rest) = (self.form_of(parts, budget)?, None::<(usize, Form)>);
        Stop::finish(self.each_option(parts, budget, |it, at, option| {
            let (_, others) = match rest.take().filter(|rest| rest.0 == at.part) {
                Some(known) => rest.insert(known),
                None if parts.len() == 1 => rest.insert((0, it.form_of(&[], budget)?)),
                None => {
                    let own = it.form_of(&parts[at.part..=at.part], budget)?;
                    rest.insert((at.part, whole.plus(&own.negated(budget)?, budget)?))
                }
            };
            let value = others.plus(&it.form_of(&option.parts, budget)?, budget)?;
            let better = Some([Ordering::Greater, Ordering::Less][side]);
            if let Some((known, ..)) = &best
                && value.stop_for(side) <= known.stop_for(side)
                && value.compare(known, budget)? != better
            {
                return Ok(());
            }
            best = Some((
                value,
                at,
                Listed { parts: option.parts.clone(), numbers: Vec::new(), gain: 0 },
            ));
            Ok(())
        }))?;
        let Some((_, at, option)) = best else { return Ok(None) };
        let label = self.label_of(parts, at, budget)?;
        Ok(Some(self.write_move(parts, at, &option, label)))
    }

    /// As [`Game::grundy`](super::Game::grundy).
    pub fn grundy_of(&mut self, parts: &[D::State], budget: &Budget) -> Result<Option<u64>> {
        self.ask(budget, |search, rules| search.values.grundy(rules, parts, budget))
    }

    /// As [`Game::winning_moves`](super::Game::winning_moves), each with what its part becomes.
    pub fn winning_options(
        &mut self,
        parts: &[D::State],
        budget: &Budget,
        mut visit: impl FnMut(Whereabouts, &[D::State]) -> Flow,
    ) -> Result<()> {
        if !self.rules.play().has_scores() && self.worth_of(parts, budget)? <= 0 {
            return Ok(());
        }
        Stop::finish(self.each_best(parts, false, budget, |_, at, it| visit(at, &it.parts)))
    }

    pub(super) fn are_legal(&mut self, parts: &[D::State], budget: &Budget) -> Result<bool> {
        for part in parts {
            if !self.rules.inner.is_legal(part, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn declared_ending(
        &mut self,
        parts: &[D::State],
        budget: &Budget,
    ) -> Result<Option<Outcome>> {
        let [part] = parts else { return Ok(None) };
        self.rules.ending(part, budget)
    }

    pub(super) fn each_option(
        &mut self,
        parts: &[D::State],
        budget: &Budget,
        mut visit: impl FnMut(&mut Self, Whereabouts, &Listed<D::State>) -> Flow,
    ) -> Flow {
        if self.declared_ending(parts, budget)?.is_some() {
            return Ok(());
        }
        parts.iter().enumerate().try_for_each(|(part, state)| {
            let (side, mut seen) = (self.side, 0);
            let visit = |it: &mut Self, option| {
                seen += 1;
                visit(it, Whereabouts { part, index: seen - 1 }, &option)
            };
            list_options(self, |it| &mut it.rules, side, state, budget, visit)
        })
    }

    /// The moves that keep the position's worth. Those that keep a win but make no progress are
    /// left out, unless they `may_circle`.
    pub(super) fn each_best(
        &mut self,
        parts: &[D::State],
        may_circle: bool,
        budget: &Budget,
        mut visit: impl FnMut(&mut Self, Whereabouts, &Listed<D::State>) -> Flow,
    ) -> Flow {
        let worth = self.worth_of(parts, budget)?;
        // In a long sum, XOR judges a move without a look at the other parts.
        let nim_sum =
            if parts.len() > 1 && worth > 0 { self.grundy_of(parts, budget)? } else { None };
        self.each_option(parts, budget, |it, at, option| {
            let is_best = if let Some(nim_sum) = nim_sum {
                let own = it.grundy_of(&parts[at.part..=at.part], budget)?;
                it.grundy_of(&option.parts, budget)? == own.map(|own| own ^ nim_sum)
            } else {
                budget.spend(parts.len() as u64)?;
                let left = after(parts, at, option);
                let gain = option.gain.saturating_mul(it.side.sign());
                // No reply is worth less than this, so all that matters is whether it is worth more.
                let least = gain.saturating_sub(worth);
                let window = [least, least.saturating_add(1)];
                gain.checked_sub(it.worth_to(it.side.other(), &left, window, budget)?)
                    == Some(worth)
                    && (may_circle || worth <= 0 || it.is_progress(parts, &left, budget)?)
            };
            if is_best { visit(it, at, option) } else { Ok(()) }
        })
    }

    /// One line of plain text, since it stands in judge output and is typed back.
    pub(super) fn label_of(
        &mut self,
        parts: &[D::State],
        at: Whereabouts,
        budget: &Budget,
    ) -> Result<Option<Box<str>>> {
        let (rules, part) = (&mut self.rules.inner, &parts[at.part]);
        let label = match (rules.play(), self.side) {
            (Play::Conway, Side::Second) => rules.right_label(part, at.index, budget)?,
            _ => rules.label(part, at.index, budget)?,
        };
        Ok(label.filter(|it| !it.trim().is_empty()).map(|label| {
            let part = (parts.len() > 1).then(|| (at.part + 1).to_string());
            let words: Vec<_> =
                part.as_deref().into_iter().chain(label.split_whitespace()).collect();
            escape_controls(&words.join(" ")).into()
        }))
    }

    pub(super) fn write_move(
        &self,
        parts: &[D::State],
        at: Whereabouts,
        option: &Listed<D::State>,
        label: Option<Box<str>>,
    ) -> Move {
        if option.numbers.is_empty() {
            let position = self.rules.position(&after(parts, at, option));
            return Move(Notation::Leaves { position, gain: option.gain, label });
        }
        let part = self.numbers_parts.then_some(at.part as i64 + 1);
        Move::numbers([part.as_slice(), &option.numbers].concat())
    }

    pub(super) fn is_progress(
        &mut self,
        from: &[D::State],
        to: &[D::State],
        budget: &Budget,
    ) -> Result<bool> {
        if self.always_ends
            || matches!(self.rules.play(), Play::Score | Play::Minimax | Play::Conway)
        {
            return Ok(true);
        }
        self.ask(budget, |search, rules| search.makes_progress(rules, [from, to], budget))
    }

    /// Earlier answers make room for this one, if the budget cannot hold both.
    fn ask<T>(
        &mut self,
        budget: &Budget,
        question: impl Fn(&mut Search<D::State>, &mut Reversible<D>) -> Result<T>,
    ) -> Result<T> {
        self.search.join(budget);
        let has_earlier = !self.search.is_empty();
        let answer = question(&mut self.search, &mut self.rules);
        let reason = answer.as_ref().err().and_then(Error::reason);
        if has_earlier
            && matches!(reason, Some(Reason::Limit(Setting::MaxStates | Setting::MaxMemory)))
        {
            self.search = Search::new(&self.rules);
            return question(&mut self.search, &mut self.rules);
        }
        answer
    }
}

pub(super) fn after<S: Clone>(parts: &[S], at: Whereabouts, option: &Listed<S>) -> Vec<S> {
    [&parts[..at.part], &option.parts, &parts[at.part + 1..]].concat()
}
