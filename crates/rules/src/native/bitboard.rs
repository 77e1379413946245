//! Small grids of nothing but `.` and `#`, a bit to a cell: the quick twin of `library::grids`.

use crate::library::grids::{BLOCKED, BREAK, FREE};

/// The characters for each four bits.
const CODES: [[i64; 4]; 16] = {
    let (mut codes, mut at) = ([[BLOCKED as i64; 4]; 16], 0);
    while at < 64 {
        if (at / 4) & (8 >> (at % 4)) != 0 {
            codes[at / 4][at % 4] = FREE as i64;
        }
        at += 1;
    }
    codes
};

#[derive(Clone, Copy)]
pub(super) struct Bitboard {
    /// A bit for each character, the first the highest, so that texts of one size compare as numbers.
    free: u64,
    rows: u32,
    columns: u32,
}

impl Bitboard {
    /// `None` unless its rows are alike, and it fits however it is turned.
    #[inline]
    pub fn of(codes: &[i64]) -> Option<Self> {
        let length = u32::try_from(codes.len()).ok().filter(|&it| it < u64::BITS)?;
        let columns = codes.iter().take_while(|&&code| code != BREAK as i64).count();
        let (mut free, mut rows, mut strays) = (0, 0, 0);
        for row in codes.chunks(columns + 1) {
            let (cells, end) = row.split_at_checked(columns)?;
            free <<= 1;
            for &code in cells {
                // Of the two codes, only that of a free cell is even.
                free = 2 * free + (!code & 1) as u64;
                strays |= (code - FREE as i64) * (code - BLOCKED as i64);
            }
            (rows, strays) = (rows + 1, strays | end.first().map_or(0, |code| code - BREAK as i64));
        }
        let columns = columns as u32;
        let fits =
            rows * (columns + 1) == length + 1 && (1..=u64::BITS).contains(&(columns * (rows + 1)));
        (fits && strays == 0).then_some(Self { free, rows, columns })
    }

    #[inline]
    pub fn length(self) -> usize {
        (self.rows * (self.columns + 1) - 1) as usize
    }

    #[inline]
    pub fn write(self, codes: &mut [i64]) {
        let (first, fours) = codes.as_rchunks_mut();
        let mut free = self.free;
        for four in fours.iter_mut().rev() {
            (*four, free) = (CODES[free as usize % 16], free / 16);
        }
        first
            .iter_mut()
            .rev()
            .zip(CODES[free as usize % 16].iter().rev())
            .for_each(|(to, code)| *to = *code);
        let stride = self.columns as usize + 1;
        (1..self.rows as usize).for_each(|row| codes[row * stride - 1] = BREAK as i64);
    }

    /// From the bottom.
    #[inline]
    fn each_row(self) -> impl DoubleEndedIterator<Item = u64> + Clone {
        let whole = (1 << self.columns) - 1;
        (0..self.rows).map(move |row| self.free >> (row * (self.columns + 1)) & whole)
    }

    /// Takes out the region of the first free cell, and gives it cropped.
    #[inline]
    pub fn take_part(&mut self) -> Option<Self> {
        let (stride, mut region, mut before) =
            (self.columns + 1, 1 << self.free.checked_ilog2()?, 0);
        while region != before {
            before = region;
            region |= (region << 1 | region >> 1 | region << stride | region >> stride) & self.free;
        }
        self.free ^= region;
        let each_row = Self { free: region, ..*self }.each_row();
        let used = each_row.clone().fold(0, |all, row| all | row);
        let right = used.trailing_zeros();
        let mut part = Self { free: 0, rows: 0, columns: used.ilog2() + 1 - right };
        for row in each_row {
            part.free |= (row >> right).wrapping_shl(part.rows * (part.columns + 1));
            part.rows += u32::from(row != 0);
        }
        Some(part)
    }

    #[inline]
    fn least_mirrored(self) -> Self {
        let flipped = self.each_row().fold(0, |all, row| all << (self.columns + 1) | row);
        let reversed = |free: u64| free.reverse_bits() >> (u64::BITS as usize - self.length());
        Self {
            free: self.free.min(flipped).min(reversed(self.free).min(reversed(flipped))),
            ..self
        }
    }

    #[inline]
    pub fn canonical(self, turns: bool) -> Self {
        let upright = self.least_mirrored();
        if !turns {
            return upright;
        }
        let column =
            |all: u64, at| self.each_row().fold(all << 1, |all, row| all << 1 | row >> at & 1);
        let free = (0..self.columns).fold(0, column);
        let turned = Self { free, rows: self.columns, columns: self.rows }.least_mirrored();
        // Where the first rows agree, the wider has a cell where the other has its break.
        let shared = if self.rows == self.columns {
            self.length()
        } else {
            self.rows.min(self.columns) as usize
        };
        let rank = |it: &Self| (it.free >> (it.length() - shared), it.rows);
        if rank(&turned) < rank(&upright) { turned } else { upright }
    }
}
