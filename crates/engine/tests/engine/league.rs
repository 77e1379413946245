use std::collections::HashMap;

use surewin_engine::explanation::Fact;
use surewin_engine::league::League;
use surewin_engine::practice::{Action, Options, Reception, Status};
use surewin_engine::{Budget, Layout, Scale, Subject};

use crate::{generate, judge};

#[test]
fn known_conversations() {
    let top = format!("{0} {1} {0}", i64::MAX, i64::MAX - 1);
    for (name, input, lines) in [
        ("league", "2 6 6\n0 15 0\n14 15 14", "01 1 6\n00 0 0\n11 0 14\n"),
        ("league:2", "1 0 1", "- 1 1\n"),
        ("league:2^63", &top, "111110 1 9223372036854775807\n"),
    ] {
        assert_eq!(judge(name, input.as_bytes(), Layout::default()).lines, lines);
    }
}

#[test]
fn published_bit_counts() {
    let teams =
        [2, 3, 4, 5, 16, 17, 256, 257, 65_536, 65_537].map(|teams| League::new(teams).unwrap());
    assert_eq!(teams.map(League::one_way_bits), [1, 2, 2, 3, 4, 5, 8, 9, 16, 17]);
    assert_eq!(teams.map(League::bits), [1, 2, 2, 3, 3, 4, 4, 5, 5, 6]);
    assert!([0, 1, (1 << 63) + 1].into_iter().all(|teams| League::new(teams).is_err()));
}

#[test]
fn sixteen_teams_are_checked_on_all_240_cases() {
    let proof =
        Subject::open("league").unwrap().prove(&Default::default(), &Budget::default()).unwrap();
    assert!(proof.facts.contains(&("checked", Fact::Number(240))));
}

/// Searches every protocol tree. A node is the sets of matches and of winners still possible.
struct Protocols {
    /// Each match as a set of two teams.
    matches: Vec<u32>,
    known: HashMap<(u32, u32, u32), bool>,
}

impl Protocols {
    fn exists(&mut self, matches: u32, winners: u32, bits: u32) -> bool {
        let is_open =
            |index: &usize| matches >> index & 1 == 1 && self.matches[*index] & !winners == 0;
        let open = (0..self.matches.len()).filter(is_open).fold(0, |set, index| set | 1 << index);
        if open == 0 || bits == 0 {
            return open == 0;
        }
        if let Some(&known) = self.known.get(&(open, winners, bits)) {
            return known;
        }
        let subsets = |set: u32| (0..=set).filter(move |subset| subset & !set == 0);
        let left = bits - 1;
        let exists = subsets(open)
            .any(|it| self.exists(it, winners, left) && self.exists(open ^ it, winners, left))
            || subsets(winners)
                .any(|it| self.exists(open, it, left) && self.exists(open, winners ^ it, left));
        self.known.insert((open, winners, bits), exists);
        exists
    }
}

#[test]
fn the_bound_is_what_a_search_of_all_protocols_finds() {
    for teams in 2..=5 {
        let matches: Vec<u32> = (0..1u32 << teams).filter(|set| set.count_ones() == 2).collect();
        let all_matches = (1 << matches.len()) - 1;
        let mut protocols = Protocols { matches, known: HashMap::new() };
        let fewest = (0..8).find(|&bits| protocols.exists(all_matches, (1 << teams) - 1, bits));
        assert_eq!(fewest, Some(League::new(teams).unwrap().bits()), "{teams} teams");
    }
}

#[test]
fn a_seed_keeps_its_meaning() {
    assert_eq!(
        generate("league", 4, 1, Layout::default(), Scale::default()),
        "4 11 11\n15 2 15\n1 3 3\n9 0 9\n"
    );
}

#[test]
fn the_trainer_tells_its_cases_apart() {
    // 0011 and 0110 differ at positions 1 and 3.
    for (name, answers, reception, status) in [
        ("league", &["01", "1"][..], Reception::Correct, Status::Won),
        ("league", &["１ １", "0"], Reception::Correct, Status::Won),
        ("league", &["1"], Reception::Refused, Status::Open),
        ("league", &["+1"], Reception::Refused, Status::Open),
        ("league", &["01", "2"], Reception::Refused, Status::Open),
        ("league", &["10"], Reception::Mistake, Status::Lost),
        ("league", &["01", "0"], Reception::Mistake, Status::Lost),
        ("league:7", &["11"], Reception::Refused, Status::Open),
    ] {
        let mut options = Options::default();
        options.position = Some("3 6 6".into());
        let actions: Vec<_> = answers.iter().map(|&text| Action::Submit(text.into())).collect();
        let view =
            Subject::open(name).unwrap().practise(&options, &actions, &Budget::default()).unwrap();
        assert_eq!((view.reception, view.status), (reception, status), "{answers:?}");
    }
}
