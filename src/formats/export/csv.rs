//! CSV output.

/// Returns `text` with a leading apostrophe if a spreadsheet could otherwise convert it to a formula, a date or a
/// differently formatted number.
pub fn escape_spreadsheet_text(text: &str) -> String {
    let is_canonical_number = |number: f32| number.to_string() == text && number >= 0.0;
    let is_safe = text.chars().next().is_none_or(char::is_alphabetic)
        || text.parse().is_ok_and(is_canonical_number);
    if is_safe {
        text.to_owned()
    } else {
        format!("'{text}")
    }
}

/// Returns one CSV row, with its line terminator.
pub fn format_csv_record(fields: impl IntoIterator<Item = String>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .buffer_capacity(256)
        .from_writer(Vec::new());
    writer
        .write_record(fields)
        .expect("writing to memory cannot fail");
    String::from_utf8_lossy_owned(writer.into_inner().expect("writing to memory cannot fail"))
}
