//! Warnings about stored work. Unlike an alert, they are not cleared by the next command.

use crate::i18n::{Localize, message};
use crate::storage::StorageError;

/// The warnings about single autosaves, and the current autosave failure.
#[derive(Default)]
pub struct StorageWarnings {
    warnings: Vec<String>,
    autosave_failure: Option<String>,
    is_failure_dismissed: bool,
}

impl StorageWarnings {
    /// Returns the sentence that explains why autosave is failing, for as long as it is.
    pub fn autosave_failure(&self) -> Option<&str> {
        self.autosave_failure.as_deref()
    }

    pub fn set_autosave_failure(&mut self, error: Option<&StorageError>) {
        self.autosave_failure = error.map(Localize::localize_sentence);
        self.is_failure_dismissed = false;
    }

    /// Adds a warning, unless an earlier listing already reported the same file.
    pub fn add_unusable_autosave(&mut self, error: &StorageError) {
        self.add_warning(error.localize_sentence());
    }

    /// Adds the sentence `warning`, unless it is already shown.
    pub fn add_warning(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Returns the warnings that have not been dismissed.
    pub fn format_warnings(&self) -> Vec<String> {
        let mut warnings = self.warnings.clone();
        if let Some(failure) = &self.autosave_failure
            && !self.is_failure_dismissed
        {
            warnings.push(message!("app-autosave-failure-advice", failure = failure));
        }
        warnings
    }

    pub fn dismiss(&mut self) {
        self.warnings.clear();
        self.is_failure_dismissed = true;
    }
}
