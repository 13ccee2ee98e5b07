//! Searches that are spread over several lanes before their first solution is known.

/// The state of a puzzle that is spread over several lanes on the assumption that it has at most one solution.
///
/// The order of solutions then depends on the other puzzles and on the lane count. To keep the first solution
/// deterministic, none is reported until it is known to be unique.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SpeculativeSearch {
    /// No solution has been found.
    Unsolved,
    /// One solution has been found and not yet reported.
    Withheld([u8; 81]),
    /// A second solution was found, so the puzzle was restarted in one lane.
    Failed,
}

/// The speculative searches of a batch, keyed by puzzle index. There are few, so lookup is linear.
#[derive(Default)]
pub struct SpeculativeSearches(Vec<(usize, SpeculativeSearch)>);

impl SpeculativeSearches {
    #[inline]
    pub fn insert(&mut self, puzzle_index: usize) {
        self.0.push((puzzle_index, SpeculativeSearch::Unsolved));
    }

    #[inline]
    pub fn get_mut(&mut self, puzzle_index: usize) -> Option<&mut SpeculativeSearch> {
        let entry = self.0.iter_mut().find(|(index, _)| *index == puzzle_index);
        entry.map(|(_, search)| search)
    }

    /// Returns true if there is exactly one speculative search, and it has not failed.
    #[inline]
    pub fn has_single_active_search(&self) -> bool {
        matches!(
            self.0[..],
            [(
                _,
                SpeculativeSearch::Unsolved | SpeculativeSearch::Withheld(_)
            )]
        )
    }

    /// Iterates over the puzzle index and the grid of each withheld solution.
    pub fn iter_withheld_solutions(&self) -> impl Iterator<Item = (usize, &[u8; 81])> {
        self.0.iter().filter_map(|(index, search)| match search {
            SpeculativeSearch::Withheld(grid) => Some((*index, grid)),
            SpeculativeSearch::Unsolved | SpeculativeSearch::Failed => None,
        })
    }
}
