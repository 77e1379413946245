//! Reads, answers and generates records `A B WINNER`.

use std::io::Write;

use super::round::LeagueRound;
use super::{Conversation, League, Match, USUAL_TEAMS};
use crate::explanation::{Fact, Proof};
use crate::input::{CaseStream, List, Reader};
use crate::practice::{Options, Round};
use crate::random::Random;
use crate::stage::Level;
use crate::subject::{CaseOrder, Sink, Topic, refuse_options, refuse_scale};
use crate::{Budget, Cases, Layout, Message, ProofOptions, Result, Scale, msg};

impl League {
    fn read(self, stream: &mut CaseStream) -> Result<Option<Match>> {
        let (field, mut list) = (self.team_field(), List::default());
        if !stream.begin(|_| false, || field.expected())? || !list.read_fixed(stream, 3, &field)? {
            return Ok(None);
        }
        let [first, second, winner] = [0, 1, 2].map(|index| list.numbers[index] as u64);
        if first == second {
            return Err(list.error(1, msg!("league-same-team", team = first)));
        }
        if winner != first && winner != second {
            return Err(list.error(2, msg!("league-did-not-play", winner, first, second)));
        }
        stream.end()?;
        Ok(Some(Match { teams: [first, second], winner }))
    }
}

impl Topic for League {
    fn name(&self) -> String {
        if self.teams == USUAL_TEAMS { "league".into() } else { format!("league:{}", self.teams) }
    }

    fn input_help(&self) -> Message {
        msg!("league-input-help", last = self.teams - 1)
    }

    fn usual_cases(&self) -> Cases {
        Cases::Many
    }

    fn check_layout(&self, layout: &Layout) -> Result<()> {
        let Layout { answer, words, role, .. } = layout;
        let options = [
            ("--answer", answer.is_some()),
            ("--words", words.is_some()),
            ("--role", role.is_some()),
        ];
        refuse_options("league", &options)
    }

    fn solve(&mut self, stream: &mut CaseStream, sink: Sink, _: &Budget) -> Result<bool> {
        let Some(played) = self.read(stream)? else { return Ok(false) };
        let Conversation { question, reply, named } = self.converse(played)?;
        let reply = u8::from(reply);
        match sink {
            // Writing to a vector cannot fail.
            Sink::Line(lines) => drop(writeln!(lines, "{question} {reply} {named}")),
            Sink::Facts(facts) => facts.extend([
                ("a", Fact::text(played.teams[0])),
                ("b", Fact::text(played.teams[1])),
                ("question", Fact::text(question)),
                ("reply", Fact::text(reply)),
                ("winner", Fact::text(named)),
                ("bits", Fact::Number(self.bits().into())),
            ]),
            Sink::Explanation(explanation) => *explanation = self.explain(played)?,
        }
        Ok(true)
    }

    fn check_scale(&self, scale: Scale) -> Result<()> {
        refuse_scale("league", scale)
    }

    fn write_case(&mut self, mut order: CaseOrder, text: &mut String, _: &Budget) -> Result<()> {
        let Match { teams: [first, second], winner } = self.sample(&mut order.random);
        let size = if order.layout.sized { "3\n" } else { "" };
        text.push_str(&format!("{size}{first} {second} {winner}\n"));
        Ok(())
    }

    fn zeros(&self) -> String {
        "0 0 0".into()
    }

    fn prove(&mut self, options: &ProofOptions, budget: &Budget) -> Result<Proof> {
        self.check_scale(options.scale)?;
        League::prove(*self, options.seed, budget)
    }

    fn levels(&self) -> Vec<Level> {
        [4, 8, 16, 64, 256].map(|teams| Level::named(Self { teams }.name())).into()
    }

    fn deal<'a>(
        &'a mut self,
        options: &Options,
        mut random: Random,
        _: &'a Budget,
    ) -> Result<Box<dyn Round + 'a>> {
        self.check_scale(options.scale)?;
        refuse_options(
            "league",
            &[("--role", options.role.is_some()), ("--opponent", options.opponent.is_some())],
        )?;
        let given = options.position.as_ref().map(|text| {
            self.read(&mut CaseStream::new(
                Reader::new(text.as_bytes()),
                Layout::default(),
                Cases::One,
            ))
        });
        let played = given.transpose()?.flatten().unwrap_or_else(|| self.sample(&mut random));
        Ok(Box::new(LeagueRound::new(*self, played)))
    }
}
