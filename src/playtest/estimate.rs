//! This module computes means, shares and ratios with their 95% intervals. The sums are integers, so the order of the
//! runs cannot affect the result.

use serde::Serialize;

const Z: f64 = 1.96;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// This uses Wilson's interval, which stays valid for shares near 0 and 1.
    pub fn share(hits: u32, of: u32) -> Option<Self> {
        let n = f64::from(of);
        let value = f64::from(hits) / f64::from(of);
        let middle = value + Z * Z / (2.0 * n);
        let spread = Z * (value * (1.0 - value) / n + Z * Z / (4.0 * n * n)).sqrt();
        let [low, high] = [middle - spread, middle + spread].map(|end| (end / (1.0 + Z * Z / n)).clamp(0.0, 1.0));
        (of > 0).then_some(Self { value, low: low.min(value), high: high.max(value) })
    }

    /// `counts` gives the values in increasing order, each with its frequency. Returns `None` if the middle run has no
    /// value.
    pub fn median(counts: impl Iterator<Item = (u32, u32)> + Clone, of: u32) -> Option<Self> {
        let at_rank = |rank: f64| {
            let mut passed = 0;
            counts
                .clone()
                .find(|&(_, count)| {
                    passed += count;
                    f64::from(passed) >= rank
                })
                .map(|(value, _)| f64::from(value))
        };
        let middle = f64::from(of) / 2.0;
        let spread = Z * f64::from(of).sqrt() / 2.0;
        Some(Self {
            value: at_rank(middle)?,
            low: at_rank(middle - spread)?,
            high: at_rank(middle + spread).or(counts.clone().last().map(|last| last.0.into()))?,
        })
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }
}

/// This estimates the ratio of two totals. The turns of a run are not independent, so the interval treats each run as
/// one sample.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Ratio {
    runs: u32,
    over: u128,
    under: u128,
    /// These are the sums of over × over, over × under, and under × under.
    products: [u128; 3],
}

impl Ratio {
    pub fn add(&mut self, over: u32, under: u32) {
        let over = u128::from(over);
        let under = u128::from(under);
        (self.runs, self.over, self.under) = (self.runs + 1, self.over + over, self.under + under);
        for (sum, more) in self.products.iter_mut().zip([over * over, over * under, under * under]) {
            *sum += more;
        }
    }

    pub fn estimate(&self) -> Option<Estimate> {
        let value = self.over as f64 / self.under as f64;
        let [squares, mixed, bases] = self.products.map(|sum| sum as f64);
        let n = f64::from(self.runs);
        let scatter = (squares - 2.0 * value * mixed + value * value * bases).max(0.0) * n / (n - 1.0).max(1.0);
        let spread = Z * scatter.sqrt() / self.under as f64;
        (self.under > 0).then_some(Estimate { value, low: (value - spread).max(0.0), high: value + spread })
    }
}
