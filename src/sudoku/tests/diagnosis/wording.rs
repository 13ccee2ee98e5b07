use super::support::{compute_diagnosis, create_puzzle, replace_sum};
use crate::grid::CellIndex;
use crate::i18n::{DiagnosisDetail, format_diagnosis, format_repair, format_repair_label};
use crate::sudoku::diagnosis::{CageChange, Placement, Repair, ShiftDirection};
use crate::sudoku::generator::VariantKind;
use crate::sudoku::{Cage, Puzzle, Rules, Symbols, Variant};
use crate::test_support::sudoku::{
    HARDEST_PUZZLE, create_cells, create_digit, generate_minimal_puzzles, parse_grid,
};

fn create_caged_puzzle(side: usize, line: &str, sum: u32) -> Puzzle {
    let mut variant = Variant::plain(side);
    variant.cages.push(Cage {
        cells: create_cells([0, 1]),
        sum: Some(sum),
    });
    let clues = parse_grid(&format!("{line:.<0$}", side * side));
    Puzzle::new(Rules::new(variant).unwrap(), clues).unwrap()
}

/// Returns a blank puzzle with two cages in one row that both need the 1.
fn create_contradictory_cages() -> Puzzle {
    let mut variant = create_caged_puzzle(4, "", 3).rules().variant().clone();
    variant.cages.push(Cage {
        cells: create_cells([2, 3]),
        sum: Some(4),
    });
    Puzzle::blank(Rules::new(variant).unwrap())
}

#[test]
fn diagnosis_wording_matches_the_snapshot() {
    let killer = generate_minimal_puzzles(4, VariantKind::Killer, 1, 1).remove(0);
    let puzzles = [
        create_puzzle(4, "1234341221434321"),
        create_puzzle(4, "1134341221434321"),
        create_puzzle(4, "11......22......"),
        create_puzzle(4, "12....3....4..1."),
        create_puzzle(4, ".12.3...4"),
        create_puzzle(6, "..1.....5.6.5...2431...6.6.4.....6.."),
        create_puzzle(4, ".2.4.4.221434321"),
        create_puzzle(9, &HARDEST_PUZZLE.replacen("8.", "82", 1)),
        create_caged_puzzle(4, "1234341221434321", 4),
        replace_sum(&killer, 0, Some(1)),
        create_contradictory_cages(),
    ];
    let mut lines = Vec::new();
    for puzzle in puzzles {
        let diagnosis = compute_diagnosis(&puzzle);
        lines.push(puzzle.clues().to_grid().to_string());
        for detail in [DiagnosisDetail::Counts, DiagnosisDetail::Lists] {
            let symbols = Symbols::default();
            lines.push(format_diagnosis(
                &diagnosis,
                puzzle.as_ref(),
                symbols,
                detail,
            ));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn repair_wording_matches_the_snapshot() {
    let puzzle = create_caged_puzzle(25, "", 30);
    let [first, second] = [(621, 24), (623, 25)].map(|(index, value)| Placement {
        cell: CellIndex::new(index),
        digit: create_digit(value),
    });
    let create_shift = |direction| Repair::ShiftedClues {
        clues: vec![first, second],
        direction,
    };
    let repairs = [
        Repair::ChangedDigit {
            clue: first,
            new_digit: second.digit,
        },
        Repair::MissingClue(first),
        Repair::ExtraClue(first),
        Repair::MovedClue {
            clue: first,
            target: CellIndex::new(622),
        },
        Repair::SwappedClues { first, second },
        create_shift(ShiftDirection::Left),
        create_shift(ShiftDirection::Right),
        Repair::ChangedCageSum(CageChange {
            cage_index: 0,
            old_sum: 30,
            new_sum: 31,
        }),
    ];
    let lines = repairs.map(|repair| {
        let label = format_repair_label(&repair, puzzle.as_ref(), Symbols::Numbers);
        let sentence = format_repair(&repair, puzzle.as_ref(), Symbols::Numbers);
        format!("{label} | {sentence}")
    });
    insta::assert_snapshot!(lines.join("\n"));
}
