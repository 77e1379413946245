//! How a problem lays out its input and output.

/// A problem's input and output format. The default is the game's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// How the positions are delimited. Left out, it is one for games and many for puzzles.
    pub cases: Option<Cases>,
    /// Whether each position starts with its length.
    pub sized: bool,
    /// What to print for a game's position.
    pub answer: Option<Answer>,
    /// What [`Answer::Outcome`] prints.
    pub words: Option<Words>,
    /// Which prisoner of `escape` answers. Left out, A acts and then B answers.
    pub role: Option<Role>,
}

/// How the positions of an input are delimited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cases {
    /// The whole input is one position.
    One,
    /// Positions follow each other until the input ends.
    Many,
    /// The number of positions comes first.
    Counted,
    /// A position of zeros, or a size of 0, ends the input.
    ZeroEnded,
}

/// What a judge expects for a game's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// One of the [`Words`].
    Outcome,
    /// The first winning move, or `-1`.
    Move,
    /// The Grundy value.
    Grundy,
    /// The number of winning moves.
    Count,
    /// The mover's best margin.
    Score,
    /// The number of moves, if the winner hurries and the loser delays. For a draw it is `-1`.
    Length,
    /// The canonical form, in Conway's play.
    Value,
    /// Who wins whoever starts, in Conway's play: `left`, `right`, `first` or `second`.
    Class,
}

/// The words for the three outcomes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// The mover wins.
    pub win: String,
    /// The mover loses.
    pub loss: String,
    /// Neither can force a win.
    pub draw: String,
}

impl Default for Words {
    fn default() -> Self {
        Self { win: "first".into(), loss: "second".into(), draw: "draw".into() }
    }
}

/// One of two partners in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Acts first: the prisoner who flips a coin.
    A,
    /// Acts second: the prisoner who names a square.
    B,
}

/// How large positions may be. What is left out takes a default that suits the job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scale {
    /// The largest number in a position.
    pub size: Option<i64>,
    /// The most numbers in a position.
    pub length: Option<usize>,
}
