//! The controls and text styles that all panels share.

mod button_item;
mod buttons;
mod containers;
mod decoration;
mod elision;
mod fields;
mod group;
mod icons;
mod rows;
mod segments;
mod step_list;

pub use button_item::{ButtonItem, ButtonStyle};
pub use buttons::{Pager, show_button_row, show_pager, show_primary_button};
pub use containers::{create_area, show_scrolling, show_scrolling_area};
pub use decoration::{
    CONTROL_HEIGHT, create_card_frame, paint_focus_ring, show_callout, show_section_label,
    show_strong_label, show_weak_label,
};
pub use elision::{MAX_LINE_CHARACTERS, elide_text};
pub use fields::{edit_with_checkbox, show_text_field};
pub use group::{
    PositionedButton, add_button_group, arrange_by_content, arrange_row, show_button_group,
    split_into_grid,
};
pub use icons::Icon;
pub use rows::{paint_truncated_text, show_text_rows};
pub use segments::{edit_with_segments, show_segments};
pub use step_list::StepList;
