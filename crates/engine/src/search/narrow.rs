//! Grundy values in as few bytes each as the largest needs. Most games never need a second.

use super::memo::{Array, Slot};

impl Slot for u32 {
    const UNKNOWN: Self = Self::MAX;
    const OPEN: Self = Self::MAX - 1;

    type Array = Narrow;
}

#[derive(Default)]
pub(super) struct Narrow {
    /// Little-endian. A value with its highest bit set stands for one of the two spare patterns.
    bytes: Vec<u8>,
    /// The logarithm of the bytes in a value.
    shift: u32,
}

impl Narrow {
    #[inline]
    fn fits(&self, value: u32) -> bool {
        !value.is_known() || value >> ((8 << self.shift) - 1) == 0
    }

    #[cold]
    fn widen(&mut self) {
        let mut wider = Self { bytes: vec![0; 2 * self.bytes.len()], shift: self.shift + 1 };
        (0..self.len()).for_each(|index| wider.set(index, self.get(index).unwrap_or(u32::UNKNOWN)));
        *self = wider;
    }
}

impl Array<u32> for Narrow {
    #[inline]
    fn len(&self) -> usize {
        self.bytes.len() >> self.shift
    }

    #[inline]
    fn width(&self) -> usize {
        1 << self.shift
    }

    #[inline]
    fn get(&self, index: usize) -> Option<u32> {
        Some(match self.shift {
            0 => i32::from(*self.bytes.get(index)? as i8),
            1 => i16::from_le_bytes(*self.bytes.as_chunks().0.get(index)?).into(),
            _ => i32::from_le_bytes(*self.bytes.as_chunks().0.get(index)?),
        } as u32)
    }

    #[inline]
    fn set(&mut self, index: usize, value: u32) {
        while self.shift < 2 && !self.fits(value) {
            self.widen();
        }
        match self.shift {
            0 => self.bytes[index] = value as u8,
            1 => self.bytes.as_chunks_mut().0[index] = (value as u16).to_le_bytes(),
            _ => self.bytes.as_chunks_mut().0[index] = value.to_le_bytes(),
        }
    }

    fn grow(&mut self, length: usize) {
        self.bytes.reserve_exact((length << self.shift) - self.bytes.len());
        self.bytes.resize(length << self.shift, u8::MAX);
    }

    #[inline]
    fn grundy_values(&self) -> (&[u8], u32) {
        (&self.bytes, self.shift)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_outlives_each_widening() {
        let values = [0, u32::OPEN, 127, u32::UNKNOWN, 128, 255, 32_767, 32_768, 65_535, 1 << 31];
        let mut array = Narrow::default();
        for (index, value) in values.into_iter().enumerate() {
            array.grow(index + 2);
            array.set(index, value);
            let wanted = values[..=index].iter().copied().chain([u32::UNKNOWN]);
            assert!((0..).map_while(|at| array.get(at)).eq(wanted), "after {value}");
        }
    }
}
