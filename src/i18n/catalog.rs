//! Loads the Fluent files and formats their messages.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::functions;

/// One Fluent file. It is parsed on first use, so a command pays only for the files that it needs.
pub(super) struct Catalog {
    /// The file stem, which is also the first word of every message ID in the file.
    pub prefix: &'static str,
    pub source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

macro_rules! catalogs {
    ($($prefix:literal),* $(,)?) => {
        pub(super) static CATALOGS: [Catalog; [$($prefix),*].len()] = [$(Catalog {
            prefix: $prefix,
            source: include_str!(concat!("../../assets/locales/en/", $prefix, ".ftl")),
            bundle: OnceLock::new(),
        }),*];
    };
}

catalogs![
    "common",
    "hint",
    "sudoku",
    "queens",
    "deduction",
    "search",
    "import",
    "export",
    "render",
    "cli",
    "storage",
    "list",
    "times",
    "play",
    "board",
    "watch",
    "app",
    "ui",
];

impl Catalog {
    fn create_bundle(&self) -> FluentBundle<FluentResource> {
        let locale = "en".parse().expect("en is a valid language identifier");
        let resource =
            FluentResource::try_new(self.source.to_owned()).expect("a test parses every catalog");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Bidirectional isolation marks would reach terminals and files as stray characters.
        bundle.set_use_isolating(false);
        functions::register_functions(&mut bundle);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

/// Formats the message `id` with `arguments`. Call it through `message!`, whose uses a test checks.
pub fn format_message(id: &'static str, arguments: Option<&FluentArgs<'_>>) -> String {
    let text = try_format_message(id, arguments);
    debug_assert!(text.is_some(), "message {id} is missing from the catalogs");
    text.unwrap_or_else(|| id.to_owned())
}

fn try_format_message(id: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
    let (prefix, _) = id.split_once('-')?;
    let catalog = CATALOGS.iter().find(|catalog| catalog.prefix == prefix)?;
    let bundle = catalog.bundle.get_or_init(|| catalog.create_bundle());
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let text = bundle
        .format_pattern(pattern, arguments, &mut errors)
        .into_owned();
    debug_assert!(
        errors.is_empty(),
        "formatting message {id} failed: {errors:?}"
    );
    Some(text)
}

/// Formats a message as a `String`: `message!("app-saved", name = file_name)`.
///
/// The ID must be a literal. An argument is a number, a `String` or a `&str`.
macro_rules! message {
    ($id:literal $(,)?) => {
        $crate::i18n::format_message($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::i18n::format_message(
            $id,
            Some(&fluent_bundle::FluentArgs::from_iter([
                $((stringify!($name), fluent_bundle::FluentValue::from($value))),+
            ])),
        )
    };
}

pub(crate) use message;
