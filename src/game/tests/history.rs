use proptest::prelude::*;

use crate::game::History;
use crate::game::history::MAX_UNDO_DEPTH;
use crate::test_support::create_proptest_config;

const CELL_COUNT: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct State {
    cells: [u8; CELL_COUNT],
    rules: u8,
}

#[derive(Clone, Copy, Debug)]
enum Operation {
    Edit([u8; CELL_COUNT]),
    EditWithRules(State),
    Undo,
    Redo,
    UndoUntilFirstCell(u8),
}

/// A reference history that stores every state whole.
struct Model {
    states: Vec<State>,
    index: usize,
}

impl Model {
    fn state(&self) -> State {
        self.states[self.index]
    }

    fn apply_operation(&mut self, operation: Operation) -> bool {
        let target_index = match operation {
            Operation::Edit(cells) => {
                return self.push_state(State {
                    cells,
                    ..self.state()
                });
            }
            Operation::EditWithRules(state) => return self.push_state(state),
            Operation::Undo => self.index.checked_sub(1),
            Operation::Redo => (self.index + 1..self.states.len()).next(),
            Operation::UndoUntilFirstCell(value) => self.states[..=self.index]
                .iter()
                .rposition(|state| state.cells[0] == value),
        };
        self.index = target_index.unwrap_or(self.index);
        target_index.is_some()
    }

    fn push_state(&mut self, state: State) -> bool {
        if state == self.state() {
            return false;
        }
        self.index += 1;
        self.states.truncate(self.index);
        self.states.push(state);
        true
    }
}

fn create_history() -> History<u8, u8> {
    History::new(vec![0; CELL_COUNT], 0)
}

fn apply_operation(history: &mut History<u8, u8>, operation: Operation) -> bool {
    match operation {
        Operation::Edit(new_cells) => history.edit(|cells| cells.copy_from_slice(&new_cells)),
        Operation::EditWithRules(state) => {
            history.edit_with_rules(state.rules, |cells| cells.copy_from_slice(&state.cells))
        }
        Operation::Undo => history.undo(),
        Operation::Redo => history.redo(),
        Operation::UndoUntilFirstCell(value) => history.undo_until(|cells| cells[0] == value),
    }
}

/// Generates operations over few values, so that edits without effect are frequent.
fn arbitrary_operations() -> impl Strategy<Value = Vec<Operation>> {
    let arbitrary_cells = || prop::array::uniform(0..2u8);
    let operation = prop_oneof![
        3 => arbitrary_cells().prop_map(Operation::Edit),
        2 => (arbitrary_cells(), 0..2u8).prop_map(|(cells, rules)| Operation::EditWithRules(State { cells, rules })),
        3 => Just(Operation::Undo),
        2 => Just(Operation::Redo),
        1 => (0..3u8).prop_map(Operation::UndoUntilFirstCell),
    ];
    prop::collection::vec(operation, 0..40)
}

proptest! {
    #![proptest_config(create_proptest_config(256))]

    #[test]
    fn history_matches_a_list_of_states(operations in arbitrary_operations()) {
        let mut history = create_history();
        let mut model = Model { states: vec![State::default()], index: 0 };
        for operation in operations {
            prop_assert_eq!(apply_operation(&mut history, operation), model.apply_operation(operation));
            prop_assert_eq!(history.cells(), model.state().cells);
            prop_assert_eq!(*history.rules(), model.state().rules);
            prop_assert_eq!(history.undo_stack().len(), model.index);
            prop_assert_eq!(history.redo_stack().len(), model.states.len() - 1 - model.index);
        }
    }

    #[test]
    fn history_is_restored_from_its_stacks(operations in arbitrary_operations()) {
        let mut history = create_history();
        for operation in operations {
            apply_operation(&mut history, operation);
        }
        let restored = History::new(history.cells().to_vec(), *history.rules())
            .with_stacks(history.undo_stack().cloned().collect(), history.redo_stack().cloned().collect());
        prop_assert_eq!(restored, history);
    }
}

#[test]
fn move_stores_only_what_changed() {
    let mut history = create_history();
    history.edit(|cells| cells[1] = 7);
    let recorded_move = history.undo_stack().next().unwrap();
    assert_eq!(recorded_move.cells.len(), 1);
    assert_eq!(recorded_move.rules, None);
}

fn create_counting_history(move_count: usize) -> History<usize, ()> {
    let mut history = History::new(vec![0], ());
    for _ in 0..move_count {
        history.edit(|cells| cells[0] += 1);
    }
    history
}

#[test]
fn oldest_moves_are_dropped_above_the_depth_limit() {
    let mut history = create_counting_history(MAX_UNDO_DEPTH + 3);
    while history.undo() {}
    assert_eq!(history.cells(), [3]);
}

#[test]
fn restored_undo_stack_is_truncated_to_the_depth_limit() {
    let history = create_counting_history(MAX_UNDO_DEPTH);
    let mut undo_stack: Vec<_> = history.undo_stack().cloned().collect();
    undo_stack.insert(0, undo_stack[5].clone());
    assert_eq!(history.clone().with_stacks(undo_stack, Vec::new()), history);
}

#[test]
fn merged_moves_are_undone_together() {
    let mut history = History::new(vec![0; 3], 'a');
    history.edit(|cells| cells[2] = 9);
    history.edit(|cells| cells[0] = 1);
    history.edit_with_rules('b', |cells| cells[..2].fill(2));
    history.merge_last_moves();
    assert_eq!((history.cells(), *history.rules()), (&[2, 2, 9][..], 'b'));
    assert!(history.undo());
    assert_eq!((history.cells(), *history.rules()), (&[0, 0, 9][..], 'a'));
}
