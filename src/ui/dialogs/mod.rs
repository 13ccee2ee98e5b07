//! The modal dialogs inside the window.

mod buttons;
mod choice;
mod confirm;
mod form;
mod generator_fields;
mod help;
mod library;
mod new_puzzle;
mod path;
mod print;
mod settings;
mod thumbnail;
mod times;

pub use form::DialogForm;
