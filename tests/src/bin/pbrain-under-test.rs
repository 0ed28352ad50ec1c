//! `pbrain-gridcade` itself. Cargo builds only a package's own programs for its tests, so it is here too.

fn main() -> std::process::ExitCode {
    gridcade::caro::brain_main()
}
