//! Exact backtracking, which branches on the house with the fewest candidates per dead end that it has caused.

use super::house::{House, HouseKind};
use super::layout::Layout;
use super::matching::HouseGraph;
use super::position::Position;
use super::square_set::MAX_LOGIC_SIZE;
use crate::search::{CancellationToken, Interrupted};

const NODES_PER_CANCELLATION_CHECK: u64 = 1024;
/// A search with fewer dead ends does not repay the cost of the matching test.
const MIN_DEAD_ENDS_FOR_MATCHING: u64 = 32;
/// A subtree with fewer open rows is searched faster than it is tested.
const MIN_OPEN_ROWS_FOR_MATCHING: usize = 6;

/// The result of [`find_solutions`].
#[derive(Debug, Default)]
pub struct SearchResult {
    /// The column of each row's queen, for each solution.
    pub solutions: Vec<Vec<usize>>,
    /// The number of leaves of the search tree that are not solutions.
    pub dead_end_count: u64,
}

/// Finds the solutions that complete `position`, up to `limit`, in a deterministic order.
pub fn find_solutions(
    layout: &Layout,
    position: &Position,
    limit: usize,
    token: &CancellationToken,
) -> Result<SearchResult, Interrupted> {
    let mut search = Search {
        layout,
        limit,
        token,
        node_count: 0,
        weights: [[1; _]; _],
        result: SearchResult::default(),
    };
    search.visit_node(position)?;
    Ok(search.result)
}

struct Search<'a> {
    layout: &'a Layout,
    limit: usize,
    token: &'a CancellationToken,
    node_count: u64,
    /// By kind and then index, one more than the number of dead ends at each house.
    weights: [[u64; MAX_LOGIC_SIZE]; 3],
    result: SearchResult,
}

impl Search<'_> {
    fn visit_node(&mut self, position: &Position) -> Result<(), Interrupted> {
        self.node_count += 1;
        if self.node_count.is_multiple_of(NODES_PER_CANCELLATION_CHECK) {
            self.token.check()?;
        }
        if position.is_solved() {
            let columns = position.iter_queens().map(|queen| queen.column);
            self.result.solutions.push(columns.collect());
            return Ok(());
        }
        let (house, candidate_count) = self.select_house(position);
        if candidate_count == 0 {
            self.weights[house.kind as usize][house.index] += 1;
        }
        if candidate_count == 0 || (candidate_count > 1 && self.lacks_matching(position)) {
            self.result.dead_end_count += 1;
            return Ok(());
        }
        for queen in position.get_candidates(self.layout, house).iter() {
            let mut child = *position;
            child.place_queen(self.layout, queen);
            self.visit_node(&child)?;
            if self.result.solutions.len() >= self.limit {
                break;
            }
        }
        Ok(())
    }

    /// Returns the house to branch on in an unsolved `position`, and its number of candidates.
    fn select_house(&self, position: &Position) -> (House, usize) {
        let counts = position.count_candidates(self.layout);
        let mut best_house = None;
        let mut best_count = 1;
        let mut best_weight = 0;
        let mut forced_house = None;
        for kind in HouseKind::ALL {
            for house in position.get_open_houses(kind).iter() {
                let count = counts.get(house) as u64;
                let weight = self.weights[kind as usize][house.index];
                if count == 0 {
                    return (house, 0);
                } else if count == 1 {
                    forced_house = Some(house);
                } else if count * best_weight < best_count * weight {
                    best_house = Some(house);
                    best_count = count;
                    best_weight = weight;
                }
            }
        }
        let house = forced_house.or(best_house).expect("a house is open");
        (house, counts.get(house))
    }

    /// Returns true if some houses have their candidates in fewer houses of another kind.
    ///
    /// Backtracking alone needs a factorial number of nodes to refute such a position.
    fn lacks_matching(&self, position: &Position) -> bool {
        self.result.dead_end_count >= MIN_DEAD_ENDS_FOR_MATCHING
            && position.get_open_houses(HouseKind::Row).len() >= MIN_OPEN_ROWS_FOR_MATCHING
            && HouseGraph::build_all(self.layout, position)
                .iter()
                .any(|graph| graph.find_matching().is_err())
    }
}
