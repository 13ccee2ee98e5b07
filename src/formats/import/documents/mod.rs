//! JSON and XML documents.

mod cell_objects;
mod html;
mod html_table;
mod json;
mod json_grids;
mod json_walker;
mod opensudoku;
mod xml;
mod xml_events;

pub use json::read_json;
pub use xml::read_xml;
