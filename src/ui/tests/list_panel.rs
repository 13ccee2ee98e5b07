//! The layout of the list's panel, shown alone in a scroll area.

use eframe::egui::{Key, Rect, ScrollArea, Ui, UiBuilder, Vec2, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::app::collection::{CollectionCommand, CollectionState};
use crate::app::{AppContext, Command};
use crate::collection::{CollectionQuery, RecordFilter};
use crate::jobs::JobRunner;
use crate::storage::{Preferences, StoredListState};
use crate::test_support::collection::parse_list;
use crate::test_support::sudoku::EASY_PUZZLE;
use crate::ui::collection::{CollectionViewState, show_collection_panel};
use crate::ui::editor_view::ViewContext;
use crate::ui::theme::{apply_theme, install_theme};
use crate::ui::widgets::show_scrolling;

/// The panel as a tab at 250% zoom on a screen of 1280×720.
const SMALL_SIZE: Vec2 = vec2(210.0, 130.0);
/// The labels of the controls, in the order of the focus.
const CONTROL_LABELS: [&str; 10] = [
    "Close the list",
    "Find a label or number",
    "All",
    "Unsolved",
    "Started",
    "Show",
    "Sort",
    "Solve all",
    "Rate all",
    "Puzzles",
];

struct TestPanel {
    rect: Rect,
    list: CollectionState,
    context: AppContext,
    view_state: CollectionViewState,
    commands: Vec<Command>,
    has_fonts: bool,
}

impl TestPanel {
    fn show(&mut self, ui: &mut Ui) {
        if !self.has_fonts {
            // The fonts are available from the next frame.
            install_theme(ui.ctx());
            apply_theme(ui.ctx(), self.context.preferences.settings.theme);
            self.has_fonts = true;
            return;
        }
        let mut view = ViewContext {
            preferences: &self.context.preferences,
            is_input_blocked: false,
            body_height: self.rect.height(),
            commands: &mut self.commands,
        };
        ui.scope_builder(UiBuilder::new().max_rect(self.rect), |ui| {
            show_scrolling(ui, ScrollArea::vertical().auto_shrink(false), |ui| {
                show_collection_panel(&self.list, &mut self.view_state, ui, &mut view);
            });
        });
    }
}

fn create_harness(size: Vec2) -> Harness<'static, TestPanel> {
    let batch = parse_list(&format!("{EASY_PUZZLE}\n").repeat(20));
    let mut list = CollectionState::new("list.txt".into(), batch, None);
    list.set_stored_sessions(&[]);
    list.apply_stored_state(StoredListState::default());
    let mut context = AppContext::new(JobRunner::deferred(), Preferences::default());
    list.poll_jobs(&mut context);
    let panel = TestPanel {
        rect: Rect::from_min_size(pos2(20.0, 20.0), size),
        list,
        context,
        view_state: CollectionViewState::default(),
        commands: Vec::new(),
        has_fonts: false,
    };
    let mut harness =
        Harness::builder().build_ui_state(|ui, panel: &mut TestPanel| panel.show(ui), panel);
    harness.run_steps(3);
    harness
}

#[test]
fn tab_scrolls_each_control_into_a_small_panel() {
    let mut harness = create_harness(SMALL_SIZE);
    let panel_rect = harness.state().rect.expand(1.0);
    for label in CONTROL_LABELS {
        let is_inside_group = ["Unsolved", "Started", "Rate all"].contains(&label);
        harness.key_press(if is_inside_group {
            Key::ArrowRight
        } else {
            Key::Tab
        });
        harness.run_steps(5);
        let control = harness.get_by_label(label);
        assert!(control.is_focused(), "{label}");
        assert!(
            panel_rect.contains_rect(control.rect()),
            "{label}: {:?}",
            control.rect()
        );
    }
    harness.get_by_label_contains("Puzzle 2:").click();
    harness.run_steps(2);
    assert!(harness.state().commands.contains(&Command::SelectRecord(1)));
}

#[test]
fn no_control_moves_when_the_list_reports_that_it_is_incomplete() {
    for size in [SMALL_SIZE, vec2(256.0, 500.0)] {
        let mut harness = create_harness(size);
        let expected = CONTROL_LABELS.map(|label| harness.get_by_label(label).rect());
        let TestPanel { list, context, .. } = harness.state_mut();
        let query = CollectionQuery {
            filter: RecordFilter::Broken,
            ..CollectionQuery::default()
        };
        list.handle_command(CollectionCommand::SetQuery(query), context);
        for job in context.jobs.iter_visible_jobs() {
            job.token.cancel();
        }
        harness.run_steps(3);
        assert!(
            harness
                .query_by_label_contains("20 not solved yet")
                .is_some()
        );
        assert_eq!(
            CONTROL_LABELS.map(|label| harness.get_by_label(label).rect()),
            expected
        );
    }
}
