//! The Caro engine for Piskvork and other Gomocup managers.

fn main() -> std::process::ExitCode {
    gridcade::caro::brain_main()
}
