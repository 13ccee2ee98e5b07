//! Generates boards with connected regions and exactly one solution.
//!
//! It starts from a random solution in which every queen but one is a region of its own, which last squares solve. Then
//! it anneals: it moves squares between adjacent regions to even out their sizes and shorten their borders, and keeps a
//! move only if the techniques of the level still solve the board. So every intermediate board is a valid puzzle.

use fastrand::Rng;

use super::board::RegionBoard;
use crate::grid::{CellIndex, Coordinates, Geometry};
use crate::queens::BoardConfig;
use crate::queens::logic::{Layout, Position, SquareSet, rate_within_budget};
use crate::search::random::{draw_index, shuffle_items};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::generator::GenerationError;
use crate::sudoku::logic::Level;

/// The number of moves per square that are proposed while the level is at most medium.
const SHAPING_MOVES_PER_SQUARE: usize = 90;
/// The number of moves per square that are proposed after that, to reach the level.
const LEVELLING_MOVES_PER_SQUARE: usize = 150;
/// The cost of a region's area, per squared deviation from the average and divided by the average.
const AREA_COST: usize = 100;
/// The cost of one edge between two regions.
const BORDER_COST: usize = 60;
/// The additional cost of a region of one square, which gives its queen away.
const SINGLE_SQUARE_COST: usize = 1500;
/// The largest increase of the cost that the first move may make. The tolerance falls to 0.
const INITIAL_TOLERANCE: usize = 330;
/// While the level is not reached, the tolerance cycles through these values, with one move per square at each.
const LEVELLING_TOLERANCES: [usize; 12] = [0, 60, 120, 180, 240, 300, 360, 420, 480, 540, 600, 660];

impl RegionBoard {
    /// Returns the board at `index` of the sequence that `seed` selects. It has exactly one solution.
    ///
    /// # Errors
    ///
    /// Returns an error if `token` interrupts the generation, or if there is no such board of that size and level.
    pub fn generate(
        config: BoardConfig,
        seed: u64,
        index: u64,
        token: &CancellationToken,
    ) -> Result<Self, GenerationError> {
        config.repeat_attempts(seed, index, |rng| {
            let mut draft = Draft::new(config.size, rng);
            let square_count = config.size.pow(2);
            let shaping_level = config.level.min(Level::Medium);
            let move_count = SHAPING_MOVES_PER_SQUARE * square_count;
            for remaining_count in (0..move_count).rev() {
                let tolerance = INITIAL_TOLERANCE * remaining_count / move_count;
                draft.try_random_move(tolerance, shaping_level, rng, token)?;
            }
            for move_index in 0..LEVELLING_MOVES_PER_SQUARE * square_count {
                // A few more moves make the hard steps less likely to be incidental.
                if draft.level == config.level && move_index >= 4 * square_count {
                    return Ok(Some(draft.into_board()));
                }
                let tolerance =
                    LEVELLING_TOLERANCES[move_index / square_count % LEVELLING_TOLERANCES.len()];
                draft.try_random_move(tolerance, config.level, rng, token)?;
            }
            Ok(None)
        })
    }
}

/// A valid puzzle that is being reshaped.
struct Draft {
    layout: Layout,
    /// The queen of each region.
    queens: Vec<Coordinates>,
    level: Level,
}

impl Draft {
    fn new(size: usize, rng: &mut Rng) -> Self {
        let columns = loop {
            let columns = shuffle_items(0..size, rng);
            let mut pairs = columns.array_windows();
            if pairs.all(|[first, second]| first.abs_diff(*second) > 1) {
                break columns;
            }
        };
        // Queens do not touch, so the remaining squares are connected.
        let queens = shuffle_items(Coordinates::iter_columns(&columns), rng);
        let mut layout = Layout::with_regions(size, &vec![0; size * size]);
        for (region, &queen) in queens.iter().enumerate() {
            layout.set_region(queen, region);
        }
        Self {
            layout,
            queens,
            level: Level::Easy,
        }
    }

    /// Proposes to move a square to an adjacent region, together with any squares that this disconnects from their queen.
    ///
    /// It keeps the move if the cost rises by at most `tolerance`, and the level neither falls nor exceeds `max_level`.
    fn try_random_move(
        &mut self,
        tolerance: usize,
        max_level: Level,
        rng: &mut Rng,
        token: &CancellationToken,
    ) -> Result<(), Interrupted> {
        let geometry = Geometry::new(self.layout.size());
        let cell = CellIndex::new(draw_index(geometry.cell_count(), rng));
        let Some(neighbour) = geometry.iter_neighbours(cell).nth(draw_index(4, rng)) else {
            return Ok(());
        };
        let square = geometry.coordinates(cell);
        let donor = self.layout.get_region(square);
        let receiver = self.layout.get_region(geometry.coordinates(neighbour));
        if donor == receiver || square == self.queens[donor] {
            return Ok(());
        }
        let donor_squares = self.layout.get_region_squares(donor);
        let receiver_squares = self.layout.get_region_squares(receiver);
        let mut remaining_squares = donor_squares;
        remaining_squares.remove(square);
        remaining_squares = remaining_squares.find_component(self.queens[donor]);
        let moved_squares = donor_squares - remaining_squares;
        let old_cost = self.compute_cost(donor_squares) + self.compute_cost(receiver_squares);
        let new_cost = self.compute_cost(remaining_squares)
            + self.compute_cost(receiver_squares | moved_squares);
        if new_cost > old_cost + tolerance {
            return Ok(());
        }
        self.assign_squares(moved_squares, receiver);
        let position = Position::empty(&self.layout);
        match rate_within_budget(&self.layout, position, max_level, token)? {
            Some(level) if level >= self.level => self.level = level,
            _ => self.assign_squares(moved_squares, donor),
        }
        Ok(())
    }

    fn assign_squares(&mut self, squares: SquareSet, region: usize) {
        for square in squares.iter() {
            self.layout.set_region(square, region);
        }
    }

    /// Returns the cost of a region with `squares`, which is least for a compact one of average size.
    fn compute_cost(&self, squares: SquareSet) -> usize {
        let size = self.layout.size();
        let area = squares.len();
        let area_cost = AREA_COST * area.abs_diff(size).pow(2) / size;
        let border_cost = BORDER_COST * squares.compute_perimeter() / 2;
        area_cost + border_cost + SINGLE_SQUARE_COST * usize::from(area == 1)
    }

    /// Numbers the regions in reading order, so that their names reveal nothing.
    fn into_board(self) -> RegionBoard {
        let size = self.layout.size();
        let mut regions =
            Vec::from_iter((0..size).map(|index| self.layout.get_region_squares(index)));
        regions.sort_by_key(|squares| squares.iter().next());
        let mut draft = self;
        for (index, squares) in regions.into_iter().enumerate() {
            draft.assign_squares(squares, index);
        }
        RegionBoard {
            layout: draft.layout,
        }
    }
}
