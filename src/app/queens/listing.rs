//! One page of a board's solutions, and the request to put a solution on the board.

use std::sync::Arc;

use crate::i18n::message;
use crate::jobs::queens::{self as jobs, PAGE_SIZE, PageUpdate, SolutionFilter};
use crate::jobs::{JobHandle, JobOptions, JobRunner};
use crate::queens::{Board, MAX_COUNT_SIZE, SolutionTotals, iter_symmetric_images};

/// A solution to put on the board as soon as it is available.
enum Request {
    Listed { index: u64 },
    Random(JobHandle<Vec<usize>>),
}

/// The outcome of a request.
pub(super) enum ListingEvent {
    /// The solution `columns` has this `index` in the listing.
    Listed { index: u64, columns: Vec<usize> },
    /// This solution was picked at random.
    Random(Vec<usize>),
    /// The board has no solutions.
    Empty,
}

/// The loaded part of a board's list of solutions.
pub struct Listing {
    board: Arc<Board>,
    filter: SolutionFilter,
    first_index: u64,
    page: Vec<Vec<usize>>,
    page_job: JobHandle<PageUpdate>,
    /// The number of solutions, once a page has reached the end of the listing.
    length: Option<u64>,
    request: Option<Request>,
}

impl Listing {
    /// Returns a listing with nothing loaded. It ignores `filter` unless [`Self::is_filterable`].
    pub(super) fn new(board: Arc<Board>, filter: SolutionFilter) -> Self {
        Self {
            board,
            filter,
            first_index: 0,
            page: Vec::new(),
            page_job: JobHandle::default(),
            length: None,
            request: None,
        }
    }

    /// Returns true if the filter applies, which requires an empty board that can be counted.
    pub fn is_filterable(&self) -> bool {
        self.board.size() <= MAX_COUNT_SIZE && self.board.is_empty()
    }

    /// Returns the filter that the player selected.
    pub fn filter(&self) -> SolutionFilter {
        self.filter
    }

    fn effective_filter(&self) -> SolutionFilter {
        if self.is_filterable() {
            self.filter
        } else {
            SolutionFilter::All
        }
    }

    /// Selects `filter` and loads the first page again.
    pub(super) fn set_filter(&mut self, filter: SolutionFilter, runner: &mut JobRunner) {
        self.filter = filter;
        self.length = None;
        self.load_page(0, runner);
    }

    /// Returns the number of solutions in the listing, if its end was reached or the board's `totals` give it.
    pub fn compute_length(&self, totals: Option<SolutionTotals>) -> Option<u128> {
        let counted_length = totals.and_then(|totals| match self.effective_filter() {
            SolutionFilter::All => Some(totals.total),
            SolutionFilter::Distinct => totals.distinct,
        });
        self.length.map(u128::from).or(counted_length)
    }

    /// Returns the index of the page's first solution.
    pub fn first_index(&self) -> u64 {
        self.first_index
    }

    /// Returns the solutions of the page that have arrived. Each is the column of each row's queen.
    pub fn page(&self) -> &[Vec<usize>] {
        &self.page
    }

    /// Returns true if no solution is loaded or requested.
    pub(super) fn is_unused(&self) -> bool {
        self.request.is_none() && self.page.is_empty()
    }

    /// Starts loading the page that begins at `first_index`. This cancels a request for a random solution.
    pub(super) fn load_page(&mut self, first_index: u64, runner: &mut JobRunner) {
        let text = if let Some(Request::Listed { .. }) = self.request {
            message!("board-job-solving")
        } else {
            self.request = None;
            message!("board-job-listing")
        };
        let board = self.board.clone();
        let filter = self.effective_filter();
        self.first_index = first_index;
        self.page.clear();
        self.page_job = runner.spawn(JobOptions::visible(text), move |job| {
            jobs::list_page(&board, filter, first_index, job)
        });
    }

    /// Requests the solution at `index`. Returns it if it is loaded, and otherwise starts loading its page.
    pub(super) fn request_solution(
        &mut self,

        index: u64,
        runner: &mut JobRunner,
    ) -> Option<ListingEvent> {
        self.request = Some(Request::Listed { index });
        let event = self.take_requested_solution();
        if event.is_none() {
            self.load_page(index - index % PAGE_SIZE, runner);
        }
        event
    }

    /// Requests a random one of `solution_count` solutions. This stops loading the page.
    pub(super) fn request_random_solution(
        &mut self,

        solution_count: Option<u128>,
        runner: &mut JobRunner,
    ) {
        self.page_job.cancel();
        let board = self.board.clone();
        let options = JobOptions::visible(message!("board-job-searching"));
        let job = runner.spawn(options, move |job| {
            jobs::pick_random_solution(&board, solution_count, job)
        });
        self.request = Some(Request::Random(job));
    }

    pub(super) fn cancel_request(&mut self) {
        self.request = None;
    }

    /// Applies the jobs' pending updates. Returns the outcome of the request if they completed it.
    pub(super) fn poll_jobs(&mut self) -> Option<ListingEvent> {
        if let Some(Request::Random(job)) = &mut self.request {
            let mut columns = job.try_recv()?;
            if self.effective_filter() == SolutionFilter::Distinct {
                let canonical_image = iter_symmetric_images(&columns).min();
                columns = canonical_image.unwrap_or(columns);
            }
            self.request = None;
            return Some(ListingEvent::Random(columns));
        }
        let mut event = None;
        while let Some(update) = self.page_job.try_recv() {
            match update {
                PageUpdate::Solution(columns) => {
                    self.page.push(columns);
                    event = self.take_requested_solution().or(event);
                }
                PageUpdate::End { length } => {
                    if length == 0 && self.request.is_some() {
                        event = Some(ListingEvent::Empty);
                    }
                    self.length = Some(length);
                    self.request = None;
                }
            }
        }
        event
    }

    /// Completes the request if the page contains its solution.
    fn take_requested_solution(&mut self) -> Option<ListingEvent> {
        let Some(Request::Listed { index }) = self.request else {
            return None;
        };
        let offset = index.checked_sub(self.first_index)?;
        let columns = self.page.get(offset as usize)?.clone();
        self.request = None;
        Some(ListingEvent::Listed { index, columns })
    }
}
