//! The exit status of the process.

/// The outcome of a command, in ascending order of severity. The most severe outcome of any puzzle is reported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    #[default]
    Success,
    NoSolution,
    Timeout,
    InvalidInput,
}

impl ExitStatus {
    pub fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::NoSolution => 1,
            Self::InvalidInput => 2,
            Self::Timeout => 3,
        }
    }
}
