//! Kills a process while it writes.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;
use crate::formats::native;
use crate::game::QueensSession;
use crate::game::queens::Piece;
use crate::queens::Board;

const DIRECTORY_VARIABLE: &str = "QUEENDOKU_KILL_TEST_DIRECTORY";
const DOCUMENT_NAME: &str = "saved.json";
const WRITTEN_MARKER: &str = "written";

/// The child process of the kill test, which saves and autosaves in an endless loop.
#[test]
#[ignore = "run by kill_during_writes_never_leaves_a_damaged_file"]
fn write_until_killed() {
    let Some(directory) = std::env::var_os(DIRECTORY_VARIABLE).map(PathBuf::from) else {
        return;
    };
    let mut session = QueensSession::from_board(&Board::empty(40));
    let geometry = session.geometry();
    for cell in geometry.cells().take(1500) {
        session.toggle_piece(geometry.coordinates(cell), Piece::Cross);
    }
    let mut header = SessionHeader::new(PuzzleKind::Queens);
    header.id.number = 1;
    header.has_unsaved_work = true;
    let snapshot = Box::new(SessionSnapshot {
        header,
        session: session.into(),
    });
    loop {
        let service = AutosaveService::start(AutosaveWriter::open(&directory).0, || {});
        service.send(StorageRequest::SaveDocument {
            snapshot: snapshot.clone(),
            revision: 0,
            target: OutputTarget {
                path: directory.join(DOCUMENT_NAME),
                overwrite: OverwritePolicy::Replace,
                files_in_use: Vec::new(),
            },
        });
        service.send(StorageRequest::Autosave(snapshot.clone()));
        // Dropping the service flushes without the usual delay.
        drop(service);
        println!("{WRITTEN_MARKER}");
    }
}

#[test]
fn kill_during_writes_never_leaves_a_damaged_file() {
    let directory = tempfile::tempdir().unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["--ignored", "--nocapture", "write_until_killed"])
            .env(DIRECTORY_VARIABLE, directory.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains(WRITTEN_MARKER)));
        std::thread::sleep(Duration::from_micros(rng.u64(..20_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let (_, restored) = AutosaveWriter::open(directory.path());
        let document = fs::read_to_string(directory.path().join(DOCUMENT_NAME)).unwrap();
        assert!(restored.errors.is_empty(), "{:?}", restored.errors);
        assert_eq!(
            restored.sessions[0].session,
            native::read_document(&document).unwrap()
        );
    }
}
