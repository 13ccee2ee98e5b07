//! The job that generates puzzles.

use super::JobContext;
use super::open::{OpenError, OpenSource, OpenUpdate};
use crate::formats::{ListBatch, native};
use crate::game::{AnyConfig, AnySession};
use crate::i18n::{Localize, message};
use crate::search::Interrupted;
use crate::search::parallel::{count_available_threads, map_parallel_ordered};
use crate::storage::UnsavedList;
use crate::sudoku::generator::GenerationError;

/// Generates `count` puzzles from a random seed, and sends them like an opened file. `count` must be at least 1.
pub fn generate_puzzles(
    config: AnyConfig,
    count: u64,
    context: &JobContext<OpenUpdate>,
) -> Result<(), Interrupted> {
    match generate_sessions(config, count, context) {
        Ok(sessions) => context.send(create_update(config, sessions)),
        Err(GenerationError::Interrupted(interrupted)) => return Err(interrupted),
        Err(error) => context.send(OpenUpdate::Failed(OpenError::Generation(error))),
    }
    Ok(())
}

fn generate_sessions(
    config: AnyConfig,
    count: u64,
    context: &JobContext<OpenUpdate>,
) -> Result<Vec<AnySession>, GenerationError> {
    let seed = fastrand::u64(..);
    let name = config.localize();
    let on_progress = |fraction: f64| {
        if count == 1 {
            context.report_progress(Some(fraction), || message!("list-generating-one"));
        }
    };
    let generate_one =
        |index: u64| config.generate_session(seed, index, context.token(), &on_progress);
    let thread_count = count_available_threads().min(count as usize);
    let mut sessions = Vec::new();
    map_parallel_ordered(
        0..count,
        thread_count,
        || generate_one,
        |result| {
            let number = sessions.len() + 1;
            let title = if count == 1 {
                name.clone()
            } else {
                message!("list-generated-title", name = &name, number = number)
            };
            let mut session = result?;
            session.metadata_mut().title = Some(title);
            sessions.push(session);
            context.report_progress(Some(number as f64 / count as f64), || {
                message!(
                    "list-generating-progress",
                    completed = number,
                    total = count
                )
            });
            Ok::<(), GenerationError>(())
        },
    )?;
    Ok(sessions)
}

fn create_update(config: AnyConfig, mut sessions: Vec<AnySession>) -> OpenUpdate {
    let text: String = sessions.iter().map(native::write_document).collect();
    let name = message!(
        "list-generated-name",
        name = config.localize(),
        count = sessions.len()
    );
    let source = OpenSource::Unsaved(UnsavedList::new(&name, &text));
    if sessions.len() == 1 {
        return OpenUpdate::Session {
            source,
            session: Box::new(sessions.remove(0)),
        };
    }
    OpenUpdate::ListStarted {
        source,
        batch: ListBatch::from_sessions(config.kind(), sessions),
        is_complete: true,
    }
}
