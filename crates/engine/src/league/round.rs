//! The learner is first Tristan and then Isolde, and converts the teams to binary unaided.

use super::{League, Match, Question};
use crate::explanation::Block;
use crate::input::narrow;
use crate::practice::{Marking, Round, Status};
use crate::stage::{Board, Choice, Spoilers, Spot, Stage, Talk, result_of};
use crate::{Error, Message, Result, msg};

pub(super) struct LeagueRound {
    league: League,
    played: Match,
    question: Option<Question>,
    reply: Option<bool>,
}

/// Exactly `count` binary digits, which may have spaces between them.
fn typed_bits(text: &str, count: u32) -> Result<u32> {
    let digits: String = text.chars().filter(|c| !c.is_whitespace()).map(narrow).collect();
    let is_binary = digits.len() == count as usize && !digits.starts_with('+');
    u32::from_str_radix(&digits, 2).ok().filter(|_| is_binary).ok_or_else(|| {
        let found: String = text.trim().chars().take(40).collect();
        Error::input(msg!(
            "league-not-bits",
            found,
            count,
            example = format!("{:01$}", 1, count as usize)
        ))
    })
}

impl LeagueRound {
    pub fn new(league: League, played: Match) -> Self {
        let question = (league.question_bits() == 0).then(|| league.question(0));
        Self { league, played, question, reply: None }
    }

    fn separates(&self, question: Question) -> bool {
        question.decide(self.played.teams, true).is_some()
    }

    fn submit_question(&mut self, text: &str) -> Result<Marking> {
        let (position, width) =
            (typed_bits(text, self.league.question_bits())?, self.league.one_way_bits());
        if position >= width {
            return Err(Error::input(msg!("league-no-such-position", position, last = width - 1)));
        }
        let question = self.league.question(position);
        self.question = Some(question);
        if self.separates(question) {
            return Ok(Marking {
                correct: true,
                feedback: vec![msg!("league-good-question", position).into()],
            });
        }
        let [first, second] = self.played.teams;
        let bit = u8::from(question.reply(first));
        let feedback = vec![
            msg!("league-teams-agree", position, first, second, bit).into(),
            self.league.binary_table(&self.played.teams, question.mask()),
            self.league.ask(self.played.teams)?.reason().into(),
        ];
        Ok(Marking { correct: false, feedback })
    }

    fn submit_reply(&mut self, question: Question, text: &str) -> Result<Marking> {
        let Match { teams, winner } = self.played;
        let reply = typed_bits(text, 1)? == 1;
        self.reply = Some(reply);
        let (position, bit) = (question.position, u8::from(question.reply(winner)));
        let wrongly_named = question.decide(teams, reply).filter(|&named| named != winner);
        let verdict = match wrongly_named {
            Some(named) => msg!("league-wrong-reply", named, winner, position, bit),
            None => msg!("league-good-reply", winner, position, bit),
        };
        let feedback = vec![verdict.into(), self.league.binary_table(&teams, question.mask())];
        Ok(Marking { correct: wrongly_named.is_none(), feedback })
    }
}

impl Round for LeagueRound {
    fn introduction(&self) -> Vec<Block> {
        let (last, width) = (self.league.teams - 1, self.league.one_way_bits());
        let method = match self.league.question_bits() {
            0 => msg!("league-no-question"),
            bits => {
                msg!("league-method", width, bits, leftmost = self.league.question(0).to_string())
            }
        };
        vec![msg!("league-rules", last).into(), method.into()]
    }

    fn status(&self) -> Status {
        match (self.question, self.reply) {
            (Some(question), _) if !self.separates(question) => Status::Lost,
            (Some(question), Some(reply)) if reply == question.reply(self.played.winner) => {
                Status::Won
            }
            (_, Some(_)) => Status::Lost,
            _ => Status::Open,
        }
    }

    fn scene(&self) -> Vec<Block> {
        let Match { teams: teams @ [first, second], winner } = self.played;
        let Some(question) = self.question else {
            return vec![msg!("league-as-tristan", first, second).into()];
        };
        let sent = question.to_string();
        let conclusion =
            self.reply.and_then(|reply| Some((u8::from(reply), question.decide(teams, reply)?)));
        vec![Block::Text(match conclusion {
            Some((reply, named)) if self.league.question_bits() == 0 => {
                msg!("league-round-unasked", first, second, winner, reply, named)
            }
            None if self.league.question_bits() == 0 => msg!("league-as-isolde-unasked", winner),
            Some((reply, named)) => {
                msg!("league-round-summary", first, second, winner, sent, reply, named)
            }
            None if self.separates(question) => msg!("league-as-isolde", winner, sent),
            None => msg!("league-round-undecided", first, second, winner, sent),
        })]
    }

    fn prompt(&self) -> Message {
        match self.question {
            None => msg!("league-prompt-question", bits = self.league.question_bits()),
            Some(_) => msg!("league-prompt-reply"),
        }
    }

    fn hints(&mut self) -> Result<Vec<Vec<Block>>> {
        let (league, Match { teams, winner }) = (self.league, self.played);
        let (verdict, shown, question, answer) = match self.question {
            None => {
                let question = league.ask(teams)?;
                let count = (teams[0] ^ teams[1]).count_ones();
                (msg!("league-hint-questions", count), &teams[..], question, question.reason())
            }
            Some(question) => {
                let answer = msg!("league-reply", winner, reply = u8::from(question.reply(winner)));
                (msg!("league-hint-reply"), &[winner][..], question, answer)
            }
        };
        Ok(vec![
            vec![verdict.into()],
            vec![
                msg!("league-hint-binary", width = league.one_way_bits()).into(),
                league.binary_table(shown, 0),
            ],
            vec![
                msg!("league-hint-position", position = question.position).into(),
                league.binary_table(shown, question.mask()),
            ],
            vec![answer.into()],
        ])
    }

    fn submit(&mut self, text: &str) -> Result<Marking> {
        match self.question {
            None => self.submit_question(text),
            Some(question) => self.submit_reply(question, text),
        }
    }

    fn stage(&mut self, spoilers: Spoilers) -> Result<Stage> {
        let (league, Match { teams, winner }) = (self.league, self.played);
        let is_open = self.status() == Status::Open;
        let choice = |text: String, place: u32, is_right| Choice {
            text,
            picks: vec![vec![Spot::Place(place.into())]],
            result: spoilers.analysis.then(|| result_of(is_right)),
            ..Choice::default()
        };
        let (known, choices): (&[u64], Vec<_>) = match self.question {
            _ if !is_open => (&teams, Vec::new()),
            None => {
                let questions = (0..league.one_way_bits()).map(|it| league.question(it));
                (
                    &teams,
                    questions
                        .map(|it| choice(it.to_string(), it.position, self.separates(it)))
                        .collect(),
                )
            }
            Some(question) => {
                let reply =
                    |bit: u32| choice(bit.to_string(), bit, question.reply(winner) == (bit == 1));
                (&[winner], [0, 1].map(reply).into())
            }
        };
        let talk = Talk {
            teams: league.teams,
            width: league.one_way_bits(),
            played: (known.len() == 2).then_some(teams),
            winner: self.question.map(|_| winner),
            question: self.question.map(|it| (it.to_string(), it.position)),
            reply: self.reply,
            named: self.question.zip(self.reply).and_then(|(it, reply)| it.decide(teams, reply)),
        };
        let marked = self.question.map_or(0, Question::mask);
        Ok(Stage {
            board: Some(Board::League(talk)),
            choices: Some(choices),
            overlay: spoilers
                .overlay
                .then(|| league.binary_table(known, marked))
                .into_iter()
                .collect(),
            ..Stage::default()
        })
    }
}
