use crate::formats::tests::{read_single_error, read_single_session};
use crate::formats::{SoloError, SoloField};
use crate::sudoku::ExtraRule;
use crate::test_support::sudoku::{find_solution, parse_grid};

#[test]
fn jigsaw_id_gives_its_regions() {
    let session = read_single_session("4j:2f4_3f2,dbda_a_a_a_");
    let expected = [0, 0, 0, 0, 1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 3, 3].map(Some);
    assert_eq!(
        Vec::from_iter(session.rules().variant().regions.iter()),
        expected
    );
}

#[test]
fn killer_id_gives_its_cages() {
    let puzzle = read_single_session("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a").to_puzzle();
    assert_eq!(find_solution(&puzzle), parse_grid("2134342113424213"));
}

#[test]
fn x_flag_gives_both_diagonals() {
    let session = read_single_session("2x2x:1o");
    assert_eq!(
        session.rules().variant().list_extra_rules(),
        [ExtraRule::Diagonals]
    );
}

#[test]
fn difficulty_letter_is_not_a_flag() {
    assert!(read_single_session("2x2dx:1o").rules().is_plain());
}

#[test]
fn invalid_ids_are_rejected_with_their_cause() {
    for (id, expected) in [
        ("3x3#12345", SoloError::RandomSeed),
        ("4j:p", SoloError::MissingField(SoloField::Regions)),
        ("2x2:5o", SoloError::ClueOutOfRange { clue: 5, side: 4 }),
        ("2x2:1000o", SoloError::NumberTooLarge),
        ("2x2:q", SoloError::TooManyCells { expected: 16 }),
        (
            "2x2:o",
            SoloError::TooFewCells {
                expected: 16,
                found: 15,
            },
        ),
        (
            "4j:p,x",
            SoloError::WrongRegionCount {
                expected: 4,
                found: 1,
            },
        ),
        ("4j:p,a", SoloError::WrongEdgeCount { expected: 24 }),
    ] {
        assert_eq!(read_single_error(id).kind, expected.into(), "{id}");
    }
}
