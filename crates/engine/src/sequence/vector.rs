//! The few operations on 256 bits that the inner loops need: in AVX2, and a portable twin.

/// A value of this type is proof that the processor has its instructions.
pub(super) trait Simd: Copy + Send {
    type Vector: Copy;

    /// Runs `work` compiled for these instructions, as far as it is inlined.
    fn enabled<T>(self, work: impl FnOnce() -> T) -> T;

    fn words(self, words: &[u64; 4]) -> Self::Vector;
    fn bytes(self, bytes: &[u8; 32]) -> Self::Vector;
    /// A byte in the low end of each word.
    fn widen(self, bytes: &[u8; 4]) -> Self::Vector;
    fn to_words(self, vector: Self::Vector) -> [u64; 4];
    fn to_bytes(self, vector: Self::Vector) -> [u8; 32];
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Shifts each word. By 64 or more it gives 0.
    fn left(self, vector: Self::Vector, by: u32) -> Self::Vector;
    fn right(self, vector: Self::Vector, by: u32) -> Self::Vector;
    /// Whether `vector` has every bit of `wanted`.
    fn covers(self, vector: Self::Vector, wanted: Self::Vector) -> bool;
    /// Whether some value of `rising` and its mirror image in `falling` XOR to `value`.
    fn has_pair(self, rising: &[u16; 64], falling: &[u16; 64], value: u16) -> bool;

    #[inline(always)]
    fn splat(self, word: u64) -> Self::Vector {
        self.words(&[word; 4])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Simd for Portable {
    type Vector = [u64; 4];

    fn enabled<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn words(self, words: &[u64; 4]) -> [u64; 4] {
        *words
    }

    #[inline(always)]
    fn bytes(self, bytes: &[u8; 32]) -> [u64; 4] {
        std::array::from_fn(|word| u64::from_le_bytes(bytes.as_chunks().0[word]))
    }

    #[inline(always)]
    fn widen(self, bytes: &[u8; 4]) -> [u64; 4] {
        bytes.map(u64::from)
    }

    #[inline(always)]
    fn to_words(self, vector: [u64; 4]) -> [u64; 4] {
        vector
    }

    #[inline(always)]
    fn to_bytes(self, vector: [u64; 4]) -> [u8; 32] {
        let mut bytes = [0; 32];
        bytes.copy_from_slice(vector.map(u64::to_le_bytes).as_flattened());
        bytes
    }

    #[inline(always)]
    fn or(self, a: [u64; 4], b: [u64; 4]) -> [u64; 4] {
        std::array::from_fn(|word| a[word] | b[word])
    }

    #[inline(always)]
    fn and(self, a: [u64; 4], b: [u64; 4]) -> [u64; 4] {
        std::array::from_fn(|word| a[word] & b[word])
    }

    #[inline(always)]
    fn left(self, vector: [u64; 4], by: u32) -> [u64; 4] {
        vector.map(|word| word.unbounded_shl(by))
    }

    #[inline(always)]
    fn right(self, vector: [u64; 4], by: u32) -> [u64; 4] {
        vector.map(|word| word.unbounded_shr(by))
    }

    #[inline(always)]
    fn covers(self, vector: [u64; 4], wanted: [u64; 4]) -> bool {
        self.and(vector, wanted) == wanted
    }

    #[inline(always)]
    fn has_pair(self, rising: &[u16; 64], falling: &[u16; 64], value: u16) -> bool {
        rising.iter().zip(falling.iter().rev()).fold(false, |any, (a, b)| any | (a ^ b == value))
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::Simd;

    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            let has_all = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt");
            has_all.then_some(Self(()))
        }
    }

    macro_rules! operations {
        ($(fn $name:ident($($argument:ident: $type:ty),+) -> $result:ty $body:block)+) => {$(
            #[inline(always)]
            fn $name(self, $($argument: $type),+) -> $result {
                // SAFETY: `self` proves that AVX2 is there. No pointer is used, and every
                // transmutation is between plain integers of the same size.
                unsafe { $body }
            }
        )+};
    }

    impl Simd for Avx2 {
        type Vector = __m256i;

        fn enabled<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn run<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: only `detect` makes an `Avx2`, and it found these features.
            unsafe { run(work) }
        }

        operations! {
            fn words(words: &[u64; 4]) -> __m256i { transmute::<[u64; 4], __m256i>(*words) }
            fn bytes(bytes: &[u8; 32]) -> __m256i { transmute::<[u8; 32], __m256i>(*bytes) }
            fn widen(bytes: &[u8; 4]) -> __m256i { _mm256_cvtepu8_epi64(_mm_cvtsi32_si128(i32::from_le_bytes(*bytes))) }
            fn to_words(vector: __m256i) -> [u64; 4] { transmute::<__m256i, [u64; 4]>(vector) }
            fn to_bytes(vector: __m256i) -> [u8; 32] { transmute::<__m256i, [u8; 32]>(vector) }
            fn or(a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
            fn and(a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
            fn left(vector: __m256i, by: u32) -> __m256i { _mm256_sll_epi64(vector, _mm_cvtsi32_si128(by as i32)) }
            fn right(vector: __m256i, by: u32) -> __m256i { _mm256_srl_epi64(vector, _mm_cvtsi32_si128(by as i32)) }
            fn covers(vector: __m256i, wanted: __m256i) -> bool { _mm256_testc_si256(vector, wanted) == 1 }
            fn has_pair(rising: &[u16; 64], falling: &[u16; 64], value: u16) -> bool {
                let [rising, falling] = [*rising, *falling].map(|it| transmute::<[u16; 64], [__m256i; 4]>(it));
                let mirror = _mm256_broadcastsi128_si256(_mm_set_epi8(1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14));
                let (value, mut any) = (_mm256_set1_epi16(value as i16), _mm256_setzero_si256());
                for index in 0..4 {
                    let mirrored = _mm256_permute4x64_epi64::<0x4e>(_mm256_shuffle_epi8(falling[3 - index], mirror));
                    any = _mm256_or_si256(any, _mm256_cmpeq_epi16(_mm256_xor_si256(rising[index], mirrored), value));
                }
                _mm256_testz_si256(any, any) == 0
            }
        }
    }
}
