//! Undirected vertex geography: a token moves along edges, and never returns to a vertex.

use super::whole::{
    self, Moves, TextSink, about_graphs, draw_graph, edges_in_brief, graph_board, vertex_field,
};
use super::{Entry, proof};
use crate::base::{Budget, Message, Result};
use crate::game::{Cost, Graphs, MoveSink, Strategy, Tabletop};
use crate::input::Field;
use crate::model::{Flow, Graph, Move, Outcome, edges_of, sorted_edges};
use crate::present::{Block, Diagram, Explanation, Proof, Spot};

pub(crate) const ENTRY: Entry = Entry {
    name: "geography",
    examples: &["geography"],
    title: || msg!("geography-title"),
    summary: || msg!("geography-summary"),
    open: |_| {
        let (rules, help) = (msg!("geography-rules"), msg!("geography-input-help"));
        let about =
            about_graphs(ENTRY.name, Graphs { has_start: true, are_trees: false }, rules, help);
        Ok(whole::open(about, Geography, Geography))
    },
};

/// A position is the token's vertex, and then the edges among the vertices that are left.
#[derive(Clone)]
struct Geography;

/// Where the token can go, rising.
fn steps(position: &[i64]) -> Vec<i64> {
    let token = position[0];
    let at_token = edges_of(&position[1..]).filter(|&[a, b]| (a == token) != (b == token));
    let mut steps: Vec<_> = at_token.map(|[a, b]| a ^ b ^ token).collect();
    steps.sort_unstable();
    steps.dedup();
    steps
}

impl Moves for Geography {
    fn each_move(&self, position: &[i64], visit: TextSink) -> Flow {
        steps(position).into_iter().try_for_each(|to| visit(&[to]))
    }
}

impl Tabletop for Geography {
    fn move_fields(&self) -> Vec<Field> {
        vec![vertex_field()]
    }

    fn prompt(&self) -> Message {
        msg!("geography-prompt")
    }

    fn make(&self, position: &[i64], numbers: &[i64]) -> std::result::Result<Vec<i64>, Message> {
        let (from, to) = (position[0], numbers[0]);
        if !steps(position).contains(&to) {
            return Err(msg!("geography-illegal", from, to));
        }
        let left = sorted_edges(edges_of(&position[1..]).filter(|it| !it.contains(&from)));
        Ok([&[to], left.as_flattened()].concat())
    }

    fn describe(&self, position: &[i64], numbers: &[i64]) -> Message {
        msg!("geography-move", from = position[0], to = numbers[0])
    }

    fn draw(&self, position: &[i64]) -> Vec<Block> {
        let mut blocks = draw_graph(&position[1..]);
        blocks.push(msg!("geography-token", token = position[0]).into());
        blocks
    }

    fn board(&self, position: &[i64], start: &[i64]) -> Option<Diagram> {
        graph_board(&position[1..], &start[1..], Some(position[0]))
    }

    fn picks(&self, _: &[i64], numbers: &[i64]) -> Vec<Vec<Spot>> {
        vec![vec![Spot::Place(numbers[0])]]
    }
}

/// Where a vertex stands in the trees of alternating paths from unmatched vertices.
const UNSEEN: u8 = 0;
const EVEN: u8 = 1;
const ODD: u8 = 2;

/// A largest matching, by Edmonds' blossoms. 0 stands for no vertex.
///
/// A tree that finds no augmenting path never will, so it stays as it is. In the end the even
/// vertices are those that some largest matching leaves out (Gallai and Edmonds).
struct Matching<'a> {
    graph: Graph<'a>,
    mates: Vec<u32>,
    labels: Vec<u8>,
    /// The next vertex on the way to the root, by an edge that is not matched.
    links: Vec<u32>,
    /// Leads to the base of the blossom, or is 0 at that.
    bases: Vec<u32>,
    /// The last search for a common ancestor that came by.
    marks: Vec<u32>,
    searches: u32,
    /// The even vertices of the tree that is growing.
    evens: Vec<usize>,
}

impl<'a> Matching<'a> {
    /// Of what the token can reach.
    fn without(left_out: &[i64], position: &'a [i64], budget: &Budget) -> Result<Self> {
        budget.spend(position.len() as u64)?;
        let graph = Graph::new(&position[1..], position[0]);
        let reached = graph.reached_from(position[0] as usize).0;
        Self::among(reached, left_out, graph, budget)
    }

    fn among(
        mut vertices: Vec<usize>,
        left_out: &[i64],
        graph: Graph<'a>,
        budget: &Budget,
    ) -> Result<Self> {
        let [mates, links, bases, marks] = [(); 4].map(|()| vec![0; graph.bound()]);
        let labels = vec![UNSEEN; graph.bound()];
        let mut this =
            Self { graph, mates, labels, links, bases, marks, searches: 0, evens: Vec::new() };
        left_out.iter().for_each(|&it| this.labels[it as usize] = ODD);
        // Those with the least choice go first, which leaves few long paths to look for.
        vertices.sort_by_cached_key(|&it| this.graph.neighbours(it).count());
        for &vertex in &vertices {
            let is_free = |it: usize| this.labels[it] == UNSEEN && this.mates[it] == 0;
            let mut others = this.graph.neighbours(vertex).map(|it| it.1);
            if is_free(vertex)
                && let Some(other) = others.find(|&it| it != vertex && is_free(it))
            {
                (this.mates[vertex], this.mates[other]) = (other as u32, vertex as u32);
            }
        }
        for root in vertices {
            if this.labels[root] == UNSEEN && this.mates[root] == 0 {
                this.grow(root, budget)?;
            }
        }
        Ok(this)
    }

    fn base(&mut self, vertex: usize) -> usize {
        let mut base = vertex;
        while self.bases[base] != 0 {
            base = self.bases[base] as usize;
        }
        let mut passed = vertex;
        while passed != base {
            passed = std::mem::replace(&mut self.bases[passed], base as u32) as usize;
        }
        base
    }

    fn make_even(&mut self, vertex: usize) {
        self.labels[vertex] = EVEN;
        self.evens.push(vertex);
    }

    fn grow(&mut self, root: usize, budget: &Budget) -> Result<()> {
        self.evens.clear();
        self.make_even(root);
        let (mut next, mut others) = (0, Vec::new());
        while let Some(&vertex) = self.evens.get(next) {
            next += 1;
            others.extend(self.graph.neighbours(vertex).map(|it| it.1));
            budget.spend(others.len() as u64)?;
            for other in others.drain(..) {
                if self.labels[other] == UNSEEN {
                    self.links[other] = vertex as u32;
                    if self.mates[other] == 0 {
                        self.augment(other);
                        return Ok(());
                    }
                    self.labels[other] = ODD;
                    self.make_even(self.mates[other] as usize);
                } else if self.labels[other] == EVEN && self.base(vertex) != self.base(other) {
                    let base = self.common_base([vertex, other]);
                    self.shrink(vertex, other, base, budget)?;
                    self.shrink(other, vertex, base, budget)?;
                }
            }
        }
        Ok(())
    }

    /// Forgets the tree, and swaps the edges on the way from `end` to its root.
    fn augment(&mut self, mut end: usize) {
        for &even in &self.evens {
            for vertex in [even, self.mates[even] as usize] {
                (self.labels[vertex], self.bases[vertex]) = (UNSEEN, 0);
            }
        }
        while end != 0 {
            let link = self.links[end];
            self.mates[end] = link;
            end = std::mem::replace(&mut self.mates[link as usize], end as u32) as usize;
        }
    }

    /// The two climb in turn, so that neither goes far past their meeting.
    fn common_base(&mut self, mut climbers: [usize; 2]) -> usize {
        self.searches += 1;
        loop {
            if climbers[0] != 0 {
                let base = self.base(climbers[0]);
                if std::mem::replace(&mut self.marks[base], self.searches) == self.searches {
                    return base;
                }
                climbers[0] = self.links[self.mates[base] as usize] as usize;
            }
            climbers.swap(0, 1);
        }
    }

    /// Takes the way from `even` down to `base` into its blossom, to be left by way of `across`.
    fn shrink(
        &mut self,
        mut even: usize,
        mut across: usize,
        base: usize,
        budget: &Budget,
    ) -> Result<()> {
        while self.base(even) != base {
            budget.spend(1)?;
            self.links[even] = across as u32;
            across = self.mates[even] as usize;
            if self.labels[across] == ODD {
                self.make_even(across);
            }
            for vertex in [even, across] {
                if self.bases[vertex] == 0 {
                    self.bases[vertex] = base as u32;
                }
            }
            even = self.links[across] as usize;
        }
        Ok(())
    }

    fn edges(&self) -> impl Iterator<Item = [i64; 2]> + Clone {
        (0..).zip(&self.mates).map(|(vertex, &mate)| [vertex, mate.into()]).filter(|[a, b]| a < b)
    }
}

/// A move wins if the other player then stands where some largest matching has no edge.
fn wins(position: &[i64], budget: &Budget) -> Result<Vec<i64>> {
    let labels = Matching::without(&position[..1], position, budget)?.labels;
    Ok(steps(position).into_iter().filter(|&it| labels[it as usize] == EVEN).collect())
}

/// For each vertex from 1, whether the mover wins with the token there. `ends` are those of the edges.
///
/// # Errors
/// A limit.
pub fn geography_starts(ends: &[i64], budget: &Budget) -> Result<Vec<bool>> {
    let graph = Graph::new(ends, 0);
    let labels = Matching::among((1..graph.bound()).collect(), &[], graph, budget)?.labels;
    Ok(labels[1..].iter().map(|&it| it != EVEN).collect())
}

impl Strategy for Geography {
    fn grundy_cost(&self, position: &[i64]) -> Option<Cost> {
        let graph = Graph::new(&position[1..], position[0]);
        let reached = graph.reached_from(position[0] as usize).0;
        let ways_on = |&it: &usize| (graph.neighbours(it).count() as u64).clamp(2, 3) - 1;
        let sets = reached.iter().map(ways_on).fold(2, u64::saturating_mul);
        let states = sets.saturating_mul(reached.len() as u64);
        Some(Cost { states, moves: states.saturating_mul(8 * position.len() as u64) })
    }

    fn outcome(&mut self, position: &[i64], budget: &Budget) -> Result<Outcome> {
        Ok(if wins(position, budget)?.is_empty() { Outcome::Loss } else { Outcome::Win })
    }

    fn winning_moves(&mut self, position: &[i64], budget: &Budget, visit: MoveSink) -> Flow {
        wins(position, budget)?.into_iter().try_for_each(|to| visit(Move::numbers([to])))
    }

    fn explain(&mut self, position: &[i64], budget: &Budget) -> Result<Explanation> {
        let mut explanation = Explanation::default();
        let Explanation { idea, answer, .. } = &mut explanation;
        let (token, first) = (position[0], wins(position, budget)?.first().copied());
        if steps(position).is_empty() {
            idea.push(msg!("options-none").into());
            return Ok(explanation);
        }
        let matching = Matching::without(&[&[token], first.as_slice()].concat(), position, budget)?;
        let (without, own) = (matching.edges().count(), first.map(|to| [token, to]));
        let edges = edges_in_brief(own.into_iter().chain(matching.edges()));
        idea.push(msg!("geography-idea").into());
        match first {
            Some(to) => {
                idea.push(msg!("geography-won", token, size = without + 1, without).into());
                answer.push(msg!("geography-answer", edges, to).into());
            }
            None => idea.push(msg!("geography-lost", token, edges).into()),
        }
        Ok(explanation)
    }

    fn theorem(&mut self, _: &Budget) -> Result<Proof> {
        let steps = [
            msg!("geography-proof-lost"),
            msg!("geography-proof-won"),
            msg!("geography-proof-method"),
        ];
        Ok(proof(msg!("geography-rules"), msg!("geography-theorem"), steps))
    }
}
