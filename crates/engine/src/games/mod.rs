//! The built-in games, a file each.

pub(crate) mod monks;
