//! Fingerprints the source that determines verdicts and ratings, so that a build ignores those cached by another.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The solver, the rater, what they are built on, and the code that keys their results.
const ANALYSIS_SOURCES: [&str; 9] = [
    "src/grid",
    "src/search",
    "src/sudoku",
    "src/queens",
    "src/region_queens",
    "src/game/queens",
    "src/collection/list_puzzle.rs",
    "src/collection/analysis.rs",
    "src/collection/hash.rs",
];

/// Adds the content of the file at `path`, or of every file below it, to `hasher`.
fn hash_sources(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if !path.is_dir() {
        hasher.write(&fs::read(path)?);
        return Ok(());
    }
    let mut children: Vec<PathBuf> = Vec::new();
    for entry in fs::read_dir(path)? {
        let child = entry?.path();
        if child.is_dir() || child.extension().is_some_and(|extension| extension == "rs") {
            children.push(child);
        }
    }
    children.sort();
    for child in children {
        hash_sources(&child, hasher)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    hasher.write(env!("CARGO_PKG_VERSION").as_bytes());
    for path in ANALYSIS_SOURCES {
        println!("cargo::rerun-if-changed={path}");
        hash_sources(Path::new(path), &mut hasher)?;
    }
    println!(
        "cargo::rustc-env=QUEENDOKU_ANALYSIS_FINGERPRINT={:016x}",
        hasher.finish()
    );
    Ok(())
}
