//! The one error type.

use std::ops::RangeInclusive;
use std::{fmt, io};

use super::message::{Argument, Lang, Message};
use super::setting::Setting;

/// The result of anything in this library that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong, and where in the text if it lies in a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    kind: ErrorKind,
    reason: Option<Reason>,
    cause: Message,
    place: Option<Place>,
    excerpt: Option<Excerpt>,
    notes: Vec<Message>,
}

/// The line of source that an [`Error`] lies in, to show with a caret at its [`Place`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// The whole line, as written.
    pub line: String,
    /// How many characters are at fault.
    pub length: usize,
}

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request makes no sense, such as an unknown game or an option that it lacks.
    Usage,
    /// A position or move is malformed or illegal.
    Input,
    /// A game's rules failed while they ran.
    Rules,
    /// The work reached a limit of its [`Budget`](crate::Budget), or was cancelled.
    Limit,
    /// Reading or writing failed.
    Io,
    /// A check found a case in which a strategy is wrong.
    Refuted,
}

/// What happened, where code may act on it. It is finer than an [`ErrorKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The work needs more than this setting allows.
    Limit(Setting),
    /// The budget's watcher ended the work.
    Cancelled,
    /// A value is of another type than the one needed.
    WrongType,
    /// A partisan value nests too deep, is too long to write, or has too fine or large a number.
    TooIntricate,
}

/// A place in a text. Both numbers start at 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: u64,
    /// The column.
    pub column: u64,
}

impl Error {
    /// An error that has no place.
    pub fn new(kind: ErrorKind, cause: Message) -> Self {
        let (reason, place, excerpt, notes) = Default::default();
        Self(Box::new(Details { kind, reason, cause, place, excerpt, notes }))
    }

    /// Work that needs more than `setting` allows.
    pub fn limit(setting: Setting, cause: Message) -> Self {
        Self::new(ErrorKind::Limit, cause).because(Reason::Limit(setting))
    }

    /// The same error, with its reason.
    #[must_use]
    pub fn because(mut self, reason: Reason) -> Self {
        self.0.reason = Some(reason);
        self
    }

    /// The same error, at a place.
    #[must_use]
    pub fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    /// The same error, with the line that it lies in and how many characters are at fault.
    #[must_use]
    pub fn quoting(mut self, line: &str, length: usize) -> Self {
        self.0.excerpt = Some(Excerpt { line: line.to_owned(), length });
        self
    }

    /// The same error, with advice or circumstances to show after it.
    #[must_use]
    pub fn noting(mut self, note: Message) -> Self {
        self.0.notes.push(note);
        self
    }

    pub(crate) fn usage(cause: Message) -> Self {
        Self::new(ErrorKind::Usage, cause)
    }

    pub(crate) fn input(cause: Message) -> Self {
        Self::new(ErrorKind::Input, cause)
    }

    pub(crate) fn unreadable(error: &io::Error) -> Self {
        Self::new(ErrorKind::Io, msg!("input-unreadable", reason = error.to_string()))
    }

    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What happened, if it is something that code may act on.
    pub fn reason(&self) -> Option<Reason> {
        self.0.reason
    }

    /// What was found and what was expected, without the place.
    pub fn cause(&self) -> &Message {
        &self.0.cause
    }

    /// Where the offending text starts.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// The line of source, if the fault lies in one.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.0.excerpt.as_ref()
    }

    /// Advice and circumstances, such as the position that was being expanded.
    pub fn notes(&self) -> &[Message] {
        &self.0.notes
    }

    /// The place and the cause.
    pub fn message(&self) -> Message {
        let cause = self.0.cause.clone();
        match self.0.place {
            Some(Place { line, column }) => msg!("error-at", line, column, cause),
            None => cause,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message().render(Lang::En))
    }
}

impl std::error::Error for Error {}

/// Refuses the first setting that was given, of those that `name` does not have.
pub(crate) fn refuse_settings(name: &str, settings: &[(Setting, bool)]) -> Result<()> {
    match settings.iter().find(|(_, is_given)| *is_given) {
        Some(&(option, _)) => Err(Error::usage(msg!("option-not-here", option, name))),
        None => Ok(()),
    }
}

pub(crate) fn check_range<T>(option: Setting, found: T, range: RangeInclusive<T>) -> Result<()>
where
    T: PartialOrd + Into<Argument>,
{
    if range.contains(&found) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(Error::usage(msg!("option-range", option, found, least, most)))
}
