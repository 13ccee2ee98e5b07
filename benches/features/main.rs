//! Times each feature through the library, the command line and the window, on seeded inputs.
//!
//! `cargo bench -- WORD` runs the benchmarks whose path contains `WORD`.

mod command_line;
mod inputs;
mod library;
mod window;

use std::time::Duration;

fn main() {
    divan::Divan::default()
        .sample_count(20)
        .max_time(Duration::from_secs(2))
        .config_with_args()
        .main();
}
