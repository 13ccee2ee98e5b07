mod conflicts;
mod killer;
mod ranking;
mod repairs;
mod search;
mod support;
mod wording;
