//! Solves a Sudoku given as a string.

fn main() -> Result<(), queendoku::ReadError> {
    let text = ".75.32.......5..749.34..1......2754...........4159......9..46.263..1.......76.98.";
    let solution = text.parse::<queendoku::Puzzle>()?.solve();
    println!(
        "{:?}: {}",
        solution.verdict,
        solution.grid.unwrap_or_default()
    );
    Ok(())
}
