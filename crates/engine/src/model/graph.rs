//! An undirected graph that is typed as the ends of its edges.

/// Vertices are small positive numbers. Memory is touched only for those that occur.
pub(crate) struct Graph<'a> {
    ends: &'a [i64],
    /// For each vertex, one more than the last of its places in `ends`, or 0.
    last: Vec<u32>,
    /// For each place, the same for the place before it.
    before: Vec<u32>,
}

/// The edges at a vertex, each as the place of its other end and that end. A loop comes twice.
pub(crate) struct Neighbours<'a> {
    graph: &'a Graph<'a>,
    next: u32,
}

impl Iterator for Neighbours<'_> {
    type Item = (usize, usize);

    #[inline]
    fn next(&mut self) -> Option<(usize, usize)> {
        let place = self.next.checked_sub(1)? as usize;
        self.next = self.graph.before[place];
        Some((place ^ 1, self.graph.ends[place ^ 1] as usize))
    }
}

impl<'a> Graph<'a> {
    /// `root` is a vertex even if no edge has it.
    pub fn new(ends: &'a [i64], root: i64) -> Self {
        let mut last = vec![0; ends.iter().copied().fold(root, i64::max) as usize + 1];
        let link = |(&end, place)| std::mem::replace(&mut last[end as usize], place);
        let before = ends.iter().zip(1..).map(link).collect();
        Self { ends, last, before }
    }

    /// One more than the largest vertex.
    pub fn bound(&self) -> usize {
        self.last.len()
    }

    pub fn neighbours(&self, vertex: usize) -> Neighbours<'_> {
        Neighbours { graph: self, next: self.last[vertex] }
    }

    /// The vertices that `root` reaches, the nearest first, and for each vertex its place among
    /// them from 1, or 0.
    pub fn reached_from(&self, root: usize) -> (Vec<usize>, Vec<u32>) {
        let (mut reached, mut ranks, mut next) = (vec![root], vec![0; self.bound()], 0);
        ranks[root] = 1;
        while let Some(&vertex) = reached.get(next) {
            for (_, other) in self.neighbours(vertex) {
                if ranks[other] == 0 {
                    reached.push(other);
                    ranks[other] = reached.len() as u32;
                }
            }
            next += 1;
        }
        (reached, ranks)
    }
}

/// The edges in order, each with its smaller end first.
pub(crate) fn sorted_edges(edges: impl Iterator<Item = [i64; 2]>) -> Vec<[i64; 2]> {
    let mut edges: Vec<_> = edges.map(|[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();
    edges
}

pub(crate) fn edges_of(ends: &[i64]) -> impl Iterator<Item = [i64; 2]> {
    ends.as_chunks().0.iter().copied()
}
