//! Results as sentences, which always say how far a claim was checked.

use std::fmt;

use surewin_engine::workspace::abridge;
use surewin_engine::{Message, Outcome, msg};

use crate::{Counterexample, Coverage, Findings, Formula, Hint, HintKind, Kind};

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Lose => "lose",
            Self::Grundy => "grundy",
            Self::Score => "score",
            Self::Value => "value",
        })
    }
}

impl fmt::Display for HintKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Renamed => "renamed",
            Self::FromOne => "from-one",
            Self::Fits => "fits",
            Self::NearMiss => "near-miss",
            Self::Deciding => "deciding",
            Self::Sufficient => "sufficient",
            Self::Necessary => "necessary",
            Self::Losses => "losses",
        })
    }
}

impl Hint {
    /// A sentence that leads up to the formula, or else to the positions.
    pub fn title(&self) -> Message {
        let (status, count) = (self.coverage.checked(), self.count);
        let positions = self.coverage.positions + self.coverage.further;
        let kind = self.formula.as_ref().map_or(Kind::Lose, Formula::kind).to_string();
        match self.kind {
            HintKind::Renamed => msg!("hint-renamed", kind, status),
            HintKind::FromOne => msg!("hint-from-one", kind, status),
            HintKind::Fits => msg!("hint-fits", kind, count),
            HintKind::NearMiss => msg!("hint-near-miss", kind, count, positions),
            HintKind::Deciding => msg!("hint-deciding", kind),
            HintKind::Sufficient => msg!("hint-sufficient", count),
            HintKind::Necessary => msg!("hint-necessary", count),
            HintKind::Losses => msg!("hint-losses", count),
        }
    }

    /// Its positions in a sentence, if it lists any.
    pub fn examples(&self) -> Option<Message> {
        let listed: Vec<_> = self.positions.iter().map(|it| it.abridged()).collect();
        let is_spaced = listed.iter().any(|it| it.contains([' ', ',']));
        let more = (self.count > listed.len()).then(|| "...".to_owned());
        let positions = listed.into_iter().chain(more).collect::<Vec<_>>().join(if is_spaced {
            "; "
        } else {
            ", "
        });
        match self.kind {
            _ if self.positions.is_empty() => None,
            HintKind::NearMiss => Some(msg!("hint-wrong-at", positions)),
            _ => Some(Message::verbatim(positions)),
        }
    }
}

impl Findings {
    /// "proved", or how far a pattern was checked.
    pub fn status(&self, is_proved: bool) -> Message {
        if is_proved { msg!("guess-proved") } else { self.coverage.checked() }
    }

    /// That nothing was found, or that not all of it is proved.
    pub fn caveat(&self) -> Option<Message> {
        let (positions, fitted) = (self.coverage.positions, self.fitted);
        match (&self.formulas[..], &self.recurrences[..]) {
            ([], []) if self.hints.iter().any(|it| it.kind == HintKind::Renamed) => {
                Some(msg!("guess-name-taken"))
            }
            ([], []) if self.is_too_few => {
                Some(msg!("guess-too-few", positions, range = self.coverage.bounds()))
            }
            ([], []) => Some(msg!("guess-none", positions, range = self.coverage.bounds())),
            (formulas, []) if formulas.iter().all(Formula::is_proved) => None,
            _ => Some(msg!(
                "guess-no-proof",
                fitted,
                unseen = (positions + self.coverage.further).saturating_sub(fitted)
            )),
        }
    }
}

impl Coverage {
    fn checked(&self) -> Message {
        let checked = msg!("guess-checked", positions = self.positions, range = self.bounds());
        match self.further {
            0 => checked,
            further => {
                let (largest, longest) = self.farthest;
                msg!(
                    "guess-checked-further",
                    checked,
                    further,
                    largest = largest.max(self.largest),
                    longest
                )
            }
        }
    }

    fn bounds(&self) -> Message {
        let Self { largest, longest, largest_in_longest: bound, .. } = *self;
        let range = match self.range.from {
            0 if self.has_text => msg!("guess-range-size", largest),
            0 => msg!("guess-range-to", largest),
            from => msg!("guess-range-from", from, largest),
        };
        let range = match longest {
            0 => range,
            _ if bound < largest => msg!("guess-range-uneven", range, longest, bound),
            _ => msg!("guess-range-tuples", range, longest),
        };
        // These go first: a value that ended a C++ comment with `\` would continue it.
        let fixed = self.range.fixed.iter().map(|(name, value)| format!("{name} = {value}"));
        match fixed.collect::<Vec<_>>().join(", ") {
            fixed if fixed.is_empty() => range,
            fixed => msg!("guess-range-fixed", fixed, range),
        }
    }

    /// That a guess has no counterexample here.
    pub fn summary(&self) -> Message {
        msg!("guess-agrees", status = self.checked())
    }
}

impl Counterexample {
    /// Where the guess is wrong, and what is right.
    pub fn summary(&self) -> Message {
        let (position, guessed) = (self.position.abridged(), self.guessed);
        if let Some((guessed, value)) = &self.values {
            let (guessed, value) = (guessed.to_string(), abridge(&value.to_string(), 200, " ..."));
            return msg!("guess-wrong-partisan", position, guessed, value);
        }
        if let Some(value) = self.score {
            return msg!("guess-wrong-score", position, guessed, value);
        }
        match (self.grundy, self.outcome) {
            (Some(value), _) => msg!("guess-wrong-value", position, guessed, value),
            (None, Outcome::Loss) => msg!("guess-really-loses", position),
            (None, Outcome::Win) => msg!("guess-really-wins", position),
            (None, Outcome::Draw) => msg!("guess-really-draws", position),
        }
    }
}
