//! Asks for the parameters of a puzzle type's generator.

use eframe::egui::{DragValue, RichText, Slider, Ui};

use super::buttons::{DialogOutcome, add_submit_buttons, show_button_bar};
use super::generator_fields::GeneratorFields;
use crate::app::Command;
use crate::game::{AnyConfig, dispatch};
use crate::i18n::{Localize, message};
use crate::ui::theme::Palette;
use crate::ui::widgets;

const MAX_PUZZLE_COUNT: u64 = 1000;

pub struct NewPuzzleForm {
    config: AnyConfig,
    count: u64,
}

impl NewPuzzleForm {
    pub fn new(config: AnyConfig) -> Self {
        Self { config, count: 1 }
    }

    pub fn show(&mut self, ui: &mut Ui) -> DialogOutcome {
        let fields: &mut dyn GeneratorFields =
            dispatch!(AnyConfig, &mut self.config, config => config);
        ui.heading(message!("ui-new-heading"));
        fields.show_choices(ui);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().slider_width = 170.0;
            let size_label = ui.label(message!("ui-new-size"));
            let (size, sizes) = fields.borrow_size();
            ui.add(Slider::new(size, sizes)).labelled_by(size_label.id);
            let count_label = ui.label(message!("ui-new-count"));
            ui.add(DragValue::new(&mut self.count).range(1..=MAX_PUZZLE_COUNT))
                .labelled_by(count_label.id);
        });
        match fields.find_error() {
            None => widgets::show_weak_label(ui, message!("ui-new-list-note")),
            Some(error) => {
                ui.label(
                    RichText::new(error.localize_sentence())
                        .color(Palette::from_ui(ui).warning)
                        .size(12.5),
                );
            }
        }
        show_button_bar(ui, |ui| self.add_buttons(ui))
    }

    fn add_buttons(&self, ui: &mut Ui) -> DialogOutcome {
        let outcome = add_submit_buttons(ui, message!("ui-new-generate"), || Command::Generate {
            config: self.config,
            count: self.count,
        });
        if ui.button(message!("ui-new-empty")).clicked()
            && let Some(session) = self.config.create_blank_session()
        {
            return DialogOutcome::Submitted(Command::StartSession(Box::new(session)));
        }
        outcome
    }
}
