//! Bounded-size statistics of a search: event counts, a heat map, a depth plot and the search tree.

use crate::search::backtrack::Event;

/// The largest value that a slot of a traced search may have.
pub const MAX_VALUES: usize = 64;
/// The node count above which the tree is dropped, because it would be unreadable.
pub const MAX_TREE_NODES: usize = 400;
const MAX_PLOT_POINTS: u64 = 512;

/// The numbers of events so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EventCounts {
    /// Events of every kind.
    pub steps: u64,
    pub placements: u64,
    pub backtracks: u64,
    pub solutions: u64,
}

/// A placement in the search tree.
///
/// Nodes are stored in preorder, so a node's parent is the last node before it whose depth is one less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeNode {
    /// The one-based depth.
    pub depth: usize,
    /// The value placed.
    pub value: usize,
    /// True if the subtree contains a solution.
    pub has_solution: bool,
    /// True if the placement has been undone.
    pub is_backtracked: bool,
}

/// The inclusive range of search depths in an interval of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DepthRange {
    pub min: usize,
    pub max: usize,
}

impl DepthRange {
    /// The identity of [`Self::union`].
    pub(super) const EMPTY: Self = Self {
        min: usize::MAX,
        max: 0,
    };

    #[inline(always)]
    pub(super) fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }
}

/// The statistics of a search from its start to the current step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub counts: EventCounts,
    /// `None` before the first step.
    pub last_event: Option<Event>,
    /// True if the search space is exhausted.
    pub is_finished: bool,
    /// One point for each interval of steps. The intervals have equal length.
    pub depth_plot: Vec<DepthRange>,
    /// `None` once the tree has exceeded [`MAX_TREE_NODES`].
    pub tree: Option<Vec<TreeNode>>,
    /// Indexed by `slot * MAX_VALUES + value - 1`.
    placement_counts: Vec<u64>,
    steps_per_point: u64,
}

impl Statistics {
    pub(super) fn new(slot_count: usize) -> Self {
        Self {
            counts: EventCounts::default(),
            last_event: None,
            is_finished: false,
            depth_plot: Vec::new(),
            tree: Some(Vec::new()),
            placement_counts: vec![0; slot_count * MAX_VALUES],
            steps_per_point: 1,
        }
    }

    /// Returns how often each value was placed in `slot`, indexed by `value - 1`.
    pub fn placement_counts(&self, slot: usize) -> &[u64] {
        &self.placement_counts[slot * MAX_VALUES..][..MAX_VALUES]
    }

    /// Returns the number of further steps that belong to the current point of the depth plot.
    pub(super) fn count_steps_to_next_point(&self) -> u64 {
        self.steps_per_point - self.counts.steps % self.steps_per_point
    }

    /// Records `event`, after which the search is at `depth`. [`Self::record_steps`] counts the step itself.
    #[inline(always)]
    pub(super) fn record_event(&mut self, event: Event, depth: usize) {
        match event {
            Event::Select { .. } | Event::Reject { .. } | Event::DeadEnd { .. } => return,
            Event::Place { slot, value } => {
                self.counts.placements += 1;
                self.placement_counts[slot * MAX_VALUES + value - 1] += 1;
            }
            Event::Backtrack { .. } => self.counts.backtracks += 1,
            Event::Solved => self.counts.solutions += 1,
        }
        if self.tree.is_some() {
            self.update_tree(event, depth);
        }
    }

    #[cold]
    fn update_tree(&mut self, event: Event, depth: usize) {
        let Some(tree) = &mut self.tree else { return };
        let mut path_nodes = tree.iter_mut().rev().filter(|node| !node.is_backtracked);
        match event {
            Event::Place { value, .. } => {
                tree.push(TreeNode {
                    depth,
                    value,
                    has_solution: false,
                    is_backtracked: false,
                });
            }
            Event::Backtrack { .. } => {
                let deepest_node = path_nodes.next().expect("a backtrack follows a placement");
                deepest_node.is_backtracked = true;
            }
            Event::Solved => path_nodes.for_each(|node| node.has_solution = true),
            Event::Select { .. } | Event::Reject { .. } | Event::DeadEnd { .. } => {}
        }
        if tree.len() > MAX_TREE_NODES {
            self.tree = None;
        }
    }

    /// Records `step_count` steps, which must all belong to one point of the depth plot.
    pub(super) fn record_steps(&mut self, step_count: u64, depths: DepthRange) {
        let point_index = (self.counts.steps / self.steps_per_point) as usize;
        match self.depth_plot.get_mut(point_index) {
            Some(point) => *point = point.union(depths),
            None => self.depth_plot.push(depths),
        }
        self.counts.steps += step_count;
        if self.counts.steps == self.steps_per_point * MAX_PLOT_POINTS {
            let (pairs, _) = self.depth_plot.as_chunks::<2>();
            self.depth_plot = pairs
                .iter()
                .map(|&[first, second]| first.union(second))
                .collect();
            self.steps_per_point *= 2;
        }
    }
}
