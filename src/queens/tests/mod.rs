mod board;
mod complete;
mod count;
mod infeasibility;
mod list;
mod oracle;
mod support;
mod textbook;
