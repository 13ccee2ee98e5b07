//! The fields of the New puzzle dialog that depend on the puzzle type.

use std::ops::RangeInclusive;

use eframe::egui::Ui;
use strum::VariantArray;

use crate::i18n::{Localize, message};
use crate::queens::BoardConfig;
use crate::sudoku::Rules;
use crate::sudoku::generator::{GenerationError, GeneratorConfig, Symmetry, VariantKind};
use crate::sudoku::logic::Level;
use crate::ui::widgets;

/// The parameters of a generator, as a form.
pub trait GeneratorFields {
    /// Shows every parameter but the size.
    fn show_choices(&mut self, ui: &mut Ui);

    /// Returns the size for modification, and its range.
    fn borrow_size(&mut self) -> (&mut usize, RangeInclusive<usize>);

    /// Returns the reason that the parameters cannot be generated, if it is known beforehand.
    fn find_error(&self) -> Option<GenerationError>;
}

fn edit_level<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    levels: &[Level],
    convert: fn(Level) -> T,
) {
    widgets::show_section_label(ui, message!("ui-new-level"));
    let create_choice = |&level: &Level| (convert(level), level.localize_capitalized());
    widgets::edit_with_segments(ui, value, &Vec::from_iter(levels.iter().map(create_choice)));
}

impl GeneratorFields for GeneratorConfig {
    fn show_choices(&mut self, ui: &mut Ui) {
        edit_level(ui, &mut self.level, Level::VARIANTS, Some);
        widgets::show_section_label(ui, message!("ui-new-variant"));
        let variants: Vec<_> = VariantKind::VARIANTS
            .iter()
            .map(|&kind| (kind, kind.localize_capitalized()))
            .collect();
        widgets::edit_with_segments(ui, &mut self.variant, &variants);

        widgets::show_section_label(ui, message!("ui-new-symmetry"));
        let symmetries = [
            (Symmetry::Rotational, message!("ui-new-symmetry-rotational")),
            (Symmetry::Mirror, message!("ui-new-symmetry-mirror")),
            (Symmetry::Diagonal, message!("ui-new-symmetry-diagonal")),
            (Symmetry::None, message!("ui-new-symmetry-none")),
        ];
        widgets::edit_with_segments(ui, &mut self.symmetry, &symmetries);
    }

    fn borrow_size(&mut self) -> (&mut usize, RangeInclusive<usize>) {
        (&mut self.side, Rules::MIN_SIDE..=Rules::MAX_SIDE)
    }

    fn find_error(&self) -> Option<GenerationError> {
        self.validate().err()
    }
}

impl GeneratorFields for BoardConfig {
    fn show_choices(&mut self, ui: &mut Ui) {
        edit_level(ui, &mut self.level, &Self::LEVELS, |level| level);
    }

    fn borrow_size(&mut self) -> (&mut usize, RangeInclusive<usize>) {
        (&mut self.size, Self::SIZES)
    }

    fn find_error(&self) -> Option<GenerationError> {
        self.validate().err()
    }
}
