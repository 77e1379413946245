//! The lines that a learner types, with editing and history at a terminal.

use std::io::{self, IsTerminal};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};
use surewin_engine::workspace::Lines;
use surewin_engine::{Encoding, Error, ErrorKind, Message, msg};

use crate::console::Console;
use crate::failure::Result;

const PROMPT: &str = "> ";

pub enum Keyboard {
    Editor(Box<DefaultEditor>),
    Plain(Box<Lines<'static>>),
}

impl Keyboard {
    pub fn new(encoding: Option<Encoding>) -> Self {
        // The editor reads only Unicode.
        let may_edit =
            encoding.is_none() && io::stdin().is_terminal() && io::stdout().is_terminal();
        let config = Config::builder().auto_add_history(true).build();
        match may_edit.then(|| DefaultEditor::with_config(config)) {
            Some(Ok(editor)) => Self::Editor(Box::new(editor)),
            _ => Self::Plain(Box::new(Lines::new(io::stdin().lock(), encoding))),
        }
    }

    /// The next line, or `None` once the learner has left.
    pub fn line(
        &mut self,
        console: &mut Console,
    ) -> Result<Option<surewin_engine::Result<String>>> {
        match self {
            Self::Editor(editor) => {
                console.flush()?;
                Ok(match editor.readline(PROMPT) {
                    Ok(line) => Some(Ok(line)),
                    Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                        Some(Err(Error::new(ErrorKind::Input, msg!("play-not-unicode"))))
                    }
                    Err(_) => None,
                })
            }
            Self::Plain(lines) => {
                console.write(PROMPT.as_bytes())?;
                console.flush()?;
                let line = lines.next();
                lines.take_notes().into_iter().try_for_each(|note| console.note(note))?;
                match &line {
                    None => console.line("")?,
                    // A terminal has shown the line already.
                    Some(Ok(line)) if !io::stdin().is_terminal() => {
                        console.line(Message::verbatim(line))?
                    }
                    Some(_) => {}
                }
                Ok(line)
            }
        }
    }
}
