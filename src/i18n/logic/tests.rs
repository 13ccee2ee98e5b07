use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use insta::assert_snapshot;
use strum::VariantArray;

use super::{StepFormatter, format_path_ending, format_technique_description};
use crate::i18n::Localize;
use crate::search::CancellationToken;
use crate::sudoku::logic::justification::{Inference, Justification, Refutation, Requirement};
use crate::sudoku::logic::{SolutionPath, Step, Technique, find_all_steps, find_easiest_step};
use crate::sudoku::solver::Verdict;
use crate::sudoku::{Puzzle, Rules, Symbols};
use crate::test_support::logic::{
    compute_full_path, create_start_position, load_technique_examples,
};
use crate::test_support::sudoku::{EASY_SOLUTION, create_classic_puzzle};

fn list_initial_and_path_steps(puzzle: &Puzzle) -> Vec<Step> {
    let position = create_start_position(puzzle);
    let mut steps = find_all_steps(&position, &CancellationToken::default()).unwrap();
    steps.extend(compute_full_path(position).steps);
    steps
}

/// Returns a label for each property of `step`, other than its technique, that selects a message.
fn list_forms(step: &Step, rules: &Rules) -> Vec<String> {
    let get_house_kind = |house: usize| rules.houses()[house].kind;
    let form = match &step.justification {
        Justification::Single {
            requirement: Requirement::House { house, .. },
            ..
        } => {
            format!("single: house={:?}", get_house_kind(*house))
        }
        Justification::Fish(fish) => {
            format!("fish: base={:?}", get_house_kind(fish.base_houses[0]))
        }
        Justification::Colouring(colouring) => {
            format!("colouring: has_conflict={}", colouring.conflict.is_some())
        }
        Justification::Chain(chain) => {
            let has_false_group = chain.links.iter().any(|link| link.from.cells.len() > 1);
            format!(
                "chain: is_loop={}, has_false_group={has_false_group}",
                chain.is_loop
            )
        }
        Justification::LinkedSets(linked_sets) => format!(
            "sets: set_count={}, link_count={}",
            linked_sets.sets.len(),
            linked_sets.link_digits.len()
        ),
        Justification::DeadlyPattern(pattern) => {
            format!(
                "deadly pattern: has_subset={}",
                !pattern.subset_cells.is_empty()
            )
        }
        Justification::ForcedDeadlyPattern { .. } => "deadly pattern: forced".to_owned(),
        Justification::SumCombinations { combinations, .. } => {
            format!("sum: combination_count={}", combinations.len().min(7))
        }
        Justification::Refutation(refutation) => return list_refutation_forms(refutation),
        _ => return Vec::new(),
    };
    vec![form]
}

fn list_refutation_forms(refutation: &Refutation) -> Vec<String> {
    let violation = match refutation.violated_requirement {
        Requirement::Cell(_) => "violated cell",
        Requirement::House { .. } => "violated house",
    };
    let inferences = refutation
        .inferences
        .iter()
        .map(|inference| match inference {
            Inference::Single { .. } => "single",
            Inference::Locked { .. } => "locked candidates",
            Inference::SumMismatch { .. } => "sum",
            Inference::Refuted(_) => "nested",
        });
    inferences
        .chain([violation])
        .map(|form| format!("refutation: {form}"))
        .collect()
}

/// Returns, for each key that `list_keys` yields for a step of the examples, the shortest wording of such a step.
fn collect_shortest_wordings<K: Ord>(
    list_keys: impl Fn(&Step, &Rules) -> Vec<K>,
) -> BTreeMap<K, String> {
    let mut wordings = BTreeMap::new();
    for puzzle in load_technique_examples() {
        let formatter = StepFormatter::new(puzzle.rules(), Symbols::default());
        for step in list_initial_and_path_steps(&puzzle) {
            let wording = format!(
                "focus: {}\nheadline: {}\nexplanation: {}",
                formatter.format_focus(&step),
                formatter.format_headline(&step),
                formatter.format_explanation(&step)
            );
            for key in list_keys(&step, puzzle.rules()) {
                let shortest = wordings.entry(key).or_insert_with(|| wording.clone());
                if wording.len() < shortest.len() {
                    shortest.clone_from(&wording);
                }
            }
        }
    }
    wordings
}

fn explain_last_cell(symbols: Symbols) -> String {
    let puzzle = create_classic_puzzle(&EASY_SOLUTION.replacen('4', ".", 1));
    let step = find_easiest_step(
        &create_start_position(&puzzle),
        &CancellationToken::default(),
    )
    .unwrap()
    .unwrap();
    StepFormatter::new(puzzle.rules(), symbols).format_explanation(&step)
}

#[test]
fn wording_of_every_technique_matches_the_snapshot() {
    let wordings = collect_shortest_wordings(|step, _| vec![step.technique]);
    let mut text = String::new();
    for technique in Technique::VARIANTS {
        let description = format_technique_description(*technique);
        let name = technique.localize();
        writeln!(
            text,
            "# {name}\ndescription: {description}\n{}\n",
            wordings[technique]
        )
        .unwrap();
    }
    assert_snapshot!("techniques", text);
}

#[test]
fn wording_of_every_form_matches_the_snapshot() {
    let mut text = String::new();
    for (form, wording) in collect_shortest_wordings(list_forms) {
        writeln!(text, "# {form}\n{wording}\n").unwrap();
    }
    assert_snapshot!("forms", text);
}

/// Calls `check` with every initial step of the examples.
fn check_initial_steps(check: impl Fn(StepFormatter<'_>, &Step)) {
    for puzzle in load_technique_examples() {
        let formatter = StepFormatter::new(puzzle.rules(), Symbols::default());
        let steps = find_all_steps(
            &create_start_position(&puzzle),
            &CancellationToken::default(),
        )
        .unwrap();
        for step in &steps {
            check(formatter, step);
        }
    }
}

#[test]
fn line_breaks_precede_each_inference_and_the_conclusion() {
    check_initial_steps(|formatter, step| {
        let expected = formatter
            .format_explanation(step)
            .replace(". Then ", ".\nThen ")
            .replace(". So ", ".\nSo ");
        assert_eq!(
            formatter.with_line_breaks().format_explanation(step),
            expected
        );
    });
}

#[test]
fn notation_is_reported_where_the_text_has_it() {
    let has_notation = |text: String| {
        text.split(' ')
            .any(|word| matches!(word.as_bytes(), [b'r', b'0'..=b'9', ..]))
    };
    check_initial_steps(|formatter, step| {
        assert_eq!(
            formatter.focus_uses_notation(step),
            has_notation(formatter.format_focus(step))
        );
        assert_eq!(
            StepFormatter::explanation_uses_notation(step),
            has_notation(formatter.format_explanation(step))
        );
    });
}

#[test]
fn technique_names_are_distinct() {
    let names = BTreeSet::from_iter(Technique::VARIANTS.iter().map(Localize::localize));
    assert_eq!(names.len(), Technique::VARIANTS.len());
}

#[test]
fn single_names_its_cell_in_full() {
    assert_snapshot!(
        explain_last_cell(Symbols::default()),
        @"Row 1 has one empty cell and lacks only 4, so row 1, column 3 is 4."
    );
}

#[test]
fn digits_are_written_in_the_symbols_of_the_puzzle() {
    assert_snapshot!(
        explain_last_cell(Symbols::Letters),
        @"Row 1 has one empty cell and lacks only D, so row 1, column 3 is D."
    );
}

#[test]
fn ending_reports_a_solved_puzzle() {
    let path = SolutionPath {
        steps: Vec::new(),
        is_solved: true,
    };
    assert_snapshot!(format_path_ending(&path, Verdict::Unique), @"The puzzle is solved.");
}

#[test]
fn ending_reports_multiple_solutions() {
    assert_snapshot!(
        format_path_ending(&SolutionPath::default(), Verdict::Multiple),
        @"Logic stops here, since the puzzle has several solutions."
    );
}

#[test]
fn ending_reports_that_no_technique_applies() {
    assert_snapshot!(
        format_path_ending(&SolutionPath::default(), Verdict::Unique),
        @"Logic runs out here: none of the techniques applies, and anything further would be a guess."
    );
}
