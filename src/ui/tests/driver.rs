//! Drives the window as a user would. Each input method returns once the window is idle again.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{
    Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Vec2, ViewportCommand, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use crate::app::{AnyEditor, PuzzleEditor, Workspace};
use crate::game::sudoku::Cell;
use crate::game::{PuzzleKind, QueensSession, SudokuSession};
use crate::ui::App;

/// The number of frames after which [`TestWindow::wait_until`] fails.
const MAX_FRAME_COUNT: usize = 30_000;

pub struct TestWindow {
    pub harness: Harness<'static, App>,
    /// Holds the state directory `state` and the test's files. Several windows can share it.
    pub directory: Arc<TempDir>,
}

impl TestWindow {
    pub fn new() -> Self {
        Self::in_directory(Arc::new(tempfile::tempdir().unwrap()), None)
    }

    pub fn in_directory(directory: Arc<TempDir>, initial_file: Option<PathBuf>) -> Self {
        Self::open(directory, initial_file, vec2(1100.0, 1000.0))
    }

    pub fn with_size(size: Vec2) -> Self {
        Self::open(Arc::new(tempfile::tempdir().unwrap()), None, size)
    }

    fn open(directory: Arc<TempDir>, initial_file: Option<PathBuf>, size: Vec2) -> Self {
        let state_directory = directory.path().join("state");
        let harness = Harness::builder().with_size(size).build_eframe(|creation| {
            App::without_system_dialogs(&creation.egui_ctx, &state_directory, initial_file)
        });
        let mut window = Self { harness, directory };
        window.wait_until_idle();
        window
    }

    pub fn from_pasted_text(text: &str) -> Self {
        let mut window = Self::new();
        window.paste(text);
        window
    }

    pub fn restart(self) -> Self {
        let directory = self.directory.clone();
        drop(self);
        Self::in_directory(directory, None)
    }

    pub fn workspace(&self) -> &Workspace {
        self.harness.state().workspace()
    }

    pub fn sudoku_session(&self) -> &SudokuSession {
        let AnyEditor::Sudoku(editor) =
            &self.workspace().sessions().board(PuzzleKind::Sudoku).editor
        else {
            unreachable!()
        };
        editor.session()
    }

    pub fn queens_session(&self) -> &QueensSession {
        let AnyEditor::Queens(editor) =
            &self.workspace().sessions().board(PuzzleKind::Queens).editor
        else {
            unreachable!()
        };
        editor.session()
    }

    /// Returns the Sudoku board's displayed digits as one line.
    pub fn format_grid(&self) -> String {
        self.sudoku_session()
            .to_grid(Cell::displayed_digit)
            .to_string()
    }

    pub fn resolve_path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub fn write_file(&self, name: &str, content: &str) -> PathBuf {
        let path = self.resolve_path(name);
        fs::write(&path, content).unwrap();
        path
    }

    #[track_caller]
    pub fn wait_until(&mut self, predicate: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..MAX_FRAME_COUNT {
            self.harness.step();
            if predicate(self) {
                return self;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("the condition was still false after {MAX_FRAME_COUNT} frames");
    }

    /// Runs frames until three in a row are idle, since a result can start further work when it is displayed.
    #[track_caller]
    pub fn wait_until_idle(&mut self) -> &mut Self {
        let idle_frame_count = std::cell::Cell::new(0);
        self.wait_until(|window| {
            let is_busy = window.harness.state().is_busy();
            idle_frame_count.update(|count| if is_busy { 0 } else { count + 1 });
            idle_frame_count.get() == 3
        })
    }

    /// Returns the last control labelled `label`, else the first whose label starts with it.
    pub fn find_control<'a>(&'a self, label: &'a str) -> Option<Node<'a>> {
        let has_prefix = |node: &Node<'_>| {
            node.accesskit_node()
                .label()
                .is_some_and(|text| text.starts_with(label))
        };
        let exact_match = self.harness.query_all_by_label(label).last();
        exact_match.or_else(|| {
            self.harness
                .query_all_by_label_contains(label)
                .find(has_prefix)
        })
    }

    /// Queues a click without running a frame.
    #[track_caller]
    pub fn queue_click(&mut self, label: &str) {
        let Some(control) = self.find_control(label) else {
            panic!("no control is labelled {label:?}")
        };
        control.click();
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.queue_click(label);
        self.wait_until_idle()
    }

    /// Clicks the cell at the one-based `row` and `column`.
    #[track_caller]
    pub fn click_cell(&mut self, row: usize, column: usize) -> &mut Self {
        self.click(&format!("row {row}, column {column},"))
    }

    /// Drags between the centres of two cells, each given by its one-based row and column.
    #[track_caller]
    pub fn drag_between_cells(&mut self, start: (usize, usize), end: (usize, usize)) -> &mut Self {
        self.drag_pointer(self.locate_cell(start), self.locate_cell(end))
            .wait_until_idle()
    }

    /// Returns the centre of the cell at a one-based row and column.
    #[track_caller]
    pub fn locate_cell(&self, (row, column): (usize, usize)) -> Pos2 {
        let label = format!("row {row}, column {column},");
        self.find_control(&label).unwrap().rect().center()
    }

    /// Clicks a menu, its submenus and an item.
    #[track_caller]
    pub fn click_menu(&mut self, labels: &[&str]) -> &mut Self {
        // A tab can have the label of a menu, which precedes it.
        self.harness
            .query_all_by_label(labels[0])
            .next()
            .unwrap()
            .click();
        self.wait_until_idle();
        for label in &labels[1..] {
            self.click(label);
        }
        self
    }

    pub fn send_event(&mut self, event: Event) -> &mut Self {
        self.harness.event(event);
        self.wait_until_idle()
    }

    pub fn create_button_event(pos: Pos2, pressed: bool) -> Event {
        Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }
    }

    pub fn drag_pointer(&mut self, start: Pos2, end: Pos2) -> &mut Self {
        self.send_event(Event::PointerMoved(start))
            .send_event(Self::create_button_event(start, true))
            .send_event(Event::PointerMoved(end))
            .send_event(Self::create_button_event(end, false))
    }

    /// Returns the delay after which the last frame requested another.
    pub fn get_repaint_delay(&self) -> Duration {
        let mut viewports = self.harness.output().viewport_output.values();
        viewports.next().unwrap().repaint_delay
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send_event(Event::Paste(text.to_owned()))
    }

    pub fn press_with_modifiers(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(modifiers, key);
        self.wait_until_idle()
    }

    pub fn press_key(&mut self, key: Key) -> &mut Self {
        self.press_with_modifiers(Modifiers::NONE, key)
    }

    pub fn press_ctrl(&mut self, key: Key) -> &mut Self {
        self.press_with_modifiers(Modifiers::COMMAND, key)
    }

    pub fn create_key_event(key: Key, physical_key: Option<Key>, modifiers: Modifiers) -> Event {
        Event::Key {
            key,
            physical_key,
            pressed: true,
            repeat: false,
            modifiers,
        }
    }

    pub fn get_focused_label(&self) -> String {
        let mut nodes = self.harness.root().children_recursive();
        let focused_node = nodes.find(|node| node.accesskit_node().is_focused());
        focused_node
            .and_then(|node| node.accesskit_node().label())
            .unwrap_or_default()
    }

    /// Presses Tab until the label of the focused control starts with `label`.
    #[track_caller]
    pub fn press_tab_until(&mut self, label: &str) -> &mut Self {
        for _ in 0..30 {
            if self
                .press_key(Key::Tab)
                .get_focused_label()
                .starts_with(label)
            {
                return self;
            }
        }
        panic!("Tab does not reach {label:?}");
    }

    /// Sends `event`, and returns the commands to the system's window that its frame issues.
    pub fn collect_viewport_commands(&mut self, event: Event) -> Vec<ViewportCommand> {
        self.harness.event(event);
        self.harness.step();
        let viewports = self.harness.output().viewport_output.values();
        viewports
            .flat_map(|viewport| viewport.commands.clone())
            .collect()
    }

    /// Sends a key event and a text event for each character of `text`.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars().map(String::from) {
            let key = Key::from_name(&character).unwrap();
            let release = Event::Key {
                key,
                physical_key: None,
                pressed: false,
                repeat: false,
                modifiers: Modifiers::NONE,
            };
            let press = Self::create_key_event(key, None, Modifiers::NONE);
            self.harness
                .input_mut()
                .events
                .extend([press, Event::Text(character), release]);
            self.harness.step();
        }
        self.wait_until_idle()
    }

    /// Answers the open path dialog.
    pub fn submit_path(&mut self, path: &Path) -> &mut Self {
        self.press_ctrl(Key::A)
            .send_event(Event::Text(path.display().to_string()))
            .press_key(Key::Enter)
    }

    pub fn open_file(&mut self, path: &Path) -> &mut Self {
        self.press_ctrl(Key::O).submit_path(path)
    }

    /// Copies, and returns the clipboard's text.
    pub fn copy_text(&mut self) -> String {
        self.harness.event(Event::Copy);
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                return text.clone();
            }
        }
        panic!("nothing was copied");
    }

    pub fn has_label(&self, text: &str) -> bool {
        self.harness
            .query_all_by_label_contains(text)
            .next()
            .is_some()
    }

    #[track_caller]
    pub fn assert_label_visible(&mut self, text: &str) -> &mut Self {
        assert!(
            self.has_label(text),
            "no label contains {text:?}; alerts: {:?}",
            self.workspace().format_alerts()
        );
        self
    }

    #[track_caller]
    pub fn assert_label_absent(&mut self, text: &str) -> &mut Self {
        assert!(!self.has_label(text), "a label contains {text:?}");
        self
    }
}
