//! Writes one function for Cranelift.
//!
//! Only this file emits an access to memory, and each is masked or checked here. So a mistake in
//! the rest of the compiler may give a wrong number, but cannot reach outside the slices that
//! [`Executable::run`](super::executable::Executable::run) is given.

use std::mem::offset_of;

use cranelift_codegen::cursor::{Cursor, FuncCursor};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I16, I32, I64, I64X2};
use cranelift_codegen::ir::{
    AbiParam, Block, BlockArg, Endianness, Function, InstBuilder, MemFlagsData, Opcode, SigRef,
    Signature, Value,
};
use cranelift_codegen::isa::CallConv;

use super::word::Word;

/// `None` means that control does not get past here: it has jumped, or must give up.
pub(super) type Live<T = ()> = Option<T>;

/// The function's parameters, in order.
#[derive(Clone, Copy)]
enum Given {
    Host,
    Arena,
    Values,
    ValueCount,
    Seen,
    SeenCount,
}

pub(super) struct Assembler {
    function: Function,
    /// The block that is being written, unless the last one has ended.
    open: Option<Block>,
    entry: Block,
    failure: Block,
    serve: SigRef,
    serve_rarely: SigRef,
    /// The length of the arena before its [`OVERRUN`]: a power of two.
    words: usize,
    /// The logarithm of the bytes in one of the memo's values.
    value_shift: u32,
}

/// The start of the host, which is all that generated code knows of it.
#[repr(C)]
pub(super) struct Link {
    /// Takes the host, does the service, and sets `has_served`.
    pub serve: *const u8,
    /// The same through a [`trampoline`].
    pub serve_rarely: *const u8,
    pub service: usize,
    pub has_served: usize,
}

/// The words that a copy moves at once. A loop's end is hard to predict, so most take one round.
const BLOCK: usize = 16;
/// The words after the arena's last, which a copy may run over into.
pub(super) const OVERRUN: usize = BLOCK - 1;

const TRUSTED: MemFlagsData = MemFlagsData::trusted();

fn signature(convention: CallConv, parameters: usize) -> Signature {
    Signature { params: vec![AbiParam::new(I64); parameters], ..Signature::new(convention) }
}

/// Calls `serve` and keeps every register, so that a loop need not set any aside for a rare call.
pub(super) fn trampoline(convention: CallConv) -> Function {
    let mut function = Function::new();
    function.signature = signature(CallConv::PreserveAll, 1);
    let (serve, block) =
        (function.import_signature(signature(convention, 1)), function.dfg.make_block());
    let host = function.dfg.append_block_param(block, I64);
    let mut cursor = FuncCursor::new(&mut function);
    cursor.insert_block(block);
    let callee = cursor.ins().load(I64, TRUSTED, host, offset_of!(Link, serve) as i32);
    cursor.ins().call_indirect(serve, callee, &[host]);
    cursor.ins().return_(&[]);
    function
}

impl Assembler {
    pub fn new(convention: CallConv, words: usize, value_shift: u32) -> Self {
        assert!(words.is_power_of_two());
        let mut function = Function::new();
        function.signature = signature(convention, Given::SeenCount as usize + 1);
        function.signature.returns.push(AbiParam::new(I64));
        let [serve, serve_rarely] = [convention, CallConv::PreserveAll]
            .map(|it| function.import_signature(signature(it, 1)));
        let [entry, failure] = [(); 2].map(|()| function.dfg.make_block());
        for _ in &function.stencil.signature.params {
            function.stencil.dfg.append_block_param(entry, I64);
        }
        function.layout.append_block(entry);
        function.layout.append_block(failure);
        function.layout.set_cold(failure);
        let mut this = Self {
            function,
            open: Some(failure),
            entry,
            failure,
            serve,
            serve_rarely,
            words,
            value_shift,
        };
        this.finish(false);
        this.enter(entry);
        this
    }

    pub fn words(&self) -> usize {
        self.words
    }

    pub fn value_shift(&self) -> u32 {
        self.value_shift
    }

    pub fn instructions(&self) -> usize {
        self.function.dfg.num_insts()
    }

    pub fn into_function(self) -> Function {
        self.function
    }

    fn cursor(&mut self) -> FuncCursor<'_> {
        let block = self.open.unwrap_or_else(|| self.block());
        self.open = Some(block);
        FuncCursor::new(&mut self.function).at_bottom(block)
    }

    fn given(&self, which: Given) -> Value {
        self.function.dfg.block_params(self.entry)[which as usize]
    }

    fn value(&mut self, word: impl Into<Word>) -> Value {
        let word = word.into();
        word.value.unwrap_or_else(|| self.cursor().ins().iconst(I64, word.least))
    }

    pub fn block(&mut self) -> Block {
        let block = self.function.dfg.make_block();
        self.function.layout.append_block(block);
        block
    }

    /// A block that is kept out of the way of the loops.
    pub fn rare_block(&mut self) -> Block {
        let block = self.block();
        self.function.layout.set_cold(block);
        block
    }

    pub fn parameter(&mut self, block: Block) -> Word {
        Word::any(self.function.dfg.append_block_param(block, I64))
    }

    pub fn enter(&mut self, block: Block) {
        self.open = Some(block);
    }

    /// Leaves the open block, to be entered and ended later.
    pub fn suspend(&mut self) -> Option<Block> {
        self.open.take()
    }

    pub fn jump(&mut self, to: Block, arguments: &[Word]) {
        let arguments: Vec<_> =
            arguments.iter().map(|&it| BlockArg::from(self.value(it))).collect();
        self.cursor().ins().jump(to, &arguments);
        self.open = None;
    }

    fn is_rare(&self) -> bool {
        self.open.is_some_and(|block| self.function.layout.is_cold(block))
    }

    /// Goes to `to` unless `test` is 0, and else on in a new block.
    pub fn branch(&mut self, test: Word, to: Block) {
        let test = self.value(test);
        let next = if self.is_rare() { self.rare_block() } else { self.block() };
        // Cranelift lays out the second of the two first.
        self.cursor().ins().brif(test, to, &[], next, &[]);
        self.enter(next);
    }

    /// Goes on in a new block unless `test` is 0, and else to `otherwise`.
    pub fn branch_unless(&mut self, test: Word, otherwise: Block) {
        let fails = self.test(IntCC::Equal, test, Word::constant(0));
        self.branch(fails, otherwise);
    }

    /// Gives up where `test` is 0.
    pub fn require(&mut self, test: Word) -> Live {
        match test.known() {
            Some(0) => return None,
            Some(_) => {}
            None => self.branch_unless(test, self.failure),
        }
        Some(())
    }

    /// Ends the open block, if there is one, by giving up.
    pub fn give_up(&mut self) {
        if self.open.is_some() {
            self.jump(self.failure, &[]);
        }
    }

    pub fn finish(&mut self, is_whole: bool) {
        let result = self.value(i64::from(is_whole));
        self.cursor().ins().return_(&[result]);
        self.open = None;
    }

    /// An operation on two numbers that wraps around.
    pub fn binary(&mut self, opcode: Opcode, left: Word, right: Word) -> Word {
        let (left, right) = (self.value(left), self.value(right));
        let mut cursor = self.cursor();
        let (instruction, graph) = cursor.ins().Binary(opcode, I64, left, right);
        Word::any(graph.first_result(instruction))
    }

    /// The same, for an operation that also tells of an overflow. Then it gives up.
    pub fn checked(&mut self, opcode: Opcode, left: Word, right: Word) -> Word {
        let (left, right) = (self.value(left), self.value(right));
        let mut cursor = self.cursor();
        let (instruction, graph) = cursor.ins().Binary(opcode, I64, left, right);
        let [result, overflow] = [0, 1].map(|at| graph.inst_results(instruction)[at]);
        self.branch(Word::any(overflow), self.failure);
        Word::any(result)
    }

    pub fn unary(&mut self, opcode: Opcode, operand: Word) -> Word {
        let operand = self.value(operand);
        let mut cursor = self.cursor();
        let (instruction, graph) = cursor.ins().Unary(opcode, I64, operand);
        Word::any(graph.first_result(instruction))
    }

    /// 1 if the condition holds, else 0.
    pub fn test(&mut self, condition: IntCC, left: Word, right: Word) -> Word {
        let (left, right) = (self.value(left), self.value(right));
        let holds = self.cursor().ins().icmp(condition, left, right);
        Word::any(self.cursor().ins().uextend(I64, holds)).within(0, 1)
    }

    pub fn select(&mut self, test: Word, then: Word, otherwise: Word) -> Word {
        if let Some(test) = test.known() {
            return if test != 0 { then } else { otherwise };
        }
        let [test, a, b] = [test, then, otherwise].map(|it| self.value(it));
        let chosen = Word::any(self.cursor().ins().select(test, a, b));
        chosen.within(then.least.min(otherwise.least), then.most.max(otherwise.most))
    }

    fn address(&mut self, base: Given, index: Word, shift: i64) -> Value {
        let offset = self.binary(Opcode::Ishl, index, shift.into());
        let address = self.binary(Opcode::Iadd, Word::any(self.given(base)), offset);
        self.value(address)
    }

    fn in_arena(&mut self, index: Word) -> Value {
        let masked = self.binary(Opcode::Band, index, (self.words - 1).into());
        self.address(Given::Arena, masked, 3)
    }

    pub fn load(&mut self, index: impl Into<Word>) -> Word {
        let address = self.in_arena(index.into());
        Word::any(self.cursor().ins().load(I64, TRUSTED, address, 0))
    }

    pub fn store(&mut self, index: impl Into<Word>, word: Word) {
        let (address, word) = (self.in_arena(index.into()), self.value(word));
        self.cursor().ins().store(TRUSTED, word, address, 0);
    }

    /// Marks as seen the XOR of the memo's values at `keys`, or goes to `miss` if one is not there.
    pub fn mark(&mut self, keys: &[Word], miss: Block) {
        let is_below = |this: &mut Self, index, count| {
            let fits = this.test(IntCC::UnsignedLessThan, index, Word::any(this.given(count)));
            this.branch_unless(fits, miss);
        };
        let [mut sum, mut ceiling] = [Word::constant(0); 2];
        for &key in keys {
            is_below(self, key, Given::ValueCount);
            let (shift, flags) = (self.value_shift, MemFlagsData::new().with_notrap());
            let address = self.address(Given::Values, key, shift.into());
            let flags = flags.with_endianness(Endianness::Little);
            let narrow =
                self.cursor().ins().load([I8, I16, I32][shift as usize], flags, address, 0);
            let value = Word::any(self.cursor().ins().uextend(I64, narrow));
            sum = self.binary(Opcode::Bxor, sum, value);
            ceiling = self.binary(Opcode::Bor, ceiling, value);
        }
        is_below(self, ceiling, Given::SeenCount);
        let address = self.address(Given::Seen, sum, 0);
        let one = self.cursor().ins().iconst(I8, 1);
        self.cursor().ins().store(TRUSTED, one, address, 0);
    }

    /// Copies words, and may write over up to a block of those after them.
    pub fn copy(&mut self, from: Word, to: Word, words: Word) {
        let mut offset = Word::constant(0);
        let head = (words.most > BLOCK as i64).then(|| self.block());
        if let Some(head) = head {
            self.jump(head, &[offset]);
            self.enter(head);
            offset = self.parameter(head);
        }
        let [from, to] = [from, to].map(|start| {
            let index = self.binary(Opcode::Iadd, start, offset);
            self.in_arena(index)
        });
        // A few words have most likely just been stored one by one, and a wider load would stall.
        let (unit, step) = if words.most <= 4 { (I64, 1) } else { (I64X2, 2) };
        let flags = MemFlagsData::new().with_notrap();
        for bytes in (0..words.most.min(BLOCK as i64) as i32).step_by(step).map(|word| 8 * word) {
            let moved = self.cursor().ins().load(unit, flags, from, bytes);
            self.cursor().ins().store(flags, moved, to, bytes);
        }
        if let Some(head) = head {
            let (next, more) = (self.binary(Opcode::Iadd, offset, BLOCK.into()), self.block());
            let is_left = self.test(IntCC::SignedLessThan, next, words);
            self.branch(is_left, more);
            let done = self.open.replace(more);
            self.jump(head, &[next]);
            self.open = done;
        }
    }

    /// Asks the host for the service of this number, and gives up if it refuses.
    pub fn serve(&mut self, number: usize) {
        let (host, number) = (self.given(Given::Host), self.value(number));
        let (signature, field) = match self.is_rare() {
            true => (self.serve_rarely, offset_of!(Link, serve_rarely)),
            false => (self.serve, offset_of!(Link, serve)),
        };
        let mut cursor = self.cursor();
        cursor.ins().store(TRUSTED, number, host, offset_of!(Link, service) as i32);
        let callee = cursor.ins().load(I64, TRUSTED, host, field as i32);
        cursor.ins().call_indirect(signature, callee, &[host]);
        let has_served = cursor.ins().load(I64, TRUSTED, host, offset_of!(Link, has_served) as i32);
        self.branch_unless(Word::any(has_served), self.failure);
    }
}
