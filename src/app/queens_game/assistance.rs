//! Hint, Check, Solve and Explain, and the jobs that answer them.

use super::analysis::PuzzleAnalysis;
use super::explanation::Explanation;
use super::feedback::{Feedback, Mistakes, ShownStep};
use crate::game::Session;
use crate::game::queens::{Hint, QueensType};
use crate::i18n::message;
use crate::jobs::{JobHandle, JobOptions, JobRunner};
use crate::queens::logic::Path;
use crate::search::{CancellationToken, Interrupted};

/// The result of the one job that can be pending.
enum Answer {
    Hint(Hint),
    IsCompletable(bool),
    Path(Box<Path>),
    /// The column of each row's queen.
    Solution(Vec<usize>),
}

/// An answer that changes the session.
pub(super) enum AssistanceEvent {
    /// A hint or an explanation arrived, and counts in the stats.
    HintDelivered,
    /// Solve found the solution with one of these columns for each row.
    Solved(Vec<usize>),
}

/// What the player has asked about the current position. Any move replaces it with the default.
#[derive(Default)]
pub struct Assistance {
    pub feedback: Option<Feedback>,
    pub explanation: Option<Explanation>,
    job: JobHandle<Answer>,
}

impl Assistance {
    fn start_job<P: QueensType>(
        &mut self,
        session: &Session<P>,
        runner: &mut JobRunner,
        answer: fn(&Session<P>, &CancellationToken) -> Result<Option<Answer>, Interrupted>,
    ) {
        let session = session.map_cells(|piece| piece);
        let options = JobOptions::visible(message!("play-job-explaining"));
        self.feedback = None;
        self.job = runner.spawn(options, move |job| {
            if let Some(answer) = answer(&session, job.token())? {
                job.send(answer);
            }
            Ok(())
        });
    }

    /// Reveals more of the current hint, or starts a new one. Returns false if it is already fully revealed.
    pub(super) fn reveal_hint<P: QueensType>(
        &mut self,
        session: &Session<P>,
        analysis: &PuzzleAnalysis<P>,
        runner: &mut JobRunner,
    ) -> bool {
        match &mut self.feedback {
            Some(Feedback::Step(shown)) if shown.is_revealed() => return false,
            Some(Feedback::Step(shown)) => shown.stage += 1,
            Some(Feedback::Suggestion(_)) => return false,
            Some(Feedback::WrongQueenWarning) => {
                self.check_work(session, analysis, runner);
                // Only Check judges crosses.
                if let Some(Feedback::Checked(mistakes)) = &mut self.feedback {
                    mistakes.crosses.clear();
                }
            }
            _ => self.start_job(session, runner, |session, token| {
                Ok(Some(Answer::Hint(session.find_queens_hint(token)?)))
            }),
        }
        true
    }

    /// Compares the entries with the only solution or, failing that, asks whether the board can be completed.
    pub(super) fn check_work<P: QueensType>(
        &mut self,
        session: &Session<P>,
        analysis: &PuzzleAnalysis<P>,
        runner: &mut JobRunner,
    ) {
        if let Some(solution) = analysis.unique_solution() {
            self.job.cancel();
            self.feedback = Some(Feedback::Checked(Mistakes::find(session, solution)));
            return;
        }
        self.start_job(session, runner, |session, token| {
            let solutions = P::find_solutions(session.rules(), &session.to_board(), 1, token)?;
            Ok(Some(Answer::IsCompletable(!solutions.is_empty())))
        });
    }

    pub(super) fn start_explanation<P: QueensType>(
        &mut self,
        session: &Session<P>,
        runner: &mut JobRunner,
    ) {
        self.start_job(session, runner, |session, token| {
            let path = session.explain_position(token)?;
            Ok(path.map(|path| Answer::Path(Box::new(path))))
        });
    }

    /// Looks for a solution that keeps the player's queens, and then for any.
    pub(super) fn start_solving<P: QueensType>(
        &mut self,
        session: &Session<P>,
        runner: &mut JobRunner,
    ) {
        self.start_job(session, runner, |session, token| {
            for board in [session.to_board(), session.to_puzzle_board()] {
                if let Some(columns) = P::find_solutions(session.rules(), &board, 1, token)?.pop() {
                    return Ok(Some(Answer::Solution(columns)));
                }
            }
            Ok(Some(Answer::IsCompletable(false)))
        });
    }

    /// Applies the pending answer.
    pub(super) fn poll_job(&mut self, has_unique_solution: bool) -> Option<AssistanceEvent> {
        let answer = self.job.try_recv()?;
        self.job.cancel();
        let is_hint = !matches!(answer, Answer::IsCompletable(_));
        self.feedback = match answer {
            Answer::Hint(Hint::Step(step)) => {
                let (step, position) = *step;
                Some(Feedback::Step(Box::new(ShownStep {
                    step,
                    position,
                    stage: 0,
                })))
            }
            Answer::Hint(Hint::Suggestion(square)) => Some(Feedback::Suggestion(square)),
            Answer::Hint(Hint::DeadEnd) if has_unique_solution => Some(Feedback::WrongQueenWarning),
            Answer::Hint(Hint::DeadEnd) | Answer::IsCompletable(false) => Some(Feedback::DeadEnd),
            Answer::IsCompletable(true) => Some(Feedback::Completable),
            Answer::Solution(columns) => return Some(AssistanceEvent::Solved(columns)),
            Answer::Path(path) => {
                self.explanation = Some(Explanation::new(*path));
                None
            }
        };
        is_hint.then_some(AssistanceEvent::HintDelivered)
    }
}
