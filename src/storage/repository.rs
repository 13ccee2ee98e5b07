//! The directory of autosaves.
//!
//! Each session has its own file from the moment it is shown, and the window that shows it holds a lock file next to
//! it. So two windows never write the same file, and a killed process leaves its sessions
//! unlocked for the next start. Where the file system has no locks, a start renames the autosave that it opens instead.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use same_file::Handle;

use super::error::StorageError;
use super::header::{SessionHeader, SessionId, SessionSnapshot};
use super::lists::iter_entries;
use super::stored_header::{ParseError, format_snapshot, parse_header, parse_snapshot};
use crate::formats::output::write_atomically;

const SESSIONS_DIRECTORY: &str = "boards";
const AUTOSAVE_EXTENSION: &str = "jsonl";
const LOCK_EXTENSION: &str = "lock";
const DAMAGED_EXTENSION: &str = "damaged";

/// [`File::try_lock`], or a replacement in tests.
pub(super) type LockFunction = fn(&File) -> Result<(), TryLockError>;

struct SessionLock {
    handle: Handle,
    /// False if the file system does not support locks.
    is_enforced: bool,
}

impl Drop for SessionLock {
    fn drop(&mut self) {
        // Closing the file would not release the lock while a starting child process has a copy of the descriptor.
        let _ = self.handle.as_file().unlock();
    }
}

/// A file in the directory, known only by its name and metadata.
pub(super) struct AutosaveFile {
    pub id: SessionId,
    pub modified: SystemTime,
}

impl AutosaveFile {
    fn from_entry(entry: &DirEntry) -> Option<Self> {
        let file_name = entry.file_name();
        let stem = file_name
            .to_str()?
            .strip_suffix(AUTOSAVE_EXTENSION)?
            .strip_suffix('.')?;
        let (kind, number) = stem.rsplit_once('-')?;
        Some(Self {
            id: SessionId {
                kind: kind.parse().ok()?,
                number: u64::from_str_radix(number, 16).ok()?,
            },
            modified: entry.metadata().ok()?.modified().ok()?,
        })
    }
}

/// Reads, writes and locks autosaves on behalf of one window.
pub(super) struct SessionRepository {
    directory: PathBuf,
    locks: HashMap<SessionId, SessionLock>,
    try_lock: LockFunction,
}

impl SessionRepository {
    pub fn new(state_directory: &Path, try_lock: LockFunction) -> Self {
        Self {
            directory: state_directory.join(SESSIONS_DIRECTORY),
            locks: HashMap::new(),
            try_lock,
        }
    }

    fn build_path(&self, id: SessionId, extension: &str) -> PathBuf {
        let kind: &str = id.kind.into();
        self.directory
            .join(format!("{kind}-{:016x}.{extension}", id.number))
    }

    /// Returns every autosave, newest first.
    pub fn list_files(&self) -> Vec<AutosaveFile> {
        let mut files: Vec<AutosaveFile> = iter_entries(&self.directory)
            .filter_map(|entry| AutosaveFile::from_entry(&entry))
            .collect();
        files.sort_by_key(|file| Reverse(file.modified));
        files
    }

    /// Returns true if this window holds the lock of session `id`.
    pub fn has_lock(&self, id: SessionId) -> bool {
        self.locks.contains_key(&id)
    }

    /// Returns true if this window holds the lock of session `id`, and its lock file has not been deleted or replaced.
    fn has_current_lock(&self, id: SessionId) -> bool {
        self.locks.get(&id).is_some_and(|lock| {
            Handle::from_path(self.build_path(id, LOCK_EXTENSION))
                .is_ok_and(|handle| handle == lock.handle)
        })
    }

    pub fn has_autosave(&self, id: SessionId) -> bool {
        self.build_path(id, AUTOSAVE_EXTENSION).exists()
    }

    /// Returns true if both files of the open session `id` are still in the directory.
    pub fn is_intact(&self, id: SessionId) -> bool {
        self.has_current_lock(id) && self.has_autosave(id)
    }

    /// Takes the lock of session `id`, creating the directory. Fails with `WouldBlock` if another window holds it.
    pub fn lock_session(&mut self, id: SessionId) -> io::Result<()> {
        if self.has_current_lock(id) {
            return Ok(());
        }
        self.unlock_session(id);
        fs::create_dir_all(&self.directory)?;
        let path = self.build_path(id, LOCK_EXTENSION);
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(path)?;
        let is_enforced = match (self.try_lock)(&file) {
            Ok(()) => true,
            Err(TryLockError::WouldBlock) => return Err(ErrorKind::WouldBlock.into()),
            // File systems report a lack of locks with several codes, such as ENOLCK and EOPNOTSUPP.
            Err(TryLockError::Error(_)) => false,
        };
        let handle = Handle::from_file(file)?;
        self.locks.insert(
            id,
            SessionLock {
                handle,
                is_enforced,
            },
        );
        Ok(())
    }

    /// Returns an ID for the locked session `id` that no other window writes.
    ///
    /// That is `id` if the lock is enforced. Otherwise the autosave is renamed, and a window that has it open finds
    /// its own file missing and writes it again.
    pub fn claim_session(&mut self, id: SessionId) -> SessionId {
        if self.locks.get(&id).is_some_and(|lock| lock.is_enforced) {
            return id;
        }
        let new_id = SessionHeader::new(id.kind).id;
        let [old_path, new_path] = [id, new_id].map(|id| self.build_path(id, AUTOSAVE_EXTENSION));
        if self.lock_session(new_id).is_err() || fs::rename(old_path, new_path).is_err() {
            self.delete_session(new_id);
            return id;
        }
        let _ = fs::remove_file(self.build_path(id, LOCK_EXTENSION));
        self.unlock_session(id);
        new_id
    }

    pub fn unlock_session(&mut self, id: SessionId) {
        self.locks.remove(&id);
    }

    /// Deletes the autosave of session `id`, if this window holds its lock.
    pub fn delete_session(&mut self, id: SessionId) {
        if self.has_lock(id) {
            for extension in [AUTOSAVE_EXTENSION, LOCK_EXTENSION] {
                // A file that cannot be removed is found again by a later listing.
                let _ = fs::remove_file(self.build_path(id, extension));
            }
            self.unlock_session(id);
        }
    }

    /// Locks the session and replaces its autosave atomically. Returns true if that omits moves of its history.
    pub fn write_snapshot(&mut self, snapshot: &SessionSnapshot) -> io::Result<bool> {
        let id = snapshot.header.id;
        self.lock_session(id)?;
        let formatted = format_snapshot(snapshot)?;
        write_atomically(&self.build_path(id, AUTOSAVE_EXTENSION), |file| {
            file.write_all(formatted.text.as_bytes())?;
            file.flush()?;
            // The file system's clock may be too coarse to order consecutive writes.
            file.get_ref().set_modified(SystemTime::now())
        })?;
        Ok(formatted.omits_moves)
    }

    /// Reads only the first line of an autosave. If that fails, [`Self::read_locked_snapshot`] gives the cause.
    pub fn read_header(&self, id: SessionId) -> Option<SessionHeader> {
        let file = File::open(self.build_path(id, AUTOSAVE_EXTENSION)).ok()?;
        let line = BufReader::new(file).lines().next()?.ok()?;
        parse_header(id, &line).ok()
    }

    /// Reads an autosave that any window may hold, and changes nothing.
    pub fn read_snapshot(&self, id: SessionId) -> Option<SessionSnapshot> {
        let bytes = fs::read(self.build_path(id, AUTOSAVE_EXTENSION)).ok()?;
        parse_snapshot(id, &String::from_utf8_lossy_owned(bytes)).ok()
    }

    /// Reads an autosave whose lock this window holds. On failure it is unlocked, and renamed if it is damaged.
    pub fn read_locked_snapshot(&mut self, id: SessionId) -> Result<SessionSnapshot, StorageError> {
        let path = self.build_path(id, AUTOSAVE_EXTENSION);
        let error = match fs::read(&path)
            .map(|bytes| parse_snapshot(id, &String::from_utf8_lossy_owned(bytes)))
        {
            Ok(Ok(snapshot)) => return Ok(snapshot),
            Ok(Err(ParseError::NewerVersion)) => StorageError::NewerAutosave { path },
            Ok(Err(ParseError::Damaged)) => StorageError::DamagedAutosave {
                path: self.rename_damaged(id, path),
            },
            Err(source) if source.kind() == ErrorKind::NotFound => {
                self.delete_session(id);
                StorageError::MissingAutosave(id)
            }
            Err(source) => StorageError::UnreadableAutosave { path, source },
        };
        self.unlock_session(id);
        Err(error)
    }

    /// Gives the autosave at `path` an unused name that listings skip. Returns its path, which is `path` on failure.
    fn rename_damaged(&self, id: SessionId, path: PathBuf) -> PathBuf {
        let mut target_path = self.build_path(id, DAMAGED_EXTENSION);
        let mut copy_number = 1;
        while target_path.exists() {
            copy_number += 1;
            target_path = self.build_path(id, &format!("{copy_number}.{DAMAGED_EXTENSION}"));
        }
        match fs::rename(&path, &target_path) {
            Ok(()) => target_path,
            Err(_) => path,
        }
    }
}
