//! The functions that Fluent messages can call.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

/// Registers `GROUPED($number)`, which inserts thousands separators, and `CAPITALIZE($text)`.
pub fn register_functions(bundle: &mut FluentBundle<FluentResource>) {
    let grouped = bundle.add_function("GROUPED", |arguments, _| match arguments {
        [FluentValue::Number(number)] => group_thousands(number.value as u128).into(),
        _ => FluentValue::Error,
    });
    let capitalize = bundle.add_function("CAPITALIZE", |arguments, _| match arguments {
        [FluentValue::String(text)] => capitalize_first_letter(text).into(),
        _ => FluentValue::Error,
    });
    grouped
        .and(capitalize)
        .expect("the function names are distinct");
    bundle.set_formatter(Some(|value, _| format_integer(value)));
}

/// Formats a non-negative integer. Fluent stores every number as an `f64`, whose own formatting is much slower.
fn format_integer(value: &FluentValue<'_>) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let is_integer = number.value >= 0.0 && number.value.fract() == 0.0;
    is_integer.then(|| (number.value as u64).to_string())
}

fn group_thousands(number: u128) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", group_thousands(number / 1000), number % 1000)
}

fn capitalize_first_letter(text: &str) -> String {
    let mut characters = text.chars();
    let Some(first_character) = characters.next() else {
        return String::new();
    };
    let mut capitalized = String::with_capacity(text.len());
    capitalized.extend(first_character.to_uppercase());
    capitalized + characters.as_str()
}
