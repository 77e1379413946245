//! Machine code in memory, and the only place that calls it.

#![allow(unsafe_code, reason = "generated code is foreign to Rust")]

use std::mem::ManuallyDrop;

use cranelift_codegen::Context;
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_codegen::settings::{self, Configurable};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::Module;

use super::assembler::{Assembler, Link, OVERRUN, trampoline};

/// Does the service of a number on the arena. `false` ends the run.
pub(super) type Server<'a> = &'a mut dyn FnMut(usize, &mut [i64]) -> bool;

#[repr(C)]
struct Host<'a> {
    link: Link,
    arena: *mut [i64],
    server: Server<'a>,
}

type Entry = unsafe extern "C" fn(&mut Host, *mut i64, *const u8, usize, *mut u8, usize) -> usize;

unsafe extern "C" fn serve(host: &mut Host) {
    // SAFETY: `run` holds the arena's only borrow, and the code that it lent it to waits for us.
    let arena = unsafe { &mut *host.arena };
    host.link.has_served = (host.server)(host.link.service, arena).into();
}

/// This processor, if Cranelift can write for it.
pub(super) fn processor() -> Option<OwnedTargetIsa> {
    let mut flags = settings::builder();
    for (name, value) in [
        ("opt_level", "speed"),
        ("enable_verifier", if cfg!(test) { "true" } else { "false" }),
        ("unwind_info", "false"),
        // Windows commits a stack one page at a time.
        ("enable_probestack", "true"),
        ("probestack_strategy", "inline"),
    ] {
        flags.set(name, value).ok()?;
    }
    let isa = cranelift_native::builder().ok()?.finish(settings::Flags::new(flags)).ok()?;
    (isa.pointer_bits() == 64).then_some(isa)
}

pub(super) struct Executable {
    module: ManuallyDrop<JITModule>,
    /// The function, and its trampoline.
    entries: Option<(Entry, *const u8)>,
    words: usize,
    value_shift: u32,
}

impl Executable {
    /// `None` if the system refuses memory that may be run.
    pub fn new(processor: OwnedTargetIsa, code: Assembler) -> Option<Self> {
        let (trampoline, words) = (trampoline(processor.default_call_conv()), code.words());
        let builder = JITBuilder::with_isa(processor, cranelift_module::default_libcall_names());
        let module = ManuallyDrop::new(JITModule::new(builder));
        let mut this = Self { module, entries: None, words, value_shift: code.value_shift() };
        let ids = [code.into_function(), trampoline].map(|function| {
            let id = this.module.declare_anonymous_function(&function.signature).ok()?;
            let defined = this.module.define_function(id, &mut Context::for_function(function));
            debug_assert!(defined.is_ok(), "{defined:?}");
            defined.ok().map(|()| id)
        });
        let ids = [ids[0]?, ids[1]?];
        this.module.finalize_definitions().ok()?;
        let [entry, trampoline] = ids.map(|id| this.module.get_finalized_function(id));
        // SAFETY: `Assembler::new` gave the function this signature, in the system's convention.
        let entry = unsafe { std::mem::transmute::<*const u8, Entry>(entry) };
        this.entries = Some((entry, trampoline));
        Some(this)
    }

    /// Tells whether the code got to its end.
    #[inline]
    pub fn run(&self, arena: &mut [i64], values: &[u8], seen: &mut [u8], server: Server) -> bool {
        let fits = arena.len() == self.words + OVERRUN;
        let Some((entry, serve_rarely)) = self.entries.filter(|_| fits) else { return false };
        let link = Link { serve: serve as *const u8, serve_rarely, service: 0, has_served: 0 };
        let mut host = Host { link, arena, server };
        let (arena, marks, count) =
            (host.arena.cast(), seen.as_mut_ptr(), values.len() >> self.value_shift);
        // SAFETY: the assembler masks each index into the arena by this length, checks each into
        // `values` and `seen` against theirs, writes nothing to `values`, and calls only `serve`.
        unsafe { entry(&mut host, arena, values.as_ptr(), count, marks, seen.len()) != 0 }
    }
}

impl Drop for Executable {
    fn drop(&mut self) {
        // SAFETY: the module is taken once, and `entries`, the only ways into its code, go with it.
        unsafe { ManuallyDrop::take(&mut self.module).free_memory() }
    }
}
