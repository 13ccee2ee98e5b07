//! Checks the catalogs against the `message!` calls in the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::catalog::CATALOGS;
use super::{join_with_and, message};

type ArgumentNames = BTreeSet<String>;

fn collect_pattern_variables(pattern: &Pattern<&str>, names: &mut ArgumentNames) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            collect_expression_variables(expression, names);
        }
    }
}

fn collect_expression_variables(expression: &Expression<&str>, names: &mut ArgumentNames) {
    match expression {
        Expression::Inline(inline) => collect_inline_variables(inline, names),
        Expression::Select { selector, variants } => {
            collect_inline_variables(selector, names);
            for variant in variants {
                collect_pattern_variables(&variant.value, names);
            }
        }
    }
}

fn collect_inline_variables(inline: &InlineExpression<&str>, names: &mut ArgumentNames) {
    match inline {
        InlineExpression::VariableReference { id } => {
            names.insert(id.name.to_owned());
        }
        InlineExpression::FunctionReference { arguments, .. } => {
            for argument in &arguments.positional {
                collect_inline_variables(argument, names);
            }
        }
        InlineExpression::Placeable { expression } => {
            collect_expression_variables(expression, names);
        }
        _ => {}
    }
}

/// Returns the variables of each message. Panics on a syntax error, a duplicate ID or a wrong prefix.
fn parse_catalogs() -> BTreeMap<String, ArgumentNames> {
    let mut messages = BTreeMap::new();
    for catalog in &CATALOGS {
        let resource = fluent_syntax::parser::parse(catalog.source)
            .unwrap_or_else(|(_, errors)| panic!("{}.ftl: {errors:?}", catalog.prefix));
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            assert_eq!(
                id.split('-').next(),
                Some(catalog.prefix),
                "wrong prefix in {id}"
            );
            let mut names = ArgumentNames::new();
            collect_pattern_variables(&message.value.unwrap(), &mut names);
            assert!(
                messages.insert(id.to_owned(), names).is_none(),
                "duplicate message {id}"
            );
        }
    }
    messages
}

/// Returns the `name` of each `name = value` argument in `text`, which follows the ID of a `message!` call.
fn parse_argument_names(text: &str) -> ArgumentNames {
    let mut names = ArgumentNames::new();
    let mut depth = 0;
    for (offset, character) in text.char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let argument = text[offset + 1..].trim_start();
                let rest = argument.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
                if rest.starts_with(" =") {
                    names.insert(argument[..argument.len() - rest.len()].to_owned());
                }
            }
            _ => {}
        }
    }
    names
}

/// Returns the ID and argument names of each `message!` call under `directory`.
fn find_message_calls(directory: &Path) -> Vec<(String, ArgumentNames)> {
    let mut calls = Vec::new();
    for entry in fs::read_dir(directory).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            calls.extend(find_message_calls(&path));
            continue;
        }
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        for call in source.split(concat!("message", "!(")).skip(1) {
            let (_, call) = call.split_once('"').unwrap();
            let (id, arguments) = call.split_once('"').unwrap();
            calls.push((id.to_owned(), parse_argument_names(arguments)));
        }
    }
    calls
}

fn find_all_message_calls() -> Vec<(String, ArgumentNames)> {
    find_message_calls(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn every_call_names_a_message_and_passes_its_variables() {
    let messages = parse_catalogs();
    let mut mismatches = find_all_message_calls();
    mismatches.retain(|(id, names)| messages.get(id) != Some(names));
    assert_eq!(mismatches, []);
}

#[test]
fn every_message_is_used() {
    let mut unused_messages = parse_catalogs();
    for (id, _) in find_all_message_calls() {
        unused_messages.remove(&id);
    }
    assert_eq!(unused_messages, BTreeMap::new());
}

#[test]
fn numbers_are_grouped_by_thousands() {
    assert_eq!(message!("common-number", number = 12_034_005), "12,034,005");
}

#[test]
fn list_has_a_conjunction_before_the_last_item() {
    assert_eq!(
        join_with_and(["a", "b", "c"].map(String::from)),
        "a, b and c"
    );
}
