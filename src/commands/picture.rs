//! The file that `--plot` names.

use std::path::Path;

use surewin_engine::msg;

use crate::console::Console;
use crate::failure::{Failure, Result, file_name};
use crate::files::NewFile;
use crate::plot::{Format, Scene};

pub struct Picture<'a> {
    path: &'a Path,
    format: Format,
    force: bool,
}

impl<'a> Picture<'a> {
    pub fn new(path: &'a Path, force: bool) -> Result<Self> {
        let format = Format::of(path)
            .ok_or_else(|| Failure::usage(msg!("plot-ending", file = file_name(path))))?;
        // A trial, so that a bad name costs no waiting and an interrupted search leaves no draft.
        drop(NewFile::create(path, force)?);
        Ok(Self { path, format, force })
    }

    pub fn write(&self, scene: &Scene, console: &mut Console) -> Result {
        let bytes = self.format.bytes_of(scene);
        let mut file = NewFile::create(self.path, self.force)?;
        file.write(&bytes)?;
        file.finish()?;
        console.show(|page| page.paragraph(&msg!("plot-written", file = file_name(self.path))))
    }
}
