//! Deals that teach, the opponent, and the boards of rules files.

use serde_json::{Value, json};
use surewin_engine::Budget;

const TAKE: &str = "def moves(n): return [n - k for k in (1, 3, 4) if k <= n]";

fn respond(request: &Value) -> Value {
    surewin_trainer::respond(request.to_string().as_bytes(), &Budget::default()).parse().unwrap()
}

fn round(mut request: Value) -> Value {
    request["op"] = "round".into();
    let response = respond(&request);
    assert!(response["error"].is_null(), "{request}: {response}");
    response
}

fn own(source: &str, position: &str) -> Value {
    round(json!({ "rules": { "source": source }, "position": position, "analysis": true }))
}

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn numbers(round: &Value) -> Vec<i64> {
    round["position"].as_str().unwrap().split(' ').map(|it| it.parse().unwrap()).collect()
}

fn choice<'a>(round: &'a Value, text: &str) -> &'a Value {
    items(&round["choices"]).iter().find(|it| it["text"] == text).unwrap()
}

#[test]
fn a_teaching_deal_has_a_right_move_and_a_wrong_one_and_grows_with_the_level() {
    let catalogue = respond(&json!({ "op": "catalogue" }));
    for entry in items(&catalogue["games"]).iter().filter(|it| it["kind"] == "game") {
        let mut names = items(&entry["examples"]).to_vec();
        if entry["name"] == "subtraction" {
            names.extend(["subtraction:10-20".into(), "subtraction:7,100".into()]);
        }
        for (game, misere) in names.iter().flat_map(|name| [(name, false), (name, true)]) {
            let board = round(json!({ "game": game, "seed": 0 }))["board"].take();
            let (is_grid, is_graph) = (board["rows"].is_array(), board["kind"] == "graph");
            // Misère play is searched whole, which is slow at the high levels, and on a grid at all.
            if misere && is_grid {
                continue;
            }
            let levels = &items(&entry["levels"])[..if misere { 2 } else { 5 }];
            let total = |level: &Value| -> i64 {
                let stones = |seed| {
                    let dealt = round(json!({
                        "game": game, "misere": misere, "seed": seed, "teach": true, "analysis": true,
                        "size": level["size"], "length": level["length"],
                    }));
                    for result in ["win", "loss"] {
                        let is_there =
                            items(&dealt["choices"]).iter().any(|it| it["result"] == result);
                        assert!(is_there, "{game} {misere} {level} {}", dealt["position"]);
                    }
                    let is_as_long = level["length"] == numbers(&dealt).len();
                    assert!(is_as_long || is_grid || is_graph, "{game} {misere}");
                    numbers(&dealt).iter().sum::<i64>()
                };
                (0..20).map(stones).sum()
            };
            let totals: Vec<_> = levels.iter().map(total).collect();
            assert!(totals.is_sorted_by(|a, b| a < b), "{game} {misere}: {totals:?}");
        }
    }
}

#[test]
fn a_teaching_seed_keeps_its_deal() {
    let deal = |game| {
        round(json!({ "game": game, "seed": 7, "teach": true, "size": 16, "length": 4 }))["position"].clone()
    };
    assert_eq!(
        ["nim", "monks", "subtraction:10-20"].map(deal),
        ["3 2 13 3", "2 4 6 13", "15 8 49 13"]
    );
}

#[test]
fn a_variant_without_a_choice_is_still_dealt() {
    for misere in [false, true] {
        let request =
            json!({ "game": "subtraction:1", "misere": misere, "seed": 1, "teach": true });
        assert_eq!(round(request)["status"], "open");
    }
}

#[test]
fn a_lost_opponent_lets_huge_nim_end() {
    for start in ["1000000 999999 5", "7 1000000000000000000 999999999999999999"] {
        let mut actions = Vec::new();
        loop {
            let now = round(json!({ "game": "nim", "position": start, "actions": actions }));
            if now["status"] != "open" {
                assert_eq!(now["status"], "won");
                break;
            }
            let heaps = numbers(&now);
            let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
            let heap = heaps.iter().position(|size| size ^ sum < *size).unwrap();
            let taken = heaps[heap] - (heaps[heap] ^ sum);
            actions.push(json!({ "submit": format!("{} {taken}", heap + 1) }));
            assert!(actions.len() < 100, "{start}");
        }
    }
}

#[test]
fn the_pins_that_stand_in_kayles_are_those_that_were_not_picked() {
    let start = json!({ "game": "kayles", "position": "9" });
    for choice in items(&round(start.clone())["choices"]) {
        for (index, way) in items(&choice["picks"]).iter().enumerate() {
            let is_mirrored =
                choice["mirrored"].is_string() && 2 * index >= items(&choice["picks"]).len();
            let mut request = start.clone();
            request["actions"] =
                json!([{ "submit": choice[if is_mirrored { "mirrored" } else { "text" }] }]);
            let pins =
                || items(way).iter().map(|it| it.as_str().unwrap()[2..].parse::<i64>().unwrap());
            let mut rows = vec![pins().min().unwrap(), 8 - pins().max().unwrap()];
            rows.retain(|&row| row > 0);
            assert_eq!(round(request)["plies"][0]["after"]["sizes"], json!(rows), "{way}");
        }
    }
}

#[test]
fn a_winning_line_is_as_long_as_plain_recursion_says() {
    /// Whether the mover wins, and in how many moves.
    fn line(heap: i64, misere: bool) -> (bool, u64) {
        let options = [1, 3, 4].iter().filter(|&&it| it <= heap).map(|it| line(heap - it, misere));
        let options: Vec<_> = options.collect();
        match options.iter().filter(|it| !it.0).map(|it| it.1).min() {
            Some(quickest) => (true, quickest + 1),
            None => options.iter().map(|it| it.1).max().map_or((misere, 0), |it| (false, it + 1)),
        }
    }
    for (heap, misere) in (1..22).flat_map(|heap| [(heap, false), (heap, true)]) {
        let source = format!("PLAY = '{}'\n{TAKE}", if misere { "misere" } else { "normal" });
        for choice in items(&own(&source, &heap.to_string())["choices"]) {
            let (wins, left) = line(choice["text"].as_str().unwrap().parse().unwrap(), misere);
            assert_eq!(choice["length"], json!((!wins).then_some(left + 1)), "{heap} {misere}");
        }
    }
    // From 3 the winner could go back to 4 for ever.
    let circling =
        own("def moves(n): return {5: [4], 4: [3], 3: [4, 2], 2: [1], 1: [0], 0: []}[n]", "5");
    assert_eq!(choice(&circling, "4")["length"], 5);
}

#[test]
fn a_rules_file_gets_a_board_whose_spots_are_what_a_move_changes() {
    let cram = own(include_str!("../../../games/cram.py"), ".../.#.");
    assert_eq!(cram["board"]["patches"][0]["rows"], json!([[".", ".", "."], [".", "#", "."]]));
    assert_eq!(choice(&cram, "..#/.##")["touches"], json!([["2", "5"]]));

    let noughts = own(include_str!("../../../games/tictactoe.py"), "X...O....");
    assert_eq!(noughts["board"]["patches"][0]["rows"][1], json!([".", "O", "."]));
    assert_eq!(choice(&noughts, "X...O...X")["touches"], json!([["8"]]));

    let ends = own(include_str!("../../../games/ends.py"), "3 3 9");
    assert_eq!(ends["board"]["patches"][0]["rows"], json!([["3", "3", "9"]]));
    assert_eq!(choice(&ends, "3 9")["touches"], json!([["0"], ["1"]]));
    assert_eq!(choice(&ends, "3 3")["touches"], json!([["2"]]));
    assert_eq!(ends["has_scores"], true);

    let wythoff = own(include_str!("../../../games/wythoff.py"), "4 6");
    assert_eq!(
        json!([wythoff["board"]["sizes"], wythoff["board"]["names"]]),
        json!([[4, 6], ["a", "b"]])
    );
    assert_eq!(choice(&wythoff, "3 5")["touches"], json!([["0:3", "1:5"]]));

    let sieve =
        own("def moves(s: frozenset): return [{y for y in s if y % x} for x in s]", "{2, 3, 4, 5}");
    assert_eq!(choice(&sieve, "{3, 5}")["touches"], json!([["0", "2"]]));

    let flips = "def moves(s: str): return [split(s[:i], s[i + 2:]) for i in range(len(s)) if s[i:i + 2] == '++']";
    assert_eq!(choice(&own(flips, "a++b"), "a b")["touches"], json!([["1", "2"]]));
    assert_eq!(own(include_str!("../../../games/tree.py"), "((((),),),)")["board"], Value::Null);
}

#[test]
fn identical_moves_are_one_choice_and_a_reply_says_where_it_goes() {
    let source = "def moves(n): return [n - 1, n - 1] if n else []";
    assert_eq!(items(&own(source, "8")["choices"]).len(), 1);
    let played = round(
        json!({ "rules": { "source": source }, "position": "8", "actions": [{ "submit": "7" }] }),
    );
    assert_eq!(items(&played["feedback"]).last().unwrap()["text"], "I move to 6.");
}

#[test]
fn advice_that_needs_a_flag_is_left_out() {
    for (game, position) in
        [("wythoff", "1 2 3"), ("fibonacci", "1 2 3"), ("escape:4", "UDUD UDUD")]
    {
        for lang in ["en", "zh"] {
            let refusal = respond(
                &json!({ "op": "round", "lang": lang, "game": game, "position": position }),
            );
            let message = refusal["error"]["message"].as_str().unwrap();
            assert!(!["--", "role", "\0"].iter().any(|it| message.contains(it)), "{message}");
        }
    }
}
