#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| gridcade::fuzzing::record(text));
