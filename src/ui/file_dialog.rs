//! The system's file dialog, awaited on a background thread.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use crate::app::{FileDialogResult, PathRequest};
use crate::i18n::Localize;
use crate::jobs::{JobHandle, JobOptions, JobRunner};

/// A zenity that exits sooner than this, without a path, is taken to have failed rather than to have been cancelled.
const MIN_CANCEL_DURATION: Duration = Duration::from_secs(1);

/// Records when rfd starts zenity.
///
/// On Linux, rfd tries the desktop portal and then zenity. If zenity is missing or fails, rfd returns the same result
/// as for Cancel and discards the exit status. Only its log shows that zenity was tried.
struct FallbackLogger {
    zenity_start_time: Mutex<Option<Instant>>,
}

static FALLBACK_LOGGER: FallbackLogger = FallbackLogger {
    zenity_start_time: Mutex::new(None),
};

impl FallbackLogger {
    fn lock_start_time(&self) -> MutexGuard<'_, Option<Instant>> {
        self.zenity_start_time
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl log::Log for FallbackLogger {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        // rfd logs both the start and a failure to run it or to decode its output, which thus counts as an early exit.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            *self.lock_start_time() = Some(Instant::now());
        }
    }

    fn flush(&self) {}
}

/// Installs the process's logger, without which an unavailable dialog is reported as cancelled.
pub fn install_failure_logger() {
    if log::set_logger(&FALLBACK_LOGGER).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
}

/// Interprets the `path` from rfd. `zenity_duration` is the time for which zenity ran, if it was tried.
fn classify_selection(
    path: Option<PathBuf>,
    zenity_duration: Option<Duration>,
    is_zenity_working: impl FnOnce() -> bool,
) -> FileDialogResult {
    match (path, zenity_duration) {
        // rfd also returns whatever a failing zenity printed.
        (Some(path), Some(_)) if !path.is_absolute() => FileDialogResult::Unavailable,
        (Some(path), _) => FileDialogResult::Selected(path),
        (None, Some(duration)) if duration < MIN_CANCEL_DURATION || !is_zenity_working() => {
            FileDialogResult::Unavailable
        }
        (None, _) => FileDialogResult::Cancelled,
    }
}

/// Returns true if zenity can do as much as print its version.
fn probe_zenity() -> bool {
    let output = Command::new("zenity").arg("--version").output();
    output.is_ok_and(|output| output.status.success())
}

/// Returns `directory` or its nearest ancestor that can be entered, since rfd makes it zenity's working directory.
fn find_accessible_directory(directory: &Path) -> Option<PathBuf> {
    let is_accessible = |ancestor: &&Path| ancestor.is_absolute() && ancestor.join(".").is_dir();
    directory
        .ancestors()
        .find(is_accessible)
        .map(Path::to_owned)
}

/// At most one system file dialog.
pub struct FileDialog {
    jobs: JobRunner,
    /// Yields a dialog to open, once its directory is checked. The check could block on a network drive.
    pending_request: JobHandle<PathRequest>,
    job: JobHandle<FileDialogResult>,
}

impl FileDialog {
    pub fn new(jobs: JobRunner) -> Self {
        Self {
            jobs,
            pending_request: JobHandle::default(),
            job: JobHandle::default(),
        }
    }

    pub fn request(&mut self, mut request: PathRequest) {
        self.pending_request = self.jobs.spawn(JobOptions::service(), move |job| {
            request.directory = request
                .directory
                .as_deref()
                .and_then(find_accessible_directory);
            job.send(request);
            Ok(())
        });
    }

    /// Discards the result of the open dialog, which rfd cannot close.
    pub fn discard_result(&mut self) {
        self.pending_request.cancel();
        self.job.cancel();
    }

    pub fn open_if_requested(&mut self, parent: &eframe::Frame) {
        let Some(request) = self.pending_request.try_recv() else {
            return;
        };
        let mut dialog = AsyncFileDialog::new()
            .set_parent(parent)
            .set_title(request.operation.localize());
        if let Some(directory) = request.directory {
            dialog = dialog.set_directory(directory);
        }
        *FALLBACK_LOGGER.lock_start_time() = None;
        // macOS requires the future to be created on the main thread.
        let selection: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> =
            match request.file_name {
                Some(file_name) => Box::pin(dialog.set_file_name(file_name).save_file()),
                None => Box::pin(dialog.pick_file()),
            };
        self.job = self.jobs.spawn(JobOptions::service(), move |job| {
            let path = pollster::block_on(selection).map(|file| file.path().to_owned());
            let zenity_duration = FALLBACK_LOGGER.lock_start_time().map(|time| time.elapsed());
            job.send(classify_selection(path, zenity_duration, probe_zenity));
            Ok(())
        });
    }

    /// Returns the result once the dialog has closed. A dialog whose thread failed counts as unavailable.
    pub fn poll(&mut self) -> Option<FileDialogResult> {
        if self.jobs.try_recv_error().is_some() {
            return Some(FileDialogResult::Unavailable);
        }
        self.job.try_recv()
    }
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    const LONG_DURATION: Option<Duration> = Some(Duration::from_secs(5));

    #[test]
    fn deleted_directory_is_replaced_by_its_nearest_ancestor() {
        let directory = tempfile::tempdir().unwrap();
        let actual = find_accessible_directory(&directory.path().join("deleted/too"));
        assert_eq!(actual.as_deref(), Some(directory.path()));
    }

    #[test]
    fn zenity_that_exits_at_once_is_unavailable() {
        assert_matches!(
            classify_selection(None, Some(Duration::ZERO), || true),
            FileDialogResult::Unavailable
        );
    }

    #[test]
    fn zenity_that_fails_slowly_is_unavailable() {
        assert_matches!(
            classify_selection(None, LONG_DURATION, || false),
            FileDialogResult::Unavailable
        );
    }

    #[test]
    fn zenity_that_prints_an_error_is_unavailable() {
        assert_matches!(
            classify_selection(Some("no display".into()), LONG_DURATION, || true),
            FileDialogResult::Unavailable
        );
    }

    #[test]
    fn working_zenity_without_a_path_was_cancelled() {
        assert_matches!(
            classify_selection(None, LONG_DURATION, || true),
            FileDialogResult::Cancelled
        );
    }

    #[test]
    fn portal_without_a_path_was_cancelled() {
        assert_matches!(
            classify_selection(None, None, || false),
            FileDialogResult::Cancelled
        );
    }
}
