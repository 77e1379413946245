//! The graphs that we make up: connected, with no loops or twin edges, on the vertices from 1.
//! Every draw here is part of what a seed means, so none may change.

use rustc_hash::FxHashSet;

use super::definition::{Bounds, Graphs};
use super::region::Region;
use crate::base::{Budget, Random};
use crate::input::MAX_LENGTH;
use crate::model::{Flow, Graph, Position, edges_of};
use crate::topic::Aim;

/// Bounds the smaller graphs, each of which is a copy.
const EDGES_IN_ALL: usize = 1 << 21;

impl Graphs {
    fn position(self, start: i64, edges: &[[i64; 2]]) -> Position {
        let start = self.has_start.then_some(start);
        Position::of_numbers([start.as_slice(), edges.as_flattened()].concat())
    }

    /// The edges that may be added to a tree.
    fn spare_edges(self, vertices: i64, bounds: Bounds) -> usize {
        let most =
            (vertices * (vertices - 1) / 2).min(bounds.length.min(MAX_LENGTH / 2 - 1) as i64);
        if self.are_trees { 0 } else { (most - (vertices - 1)).max(0) as usize }
    }

    pub(super) fn draw(self, region: &Region, aim: Aim, random: &mut Random) -> Position {
        let most = region.bounds.size;
        let least = region.least.max(2).min(most);
        let vertices = match aim {
            Aim::Largest => most,
            Aim::Sample => random.between(least.max(most - most / 4), most),
            _ if random.one_in(4) => random.between(least, most.min(least + 8)),
            _ => random.between(least, most),
        };
        // How far back a vertex looks for its parent, which makes paths and bushes alike.
        let (reach, has_hub) = ([1, 2, 5, vertices, vertices][random.index(5)], random.one_in(8));
        let parent = |vertex: i64| match has_hub && random.one_in(2) {
            true => [1, vertex],
            false => [random.between((vertex - reach).max(1), vertex - 1), vertex],
        };
        let mut edges: Vec<_> = (2..=vertices).map(parent).collect();
        let spare = self.spare_edges(vertices, region.bounds);
        let added = match aim {
            Aim::Largest => spare,
            _ if random.one_in(2) => random.index(spare.min(vertices as usize / 2) + 1),
            _ => random.index(spare + 1),
        };
        let mut present: FxHashSet<_> = edges.iter().copied().filter(|_| added > 0).collect();
        while edges.len() + 1 < vertices as usize + added {
            let [a, b] = [(); 2].map(|()| random.between(1, vertices));
            let edge = [a.min(b), a.max(b)];
            edges.extend((a != b && present.insert(edge)).then_some(edge));
        }
        let mut names: Vec<_> = (1..=vertices).collect();
        random.shuffle(&mut names[1..]);
        random.shuffle(&mut edges);
        for edge in &mut edges {
            edge.rotate_left(random.index(2));
            *edge = edge.map(|it| names[it as usize - 1]);
        }
        self.position(random.between(1, vertices), &edges)
    }

    /// Each graph whose every vertex but the first has a smaller neighbour. Up to the names of its
    /// vertices, that is every connected graph with every start.
    pub(super) fn each(
        self,
        vertices: i64,
        bounds: Bounds,
        budget: &Budget,
        visit: &mut dyn FnMut(Position) -> Flow,
    ) -> Flow {
        // The first edge of each vertex, by its smaller end, and then those to larger ones.
        let mut tree: Vec<_> = (2..=vertices).map(|vertex| [1, vertex]).collect();
        let spare = self.spare_edges(vertices, bounds);
        while !tree.is_empty() {
            let later =
                |&[parent, vertex]: &[i64; 2]| (parent + 1..vertex).map(move |it| [it, vertex]);
            let others: Vec<_> =
                tree.iter().flat_map(later).take(if spare > 0 { MAX_LENGTH } else { 0 }).collect();
            let (mut chosen, mut next) = (Vec::new(), 0);
            loop {
                budget.spend(vertices as u64)?;
                let added = chosen.iter().map(|&it: &usize| others[it]);
                visit(self.position(1, &tree.iter().copied().chain(added).collect::<Vec<_>>()))?;
                while (next == others.len() || chosen.len() == spare)
                    && let Some(last) = chosen.pop()
                {
                    next = last + 1;
                }
                if next == others.len() {
                    break;
                }
                chosen.push(next);
                next += 1;
            }
            let Some(last) = tree.iter().rposition(|[parent, vertex]| parent + 1 < *vertex) else {
                break;
            };
            tree[last][0] += 1;
            tree[last + 1..].iter_mut().for_each(|edge| edge[0] = 1);
        }
        Ok(())
    }

    /// What the start reaches, if that has enough vertices. They are numbered afresh in the same
    /// order, since a wrong program may depend on that.
    pub(super) fn tidied(self, numbers: &[i64], region: &Region) -> Option<Position> {
        let (start, ends) = numbers.split_at_checked(self.has_start.into())?;
        let start = start.first().copied().unwrap_or(1);
        let (mut reached, mut names) = Graph::new(ends, start).reached_from(start as usize);
        reached.sort_unstable();
        reached.iter().zip(1..).for_each(|(&vertex, name)| names[vertex] = name);
        let name = |vertex: i64| i64::from(names[vertex as usize]);
        let edges: Vec<_> =
            edges_of(ends).map(|edge| edge.map(name)).filter(|edge| edge[0] > 0).collect();
        (reached.len() as i64 >= region.least.max(2)).then(|| self.position(name(start), &edges))
    }

    /// The graph without a run of its edges, the longest runs first, and then with the two ends of
    /// an edge made one.
    pub(super) fn smaller(self, numbers: &[i64], region: &Region) -> Vec<Position> {
        let (start, ends) = numbers.split_at(self.has_start.into());
        let count = ends.len() / 2;
        let runs = std::iter::successors(Some(count.div_ceil(2)), |run| Some(run / 2));
        let cuts = runs.take_while(|&run| run > 0).flat_map(|run| {
            (0..count).step_by(run).map(move |first| (first, (first + run).min(count)))
        });
        let without =
            |(first, end): (usize, usize)| [start, &ends[..2 * first], &ends[2 * end..]].concat();
        let joined = |[a, b]: [i64; 2]| {
            let name = |vertex: i64| if vertex == a.max(b) { a.min(b) } else { vertex };
            let mut present = FxHashSet::default();
            let edges = edges_of(ends).map(|edge| edge.map(name));
            let simple = edges.filter(|&[a, b]| a != b && present.insert([a.min(b), a.max(b)]));
            start.iter().copied().map(name).chain(simple.flatten()).collect()
        };
        let candidates = cuts.map(without).chain(edges_of(ends).map(joined));
        let tried = candidates.take((EDGES_IN_ALL / count.max(1)).max(4));
        tried.filter_map(|it| self.tidied(&it, region)).collect()
    }
}
