//! The data that justifies a step. The explanation and the figure are derived from it.
//!
//! A `house` is an index into `Rules::houses`, and a `sum` is an index into `Rules::sums`.

use crate::grid::{CellIndex, Digit, DigitSet};

/// A digit in a cell. Candidates are ordered by cell, then by digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell.
    pub cell: CellIndex,
    /// The digit.
    pub digit: Digit,
}

/// A condition that exactly one candidate must satisfy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    /// The cell must contain a digit.
    Cell(CellIndex),
    /// `house` must contain `digit`.
    House { house: usize, digit: Digit },
}

/// The argument for a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Justification {
    /// `candidate` is the only one that can satisfy `requirement`.
    Single {
        candidate: Candidate,
        requirement: Requirement,
    },
    LockedCandidates(LockedCandidates),
    Subset(Subset),
    Fish(Fish),
    Colouring(Colouring),
    Chain(Chain),
    LinkedSets(LinkedSets),
    SueDeCoq(SueDeCoq),
    DeadlyPattern(DeadlyPattern),
    /// Each eliminated candidate would restrict `cells` to two `digits` that could be swapped.
    ForcedDeadlyPattern {
        cells: Vec<CellIndex>,
        digits: DigitSet,
    },
    /// Without this candidate, the grid would be a bivalue universal grave.
    Bug(Candidate),
    /// Only `combinations` can still produce `sum`.
    SumCombinations {
        sum: usize,
        combinations: Vec<DigitSet>,
    },
    /// Every remaining combination of `sum` contains `digit`.
    SumDigit {
        sum: usize,
        digit: Digit,
    },
    Refutation(Refutation),
}

/// In `base_house`, `digit` is confined to `cells`, which are all in `cover_house`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockedCandidates {
    pub digit: Digit,
    pub cells: Vec<CellIndex>,
    pub base_house: usize,
    pub cover_house: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SubsetKind {
    /// The cells have no other candidates.
    Naked,
    /// The digits have no other cells in the house.
    Hidden,
}

/// N cells of `house` that must contain N `digits`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subset {
    pub kind: SubsetKind,
    pub house: usize,
    pub cells: Vec<CellIndex>,
    pub digits: DigitSet,
}

/// In `base_houses`, `digit` is confined to `cover_houses` and `fins`. The houses are rows and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fish {
    pub digit: Digit,
    pub base_houses: Vec<usize>,
    pub cover_houses: Vec<usize>,
    pub fins: Vec<CellIndex>,
}

/// `digit` is in every cell of exactly one of the two `groups`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colouring {
    pub digit: Digit,
    pub groups: [Vec<CellIndex>; 2],
    /// Two peers in the same group, if there are any.
    pub conflict: Option<[CellIndex; 2]>,
}

/// The proposition that `digit` is in one of `cells`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChainNode {
    pub cells: Vec<CellIndex>,
    pub digit: Digit,
}

/// If `from` is false, only `to` can satisfy `requirement`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub from: ChainNode,
    pub to: ChainNode,
    pub requirement: Requirement,
}

/// At least two strong links, of which the end of each excludes the start of the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub links: Vec<StrongLink>,
    /// True if the end of the last link excludes the start of the first.
    pub is_loop: bool,
}

/// N cells of one house with N + 1 candidate digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlmostLockedSet {
    pub cells: Vec<CellIndex>,
    pub digits: DigitSet,
}

/// Two or three almost locked sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedSets {
    pub sets: Vec<AlmostLockedSet>,
    /// The restricted common digits, in order: each is shared by adjacent sets, of which only one can contain it.
    pub link_digits: Vec<Digit>,
}

/// N `cells` in two intersecting `houses` with N `digits`, none of which can occur twice among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SueDeCoq {
    pub cells: Vec<CellIndex>,
    pub digits: DigitSet,
    pub houses: [usize; 2],
}

/// One of `extra_candidates` is true, because otherwise `cells` could swap their two `digits`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadlyPattern {
    pub cells: Vec<CellIndex>,
    pub digits: DigitSet,
    pub extra_candidates: Vec<Candidate>,
    /// The cells, if any, that form a naked subset with `extra_candidates`.
    pub subset_cells: Vec<CellIndex>,
}

/// A proof by contradiction: `assumption` implies `inferences`, which leave a requirement with no candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub assumption: Candidate,
    pub inferences: Vec<Inference>,
    pub violated_requirement: Requirement,
}

/// One consequence of an assumption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference {
    /// `candidate` is true: the earlier placements `causes` leave it as the last one for `requirement`.
    Single {
        candidate: Candidate,
        requirement: Requirement,
        causes: Vec<Candidate>,
    },
    /// `candidate` is false: every remaining candidate for `digit` in `house` excludes it.
    Locked {
        candidate: Candidate,
        house: usize,
        digit: Digit,
    },
    /// `candidate` is false: no remaining combination of `sum` contains its digit.
    SumMismatch { candidate: Candidate, sum: usize },
    /// The assumption of this nested refutation is false.
    Refuted(Refutation),
}
