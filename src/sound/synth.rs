//! Noise, tones, filters and envelopes, from which every sound is made.

use std::f32::consts::{PI, TAU};

use crate::art::random::Random;

pub const SAMPLES_A_SECOND: u32 = 32_000;
const RATE: f32 = SAMPLES_A_SECOND as f32;

/// One channel of samples, from −1 to 1.
pub struct Clip(pub Vec<f32>);

fn times(seconds: f32) -> impl Iterator<Item = f32> {
    (0..(seconds * RATE) as u32).map(|sample| sample as f32 / RATE)
}

/// It rises over `attack` seconds, and has died away by `length`.
pub fn struck(attack: f32, length: f32) -> impl Fn(f32) -> f32 {
    move |time| (time / attack).min(1.0) * (1.0 - time / length).max(0.0).powi(3)
}

pub fn swelling(length: f32) -> impl Fn(f32) -> f32 {
    move |time| (PI * time / length).sin().powi(2)
}

impl Clip {
    pub fn silence(seconds: f32) -> Self {
        Self(times(seconds).map(|_| 0.0).collect())
    }

    pub fn noise(seconds: f32, random: &mut Random) -> Self {
        Self(times(seconds).map(|_| random.between(-1.0, 1.0)).collect())
    }

    /// `pitch` gives the hertz at each time.
    pub fn tone(seconds: f32, pitch: impl Fn(f32) -> f32) -> Self {
        let mut phase = 0.0_f32;
        let sample = |time| {
            phase = (phase + pitch(time) / RATE).fract();
            (TAU * phase).sin()
        };
        Self(times(seconds).map(sample).collect())
    }

    /// Gives a plucked string, whose higher partials die away first.
    pub fn pluck(seconds: f32, hertz: f32) -> Self {
        let mut string = Self::silence(seconds);
        for partial in (1..=7_u8).map(f32::from) {
            let lasts = seconds / partial.powf(0.7);
            string.add(
                0.0,
                &Self::tone(lasts, |_| hertz * partial).shaped(struck(0.004, lasts)),
                (0.7 * partial).sin() / partial.powf(1.3),
            );
        }
        string
    }

    pub fn shaped(mut self, envelope: impl Fn(f32) -> f32) -> Self {
        self.0.iter_mut().zip(0_u32..).for_each(|(sample, place)| *sample *= envelope(place as f32 / RATE));
        self
    }

    /// Keeps a band about the hertz that `centre` gives at each time, which must be under 4,000. The filter runs through
    /// the clip twice, so that the end leads into the beginning.
    pub fn band(self, sharpness: f32, centre: impl Fn(f32) -> f32) -> Self {
        let (mut low, mut band) = (0.0, 0.0);
        let mut filter = |(sample, place): (&f32, u32)| {
            let step = 2.0 * (PI * centre(place as f32 / RATE) / RATE).sin();
            low += step * band;
            band += step * (sample - low - band / sharpness);
            band / sharpness
        };
        self.0.iter().zip(0..).for_each(|each| _ = filter(each));
        Self(self.0.iter().zip(0..).map(filter).collect())
    }

    /// What runs past the end comes in at the beginning, so that a loop has no seam.
    pub fn add(&mut self, at_seconds: f32, other: &Self, gain: f32) {
        let length = self.0.len();
        for (sample, place) in other.0.iter().zip((at_seconds * RATE) as usize..) {
            self.0[place % length] += sample * gain;
        }
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    pub fn with_peak(self, peak: f32) -> Self {
        let gain = peak / self.peak();
        self.shaped(|_| gain)
    }
}

/// Gives a short burst of noise about one pitch.
pub fn knock(hertz: f32, sharpness: f32, seconds: f32, random: &mut Random) -> Clip {
    Clip::noise(seconds, random).band(sharpness, |_| hertz).shaped(struck(0.002, seconds)).with_peak(1.0)
}

/// Gives struck metal.
pub fn ring(hertz: f32, seconds: f32) -> Clip {
    let mut metal = Clip::silence(seconds);
    for (ratio, share) in [(1.0, 1.0), (2.76, 0.6), (5.4, 0.3)] {
        metal.add(
            0.0,
            &Clip::tone(seconds * share, |_| hertz * ratio).shaped(struck(0.002, seconds * share)),
            share * share,
        );
    }
    metal
}
