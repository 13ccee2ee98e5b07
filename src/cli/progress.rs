//! The progress line on standard error.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const UPDATE_INTERVAL: Duration = Duration::from_millis(250);

/// A line of text that is shown only on a terminal, and only after [`UPDATE_INTERVAL`], so a short run never draws it.
pub struct ProgressLine {
    last_update_time: Instant,
    /// `Some` while the line is visible.
    bar: Option<ProgressBar>,
}

impl Default for ProgressLine {
    fn default() -> Self {
        Self {
            last_update_time: Instant::now(),
            bar: None,
        }
    }
}

impl ProgressLine {
    /// Shows the result of `format_text`, which is called at most once per [`UPDATE_INTERVAL`].
    pub fn update(&mut self, format_text: impl FnOnce() -> String) {
        if self.last_update_time.elapsed() < UPDATE_INTERVAL {
            return;
        }
        self.last_update_time = Instant::now();
        if io::stderr().is_terminal() {
            self.bar
                .get_or_insert_with(create_bar)
                .set_message(format_text());
        }
    }

    /// Erases the line until the next update.
    pub fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

fn create_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
    ProgressBar::no_length().with_style(style)
}
