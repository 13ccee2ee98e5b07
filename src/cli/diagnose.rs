//! The `diagnose` subcommand.

use serde_json::{Value, json};

use super::report::Report;
use crate::game::SudokuSession;
use crate::grid::{CellIndex, Digit};
use crate::i18n::{DiagnosisDetail, format_diagnosis};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::Rules;
use crate::sudoku::diagnosis::{ClueChange, Conflict, ConflictCause, Diagnosis, diagnose_puzzle};

/// Reports why the puzzle has no solution or several, and the repairs that make the solution unique.
pub fn report_diagnosis(
    session: &SudokuSession,
    token: &CancellationToken,
    report: &mut Report,
) -> Result<(), Interrupted> {
    let puzzle = session.to_puzzle();
    let diagnosis = diagnose_puzzle(puzzle.as_ref(), token)?;
    report.record_verdict(diagnosis.verdict);
    report.push_result(
        || convert_to_json(&diagnosis, session.rules()),
        || {
            format_diagnosis(
                &diagnosis,
                puzzle.as_ref(),
                session.symbols(),
                DiagnosisDetail::Lists,
            )
        },
    );
    Ok(())
}

fn convert_to_json(diagnosis: &Diagnosis, rules: &Rules) -> Value {
    let undecided = diagnosis.iter_undecided_cells().map(|cell| {
        let digits = diagnosis.possible_digits[cell].iter().map(Digit::get);
        create_entry(rules, cell, Some(digits.collect()))
    });
    let convert_changes = |changes: Vec<ClueChange>| {
        Value::from_iter(changes.into_iter().map(|change| {
            create_entry(rules, change.cell, Some(Digit::encode(change.digit).into()))
        }))
    };
    let mut repairs = Vec::new();
    let mut sum_repairs = Vec::new();
    for repair in &diagnosis.repairs {
        if let Some(change) = repair.to_cage_change() {
            let cell = rules.variant().cages[change.cage_index].cells[0];
            sum_repairs.push(create_entry(rules, cell, Some(change.new_sum.into())));
        } else {
            repairs.push(convert_changes(repair.list_clue_changes()));
        }
    }
    let conflict = diagnosis.conflict.as_ref();
    json!({
        "status": <&str>::from(diagnosis.verdict),
        "conflict": convert_cells(diagnosis.conflict_clues(), rules),
        "cause": conflict.map(|conflict| convert_cause(conflict, rules)),
        "undecided": Value::from_iter(undecided),
        "fixes": convert_changes(diagnosis.list_fixes()),
        "repairs": repairs,
        "sum_repairs": sum_repairs,
    })
}

fn convert_cause(conflict: &Conflict, rules: &Rules) -> Value {
    let forced_digits = conflict.forced_digits.iter();
    let forced = forced_digits
        .map(|single| create_entry(rules, single.cell, Some(single.digit.get().into())));
    let mut cause = json!({
        "kind": <&str>::from(&conflict.cause),
        "cells": convert_cells(&conflict.list_violated_cells(rules), rules),
        "forced": Value::from_iter(forced),
    });
    if let ConflictCause::NoCell { digit, .. } = conflict.cause {
        cause["digit"] = digit.get().into();
    }
    cause
}

fn convert_cells(cells: &[CellIndex], rules: &Rules) -> Value {
    let cells = cells.iter();
    cells.map(|&cell| create_entry(rules, cell, None)).collect()
}

/// Returns `[row, column]`, followed by `payload` if there is one.
fn create_entry(rules: &Rules, cell: CellIndex, payload: Option<Value>) -> Value {
    let coordinates = rules.geometry().coordinates(cell);
    let numbers = [coordinates.row_number(), coordinates.column_number()].map(Value::from);
    numbers.into_iter().chain(payload).collect()
}
