use std::assert_matches;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use tempfile::tempdir;

use crate::formats::output::{FileInUse, FileKind, OutputError, OutputFile};

const DOCUMENT: &str = "{\"format\":\"queendoku\",\"version\":1,\"queens\":{\"size\":4}}\n";
const NEWER_DOCUMENT: &str = "{\"format\":\"queendoku\",\"version\":7}\n";
const ALL_KINDS: [FileKind; 6] = [
    FileKind::Pdf,
    FileKind::Png,
    FileKind::Svg,
    FileKind::Document,
    FileKind::DocumentList,
    FileKind::Text,
];

/// Returns the kinds of output that may replace a file with `content`.
fn list_replacing_kinds(content: impl AsRef<[u8]>) -> Vec<FileKind> {
    let directory = tempdir().unwrap();
    let path = directory.path().join("existing");
    fs::write(&path, content).unwrap();
    let is_accepted = |&kind: &FileKind| OutputFile::new(&path, kind, &[]).is_ok();
    ALL_KINDS.into_iter().filter(is_accepted).collect()
}

fn encode_utf16(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{text}");
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Defines one test for each `name: content => [the kinds that may replace it];`.
macro_rules! replacement_tests {
    ($($name:ident: $content:expr => [$($kind:ident)?];)+) => {$(
        #[test]
        fn $name() {
            assert_eq!(list_replacing_kinds($content), [$(FileKind::$kind)?]);
        }
    )+};
}

replacement_tests! {
    pdf_is_replaced_only_by_a_pdf: "%PDF-1.7\n" => [Pdf];
    png_is_replaced_only_by_a_png: include_bytes!("../../../assets/queendoku.png") => [Png];
    svg_is_replaced_only_by_an_svg: "<?xml version=\"1.0\"?>\n<!-- a -->\n<svg/>" => [Svg];
    document_is_replaced_only_by_a_document: DOCUMENT => [Document];
    utf16_document_is_replaced_only_by_a_document: encode_utf16(DOCUMENT) => [Document];
    document_list_is_replaced_only_by_a_document_list: DOCUMENT.repeat(2) => [DocumentList];
    text_is_replaced_only_by_text: "1..4\r\n" => [Text];
    legacy_encoding_is_text: b"\xca\xfd\xb6\xc0\n" => [Text];
    other_xml_is_text: "<opensudoku><svg/></opensudoku>" => [Text];
    other_json_is_text: "{\"puzzle\": \"1..4\"}" => [Text];
    binary_file_is_never_replaced: "PK\x03\x04" => [];
    newer_document_is_never_replaced: NEWER_DOCUMENT => [];
    list_with_a_newer_document_is_never_replaced: [DOCUMENT, NEWER_DOCUMENT].concat() => [];
}

#[test]
fn empty_file_is_replaced_by_any_kind() {
    assert_eq!(list_replacing_kinds(""), ALL_KINDS);
}

/// Returns the error of a text output at the path that `create_link` links to the open list.
fn check_link_to_open_list(create_link: fn(&Path, &Path) -> std::io::Result<()>) -> OutputError {
    let directory = tempdir().unwrap();
    let [list_path, link_path] = ["list", "link"].map(|name| directory.path().join(name));
    fs::write(&list_path, "text").unwrap();
    create_link(&list_path, &link_path).unwrap();
    let files_in_use = [FileInUse::List(list_path)];
    let result = OutputFile::new(&link_path, FileKind::Text, &files_in_use);
    result.err().unwrap()
}

#[test]
fn hard_link_to_a_file_in_use_is_refused() {
    assert_matches!(
        check_link_to_open_list(|original, link| fs::hard_link(original, link)),
        OutputError::InUse(FileInUse::List(_))
    );
}

#[test]
#[cfg(unix)]
fn symbolic_link_to_a_file_in_use_is_refused() {
    assert_matches!(
        check_link_to_open_list(|original, link| std::os::unix::fs::symlink(original, link)),
        OutputError::InUse(FileInUse::List(_))
    );
}

#[test]
fn missing_directory_is_refused_before_the_write() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("missing/a.pdf");
    assert_matches!(
        OutputFile::new(&path, FileKind::Pdf, &[]).err(),
        Some(OutputError::Io(error)) if error.kind() == ErrorKind::NotFound
    );
}

#[test]
fn check_creates_no_file() {
    let directory = tempdir().unwrap();
    OutputFile::new(&directory.path().join("a.pdf"), FileKind::Pdf, &[]).unwrap();
    assert_eq!(directory.path().read_dir().unwrap().count(), 0);
}

#[test]
fn file_that_appears_after_the_check_is_not_replaced() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("a.pdf");
    let output = OutputFile::new(&path, FileKind::Pdf, &[]).unwrap();
    fs::write(&path, DOCUMENT).unwrap();
    let result = output.write(|file| file.write_all(b"%PDF-").map_err(OutputError::Io));
    assert_matches!(result, Err(OutputError::WrongKind { .. }));
    assert_eq!(fs::read_to_string(path).unwrap(), DOCUMENT);
}
