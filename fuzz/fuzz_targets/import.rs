//! Any input gives puzzles or errors, without a panic, a hang or unbounded memory.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| queendoku::bench_support::check_import(bytes));
