//! Counts the N-Queens solutions of growing boards until a timeout of one second expires.

use std::time::Duration;

use queendoku::{Board, BoardError, CancellationToken, CountOptions};

fn main() -> Result<(), BoardError> {
    let token = CancellationToken::default().with_timeout(Duration::from_secs(1));
    let mut size = 1;
    while let Ok(totals) = Board::new(size)?.count_solutions(CountOptions::default(), &token) {
        println!("{size} queens: {} solutions", totals.total);
        size += 1;
    }
    Ok(())
}
