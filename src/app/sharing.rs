//! What Copy and Export take from a board.

use super::board::Board;
use super::watch::{DescribeSearch, WatchState};
use super::{AnyEditor, AppContext, BoardContent, Effect, PuzzleEditor, Tab};
use crate::formats::export::{TextFormat, export_clipboard_text, export_session};
use crate::game::{AnySession, dispatch};
use crate::i18n::{Localize, message};

/// Returns the `board_content` of `board` without history. While a search is watched, its position is what is displayed.
pub fn share_board(
    board: &Board,
    watch: &WatchState,
    board_content: BoardContent,
    context: &AppContext,
) -> AnySession {
    let is_watched = board.tab() == Tab::Watch && board_content == BoardContent::Displayed;
    let first_frame = watch
        .playback()
        .and_then(|playback| playback.frames().first());
    let settings = context.preferences.settings;
    let session = dispatch!(AnyEditor, &board.editor, editor => match first_frame {
        Some(frame) if is_watched => DescribeSearch::create_position(editor.session(), frame).into(),
        _ => editor.to_shared_session(board_content, settings).into(),
    });
    board.add_record_title(session)
}

/// Copies `session` in `format`, or in its puzzle type's clipboard format, and reports what the text leaves out.
pub fn copy_session(session: &AnySession, format: Option<TextFormat>, context: &mut AppContext) {
    let result = match format {
        Some(format) => export_session(&format.merge_layers(session), format),
        None => Ok(export_clipboard_text(session)),
    };
    match result {
        Ok(exported) => {
            context.push_effect(Effect::CopyToClipboard(exported.text));
            context.alert = None;
            if exported.losses.is_empty() {
                context.set_status(message!("app-copied"));
            } else {
                context.set_status(message!(
                    "app-copied-with-losses",
                    losses = exported.losses.localize()
                ));
            }
        }
        Err(error) => {
            context.clear_status();
            context.set_alert(error.localize_sentence());
        }
    }
}
