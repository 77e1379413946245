//! `prove`, and the limits that stop it.

use serde_json::json;

use crate::harness::run;

#[test]
fn league_needs_the_known_numbers_of_bits() {
    for (teams, one_way, bits) in
        [(2, 1, 1), (3, 2, 2), (5, 3, 3), (16, 4, 3), (17, 5, 4), (257, 9, 5), (65_537, 17, 6)]
    {
        let facts = &run(&format!("prove league:{teams} --format json")).json()[0];
        assert_eq!(
            json!([facts["one_way_bits"], facts["bits"]]),
            json!([one_way, bits]),
            "{teams}"
        );
    }
}

#[test]
fn escape_survives_with_the_known_probabilities() {
    for (coins, survival) in
        [(3, "5/6"), (5, "17/20"), (7, "25/28"), (36, "65/72"), (100, "337/400"), (16, "1")]
    {
        let facts = &run(&format!("prove escape:{coins} --format json")).json()[0];
        assert_eq!(json!([facts["survival"], facts["sure"]]), json!([survival, survival == "1"]));
    }
}

#[test]
fn the_scale_decides_what_is_checked() {
    let small = run("prove monks --size 6 --length 3").output();
    assert_ne!(small, run("prove monks --size 7 --length 3").output());
    assert_ne!(small, run("prove monks --size 6 --length 4").output());
    assert_eq!(run("prove monks --size 6 --format judge").output().lines().count(), 1);
}

#[test]
fn a_limit_gives_exit_code_3_and_no_answer() {
    for flag in ["--max-states 100", "--max-memory 1", "--timeout 0.000001"] {
        let name = flag.split(' ').next().unwrap();
        let stopped =
            run(&format!("prove monks --size 24 --length 8 {flag}")).ends_with(3, &[name]);
        assert_eq!(stopped.stdout, "");
    }
}
