//! Wording for the logic steps of both queens puzzles.

use super::{Localize, join_with_and, join_with_commas, message};
use crate::grid::Coordinates;
use crate::queens::logic::{
    Chain, Contradiction, Ending, HouseKind, HouseSet, Justification, Step, Technique,
};
use crate::region_queens::format_region_name;

impl Localize for Technique {
    fn localize(&self) -> String {
        match self {
            Self::LastSquare => message!("deduction-technique-last-square"),
            Self::Confinement => message!("deduction-technique-confinement"),
            Self::Group => message!("deduction-technique-group"),
            Self::WipeOut => message!("deduction-technique-wipe-out"),
            Self::Chain => message!("deduction-technique-chain"),
            Self::Search => message!("deduction-technique-search"),
        }
    }
}

/// Words steps.
#[derive(Clone, Copy, Default)]
pub struct QueensStepFormatter<'a> {
    /// The label of each region. By default, regions are named by letters.
    pub region_names: Option<&'a [String]>,
}

impl QueensStepFormatter<'_> {
    fn format_houses(self, houses: impl Into<HouseSet>) -> String {
        let houses = houses.into();
        let names = houses
            .iter()
            .map(|house| match (house.kind, self.region_names) {
                (HouseKind::Region, Some(names)) => names[house.index].clone(),
                (HouseKind::Region, None) => format_region_name(house.index),
                (HouseKind::Row | HouseKind::Column, _) => (house.index + 1).to_string(),
            });
        let (names, count) = (join_with_and(names), houses.len());
        match houses.kind {
            HouseKind::Region => message!("deduction-regions", names = names, count = count),
            HouseKind::Row => message!("deduction-rows", names = names, count = count),
            HouseKind::Column => message!("deduction-columns", names = names, count = count),
        }
    }

    /// Returns the sentences that say where to look, without the result.
    pub fn format_focus(self, step: &Step) -> String {
        match step.justification {
            Justification::LastSquare(queen) => message!(
                "deduction-focus-last-square",
                house = self.format_houses(queen.house)
            ),
            Justification::Confinement { sources, .. } => message!(
                "deduction-focus-confinement",
                houses = self.format_houses(sources)
            ),
            Justification::WipeOut(house) => message!(
                "deduction-focus-wipe-out",
                house = self.format_houses(house)
            ),
            Justification::Chain(Chain { assumption, .. })
            | Justification::Search { assumption, .. } => {
                message!("deduction-focus-assumption", square = assumption.localize())
            }
        }
    }

    /// Returns the argument. A chain has one paragraph for each queen, and any other step only one.
    pub fn format_paragraphs(self, step: &Step) -> Vec<String> {
        vec![match step.justification {
            Justification::LastSquare(queen) => message!(
                "deduction-last-square",
                house = self.format_houses(queen.house),
                square = queen.square.localize()
            ),
            Justification::Confinement { sources, targets } if sources.len() == 1 => message!(
                "deduction-confinement",
                sources = self.format_houses(sources),
                targets = self.format_houses(targets)
            ),
            Justification::Confinement { sources, targets } => message!(
                "deduction-group",
                sources = self.format_houses(sources),
                targets = self.format_houses(targets),
                count = sources.len()
            ),
            Justification::WipeOut(house) => {
                let house = self.format_houses(house);
                match Vec::from_iter(step.eliminations.iter()).as_slice() {
                    [square] => message!(
                        "deduction-wipe-out-one",
                        house = house,
                        square = square.localize()
                    ),
                    squares => message!("deduction-wipe-out", house = house, count = squares.len()),
                }
            }
            Justification::Chain(ref chain) => return self.format_chain(chain),
            Justification::Search {
                assumption,
                dead_end_count,
            } => message!(
                "deduction-search",
                square = assumption.localize(),
                count = dead_end_count
            ),
        }]
    }

    fn format_chain(self, chain: &Chain) -> Vec<String> {
        let assumption = chain.assumption.localize();
        let mut paragraphs = vec![message!("deduction-chain-start", square = &assumption)];
        for (index, link) in chain.links.iter().enumerate() {
            paragraphs.push(message!(
                "deduction-chain-link",
                number = index + 1,
                house = self.format_houses(link.house),
                square = link.square.localize()
            ));
        }
        paragraphs.push(message!(
            "deduction-chain-end",
            house = self.format_houses(chain.emptied_house),
            square = assumption
        ));
        paragraphs
    }

    /// Returns the result as a clause, such as `cross out r1c2, r1c3`.
    pub fn format_result(step: &Step) -> String {
        let format_square = |square: Coordinates| {
            message!(
                "deduction-short-square",
                row = square.row_number(),
                column = square.column_number()
            )
        };
        if let Some(square) = step.placement() {
            return message!("deduction-place", squares = format_square(square));
        }
        let squares = join_with_commas(step.eliminations.iter().map(format_square));
        message!("deduction-eliminate", squares = squares)
    }

    /// Returns the sentences that follow the last step of a path.
    pub fn format_ending(self, ending: Ending) -> String {
        match ending {
            Ending::Solved => message!("deduction-ending-solved"),
            Ending::Stalled => message!("deduction-ending-stalled"),
            Ending::Contradiction(Contradiction { sources, .. }) if sources.len() == 1 => {
                message!(
                    "deduction-ending-empty",
                    house = self.format_houses(sources)
                )
            }
            Ending::Contradiction(Contradiction { sources, targets }) => message!(
                "deduction-ending-overload",
                sources = self.format_houses(sources),
                targets = self.format_houses(targets),
                count = sources.len()
            ),
        }
    }
}
