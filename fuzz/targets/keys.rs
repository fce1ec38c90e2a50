#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| sixmile::internals::fuzz::key(input));
