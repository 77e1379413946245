//! Games that search takes as one list of numbers, whose moves are listed as text and then made.

use crate::base::{Budget, Error, ErrorKind, Message, Result, abridge};
use crate::game::{About, Bounds, Definition, Game, Graphs, Records, Strategy, Tabletop};
use crate::input::{Field, MAX_LENGTH};
use crate::model::{Flow, Parameter, Position, Rules, Successor, Visitor, edges_of, sorted_edges};
use crate::present::{Block, Cell, Diagram, Row, Sheet};
use crate::subject::Subject;

/// Takes the numbers of moves until it has seen enough.
pub(super) type TextSink<'a> = &'a mut dyn FnMut(&[i64]) -> Flow;

pub(super) trait Moves: Tabletop + 'static {
    /// Each legal move once, the least numbers first.
    fn each_move(&self, position: &[i64], visit: TextSink) -> Flow;
}

pub(super) fn open(
    about: About,
    game: impl Moves + Clone,
    strategy: impl Strategy + 'static,
) -> Subject {
    Game::built_in(Whole { about, game: Box::new(game.clone()) }, game, strategy).into()
}

/// One type for them all, so that search is compiled once.
struct Whole {
    about: About,
    game: Box<dyn Moves>,
}

impl Rules for Whole {
    type State = Vec<i64>;

    fn moves(
        &mut self,
        before: &Vec<i64>,
        budget: &Budget,
        visit: &mut impl Visitor<Vec<i64>>,
    ) -> Flow {
        self.game.each_move(before, &mut |numbers| {
            let after = self.game.make(before, numbers).map_err(Error::input)?;
            budget.spend(4 + (before.len() + after.len()) as u64)?;
            visit(Successor::to(&after).written(numbers))
        })
    }

    fn position(&self, parts: &[Vec<i64>]) -> Position {
        Position::of_numbers(parts.concat())
    }
}

impl Definition for Whole {
    fn about(&self) -> About {
        self.about.clone()
    }

    fn parts(&mut self, position: &Position, _: &Budget) -> Result<Vec<Vec<i64>>> {
        Ok(vec![position.numbers().to_vec()])
    }

    fn is_legal(&mut self, numbers: &Vec<i64>, _: &Budget) -> Result<bool> {
        let Field { least, most, .. } = self.about.field;
        Ok(self.about.records.is_none_or(|it| it.fits(numbers.len()))
            && numbers.iter().all(|it| (least..=most).contains(it))
            && self.game.objection(numbers).is_none())
    }
}

/// A count of winning moves has passed what a number holds.
pub(super) fn uncountable() -> Error {
    Error::new(ErrorKind::Limit, msg!("count-overflow"))
}

pub(super) fn vertex_field() -> Field {
    Field::new(|| msg!("graph-vertex"), 1, MAX_LENGTH as i64 / 2)
}

pub(super) fn about_graphs(
    name: &str,
    graphs: Graphs,
    rules: Message,
    input_help: Message,
) -> About {
    About {
        rules: Some(rules),
        input_help,
        field: vertex_field(),
        records: Some(Records::Edges(graphs)),
        least: 1,
        takes_literals: false,
        takes_sums: false,
        contest: Bounds { size: 100, length: 150 },
        practice: Bounds { size: 8, length: 10 },
        checked: Bounds { size: 6, length: 9 },
        ..About::new(name, vec![Parameter::row("graph")])
    }
}

/// The first few edges, as `1-2 1-3`.
pub(super) fn edges_in_brief(edges: impl Iterator<Item = [i64; 2]>) -> String {
    const SHOWN: usize = 20;
    let text = |(index, [a, b]): (usize, [i64; 2])| match index {
        SHOWN => "...".to_owned(),
        _ => format!("{a}-{b}"),
    };
    edges.take(SHOWN + 1).enumerate().map(text).collect::<Vec<_>>().join(" ")
}

/// The first few vertices, with their neighbours.
pub(super) fn draw_graph(ends: &[i64]) -> Vec<Block> {
    const SHOWN: usize = 16;
    let turned = edges_of(ends).filter(|[a, b]| a != b).map(|[a, b]| [b, a]);
    let mut arcs: Vec<_> = edges_of(ends).chain(turned).collect();
    arcs.sort_unstable();
    let mut vertices = arcs.chunk_by(|a, b| a[0] == b[0]);
    let row = |arcs: &[[i64; 2]]| {
        let neighbours = Position::from(arcs.iter().map(|it| it[1]).collect::<Vec<_>>());
        Row::Plain(vec![
            Cell::number(arcs[0][0]),
            Cell::verbatim(abridge(&neighbours.abridged(), 56, " ...")),
        ])
    };
    let mut rows: Vec<_> = vertices.by_ref().take(SHOWN).map(row).collect();
    let count = vertices.count();
    rows.extend((count > 0).then(|| Row::Omitted(msg!("graph-omitted", count))));
    let header = vec![msg!("graph-column-vertex"), msg!("graph-column-neighbours")];
    vec![if rows.is_empty() {
        msg!("graph-empty").into()
    } else {
        Block::Table(Sheet { header, rows })
    }]
}

pub(super) fn graph_board(ends: &[i64], first_ends: &[i64], token: Option<i64>) -> Option<Diagram> {
    const MOST_EDGES: usize = 30;
    const MOST_VERTICES: usize = 16;
    let mut vertices = first_ends.get(..first_ends.len().min(2 * MOST_EDGES))?.to_vec();
    vertices.sort_unstable();
    vertices.dedup();
    (first_ends.len() <= 2 * MOST_EDGES && vertices.len() <= MOST_VERTICES).then(|| {
        let [edges, first_edges] = [ends, first_ends].map(|it| sorted_edges(edges_of(it)));
        Diagram::Graph { first_edges, edges, token }
    })
}
