//! Rules files: a game described in a few lines of Python, compiled here and solved by search.

mod library;
mod value;

surewin_engine::phrasebook!("compile.ftl", "runtime.ftl", "game.ftl");
