//! Moves through the rows of the open list.

use super::command::ListScope;
use super::rows::ScrollRequest;
use super::state::CollectionState;

impl CollectionState {
    /// Returns the row of the highlighted record, unless the query excludes it.
    pub fn find_selected_row(&self) -> Option<usize> {
        self.rows.find_row(self.selected_index()?)
    }

    pub(super) fn scroll_to_selection(&mut self) {
        if let Some(row) = self.find_selected_row() {
            self.scroll_request = ScrollRequest::new(row);
        }
    }

    /// Scrolls to the row at `offset` from the selected one, or to the first row if none is selected.
    ///
    /// Returns the index of its record, for the caller to open, or `None` if there is no such row.
    pub fn step_selection(&mut self, offset: isize) -> Option<usize> {
        let row = match self.find_selected_row() {
            Some(selected_row) => selected_row.checked_add_signed(offset)?,
            None => 0,
        };
        if row >= self.count_rows(ListScope::All) {
            return None;
        }
        self.scroll_request = ScrollRequest::new(row);
        Some(self.get_record_index(row))
    }

    /// Returns the index of the first unsolved record in the rows after the selected one, else in those before it.
    pub fn find_next_unsolved(&self) -> Option<usize> {
        let row_count = self.count_rows(ListScope::All);
        let rows = match self.find_selected_row() {
            Some(selected_row) => (selected_row + 1..row_count).chain(0..selected_row),
            None => (0..row_count).chain(0..0),
        };
        rows.map(|row| self.get_record_index(row))
            .find(|&index| self.collection().is_unsolved(index))
    }
}
