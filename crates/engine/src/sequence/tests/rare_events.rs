//! Small sizes, eager guessing and arbitrary masks make every rare event frequent. None may change
//! a value.

use std::collections::BTreeMap;

use super::super::event::{Event, LOG};
use super::super::rarity::{Mask, Rarity};
use super::super::tuning::MOST_PLANES;
use super::*;

/// Few games are guessed rightly up to the last heap of a batch and meet an event just there, so
/// chance would miss it. With batches of 64 these have a record, a wrong guess or one too large.
const LATE_EVENTS: [&str; 3] = [
    "0.6041 0.15655 0.17757 0.45114 0.50252",
    "0.1077 0.207 4.3044 0.01433 0.07412 0.31062 0.53112 0.53263 0.77073",
    "0.006 0.034 0.1146 0.1254 0.364 0.3722 0.4506 0.5204",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    FirstOfBatch,
    Inside,
    LastOfBatch,
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.index(choices.len())]
}

/// One that splits, and has shown no period in its first heaps.
fn lively_code(random: &mut Random) -> Code {
    loop {
        let mut digits: Vec<_> =
            (0..pick(random, &[3, 4, 4, 4, 5, 5, 7, 10])).map(|_| random.below(8) as u8).collect();
        digits[0] = pick(random, &[0, 0, 0, 4]);
        let code = Code::octal(&digits);
        if !code.leaves_two.is_empty() && period::find(&code, &plain(&code, 200)).is_none() {
            return Code { unequal: random.one_in(5), ..code };
        }
    }
}

fn small_tuning(random: &mut Random) -> Tuning {
    let batch = pick(random, &[64, 64, 64, 64, 128, 256]);
    Tuning {
        batch,
        sparseness: pick(random, &[0, 0, 8]),
        quiet: pick(random, &[0, 0, 0, 16]),
        may_overlap: !random.one_in(3),
        run_to_overlap: pick(random, &[0, 0, 1]),
        stretch_steps: pick(random, &[1 << 14, 1 << 23]),
        longest_stretch: pick(random, &[1, 1, 2, 4, 16]),
        room: pick(random, &[0, 256]),
        most_planes: pick(random, &[2, MOST_PLANES, MOST_PLANES, MOST_PLANES]),
        look_back: batch * pick(random, &[1, 2, 8]),
        most_witnesses: pick(random, &[2, 16, 1024]),
    }
}

/// Asks for the values in uneven steps, and now and then forces a mask of its own.
fn assert_agrees(simd: impl Simd, code: &Code, expected: &[u16], random: &mut Random) -> usize {
    let (tuning, is_meddling) = (small_tuning(random), random.one_in(3));
    let (mut stepper, mut values) = (Stepper::new(code.clone(), tuning), Vec::new());
    while values.len() < expected.len() {
        if is_meddling && random.one_in(8) {
            let bits = 1 + random.index(stepper.bound - 1) as u16;
            let mask = Mask { bits, parity: code.split_parity().filter(|_| random.one_in(2)) };
            stepper.change_mask(Rarity::under(mask, &values), &values);
        }
        let start = values.len();
        let end = start + 1 + if random.one_in(6) { random.index(100) } else { expected.len() };
        stepper.advance_batch(simd, &mut values, end);
        let wrong = (start..values.len().min(expected.len())).find(|&n| values[n] != expected[n]);
        assert_eq!(wrong, None, "{code:?} {tuning:?}");
    }
    tuning.batch
}

#[test]
fn no_rare_event_changes_a_value_even_at_the_edge_of_a_batch() {
    let mut seen = BTreeMap::<_, usize>::new();
    let random = &mut Random::new(13, 0);
    let codes = LATE_EVENTS.iter().flat_map(|names| names.split(' ')).map(|name| {
        Code::octal(&name.replace('.', "").bytes().map(|digit| digit - b'0').collect::<Vec<_>>())
    });
    let mut cases: Vec<_> = codes.map(|code| (code, 1200, 40)).collect();
    cases.extend((0..250).map(|_| (lively_code(random), pick(random, &[700, 1500, 3000]), 3)));
    for (code, heaps, runs) in cases {
        let expected = plain(&code, heaps);
        for _ in 0..runs {
            let batch = match random.one_in(4) {
                #[cfg(target_arch = "x86_64")]
                false if let Some(avx2) = vector::Avx2::detect() => {
                    assert_agrees(avx2, &code, &expected, random)
                }
                _ => assert_agrees(Portable, &code, &expected, random),
            };
            for (event, heap) in LOG.take().into_iter().filter(|it| it.1 < expected.len()) {
                let place = match heap % batch {
                    0 => Place::FirstOfBatch,
                    lane if lane == batch - 1 => Place::LastOfBatch,
                    _ => Place::Inside,
                };
                *seen.entry((event, place)).or_default() += 1;
            }
        }
    }
    let anywhere = [
        Event::NewRareHeap,
        Event::LargerValue,
        Event::Outgrown,
        Event::OutgrownAhead,
        Event::Rollback,
        Event::RollbackOfBatchAhead,
        Event::RollbackOfStretchAhead,
        Event::WitnessesFull,
    ];
    let between_batches = [
        Event::MaskChange { is_ahead: false },
        Event::MaskChange { is_ahead: true },
        Event::TooManyPlanes,
        Event::Guessed { words: 1 },
        Event::Guessed { words: 2 },
        Event::Guessed { words: 4 },
        Event::SpeculatorSlide,
        Event::VerifierSlide,
    ];
    let places = [Place::FirstOfBatch, Place::Inside, Place::LastOfBatch];
    let missed: Vec<_> =
        (anywhere.into_iter().flat_map(|event| places.map(|place| (event, place))))
            .chain(between_batches.map(|event| (event, Place::FirstOfBatch)))
            .chain(
                [Event::RollbackPastSlide, Event::ReliefFoundIt, Event::ReliefDropped]
                    .map(|it| (it, Place::Inside)),
            )
            .filter(|wanted| !seen.contains_key(wanted))
            .collect();
    assert!(missed.is_empty(), "never happened: {missed:?}\nhappened: {seen:?}");
}
