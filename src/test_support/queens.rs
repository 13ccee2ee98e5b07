//! Boards of both queens types, and a brute-force reference that shares no code with the solvers.

use proptest::prelude::*;

use crate::game::RegionSession;
use crate::grid::{Coordinates, RegionMap};
use crate::queens::logic::{House, HouseKind, Justification, Position, Step};
use crate::region_queens::RegionBoard;

/// Its solution is 3 1 4 2.
pub const SMALL_REGIONS: &str = "ABBB\nABBC\nDDBC\nDDDC\n";
/// It has two solutions.
pub const AMBIGUOUS_REGIONS: &str = "AABB\nAABB\nCCDD\nCCDD\n";
/// It needs a chain. Its solution is 3 5 7 2 4 1 6.
pub const HARD_REGIONS: &str = "AAAABBC\nAADDBBC\nDDDDEEC\nDDDEEEF\nGDEEEFF\nGDGGEEF\nGGGGFFF\n";

pub fn parse_regions(text: &str) -> RegionSession {
    RegionSession::blank(text.parse::<RegionBoard>().unwrap().to_region_map())
}

/// Generates valid maps of up to `max_size`, from scattered regions to compact ones.
pub fn generate_regions(max_size: usize) -> impl Strategy<Value = RegionMap> {
    (4..=max_size, any::<u64>(), 0..40_usize).prop_map(|(size, seed, pass_count)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut regions = Vec::from_iter((0..size * size).map(|index| index % size));
        rng.shuffle(&mut regions);
        for _ in 0..pass_count * size * size {
            let index = rng.usize(..size * size);
            let neighbour = rng.choice([
                index + 1,
                index + size,
                index.wrapping_sub(1),
                index.wrapping_sub(size),
            ]);
            let square_count = regions
                .iter()
                .filter(|&&other| other == regions[index])
                .count();
            if let Some(&region) = regions.get(neighbour.unwrap())
                && square_count > 1
            {
                regions[index] = region;
            }
        }
        regions
            .into_iter()
            .map(|region| Some(region as u8))
            .collect()
    })
}

/// The rules of a board. It is N-Queens if there are no `regions`.
pub struct Reference<'a> {
    pub size: usize,
    pub regions: Option<&'a RegionMap>,
}

impl<'a> Reference<'a> {
    pub fn from_regions(regions: &'a RegionMap) -> Self {
        Self {
            size: regions.cell_count().isqrt(),
            regions: Some(regions),
        }
    }

    fn get_region(&self, square: Coordinates) -> Option<usize> {
        let region = self
            .regions?
            .iter()
            .nth(square.row * self.size + square.column);
        region?.map(usize::from)
    }

    fn is_attacking(&self, first: Coordinates, second: Coordinates) -> bool {
        let rows = first.row.abs_diff(second.row);
        let columns = first.column.abs_diff(second.column);
        let has_other_conflict = match self.regions {
            Some(_) => rows.max(columns) == 1 || self.get_region(first) == self.get_region(second),
            None => rows == columns,
        };
        rows == 0 || columns == 0 || has_other_conflict
    }

    /// Returns every solution whose queens are all on squares that `is_allowed` accepts.
    pub fn list_solutions(
        &self,
        is_allowed: impl Fn(Coordinates) -> bool,
    ) -> Vec<Vec<Coordinates>> {
        let mut solutions = vec![Vec::new()];
        for row in 0..self.size {
            let mut extended = Vec::new();
            for queens in &solutions {
                for square in (0..self.size).map(|column| Coordinates { row, column }) {
                    if is_allowed(square)
                        && !queens.iter().any(|&queen| self.is_attacking(queen, square))
                    {
                        extended.push([queens.as_slice(), &[square]].concat());
                    }
                }
            }
            solutions = extended;
        }
        solutions
    }

    fn is_in_house(&self, square: Coordinates, house: House) -> bool {
        match house.kind {
            HouseKind::Row => square.row == house.index,
            HouseKind::Column => square.column == house.index,
            HouseKind::Region => self.get_region(square) == Some(house.index),
        }
    }

    /// Asserts that `step` agrees with each of `solutions`, and that its stated argument holds in `position`.
    #[track_caller]
    pub fn assert_valid_step(
        &self,
        step: &Step,
        position: &Position,
        solutions: &[Vec<Coordinates>],
    ) {
        let eliminations = Vec::from_iter(step.eliminations.iter());
        for queens in solutions {
            assert!(
                step.placement()
                    .is_none_or(|square| queens.contains(&square)),
                "{step:?}"
            );
            assert!(
                !eliminations.iter().any(|square| queens.contains(square)),
                "{step:?}"
            );
        }
        assert_ne!(step.placement().is_some(), !eliminations.is_empty());
        assert!(
            eliminations
                .iter()
                .all(|&square| position.candidates.contains(square))
        );
        let list_remaining = |house: House, queens: &[Coordinates]| {
            let mut squares = Vec::from_iter(position.candidates.iter());
            squares.retain(|&square| self.is_in_house(square, house));
            squares.retain(|&square| !queens.iter().any(|&queen| self.is_attacking(queen, square)));
            squares
        };
        match &step.justification {
            Justification::LastSquare(queen) => {
                assert_eq!(list_remaining(queen.house, &[]), [queen.square]);
            }
            Justification::Confinement { sources, targets } => {
                let is_in_targets = |&square: &Coordinates| {
                    targets.iter().any(|house| self.is_in_house(square, house))
                };
                assert_eq!(sources.len(), targets.len());
                assert!(
                    sources
                        .iter()
                        .all(|house| list_remaining(house, &[]).iter().all(is_in_targets))
                );
                assert!(eliminations.iter().all(is_in_targets));
            }
            Justification::WipeOut(house) => {
                for &square in &eliminations {
                    assert!(!self.is_in_house(square, *house));
                    assert_eq!(list_remaining(*house, &[square]), []);
                }
            }
            Justification::Chain(chain) => {
                let mut queens = vec![chain.assumption];
                for link in &chain.links {
                    assert_eq!(list_remaining(link.house, &queens), [link.square]);
                    queens.push(link.square);
                }
                assert!(
                    !queens
                        .iter()
                        .any(|&queen| self.is_in_house(queen, chain.emptied_house))
                );
                assert_eq!(list_remaining(chain.emptied_house, &queens), []);
            }
            Justification::Search { assumption, .. } => assert_eq!(eliminations, [*assumption]),
        }
    }
}
