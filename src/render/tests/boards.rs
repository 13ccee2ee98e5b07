//! Small boards that together use every shape and ink.

use crate::formats::native::read_document;
use crate::game::AnySession;

fn parse_session(fields: &str) -> AnySession {
    read_document(&format!(r#"{{"format":"queendoku","version":1,{fields}}}"#)).unwrap()
}

/// Returns a 4×4 Sudoku with clues, a player's digit and notes.
pub fn create_classic_with_marks() -> AnySession {
    parse_session(
        r#""title":"Notes & <digits>","sudoku":{"side":4,"givens":[0,0,0,0,3,0,2,0,0,3,0,4,0,0,0,0],
        "cells":[[1,1,{"digit":1}],[4,4,{"notes":[1,2,3]}]]}"#,
    )
}

pub fn create_killer() -> AnySession {
    parse_session(
        r#""sudoku":{"side":4,"givens":[0,0,0,1,0,0,4,0,0,4,0,0,3,0,0,0],"cells":[[1,1,{"notes":[2,4]}]],
        "rules":{"cages":[{"cells":[[1,1],[2,1],[2,2]],"sum":7},{"cells":[[3,3],[3,4],[4,3],[4,4]],"sum":10},
        {"cells":[[1,2],[1,3]],"sum":null}]}}"#,
    )
}

pub fn create_jigsaw() -> AnySession {
    parse_session(
        r#""sudoku":{"side":4,"givens":[0,0,3,0,0,0,4,0,0,4,0,0,0,1,0,0],
        "rules":{"regions":[2,2,2,4,2,1,1,4,3,3,1,4,3,3,1,4]}}"#,
    )
}

pub fn create_diagonal_with_extra_region() -> AnySession {
    parse_session(
        r#""sudoku":{"side":4,"givens":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],
        "rules":{"switches":["falling-diagonal","rising-diagonal"],"extra_regions":[[[2,2],[2,3],[3,2],[3,3]]]}}"#,
    )
}

/// Returns a 4×4 board with each kind of piece.
pub fn create_queens() -> AnySession {
    parse_session(
        r#""queens":{"size":4,"squares":[[1,2,"queen"],[2,4,"solved"],[3,3,"blocked"],[4,1,"cross"]]}"#,
    )
}
