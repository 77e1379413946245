//! `right`, which takes the place of `left` for as long as Right's moves are listed.

use std::mem::swap;

use super::RulesGame;
use super::audit::Audit;
use super::labels::Page;
use super::options::Options;
use super::quick::Quick;
use crate::program::{Function, Program};

/// All that a game keeps for one function that lists moves.
pub(super) struct Right {
    moves: Function,
    unlabelled: Option<Function>,
    quick: Quick,
    audit: Audit,
    labels: Page,
}

impl Right {
    pub fn new(moves: Function, program: &Program, options: &mut Options) -> Self {
        let (unlabelled, quick) = (moves.unlabelled(), Quick::new(&moves, options));
        options.has_labels |= unlabelled.is_some();
        Self {
            moves,
            unlabelled,
            quick,
            audit: Audit::new(program.has_storage()),
            labels: Page::default(),
        }
    }
}

impl RulesGame {
    pub(super) fn as_right<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.change_sides();
        let done = work(self);
        self.change_sides();
        done
    }

    fn change_sides(&mut self) {
        let Some(other) = &mut self.right else { return };
        swap(&mut self.declared.moves, &mut other.moves);
        swap(&mut self.unlabelled, &mut other.unlabelled);
        swap(&mut self.quick, &mut other.quick);
        swap(&mut self.audit, &mut other.audit);
        swap(&mut self.labels, &mut other.labels);
    }
}
