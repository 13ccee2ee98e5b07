use std::collections::BTreeSet;

use strum::VariantArray;

use crate::app::library::LibrarySection;
use crate::game::{AnySession, QueensSession, RegionSession, SudokuSession};
use crate::queens::{BoardConfig, CountOptions, count_solutions};
use crate::region_queens::RegionBoard;
use crate::search::CancellationToken;
use crate::sudoku::logic::{Level, rate_puzzle};
use crate::sudoku::solver::Verdict;

fn load_sudoku_sessions() -> Vec<SudokuSession> {
    let sessions = LibrarySection::VARIANTS
        .iter()
        .flat_map(|section| section.load_sessions());
    sessions
        .filter_map(|session| {
            if let AnySession::Sudoku(session) = session {
                Some(session)
            } else {
                None
            }
        })
        .collect()
}

#[test]
fn every_line_is_a_puzzle_of_the_sections_type() {
    for &section in LibrarySection::VARIANTS {
        let line_count = section
            .source()
            .lines()
            .filter(|line| match section {
                LibrarySection::RegionQueens => line.starts_with('#'),
                _ => !line.starts_with("puzzle,"),
            })
            .count();
        let kinds: Vec<_> = section
            .load_sessions()
            .iter()
            .map(AnySession::kind)
            .collect();
        assert_eq!(kinds, vec![section.kind(); line_count]);
    }
}

#[test]
fn every_sudoku_has_one_solution() {
    for session in load_sudoku_sessions() {
        assert_eq!(
            session.to_puzzle().solve().verdict,
            Verdict::Unique,
            "{:?}",
            session.metadata
        );
    }
}

#[test]
fn level_in_a_title_is_the_rated_level() {
    let mut checked_count = 0;
    for session in load_sudoku_sessions() {
        let title = session.metadata.title.as_ref().unwrap().to_lowercase();
        if let Some(&level) = Level::VARIANTS
            .iter()
            .find(|&&level| title.starts_with(<&str>::from(level)))
        {
            let rating =
                rate_puzzle(session.to_puzzle().as_ref(), &CancellationToken::default()).unwrap();
            assert_eq!(rating.level(), level, "{title}");
            checked_count += 1;
        }
    }
    assert!(checked_count >= Level::VARIANTS.len());
}

#[test]
fn every_queens_puzzle_has_one_solution_except_the_empty_six() {
    for session in LibrarySection::Queens.load_sessions() {
        let AnySession::Queens(session) = session else {
            unreachable!()
        };
        let totals = count_solutions(
            &session.to_board(),
            CountOptions::default(),
            &CancellationToken::default(),
        );
        assert_eq!(
            totals.unwrap().total,
            if session.size() == 6 { 4 } else { 1 }
        );
    }
}

#[test]
fn region_boards_have_one_solution_and_include_every_level() {
    let token = CancellationToken::default();
    let mut levels = BTreeSet::new();
    for session in LibrarySection::RegionQueens.load_sessions() {
        let session = RegionSession::try_from(session).unwrap();
        let board = RegionBoard::new(session.rules()).unwrap();
        let level = board.compute_level(&token).unwrap().unwrap();
        let expected_title = format!("{level:?} {0}×{0}", session.size());
        assert_eq!(session.metadata.title, Some(expected_title));
        levels.insert(level);
    }
    assert!(levels.into_iter().eq(BoardConfig::LEVELS));
}

#[test]
fn level_in_a_queens_title_is_the_rated_level() {
    let sessions = LibrarySection::Queens.load_sessions();
    for (session, level) in sessions.into_iter().skip(1).zip(BoardConfig::LEVELS) {
        let session = QueensSession::try_from(session).unwrap();
        let rating = session.rate_puzzle(&CancellationToken::default());
        assert_eq!(rating.unwrap().unwrap().level(), level);
        let title = session.metadata.title.unwrap();
        assert!(title.starts_with(&format!("{level:?}")), "{title}");
    }
}
