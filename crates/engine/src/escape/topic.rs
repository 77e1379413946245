//! The puzzle as the commands see it.

use super::read::{self, Heading, Record};
use super::shape::Shape;
use super::strategy::saving_flip;
use super::template::{Answer, Batch, Template, is_line_break};
use super::{Board, explain, generate, prisoner_b, prove, round};
use crate::explanation::{Fact, Facts, Proof};
use crate::input::CaseStream;
use crate::practice::{Options, Round};
use crate::random::Random;
use crate::stage::Level;
use crate::subject::{CaseOrder, Sink, Topic, refuse_options, refuse_scale};
use crate::{Budget, Cases, Layout, Message, ProofOptions, Result, Role, Scale, msg};

pub(super) struct Escape {
    pub shape: Shape,
    record: Record,
    template: Template,
}

impl Escape {
    pub fn new(shape: Shape) -> Self {
        Self { shape, record: Record::new(shape), template: Template::default() }
    }

    /// Answers the buffered records that fit the template, and says whether there were any.
    fn answer_run(&mut self, stream: &mut CaseStream, lines: &mut Vec<u8>) -> bool {
        let text = stream.reader.buffered();
        let answer =
            JudgeLine { role: stream.layout.role, stops_at_failure: stream.reader.wants_notes() };
        let board = &mut self.record.board;
        let run = self.template.run(Batch {
            text,
            most_records: stream.cases_left(),
            board,
            answer,
            lines,
        });
        if run.records == 0 {
            return false;
        }
        let last_break =
            (run.line_breaks > 0).then(|| text[..run.bytes].iter().rposition(is_line_break));
        let line_start = last_break.flatten().map_or(0, |at| at + 1);
        stream.reader.take_ascii_lines(run.bytes, run.line_breaks, line_start);
        stream.count_cases(run.records - 1);
        true
    }

    fn learn_layout(&mut self, stream: &CaseStream) {
        let (text, heading) = (stream.reader.buffered(), Heading::of(&stream.layout));
        if !self.template.may_fit(text, &mut self.record.board) {
            self.template.learn(text, self.shape.coins, heading);
        }
        // Any of these records might be the zeros that end the input.
        if self.template.in_digits && stream.cases() == Cases::ZeroEnded && !heading.size {
            self.template.forget();
        }
    }

    fn answer_line(&mut self, stream: &mut CaseStream, lines: &mut Vec<u8>) {
        let Record { board, target, .. } = &mut self.record;
        if let Some(target) = *target
            && saving_flip(board.coins(), board.value(), target).is_none()
        {
            let (case, coins) = (stream.case_number(), board.coins());
            stream.reader.note(msg!("escape-note-fails", case, target, coins));
        }
        JudgeLine { role: stream.layout.role, stops_at_failure: false }
            .append(board, *target, lines);
    }

    fn facts(&self) -> Facts {
        let number = |number: usize| Fact::Number(number as u64);
        let board = &self.record.board;
        let (coins, value) = (board.coins(), board.value());
        let Some(target) = self.record.target else {
            let answer = prisoner_b(board);
            return vec![
                ("coins", number(coins)),
                ("value", number(value)),
                ("answer", number(answer)),
            ];
        };
        let flip = saving_flip(coins, value, target).unwrap_or(0);
        let answer = prisoner_b(&board.flipped(flip));
        vec![
            ("coins", number(coins)),
            ("target", number(target)),
            ("value", number(value)),
            ("flip", number(flip)),
            ("answer", number(answer)),
            ("survives", Fact::Flag(answer == target)),
        ]
    }
}

struct JudgeLine {
    role: Option<Role>,
    /// Leaves a record on which the strategy fails to the caller, who can make a note of it.
    stops_at_failure: bool,
}

impl Answer for JudgeLine {
    #[inline(always)]
    fn append(&self, board: &mut Board, target: Option<usize>, lines: &mut Vec<u8>) -> bool {
        if let Some(target) = target {
            let flip = match saving_flip(board.coins(), board.value(), target) {
                None if self.stops_at_failure => return false,
                flip => flip.unwrap_or(0),
            };
            if self.role == Some(Role::A) {
                push_line(flip, lines);
                return true;
            }
            board.flip(flip);
        }
        push_line(prisoner_b(board), lines);
        true
    }
}

#[inline(always)]
fn push_line(square: usize, lines: &mut Vec<u8>) {
    if square < 100 {
        // Without a branch on the length, which the CPU could not predict.
        let digits = [b'0' + square as u8 / 10, b'0' + square as u8 % 10, b'\n', 0];
        let unused = usize::from(square < 10);
        lines.extend_from_slice(&(u32::from_le_bytes(digits) >> (8 * unused)).to_le_bytes());
        lines.truncate(lines.len() - 1 - unused);
    } else {
        lines.extend_from_slice(itoa::Buffer::new().format(square).as_bytes());
        lines.push(b'\n');
    }
}

impl Topic for Escape {
    fn name(&self) -> String {
        self.shape.name()
    }

    fn input_help(&self) -> Message {
        msg!("escape-input-help", coins = self.shape.coins, last = self.shape.coins - 1)
    }

    fn usual_cases(&self) -> Cases {
        Cases::Many
    }

    fn check_layout(&self, layout: &Layout) -> Result<()> {
        refuse_options(
            "escape",
            &[("--answer", layout.answer.is_some()), ("--words", layout.words.is_some())],
        )
    }

    fn solve(&mut self, stream: &mut CaseStream, mut sink: Sink, budget: &Budget) -> Result<bool> {
        if stream.case_number() == 0 {
            self.template.forget();
        }
        if !read::begin(stream, self.shape.coins)? {
            return Ok(false);
        }
        budget.spend(self.shape.coins as u64)?;
        if let Sink::Line(lines) = &mut sink {
            if self.answer_run(stream, lines) {
                return Ok(true);
            }
            self.learn_layout(stream);
        }
        if !self.record.read(stream)? {
            return Ok(false);
        }
        match sink {
            Sink::Line(lines) => self.answer_line(stream, lines),
            Sink::Facts(facts) => *facts = self.facts(),
            Sink::Explanation(explanation) => {
                *explanation = match self.record.target {
                    Some(target) => explain::for_a(self.shape, &self.record.board, target),
                    None => explain::for_b(self.shape, &self.record.board),
                };
            }
        }
        Ok(true)
    }

    fn check_scale(&self, scale: Scale) -> Result<()> {
        refuse_scale("escape", scale)
    }

    fn write_case(&mut self, mut order: CaseOrder, text: &mut String, _: &Budget) -> Result<()> {
        let (board, target) = generate::record(self.shape.coins, &mut order.random);
        generate::write_record(self.shape, &board, target, order.layout, text);
        Ok(())
    }

    fn zeros(&self) -> String {
        "0".to_owned()
    }

    fn gives_answers_away(&self, layout: &Layout) -> bool {
        layout.role.is_none()
    }

    fn prove(&mut self, options: &ProofOptions, budget: &Budget) -> Result<Proof> {
        self.check_scale(options.scale)?;
        prove::prove(self.shape, options.seed, budget)
    }

    fn levels(&self) -> Vec<Level> {
        [4, 8, 16, 32, 64].map(|coins| Level::named(Shape::usual(coins).name())).into()
    }

    fn deal<'a>(
        &'a mut self,
        options: &Options,
        random: Random,
        _: &'a Budget,
    ) -> Result<Box<dyn Round + 'a>> {
        self.check_scale(options.scale)?;
        refuse_options("escape", &[("--opponent", options.opponent.is_some())])?;
        Ok(Box::new(round::deal(self.shape, options, random)?))
    }
}
