use std::fs;
use std::io::{self, ErrorKind, Write};

use crate::formats::output::write_atomically;

#[test]
fn failed_write_leaves_the_old_content_and_no_temporary_file() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a.json");
    fs::write(&path, "old").unwrap();
    let result = write_atomically(&path, |file| {
        file.write_all(&vec![0; 100_000])?;
        Err(io::Error::from(ErrorKind::StorageFull))
    });
    assert_eq!(result.unwrap_err().kind(), ErrorKind::StorageFull);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(directory.path().read_dir().unwrap().count(), 1);
}

#[test]
fn read_only_file_is_not_replaced() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a.json");
    fs::write(&path, "old").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let result = write_atomically(&path, |file| file.write_all(b"new"));
    assert_eq!(result.unwrap_err().kind(), ErrorKind::PermissionDenied);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}

#[test]
#[cfg(unix)]
fn symbolic_link_is_preserved_and_its_target_replaced() {
    let directory = tempfile::tempdir().unwrap();
    let target = directory.path().join("target.json");
    let link = directory.path().join("link.json");
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    write_atomically(&link, |file| file.write_all(b"new")).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "new");
}

#[test]
#[cfg(unix)]
fn dangling_symbolic_links_are_followed() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let directory = tempfile::tempdir().unwrap();
    let [link, inner_link, target] =
        ["link", "inner-link", "target"].map(|name| directory.path().join(name));
    symlink("inner-link", &link).unwrap();
    symlink("target", &inner_link).unwrap();
    write_atomically(&link, |file| file.write_all(b"new")).unwrap();
    assert!(link.is_symlink() && inner_link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "new");
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o111, 0);
}

#[test]
#[cfg(unix)]
fn cycle_of_symbolic_links_is_an_error() {
    let directory = tempfile::tempdir().unwrap();
    let link = directory.path().join("link");
    std::os::unix::fs::symlink("link", &link).unwrap();
    assert!(write_atomically(&link, |file| file.write_all(b"new")).is_err());
    assert!(link.is_symlink());
}

#[test]
fn missing_directory_does_not_become_a_file() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("missing/");
    assert!(write_atomically(&path, |file| file.write_all(b"new")).is_err());
}
