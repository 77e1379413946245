//! Games that are busy enough to be compiled, beside the same games on the general machine.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;

use surewin_engine::game::Stop;
use surewin_engine::table::Request;
use surewin_engine::workspace::work_done;
use surewin_engine::{Answer, Budget, Game, Lang, Message, Reason, Result, Setting};
use surewin_rules::{Options, load};

fn open(source: &str) -> Game {
    load("game", source.as_bytes(), &Options::default(), &Budget::default()).unwrap()
}

/// Compiled code gives up at a `try`. The lines keep their numbers.
fn interpreted(source: &str) -> String {
    let (head, rest) = source.split_at(source.find("def moves").unwrap());
    let (def, body) = rest.split_once('\n').unwrap();
    let indent = &body[..body.len() - body.trim_start().len()];
    format!("{head}{def}\n{indent}slow()\n{body}\ndef slow():\n try: pass\n except: pass\n")
}

fn padded(source: &str) -> String {
    interpreted(source).replacen("slow()", "pass", 1)
}

/// The values or the error, and the work that they took.
fn table(source: &str, to: i64, answer: Option<Answer>) -> (String, u64) {
    let (mut request, budget) = (Request::new(0, to), Budget::default());
    request.answer = answer;
    let text = match open(source).tabulate(&request, &budget) {
        Ok(table) => {
            format!("{:?}", (0..table.len()).map(|at| table.value(at)).collect::<Vec<_>>())
        }
        Err(error) => format!(
            "{error} {:?}",
            error.notes().iter().map(|it| it.render(Lang::En)).collect::<Vec<_>>()
        ),
    };
    (text, work_done(&budget))
}

fn agree(source: &str, to: i64, answer: Option<Answer>) -> String {
    let [native, general] = [padded, interpreted].map(|form| table(&form(source), to, answer).0);
    assert!(native == general, "{source}\n{:.300}\n{:.300}", native, general);
    native
}

#[test]
fn every_phrasing_of_the_benchmarks_gives_the_values_of_the_general_machine() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../benches/phrasings");
    for file in std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        let name = file.file_name().unwrap().to_str().unwrap();
        let sizes =
            [("squares", 9000), ("wythoff", 90), ("splitting", 1500), ("chomp", 8), ("flips", 17)];
        let (_, to) = sizes.into_iter().find(|it| name.starts_with(it.0)).unwrap();
        agree(&std::fs::read_to_string(&file).unwrap(), to, None);
    }
}

#[test]
fn every_kind_of_answer_and_of_position_agrees() {
    let pair = "def moves(a, b):\n for k in range(1, a + 1): yield named(k, (a - k, b))\n yield from [(a, k) for k in range(b) if k % 3]";
    for answer in [Answer::Outcome, Answer::Move, Answer::Count] {
        agree(pair, 70, Some(answer));
    }
    for (source, to) in [
        // The memo's values outgrow a byte.
        ("def moves(n):\n return range(n) if n > 2000 else range(max(n - 99, 0), n)", 2300),
        (
            "PLAY = 'score'\ndef moves(n):\n return [gain(k * k % 7, n - k) for k in range(1, min(n, 99))]",
            2000,
        ),
        (
            "PLAY = 'misere'\ndef moves(n):\n for k in range(2, min(n, 99)):\n  if k % 9 == 0: yield n - k",
            9000,
        ),
        ("def moves(a, b, c):\n for k in range(a): yield k, c, b", 30),
        // Later positions are negative, huge, or of another type.
        (
            "def moves(n):\n if n < 0: return [n + 1]\n return [k - 3 for k in range(min(n, 999))]",
            900,
        ),
        (
            "def moves(n):\n if n > 2 ** 40: return [n % 7]\n return [*range(n), n << 41] if n > 600 else range(n)",
            900,
        ),
        (
            "def moves(n):\n if isinstance(n, str): return [len(n)]\n return [*range(n), 'é' * 3] if n > 600 else range(n)",
            900,
        ),
        (
            "def moves(n):\n for k in range(n): yield k\n if n > 600: yield sum([1] * 999 * n) % 7",
            640,
        ),
        // A call that gives up half way, on an integer beyond 64 bits.
        ("def moves(n):\n for k in range(n): yield k if k < 700 else k ** 9 % 700", 900),
    ] {
        assert!(agree(source, to, None).starts_with('['), "{source}");
    }
}

#[test]
fn a_late_fault_is_reported_alike() {
    for fault in [
        "1 // 0",
        "[1][n]",
        "(n, n)",
        "n / 2",
        "gain(1, 0)",
        "named(1, named(2, 3))",
        "2 ** 64 + n",
        "split(split())",
    ] {
        let source = format!("def moves(n):\n for k in range(n): yield k if k < 800 else {fault}");
        assert!(agree(&source, 900, None).contains("801"), "{fault}");
    }
}

#[test]
fn a_global_that_changes_is_read_again() {
    for change in ["global STEP; STEP = 2", "ROW[0] = 2"] {
        let source = format!(
            "STEP, ROW = 1, [1]\ndef moves(n):\n return range(0, n, STEP * ROW[0]) if n > 700 else range(n)\n\
             def legal(n):\n if n == 701: {change}\n return True"
        );
        assert!(agree(&source, 1400, None).contains("Number(700), Number(1),"), "{change}");
    }
}

#[test]
fn helpers_cost_no_work_once_they_are_compiled() {
    let source =
        "def less(n, k): return n - k\ndef moves(n):\n for k in range(1, n): yield less(n, k)";
    let [native, general] = [padded, interpreted].map(|form| table(&form(source), 2000, None).1);
    assert!(4 * native < general, "{native} and {general}");
}

#[test]
fn code_that_would_mostly_copy_is_dropped() {
    let source = "ROW = list(range(5000))\ndef moves(n):\n return [n - 1 - ROW.index(k) for k in (0, 2) if k < n]";
    let [native, general] = [padded, interpreted].map(|form| table(&form(source), 30_000, None));
    assert!(native.0 == general.0 && native.1 < 2 * general.1, "{} and {}", native.1, general.1);
}

#[test]
fn one_long_listing_is_compiled_half_way() {
    let solve = |source: &str, heap: &str| {
        let (mut game, budget) = (open(source), Budget::default().max_megabytes(50));
        let (heap, mut moves) = (game.position(heap, &budget).unwrap(), Vec::new());
        game.moves(&heap, &budget, |it, _| {
            moves.push(it.to_string());
            if moves.len() < 6 { Ok(()) } else { Err(Stop::Enough) }
        })
        .unwrap();
        moves.join(" ")
    };
    assert_eq!(solve("def moves(n):\n return [k for k in range(n)]", "1000000000"), "0 1 2 3 4 5");
    let sparse = "def moves(n):\n for k in range(n):\n  if k % 100000 == 0: yield k // 100000";
    assert_eq!(solve(sparse, "500000"), "0 1 2 3 4");
}

#[test]
fn a_large_global_is_compiled_only_within_the_memory_limit() {
    let source =
        "ON = [True] * (2 * 10 ** 6)\ndef moves(n):\n return [k for k in range(n) if ON[k]]";
    let table = open(source).tabulate(&Request::new(0, 2500), &Budget::default().max_megabytes(36));
    assert_eq!(table.unwrap().value(2500), surewin_engine::table::Value::Number(2500));
}

#[test]
fn an_endless_loop_meets_the_limits() {
    let source = "def moves(n):\n yield from range(min(n, 900))\n while n > 900: pass";
    let mut options = Options::default();
    options.max_steps = 1_000_000;
    let mut game = load("game", source.as_bytes(), &options, &Budget::default()).unwrap();
    let error = game.tabulate(&Request::new(0, 901), &Budget::default()).unwrap_err();
    assert_eq!(
        (error.reason(), error.place().unwrap().line),
        (Some(Reason::Limit(Setting::MaxSteps)), 3)
    );

    let reports = Rc::new(Cell::new(0));
    let budget = Budget::default().watched_by(move |_| match reports.replace(reports.get() + 1) {
        ..100 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(Message::verbatim("stopped")),
    });
    let error = open(source).tabulate(&Request::new(0, 901), &budget).unwrap_err();
    assert_eq!((error.reason(), error.place().unwrap().line), (Some(Reason::Cancelled), 3));
}

/// The Grundy value or the score, and the winning moves. A side question is never pruned.
fn solved(source: &str, position: &str, may_prune: bool) -> (String, u64) {
    let (mut game, budget) = (open(source), Budget::default());
    let mut solve = || -> Result<String> {
        let (position, mut moves) = (game.position(position, &budget)?, Vec::new());
        let outcome = game.outcome(&position, &budget)?;
        game.winning_moves(&position, &budget, |it| {
            moves.push(it.to_string());
            Ok(())
        })?;
        let values = (game.grundy(&position, &budget)?, game.score(&position, &budget)?);
        Ok(format!("{outcome} {values:?} {moves:?}"))
    };
    let answer =
        if may_prune { solve() } else { budget.side_question(u64::MAX, solve).map(Option::unwrap) };
    (answer.unwrap(), work_done(&budget))
}

const CRAM: &str = include_str!("../../../../games/cram.py");

fn board(rows: usize, columns: usize) -> String {
    vec![".".repeat(columns); rows].join("/")
}

#[test]
fn pruning_changes_no_answer_and_no_order_of_moves() {
    let race = "PLAY = 'minimax'\ndef moves(mine, theirs):\n\
        \x20return [(theirs, mine | 1 << k) for k in range(15) if not (mine | theirs) >> k & 1]\n\
        def payoff(a, b):\n return (a & a >> 1).bit_count() - (b & b >> 3).bit_count()";
    let pick = "PLAY = 'score'\ndef moves(m):\n\
        \x20return [gain(k * k % 11 + 2 * (m >> k + 1 & 1), m | 1 << k) for k in range(20) if not m >> k & 1]";
    for (source, position, saves) in
        [(CRAM, &*board(3, 9), true), (race, "0 0", true), (pick, "0", false)]
    {
        let [pruned, full] = [true, false].map(|may_prune| solved(source, position, may_prune));
        assert_eq!(pruned.0, full.0, "{source}");
        assert!(!saves || pruned.1 < full.1, "{pruned:?} and {full:?}");
    }
}

#[test]
fn cram_has_its_published_values() {
    let (mut game, budget) = (open(CRAM), Budget::default());
    for (rows, columns, value) in [(5, 5, 0), (4, 5, 2), (3, 9, 1), (4, 7, 3), (5, 6, 2)] {
        let position = game.position(&board(rows, columns), &budget).unwrap();
        assert_eq!(game.grundy(&position, &budget).unwrap(), Some(value), "{rows} by {columns}");
    }
}
