//! What every entry of the catalogue must do. Nothing here names a game.

use std::collections::HashMap;

use surewin_engine::explanation::{Block, Cell, Row};
use surewin_engine::practice::{Action, Options, Reception, Status};
use surewin_engine::workspace::message_id;
use surewin_engine::{
    Budget, Cases, ErrorKind, Game, Lang, Layout, Message, Outcome, Position, Scale, Subject,
    catalogue,
};

use crate::{generate, judge, layout};

fn names() -> impl Iterator<Item = &'static str> {
    assert!(!catalogue().is_empty() && catalogue().iter().all(|it| !it.examples().is_empty()));
    catalogue().iter().flat_map(|entry| entry.examples().iter().copied())
}

fn games() -> impl Iterator<Item = (&'static str, Game)> {
    let is_game = |name: &&str| Subject::open(name).unwrap().as_game().is_some();
    assert!(names().any(|name| is_game(&name)));
    names().filter(is_game).map(|name| (name, Game::open(name).unwrap()))
}

/// Fluent shows a missing message or variable in braces.
fn assert_renders(message: &Message) {
    for text in [message.render(Lang::En), message.render(Lang::Zh)] {
        assert!(!text.replace("\\u{", "").contains('{'), "{text}");
    }
}

fn assert_all_render<'a>(blocks: impl IntoIterator<Item = &'a Block>) {
    let mut blocks = blocks.into_iter().peekable();
    assert!(blocks.peek().is_some(), "there is nothing to render");
    for block in blocks {
        match block {
            Block::Heading(message) | Block::Text(message) => assert_renders(message),
            Block::Table(table) => {
                table.header.iter().for_each(assert_renders);
                for row in &table.rows {
                    let (Row::Plain(cells) | Row::Marked(cells) | Row::Total(cells)) = row else {
                        continue;
                    };
                    assert_eq!(cells.len(), table.header.len());
                    for cell in cells {
                        if let Cell::Text(message) = cell {
                            assert_renders(message);
                        }
                    }
                }
            }
            _ => {}
        }
    }
}

#[test]
fn every_proof_passes_its_check() {
    let mut unproved = Vec::new();
    for name in names() {
        let budget = Budget::default().max_states(200_000);
        match Subject::open(name).unwrap().prove(&Default::default(), &budget) {
            Ok(proof) => assert_all_render(&proof.blocks),
            // The comparison with search has passed by then.
            Err(error) => {
                assert_eq!(message_id(error.cause()), "sequence-no-period", "{name}: {error}");
                unproved.push(name);
            }
        }
    }
    assert_eq!(unproved.len(), 1, "only one game is an open problem: {unproved:?}");
}

#[test]
fn generated_cases_are_read_back_in_every_layout() {
    for name in names() {
        let expected = |count| {
            let text = generate(name, count, 7, layout(Some(Cases::Many), false), Scale::default());
            judge(name, text.as_bytes(), layout(Some(Cases::Many), false)).lines
        };
        for cases in [Cases::One, Cases::Many, Cases::Counted, Cases::ZeroEnded] {
            for sized in [false, true] {
                let count = if cases == Cases::One { 1 } else { 60 };
                let text = generate(name, count, 7, layout(Some(cases), sized), Scale::default());
                let judged = judge(name, text.as_bytes(), layout(Some(cases), sized));
                assert_eq!(judged.error, None, "{name} {cases:?} {sized}");
                assert_eq!(judged.lines.lines().count() as u64, count);
                assert_eq!(judged.lines, expected(count), "{name} {cases:?} {sized}");
            }
        }
    }
}

#[test]
fn explanations_render_in_both_languages() {
    for name in names() {
        let text = generate(name, 40, 3, Layout::default(), Scale::default());
        let (mut subject, budget) = (Subject::open(name).unwrap(), Budget::default());
        assert_renders(&subject.input_help());
        let mut answers =
            subject.answers(text.as_bytes(), layout(Some(Cases::Many), false), &budget).unwrap();
        for _ in 0..40 {
            let explanation = answers.next_explanation().unwrap().unwrap();
            assert_ne!(
                explanation.headline[0].render(Lang::En),
                explanation.headline[0].render(Lang::Zh)
            );
            explanation.headline.iter().for_each(assert_renders);
            assert_all_render(explanation.reasoning());
        }
    }
}

#[test]
fn about_half_of_the_generated_positions_lose() {
    for (name, mut game) in games() {
        let (text, budget) =
            (generate(name, 400, 1, Layout::default(), Scale::default()), Budget::default());
        let mut loses = |line| {
            let position = game.position(line, &budget).unwrap();
            game.outcome(&position, &budget).unwrap() == Outcome::Loss
        };
        let lost = text.lines().filter(|line| loses(line)).count();
        assert!((160..=240).contains(&lost), "{name}: {lost} of 400");
    }
}

#[test]
fn positions_and_moves_survive_being_written_and_read() {
    for (name, mut game) in games() {
        let (budget, mut seen) = (Budget::default(), 0);
        game.each_position(crate::scale(7, 4), &budget, |game, position| {
            assert_eq!(&game.position(&position.to_string(), &budget)?, position, "{name}");
            let mut moves = Vec::new();
            game.moves(position, &budget, |played, after| {
                moves.push((played, after));
                Ok(())
            })?;
            for listed in moves {
                assert_eq!(
                    game.make_move(position, &listed.0.to_string(), &budget)?,
                    listed,
                    "{name}"
                );
                seen += 1;
            }
            Ok(())
        })
        .unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(seen > 0, "{name}");
    }
}

#[test]
fn a_round_repeats_itself_and_is_unmoved_by_hints_and_nonsense() {
    let budget = Budget::default();
    for name in names() {
        let mut subject = Subject::open(name).unwrap();
        let mut view =
            |actions: &[Action]| subject.practise(&Options::default(), actions, &budget).unwrap();
        let start = view(&[]);
        assert_eq!((start.status, &start), (Status::Open, &view(&[])), "{name}");
        assert_all_render(start.feedback.iter().chain(&start.scene));
        for count in 1..=5 {
            let hinted = view(&vec![Action::Hint; count]);
            assert!(hinted.feedback.len() > 1 && hinted.scene == start.scene, "{name}");
            assert_all_render(&hinted.feedback);
        }
        for nonsense in ["", "what", "-1", "1.5", "99999999999999999999999", "\u{1b}[2J", "(("] {
            let refused = view(&[Action::Submit(nonsense.into())]);
            assert_eq!(
                (refused.reception, &refused.scene),
                (Reception::Refused, &start.scene),
                "{name}"
            );
            assert_all_render(&refused.feedback);
        }
    }
}

/// Whether the mover wins when the last move loses, from nothing but the list of moves.
fn wins_misere(game: &mut Game, position: &Position, known: &mut HashMap<Position, bool>) -> bool {
    if let Some(&wins) = known.get(position) {
        return wins;
    }
    let mut options = Vec::new();
    game.moves(position, &Budget::default(), |_, after| {
        options.push(after);
        Ok(())
    })
    .unwrap();
    let wins = options.is_empty() || options.iter().any(|it| !wins_misere(game, it, known));
    known.insert(position.clone(), wins);
    wins
}

#[test]
fn misere_play_is_solved_and_explained() {
    for (name, mut normal) in games() {
        let (budget, mut known) = (Budget::default(), HashMap::new());
        let mut misere = Game::open(name).unwrap().misere().unwrap();
        misere
            .each_position(crate::scale(5, 3), &budget, |game, position| {
                // One coin on a grid can lead to millions of positions.
                let mut letters = 0;
                game.moves(position, &budget, |_, after| {
                    letters += after.to_string().len();
                    Ok(())
                })?;
                if game.parameters().len() > 1 && letters > 80 {
                    return Ok(());
                }
                let wins = game.outcome(position, &budget)? == Outcome::Win;
                assert_eq!(
                    wins,
                    wins_misere(&mut normal, position, &mut known),
                    "{name} {position}"
                );
                let (winning, mut can_move) = (game.winning_move(position, &budget)?, false);
                game.moves(position, &budget, |_, _| {
                    can_move = true;
                    Ok(())
                })?;
                assert_eq!(winning.is_some(), wins && can_move, "{name} {position}");
                if let Some(winning) = winning {
                    let after = game.make_move(position, &winning.to_string(), &budget)?.1;
                    assert!(!wins_misere(&mut normal, &after, &mut known), "{name} {position}");
                }
                assert_eq!(game.grundy(position, &budget)?, None);
                assert_all_render(game.explain(position, &budget)?.reasoning());
                Ok(())
            })
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(known.values().any(|&wins| !wins), "{name}");
    }
}

#[test]
fn every_game_and_no_puzzle_has_a_misere_form_for_every_command() {
    let (budget, mut proofs) = (Budget::default(), 0);
    for name in names() {
        let misere = Subject::open(name).unwrap().misere();
        assert_eq!(misere.is_ok(), Game::open(name).is_ok(), "{name}");
        let Ok(mut subject) = misere else { continue };
        match subject.prove(&Default::default(), &budget) {
            Ok(proof) => {
                assert_all_render(&proof.blocks);
                proofs += 1;
            }
            Err(error) => assert_eq!(error.kind(), ErrorKind::Usage, "{name}: {error}"),
        }
        let cases = subject.generate(20, 1, Layout::default(), Scale::default(), &budget);
        assert_eq!(cases.unwrap().map(Result::unwrap).collect::<String>().lines().count(), 20);
        let view = subject.practise(&Options::default(), &[Action::Hint], &budget).unwrap();
        assert_eq!(view.status, Status::Open, "{name}");
        assert_all_render(view.feedback.iter().chain(&view.scene));
    }
    assert!(proofs > 0, "no game has a theorem for misère play");
}
