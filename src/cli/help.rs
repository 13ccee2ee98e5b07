//! Help texts for the clap types.
//!
//! The texts are in `cli.ftl`. Loading them would add to the start-up time of every run, so they are omitted until
//! [`enable_help_texts`] is called. Do not put doc comments on a clap type or its fields: clap would use them as help.

use std::sync::atomic::{AtomicBool, Ordering};

use clap::builder::{PossibleValue, PossibleValuesParser, Resettable, StyledStr, TypedValueParser};

use crate::i18n::format_message;

static ARE_HELP_TEXTS_ENABLED: AtomicBool = AtomicBool::new(false);

/// A help text, or none while the texts are omitted.
pub type HelpText = Resettable<StyledStr>;

/// Includes the help texts in every clap command that is built from now on.
pub fn enable_help_texts() {
    ARE_HELP_TEXTS_ENABLED.store(true, Ordering::Relaxed);
}

/// Formats the message `id` if help texts are enabled. Call it through `help_message!`, whose uses a test checks.
pub fn format_help_text(id: &'static str) -> Option<String> {
    ARE_HELP_TEXTS_ENABLED
        .load(Ordering::Relaxed)
        .then(|| format_message(id, None))
}

/// Returns the [`HelpText`] with a literal message ID.
macro_rules! help_message {
    ($id:literal) => {
        $crate::cli::help::HelpText::from(
            $crate::cli::help::format_help_text($id).map(clap::builder::StyledStr::from),
        )
    };
}

pub(super) use help_message;

/// Converts `text` for clap, which requires a heading to be `'static`.
pub fn leak_heading(text: HelpText) -> Option<&'static str> {
    match text {
        Resettable::Value(text) => Some(text.to_string().leak()),
        Resettable::Reset => None,
    }
}

/// Returns a parser that accepts the stable identifier of each variant of `T`, and lists it with its help text.
pub fn create_enum_parser<T>(get_help_text: fn(T) -> HelpText) -> impl TypedValueParser<Value = T>
where
    T: strum::VariantArray + Into<&'static str> + Copy + Send + Sync,
{
    let possible_values = T::VARIANTS
        .iter()
        .map(|&variant| PossibleValue::new(variant.into()).help(get_help_text(variant)));
    PossibleValuesParser::new(possible_values).map(|name| {
        let variant = T::VARIANTS.iter().find(|&&variant| variant.into() == name);
        *variant.expect("the parser accepts only the names of variants")
    })
}
