//! The JSON interface, for every entry of the catalogue.

use std::collections::HashSet;

use serde_json::{Value, json};
use surewin_engine::Budget;

fn respond(request: &Value) -> Value {
    surewin_trainer::respond(request.to_string().as_bytes(), &Budget::default()).parse().unwrap()
}

fn ask(request: &Value) -> Value {
    let response = respond(request);
    assert!(response["error"].is_null(), "{request}: {response}");
    response
}

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

fn choices(round: &Value) -> &[Value] {
    let choices = items(&round["choices"]);
    assert!(!choices.is_empty(), "{round}");
    choices
}

fn with(request: &Value, fields: Value) -> Value {
    let mut request = request.clone();
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    request
}

/// A round at each level of each entry, with analysis.
fn rounds() -> Vec<Value> {
    let base = json!({ "op": "round", "analysis": true, "overlay": true });
    let games = ask(&json!({ "op": "catalogue" }))["games"].clone();
    assert!(!items(&games).is_empty());
    assert!(items(&games).iter().all(|entry| !items(&entry["levels"]).is_empty()));
    let levels = items(&games).iter().flat_map(|entry| items(&entry["levels"]));
    levels
        .zip(0..)
        .map(|(level, seed)| with(&with(&base, level.clone()), json!({ "seed": seed })))
        .collect()
}

#[test]
fn following_the_analysis_wins_every_level_on_a_board() {
    for request in rounds() {
        let mut actions = Vec::new();
        loop {
            let round = ask(&with(&request, json!({ "actions": actions })));
            assert!(round["board"].is_object() && round["mistakes"] == 0, "{request}: {round}");
            if round["status"] != "open" {
                assert_eq!(round["status"], "won", "{request}");
                break;
            }
            let winning = items(&round["choices"]).iter().rfind(|it| it["result"] == "win");
            actions.push(json!({ "submit": winning.unwrap()["text"] }));
        }
    }
}

#[test]
fn a_choice_is_marked_as_its_submission_is_received() {
    for request in rounds().iter().step_by(2) {
        for choice in choices(&ask(request)).iter().take(12) {
            let round = ask(&with(request, json!({ "actions": [{ "submit": choice["text"] }] })));
            let expected = if choice["result"] == "win" { "correct" } else { "mistake" };
            assert_eq!(round["reception"], expected, "{request}: {choice}");
        }
    }
}

#[test]
fn every_choice_has_picks_that_begin_no_other() {
    let variants = ["octal:4.37", "staircase:ground", "subtraction:2-5"];
    let variants = variants.map(|game| json!({ "op": "round", "game": game, "position": "7 6 5" }));
    for request in rounds().iter().chain(&variants) {
        let (round, mut ways) = (ask(request), HashSet::new());
        for choice in choices(&round) {
            let has = |name: &str| !items(&choice[name]).is_empty();
            assert_ne!(has("picks"), has("touches"), "{request}: {choice}");
            for way in items(&choice["picks"]) {
                assert!(ways.insert(items(way)), "{request}: {way} is there twice");
            }
        }
        assert!(
            ways.iter().all(|way| (1..way.len()).all(|end| !ways.contains(&way[..end]))),
            "{request}"
        );
    }
}

#[test]
fn picks_name_the_stones_that_go() {
    let picks = |game, position, text| {
        let round = ask(&json!({ "op": "round", "game": game, "position": position }));
        items(&round["choices"]).iter().find(|it| it["text"] == text).unwrap()["picks"].clone()
    };
    assert_eq!(picks("nim", "3 5", "2 4"), json!([["1:1"]]));
    assert_eq!(picks("wythoff", "3 5", "2 2"), json!([["1:3"]]));
    assert_eq!(picks("grundy", "5", "1 2 3"), json!([["0|2"], ["0|3"]]));
    assert_eq!(picks("kayles", "4", "1 1 1"), json!([["0:1", "0:2"], ["0:2", "0:1"]]));
}

#[test]
fn nothing_is_given_away_unasked() {
    let league = json!({ "op": "round", "game": "league", "position": "2 6 6" });
    let tristan = ask(&league);
    assert!(tristan["board"]["winner"].is_null() && tristan["overlay"] == json!([]));
    assert!(choices(&tristan).iter().all(|it| it["result"].is_null()));
    let isolde = ask(&with(&league, json!({ "actions": [{ "submit": "01" }] })));
    assert!(isolde["board"]["played"].is_null() && tristan["board"]["played"].is_array());
    assert_eq!(isolde["board"]["winner"]["number"], "6");
    let [a, b] = ["a", "b"].map(|it| ask(&json!({ "op": "round", "game": "escape", "role": it })));
    assert!(a["board"]["target"].is_u64());
    assert_eq!(b["board"].get("target"), Some(&Value::Null));
}

#[test]
fn the_rehearsal_of_four_coins_is_the_one_worked_by_hand() {
    let request = json!({ "op": "rehearse", "size": "2x2", "coins": "UDDU", "target": 2 });
    let played = ask(&request);
    assert_eq!(
        (&played["after"]["coins"], &played["after"]["flipped"]),
        (&json!("UUDU"), &json!(1))
    );
    assert_eq!((&played["names"], &played["survives"]), (&json!([3, 2, 1, 0]), &json!(true)));
    assert_eq!(
        played["before"]["regions"][0],
        json!({ "weight": 2, "squares": [2, 3], "down": 1, "bit": 1 })
    );
    assert_eq!(ask(&with(&request, json!({ "flip": 0 })))["survives"], false);
}

#[test]
fn the_best_codebook_of_three_coins_saves_five_in_six() {
    let saved = |code: u32| {
        let names: Vec<_> = (0..8).map(|board| code / 3u32.pow(board) % 3).collect();
        ask(&json!({ "op": "codebook", "names": names }))["saved"].as_u64()
    };
    assert_eq!((0..3u32.pow(8)).map(saved).max(), Some(Some(20)));
    assert_eq!(ask(&json!({ "op": "codebook", "names": [0, 0, 1, 1] }))["saved"], 8);
}

#[test]
fn two_questions_serve_four_teams_and_never_five() {
    let undecided = |teams: u32, code: u32| {
        let yes = |question: u32| {
            (0..teams).filter(|team| code >> (2 * team + question) & 1 == 1).collect::<Vec<_>>()
        };
        items(&ask(&json!({ "op": "questions", "teams": teams, "questions": [yes(0), yes(1)] }))["undecided"]).len()
    };
    assert_eq!((0..1 << 8).filter(|&code| undecided(4, code) == 0).count(), 24);
    assert!((0..1 << 10).all(|code| undecided(5, code) > 0));
}

#[test]
fn a_position_too_large_to_draw_is_still_played() {
    let request = json!({ "op": "round", "game": "nim", "position": "1000000000000000000 1", "analysis": true });
    let round = ask(&request);
    assert!(round["board"].is_null() && round["choices"].is_null());
    let played = ask(&with(&request, json!({ "actions": [{ "submit": "1 999999999999999999" }] })));
    assert_eq!(played["reception"], "correct");
}

#[test]
fn a_seed_or_size_may_be_a_string() {
    let round = |seed: Value, size: Value| {
        ask(&json!({ "op": "round", "game": "nim", "seed": seed, "size": size }))["position"].take()
    };
    let largest = round(u64::MAX.into(), 90.into());
    assert_eq!(round(u64::MAX.to_string().into(), "90".into()), largest);
    assert_ne!(round((u64::MAX - 1).to_string().into(), "90".into()), largest);
}

#[test]
fn bad_requests_are_told_why() {
    for (request, words) in [
        (json!([1]), "malformed"),
        (json!({ "op": "catalogue", "page": 2 }), "page"),
        (json!({ "op": "round", "game": "monks", "seed": "x" }), "does not fit"),
        (json!({ "op": "round", "game": "monks", "seed": 1.5 }), "1.5"),
        (json!({ "op": "load", "rules": { "source": "" }, "to": 5 }), "`to`"),
        (json!({ "op": "formulas", "rules": { "source": "" }, "expr": "1" }), "`expr`"),
        (json!({ "op": "fly" }), "no operation"),
        (json!({ "op": "fly", "lang": "zh" }), "没有名为"),
        (json!({ "op": "catalogue", "lang": 3 }), "`lang`"),
        (json!({ "op": "round", "game": "monks", "sead": 1 }), "sead"),
        (json!({ "op": "round", "game": "take.py" }), "take.py"),
        (json!({ "op": "round", "game": "monks", "position": "1 1" }), "step 1"),
        (json!({ "op": "round", "game": "monks", "actions": vec!["hint"; 501] }), "500"),
        (json!({ "op": "rehearse", "size": "4", "flip": 4 }), "no square 4"),
        (json!({ "op": "rehearse", "size": "4", "coins": "UU" }), "2 coins"),
        (json!({ "op": "rehearse", "size": "2^20" }), "256"),
        (json!({ "op": "codebook", "names": [0, 1] }), "codebook"),
        (json!({ "op": "questions", "teams": 4, "questions": [[4]] }), "teams"),
    ] {
        let response = respond(&request);
        assert!(
            response["error"]["message"].as_str().is_some_and(|it| it.contains(words)),
            "{request}: {response}"
        );
    }
}
