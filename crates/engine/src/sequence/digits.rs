//! The code of a game that takes from a heap and may split it.

/// Bit p of digit k says that taking k stones may leave p heaps, none of them empty.
#[derive(Clone, Debug)]
pub(crate) struct Digits {
    /// From the one before the point.
    pub listed: Vec<u8>,
    /// How many of the last repeat for ever. Not all of those are 0.
    pub repeated: usize,
}

impl Digits {
    pub fn at(&self, taken: i64) -> u8 {
        let (first, repeated) = ((self.listed.len() - self.repeated) as i64, self.repeated as i64);
        match taken {
            ..0 => 0,
            _ if taken < first => self.listed[taken as usize],
            _ => (taken - first)
                .checked_rem(repeated)
                .map_or(0, |it| self.listed[(first + it) as usize]),
        }
    }

    pub fn allows(&self, taken: i64, parts: usize) -> bool {
        self.at(taken) >> parts & 1 == 1
    }

    /// The most heaps that a move leaves.
    pub fn most_parts(&self) -> usize {
        self.listed.iter().max().and_then(|it| it.checked_ilog2()).unwrap_or(0) as usize
    }

    /// The most stones that a move takes.
    pub fn reach(&self) -> i64 {
        if self.repeated > 0 { i64::MAX } else { self.listed.len() as i64 - 1 }
    }

    pub fn ever_leaves(&self, parts: usize) -> bool {
        self.listed.iter().any(|it| it >> parts & 1 == 1)
    }

    /// No move that leaves so many heaps takes more stones than this.
    pub fn reach_leaving(&self, parts: usize) -> i64 {
        let recurs = self.listed.iter().rev().take(self.repeated).any(|it| it >> parts & 1 == 1);
        if recurs { i64::MAX } else { self.listed.len() as i64 - 1 }
    }

    /// The least multiple of `period` after which the digits repeat too.
    pub fn common_period(&self, period: usize) -> usize {
        let mut multiples = (1..).map(|times| times * period);
        multiples.find(|it| it.is_multiple_of(self.repeated.max(1))).unwrap_or(period)
    }

    pub fn is_octal(&self) -> bool {
        self.repeated == 0 && self.most_parts() < 3
    }
}
