//! Joins items into a list within a sentence.

use std::sync::LazyLock;

use super::message;

/// Returns `a`, `a and b`, or `a, b and c`.
pub fn join_with_and(items: impl IntoIterator<Item = String>) -> String {
    join_items(items, |head, last| {
        message!("common-list-and", head = head, last = last)
    })
}

/// Returns `a`, `a or b`, or `a, b or c`.
pub fn join_with_or(items: impl IntoIterator<Item = String>) -> String {
    join_items(items, |head, last| {
        message!("common-list-or", head = head, last = last)
    })
}

/// Returns `a`, `a, b`, or `a, b, c`.
pub fn join_with_commas(items: impl IntoIterator<Item = String>) -> String {
    static SEPARATOR: LazyLock<String> = LazyLock::new(|| message!("common-list-separator"));
    Vec::from_iter(items).join(&SEPARATOR)
}

fn join_items(
    items: impl IntoIterator<Item = String>,
    join_last: fn(String, String) -> String,
) -> String {
    let mut items = Vec::from_iter(items);
    let Some(last) = items.pop() else {
        return String::new();
    };
    if items.is_empty() {
        return last;
    }
    join_last(join_with_commas(items), last)
}
