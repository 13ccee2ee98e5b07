//! The settings that persist between runs.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::formats::output::write_atomically;
use crate::game::PuzzleKind;
use crate::game::sudoku::MarkSource;

const FILE_NAME: &str = "preferences.json";
const MAX_RECENT_FILES: usize = 10;

/// The choice of colours.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray,
)]
pub enum ThemePreference {
    /// Follows the system's setting.
    #[default]
    #[serde(rename = "system")]
    System,
    #[serde(rename = "light")]
    Light,
    #[serde(rename = "dark")]
    Dark,
    /// Black on white with strong lines, for projectors.
    #[serde(rename = "high-contrast")]
    HighContrast,
}

/// The entries of the Settings dialog. The serialized names must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is an independent checkbox"
)]
pub struct Settings {
    #[serde(rename = "look")]
    pub theme: ThemePreference,
    #[serde(rename = "timer")]
    pub is_timer_visible: bool,
    /// True if a cell without centre marks displays all of its candidates.
    #[serde(rename = "automatic_candidates")]
    pub has_automatic_candidates: bool,
    /// True if each centre mark has a fixed position in its cell.
    #[serde(rename = "fixed_marks")]
    pub has_fixed_mark_positions: bool,
    /// True if a digit that differs from the unique solution is marked at once.
    #[serde(rename = "check_as_i_go")]
    pub marks_wrong_digits: bool,
    #[serde(rename = "conflicts")]
    pub marks_conflicts: bool,
    #[serde(rename = "peers")]
    pub shades_peers: bool,
    /// True if a Region Queens board displays a cross on each square that a queen rules out.
    #[serde(rename = "automatic_crosses")]
    pub has_automatic_crosses: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemePreference::default(),
            is_timer_visible: true,
            has_automatic_candidates: false,
            has_fixed_mark_positions: false,
            marks_wrong_digits: false,
            marks_conflicts: true,
            shades_peers: true,
            has_automatic_crosses: true,
        }
    }
}

impl Settings {
    /// Returns what a Sudoku cell without centre marks displays.
    pub fn mark_source(self) -> MarkSource {
        if self.has_automatic_candidates {
            MarkSource::Automatic
        } else {
            MarkSource::Manual
        }
    }
}

/// The user's settings and the state of the window. The serialized names must not change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    #[serde(flatten)]
    pub settings: Settings,
    /// The puzzle type whose board is shown.
    #[serde(rename = "board")]
    pub active_kind: PuzzleKind,
    /// The width in points that the user dragged the panel to.
    #[serde(rename = "panel_width")]
    pub panel_width: Option<f32>,
    #[serde(rename = "panel_hidden")]
    pub is_panel_hidden: bool,
    /// The width and height in points.
    #[serde(rename = "window")]
    pub window_size: Option<[f32; 2]>,
    /// The number of zoom steps above the default size.
    #[serde(rename = "zoom")]
    pub zoom_steps: i8,
    /// The file of the open list. JSON can hold it only if it is valid UTF-8.
    #[serde(rename = "open_list")]
    pub open_list: Option<PathBuf>,
    /// The puzzle type of the open list, which disambiguates a file that is valid for several.
    #[serde(rename = "open_list_type")]
    pub open_list_kind: PuzzleKind,
    /// Newest first.
    #[serde(rename = "recent_files")]
    pub recent_files: Vec<PathBuf>,
}

impl Preferences {
    /// Returns the defaults if the file is missing or damaged, since it holds no work.
    pub(super) fn read_file(state_directory: &Path) -> Self {
        let bytes = fs::read(state_directory.join(FILE_NAME)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// Writes the file, retaining the recent files that another window has added to it.
    pub(super) fn write_file(&self, state_directory: &Path) -> io::Result<()> {
        let mut merged = Self {
            recent_files: Self::read_file(state_directory).recent_files,
            ..self.clone()
        };
        for path in self.recent_files.iter().rev() {
            merged.add_recent_file(path);
        }
        let bytes = serde_json::to_vec_pretty(&merged)?;
        fs::create_dir_all(state_directory)?;
        write_atomically(&state_directory.join(FILE_NAME), |file| {
            file.write_all(&bytes)
        })
    }

    /// Moves `path` to the front of the recent files. Ignores a path that is not UTF-8, which JSON cannot hold.
    pub fn add_recent_file(&mut self, path: &Path) {
        if path.to_str().is_some() {
            self.recent_files.retain(|recent_path| recent_path != path);
            self.recent_files.insert(0, path.to_owned());
            self.recent_files.truncate(MAX_RECENT_FILES);
        }
    }
}
