mod detect;
mod fpuzzles;
mod mutations;
mod opensudoku;
mod packed_links;
mod queens;
mod reader;
mod region_queens;
mod solo;

// The tests of the general text, JSON and XML readers.
#[allow(clippy::pedantic, reason = "due to be replaced")]
mod ambiguity;
mod content;
#[allow(clippy::pedantic, reason = "due to be replaced")]
mod damage;
#[allow(clippy::pedantic, reason = "due to be replaced")]
mod fast_path;
mod layout_samples;
#[allow(clippy::pedantic, reason = "due to be replaced")]
mod layouts;
#[allow(clippy::pedantic, reason = "due to be replaced")]
mod support;
#[allow(clippy::pedantic, reason = "due to be replaced")]
mod typos;
mod unread;
