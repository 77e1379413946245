//! A practice game against the engine. The learner moves first.

use super::moves::{COPIES, Weight, describe, first_moves, position_after, weigh, worth_of_move};
use super::solve::Game;
use super::stage::Easel;
use crate::base::{Budget, Message, Random, Result};
use crate::model::{Move, Notation, Outcome, Play, Position};
use crate::present::{Block, Ply, Spoilers, Stage};
use crate::topic::{Marking, Opponent, Round, Status};

/// An opponent with nothing to win picks among this many of the first moves.
const CANDIDATES: usize = 256;
/// After this many moves it looks further. Until then a round replays as its seed always has.
const PATIENCE: usize = 16;

pub(super) struct GameRound<'a> {
    game: &'a mut Game,
    budget: &'a Budget,
    random: Random,
    forgiving: bool,
    position: Position,
    /// Each position that a move was made from, with the move. The learner's come first.
    history: Vec<(Position, Move)>,
    history_bytes: usize,
    /// Where the opponent has had the move, to notice when play goes in circles.
    faced: Vec<Position>,
    /// The learner's points less the opponent's, or in minimax play the payoff so far.
    lead: i128,
    /// What best play gives from the start. In minimax play, reaching it wins the round.
    par: i64,
    /// What to ask the learner, where moves have labels.
    prompt: Option<Message>,
    status: Status,
}

impl<'a> GameRound<'a> {
    pub fn new(
        game: &'a mut Game,
        position: Position,
        opponent: Option<Opponent>,
        random: Random,
        budget: &'a Budget,
    ) -> Result<Self> {
        let par = game.worth(&position, budget)?;
        let forgiving = opponent == Some(Opponent::Forgiving);
        let (history, faced, status) = (Vec::new(), Vec::new(), Status::Open);
        let mut round = Self {
            game,
            budget,
            random,
            forgiving,
            position,
            history,
            history_bytes: 0,
            faced,
            lead: 0,
            par,
            prompt: None,
            status,
        };
        round.check_ending(1)?;
        Ok(round)
    }

    /// `mover` is 1 if it is the learner's turn, and -1 if it is the opponent's.
    fn check_ending(&mut self, mover: i64) -> Result<()> {
        let Self { game, position, budget, .. } = self;
        let Some(outcome) = game.referee.ending(position, budget)? else {
            if mover == 1 {
                self.prompt = game.referee.prompt_for_label(position, budget)?;
            }
            return Ok(());
        };
        let margin = match game.play() {
            Play::Score => self.lead.signum() as i64,
            Play::Minimax => {
                self.lead += i128::from(game.referee.payoff(position, budget)?);
                if self.lead >= self.par.into() { 1 } else { -1 }
            }
            _ => mover * outcome.margin(),
        };
        self.end(margin);
        Ok(())
    }

    fn end(&mut self, margin: i64) {
        self.status = match Outcome::of_margin(margin) {
            Outcome::Win => Status::Won,
            Outcome::Loss => Status::Lost,
            Outcome::Draw => Status::Drawn,
        };
    }

    fn advance(&mut self, played: &Move, after: Position, mover: i64) -> Result<()> {
        self.history_bytes += COPIES * after.bytes();
        self.budget.hold_bytes(self.history_bytes)?;
        let sign = if self.game.play() == Play::Minimax { 1 } else { mover };
        self.lead += i128::from(played.gain()) * i128::from(sign);
        self.history.push((std::mem::replace(&mut self.position, after), played.clone()));
        self.game.referee.pass_turn();
        let checked = self.check_ending(-mover);
        self.game.referee.pass_turn();
        checked
    }

    /// A seeded choice among the moves whose worth is `acceptable`.
    fn pick(&mut self, acceptable: impl Fn(i64) -> bool) -> Result<Option<Move>> {
        let mut options = first_moves(self.game, &self.position, CANDIDATES, self.budget)?;
        if options.len() == CANDIDATES
            && self.history.len() > PATIENCE
            && let Some((played, after)) = self.far_move(&options)
            && acceptable(worth_of_move(self.game, &played, &after, self.budget)?)
        {
            return Ok(Some(played));
        }
        while !options.is_empty() {
            let (played, after) = options.swap_remove(self.random.index(options.len()));
            if acceptable(worth_of_move(self.game, &played, &after, self.budget)?) {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    /// One of the `first` moves with a number shifted far. Those alone would only nibble at a huge
    /// position, and the round would never end.
    fn far_move(&mut self, first: &[(Move, Position)]) -> Option<(Move, Position)> {
        const TRIES: usize = 16;
        let (tabletop, position) = (self.game.tabletop.as_ref()?, self.position.numbers());
        let (fields, largest) = (tabletop.move_fields(), position.iter().max()?.checked_ilog2()?);
        let powers = (CANDIDATES.ilog2()..=largest).rev();
        powers.flat_map(|power| [1_i64 << power; TRIES]).find_map(|least| {
            let Notation::Numbers(numbers) = &first[self.random.index(first.len())].0.0 else {
                return None;
            };
            let (mut numbers, index) = (numbers.to_vec(), self.random.index(numbers.len()));
            let shift = least + self.random.between(0, least - 1);
            let shifted =
                numbers[index].checked_add(if self.random.one_in(2) { shift } else { -shift });
            let field = &fields[index % fields.len()];
            numbers[index] = shifted.filter(|it| (field.least..=field.most).contains(it))?;
            let after = tabletop.make(position, &numbers).ok()?;
            Some((Move::numbers(numbers), Position::of_numbers(after)))
        })
    }

    /// The opponent's move: as a mere reply, as a refutation, and as one that it holds back.
    fn sentences(&self, played: &Move) -> [Message; 3] {
        let (text, gain) = (played.abridged(), played.gain());
        if played.leaves().is_none() || played.label().is_some() {
            let words = describe(self.game, &self.position, played);
            return [
                msg!("play-reply", text = text.as_str(), words = words.clone()),
                msg!("play-refutation", text = text.as_str(), words = words.clone()),
                msg!("play-could-refute", text, words),
            ];
        }
        let to = match self.game.play() {
            Play::Score => msg!("play-to-gaining", text, gain),
            Play::Minimax if gain != 0 => msg!("play-to-adding", text, gain),
            _ => Message::verbatim(text),
        };
        [
            msg!("play-reply-to", to = to.clone()),
            msg!("play-refutation-to", to = to.clone()),
            msg!("play-could-refute-to", to),
        ]
    }

    fn best_move(&mut self, worth: i64) -> Result<Option<Move>> {
        if let Some(winning) = self.game.winning_move(&self.position, self.budget)? {
            return Ok(Some(winning));
        }
        if let Some(played) = self.pick(|it| it == worth)? {
            return Ok(Some(played));
        }
        self.game.first_holding_move(&self.position, self.budget)
    }

    fn reply(&mut self, after_mistake: bool, feedback: &mut Vec<Block>) -> Result<()> {
        let worth = self.game.worth(&self.position, self.budget)?;
        if worth == 0 && self.faced.contains(&self.position) {
            feedback.push(msg!("play-repetition").into());
            self.end(0);
            return Ok(());
        }
        self.faced.push(self.position.clone());
        let Some(mut played) = self.best_move(worth)? else { return Ok(()) };
        let mut refutes = after_mistake;
        // A payoff's sign does not tell who is ahead.
        let is_ahead = worth > 0 && self.game.play() != Play::Minimax;
        let gives_back = |it: i64| it < worth && (is_ahead || after_mistake);
        if self.forgiving
            && let Some(gentle) = self.pick(gives_back)?
        {
            let [.., held_back] = self.sentences(&played);
            feedback.push(held_back.into());
            (played, refutes) = (gentle, false);
        }
        let [reply, refutation, _] = self.sentences(&played);
        feedback.push(Block::Text(if refutes { refutation } else { reply }));
        let after = position_after(self.game, &self.position, &played)?;
        self.advance(&played, after, -1)
    }
}

impl Round for GameRound<'_> {
    fn introduction(&self) -> Vec<Block> {
        let goal = match self.game.play() {
            Play::Score => msg!("play-goal-score"),
            Play::Minimax => msg!("play-goal-minimax"),
            Play::Conway => msg!("play-goal-left"),
            Play::Misere if !self.game.referee.has_endings() => msg!("play-goal-misere"),
            _ if self.game.referee.has_grundy_values() => msg!("play-goal-normal"),
            _ => msg!("play-goal"),
        };
        let is_played = self.status == Status::Open || !self.history.is_empty();
        let starts_lost = self.par < 0 && self.game.play() != Play::Minimax;
        let warning = (starts_lost && is_played).then(|| msg!("play-starts-lost"));
        [self.game.about.rules.clone(), Some(goal), warning]
            .into_iter()
            .flatten()
            .map(Block::Text)
            .collect()
    }

    fn status(&self) -> Status {
        self.status
    }

    fn scene(&self) -> Vec<Block> {
        let lead = match (self.game.play(), self.status, self.lead) {
            (Play::Score, _, lead) => Some(msg!("play-lead", lead)),
            (Play::Minimax, Status::Open, 0) => Some(msg!("play-par", par = self.par)),
            (Play::Minimax, Status::Open, gained) => {
                Some(msg!("play-payoff-so-far", gained, par = self.par))
            }
            (Play::Minimax, _, payoff) => Some(msg!("play-payoff", payoff, par = self.par)),
            _ => None,
        };
        let result = match self.status {
            Status::Open => None,
            Status::Won => Some(msg!("play-won")),
            Status::Lost => Some(msg!("play-lost")),
            Status::Drawn => Some(msg!("play-drawn")),
        };
        let mut blocks = self.game.draw(&self.position);
        blocks.extend(lead.into_iter().chain(result).map(Block::Text));
        blocks
    }

    fn prompt(&self) -> Option<Message> {
        let prompt = self.game.tabletop.as_ref().map(|it| it.prompt());
        let prompt = prompt.or_else(|| self.prompt.clone()).unwrap_or_else(|| msg!("play-prompt"));
        (self.status == Status::Open).then_some(prompt)
    }

    fn hints(&mut self) -> Result<Vec<Vec<Block>>> {
        Ok(self.game.explain(&self.position, self.budget)?.into_hints())
    }

    fn submit(&mut self, text: &str) -> Result<Marking> {
        let (played, after) = self.game.make_move(&self.position, text, self.budget)?;
        let best = self.game.worth(&self.position, self.budget)?;
        let Weight { worth, circles } =
            weigh(self.game, &played, [&self.position, &after], self.budget)?;
        let correct = worth == best && !circles;
        let mut feedback = vec![Block::Text(match (self.game.play().has_scores(), best, worth) {
            (true, ..) if correct => msg!("play-best"),
            (true, ..) => msg!("play-costs", cost = i128::from(best) - i128::from(worth)),
            _ if circles => msg!("play-circles"),
            (_, 1, 1) => msg!("play-winning"),
            (_, 0, 0) => msg!("play-holding"),
            (_, -1, _) => msg!("play-hopeless"),
            (_, _, 0) => msg!("play-only-draws"),
            _ => msg!("play-loses"),
        })];
        if played.label().is_some_and(|label| label != text.trim()) {
            let (text, words) = (played.abridged(), describe(self.game, &self.position, &played));
            feedback.push(msg!("play-read-as", text, words).into());
        }
        if worth != best {
            let idea = self.game.as_opponent(|it| it.explain(&after, self.budget))?.idea;
            // The board will soon show the reply, and a table is of the position before it.
            if idea.iter().any(|block| matches!(block, Block::Table(_))) {
                feedback.push(msg!("play-after-yours", position = after.abridged()).into());
            }
            feedback.extend(idea);
        }
        self.advance(&played, after, 1)?;
        if self.status == Status::Open {
            self.game.referee.pass_turn();
            let replied = self.reply(worth != best, &mut feedback);
            self.game.referee.pass_turn();
            replied?;
        }
        Ok(Marking { correct, feedback })
    }

    fn stage(&mut self, spoilers: Spoilers) -> Result<Stage> {
        let Self { game, history, position, budget, .. } = self;
        let start = history.first().map_or(&*position, |(start, _)| start);
        let easel = Easel::new(game, start, budget)?;
        let afters = history.iter().skip(1).map(|(position, _)| position).chain([&*position]);
        let plies =
            history.iter().zip(afters).enumerate().map(|(index, ((before, played), after))| Ply {
                is_learners: index % 2 == 0,
                choice: easel.choice(game, played, [before, after]),
                after: easel.board(game, after),
            });
        Ok(Stage {
            plies: plies.collect(),
            introduction: Vec::new(),
            has_scores: game.play().has_scores(),
            first_board: easel.board(game, start),
            board: easel.board(game, position),
            position: Some(position.to_string()),
            choices: match self.status {
                Status::Open => easel.choices(game, position, spoilers.analysis, budget)?,
                _ => Some(Vec::new()),
            },
            overlay: match spoilers.overlay {
                true => game.explain(position, budget)?.idea,
                false => Vec::new(),
            },
        })
    }
}
