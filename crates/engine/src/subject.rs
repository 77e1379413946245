//! What games and puzzles have in common.

use std::io::Read;

use crate::explanation::{Explanation, Facts, Proof};
use crate::input::{CaseStream, Reader};
use crate::judging::Casebook;
use crate::practice::{self, Action, Round, View};
use crate::random::Random;
use crate::stage::Level;
use crate::{Answers, Budget, Cases, Error, Game, Generator, Layout, Message, Result, Scale, msg};

/// Where the solution of a case goes. Only what is asked for is worked out.
pub(crate) enum Sink<'a> {
    /// Append the judge's line, with its LF, and nothing if the case is refused.
    Line(&'a mut Vec<u8>),
    Facts(&'a mut Facts),
    Explanation(&'a mut Explanation),
}

/// A game or a puzzle, as every command sees it.
pub(crate) trait Topic: Casebook {
    fn name(&self) -> String;

    /// What a case consists of, with an example.
    fn input_help(&self) -> Message;

    fn usual_cases(&self) -> Cases;

    /// Refuses the options that mean nothing here.
    fn check_layout(&self, layout: &Layout) -> Result<()>;

    /// Reads and solves the next case, or returns false after the last.
    fn solve(&mut self, stream: &mut CaseStream, sink: Sink, budget: &Budget) -> Result<bool>;

    /// Refuses sizes that no case can have.
    fn check_scale(&self, scale: Scale) -> Result<()>;

    /// Appends a case, with its length if the layout is sized.
    fn write_case(&mut self, order: CaseOrder, text: &mut String, budget: &Budget) -> Result<()>;

    /// The line that ends a zero-ended input that is not sized.
    fn zeros(&self) -> String;

    fn gives_answers_away(&self, _layout: &Layout) -> bool {
        false
    }

    fn prove(&mut self, options: &ProofOptions, budget: &Budget) -> Result<Proof>;

    fn deal<'a>(
        &'a mut self,
        options: &practice::Options,
        random: Random,
        budget: &'a Budget,
    ) -> Result<Box<dyn Round + 'a>>;

    fn levels(&self) -> Vec<Level>;

    fn as_game(&mut self) -> Option<&mut Game> {
        None
    }

    fn into_game(self: Box<Self>) -> Option<Game> {
        None
    }
}

/// Which case of a test file to write, and how.
pub(crate) struct CaseOrder<'a> {
    /// From 0.
    pub index: u64,
    pub random: Random,
    pub layout: &'a Layout,
    pub scale: Scale,
}

/// Refuses the first option that was given, of those that `name` does not have.
pub(crate) fn refuse_options(name: &str, options: &[(&str, bool)]) -> Result<()> {
    match options.iter().find(|(_, given)| *given) {
        Some(&(option, _)) => Err(Error::usage(msg!("option-not-here", option, name))),
        None => Ok(()),
    }
}

/// A puzzle's size is in its name.
pub(crate) fn refuse_scale(name: &str, scale: Scale) -> Result<()> {
    refuse_options(name, &[("--size", scale.size.is_some()), ("--length", scale.length.is_some())])
}

/// How far [`Subject::prove`] checks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProofOptions {
    /// The positions of a game on which formula and search are compared.
    pub scale: Scale,
    /// Picks the cases where a puzzle has too many to check them all.
    pub seed: u64,
}

/// A game or a puzzle. It keeps what its searches have found, so later questions are quicker.
pub struct Subject(pub(crate) Box<dyn Topic>);

impl Subject {
    /// Opens an entry of the [`catalogue`](crate::catalogue()): `monks`, `escape:4x4`, `league:100`.
    ///
    /// # Errors
    /// An unknown name, with a suggestion if one is near, or bad parameters.
    pub fn open(name: &str) -> Result<Self> {
        crate::catalogue::open(name)
    }

    /// The name, with any parameters that differ from the usual ones.
    pub fn name(&self) -> String {
        self.0.name()
    }

    /// What a case consists of, with an example.
    pub fn input_help(&self) -> Message {
        self.0.input_help()
    }

    /// The game, unless this is a puzzle.
    pub fn as_game(&mut self) -> Option<&mut Game> {
        self.0.as_game()
    }

    /// As [`Game::misere`].
    ///
    /// # Errors
    /// It is a puzzle, or a scoring or a partisan game.
    pub fn misere(self) -> Result<Self> {
        let name = self.name();
        let game = self.0.into_game().ok_or_else(|| Error::usage(msg!("misere-not-here", name)))?;
        game.misere().map(Self::from)
    }

    /// Solves the cases in `input` as they arrive, in constant memory.
    ///
    /// ```
    /// use surewin_engine::{Budget, Layout, Subject};
    ///
    /// let (mut league, budget) = (Subject::open("league")?, Budget::default());
    /// let mut answers = league.answers("2 6 6\n0 15 0".as_bytes(), Layout::default(), &budget)?;
    /// let mut lines = Vec::new();
    /// while answers.next_lines(&mut lines)? {}
    /// assert_eq!(lines, b"01 1 6\n00 0 0\n");
    /// # Ok::<(), surewin_engine::Error>(())
    /// ```
    ///
    /// # Errors
    /// The layout has an option that means nothing here.
    pub fn answers<'a>(
        &'a mut self,
        input: impl Read + 'a,
        layout: Layout,
        budget: &'a Budget,
    ) -> Result<Answers<'a>> {
        self.0.check_layout(&layout)?;
        let stream = CaseStream::new(Reader::new(input), layout, self.0.usual_cases());
        Ok(Answers { topic: &mut *self.0, stream, budget })
    }

    /// Writes `count` cases that [`answers`](Self::answers) reads back. A seed gives the same
    /// text on every platform and in every release.
    ///
    /// ```
    /// use surewin_engine::{Budget, Layout, Result, Scale, Subject};
    ///
    /// let (mut monks, budget) = (Subject::open("monks")?, Budget::default());
    /// let pieces = monks.generate(3, 42, Layout::default(), Scale::default(), &budget)?;
    /// assert_eq!(pieces.collect::<Result<String>>()?.lines().count(), 3);
    /// # Ok::<(), surewin_engine::Error>(())
    /// ```
    ///
    /// # Errors
    /// The count, layout or scale is impossible here.
    pub fn generate<'a>(
        &'a mut self,
        count: u64,
        seed: u64,
        layout: Layout,
        scale: Scale,
        budget: &'a Budget,
    ) -> Result<Generator<'a>> {
        Generator::new(&mut *self.0, count, seed, layout, scale, budget)
    }

    /// Gives the argument for the strategy, and checks it.
    ///
    /// ```
    /// use surewin_engine::explanation::Fact;
    /// use surewin_engine::{Budget, Subject};
    ///
    /// let proof = Subject::open("league:17")?.prove(&Default::default(), &Budget::default())?;
    /// assert!(proof.facts.contains(&("bits", Fact::Number(4))));
    /// # Ok::<(), surewin_engine::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Refuted`](crate::ErrorKind::Refuted) if the check fails; a limit; a game with no formula.
    pub fn prove(&mut self, options: &ProofOptions, budget: &Budget) -> Result<Proof> {
        self.0.prove(options, budget)
    }

    /// What the learner sees after `actions`. See [`practice`].
    ///
    /// # Errors
    /// Options that mean nothing here, a bad starting position, or a limit.
    /// A bad answer is no error: the view says what is wrong with it.
    pub fn practise(
        &mut self,
        options: &practice::Options,
        actions: &[Action],
        budget: &Budget,
    ) -> Result<View> {
        let random = Random::new(options.seed, options.round);
        practice::replay(&mut *self.0.deal(options, random, budget)?, actions)
    }
}

impl From<Game> for Subject {
    fn from(game: Game) -> Self {
        Self(Box::new(game))
    }
}

impl std::fmt::Debug for Subject {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Subject").field(&self.name()).finish()
    }
}
