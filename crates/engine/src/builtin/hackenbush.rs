//! Green Hackenbush: cut an edge, and whatever loses its way to the ground goes too.

use super::sums::xor_table;
use super::whole::{self, Moves, TextSink, about_graphs, draw_graph, graph_board, vertex_field};
use super::{Entry, proof};
use crate::base::{Budget, Error, Message, Result};
use crate::game::{Graphs, MoveSink, Strategy, Tabletop};
use crate::input::Field;
use crate::model::{Flow, Graph, Move, edges_of, sorted_edges};
use crate::present::{Block, Diagram, Explanation, Proof, Spot, bit_width};
use crate::subject::Subject;

pub(crate) const ENTRY: Entry = Entry {
    name: "hackenbush",
    examples: &["hackenbush", "hackenbush:tree"],
    title: || msg!("hackenbush-title"),
    summary: || msg!("hackenbush-summary"),
    open,
};

const GROUND: usize = 1;

fn open(parameters: Option<&str>) -> Result<Subject> {
    let (name, are_trees) = match parameters.map(str::trim) {
        None => ("hackenbush", false),
        Some(found) if found.eq_ignore_ascii_case("tree") => ("hackenbush:tree", true),
        Some(found) => return Err(Error::usage(msg!("hackenbush-bad-parameter", found))),
    };
    let (rules, help) = (msg!("hackenbush-rules"), msg!("hackenbush-input-help"));
    let about = about_graphs(name, Graphs { has_start: false, are_trees }, rules, help);
    Ok(whole::open(about, Hackenbush, Hackenbush))
}

#[derive(Clone)]
struct Hackenbush;

/// Whether each edge has a way to the ground.
fn are_standing(ends: &[i64]) -> impl Iterator<Item = bool> {
    let ranks = Graph::new(ends, GROUND as i64).reached_from(GROUND).1;
    edges_of(ends).map(move |[end, _]| ranks[end as usize] > 0)
}

impl Moves for Hackenbush {
    fn each_move(&self, ends: &[i64], visit: TextSink) -> Flow {
        sorted_edges(edges_of(ends)).chunk_by(PartialEq::eq).try_for_each(|twins| visit(&twins[0]))
    }
}

impl Tabletop for Hackenbush {
    fn move_fields(&self) -> Vec<Field> {
        vec![vertex_field(); 2]
    }

    fn objection(&self, ends: &[i64]) -> Option<(usize, Message)> {
        let index = 2 * are_standing(ends).position(|stands| !stands)?;
        Some((index, msg!("hackenbush-floating", a = ends[index], b = ends[index + 1])))
    }

    fn prompt(&self) -> Message {
        msg!("hackenbush-prompt")
    }

    fn make(&self, ends: &[i64], numbers: &[i64]) -> std::result::Result<Vec<i64>, Message> {
        let (a, b, mut edges) = (numbers[0], numbers[1], sorted_edges(edges_of(ends)));
        let cut = edges.binary_search(&[a.min(b), a.max(b)]);
        edges.remove(cut.map_err(|_| msg!("graph-no-edge", a, b))?);
        let standing = edges.iter().zip(are_standing(edges.as_flattened())).filter(|it| it.1);
        Ok(standing.flat_map(|it| *it.0).collect())
    }

    fn describe(&self, _: &[i64], numbers: &[i64]) -> Message {
        msg!("hackenbush-move", a = numbers[0], b = numbers[1])
    }

    fn draw(&self, ends: &[i64]) -> Vec<Block> {
        draw_graph(ends)
    }

    fn board(&self, ends: &[i64], start: &[i64]) -> Option<Diagram> {
        graph_board(ends, start, None)
    }

    fn picks(&self, _: &[i64], numbers: &[i64]) -> Vec<Vec<Spot>> {
        vec![vec![Spot::At(numbers[0].min(numbers[1]), numbers[0].max(numbers[1]))]]
    }
}

#[derive(Clone, Copy, Default)]
struct Node {
    vertex: u32,
    parent: u32,
    /// The XOR of all that it bears, an edge on a cycle counting 1.
    value: u32,
    /// The chords that pass over the edge to its parent, which with none is a bridge.
    crossings: i32,
}

/// A depth-first tree from the ground, whose nodes count in the order in which it met them.
struct Bush {
    nodes: Vec<Node>,
    /// The other edges, each from a node down to an ancestor or to itself.
    chords: Vec<[usize; 2]>,
}

impl Bush {
    /// O(edges).
    fn new(ends: &[i64], budget: &Budget) -> Result<Self> {
        budget.spend(ends.len() as u64)?;
        let graph = Graph::new(ends, GROUND as i64);
        let (mut nodes, mut chords) =
            (vec![Node { vertex: GROUND as u32, ..Node::default() }], Vec::new());
        let mut ranks = vec![0u32; graph.bound()];
        ranks[GROUND] = 1;
        let mut path = vec![(0, usize::MAX, graph.neighbours(GROUND))];
        while let Some((node, arrival, neighbours)) = path.last_mut() {
            let node = *node;
            match neighbours.next().map(|(place, other)| (place, other, ranks[other] as usize)) {
                None => drop(path.pop()),
                Some((place, other, 0)) => {
                    path.push((nodes.len(), place, graph.neighbours(other)));
                    nodes.push(Node {
                        vertex: other as u32,
                        parent: node as u32,
                        ..Node::default()
                    });
                    ranks[other] = nodes.len() as u32;
                }
                // Each chord is met from both its ends.
                Some((place, _, rank)) if place ^ 1 != *arrival && rank <= node + place % 2 => {
                    chords.push([node, rank - 1]);
                    nodes[node].value ^= 1;
                    nodes[node].crossings += 1;
                    nodes[rank - 1].crossings -= 1;
                }
                Some(_) => {}
            }
        }
        for index in (1..nodes.len()).rev() {
            let Node { parent, value, crossings, .. } = nodes[index];
            nodes[parent as usize].value ^= if crossings == 0 { value + 1 } else { value ^ 1 };
            nodes[parent as usize].crossings += crossings;
        }
        Ok(Self { nodes, chords })
    }

    fn edge(&self, ends: [usize; 2]) -> [i64; 2] {
        ends.map(|it| self.nodes[it].vertex.into())
    }

    fn edge_below(&self, node: usize) -> [i64; 2] {
        self.edge([self.nodes[node].parent as usize, node])
    }

    /// For each node, the lowest of those that are fused with it.
    fn feet(&self) -> Vec<usize> {
        let mut feet = vec![0; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            feet[index] = if node.crossings == 0 { index } else { feet[node.parent as usize] };
        }
        feet
    }

    /// The winning cuts, in order. O(edges log edges), and O(edges) on a tree but for sorting them.
    fn wins(mut self) -> Vec<[i64; 2]> {
        let (feet, mut wins) = (self.feet(), Vec::new());
        // By what each foot's value must change to make the whole 0, if any change of it can.
        let mut changes = vec![None; self.nodes.len()];
        changes[0] = Some(self.nodes[0].value);
        for (index, node) in self.nodes.iter().enumerate().skip(1).filter(|it| feet[it.0] == it.0) {
            let wanted = changes[feet[node.parent as usize]].map(|it| it ^ (node.value + 1));
            wins.extend((wanted == Some(0)).then(|| self.edge_below(index)));
            changes[index] = wanted.and_then(|it| it.checked_sub(1)).map(|it| it ^ node.value);
        }
        // Edges are in one ring if cutting any makes bridges of the others. For edges of the tree
        // that is so if they have as many crossings, and the same one that comes down soonest.
        self.chords.sort_by_key(|chord| std::cmp::Reverse(chord[1]));
        let mut unclaimed: Vec<_> = (0..self.nodes.len()).collect();
        for &[top, bottom] in &self.chords {
            let claimed = self.claim(&mut unclaimed, top, bottom);
            let Some(change) = changes[feet[top]] else { continue };
            let alone = claimed.partition_point(|&it| self.nodes[it].crossings == 1);
            let is_alike =
                |a: &usize, b: &usize| self.nodes[*a].crossings == self.nodes[*b].crossings;
            wins.extend(self.cuts_of_ring(Some([top, bottom]), &claimed[..alone], change));
            for ring in claimed[alone..].chunk_by(is_alike) {
                wins.extend(self.cuts_of_ring(None, ring, change));
            }
        }
        let mut wins = sorted_edges(wins.into_iter());
        wins.dedup();
        wins
    }

    /// The nodes from `top` down to just above `bottom` that no chord has claimed yet.
    fn claim(&self, unclaimed: &mut [usize], top: usize, bottom: usize) -> Vec<usize> {
        let (mut claimed, mut node) = (Vec::new(), top);
        while node > bottom {
            if unclaimed[node] == node {
                claimed.push(node);
                unclaimed[node] = self.nodes[node].parent as usize;
            }
            unclaimed[node] = unclaimed[unclaimed[node]];
            node = unclaimed[node];
        }
        claimed
    }

    /// Those edges of a ring whose cut changes its foot's value by `change`. The ring has perhaps a
    /// chord, and then the edges below `nodes`. A cut leaves two stalks, with the rest fused.
    fn cuts_of_ring(
        &self,
        chord: Option<[usize; 2]>,
        nodes: &[usize],
        change: u32,
    ) -> Vec<[i64; 2]> {
        let values =
            chord.map(|_| 0).into_iter().chain(nodes.iter().map(|&it| self.nodes[it].value));
        let mut beads: Vec<_> =
            values.clone().zip(values.skip(1)).map(|(a, b)| a ^ b ^ 1).collect();
        let fused = beads.iter().fold((beads.len() as u32 + 1) % 2, |all, bead| all ^ bead);
        let before = stalks(&beads);
        beads.reverse();
        let after = stalks(&beads).into_iter().rev();
        let edges = chord
            .map(|it| self.edge(it))
            .into_iter()
            .chain(nodes.iter().map(|&it| self.edge_below(it)));
        let cuts = edges.zip(before.into_iter().zip(after));
        cuts.filter(|(_, (before, after))| fused ^ before ^ after == change)
            .map(|it| it.0)
            .collect()
    }

    /// The branches that stand on the ground, once that is fused with the cycles through it.
    fn table(&self) -> Block {
        let feet = self.feet();
        let is_branch = |&it: &usize| feet[it] == it && feet[self.nodes[it].parent as usize] == 0;
        let branches: Vec<_> = (1..feet.len()).rev().filter(is_branch).collect();
        let count = feet[1..]
            .iter()
            .chain(self.chords.iter().map(|it| &feet[it[0]]))
            .filter(|&&it| it == 0)
            .count();
        let mut values: Vec<_> =
            branches.iter().map(|&it| u64::from(self.nodes[it].value) + 1).collect();
        values.extend((count > 0).then_some(count as u64 % 2));
        let label = |index: usize| match branches.get(index).map(|&it| self.edge_below(it)) {
            Some([a, b]) => msg!("hackenbush-branch", a, b),
            None => msg!("hackenbush-loops", count),
        };
        xor_table([msg!("hackenbush-column"), msg!("column-grundy")], &values, 0, false, label)
    }
}

/// For each count from 0, the value of a stalk with that many edges, whose joints bear the first
/// `beads` from the ground up.
///
/// All grow downward together, by an XOR and an increment. Both are quick in a trie of their
/// lowest bits first.
fn stalks(beads: &[u32]) -> Vec<u32> {
    let bits = bit_width(beads.iter().map(|&it| u64::from(it) + 1).sum());
    let (mut trie, mut leaves, mut flipped) = (vec![[0u32; 2]], Vec::new(), 0);
    let zero_side = |flipped: u32, bit: u32| (flipped >> bit & 1) as usize;
    for bead in beads.iter().rev() {
        leaves.push((0..bits).fold(0, |node, bit| {
            if trie[node][zero_side(flipped, bit)] == 0 {
                trie[node][zero_side(flipped, bit)] = trie.len() as u32;
                trie.push([0; 2]);
            }
            trie[node][zero_side(flipped, bit)] as usize
        }));
        flipped ^= bead;
        (0..bits).try_fold(0, |node: usize, bit| {
            trie[node].swap(0, 1);
            Some(trie[node][zero_side(flipped, bit)] as usize).filter(|&it| it > 0)
        });
    }
    let mut paths = vec![(0, 0); trie.len()];
    for (node, children) in trie.iter().enumerate() {
        let (path, depth) = paths[node];
        for (side, &child) in (0..).zip(children).filter(|it| *it.1 > 0) {
            paths[child as usize] = (path | side << depth, depth + 1);
        }
    }
    [0].into_iter().chain(leaves.iter().rev().map(|&it| paths[it].0 ^ flipped)).collect()
}

impl Strategy for Hackenbush {
    fn grundy(&mut self, ends: &[i64], budget: &Budget) -> Result<Option<u64>> {
        Ok(Some(Bush::new(ends, budget)?.nodes[0].value.into()))
    }

    fn winning_moves(&mut self, ends: &[i64], budget: &Budget, visit: MoveSink) -> Flow {
        Bush::new(ends, budget)?.wins().into_iter().try_for_each(|it| visit(Move::numbers(it)))
    }

    fn explain(&mut self, ends: &[i64], budget: &Budget) -> Result<Explanation> {
        let mut explanation = Explanation::default();
        let Explanation { idea, answer, .. } = &mut explanation;
        if ends.is_empty() {
            idea.push(msg!("options-none").into());
            return Ok(explanation);
        }
        let bush = Bush::new(ends, budget)?;
        idea.push(msg!("hackenbush-idea").into());
        idea.extend((!bush.chords.is_empty()).then(|| msg!("hackenbush-idea-cycles").into()));
        idea.push(bush.table());
        let sum = bush.nodes[0].value;
        let Some(&[a, b]) = bush.wins().first() else {
            idea.push(msg!("hackenbush-balanced").into());
            return Ok(explanation);
        };
        idea.push(msg!("heaps-unbalanced", sum).into());
        let after = self.make(ends, &[a, b]).map_err(Error::input)?;
        answer.extend(match after.is_empty() {
            true => vec![msg!("hackenbush-answer-all", a, b).into()],
            false => {
                vec![msg!("hackenbush-answer", a, b).into(), Bush::new(&after, budget)?.table()]
            }
        });
        Ok(explanation)
    }

    fn theorem(&mut self, _: &Budget) -> Result<Proof> {
        let steps = [
            msg!("hackenbush-proof-sum"),
            msg!("hackenbush-proof-colon"),
            msg!("hackenbush-proof-stem"),
            msg!("hackenbush-proof-fusion"),
        ];
        Ok(proof(msg!("hackenbush-rules"), msg!("hackenbush-theorem"), steps))
    }
}
