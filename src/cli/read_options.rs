//! The options that settle an ambiguity in the input.

use clap::{Args, value_parser};

use super::convert::get_format_help;
use super::error::ValueError;
use super::help::{create_enum_parser, help_message};
use super::queens::parse_number_pair;
use crate::formats::export::SudokuFormat;
use crate::formats::import::{GridLayout, ReadOptions};
use crate::grid::BoxShape;
use crate::sudoku::Rules;

#[derive(Args)]
pub struct ReadArguments {
    #[arg(long = "from", value_name = "FORMAT", value_parser = create_enum_parser(get_format_help), hide_possible_values = true)]
    #[arg(id = "input_format", help = help_message!("cli-help-from"))]
    format: Option<SudokuFormat>,
    #[arg(long = "size", value_name = "N", value_parser = value_parser!(u8).range(Rules::MIN_SIDE as i64..=Rules::MAX_SIDE as i64))]
    #[arg(help = help_message!("cli-help-size"))]
    side: Option<u8>,
    #[arg(long = "box", value_name = "RxC", value_parser = parse_box_shape, help = help_message!("cli-help-box"))]
    box_shape: Option<BoxShape>,
}

impl ReadArguments {
    pub fn to_options(&self) -> ReadOptions {
        ReadOptions {
            layout: self.format.and_then(find_layout),
            side: self.side.map(usize::from),
            box_shape: self.box_shape,
        }
    }
}

/// Returns the layout that `format` implies. A CSV file or a document can have any.
fn find_layout(format: SudokuFormat) -> Option<GridLayout> {
    match format {
        SudokuFormat::Line | SudokuFormat::Sdm => Some(GridLayout::Line),
        SudokuFormat::Rows
        | SudokuFormat::Forum
        | SudokuFormat::PencilMarks
        | SudokuFormat::Sdk
        | SudokuFormat::SimpleSudoku => Some(GridLayout::Rows),
        SudokuFormat::Triples => Some(GridLayout::Triples),
        SudokuFormat::Csv | SudokuFormat::OpenSudoku | SudokuFormat::Json => None,
    }
}

fn parse_box_shape(text: &str) -> Result<BoxShape, ValueError> {
    match parse_number_pair::<u8>(text, 'x').map(|pair| pair.map(usize::from)) {
        Some([height, width]) if height.min(width) >= 2 && height * width <= Rules::MAX_SIDE => {
            Ok(BoxShape { height, width })
        }
        _ => Err(ValueError::BoxShape),
    }
}
