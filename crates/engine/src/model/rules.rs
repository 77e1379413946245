//! All that search knows of a game.

use std::hash::Hash;

use super::position::{Outcome, Position};
use crate::base::{Budget, Error, ErrorKind, Result};

/// What the players are trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Play {
    /// Whoever cannot move loses.
    Normal,
    /// Whoever cannot move wins.
    Misere,
    /// As normal, but the position says whose turn it is, so there are no Grundy values.
    Partisan,
    /// Each maximises their own points less the other's.
    Score,
    /// The first player raises one total, and the second lowers it: the gains of all moves,
    /// whoever makes them, and the [`payoff`](Rules::payoff) where no move is left. The player to
    /// move at a position that is asked about is the first.
    Minimax,
    /// Left and Right have [moves of their own](Rules::right_moves), and whoever cannot move loses.
    /// Positions have [values](crate::Game::valuation), which add up. The player to move at a
    /// position that is asked about is Left.
    Conway,
}

/// Whose turn it is, where that matters. In Conway's play, the first is Left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    /// What one more point for the first player is worth to this one.
    pub fn sign(self) -> i64 {
        if self == Self::First { 1 } else { -1 }
    }
}

impl Play {
    /// Whether positions have scores. The outcome is then the sign of the score.
    pub fn has_scores(self) -> bool {
        matches!(self, Self::Score | Self::Minimax)
    }

    pub(crate) fn without_moves(self) -> Outcome {
        match self {
            Self::Normal | Self::Partisan | Self::Conway => Outcome::Loss,
            Self::Misere => Outcome::Win,
            Self::Score | Self::Minimax => Outcome::Draw,
        }
    }
}

/// One independent part of a position, in the form that suits search.
pub trait State: Clone + Ord + Hash {
    /// A small number that no other state has. It lets search use an array for a hash map.
    fn index(&self) -> Option<usize> {
        None
    }

    /// The memory that it owns, for the [`Budget`].
    fn heap_bytes(&self) -> usize {
        0
    }
}

impl State for i64 {
    #[inline]
    fn index(&self) -> Option<usize> {
        usize::try_from(*self).ok()
    }
}

impl<S: State> State for Vec<S> {
    fn heap_bytes(&self) -> usize {
        // The allocator's own record of a block takes about 16 bytes.
        16 + size_of_val(&self[..]) + self.iter().map(S::heap_bytes).sum::<usize>()
    }
}

/// Why a listing of moves ended early.
#[derive(Debug)]
pub enum Stop {
    /// The visitor has seen enough.
    Enough,
    /// The rules or the visitor failed, or the budget ran out.
    Failed(Error),
}

/// Whether a listing of moves goes on. `?` passes a [`Stop`] up.
pub type Flow = std::result::Result<(), Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Stop {
    /// Ends a listing, for which having seen enough is no error.
    pub(crate) fn finish(flow: Flow) -> Result<()> {
        match flow {
            Err(Self::Failed(error)) => Err(error),
            Ok(()) | Err(Self::Enough) => Ok(()),
        }
    }
}

/// What a move leaves.
#[derive(Debug)]
pub struct Successor<'a, S> {
    pub(crate) parts: &'a [S],
    pub(crate) gain: i64,
    pub(crate) numbers: &'a [i64],
}

impl<'a, S> Successor<'a, S> {
    /// A move to one state.
    #[inline]
    pub fn to(state: &'a S) -> Self {
        Self::split(std::slice::from_ref(state))
    }

    /// A move that leaves any number of independent parts.
    #[inline]
    pub fn split(parts: &'a [S]) -> Self {
        Self { parts, gain: 0, numbers: &[] }
    }

    /// The same move, worth `gain` points to the mover, or in minimax play to the first player.
    #[inline]
    #[must_use]
    pub fn gaining(self, gain: i64) -> Self {
        Self { gain, ..self }
    }

    /// The independent parts that it leaves.
    #[inline]
    pub fn parts(&self) -> &'a [S] {
        self.parts
    }

    /// The points that the mover gains by it.
    #[inline]
    pub fn gain(&self) -> i64 {
        self.gain
    }

    /// The same move, written as these numbers. In a sum, the part's number goes before them.
    #[inline]
    pub(crate) fn written(self, numbers: &'a [i64]) -> Self {
        Self { numbers, ..self }
    }
}

/// The Grundy values found so far, with which rules may deal with a move themselves.
#[derive(Default)]
pub struct Solved<'a> {
    /// By a state's index, little-endian in `1 << shift` bytes. One that is not known is beyond `seen`.
    pub values: &'a [u8],
    /// At most 2.
    pub shift: u32,
    /// All zeros at first. The rules set the byte of an option's value to 1.
    pub seen: &'a mut [u8],
    /// How many bytes at the start of `seen` they may have set: a multiple of 64.
    pub used: usize,
}

/// Takes a position's moves one by one.
pub trait Visitor<S>: FnMut(Successor<S>) -> Flow {}

impl<S, F: FnMut(Successor<S>) -> Flow> Visitor<S> for F {}

/// A game's moves and endings. Search sees nothing else, so it cannot lean on a formula.
pub trait Rules {
    /// One independent part of a position.
    type State: State;

    /// What the players are trying to do.
    fn play(&self) -> Play {
        Play::Normal
    }

    /// Gives `visit` each move, in the same order every time, until it stops.
    ///
    /// # Errors
    /// Whatever `visit` returns, or the rules' own failure.
    fn moves(
        &mut self,
        state: &Self::State,
        budget: &Budget,
        visit: &mut impl Visitor<Self::State>,
    ) -> Flow;

    /// In [Conway's play](Play::Conway), the same for Right, while [`moves`](Self::moves) has Left's.
    ///
    /// # Errors
    /// Whatever `visit` returns, or the rules' own failure.
    fn right_moves(
        &mut self,
        _state: &Self::State,
        _budget: &Budget,
        _visit: &mut impl Visitor<Self::State>,
    ) -> Flow {
        Ok(())
    }

    /// As [`moves`](Self::moves), but it may leave out those that it marks as `solved`, and then
    /// may give others twice.
    #[doc(hidden)]
    #[inline]
    fn unsolved_moves(
        &mut self,
        state: &Self::State,
        _solved: &mut Solved,
        budget: &Budget,
        visit: &mut impl Visitor<Self::State>,
    ) -> Flow {
        self.moves(state, budget, visit)
    }

    /// A guess at how hard a state is to solve. Only rules that make one are searched with pruning.
    #[doc(hidden)]
    fn bulk(&self, _state: &Self::State) -> Option<u32> {
        None
    }

    /// Whether [`ending`](Self::ending) ever decides a game. Then there are no Grundy values.
    fn has_endings(&self) -> bool {
        false
    }

    /// The outcome for the mover, if play is over here whatever moves remain.
    ///
    /// # Errors
    /// The rules' own failure.
    fn ending(&mut self, _state: &Self::State, _budget: &Budget) -> Result<Option<Outcome>> {
        Ok(None)
    }

    /// In [minimax play](Play::Minimax), what the first player gets from a state that has no move.
    ///
    /// # Errors
    /// The rules' own failure.
    fn payoff(&mut self, _state: &Self::State, _budget: &Budget) -> Result<i64> {
        Ok(0)
    }

    /// The position that these parts make.
    fn position(&self, parts: &[Self::State]) -> Position;
}

#[inline]
pub(crate) fn moves_of<R: Rules>(
    rules: &mut R,
    side: Side,
    state: &R::State,
    budget: &Budget,
    visit: &mut impl Visitor<R::State>,
) -> Flow {
    match side == Side::Second && rules.play() == Play::Conway {
        true => rules.right_moves(state, budget, visit),
        false => rules.moves(state, budget, visit),
    }
}

/// A [`Successor`] that outlives its listing.
pub(crate) struct Listed<S> {
    pub parts: Vec<S>,
    pub gain: i64,
    pub numbers: Vec<i64>,
}

/// Lists moves for a visitor that needs the rules itself, which are busy during a listing.
///
/// It takes them in ever larger pages, so it stays lazy at a constant factor's cost.
pub(crate) fn list_options<H, R: Rules>(
    holder: &mut H,
    rules: fn(&mut H) -> &mut R,
    side: Side,
    state: &R::State,
    budget: &Budget,
    mut visit: impl FnMut(&mut H, Listed<R::State>) -> Flow,
) -> Flow {
    let (mut seen, mut page_size) = (0, 128);
    loop {
        let (mut page, mut to_skip, mut bytes) = (Vec::new(), seen, 0);
        let listed =
            moves_of(rules(holder), side, state, budget, &mut |option: Successor<R::State>| {
                budget.spend(1)?;
                if to_skip > 0 {
                    to_skip -= 1;
                    return Ok(());
                }
                let parts = option.parts.to_vec();
                bytes += size_of::<Listed<R::State>>() + 32 + parts.heap_bytes();
                budget.hold_bytes(bytes)?;
                page.push(Listed { parts, gain: option.gain, numbers: option.numbers.to_vec() });
                if page.len() == page_size { Err(Stop::Enough) } else { Ok(()) }
            });
        // A visitor that has seen enough may overlook a later move's failure, but not a limit.
        if matches!(&listed, Err(Stop::Failed(error)) if error.kind() == ErrorKind::Limit) {
            return listed;
        }
        page.into_iter().try_for_each(|option| visit(holder, option))?;
        match listed {
            Err(Stop::Enough) => (seen, page_size) = (seen + page_size, page_size * 4),
            ended => return ended,
        }
    }
}

pub(crate) fn has_move<R: Rules>(
    rules: &mut R,
    side: Side,
    part: &R::State,
    budget: &Budget,
) -> Result<bool> {
    let listed = moves_of(rules, side, part, budget, &mut |_: Successor<_>| Err(Stop::Enough));
    if listed.is_ok() { Ok(false) } else { Stop::finish(listed).map(|()| true) }
}
