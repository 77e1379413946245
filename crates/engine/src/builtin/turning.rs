//! Coin turning, on a line or on a grid. A position lists the coins that show heads.

use super::sums::xor_table;
use super::whole::{self, Moves, TextSink};
use super::{Entry, proof};
use crate::base::{Budget, Error, Message, Result};
use crate::game::{About, Bounds, LARGEST, MoveSink, Records, Strategy, Tabletop};
use crate::input::Field;
use crate::model::{Flow, Move, Parameter, Position, Stop, nim_factors, nim_product};
use crate::present::{Block, Diagram, Explanation, Proof, Spot, bit_width};
use crate::subject::Subject;

pub(crate) const ENTRY: Entry = Entry {
    name: "turning",
    examples: &[
        "turning:turtles",
        "turning:mock-turtles",
        "turning:ruler",
        "turning:twins",
        "turning:twinsxtwins",
        "turning:rulerxturtles",
    ],
    title: || msg!("turning-title"),
    summary: || msg!("turning-summary"),
    open,
};

/// The most coins that a move turns when it is made. Naming a winning one has no such limit.
const MOST_TURNED: i64 = 1 << 16;
/// The work of one attempt at the factors of a nimber.
const FACTORING_WORK: u64 = 128;

/// Which coins may turn with the one that goes from heads to tails. All lie below it.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Turtles,
    MockTurtles,
    Ruler,
    Twins,
}

const RULES: [(&str, Rule); 4] = [
    ("turtles", Rule::Turtles),
    ("mock-turtles", Rule::MockTurtles),
    ("ruler", Rule::Ruler),
    ("twins", Rule::Twins),
];

impl Rule {
    /// The number of the first coin, as the books have it. The one before stands for no coin.
    fn first(self) -> i64 {
        matches!(self, Self::Turtles | Self::Ruler).into()
    }

    fn value(self, coin: i64) -> u64 {
        (match self {
            Self::Turtles | Self::Twins => coin,
            Self::MockTurtles => 2 * coin + i64::from(coin.count_ones().is_multiple_of(2)),
            Self::Ruler => coin & -coin,
        }) as u64
    }

    /// The numbers of a move that follow its coin.
    fn fields(self) -> Vec<Field> {
        match self {
            Self::Turtles | Self::Twins => vec![Field::new(|| msg!("turning-coin"), 0, LARGEST)],
            Self::MockTurtles => vec![Field::new(|| msg!("turning-coin"), -1, LARGEST); 2],
            Self::Ruler => vec![Field::new(|| msg!("turning-count"), 1, LARGEST)],
        }
    }

    fn each_option(self, coin: i64, visit: TextSink) -> Flow {
        match self {
            Self::Turtles | Self::Twins => (0..coin).try_for_each(|other| visit(&[other])),
            Self::Ruler => (1..=coin).try_for_each(|count| visit(&[count])),
            Self::MockTurtles => (-1..coin).try_for_each(|second| {
                (-1..second.max(0)).try_for_each(|third| visit(&[second, third]))
            }),
        }
    }

    /// The coins that an option turns, from the highest.
    fn turned(self, coin: i64, option: &[i64]) -> std::result::Result<Vec<i64>, Message> {
        match (self, option) {
            (Self::Ruler, &[count]) if count > coin => Err(msg!("turning-too-long", coin)),
            (Self::Ruler, &[count]) if count > MOST_TURNED => Err(too_many()),
            (Self::Ruler, &[count]) => Ok((coin - count + 1..=coin).rev().collect()),
            (_, &[second, third]) if second == third && second >= 0 => {
                Err(msg!("turning-twice", coin = second))
            }
            _ if option.iter().any(|&it| it >= coin) => Err(msg!("turning-not-below", coin)),
            _ => {
                Ok([coin].iter().chain(option).copied().filter(|&it| it >= self.first()).collect())
            }
        }
    }

    fn in_words(self, coin: i64, option: &[i64]) -> String {
        match (self, option) {
            (Self::Ruler, &[count]) if count > 3 => format!("{}-{coin}", coin - count + 1),
            _ => {
                let coins = self.turned(coin, option).unwrap_or_default();
                coins.iter().rev().map(i64::to_string).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// The highest bits that the XOR of the values of an option's coins may have.
    fn tops(self, coin: i64) -> impl Iterator<Item = u32> + Clone {
        let bits = if self == Self::MockTurtles { (2 << bit_width(coin as u64)) - 1 } else { coin };
        (0..i64::BITS).filter(move |bit| bits >> bit & 1 == 1)
    }

    /// How many options turn coins whose values XOR to `change`, which is not 0, and each by its index.
    fn options_for(self, coin: i64, change: u64) -> (u64, impl Fn(u64) -> Vec<i64>) {
        let coin = coin as u64;
        // What the numbers of the other coins XOR to. The ruler's values add up to the Gray code.
        let others = coin
            ^ match self {
                Self::Turtles | Self::Twins => change,
                Self::MockTurtles => change >> 1,
                Self::Ruler => (0..u64::BITS).fold(0, |all, shift| all ^ change >> shift),
            };
        let is_odd = self == Self::MockTurtles && change.count_ones() % 2 == 1;
        // Of two other coins, the higher has the highest bit of their XOR.
        let top = 1 << others.checked_ilog2().unwrap_or(0);
        let count = match (is_odd, others) {
            (false, _) => (others < coin).into(),
            (true, 0) => 1,
            (true, _) => coin / top / 2 * top + (coin % (2 * top)).saturating_sub(top),
        };
        (count, move |index: u64| match (self, is_odd, others as i64) {
            (Self::Ruler, ..) => vec![(coin - others) as i64],
            (Self::MockTurtles, false, other) => vec![other, -1],
            (Self::MockTurtles, true, 0) => vec![-1, -1],
            (Self::MockTurtles, true, others) => {
                let second = (index / top * 2 * top + top + index % top) as i64;
                vec![second, second ^ others]
            }
            (.., other) => vec![other],
        })
    }

    /// Its rule, its values, its part of a move's text, and the proof of its values.
    fn sentences(self) -> [Message; 4] {
        match self {
            Self::Turtles => [
                msg!("turtles-rule"),
                msg!("turtles-value"),
                msg!("turtles-text"),
                msg!("turtles-proof"),
            ],
            Self::MockTurtles => {
                [msg!("mock-rule"), msg!("mock-value"), msg!("mock-text"), msg!("mock-proof")]
            }
            Self::Ruler => {
                [msg!("ruler-rule"), msg!("ruler-value"), msg!("ruler-text"), msg!("ruler-proof")]
            }
            Self::Twins => {
                [msg!("twins-rule"), msg!("turtles-value"), msg!("twins-text"), msg!("twins-proof")]
            }
        }
    }
}

fn too_many() -> Message {
    msg!("turning-too-many", most = MOST_TURNED)
}

fn open(parameters: Option<&str>) -> Result<Subject> {
    let found = parameters.unwrap_or_default();
    let text = found.to_lowercase().replace(['-', '_', ' '], "");
    let named = |text: &str| RULES.into_iter().find(|it| it.0.replace('-', "") == text);
    let named = text.split(['x', '×', '*']).map(named).collect::<Option<Vec<_>>>();
    let (names, rules): (Vec<_>, Vec<_>) = named
        .filter(|it| it.len() <= 2)
        .ok_or_else(|| Error::usage(msg!("turning-bad-rule", found)))?
        .into_iter()
        .unzip();
    let firsts = || rules.iter().map(|it| it.first());
    let (least, is_line) = (firsts().max().unwrap_or(0), rules.len() == 1);
    let field = Field::new(|| msg!("turning-coin"), firsts().min().unwrap_or(0), LARGEST);
    let parameters = if is_line { &["n"][..] } else { &["x", "y"] };
    let bounds = |line: (i64, usize), grid| {
        let (size, length) = if is_line { line } else { grid };
        Bounds { size, length }
    };
    let searched = if rules == [Rule::MockTurtles; 2] { 2 } else { 3 };
    let game = Turning(rules);
    let about = About {
        rules: Some(game.rules()),
        input_help: if is_line { msg!("turning-input-help") } else { msg!("tartan-input-help") },
        field,
        least,
        records: Some(Records::Places(parameters.len())),
        takes_any_order: true,
        takes_literals: false,
        contest: bounds((1_000_000_000, 20), (10_000, 40)),
        practice: bounds((8, 3), (searched + 1, 4)),
        checked: bounds((9, 3), (searched, 4)),
        ..About::new(
            &format!("turning:{}", names.join("x")),
            parameters.iter().map(|it| Parameter::number(it)).collect(),
        )
    };
    Ok(whole::open(about, game.clone(), game))
}

/// The rule of a line, or those of a grid's columns and rows.
#[derive(Clone)]
struct Turning(Vec<Rule>);

/// A coin's column and row. On a line, the row is 0.
type Coin = [i64; 2];

impl Turning {
    fn coins(&self, position: &[i64]) -> Vec<Coin> {
        position
            .chunks_exact(self.0.len())
            .map(|it| [it[0], it.get(1).copied().unwrap_or(0)])
            .collect()
    }

    fn sorted_coins(&self, position: &[i64]) -> Vec<Coin> {
        let mut coins = self.coins(position);
        coins.sort_unstable();
        coins
    }

    fn name(&self, [x, y]: Coin) -> String {
        if self.0.len() == 1 { x.to_string() } else { format!("({x}, {y})") }
    }

    /// Each rule, with its number of a move's coin and its option.
    fn axes<'a>(&'a self, numbers: &'a [i64]) -> impl Iterator<Item = (Rule, i64, &'a [i64])> {
        let (coin, mut options) = numbers.split_at(self.0.len());
        self.0.iter().zip(coin).map(move |(&rule, &coin)| {
            (rule, coin, options.split_off(..rule.fields().len()).unwrap_or_default())
        })
    }

    fn turned(&self, numbers: &[i64]) -> std::result::Result<Vec<Coin>, Message> {
        let mut lines = self.axes(numbers).map(|(rule, coin, option)| rule.turned(coin, option));
        let [columns, rows] = [(); 2].map(|()| lines.next().unwrap_or(Ok(vec![0])));
        let (columns, rows) = (columns?, rows?);
        if columns.len() as i64 * rows.len() as i64 > MOST_TURNED {
            return Err(too_many());
        }
        Ok(columns.iter().flat_map(|&x| rows.iter().map(move |&y| [x, y])).collect())
    }

    fn value(&self, coin: Coin) -> u64 {
        self.0.iter().zip(coin).fold(1, |all, (rule, it)| nim_product(all, rule.value(it)))
    }

    fn sum(&self, position: &[i64]) -> u64 {
        self.coins(position).into_iter().fold(0, |sum, coin| sum ^ self.value(coin))
    }

    /// One of the rules' [sentences](Rule::sentences), as it is said of a line or of a grid.
    fn sentence(
        &self,
        index: usize,
        line: fn(Message) -> Message,
        grid: fn(Message, Message) -> Message,
    ) -> Message {
        let own = |axis: usize| self.0[axis].sentences()[index].clone();
        if self.0.len() == 1 { line(own(0)) } else { grid(own(0), own(1)) }
    }

    fn rules(&self) -> Message {
        self.sentence(0, |rule| msg!("turning-rules", rule), |x, y| msg!("tartan-rules", x, y))
    }

    fn values(&self) -> Message {
        self.sentence(1, |value| msg!("turning-values", value), |x, y| msg!("tartan-values", x, y))
    }

    /// Each coin of a winning move, with what the values of its lines must XOR to along each axis.
    fn each_change(
        &self,
        position: &[i64],
        budget: &Budget,
        visit: &mut dyn FnMut(Coin, [u64; 2]) -> Flow,
    ) -> Flow {
        let (sum, mut coins) = (self.sum(position), self.sorted_coins(position));
        coins.retain(|_| sum != 0);
        let [across, down] = self.0[..] else {
            return coins.into_iter().try_for_each(|coin| visit(coin, [sum, 1]));
        };
        // A coin whose value must fall has a move, and the others may not.
        coins.sort_by_cached_key(|&coin| self.value(coin) ^ sum > self.value(coin));
        // Some highest bits have no factors in millions of attempts, so all take turns.
        let mut attempts = 0..16;
        while !coins.is_empty() {
            let mut unfinished = Vec::new();
            for coin in coins {
                for tops in
                    across.tops(coin[0]).flat_map(|x| down.tops(coin[1]).map(move |y| [x, y]))
                {
                    for attempt in attempts.clone() {
                        budget.spend(FACTORING_WORK)?;
                        let Some(pairs) = nim_factors(sum, tops, attempt) else { break };
                        pairs.into_iter().try_for_each(|changes| visit(coin, changes))?;
                        unfinished.extend((attempt + 1 == attempts.end).then_some(coin));
                    }
                }
            }
            unfinished.dedup();
            (coins, attempts) = (unfinished, attempts.end..attempts.end.saturating_mul(4));
        }
        Ok(())
    }

    fn each_win(&self, position: &[i64], budget: &Budget, visit: TextSink) -> Flow {
        self.each_change(position, budget, &mut |coin, changes| {
            let (columns, column) = self.0[0].options_for(coin[0], changes[0]);
            let down = self.0.get(1).map(|rule| rule.options_for(coin[1], changes[1]));
            let rows = down.as_ref().map_or(1, |it| it.0);
            for (x, y) in (0..columns * rows.min(1)).flat_map(|x| (0..rows).map(move |y| (x, y))) {
                budget.spend(8)?;
                let row = down.as_ref().map_or_else(Vec::new, |it| it.1(y));
                visit(&[&coin[..self.0.len()], &column(x), &row].concat())?;
            }
            Ok(())
        })
    }

    fn table(&self, coins: &[Coin], focus: Option<Coin>) -> Block {
        let values: Vec<_> = coins.iter().map(|&coin| self.value(coin)).collect();
        let focus = coins.iter().position(|&it| Some(it) == focus).unwrap_or(0);
        let label = |index: usize| Message::verbatim(self.name(coins[index]));
        xor_table([msg!("turning-column"), msg!("column-grundy")], &values, focus, false, label)
    }
}

impl Moves for Turning {
    fn each_move(&self, position: &[i64], visit: TextSink) -> Flow {
        for [x, y] in self.sorted_coins(position) {
            match self.0[..] {
                [_, Rule::Twins] if y == 0 => {}
                [across, down] => across.each_option(x, &mut |columns| {
                    down.each_option(y, &mut |rows| visit(&[&[x, y], columns, rows].concat()))
                })?,
                _ => self.0[0].each_option(x, &mut |option| visit(&[&[x], option].concat()))?,
            }
        }
        Ok(())
    }
}

impl Tabletop for Turning {
    fn move_fields(&self) -> Vec<Field> {
        let coin = self.0.iter().map(|it| Field::new(|| msg!("turning-coin"), it.first(), LARGEST));
        coin.chain(self.0.iter().flat_map(|it| it.fields())).collect()
    }

    fn objection(&self, position: &[i64]) -> Option<(usize, Message)> {
        let (width, rules) = (self.0.len(), self.0.iter().cycle());
        if let Some(index) = position.iter().zip(rules).position(|(&it, rule)| it < rule.first()) {
            return Some((index, msg!("turning-from-one")));
        }
        let twice = self.sorted_coins(position).array_windows().find(|[a, b]| a == b)?[0];
        let last = self.coins(position).iter().rposition(|&it| it == twice)?;
        Some((last * width, msg!("turning-twice", coin = self.name(twice))))
    }

    fn prompt(&self) -> Message {
        self.sentence(2, |text| msg!("turning-prompt", text), |x, y| msg!("tartan-prompt", x, y))
    }

    fn make(&self, position: &[i64], numbers: &[i64]) -> std::result::Result<Vec<i64>, Message> {
        let (mut coins, coin) = (self.coins(position), self.coins(numbers)[0]);
        if !coins.contains(&coin) {
            return Err(msg!("turning-tails", coin = self.name(coin)));
        }
        coins.extend(self.turned(numbers)?);
        coins.sort_unstable();
        let heads = coins.chunk_by(PartialEq::eq).filter(|it| it.len() == 1);
        Ok(heads.flat_map(|it| &it[0][..self.0.len()]).copied().collect())
    }

    fn describe(&self, _: &[i64], numbers: &[i64]) -> Message {
        let mut lines = self.axes(numbers).map(|(rule, coin, option)| rule.in_words(coin, option));
        match (lines.next().unwrap_or_default(), lines.next()) {
            (x, Some(y)) => msg!("tartan-move", x, y),
            (coins, None) => msg!("turning-move", coins),
        }
    }

    fn draw(&self, position: &[i64]) -> Vec<Block> {
        let coins = match self.0.len() {
            _ if position.is_empty() => return vec![msg!("turning-no-heads").into()],
            1 => Position::from(
                self.sorted_coins(position).iter().map(|it| it[0]).collect::<Vec<_>>(),
            )
            .abridged(),
            _ => {
                const SHOWN: usize = 12;
                let coins = self.sorted_coins(position);
                let more = (coins.len() > SHOWN).then(|| "...".to_owned());
                coins
                    .iter()
                    .take(SHOWN)
                    .map(|&it| self.name(it))
                    .chain(more)
                    .collect::<Vec<_>>()
                    .join(" ")
            }
        };
        vec![msg!("turning-heads", coins).into()]
    }

    fn board(&self, position: &[i64], start: &[i64]) -> Option<Diagram> {
        let (start, most) = (self.coins(start), if self.0.len() == 1 { 39 } else { 12 });
        let mut spans = self.0.iter().enumerate().map(|(axis, rule)| {
            rule.first()..=start.iter().map(|it| it[axis]).fold(rule.first(), i64::max)
        });
        let (columns, rows) = (spans.next()?, spans.next());
        start.as_flattened().iter().all(|&it| it <= most).then(|| Diagram::Heads {
            columns,
            rows,
            heads: self.coins(position),
        })
    }

    fn picks(&self, _: &[i64], numbers: &[i64]) -> Vec<Vec<Spot>> {
        vec![self.turned(numbers).into_iter().flatten().map(|[x, y]| Spot::At(x, y)).collect()]
    }

    fn is_picked_loosely(&self) -> bool {
        true
    }
}

impl Strategy for Turning {
    fn grundy(&mut self, position: &[i64], _: &Budget) -> Result<Option<u64>> {
        Ok(Some(self.sum(position)))
    }

    fn winning_moves(&mut self, position: &[i64], budget: &Budget, visit: MoveSink) -> Flow {
        self.each_win(position, budget, &mut |numbers| visit(Move::numbers(numbers)))
    }

    fn searches_for_moves(&self) -> bool {
        self.0.len() > 1
    }

    fn count_winning_moves(&mut self, position: &[i64], budget: &Budget) -> Result<Option<u128>> {
        let mut count = 0i128;
        Stop::finish(self.each_change(position, budget, &mut |coin, changes| {
            let ways =
                |axis: usize| i128::from(self.0[axis].options_for(coin[axis], changes[axis]).0);
            count = count
                .checked_add((0..self.0.len()).map(ways).product())
                .ok_or_else(whole::uncountable)?;
            Ok(())
        }))?;
        Ok(Some(count as u128))
    }

    fn explain(&mut self, position: &[i64], budget: &Budget) -> Result<Explanation> {
        let (coins, sum, mut first) = (self.sorted_coins(position), self.sum(position), None);
        Stop::finish(self.each_win(position, budget, &mut |numbers| {
            first = Some(numbers.to_vec());
            Err(Stop::Enough)
        }))?;
        let mut explanation = Explanation::default();
        let Explanation { idea, place, answer, .. } = &mut explanation;
        let focus = first.as_ref().map(|numbers| self.coins(numbers)[0]);
        idea.extend([msg!("turning-idea").into(), self.values().into(), self.table(&coins, focus)]);
        let Some((numbers, coin)) = first.zip(focus) else {
            let is_over = coins.iter().all(|&coin| self.value(coin) == 0);
            idea.push(if is_over { msg!("options-none") } else { msg!("turning-balanced") }.into());
            return Ok(explanation);
        };
        let (value, words) = (self.value(coin), self.describe(position, &numbers));
        idea.push(msg!("heaps-unbalanced", sum).into());
        place.push(
            msg!("turning-place", coin = self.name(coin), value, sum, wanted = value ^ sum).into(),
        );
        answer.push(msg!("turning-answer", words, sum).into());
        Ok(explanation)
    }

    fn theorem(&mut self, _: &Budget) -> Result<Proof> {
        let mut steps = vec![msg!("turning-proof-sum")];
        steps.extend(self.0.chunk_by(PartialEq::eq).map(|it| it[0].sentences()[3].clone()));
        steps.extend((self.0.len() > 1).then(|| msg!("tartan-proof")));
        Ok(proof(self.rules(), msg!("turning-theorem", values = self.values()), steps))
    }
}
