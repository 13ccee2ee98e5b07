//! Tests of rendered boards and booklets.

mod boards;
mod booklet;
mod images;
mod outline;
