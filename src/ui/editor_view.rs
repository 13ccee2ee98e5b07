//! The interface between the window and the widgets of a puzzle type.

use eframe::egui::{Key, Ui};

use super::key_press::KeyPress;
use super::widgets::ButtonItem;
use crate::app::{Command, EditorAction, PuzzleEditor};
use crate::i18n::message;
use crate::storage::{Preferences, Settings};
use crate::sudoku::solver::Verdict;

/// The per-frame input and output that all widgets share.
pub struct ViewContext<'a> {
    /// The user's preferences.
    pub preferences: &'a Preferences,
    /// True while a dialog or a menu has the keyboard.
    pub is_input_blocked: bool,
    /// The height of the panel between its tabs and its footer, in points.
    pub body_height: f32,
    /// The commands to send to the workspace after this frame's widgets.
    pub commands: &'a mut Vec<Command>,
}

impl ViewContext<'_> {
    /// Queues `command` for the workspace.
    pub fn queue(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// Queues the command of a clicked button, if there is one.
    pub fn queue_clicked(&mut self, command: Option<impl Into<Command>>) {
        self.commands.extend(command.map(Into::into));
    }

    pub fn settings(&self) -> Settings {
        self.preferences.settings
    }
}

/// A menu to which a puzzle type can add items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorMenu {
    Edit,
    View,
}

/// A menu item of a puzzle type.
pub struct EditorMenuItem {
    pub command: Command,
    pub label: String,
    /// The key that triggers the command together with Ctrl.
    pub key: Key,
    /// `None` for an item without a checkbox.
    pub is_checked: Option<bool>,
}

/// Whether a message reports a success, a fault or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Positive,
    Negative,
}

/// The line under the title.
pub struct VerdictLine {
    pub items: Vec<String>,
    pub tone: Tone,
}

impl VerdictLine {
    /// Returns the line that states the `verdict` of a puzzle. Without one, it says whether a job `is_running`.
    pub fn from_verdict(verdict: Option<Verdict>, is_running: bool) -> Self {
        match verdict {
            Some(Verdict::Unique) => Self::new(message!("play-verdict-unique"), Tone::Positive),
            Some(Verdict::None) => Self::new(message!("play-verdict-none"), Tone::Negative),
            Some(Verdict::Multiple) => Self::new(message!("play-verdict-multiple"), Tone::Negative),
            None if is_running => Self::new(message!("play-verdict-pending"), Tone::Neutral),
            None => Self::new(message!("play-verdict-unknown"), Tone::Neutral),
        }
    }

    /// Returns a line of one item.
    pub fn new(item: String, tone: Tone) -> Self {
        let items = vec![item];
        Self { items, tone }
    }
}

/// A message with its buttons, which the panel shows above its footer.
pub struct Card {
    pub heading: String,
    pub tone: Tone,
    pub paragraphs: Vec<String>,
    /// Secondary text after the paragraphs.
    pub footnote: Option<String>,
    /// A link above the buttons.
    pub link: Option<ButtonItem<Command>>,
    /// The buttons before Close.
    pub buttons: Vec<ButtonItem<Command>>,
    pub close_button: ButtonItem<Command>,
}

impl Card {
    /// Returns a card with only `heading` and a Close button, which dismisses the board's overlays.
    pub fn new(heading: String, tone: Tone) -> Self {
        let close_command = EditorAction::DismissOverlays.into();
        Self {
            heading,
            tone,
            paragraphs: Vec::new(),
            footnote: None,
            link: None,
            buttons: Vec::new(),
            close_button: ButtonItem::new(close_command, message!("ui-close")),
        }
    }
}

/// The widgets of an editor. They borrow the editor and report every change as a command.
pub trait EditorView: PuzzleEditor {
    /// State that only the widgets need, such as zoom or a text buffer. It is reset when another session opens.
    type ViewState: Default + 'static;

    /// Shows the board.
    fn show_board(&self, state: &mut Self::ViewState, ui: &mut Ui, view: &mut ViewContext<'_>);

    /// Returns the line under the title.
    fn describe_verdict(&self) -> VerdictLine;

    /// Returns the height of [`Self::show_controls`] in the current tab, or 0 for none. No message or result may change it.
    fn measure_controls(&self, state: &Self::ViewState, body_height: f32) -> f32;

    /// Shows the controls at the top of the current tab, which fill `ui`.
    fn show_controls(&self, state: &mut Self::ViewState, ui: &mut Ui, view: &mut ViewContext<'_>);

    /// Shows the scrolling content of the Play, Edit or Explain tab.
    fn show_content(&self, state: &mut Self::ViewState, ui: &mut Ui, view: &mut ViewContext<'_>);

    /// Returns the card of the Play tab, such as a hint.
    fn create_card(&self) -> Option<Card>;

    /// Returns the text of the status line while there is no other.
    fn format_guidance(&self) -> Option<String> {
        None
    }

    /// Returns true if `press` is input for the board, although it is also a global shortcut.
    fn claims_key(&self, _press: KeyPress) -> bool {
        false
    }

    /// Handles a `press` that is no global shortcut. `has_focus` is true unless another widget has the focus.
    fn handle_key(
        &self,
        state: &mut Self::ViewState,
        press: KeyPress,
        has_focus: bool,
        view: &mut ViewContext<'_>,
    );

    /// Returns this puzzle type's items for `menu`.
    fn list_menu_items(&self, _menu: EditorMenu) -> Vec<EditorMenuItem> {
        Vec::new()
    }
}
