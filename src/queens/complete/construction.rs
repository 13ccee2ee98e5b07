//! The explicit solution of an empty board.

/// Returns the classic staircase solution, or `None` for sizes 2 and 3, which have no solution.
///
/// It takes the even one-based columns and then the odd ones, with a correction if `size` modulo 6 is 2 or 3.
pub fn construct_solution(size: usize) -> Option<Vec<usize>> {
    if matches!(size, 2 | 3) {
        return None;
    }
    let mut columns = Vec::with_capacity(size);
    columns.extend((1..size).step_by(2).chain((0..size).step_by(2)));
    let (top_half, bottom_half) = columns.split_at_mut(size / 2);
    match size % 6 {
        2 => {
            bottom_half.swap(0, 1);
            bottom_half[2..].rotate_left(1);
        }
        3 => {
            top_half.rotate_left(1);
            bottom_half.rotate_left(2);
        }
        _ => {}
    }
    Some(columns)
}
