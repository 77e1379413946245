//! The choices that a caller makes, for sentences that must name one.

/// A choice that a message may name. Each front end has its own word for it: see
/// [`Message::render_with`](crate::Message::render_with).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named after the field or method that takes it")]
pub enum Setting {
    Answer,
    Bits,
    Cases,
    Count,
    Encoding,
    Fix,
    From,
    Length,
    Lose,
    MaxDepth,
    MaxMemory,
    MaxStates,
    MaxSteps,
    Misere,
    Opponent,
    Role,
    Set,
    Size,
    Sized,
    To,
    Words,
    Score,
    Value,
}

impl Setting {
    /// Its words in lower case, such as `max` and `states`, with `joint` between them.
    pub fn spelt(self, joint: &str) -> String {
        let name = format!("{self:?}").to_lowercase();
        name.replace("max", &format!("max{joint}"))
    }
}
