//! The window in the test harness, which adds an accessibility tree and omits the graphics driver.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use divan::{Bencher, bench};
use eframe::egui::{Event, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use queendoku::ui::App;
use queendoku::{Level, VariantKind, bench_support};
use tempfile::TempDir;

use crate::inputs::{MINIMAL_PUZZLES, generate_puzzles};

static MILLION_PUZZLES_CSV: LazyLock<String> =
    LazyLock::new(|| bench_support::format_puzzles("csv", &MINIMAL_PUZZLES).repeat(100));

struct Window {
    harness: Harness<'static, App>,
    /// Declared after the harness, which writes to it when dropped.
    _state_directory: TempDir,
}

impl Window {
    fn open(initial_file: Option<PathBuf>) -> Self {
        let state_directory = tempfile::tempdir().expect("the temporary directory is writable");
        let harness = Harness::builder()
            .with_size([1100.0, 740.0])
            .build_eframe(|creation| {
                App::without_system_dialogs(
                    &creation.egui_ctx,
                    state_directory.path(),
                    initial_file,
                )
            });
        Self {
            harness,
            _state_directory: state_directory,
        }
    }

    fn wait_for_label(&mut self, text: &str) {
        while self
            .harness
            .query_all_by_label_contains(text)
            .next()
            .is_none()
        {
            std::thread::sleep(Duration::from_millis(4));
            self.harness.step();
        }
    }

    fn click(&mut self, label: &str) {
        self.harness.run_steps(3);
        self.harness.get_by_label(label).click();
        self.harness.run_steps(3);
    }

    fn bench_frame(&mut self, bencher: Bencher<'_, '_>) {
        bencher.bench_local(|| self.harness.step());
    }
}

fn write_million_puzzles() -> tempfile::TempPath {
    let path = tempfile::NamedTempFile::new()
        .expect("the temporary directory is writable")
        .into_temp_path();
    std::fs::write(&path, MILLION_PUZZLES_CSV.as_bytes())
        .expect("the temporary directory is writable");
    path
}

#[bench]
fn start() -> Window {
    Window::open(None)
}

#[bench(args = ["Puzzle 1: ", "1,000,000 puzzles"], sample_size = 1)]
fn open_million_puzzles_until(bencher: Bencher<'_, '_>, label: &str) {
    let path = write_million_puzzles();
    bencher.bench_local(|| {
        let mut window = Window::open(Some(path.to_path_buf()));
        window.wait_for_label(label);
        window
    });
}

#[bench(sample_count = 100)]
fn frame_classic(bencher: Bencher<'_, '_>) {
    Window::open(None).bench_frame(bencher);
}

#[bench(sample_count = 100)]
fn frame_while_rating_million_puzzles(bencher: Bencher<'_, '_>) {
    let path = write_million_puzzles();
    let mut window = Window::open(Some(path.to_path_buf()));
    window.wait_for_label("1,000,000 puzzles");
    window.click("Rate all");
    window.bench_frame(bencher);
}

#[bench(sample_count = 100)]
fn frame_25x25_with_marks(bencher: Bencher<'_, '_>) {
    let puzzle = generate_puzzles(25, VariantKind::Classic, Some(Level::Medium), 1).remove(0);
    let mut window = Window::open(None);
    window.harness.event(Event::Paste(puzzle.to_string()));
    window.wait_for_label("row 25, column 25");
    window.click("Fill marks");
    window.bench_frame(bencher);
}

#[bench(sample_count = 100)]
fn frame_1000_queens(bencher: Bencher<'_, '_>) {
    let empty_board = (".".repeat(1000) + "\n").repeat(1000);
    let mut window = Window::open(None);
    window
        .harness
        .event(Event::Paste(empty_board.replacen('.', "Q", 1)));
    window.wait_for_label("Can be completed");
    window
        .harness
        .key_press_modifiers(Modifiers::COMMAND, Key::Enter);
    window.wait_for_label("Completed by the solver");
    window.bench_frame(bencher);
}
