//! What the system allows this process, and how it was started.

/// The largest budget within `ulimit -v` and `ulimit -d`, past which an allocation would abort us.
pub fn system_megabytes() -> Option<u64> {
    cfg_select! {
        unix => {
            use rustix::process::{Resource, getrlimit};
            /// The address space of the program itself, with its stacks.
            const OWN_MEGABYTES: u64 = 100;
            // These limits count what a growing array reserves, which is up to twice what it uses.
            let room = |bytes: u64| ((bytes >> 20).saturating_sub(OWN_MEGABYTES) * 2 / 5).max(1);
            [Resource::As, Resource::Data].into_iter().filter_map(|it| getrlimit(it).current).min().map(room)
        }
        _ => None,
    }
}

/// Whether Windows made a console for us alone, as it does on a double click.
pub fn has_own_console() -> bool {
    cfg_select! {
        windows => {
            use std::io::IsTerminal;
            use windows_sys::Win32::System::Console::GetConsoleProcessList;
            let mut processes = [0; 2];
            #[allow(unsafe_code)]
            // SAFETY: the list has room for as many numbers as the call is told.
            let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
            count == 1 && std::io::stdout().is_terminal()
        }
        _ => false,
    }
}
