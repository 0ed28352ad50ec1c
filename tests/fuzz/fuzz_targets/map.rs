#![no_main]

use gridcade::fuzzing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(text) = fuzzing::text_of(bytes) {
        fuzzing::map(&text);
    }
});
