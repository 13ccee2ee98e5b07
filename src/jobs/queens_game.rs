//! Jobs on a puzzle of either queens type.

use super::JobContext;
use crate::game::Session;
use crate::game::queens::{Assessment, QueensType};
use crate::queens::logic::{Contradiction, Depth, Ending};
use crate::search::Interrupted;
use crate::sudoku::logic::Level;
use crate::sudoku::solver::Verdict;

/// An update of [`assess_puzzle`].
#[derive(Debug)]
pub enum AssessmentUpdate {
    Assessed(Assessment),
    /// The level of a puzzle with one solution.
    Rated(Level),
    /// The reason that there is no solution, if it needs no steps.
    Refuted(Contradiction),
}

/// Reports the verdict of the puzzle of `session`, and then its level or its contradiction.
pub fn assess_puzzle<P: QueensType>(
    session: &Session<P>,
    job: &JobContext<AssessmentUpdate>,
) -> Result<(), Interrupted> {
    let assessment = session.assess_puzzle(job.token())?;
    let verdict = assessment.verdict();
    job.send(AssessmentUpdate::Assessed(assessment));
    job.hide_progress();
    if verdict == Verdict::Unique
        && let Some(rating) = session.rate_puzzle(job.token())?
    {
        job.send(AssessmentUpdate::Rated(rating.level()));
    } else if verdict == Verdict::None
        && let Some(path) = session.compute_puzzle_path(Depth::Easy, job.token())?
        && let Ending::Contradiction(contradiction) = path.ending
        && path.steps.is_empty()
    {
        job.send(AssessmentUpdate::Refuted(contradiction));
    }
    Ok(())
}
