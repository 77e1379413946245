//! Solves a game in which play can repeat, backward from its ends.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Halting;
use super::depth_first::Halt;
use crate::Budget;
use crate::game::{Outcome, Rules, State, Stop, Successor};

pub(super) struct Node<S> {
    pub state: S,
    /// A draw until it is shown to be something else.
    pub outcome: Outcome,
    /// The index of the option that wins soonest.
    pub quickest_win: Option<u32>,
    /// Options not yet known to be won by the other player.
    hopes: u32,
    /// The newest edge that leads here.
    last_edge: Option<u32>,
}

struct Edge {
    from: u32,
    /// The previous edge that leads to the same node.
    previous: Option<u32>,
}

struct Graph<S> {
    nodes: Vec<Node<S>>,
    edges: Vec<Edge>,
    indices: FxHashMap<S, u32>,
    owned_bytes: usize,
}

impl<S: State> Graph<S> {
    fn index_of(&mut self, state: &S) -> usize {
        if let Some(&index) = self.indices.get(state) {
            return index as usize;
        }
        self.owned_bytes += 2 * state.heap_bytes();
        self.indices.insert(state.clone(), self.nodes.len() as u32);
        let (state, outcome) = (state.clone(), Outcome::Draw);
        self.nodes.push(Node { state, outcome, quickest_win: None, hopes: 0, last_edge: None });
        self.nodes.len() - 1
    }

    fn connect(&mut self, from: usize, to: &S, budget: &Budget) -> crate::Result<()> {
        let to = self.index_of(to);
        let previous = self.nodes[to].last_edge.replace(self.edges.len() as u32);
        self.edges.push(Edge { from: from as u32, previous });
        self.nodes[from].hopes += 1;
        let bytes = size_of_val(&self.nodes[..])
            + size_of_val(&self.edges[..])
            + 2 * self.indices.capacity() * size_of::<(S, u32)>();
        // Edges are numbered in 32 bits, so more of them count as running out of memory.
        let full = self.edges.len() >= u32::MAX as usize;
        budget.hold(self.nodes.len(), if full { usize::MAX } else { bytes + self.owned_bytes })?;
        budget.spend(2)
    }
}

/// Every state that `root` can reach, `root` first. States that are `known` count as ends.
pub(super) fn solve<R: Rules>(
    rules: &mut R,
    root: &R::State,
    known: impl Fn(&R::State) -> Option<Outcome>,
    budget: &Budget,
) -> Halting<Vec<Node<R::State>>, R::State> {
    let mut graph = Graph {
        nodes: Vec::new(),
        edges: Vec::new(),
        indices: FxHashMap::default(),
        owned_bytes: 0,
    };
    let mut decided = VecDeque::new();
    let mut from = graph.index_of(root);
    while let Some(state) = graph.nodes.get(from).map(|node| node.state.clone()) {
        let mut end = match known(&state) {
            None => rules.ending(&state, budget)?,
            known => known,
        };
        if end.is_none() {
            let listed = rules.moves(&state, budget, &mut |option: Successor<R::State>| {
                let [to] = option.parts else { return Err(Stop::Enough) };
                Ok(graph.connect(from, to, budget)?)
            });
            if matches!(listed, Err(Stop::Enough)) {
                return Err(Halt::Split);
            }
            Stop::finish(listed)?;
            end = (graph.nodes[from].hopes == 0).then(|| rules.play().without_moves());
        }
        if let Some(outcome @ (Outcome::Win | Outcome::Loss)) = end {
            graph.nodes[from].outcome = outcome;
            decided.push_back(from as u32);
        }
        from += 1;
    }

    let Graph { mut nodes, edges, .. } = graph;
    while let Some(index) = decided.pop_front() {
        let Node { outcome, last_edge: mut next_edge, .. } = nodes[index as usize];
        while let Some(edge) = next_edge.map(|edge| &edges[edge as usize]) {
            budget.spend(1)?;
            next_edge = edge.previous;
            let parent = &mut nodes[edge.from as usize];
            if parent.outcome != Outcome::Draw {
                continue;
            }
            parent.hopes -= 1;
            if outcome == Outcome::Loss {
                (parent.outcome, parent.quickest_win) = (Outcome::Win, Some(index));
                decided.push_back(edge.from);
            } else if parent.hopes == 0 {
                parent.outcome = Outcome::Loss;
                decided.push_back(edge.from);
            }
        }
    }
    Ok(nodes)
}
