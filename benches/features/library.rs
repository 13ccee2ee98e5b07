//! The library's functions.

use std::fmt;
use std::ops::ControlFlow;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use divan::{Bencher, bench};
use queendoku::{
    Board, BoardConfig, CancellationToken, CompletionOptions, Coordinates, CountOptions,
    GeneratorConfig, Level, Puzzle, RegionBoard, Rules, Solver, VariantKind, bench_support,
};

use crate::inputs::{EXTREME_PUZZLES, MINIMAL_PUZZLES, SEED, generate_puzzles};

const FORMATS: [&str; 5] = ["line", "csv", "forum", "opensudoku", "json"];

#[derive(Clone, Copy)]
struct PuzzleShape {
    side: usize,
    variant: VariantKind,
}

impl PuzzleShape {
    fn generate_hard_puzzle(self) -> Puzzle {
        generate_puzzles(self.side, self.variant, Some(Level::Hard), 1).remove(0)
    }
}

impl fmt::Display for PuzzleShape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?} {}", self.variant, self.side)
    }
}

const SHAPES: [PuzzleShape; 4] = [
    PuzzleShape {
        side: 9,
        variant: VariantKind::Killer,
    },
    PuzzleShape {
        side: 9,
        variant: VariantKind::Jigsaw,
    },
    PuzzleShape {
        side: 16,
        variant: VariantKind::Classic,
    },
    PuzzleShape {
        side: 25,
        variant: VariantKind::Classic,
    },
];

fn create_solver() -> Solver {
    Solver::new(&CancellationToken::default())
}

fn create_blank_puzzle() -> Puzzle {
    Puzzle::blank(Rules::classic().clone())
}

fn create_empty_board(size: usize) -> Board {
    Board::new(size).expect("size is within the limit")
}

#[bench(consts = [1_000, 10_000], args = FORMATS)]
fn read<const COUNT: usize>(bencher: Bencher<'_, '_>, format_name: &str) {
    let text = bench_support::format_puzzles(format_name, &MINIMAL_PUZZLES[..COUNT]);
    bencher.bench(|| bench_support::count_records(&text));
}

#[bench(consts = [1_000, 10_000], args = FORMATS)]
fn write<const COUNT: usize>(bencher: Bencher<'_, '_>, format_name: &str) {
    let puzzles = &MINIMAL_PUZZLES[..COUNT];
    bencher.bench(|| bench_support::format_puzzles(format_name, puzzles));
}

#[bench(args = [1_000, 10_000])]
fn solve_minimal(bencher: Bencher<'_, '_>, count: usize) {
    let puzzles: Vec<_> = MINIMAL_PUZZLES[..count]
        .iter()
        .map(Puzzle::as_ref)
        .collect();
    let mut solver = create_solver();
    bencher.bench_local(|| solver.solve_batch(&puzzles, 2));
}

fn bench_solve(bencher: Bencher<'_, '_>, puzzle: &Puzzle) {
    let mut solver = create_solver();
    bencher.bench_local(|| solver.solve(puzzle.as_ref()));
}

#[bench]
fn solve_one_extreme(bencher: Bencher<'_, '_>) {
    bench_solve(bencher, &EXTREME_PUZZLES[0]);
}

#[bench(args = SHAPES)]
fn solve_hard(bencher: Bencher<'_, '_>, shape: PuzzleShape) {
    bench_solve(bencher, &shape.generate_hard_puzzle());
}

#[bench(args = SHAPES)]
fn generate_hard(shape: PuzzleShape) -> Puzzle {
    shape.generate_hard_puzzle()
}

#[bench(args = [100_000, 1_000_000])]
fn count_solutions(bencher: Bencher<'_, '_>, limit: u64) {
    let puzzle = create_blank_puzzle();
    let mut solver = create_solver();
    bencher.bench_local(|| solver.solve_batch(&[puzzle.as_ref()], limit));
}

#[bench]
fn diagnose_blank_grid(bencher: Bencher<'_, '_>) {
    let puzzle = create_blank_puzzle();
    bencher.bench(|| bench_support::count_repairs(&puzzle));
}

/// Diagnoses 100 puzzles, in each of which one clue is typed one cell off.
#[bench]
fn diagnose_moved_clues(bencher: Bencher<'_, '_>) {
    let puzzles = Vec::from_iter(MINIMAL_PUZZLES[..100].iter().map(move_first_clue));
    bencher.bench(|| {
        puzzles
            .iter()
            .map(bench_support::count_repairs)
            .sum::<usize>()
    });
}

#[bench(args = [9, 16])]
fn diagnose_moved_clue_by_side(bencher: Bencher<'_, '_>, side: usize) {
    let puzzles = generate_puzzles(side, VariantKind::Classic, Some(Level::Hard), 1);
    let puzzle = move_first_clue(&puzzles[0]);
    bencher.bench(|| bench_support::count_repairs(&puzzle));
}

#[bench]
fn diagnose_wrong_cage_sum(bencher: Bencher<'_, '_>) {
    let killer = generate_puzzles(9, VariantKind::Killer, None, 1).remove(0);
    let mut variant = killer.rules().variant().clone();
    variant.cages[0].sum = variant.cages[0].sum.map(|sum| sum + 1);
    let rules = Rules::new(variant).expect("only a sum changed");
    let puzzle = Puzzle::new(rules, killer.clues().to_grid()).expect("the clues are unchanged");
    bencher.bench(|| bench_support::count_repairs(&puzzle));
}

/// Returns `puzzle` with the first clue that precedes a blank cell moved into that cell.
fn move_first_clue(puzzle: &Puzzle) -> Puzzle {
    let mut cells = Vec::from_iter(puzzle.clues().iter());
    let index = cells
        .array_windows()
        .position(|[cell, next_cell]| cell.is_some() && next_cell.is_none())
        .expect("a clue precedes a blank cell");
    cells.swap(index, index + 1);
    Puzzle::new(puzzle.rules().clone(), cells.into_iter().collect())
        .expect("the digits are unchanged")
}

#[bench]
fn find_first_hint(bencher: Bencher<'_, '_>) {
    let puzzle = &EXTREME_PUZZLES[0];
    bencher.bench(|| bench_support::has_hint(puzzle));
}

/// Solves hint by hint the one of 100 extreme puzzles that has the slowest hint, which bounds that hint's time.
#[bench]
fn solve_by_hints(bencher: Bencher<'_, '_>) {
    let slowest_puzzle = EXTREME_PUZZLES
        .iter()
        .max_by_key(|puzzle| bench_support::time_slowest_hint(puzzle));
    let puzzle = slowest_puzzle.expect("there are extreme puzzles");
    bencher.bench(|| bench_support::time_slowest_hint(puzzle));
}

#[bench(args = ["backtracking", "fewest-candidates"])]
fn run_textbook_search(bencher: Bencher<'_, '_>, algorithm_name: &str) {
    let puzzle = &EXTREME_PUZZLES[0];
    bencher.bench(|| bench_support::count_placements(algorithm_name, puzzle));
}

#[bench(args = [100, 1000])]
fn complete_queens(bencher: Bencher<'_, '_>, size: usize) {
    let board = Board::with_squares(size, [Coordinates { row: 3, column: 7 }], [])
        .expect("the queen is on the board");
    bencher
        .bench(|| board.find_solution(CompletionOptions::default(), &CancellationToken::default()));
}

#[bench]
fn list_12_queens(bencher: Bencher<'_, '_>) {
    let board = create_empty_board(12);
    bencher.bench(|| {
        board.list_solutions(&CancellationToken::default(), |_| ControlFlow::Continue(()))
    });
}

/// Times how long `job` takes to end when it is cancelled after 200 ms.
fn bench_cancellation(bencher: Bencher<'_, '_>, job: fn(&CancellationToken)) {
    let start_job = || {
        let token = CancellationToken::default();
        let job_token = token.clone();
        let thread = thread::spawn(move || job(&job_token));
        thread::sleep(Duration::from_millis(200));
        (token, thread)
    };
    bencher.with_inputs(start_job).bench_local_values(
        |(token, thread): (CancellationToken, JoinHandle<()>)| {
            token.cancel();
            thread.join()
        },
    );
}

#[bench(sample_size = 1)]
fn cancel_sudoku_count(bencher: Bencher<'_, '_>) {
    bench_cancellation(bencher, |token| {
        _ = Solver::new(token).solve_batch(&[create_blank_puzzle().as_ref()], u64::MAX);
    });
}

#[bench(sample_size = 1)]
fn cancel_queens_count(bencher: Bencher<'_, '_>) {
    bench_cancellation(bencher, |token| {
        _ = create_empty_board(32).count_solutions(CountOptions::default(), token);
    });
}

#[bench(sample_size = 1)]
fn cancel_generation(bencher: Bencher<'_, '_>) {
    bench_cancellation(bencher, |token| {
        let config = GeneratorConfig {
            side: 25,
            level: None,
            ..GeneratorConfig::default()
        };
        _ = config.generate(SEED, 0..1, token, &|_| {});
    });
}

fn generate_region_board(size: usize, index: u64) -> RegionBoard {
    let level = Level::Hard;
    RegionBoard::generate(
        BoardConfig { size, level },
        SEED,
        index,
        &CancellationToken::default(),
    )
    .unwrap()
}

#[bench(args = [8, 11, 20], sample_count = 30, sample_size = 1)]
fn generate_hard_regions(bencher: Bencher<'_, '_>, size: usize) {
    let mut indices = 0..;
    bencher.bench_local(|| generate_region_board(size, indices.next().unwrap()));
}

#[bench(args = [8, 11, 20])]
fn solve_hard_regions(bencher: Bencher<'_, '_>, size: usize) {
    let board = generate_region_board(size, 0);
    bencher.bench(|| board.find_solutions(2, &CancellationToken::default()));
}
