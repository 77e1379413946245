//! A rules file that arrives in a request.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Value, json};
use surewin_engine::{Budget, Game, Result, Subject, msg};
use surewin_rules::Options;
use surewin_rules::workspace::{ProblemFile, PuzzleFile, open_problem, open_puzzle};

use crate::usage;

/// An endless loop ends within seconds, and can then be shown at its line.
const MOST_STEPS: u64 = 50_000_000;

/// In bytes. Far more than a page can show, and little enough to copy between looks at the budget.
const LARGEST_POSITION: usize = 16 << 10;

const MOST_PRINTED: usize = 4000;

pub const FILE_NAME: &str = "rules.py";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub source: String,
    #[serde(default)]
    settings: BTreeMap<String, String>,
}

impl Rules {
    /// The constants with their values, and the names of those that come from a problem's input.
    pub fn settable(&self) -> Result<(Value, Value)> {
        let (needed, own): (Vec<_>, Vec<_>) =
            surewin_rules::settable(&self.source)?.into_iter().partition(|it| it.1.is_empty());
        let own = own.into_iter().map(|(name, value)| json!({ "name": name, "value": value }));
        Ok((own.collect(), needed.into_iter().map(|it| it.0).collect()))
    }
}

/// What one request may spend, and what its rules have printed.
pub struct Workshop<'a> {
    pub budget: &'a Budget,
    pub printed: Rc<RefCell<Option<String>>>,
    /// How [`open`](Self::open) gets a game from rules, if it can.
    loader: Option<fn(&Self, &Rules) -> Result<Game>>,
}

impl<'a> Workshop<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { loader: Some(Self::load), ..Self::without_rules(budget) }
    }

    pub fn without_rules(budget: &'a Budget) -> Self {
        Self { budget, printed: Rc::default(), loader: None }
    }

    pub fn options(&self, rules: &Rules) -> Options {
        let (mut options, printed) = (Options::default(), Rc::clone(&self.printed));
        printed.borrow_mut().get_or_insert_default();
        options.settings = rules.settings.clone().into_iter().collect();
        (options.max_steps, options.max_position) = (MOST_STEPS, LARGEST_POSITION);
        options.printing_to(move |text| {
            let mut printed = printed.borrow_mut();
            let printed = printed.get_or_insert_default();
            printed.push_str(&text[..text.floor_char_boundary(MOST_PRINTED - printed.len())]);
        })
    }

    pub fn load(&self, rules: &Rules) -> Result<Game> {
        surewin_rules::load(FILE_NAME, rules.source.as_bytes(), &self.options(rules), self.budget)
    }

    /// `None` if they are plain rules.
    pub fn open_problem(&self, rules: &Rules) -> Result<Option<ProblemFile>> {
        open_problem(FILE_NAME, rules.source.as_bytes(), &self.options(rules))
    }

    pub fn open_puzzle(&self, rules: &Rules) -> Result<PuzzleFile> {
        let file = open_puzzle(rules.source.as_bytes(), &self.options(rules), self.budget)?;
        file.ok_or_else(|| usage(msg!("request-no-puzzle")))
    }

    /// A name is only ever looked up in the catalogue, and is never a path.
    pub fn open(&self, name: Option<&str>, rules: Option<&Rules>) -> Result<Subject> {
        match (name, rules, self.loader) {
            (Some(name), None, _) => Subject::open(name),
            (None, Some(rules), Some(load)) => load(self, rules).map(Subject::from),
            _ => Err(usage(msg!("request-game-or-rules"))),
        }
    }
}
