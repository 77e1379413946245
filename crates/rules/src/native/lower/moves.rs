//! What becomes of a move: its value is marked as seen if the memo has it, or it joins the batch.

use cranelift_codegen::ir::{Block, Opcode};

use super::values::LONGEST;
use super::{Lowering, Val};
use crate::native::Plan;
use crate::native::arena::{BRIM, FILL};
use crate::native::assembler::Live;
use crate::native::services::Service;
use crate::native::shape::Shape;
use crate::native::word::Word;
use crate::value::{BinaryOp, CompareOp};

impl Lowering {
    pub(super) fn give_move(&mut self, mut option: Val) -> Live {
        if let Shape::Named(inner) = option.shape {
            self.has_labels = true;
            option.shape = (*inner).clone();
        }
        if let (Shape::List(..), false) = (&option.shape, option.shape.has_mutable_items()) {
            option = self.run(&option).and_then(|items| self.joined(&[items]))?.tuple();
        }
        self.until(|this, done| {
            if let Some(parts) = this.packed_parts(&option) {
                this.marks += 1;
                let miss = this.code.rare_block();
                let keys: Vec<_> = parts.iter().map(|part| this.key_of(part, miss)).collect();
                this.code.mark(&keys, miss);
                this.jump::<()>(done);
                this.code.enter(miss);
                // Search pays for the moves that it gets.
                this.burn(Word::constant(-1))?;
            }
            this.record(option)
        })
    }

    /// The numbers of each part, if their keys may index the memo's array.
    fn packed_parts(&self, option: &Val) -> Option<Vec<Vec<Word>>> {
        let parts = match &option.shape {
            Shape::Split(parts) if self.plan.may_split => {
                Val::new((**parts).clone(), option.words.clone()).fields()?
            }
            _ => vec![option.clone()],
        };
        let arity = Some(self.plan.parameters.len()).filter(|&it| self.plan.packs && it <= 2)?;
        let numbers = |part: Val| {
            let numbers = if arity == 1 { vec![part] } else { part.fields()? };
            (numbers.len() == arity).then(|| numbers.iter().map(Val::exact_int).collect())?
        };
        parts.into_iter().map(numbers).collect()
    }

    /// The twin of `pack_numbers` in `game/keys.rs`. A negative key is beyond any array.
    fn key_of(&mut self, numbers: &[Word], miss: Block) -> Word {
        let &[a, b] = numbers else { return numbers[0] };
        let both = self.code.bitwise(BinaryOp::Or, a, b);
        let is_beyond = match a.most.max(b.most) <= Plan::SMALL {
            true => self.code.compare(CompareOp::Lt, both, Word::constant(0)),
            false => self.code.binary(Opcode::Ushr, both, Word::constant(31)),
        };
        self.code.branch(is_beyond, miss);
        let is_less = self.code.compare(CompareOp::Lt, a, b);
        let (shell, sum) = (self.code.select(is_less, b, a), self.code.plus(a, b));
        let (square, along) = (self.code.times(shell, shell), self.code.select(is_less, a, sum));
        self.code.plus(square, along)
    }

    fn record(&mut self, option: Val) -> Live {
        let words = [vec![self.moves.len().into()], option.words].concat();
        let start = self.code.load(FILL).within(0, LONGEST);
        let end = self.code.plus(start, words.len());
        self.store(start, &words);
        self.code.store(FILL, end);
        let pause = |this: &mut Self| {
            this.save_fuel()?;
            this.serve(Service::Pause(None), &[])
        };
        // A list must be read before it changes.
        if option.shape.is_mutable() {
            pause(self)?;
        } else {
            let brim = self.code.load(BRIM);
            let is_full = self.code.compare(CompareOp::Ge, end, brim);
            self.rarely(is_full, pause);
        }
        self.moves.push(option.shape);
        Some(())
    }
}
