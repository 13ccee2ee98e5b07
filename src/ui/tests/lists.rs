//! Lists: filtering, export, and progress across restarts, files and windows.

use std::fs;

use eframe::egui::{Event, Key};

use super::TestWindow;
use crate::test_support::collection::{
    AMBIGUOUS, UNREADABLE, UNSOLVABLE, get_entered_digit, parse_batch,
};
use crate::test_support::sudoku::{EASY_PUZZLE, HARDEST_PUZZLE};

/// The button that turns [`UNSOLVABLE`] into [`EASY_PUZZLE`].
const CORRECTION_LABEL: &str = "Change r1c2 to 3";

impl TestWindow {
    /// Types `digit` in row 1, column 3.
    fn enter_first_digit(&mut self, digit: &str) -> &mut Self {
        self.click_cell(1, 3).type_text(digit)
    }

    /// Exports the list in the format labelled `format_label`, and returns the file's text.
    fn export_list(&mut self, format_label: &str) -> String {
        let path = self.resolve_path("exported.txt");
        self.click_menu(&["File", "Export the list", format_label])
            .submit_path(&path);
        fs::read_to_string(path).unwrap()
    }

    fn format_sudoku_title(&self) -> String {
        self.workspace().active_board().format_title()
    }
}

fn join_lines(lines: &[&str]) -> String {
    lines.join("\n") + "\n"
}

fn paste_mixed_list() -> TestWindow {
    TestWindow::from_pasted_text(&format!(
        "{EASY_PUZZLE} good\n{UNSOLVABLE} clash\n{UNREADABLE} short\n{AMBIGUOUS} open\n"
    ))
}

#[test]
fn list_shows_its_counts_and_the_analysis_of_each_row() {
    paste_mixed_list()
        .assert_label_visible("3 puzzles · 1 unreadable")
        .assert_label_visible("1. good: 30 clues · unique · 1.2 easy")
        .assert_label_visible("2. clash: 30 clues · no solution")
        .assert_label_visible("Unreadable: line 3");
}

#[test]
fn progress_remains_while_another_record_is_shown() {
    paste_mixed_list()
        .enter_first_digit("4")
        .click("2. clash")
        .assert_label_visible("No solution")
        .press_key(Key::PageUp)
        .assert_label_visible("row 1, column 3, 4");
}

#[test]
fn solve_all_counts_the_verdicts() {
    paste_mixed_list()
        .click("Solve all")
        .assert_label_visible("1 with one solution · 1 with several · 1 with none");
}

#[test]
fn results_are_exported_as_filtered_and_sorted() {
    let mut window = paste_mixed_list();
    window
        .click_menu(&["Show", "Broken"])
        .assert_label_visible("3 shown")
        .click_menu(&["Sort", "Verdict"]);
    let table = window.export_list("Verdicts and solutions");
    window.assert_label_visible("Exported");
    let rows = csv::Reader::from_reader(table.as_bytes()).into_records();
    assert_eq!(
        Vec::from_iter(rows.map(|row| row.unwrap()[5].to_owned())),
        ["error", "none", "multiple"]
    );
}

#[test]
fn list_is_printed_as_a_booklet() {
    let mut window = paste_mixed_list();
    let path = window.resolve_path("booklet.pdf");
    window
        .click_menu(&["Show", "Broken"])
        .press_ctrl(Key::P)
        .click("Print…")
        .submit_path(&path);
    assert!(fs::read(path).unwrap().starts_with(b"%PDF"));
}

#[test]
fn level_filter_and_number_search_select_rows() {
    TestWindow::from_pasted_text(&format!("{UNSOLVABLE}\n{EASY_PUZZLE} valid\n"))
        .click_menu(&["Show", "Easy"])
        .assert_label_visible("1 shown of 2")
        .assert_label_visible("2. valid")
        .click_menu(&["Show", "Any kind"])
        .click("Find a label or number")
        .type_text("1")
        .assert_label_visible("1 shown of 2")
        .assert_label_visible("Puzzle 1:");
}

#[test]
fn pasted_list_is_open_again_after_a_restart() {
    let mut window =
        TestWindow::from_pasted_text(&format!("{AMBIGUOUS} first\n{EASY_PUZZLE} second\n"));
    window.click("2. second").enter_first_digit("4");
    window
        .restart()
        .assert_label_visible("1. first")
        .assert_label_visible("row 1, column 3, 4")
        .press_key(Key::PageUp)
        .assert_label_visible("Several solutions");
}

#[test]
fn pasted_and_generated_lists_are_under_recent() {
    TestWindow::from_pasted_text(&format!("{EASY_PUZZLE} first\n{AMBIGUOUS} second\n"))
        .press_ctrl(Key::G)
        .click("How many")
        .press_ctrl(Key::A)
        .type_text("2")
        .press_key(Key::Tab)
        .click("Generate")
        .assert_label_visible("2 puzzles")
        .assert_label_absent("Not all")
        .click("Close the list")
        .click_menu(&["File", "Recent"])
        .assert_label_visible("×2")
        .click("Pasted list of 2 just now")
        .assert_label_visible("1. first");
}

#[test]
fn corrected_record_is_listed_and_exported_as_corrected_until_undone() {
    let mut window = TestWindow::from_pasted_text(&format!("{UNSOLVABLE}\n{EASY_PUZZLE} valid\n"));
    window
        .click(CORRECTION_LABEL)
        .assert_label_visible("Puzzle 1 (edited): 30 clues · unique")
        .click("2. valid");
    assert_eq!(
        window.export_list("One line"),
        join_lines(&[EASY_PUZZLE; 2])
    );
    window
        .click("Puzzle 1 (edited)")
        .press_ctrl(Key::Z)
        .assert_label_visible("Puzzle 1: 30 clues · no solution");
}

#[test]
fn correction_remains_after_a_restart_and_after_reopening_the_file() {
    let mut window = TestWindow::new();
    let path = window.write_file("list.txt", &format!("{EASY_PUZZLE} valid\n{UNSOLVABLE}\n"));
    window
        .open_file(&path)
        .click("Puzzle 2")
        .click(CORRECTION_LABEL)
        .click("1. valid");
    let mut window = window.restart();
    window
        .assert_label_visible("Puzzle 2 (edited): 30 clues · unique")
        .click("Close the list")
        .open_file(&path)
        .assert_label_visible("Puzzle 2 (edited)");
    assert_eq!(
        window.export_list("One line"),
        join_lines(&[EASY_PUZZLE; 2])
    );
}

#[test]
fn correction_can_be_undone_after_its_board_is_brought_back() {
    TestWindow::from_pasted_text(&format!("{UNSOLVABLE}\n{EASY_PUZZLE} valid\n"))
        .click(CORRECTION_LABEL)
        .press_ctrl(Key::N)
        .click("Bring back")
        .press_ctrl(Key::Z)
        .assert_label_visible("Puzzle 1: 30 clues · no solution");
}

#[test]
fn correction_remains_after_its_board_is_saved() {
    let mut window = TestWindow::from_pasted_text(&format!("{UNSOLVABLE}\n{AMBIGUOUS} other\n"));
    let path = window.resolve_path("corrected.json");
    window
        .click(CORRECTION_LABEL)
        .press_ctrl(Key::S)
        .submit_path(&path);
    window
        .click("2. other")
        .click("Puzzle 1 (edited)")
        .assert_label_visible("Puzzle 1 (edited)");
    assert_eq!(window.format_grid(), EASY_PUZZLE);
}

/// Returns a restarted window whose first record has a saved digit, with the second record on the board.
fn restart_with_saved_progress() -> TestWindow {
    let mut window =
        TestWindow::from_pasted_text(&format!("{EASY_PUZZLE} first\n{AMBIGUOUS} second\n"));
    let path = window.resolve_path("saved.json");
    window
        .enter_first_digit("4")
        .press_ctrl(Key::S)
        .submit_path(&path);
    window
        .press_key(Key::PageDown)
        .assert_label_visible("row 1, column 3, empty");
    window.restart()
}

#[test]
fn saved_progress_keeps_its_history_after_a_restart() {
    restart_with_saved_progress()
        .assert_label_visible("1. first (started)")
        .press_key(Key::PageUp)
        .assert_label_visible("row 1, column 3, 4")
        .press_ctrl(Key::Z)
        .assert_label_visible("1. first: 30 clues");
}

#[test]
fn progress_is_exported_with_the_list() {
    let batch = parse_batch(&restart_with_saved_progress().export_list("Queendoku JSON"));
    let digits = batch
        .iter()
        .map(|record| get_entered_digit(&record.to_session().unwrap()));
    assert_eq!(Vec::from_iter(digits), [4, 0]);
}

#[test]
fn export_warns_that_a_format_omits_progress() {
    let mut window = restart_with_saved_progress();
    window.export_list("One line");
    window.assert_label_visible("your digits");
}

#[test]
fn progress_follows_its_puzzle_when_the_file_is_reordered() {
    let mut window = TestWindow::new();
    let path = window.write_file("list.txt", &join_lines(&[EASY_PUZZLE, AMBIGUOUS]));
    window
        .open_file(&path)
        .enter_first_digit("1")
        .press_key(Key::PageDown)
        .enter_first_digit("2");
    window.write_file(
        "list.txt",
        &join_lines(&[UNSOLVABLE, UNSOLVABLE, AMBIGUOUS, EASY_PUZZLE]),
    );
    let mut window = window.restart();
    for (title, digit) in [("Puzzle 4", 1), ("Puzzle 3", 2)] {
        window
            .click(&format!("{title} (started)"))
            .assert_label_visible(&format!("row 1, column 3, {digit}"));
        assert_eq!(window.format_sudoku_title(), title);
    }
}

#[test]
fn progress_is_found_in_a_renamed_file_that_is_opened_at_startup() {
    let mut window = TestWindow::new();
    let path = window.write_file("list.txt", &join_lines(&[EASY_PUZZLE, AMBIGUOUS]));
    window
        .open_file(&path)
        .enter_first_digit("1")
        .press_key(Key::PageDown);
    let renamed_path = window.resolve_path("renamed.txt");
    let directory = window.directory.clone();
    drop(window);
    fs::rename(path, &renamed_path).unwrap();
    TestWindow::in_directory(directory, Some(renamed_path))
        .assert_label_visible("row 1, column 3, 1");
}

#[test]
fn identical_puzzles_in_two_lists_share_progress_and_keep_their_labels() {
    let mut window = TestWindow::new();
    let first_path = window.write_file(
        "first.txt",
        &format!("{EASY_PUZZLE} original\n{AMBIGUOUS}\n"),
    );
    let second_path =
        window.write_file("second.txt", &format!("{UNSOLVABLE}\n{EASY_PUZZLE} copy\n"));
    window.open_file(&first_path).enter_first_digit("1");
    window
        .open_file(&second_path)
        .click("2. copy (started)")
        .assert_label_visible("row 1, column 3, 1");
    assert_eq!(window.format_sudoku_title(), "copy");
    window.enter_first_digit("2").open_file(&first_path);
    window
        .assert_label_visible("1. original (started)")
        .assert_label_visible("row 1, column 3, 2");
}

#[test]
fn identical_puzzles_in_one_list_share_progress() {
    let mut window =
        TestWindow::from_pasted_text(&join_lines(&[EASY_PUZZLE, AMBIGUOUS, EASY_PUZZLE]));
    window
        .enter_first_digit("1")
        .click("Puzzle 3 (started)")
        .assert_label_visible("row 1, column 3, 1");
    assert_eq!(window.format_sudoku_title(), "Puzzle 3");
}

#[test]
fn edited_title_follows_its_puzzle_when_the_file_changes() {
    let mut window = TestWindow::new();
    let path = window.write_file("list.txt", &join_lines(&[EASY_PUZZLE, AMBIGUOUS]));
    window.open_file(&path).click("Rename").press_ctrl(Key::A);
    window
        .send_event(Event::Text("Mine".to_owned()))
        .press_key(Key::Enter);
    window
        .click("Puzzle 2")
        .assert_label_visible("1. Mine (edited)");
    window.write_file(
        "list.txt",
        &join_lines(&[UNSOLVABLE, EASY_PUZZLE, AMBIGUOUS]),
    );
    let mut window = window.restart();
    window
        .enter_first_digit("4")
        .assert_label_visible("Puzzle 3 (started)")
        .click("2. Mine");
    assert_eq!(window.format_sudoku_title(), "Mine");
}

#[test]
fn partly_rated_list_and_its_export_report_that_they_are_incomplete() {
    let mut window = TestWindow::new();
    // Rating the hard puzzles takes far longer than the test.
    let text =
        format!("{EASY_PUZZLE}\n").repeat(100) + &format!("{HARDEST_PUZZLE}\n").repeat(100_000);
    let path = window.write_file("list.txt", &text);
    window.open_file(&path).click("Show").queue_click("Easy");
    window.wait_until(|window| window.has_label("100 shown") && window.has_label("Cancel"));
    // A failed paste must not end the analysis.
    window.harness.event(Event::Paste("123".to_owned()));
    window.wait_until(|window| window.has_label("Could not paste"));
    window
        .click("Cancel")
        .assert_label_visible("not rated yet")
        .click("Dismiss");
    let table = window.export_list("Verdicts");
    window.assert_label_visible("was not complete");
    assert_eq!(table.lines().count(), 101);
    assert!(table.lines().skip(1).all(|row| row.ends_with(",1.2,easy")));
}

#[test]
fn filter_follows_edits_and_ratings_while_the_list_is_hidden() {
    // The first record is the same puzzle with one more correct clue.
    let distinct_puzzle = EASY_PUZZLE.replacen("53..", "53.6", 1);
    let other_lines = join_lines(&[EASY_PUZZLE; 299]);
    let mut window = TestWindow::from_pasted_text(&format!("{distinct_puzzle}\n{other_lines}"));
    window
        .click_menu(&["Show", "Good"])
        .click("Edit")
        .enter_first_digit("5")
        .assert_label_visible("299 shown");
    window.click("Show").queue_click("Easy");
    window.harness.step();
    assert_eq!(window.click("Watch").export_list("One line"), other_lines);
}

/// Focuses `window` until it shows `label`. The other window writes its autosaves after a delay.
fn focus_until_visible(window: &mut TestWindow, label: &str) {
    for _ in 0..3000 {
        if window
            .send_event(Event::WindowFocused(true))
            .has_label(label)
        {
            return;
        }
    }
    panic!("no label contains {label:?}");
}

#[test]
fn focused_window_shows_the_progress_of_another_window() {
    let mut first = TestWindow::new();
    let path = first.write_file(
        "list.txt",
        &join_lines(&[EASY_PUZZLE, AMBIGUOUS, UNSOLVABLE]),
    );
    first
        .open_file(&path)
        .enter_first_digit("1")
        .click("Puzzle 3");
    let mut second = TestWindow::in_directory(first.directory.clone(), None);
    focus_until_visible(second.open_file(&path), "Puzzle 1 (started)");
    second
        .click("Puzzle 2")
        .enter_first_digit("2")
        .click("Puzzle 1");
    focus_until_visible(&mut first, "Puzzle 2 (started)");
    first
        .click("Puzzle 1")
        .assert_label_visible("open in another window");
    first
        .press_key(Key::PageUp)
        .assert_label_visible("row 1, column 3, 2");
}
