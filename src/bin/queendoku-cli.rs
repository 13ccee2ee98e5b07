//! Queendoku without its window.

fn main() -> std::process::ExitCode {
    queendoku::cli::main()
}
