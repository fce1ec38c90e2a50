#![no_main]

use std::hash::{DefaultHasher, Hash, Hasher};

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

const EXTREMES: [&str; 12] =
    ["0", "1", "-1", "9", "26", "127", "255", "9999", "65535", "2147483647", "-2147483648", "4294967295"];

fuzz_target!(|input: &[u8]| sixmile::internals::fuzz::file(input));

// A random byte seldom leaves a file that parses, so most changes are to one whole number, word or line.
fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut hasher = DefaultHasher::new();
    let mut below = |count: usize| {
        seed.hash(&mut hasher);
        hasher.finish() as usize % count.max(1)
    };
    match edited(&data[..size], &mut below).filter(|edited| edited.len() <= most) {
        Some(edited) => {
            data[..edited.len()].copy_from_slice(&edited);
            edited.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
});

fn edited(text: &[u8], below: &mut impl FnMut(usize) -> usize) -> Option<Vec<u8>> {
    let (change, mut pieces): (_, Vec<_>) = match below(8) {
        0 => return None,
        change @ (1 | 2) => (change, text.split_inclusive(|&byte| byte == b'\n').collect()),
        change => (change, text.chunk_by(|a, b| a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric()).collect()),
    };
    let suits = |piece: &[u8]| match change {
        1 | 2 => true,
        3 => piece[0].is_ascii_uppercase(),
        _ => piece[0].is_ascii_digit(),
    };
    let places: Vec<_> = (0..pieces.len()).filter(|&place| suits(pieces[place])).collect();
    let [place, other] = [places.get(below(places.len()))?, places.get(below(places.len()))?];
    pieces[*place] = match change {
        1 => b"",
        2..=4 => pieces[*other],
        _ => EXTREMES[below(EXTREMES.len())].as_bytes(),
    };
    Some(pieces.concat())
}
