//! Test inputs. The puzzles come from Queendoku's generator.

pub const EASY: &str =
    "9..54.3.6.461........8..1........782.7..1..3.629........5..1........496.4.7.95..8";
pub const HARD: &str =
    "4......16....63...96..1...3.3.9...4..9..5..7..4...6.5.3...2..85...89....21......7";
/// [`EASY`] with a second 9 in the first row.
pub const CONFLICTING: &str =
    "99.54.3.6.461........8..1........782.7..1..3.629........5..1........496.4.7.95..8";
/// [`EASY`] without its last cell.
pub const TRUNCATED: &str =
    "9..54.3.6.461........8..1........782.7..1..3.629........5..1........496.4.7.95..";
/// The solution of [`EASY`] with two blanks.
pub const NEARLY_SOLVED: &str =
    ".8154732634612985775286319413495678257841263962973854129568147381327496546739521.";
pub const SOLVED: &str =
    "981547326346129857752863194134956782578412639629738541295681473813274965467395218";
pub const BLANK: &str =
    ".................................................................................";
pub const SMALL: &str = "....3.2..3.4....";
/// [`SMALL`] without its last clue.
pub const SMALL_AMBIGUOUS: &str = "....3.2..3......";
pub const LARGE: &str = "A.C.65..B..881.....2A....936......C.C...2.5.4976..2A76......9.75.....B....6.....8A.9......3651..1759.8.4...C.4......765....35.....246..2..A8.3.B";

pub const KILLER: &str = r#"{"format":"queendoku","version":1,"sudoku":{"side":4,"rules":{"cages":[{"cells":[[2,2],[2,3],[2,4]],"sum":9},{"cells":[[3,2],[4,2]],"sum":5},{"cells":[[1,1],[2,1],[3,1],[4,1]],"sum":10},{"cells":[[1,2],[1,3],[1,4]],"sum":6},{"cells":[[3,3],[3,4]],"sum":4},{"cells":[[4,3],[4,4]],"sum":6}]},"givens":[0,0,0,1,0,0,4,0,0,4,0,0,3,0,0,0]}}"#;
pub const IMPOSSIBLE_CAGE: &str = r#"{"format":"queendoku","version":1,"sudoku":{"side":4,"rules":{"cages":[{"cells":[[1,1],[1,2]],"sum":9}]},"givens":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}}"#;
pub const WITH_RULES_TEXT: &str = r#"{"format":"queendoku","version":1,"prose":"Circles are\nodd.","sudoku":{"side":4,"givens":[0,0,0,0,3,0,2,0,0,3,0,4,0,0,0,0]}}"#;
pub const WITH_LETTERS: &str = r#"{"format":"queendoku","version":1,"title":"Letters","sudoku":{"side":4,"symbols":"letters","givens":[0,0,0,0,3,0,2,0,0,3,0,4,0,0,0,0]}}"#;

pub const QUEENS_BOARD: &str = ".Q..\n....\n...x\n....";
