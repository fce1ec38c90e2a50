//! Numbers as SVG has them: rounded, and as short as they can be. Most of a large map's file is numbers.

use std::fmt::{self, Display};

/// It is shown with at most `PLACES` decimals, and with no needless zeros.
#[derive(Clone, Copy)]
pub struct Rounded<const PLACES: u32>(pub f32);

pub fn whole(number: f32) -> Rounded<0> {
    Rounded(number)
}

pub fn tenths(number: f32) -> Rounded<1> {
    Rounded(number)
}

impl<const PLACES: u32> Display for Rounded<PLACES> {
    /// Formatting a float to so many places is several times slower than this.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let scaled = (f64::from(self.0) * f64::from(10_u32.pow(PLACES))).round() as i64;
        let (mut digits, mut places) = (scaled.unsigned_abs(), PLACES);
        while places > 0 && digits % 10 == 0 {
            (digits, places) = (digits / 10, places - 1);
        }
        let (mut text, mut start) = ([0; 24], 24);
        let mut put = |letter| {
            start -= 1;
            text[start] = letter;
        };
        for place in 1.. {
            put(b'0' + (digits % 10) as u8);
            digits /= 10;
            if place == places {
                put(b'.');
            }
            if digits == 0 && place >= places {
                break;
            }
        }
        if scaled < 0 {
            put(b'-');
        }
        out.write_str(str::from_utf8(&text[start..]).map_err(|_| fmt::Error)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_rounded_and_lose_their_last_zeros() {
        let shown = [12.0, -0.04, -0.06, 3.449, 99.96].map(|number| tenths(number).to_string());
        assert_eq!(shown, ["12", "0", "-.1", "3.4", "100"]);
        assert_eq!(Rounded::<3>(0.0504).to_string(), ".05");
    }
}
