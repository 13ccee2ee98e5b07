//! Descriptive text that accompanies a puzzle.

/// The descriptive fields of a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Metadata {
    /// The name, or the caption next to the puzzle in its file.
    pub title: Option<String>,
    /// The setter.
    pub author: Option<String>,
    /// The difficulty, in the source's own terms.
    pub rating: Option<String>,
    /// Rules given as text or drawings, which the solver cannot check.
    pub rules_text: Option<String>,
    /// Captions and keys of an imported file that were not used, and so may name a rule. It is never saved.
    pub unread_text: Option<String>,
}

/// The single-line fields of [`Metadata`], borrowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Labels<'a> {
    /// See [`Metadata::title`].
    pub title: Option<&'a str>,
    /// See [`Metadata::author`].
    pub author: Option<&'a str>,
    /// See [`Metadata::rating`].
    pub rating: Option<&'a str>,
}

impl Metadata {
    /// Returns metadata with only a title.
    pub fn from_title(title: impl Into<String>) -> Self {
        Self {
            title: Some(title.into()),
            ..Self::default()
        }
    }

    /// Borrows the single-line fields.
    pub fn labels(&self) -> Labels<'_> {
        Labels {
            title: self.title.as_deref(),
            author: self.author.as_deref(),
            rating: self.rating.as_deref(),
        }
    }

    /// Fills the missing fields from `fallback`.
    pub fn or(self, fallback: Self) -> Self {
        Self {
            title: self.title.or(fallback.title),
            author: self.author.or(fallback.author),
            rating: self.rating.or(fallback.rating),
            rules_text: self.rules_text.or(fallback.rules_text),
            unread_text: self.unread_text.or(fallback.unread_text),
        }
    }
}

impl<'a> Labels<'a> {
    /// Iterates over the fields that are present, in the order title, author, rating.
    pub fn iter(self) -> impl Iterator<Item = &'a str> {
        [self.title, self.author, self.rating].into_iter().flatten()
    }
}

impl From<Labels<'_>> for Metadata {
    fn from(labels: Labels<'_>) -> Self {
        Self {
            title: labels.title.map(str::to_owned),
            author: labels.author.map(str::to_owned),
            rating: labels.rating.map(str::to_owned),
            ..Self::default()
        }
    }
}
