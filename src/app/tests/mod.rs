//! Tests of the workspace, with no window and with jobs and storage run on the test's thread.

mod board_lists;
mod choices;
mod diagnostics;
mod driver;
mod files;
mod library;
mod list_entries;
mod list_progress;
mod list_state;
mod lost_files;
mod play;
mod sessions;
mod sharing;
mod times;
