//! Parses the arguments and opens the window.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, value_parser};
use eframe::egui::{IconData, ViewportBuilder};

use super::app::{App, Startup};
use super::file_dialog;
use crate::app::PathPrompt;
use crate::formats::escape_control_characters;
use crate::i18n::message;
use crate::storage::AutosaveWriter;

const MIN_WINDOW_SIZE: [f32; 2] = [800.0, 600.0];
const DEFAULT_WINDOW_SIZE: [f32; 2] = [1100.0, 740.0];
/// A stored width or height above this, in points, is ignored.
const MAX_WINDOW_EXTENT: f32 = 10_000.0;

/// Runs `queendoku` with the process's arguments.
pub fn main() -> ExitCode {
    let initial_file = parse_file_argument();
    file_dialog::install_failure_logger();
    let (writer, restored) =
        AutosaveWriter::open(&find_state_directory(std::env::var_os("QUEENDOKU_HOME")));
    let window_size = restored
        .preferences
        .window_size
        .filter(|&size| is_valid_window_size(size));
    let viewport = ViewportBuilder::default()
        .with_app_id("queendoku")
        .with_icon(load_icon())
        .with_inner_size(window_size.unwrap_or(DEFAULT_WINDOW_SIZE))
        .with_min_inner_size(MIN_WINDOW_SIZE);
    let startup = Startup {
        writer,
        restored,
        initial_file,
        path_prompt: PathPrompt::SystemDialog,
    };
    let result = eframe::run_native(
        "Queendoku",
        eframe::NativeOptions {
            viewport,
            ..Default::default()
        },
        Box::new(|creation| Ok(Box::new(App::from_startup(&creation.egui_ctx, startup)))),
    );
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}", format_launch_error(&error));
            ExitCode::FAILURE
        }
    }
}

fn parse_file_argument() -> Option<PathBuf> {
    let file = Arg::new("FILE")
        .value_parser(value_parser!(PathBuf))
        .help(message!("ui-launch-file-help"));
    let mut command = clap::Command::new("queendoku")
        .version(env!("CARGO_PKG_VERSION"))
        .about(message!("ui-launch-about"))
        .arg(file);
    let result = command.try_get_matches_from_mut(std::env::args_os());
    let mut matches = result.unwrap_or_else(|error| {
        // A usage error quotes an argument, which may be any file name that the shell expanded.
        let arguments = std::env::args_os()
            .map(|argument| escape_control_characters(&argument.to_string_lossy()));
        command
            .try_get_matches_from(arguments)
            .err()
            .unwrap_or(error)
            .exit()
    });
    matches.remove_one("FILE")
}

/// Returns `home_variable`, the value of `QUEENDOKU_HOME`, unless it is empty, and else the platform's data directory.
fn find_state_directory(home_variable: Option<OsString>) -> PathBuf {
    if let Some(directory) = home_variable.filter(|value| !value.is_empty()) {
        return directory.into();
    }
    match directories::ProjectDirs::from("", "", "Queendoku") {
        Some(directories) => directories.data_local_dir().to_owned(),
        None => ".queendoku".into(),
    }
}

fn is_valid_window_size([width, height]: [f32; 2]) -> bool {
    let [min_width, min_height] = MIN_WINDOW_SIZE;
    (min_width..=MAX_WINDOW_EXTENT).contains(&width)
        && (min_height..=MAX_WINDOW_EXTENT).contains(&height)
}

fn load_icon() -> IconData {
    eframe::icon_data::from_png_bytes(include_bytes!("../../assets/queendoku.png"))
        .expect("the icon is a valid PNG")
}

fn format_launch_error(error: &eframe::Error) -> String {
    // winit prefixes the cause with its own source location.
    let report = error.to_string();
    let cause = report.rsplit(": ").next().unwrap_or_default();
    match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
            message!("ui-launch-no-display", cause = cause)
        }
        _ => message!("ui-launch-no-opengl", cause = cause),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn empty_home_variable_counts_as_unset() {
        assert_eq!(
            find_state_directory(Some(OsString::new())),
            find_state_directory(None)
        );
    }
}
