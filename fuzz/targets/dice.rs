#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| sixmile::internals::fuzz::dice(input));
