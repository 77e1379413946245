//! Hackenbush and geography, on graphs beyond those of `prove`.

use std::collections::HashMap;

use surewin_engine::workspace::drawing::Random;
use surewin_engine::workspace::message_id;
use surewin_engine::{Budget, Cases, Game, Outcome, Position};

use crate::{assert_move_wins, generate, judge, layout, scale, wins};

/// Connected, and perhaps with loops and twin edges.
fn graph(vertices: i64, more: i64, random: &mut Random) -> Vec<[i64; 2]> {
    let reach = random.between(1, vertices);
    let mut edges: Vec<_> =
        (2..=vertices).map(|it| [random.between((it - reach).max(1), it - 1), it]).collect();
    edges.extend((0..more).map(|_| [(); 2].map(|()| random.between(1, vertices))));
    edges
}

fn bush_value(edges: &[[i64; 2]], present: u32, known: &mut HashMap<u32, u64>) -> u64 {
    let has = |set: u32, index: usize| set >> index & 1 == 1;
    let (mut grounded, mut standing) = (2u32, 0);
    for (index, [a, b]) in edges.iter().cycle().take(edges.len().pow(2)).enumerate() {
        let (index, ends) = (index % edges.len(), 1 << a | 1 << b);
        if has(present, index) && grounded & ends != 0 {
            (grounded, standing) = (grounded | ends, standing | 1 << index);
        }
    }
    if !known.contains_key(&standing) {
        let cuts = (0..edges.len()).filter(|&it| has(standing, it));
        let options: Vec<_> = cuts.map(|it| bush_value(edges, standing ^ 1 << it, known)).collect();
        known.insert(standing, (0..).find(|it| !options.contains(it)).unwrap());
    }
    known[&standing]
}

#[test]
fn a_bush_with_loops_and_twin_edges_has_the_value_of_its_definition() {
    let (mut game, mut random) = (Game::open("hackenbush").unwrap(), Random::new(0, 0));
    for _ in 0..300 {
        let edges = graph(random.between(1, 8), random.between(1, 4), &mut random);
        let value = bush_value(&edges, u32::MAX, &mut HashMap::new());
        let position = edges.concat().into();
        assert_eq!(game.grundy(&position, &Budget::default()), Ok(Some(value)), "{position}");
    }
}

#[test]
fn the_winning_cuts_are_those_that_leave_zero() {
    let (mut game, mut random) = (Game::open("hackenbush").unwrap(), Random::new(0, 0));
    let (budget, mut found) = (Budget::default(), 0);
    for _ in 0..1500 {
        let position: Position =
            graph(random.between(2, 60), random.between(0, 9), &mut random).concat().into();
        let mut options = Vec::new();
        game.moves(&position, &budget, |played, after| {
            options.push((played.to_string(), after));
            Ok(())
        })
        .unwrap();
        options.retain(|it| game.grundy(&it.1, &budget) == Ok(Some(0)));
        found += options.len();
        assert_eq!(
            wins(&mut game, &position),
            options.into_iter().map(|it| it.0).collect::<Vec<_>>(),
            "{position}"
        );
    }
    assert!(found > 1500);
}

#[test]
fn a_million_edges_are_neither_too_deep_nor_too_many() {
    const EDGES: i64 = 1_000_000;
    let (mut game, budget) = (Game::open("hackenbush").unwrap(), Budget::default());
    let mut edges: Vec<_> = (1..=EDGES).map(|it| [it, it + 1]).collect();
    assert_eq!(game.grundy(&edges.concat().into(), &budget), Ok(Some(EDGES as u64)));
    // An odd cycle is won only by leaving two equal stalks.
    edges.push([EDGES + 1, 1]);
    assert_eq!(wins(&mut game, &edges.concat().into()), ["500001 500002"]);
    let mut geography = Game::open("geography").unwrap();
    let ring = [&[7], edges.as_flattened()].concat().into();
    assert_eq!(geography.outcome(&ring, &budget), Ok(Outcome::Loss));
    let tangle = [vec![1], graph(100_000, 50_000, &mut Random::new(0, 0)).concat()].concat();
    assert_move_wins(&mut geography, &tangle.into());
}

/// Twice the size of a largest matching is the rank of Tutte's matrix, but for a chance of 10^-7.
fn tutte_rank(vertices: usize, edges: &[[i64; 2]], without: &[i64], random: &mut Random) -> usize {
    const PRIME: u64 = 2_147_483_647;
    let mut rows = vec![vec![0; vertices + 1]; vertices + 1];
    for &[a, b] in
        edges.iter().filter(|it| it[0] != it[1] && !it.iter().any(|it| without.contains(it)))
    {
        let weight = 1 + random.below(PRIME - 1);
        (rows[a as usize][b as usize], rows[b as usize][a as usize]) = (weight, PRIME - weight);
    }
    let mut rank = 0;
    while let Some(row) = rows.pop() {
        let Some(column) = row.iter().position(|&it| it != 0) else { continue };
        rank += 1;
        for other in &mut rows {
            let factor = PRIME - other[column];
            other
                .iter_mut()
                .zip(&row)
                .for_each(|(it, own)| *it = (*it * row[column] + own * factor) % PRIME);
        }
    }
    rank
}

#[test]
fn the_winning_steps_are_those_that_algebra_gives() {
    let (mut game, mut random) = (Game::open("geography").unwrap(), Random::new(0, 0));
    let mut won = 0;
    for _ in 0..1200 {
        let vertices = random.between(5, 45);
        let (edges, start) = (
            graph(vertices, random.between(0, vertices), &mut random),
            random.between(1, vertices),
        );
        let mut rank =
            |without: &[i64]| tutte_rank(vertices as usize, &edges, without, &mut random);
        let is_step = |&to: &i64| {
            to != start && (edges.contains(&[start, to]) || edges.contains(&[to, start]))
        };
        let whole = rank(&[start]);
        let winning = (1..=vertices).filter(is_step).filter(|&to| rank(&[start, to]) == whole);
        let winning: Vec<_> = winning.map(|it| it.to_string()).collect();
        let position = [&[start], edges.as_flattened()].concat().into();
        assert_eq!(wins(&mut game, &position), winning, "{position}");
        won += usize::from(!winning.is_empty());
    }
    assert!((300..1000).contains(&won), "{won}");
}

#[test]
fn graphs_are_read_as_problems_give_them() {
    for (name, sized, text, answer) in [
        // The first two samples of AGC017 D.
        ("hackenbush", true, "5\n1 2\n2 3\n2 4\n4 5\n", "first"),
        ("hackenbush:tree", true, "5 1 2 2 3 1 4 4 5", "second"),
        ("hackenbush", true, "4 4\n1 2\n2 3\n3 4\n4 1\n", "second"),
        ("hackenbush", true, "1\n", "second"),
        ("hackenbush", false, "1 2\n2 3\n3 1\n", "first"),
        ("hackenbush", false, "none\n", "second"),
        ("geography", true, "3 2 2\n1 2\n2 3\n", "first"),
        ("geography", true, "3 2\n1\n1 2\n2 3\n", "second"),
        ("geography", true, "3 2\n2 3\n1 2\n1\n", "second"),
        ("geography", false, "2 3\n1 2\n1\n", "second"),
        ("geography", false, "4", "second"),
    ] {
        let judged = judge(name, text.as_bytes(), layout(None, sized));
        assert_eq!((judged.lines.trim(), judged.error), (answer, None), "{name}: {text}");
    }
    for (name, sized, text, cause) in [
        ("hackenbush", false, "5\n1 2\n2 3\n2 4\n4 5\n", "records-not-pairs"),
        ("hackenbush", false, "3 3\n1 2\n2 3\n3 1\n", "records-may-be-counts"),
        ("hackenbush", false, "1 2 3 4", "hackenbush-floating"),
        ("hackenbush", false, "1 2 2\n3", "records-cut-pair"),
        ("hackenbush", false, "1 2 2 3\n1 2 1 3", "input-several-positions"),
        ("hackenbush", true, "3\n1 2\n2 4\n", "input-out-of-range"),
        ("hackenbush", true, "3\n0 1\n1 2\n", "input-out-of-range"),
        ("hackenbush", true, "3 3\n1 2\n2 3\n", "input-numbers-missing"),
        ("geography", false, "3 2 1\n1 2\n2 3\n", "records-may-be-counts"),
        ("geography", false, "1 2 2 3", "records-not-start-and-pairs"),
    ] {
        let error = judge(name, text.as_bytes(), layout(None, sized)).error.unwrap();
        assert_eq!(message_id(error.cause()), cause, "{name}: {text}");
    }
}

#[test]
fn generated_graphs_are_simple_and_connected() {
    for name in ["hackenbush", "hackenbush:tree", "geography"] {
        let text = generate(name, 200, 0, layout(Some(Cases::Many), false), scale(12, 30));
        for line in text.lines() {
            let numbers: Vec<i64> = line.split(' ').map(|it| it.parse().unwrap()).collect();
            let mut edges: Vec<_> =
                numbers.as_rchunks().1.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
            let (count, vertices) = (edges.len(), *numbers.iter().max().unwrap());
            let mut reached = vec![1];
            for edge in edges.iter().cycle().take(count * count) {
                let new: Vec<_> = edge.iter().filter(|it| !reached.contains(*it)).collect();
                reached.extend(new.iter().copied().filter(|_| new.len() == 1));
            }
            edges.sort_unstable();
            edges.dedup();
            assert!(edges.len() == count && edges.iter().all(|[a, b]| a < b), "{name}: {line}");
            assert!(
                reached.len() as i64 == vertices && vertices <= 12 && count <= 30,
                "{name}: {line}"
            );
            assert!(name != "hackenbush:tree" || count as i64 == vertices - 1, "{line}");
        }
    }
}
