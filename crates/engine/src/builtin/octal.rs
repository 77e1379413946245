//! Games that take stones from a heap and may split it: octal games, their kin, and Grundy's game.

use super::Entry;
use super::computed::Computed;
use super::hexadecimal::Hexadecimal;
use super::sums::{
    NimSum, about_heaps, draw_heaps, heap_board, heaps_of, named_heap, number_field, replace_heap,
    size_field,
};
use crate::base::{Budget, Error, Message, Result};
use crate::game::{About, Definition, Game, Tabletop};
use crate::input::Field;
use crate::model::{Flow, Position, Rules, Successor, Visitor};
use crate::present::{Block, Diagram, Look, Spot};
use crate::sequence::{Code, Digits, Sequence, Wide};
use crate::subject::Subject;

pub(crate) const OCTAL: Entry = Entry {
    name: "octal",
    examples: &["octal:0.07", "octal:4.3", "octal:0.3F", "octal:4.[3]", "octal:0.B3"],
    title: || msg!("octal-title"),
    summary: || msg!("octal-summary"),
    open: |code| {
        let found = code.unwrap_or_default().trim();
        let digits = digits(found)
            .ok_or_else(|| Error::usage(msg!("octal-bad-code", found, most = MOST_DIGITS)))?;
        let name = format!("octal:{found}");
        if digits.is_octal() {
            return Ok(open(&name, &digits.listed, false, msg!("octal-rules", code = found)));
        }
        let rules = msg!("hexadecimal-rules", code = found);
        let values = Hexadecimal { wide: Wide::new(digits.clone()), rules: rules.clone() };
        let game = Splitting { about: about_heaps(&name, rules), digits, unequal: false };
        Ok(Game::built_in(game.clone(), game, NimSum(values)).into())
    },
};

pub(crate) const KAYLES: Entry = Entry {
    name: "kayles",
    examples: &["kayles"],
    title: || msg!("kayles-title"),
    summary: || msg!("kayles-summary"),
    open: |_| Ok(open("kayles", &[0, 7, 7], false, msg!("kayles-rules"))),
};

pub(crate) const DAWSON: Entry = Entry {
    name: "dawson",
    examples: &["dawson"],
    title: || msg!("dawson-title"),
    summary: || msg!("dawson-summary"),
    open: |_| Ok(open("dawson", &[0, 1, 3, 7], false, msg!("dawson-rules"))),
};

pub(crate) const GRUNDY: Entry = Entry {
    name: "grundy",
    examples: &["grundy"],
    title: || msg!("grundy-title"),
    summary: || msg!("grundy-summary"),
    open: |_| Ok(open("grundy", &[4], true, msg!("grundy-rules"))),
};

const MOST_DIGITS: usize = 100;

/// The digits of `0.77`, `.77`, `4.3`, `0.3F` or `0.1[37]`.
fn digits(code: &str) -> Option<Digits> {
    let (whole, fraction) = code.split_once('.')?;
    let (once, repeating) = match fraction.split_once(['[', '(']) {
        Some((once, rest)) => (once, rest.strip_suffix([']', ')']).filter(|it| !it.is_empty())?),
        None => (fraction, ""),
    };
    let whole = Some(if whole.is_empty() { "0" } else { whole }).filter(|it| it.len() == 1)?;
    let digit = |digit: char| digit.to_digit(16).map(|digit| digit as u8);
    let listed: Vec<_> =
        [whole, once, repeating].concat().chars().map(digit).collect::<Option<_>>()?;
    let repeated = if repeating.trim_matches('0').is_empty() { 0 } else { repeating.len() };
    // A move that takes nothing must split.
    let is_game = listed[0].is_multiple_of(4) && (listed.len() > 1 || listed[0] > 0);
    (is_game && listed.len() <= MOST_DIGITS + 1).then_some(Digits { listed, repeated })
}

fn open(name: &str, digits: &[u8], unequal: bool, rules: Message) -> Subject {
    let code = if unequal { Code::grundys_game() } else { Code::octal(digits) };
    let values =
        Computed { sequence: Sequence::new(code), rules: rules.clone(), writes_amounts: false };
    let digits = Digits { listed: digits.to_vec(), repeated: 0 };
    let game = Splitting { about: about_heaps(name, rules), digits, unequal };
    Game::built_in(game.clone(), game, NimSum(values)).into()
}

#[derive(Clone)]
struct Splitting {
    about: About,
    digits: Digits,
    /// Whether two parts must differ, as in Grundy's game.
    unequal: bool,
}

fn sorted(parts: &[i64]) -> Vec<i64> {
    let mut parts = parts.to_vec();
    parts.sort_unstable();
    parts
}

impl Splitting {
    /// How many parts a move's text has.
    fn width(&self) -> usize {
        self.digits.most_parts().max(2)
    }

    /// Whether a heap may become these rising parts, 0 standing for none.
    fn allows(&self, heap: i64, parts: &[i64]) -> bool {
        let count = parts.iter().filter(|&&it| it > 0).count();
        self.digits.allows(heap - parts.iter().sum::<i64>(), count)
            && !(self.unequal && parts[0] == parts[1])
    }
}

impl Rules for Splitting {
    type State = i64;

    fn moves(&mut self, &heap: &i64, budget: &Budget, visit: &mut impl Visitor<i64>) -> Flow {
        let (digits, width) = (&self.digits, self.width());
        // A huge heap's first moves must come at once, so no loop runs over parts that no digit allows.
        let (has_two, has_three) = (digits.ever_leaves(2), digits.ever_leaves(3));
        let reaches = [1, 2, 3].map(|parts| digits.reach_leaving(parts));
        for least in 0..=if has_three { heap / 3 } else { 0 } {
            for middle in least..=if has_two || least > 0 { (heap - least) / 2 } else { 0 } {
                budget.spend(1)?;
                let rest = heap - least - middle;
                let first =
                    (rest - reaches[(least.signum() + middle.signum()) as usize]).max(middle);
                let nothing = (middle == 0 && first > 0 && digits.allows(heap, 0)).then_some(0);
                for largest in nothing.into_iter().chain(first..=rest) {
                    let parts = &[least, middle, largest][3 - width..];
                    if self.allows(heap, parts) {
                        visit(Successor::split(heaps_of(parts)).written(parts))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn position(&self, heaps: &[i64]) -> Position {
        heaps.to_vec().into()
    }
}

impl Definition for Splitting {
    fn about(&self) -> About {
        self.about.clone()
    }

    fn parts(&mut self, position: &Position, _: &Budget) -> Result<Vec<i64>> {
        Ok(position.numbers().to_vec())
    }
}

impl Tabletop for Splitting {
    fn move_fields(&self) -> Vec<Field> {
        [vec![number_field()], vec![size_field(); self.width()]].concat()
    }

    fn prompt(&self) -> Message {
        if self.width() == 2 { msg!("octal-prompt") } else { msg!("hexadecimal-prompt") }
    }

    fn make(&self, heaps: &[i64], numbers: &[i64]) -> std::result::Result<Vec<i64>, Message> {
        let (heap, parts) = (named_heap(heaps, numbers[0])?, sorted(&numbers[1..]));
        match parts[..] {
            _ if self.allows(heap, &parts) => Ok(replace_heap(heaps, numbers[0], heaps_of(&parts))),
            [left, middle, right] => Err(msg!("hexadecimal-illegal", heap, left, middle, right)),
            _ => Err(msg!("octal-illegal", heap, left = parts[0], right = parts[1])),
        }
    }

    fn describe(&self, _: &[i64], numbers: &[i64]) -> Message {
        let number = numbers[0];
        match *heaps_of(&sorted(&numbers[1..])) {
            [left, middle, right] => msg!("octal-move-three", number, left, middle, right),
            [left, right] => msg!("octal-move-two", number, left, right),
            [right] if right > 0 => msg!("octal-move-one", number, right),
            _ => msg!("octal-move-none", number),
        }
    }

    fn draw(&self, heaps: &[i64]) -> Vec<Block> {
        draw_heaps(heaps)
    }

    fn board(&self, heaps: &[i64], start: &[i64]) -> Option<Diagram> {
        heap_board(heaps, start, Look::Rows)
    }

    fn picks(&self, heaps: &[i64], numbers: &[i64]) -> Vec<Vec<Spot>> {
        let (heap, size) = (numbers[0] - 1, heaps[numbers[0] as usize - 1]);
        // The stones between the first part and the others, or the cut there if none go.
        let gap = |before: i64, after: i64| match before + after == size {
            true => vec![Spot::Cut(heap, before)],
            false => vec![Spot::At(heap, before), Spot::At(heap, size - after - 1)],
        };
        let found: Vec<_> = match numbers[1..] {
            [a, b, c] if a > 0 => {
                let orders = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
                let way =
                    |[a, b, c]: [i64; 3]| [gap(a, b + c), vec![Spot::Cut(heap, size - c)]].concat();
                orders.map(way).into()
            }
            [.., left, right] => {
                let both_ways = |gap: Vec<Spot>| [gap.clone(), gap.into_iter().rev().collect()];
                [gap(left, right), gap(right, left)].into_iter().flat_map(both_ways).collect()
            }
            _ => Vec::new(),
        };
        let mut ways = Vec::new();
        for mut way in found {
            if self.is_picked_loosely() {
                way.dedup();
            }
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        ways
    }

    fn is_picked_loosely(&self) -> bool {
        self.width() > 2
    }

    fn mirrored(&self, heaps: &[i64], numbers: &[i64]) -> Option<Vec<i64>> {
        let &[left, right] = &sorted(&numbers[1..])[..] else { return None };
        (0 < left && left < right).then(|| replace_heap(heaps, numbers[0], &[right, left]))
    }
}
