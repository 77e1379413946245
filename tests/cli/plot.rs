//! `table --plot` and `--wrap`. Pictures are decoded, and read back through their own axes.

use std::collections::BTreeSet;
use std::fs;
use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use roxmltree::{Document, Node};

use crate::harness::{is_chinese, root, run, run_example, run_in, run_rules};

const LOSS: [u8; 3] = [150, 20, 0];
/// Lost where b = 2a + 5, which is not symmetric.
const LINE: &str = "def moves(a, b):\n    if b != 2 * a + 5 and a + b:\n        yield 0, 0\n";

/// The file that `table ARGUMENTS --plot NAME` writes beside `game.py`.
fn plot(source: &str, arguments: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.py"), source).unwrap();
    let said = run_in(folder.path(), &format!("table {arguments} --plot {name}")).output();
    assert!(said.contains(name), "{said}");
    fs::read(folder.path().join(name)).unwrap()
}

fn svg(source: &str, arguments: &str) -> String {
    String::from_utf8(plot(source, arguments, "out.svg")).unwrap()
}

fn example(name: &str) -> String {
    fs::read_to_string(root().join("games").join(name)).unwrap()
}

/// The width and the pixels.
fn decode(file: &[u8]) -> (usize, Vec<[u8; 3]>) {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width;
    (width as usize, bytes.as_chunks().0.to_vec())
}

fn number(node: Node, name: &str) -> f64 {
    node.attribute(name).unwrap().parse().unwrap()
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let nodes = document.descendants().filter(|node| node.has_tag_name("text"));
    nodes.map(|node| node.text().unwrap().to_owned()).collect()
}

/// Where the loss colour is, to the nearest whole numbers on the axes.
fn losses(svg: &str) -> BTreeSet<(i64, i64)> {
    let document = Document::parse(svg).unwrap();
    let all = |tag| document.descendants().filter(move |node| node.has_tag_name(tag));
    let image = all("image").next().unwrap();
    let (left, top) = (number(image, "x"), number(image, "y"));
    let (right, bottom) = (left + number(image, "width"), top + number(image, "height"));
    // A label follows its tick mark.
    let axis = |coordinate, is_on_axis: &dyn Fn(Node) -> bool| {
        let ticks = all("text").filter(|&node| is_on_axis(node)).filter_map(|node| {
            let value: f64 = node.text()?.parse().ok()?;
            Some((number(node.prev_sibling_element()?, coordinate), value))
        });
        let ticks: Vec<_> = ticks.collect();
        let ((start, least), (end, most)) = (ticks[0], ticks[ticks.len() - 1]);
        move |pixel: f64| (least + (pixel - start) * (most - least) / (end - start)).round() as i64
    };
    let across = axis("x", &|node| number(node, "y") > bottom + 15.0);
    let upright = axis("y", &|node| node.attribute("text-anchor") == Some("end"));

    let data = image.attributes().find(|it| it.name() == "href").unwrap().value();
    let (width, pixels) = decode(&BASE64_STANDARD.decode(data.split_once(',').unwrap().1).unwrap());
    let painted = (0..pixels.len()).filter(|&at| pixels[at] == LOSS);
    let painted = painted.map(|at| (left + (at % width) as f64, top + (at / width) as f64));
    let dots = all("circle").filter(|node| node.attribute("fill") == Some("#961400"));
    let dots = dots.map(|node| (number(node, "cx"), number(node, "cy"))).filter(|it| it.0 < right);
    painted.chain(dots).map(|(x, y)| (across(x + 0.25), upright(y + 0.25))).collect()
}

#[test]
fn a_heat_map_has_the_first_parameter_across_and_the_second_up() {
    let expected = (0..8).map(|a| (a, 2 * a + 5)).chain([(0, 0)]).collect();
    assert_eq!(losses(&svg(LINE, "game.py --to 20")), expected);
}

#[test]
fn a_scatter_plot_marks_the_losses() {
    let expected = [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39].map(|n| (n, 0)).into();
    assert_eq!(losses(&svg(&example("squares.py"), "game.py --to 40")), expected);
}

#[test]
fn a_wrapped_period_lines_up() {
    let found = losses(&svg(&example("take.py"), "game.py --from 9 --to 69 --wrap 7"));
    let cells: BTreeSet<_> = found.iter().map(|&(x, y)| (y + 3) / 7 * 7 + x).collect();
    assert_eq!(cells, (9..=69).filter(|n| n % 7 == 0 || n % 7 == 2).collect());
}

#[test]
fn a_lone_loss_survives_among_a_million_positions() {
    let source = "def moves(a, b):\n    if a + b and (a != 701 or b != 303):\n        yield 0, 0\n";
    let found = losses(&svg(source, "game.py --to 1000"));
    let is_near = |(a, b): (i64, i64), (x, y): (i64, i64)| (a - x).abs().max((b - y).abs()) < 5;
    assert!(found.contains(&(701, 303)));
    assert!(found.iter().all(|&it| is_near(it, (701, 303)) || is_near(it, (0, 0))), "{found:?}");
}

#[test]
fn common_losses_do_not_flood_a_binned_map() {
    let picture = svg(&example("take.py"), "game.py --to 99999 --wrap 10");
    assert!(losses(&picture).is_empty() && texts(&picture).contains(&"some lose".into()));
}

#[test]
fn a_million_points_make_a_small_file() {
    let noise =
        "PLAY = 'score'\ndef moves(n):\n    if n:\n        yield gain(n * n * n % 10007, 0)\n";
    for name in ["out.svg", "out.PNG"] {
        let size = plot(noise, "game.py --to 1e6", name).len();
        assert!(size < 500_000, "{name}: {size}");
    }
}

#[test]
fn the_legend_has_what_the_picture_has_in_the_users_language() {
    let has = |svg: &str, text: &str| texts(svg).contains(&text.to_owned());
    let picture = svg(&example("cutting.py"), "game.py --to 9");
    assert!(has(&picture, "not legal") && has(&picture, "game.py: Grundy values"));
    let picture = svg(&example("cutting.py"), "game.py --from 2 --to 9 --answer outcome");
    assert!(has(&picture, "mover wins") && !has(&picture, "not legal") && !has(&picture, "draw"));
    assert!(is_chinese(&svg("", "kayles --to 9 --lang zh")));
}

#[test]
fn a_users_text_stays_text() {
    let source = "def moves(石子, s: str):\n    if 石子:\n        yield 石子 - 1, s\n";
    let arguments = "game.py --to 5 --fix 's=</text><a>&\u{1}\u{ffff}'";
    let found = texts(&svg(source, arguments));
    assert!(found.contains(&"石子".into()) && found.iter().any(|it| it.contains("</text><a>&")));
    assert!(decode(&plot(source, arguments, "out.png")).1.contains(&LOSS));
}

#[test]
fn a_png_has_chinese_labels() {
    let picture = |name: &str, lang| {
        let source = format!("def moves({name}):\n    return range({name})\n");
        plot(&source, &format!("game.py --to 5 --lang {lang}"), "out.png")
    };
    // With a stand-in for every character, these would be alike.
    assert!(picture("石子", "en") != picture("硬币", "en"));
    assert!(picture("n", "en") != picture("n", "zh"));
}

#[test]
fn extreme_tables_are_drawn() {
    let huge =
        "PLAY = 'score'\ndef moves(n):\n    if n:\n        yield gain((n - 2) * 10**18, 0)\n";
    let illegal = "def moves(n):\n    yield from ()\ndef legal(n):\n    return False\n";
    let still = "def moves(n):\n    yield from ()\n";
    for (source, range, label) in [
        (huge, "--to 5", "0"),
        (illegal, "--to 5", "not legal"),
        (still, "--to 0", "mover loses"),
        (still, "--from -1e18 --to -999999999999999990", "mover loses"),
    ] {
        for wrap in ["", "--wrap 1", "--wrap 1e9"] {
            let found = texts(&svg(source, &format!("game.py {range} {wrap}")));
            assert!(found.contains(&label.into()), "{range} {wrap}: {found:?}");
        }
    }
}

#[test]
fn the_picture_in_the_docs_is_what_its_command_draws() {
    let drawn = plot(&example("wythoff.py"), "game.py --to 30", "out.png");
    let kept = fs::read(root().join("docs/images/wythoff.png")).unwrap();
    // The titles name different files.
    let below_title = |(width, pixels): (usize, Vec<_>)| pixels[50 * width..].to_vec();
    assert!(below_title(decode(&drawn)) == below_title(decode(&kept)), "see docs/tables.md");
}

#[test]
fn a_file_is_replaced_only_by_force_and_only_by_a_whole_picture() {
    let folder = tempfile::tempdir().unwrap();
    let (here, path) = (folder.path(), folder.path().join("k.png"));
    fs::write(&path, "mine").unwrap();
    run_in(here, "table kayles --to 9 --plot k.png").is_refused(&["--force"]);
    run_in(here, "table grundy --to 1e18 --plot k.png --force").ends_with(3, &[]);
    assert_eq!(fs::read(&path).unwrap(), b"mine");
    run_in(here, "table kayles --to 9 --plot k.png --force").output();
    assert!(decode(&fs::read(&path).unwrap()).1.contains(&LOSS));
    assert_eq!(fs::read_dir(here).unwrap().count(), 1);
}

#[test]
fn what_cannot_be_drawn_or_folded_is_refused_before_the_work() {
    let three = "def moves(a, b, c):\n    yield from ()\n";
    let row = "def moves(row: tuple[int, ...]):\n    yield from ()\n";
    for (source, options, words) in [
        (three, "--plot a.svg", &["a, b, c", "--fix a=1000000."][..]),
        (three, "--wrap 3 --fix b=1", &["a, c", "--fix a="]),
        (row, "--plot a.svg", &["--plot", "--fix"]),
        (LINE, "--plot a.jpg", &["a.jpg", ".svg"]),
        (LINE, "--plot a.svg --answer move", &["--answer move"]),
        (LINE, "--plot a.svg --format judge", &["--format"]),
        (LINE, "--wrap 2 --format json", &["json"]),
        (LINE, "--wrap 0", &["--wrap"]),
        (LINE, "--force", &["--plot"]),
    ] {
        run_rules(source, &format!("table game.py --to 1e6 {options}")).is_refused(words);
    }
}

#[test]
fn wrap_folds_text_at_multiples_and_judge_output_from_the_start() {
    let text = run_example("table take.py --from 5 --to 15 --wrap 7").output();
    let rows =
        "    0                       3   2\n    7  [0]  1  [0]  1   2   3   2\n   14  [0]  1\n";
    assert!(text.contains(rows), "{text}");
    let judge = run_example("table take.py --from 5 --to 15 --wrap 7 --format judge").output();
    assert_eq!(judge, "3 2 0 1 0 1 2\n3 2 0 1\n");
    assert!(run("table kayles --to 5000 --wrap 1e9").output().contains("abridged"));
}

#[test]
fn a_payoff_has_a_sign_and_no_loser() {
    let source = "PLAY = 'minimax'\ndef moves(n): return []\ndef payoff(n): return n % 3 - 1";
    for shape in ["", "--answer outcome", "--answer outcome --wrap 6"] {
        let texts = texts(&svg(source, &format!("game.py --to 30 {shape}")));
        assert!(texts.contains(&"payoff < 0".to_owned()), "{texts:?}");
        assert!(!texts.iter().any(|it| it.contains("mover loses") || it == "draw"), "{texts:?}");
    }
}
