//! Totals over a tuple's terms or gaps.

use surewin_engine::game::Literal;

use super::Binary;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Total {
    Xor,
    Sum,
    Min,
    Max,
}

impl Total {
    pub(super) fn operator(self) -> Binary {
        match self {
            Self::Xor => Binary::Xor,
            Self::Sum => Binary::Add,
            Self::Min => Binary::Min,
            Self::Max => Binary::Max,
        }
    }

    pub(super) fn of(self, mut terms: impl Iterator<Item = Option<i64>>) -> Option<i64> {
        let first = if matches!(self, Self::Xor | Self::Sum) { 0 } else { terms.next()?? };
        terms.try_fold(first, |total, term| self.operator().apply(total, term?))
    }
}

/// What the items are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Base {
    Terms,
    Sorted,
    /// Each term less the one before it.
    Gaps,
    /// The same, with the first term's gap from 0.
    GapsFromZero,
}

/// Which of the items count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum View {
    All,
    /// Every other item, after skipping 0 or 1.
    Alternate {
        skipped: usize,
        from_end: bool,
    },
    End {
        from_end: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Row {
    pub parameter: usize,
    pub base: Base,
    pub view: View,
}

impl View {
    /// Whether to start from the end, the items to skip, the stride, and the most to take.
    pub(super) fn walk(self) -> (bool, usize, usize, usize) {
        match self {
            Self::All => (false, 0, 1, usize::MAX),
            Self::Alternate { skipped, from_end } => (from_end, skipped, 2, usize::MAX),
            Self::End { from_end } => (from_end, 0, 1, 1),
        }
    }
}

impl Row {
    pub(super) fn items(self, arguments: &[Literal]) -> Option<Vec<i64>> {
        let Literal::Tuple(terms) = &arguments[self.parameter] else { return None };
        let number =
            |term: &Literal| if let Literal::Int(number) = term { Some(*number) } else { None };
        let mut items: Vec<_> = terms.iter().map(number).collect::<Option<_>>()?;
        match self.base {
            Base::Terms => {}
            Base::Sorted => items.sort_unstable(),
            Base::Gaps | Base::GapsFromZero => {
                for index in (1..items.len()).rev() {
                    items[index] = items[index].checked_sub(items[index - 1])?;
                }
                items.drain(..usize::from(self.base == Base::Gaps).min(items.len()));
            }
        }
        let (from_end, skipped, stride, most) = self.view.walk();
        if from_end {
            items.reverse();
        }
        Some(items.into_iter().skip(skipped).step_by(stride).take(most).collect())
    }

    pub(super) fn cost(self) -> usize {
        usize::from(self.base != Base::Terms) + usize::from(self.view != View::All)
    }
}
