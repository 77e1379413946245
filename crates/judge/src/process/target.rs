//! What a compiler must be told, on each system, to build a program as the judges do.

use super::STACK_BYTES;

/// The system that a compiler builds for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    Apple,
    MinGw,
    Msvc,
    Other,
}

impl Target {
    /// From what `gcc -dumpmachine` or `rustc -vV` says.
    pub fn of(description: &str) -> Self {
        match description {
            _ if description.contains("-apple-") => Self::Apple,
            _ if description.contains("-msvc") => Self::Msvc,
            _ if cfg!(windows) => Self::MinGw,
            _ => Self::Other,
        }
    }

    /// Elsewhere a program inherits our limit, which macOS keeps under 64 MB.
    fn stack_flag(self) -> Option<String> {
        match self {
            Self::Apple => Some(format!("-Wl,-stack_size,{STACK_BYTES:#x}")),
            Self::MinGw => Some(format!("-Wl,--stack,{STACK_BYTES}")),
            Self::Msvc => Some(format!("-Wl,/STACK:{STACK_BYTES}")),
            Self::Other => None,
        }
    }

    pub fn c_link_flags(self) -> impl Iterator<Item = String> {
        let libraries: &[&str] = match self {
            // Static, since another MinGW's libraries often come first on the path.
            Self::MinGw => &["-static", "-lm"],
            Self::Msvc => &[],
            Self::Apple | Self::Other => &["-lm"],
        };
        self.stack_flag().into_iter().chain(libraries.iter().map(|&it| it.into()))
    }

    pub fn rust_link_flag(self) -> Option<String> {
        let flag = self.stack_flag()?;
        // There rustc calls the linker itself.
        let prefix = if self == Self::Msvc { "-Wl," } else { "" };
        Some(format!("-Clink-arg={}", flag.trim_start_matches(prefix)))
    }

    /// For compilers whose default is C++98. `version` is what `-dumpversion` says.
    pub fn cpp_standard(self, version: &str) -> &'static [&'static str] {
        let major = version.split(['.', '-']).next().and_then(|it| it.trim().parse::<u32>().ok());
        match (self, major) {
            (Self::Apple, _) => &["-std=gnu++20", "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE"],
            (_, Some(..6)) => &["-std=gnu++1y"],
            _ => &[],
        }
    }

    /// Whether its C++ library may lack `bits/stdc++.h`.
    pub fn needs_all_headers(self) -> bool {
        matches!(self, Self::Apple | Self::Msvc)
    }
}

/// Stands in for GCC's `bits/stdc++.h`.
pub(super) fn all_headers() -> String {
    const NAMES: &str = "algorithm any array bit bitset cassert cctype cfloat charconv chrono \
        cinttypes climits cmath compare complex concepts cstdarg cstddef cstdint cstdio cstdlib \
        cstring ctime deque exception forward_list fstream functional initializer_list iomanip \
        iostream iterator limits list map memory numbers numeric optional queue random ranges \
        regex set span sstream stack stdexcept string string_view tuple type_traits \
        unordered_map unordered_set utility valarray variant vector";
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    NAMES.split(' ').map(include).collect()
}

/// The names to look for. On macOS `gcc` is Apple's clang, and Homebrew's real one has a number.
pub(super) fn compilers(usual: [&str; 3]) -> Vec<String> {
    let versions = (10..30).rev().filter(|_| cfg!(target_os = "macos"));
    versions
        .map(|version| format!("{}-{version}", usual[0]))
        .chain(usual.map(String::from))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Target;

    #[test]
    fn each_linker_is_asked_for_the_stack_in_its_own_words() {
        let flag = |host| Target::of(&format!("rustc 1.95.0\nhost: {host}\n")).rust_link_flag();
        assert_eq!(flag("aarch64-apple-darwin").unwrap(), "-Clink-arg=-Wl,-stack_size,0x10000000");
        assert_eq!(flag("x86_64-pc-windows-msvc").unwrap(), "-Clink-arg=/STACK:268435456");
        assert_eq!(Target::MinGw.rust_link_flag().unwrap(), "-Clink-arg=-Wl,--stack,268435456");
        assert_eq!(Target::Other.rust_link_flag(), None);
    }

    #[test]
    fn only_an_old_default_standard_is_replaced() {
        for (version, is_old) in
            [("4.9.2\r\n", true), ("12\n", false), ("12-posix", false), ("", false)]
        {
            assert_eq!(!Target::MinGw.cpp_standard(version).is_empty(), is_old, "{version}");
        }
    }
}
