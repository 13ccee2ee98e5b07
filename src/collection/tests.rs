use std::collections::BTreeSet;

use super::*;
use crate::game::{Labels, SudokuSession};
use crate::search::{CancellationToken, Interrupted};
use crate::sudoku::logic::Level;
use crate::sudoku::solver::Verdict;
use crate::test_support::collection::*;
use crate::test_support::sudoku::EASY_PUZZLE;

fn create_collection(text: &str) -> Collection {
    let mut collection = Collection::default();
    collection.push_batch(parse_list(text));
    collection
}

fn create_mixed_collection() -> Collection {
    create_collection(&format!(
        "{EASY_PUZZLE} Day 10\n{UNSOLVABLE} Day 9\n{UNREADABLE} short\n{AMBIGUOUS} Bonus\n"
    ))
}

fn format_clues(collection: &Collection, index: usize) -> String {
    let Ok(ListedPuzzle::Sudoku(puzzle)) = collection.get_puzzle(index) else {
        panic!("record {index} is not a Sudoku");
    };
    puzzle.clues.to_string()
}

fn compute_hash(text: &str) -> PuzzleHash {
    PuzzleHash::from_puzzle(parse_batch(text).get(0).puzzle().unwrap())
}

/// Records the result of `edit` on the record at `index` as progress. Returns true if the puzzle changed.
fn edit_record(
    collection: &mut Collection,
    index: usize,
    edit: impl FnOnce(SudokuSession) -> SudokuSession,
) -> bool {
    let record = collection.get_original(index);
    let hash = collection.get_original_hash(index).unwrap();
    let progress = Progress::new(
        edit(to_sudoku(record.to_session().unwrap())).into(),
        LabelsHash::from_labels(record.labels()),
    );
    collection.set_progress(collection.compute_progress_key(index, hash), Some(progress))
}

fn analyze_collection(collection: &Collection, depth: AnalysisDepth) -> Vec<RecordAnalysis> {
    let mut analyses = vec![RecordAnalysis::default(); collection.len()];
    analyze_records(
        collection,
        &Vec::from_iter(0..collection.len()),
        depth,
        &CancellationToken::default(),
        |results, _| {
            for result in results {
                analyses[result.index] = result.analysis;
            }
        },
    )
    .unwrap();
    analyses
}

fn run_query(query: &CollectionQuery) -> Vec<u32> {
    let collection = create_mixed_collection();
    let analyses = analyze_collection(&collection, AnalysisDepth::Ratings);
    query
        .find_records(
            &collection,
            &analyses,
            &BTreeSet::new(),
            &CancellationToken::default(),
        )
        .unwrap()
}

fn select_all(collection: &Collection) -> Selection {
    let analyses = analyze_collection(collection, AnalysisDepth::Ratings);
    let rows = (0..).zip(analyses).map(|(index, analysis)| SelectedRecord {
        index,
        rating: analysis.rating,
    });
    Selection::new(collection.clone(), rows.collect(), None)
}

// The literal hashes are those that release 0.1.0 stores. If one changes, users' lists lose their progress.

#[test]
fn hash_of_plain_puzzle_is_stable() {
    assert_eq!(
        compute_hash(EASY_PUZZLE),
        PuzzleHash(16_603_438_180_346_888_795)
    );
}

#[test]
fn hash_of_puzzle_with_exclusions_is_stable() {
    let document = r#"{"format":"queendoku","version":1,"title":"Ignored","sudoku":{"side":4,
        "givens":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"cells":[[1,2,{"excluded":[2,3]}],[4,4,{"digit":1}]]}}"#;
    assert_eq!(
        compute_hash(document),
        PuzzleHash(2_506_469_897_288_855_712)
    );
}

#[test]
fn hash_of_variant_is_stable() {
    let document = r#"{"format":"queendoku","version":1,"sudoku":{"side":4,
        "rules":{"cages":[{"cells":[[1,2],[1,3]],"sum":5}]},"givens":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}}"#;
    assert_eq!(
        compute_hash(document),
        PuzzleHash(10_194_845_521_095_958_471)
    );
}

#[test]
fn hash_of_labels_is_stable() {
    let labels = Labels {
        title: None,
        author: Some("Ann"),
        rating: Some("hard"),
    };
    assert_eq!(
        LabelsHash::from_labels(labels),
        LabelsHash(10_073_131_885_057_158_703)
    );
    assert_eq!(
        LabelsHash::from_labels(Labels::default()),
        LabelsHash(600_243_221_914_207_573)
    );
}

#[test]
fn indices_continue_across_batches() {
    let mut collection = create_mixed_collection();
    collection.push_batch(parse_list(&format!(
        "{AMBIGUOUS} fifth\n{EASY_PUZZLE} sixth\n"
    )));
    assert_eq!(collection.len(), 6);
    assert_eq!(collection.unreadable_count(), 1);
    assert_eq!(collection.get_labels(5).title, Some("sixth"));
    let hashes = [compute_hash(EASY_PUZZLE)].into();
    assert_eq!(
        Vec::from_iter(collection.iter_indices_with_hashes(&hashes)),
        [0, 5]
    );
}

#[test]
fn identical_puzzles_share_progress_and_keep_their_labels() {
    let mut collection = create_collection(&format!(
        "{EASY_PUZZLE} first\n{AMBIGUOUS} other\n{EASY_PUZZLE} second\n"
    ));
    assert!(!edit_record(&mut collection, 0, |session| enter_digit(
        session, 4
    )));
    let statuses = [0, 1, 2].map(|index| collection.get_status(index));
    assert_eq!(
        statuses,
        [
            Some(ProgressStatus::Played),
            None,
            Some(ProgressStatus::Played)
        ]
    );
    let session = to_sudoku(collection.to_session(2).unwrap());
    assert_eq!(get_entered_digit(&session), 4);
    assert_eq!(session.metadata.title.as_deref(), Some("second"));
}

#[test]
fn edited_labels_replace_those_of_the_file() {
    let mut collection = create_collection(&format!("{EASY_PUZZLE} first\n{EASY_PUZZLE} second\n"));
    edit_record(&mut collection, 0, |mut session| {
        session.metadata.title = Some("Mine".to_owned());
        session
    });
    assert_eq!(collection.get_labels(1).title, Some("Mine"));
    assert_eq!(collection.get_status(1), Some(ProgressStatus::Edited));
    assert_eq!(
        collection
            .to_session(1)
            .unwrap()
            .metadata()
            .title
            .as_deref(),
        Some("Mine")
    );
}

#[test]
fn edited_clue_changes_the_puzzle_until_the_progress_is_removed() {
    let mut collection = create_mixed_collection();
    assert!(edit_record(&mut collection, 1, correct_typo));
    assert_eq!(collection.get_status(1), Some(ProgressStatus::Edited));
    assert_eq!(format_clues(&collection, 1), EASY_PUZZLE);
    assert!(!edit_record(&mut collection, 1, |session| enter_digit(
        correct_typo(session),
        4
    )));
    assert!(collection.set_progress(ProgressKey::shared(compute_hash(UNSOLVABLE)), None));
    assert_eq!(format_clues(&collection, 1), UNSOLVABLE);
}

#[test]
fn play_state_tells_the_player_from_the_solver() {
    type Edit = fn(SudokuSession) -> SudokuSession;
    let cases: [(Edit, PlayState); 4] = [
        (|session| session, PlayState::Untouched),
        (|session| enter_digit(session, 4), PlayState::Started),
        (enter_solution, PlayState::Solved),
        (
            |session| show_solution(enter_digit(session, 4)),
            PlayState::FilledBySolver,
        ),
    ];
    for (edit, expected) in cases {
        let mut collection = create_mixed_collection();
        edit_record(&mut collection, 0, edit);
        assert_eq!(collection.get_play_state(0), expected);
        assert_eq!(collection.is_unsolved(0), expected != PlayState::Solved);
    }
}

#[test]
fn edited_record_can_be_solved() {
    let mut collection = create_mixed_collection();
    edit_record(&mut collection, 1, |session| {
        enter_solution(correct_typo(session))
    });
    assert_eq!(collection.get_status(1), Some(ProgressStatus::Edited));
    assert_eq!(collection.get_play_state(1), PlayState::Solved);
}

#[test]
fn entries_in_the_file_determine_the_play_state() {
    let solved = enter_solution(parse_session(EASY_PUZZLE));
    let collection = create_collection(&crate::formats::native::write_document(&solved.into()));
    assert_eq!(collection.get_play_state(0), PlayState::Solved);
}

#[test]
fn exported_session_has_digits_but_no_history() {
    let mut collection = create_mixed_collection();
    edit_record(&mut collection, 0, |session| {
        let mut session = enter_digit(enter_digit(session, 4), 2);
        session.history.undo();
        session
    });
    let session = select_all(&collection)
        .iter_sessions()
        .next()
        .unwrap()
        .map(to_sudoku)
        .unwrap();
    assert_eq!(get_entered_digit(&session), 4);
    assert_eq!(session.history.undo_stack().len(), 0);
    assert_eq!(session.history.redo_stack().len(), 0);
}

#[test]
fn undone_moves_are_no_progress() {
    let mut collection = create_mixed_collection();
    edit_record(&mut collection, 0, |session| {
        let mut session = enter_digit(session, 4);
        session.history.undo();
        session
    });
    assert_eq!(collection.get_status(0), None);
    assert_eq!(
        collection.to_session(0).unwrap(),
        collection.get_original(0).to_session().unwrap()
    );
}

#[test]
fn analysis_of_verdicts_computes_no_ratings() {
    let analyses = analyze_collection(&create_mixed_collection(), AnalysisDepth::Verdicts);
    let verdicts = Vec::from_iter(analyses.iter().map(|analysis| analysis.verdict));
    assert_eq!(
        verdicts,
        [
            Some(Verdict::Unique),
            Some(Verdict::None),
            None,
            Some(Verdict::Multiple)
        ]
    );
    assert!(analyses.iter().all(|analysis| analysis.rating.is_none()));
}

#[test]
fn cancelled_analysis_is_interrupted() {
    let token = CancellationToken::default();
    token.cancel();
    let result = analyze_records(
        &create_mixed_collection(),
        &[0, 1],
        AnalysisDepth::Ratings,
        &token,
        |_, _| {},
    );
    assert_eq!(result, Err(Interrupted));
}

#[test]
fn each_filter_selects_its_records() {
    let cases: [(RecordFilter, &[u32]); 6] = [
        (RecordFilter::All, &[0, 1, 2, 3]),
        (RecordFilter::Verdict(Verdict::Multiple), &[3]),
        (RecordFilter::Level(Level::Easy), &[0]),
        (RecordFilter::Level(Level::Hard), &[]),
        (RecordFilter::Unreadable, &[2]),
        (RecordFilter::Broken, &[1, 2, 3]),
    ];
    for (filter, expected) in cases {
        assert_eq!(
            run_query(&CollectionQuery {
                filter,
                ..CollectionQuery::default()
            }),
            expected,
            "{filter:?}"
        );
    }
}

#[test]
fn each_sort_key_orders_the_records() {
    for (sort_key, expected) in [
        (SortKey::Label, [2, 3, 1, 0]),
        (SortKey::ClueCount, [2, 3, 0, 1]),
        (SortKey::Verdict, [2, 1, 0, 3]),
        (SortKey::Rating, [1, 2, 3, 0]),
    ] {
        assert_eq!(
            run_query(&CollectionQuery {
                sort_key,
                ..CollectionQuery::default()
            }),
            expected,
            "{sort_key:?}"
        );
    }
}

#[test]
fn reversed_query_inverts_the_order() {
    assert_eq!(
        run_query(&CollectionQuery {
            is_reversed: true,
            ..CollectionQuery::default()
        }),
        [3, 2, 1, 0]
    );
}

#[test]
fn search_matches_a_label_or_a_record_number() {
    let cases: [(&str, &[u32]); 3] = [(" DAY ", &[0, 1]), ("Puzzle #4", &[3]), ("absent", &[])];
    for (text, expected) in cases {
        let query = CollectionQuery {
            search_text: text.to_owned(),
            ..CollectionQuery::default()
        };
        assert_eq!(run_query(&query), expected, "{text}");
    }
}

#[test]
fn printed_session_has_a_title_and_edits_but_no_digits() {
    let mut collection = create_collection(&format!("{EASY_PUZZLE} titled\n{UNSOLVABLE}\n"));
    edit_record(&mut collection, 1, |session| {
        enter_digit(correct_typo(session), 4)
    });
    let sessions = Vec::from_iter(
        select_all(&collection)
            .iter_print_sessions(|index| index.to_string())
            .flatten()
            .map(to_sudoku),
    );
    assert_eq!(sessions[0].metadata.title.as_deref(), Some("titled"));
    assert_eq!(sessions[1].metadata.title.as_deref(), Some("1"));
    assert_eq!(sessions[1].to_puzzle().clues().to_string(), EASY_PUZZLE);
    assert_eq!(get_entered_digit(&sessions[1]), 0);
}

#[test]
fn results_table_has_a_row_for_every_record() {
    let selection = select_all(&create_mixed_collection());
    let token = CancellationToken::default();
    let rows = Vec::from_iter(selection.iter_result_rows(&token).flatten());
    let solution =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    assert_eq!(
        rows[0],
        format!("{EASY_PUZZLE},Day 10,,,30,unique,'{solution},1.2,easy\n")
    );
    assert_eq!(rows[1], format!("{UNSOLVABLE},Day 9,,,30,none,,,\n"));
    assert!(rows[2].ends_with(",,,,error,,,\n"), "{}", rows[2]);
    assert_eq!(rows.len(), 4);
}
