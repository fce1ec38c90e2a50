//! The loops that are heard in a place.

use std::f32::consts::TAU;

use super::synth::{Clip, knock, ring, struck, swelling};
use crate::art::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub enum Ambience {
    Wind,
    Rain,
    Birds,
    Crickets,
    Fire,
    Town,
    Waves,
    Cave,
}

impl Ambience {
    /// The lengths differ, so that two loops seldom come round together.
    fn seconds(self) -> f32 {
        match self {
            Self::Wind => 19.0,
            Self::Rain | Self::Fire => 11.0,
            Self::Birds | Self::Town => 29.0,
            Self::Crickets => 13.0,
            Self::Waves | Self::Cave => 23.0,
        }
    }

    pub fn clip(self) -> Clip {
        let length = self.seconds();
        let random = &mut Random::of(self);
        // It runs from 0 to 1 and back, a whole number of times in a loop.
        let wave = move |turns: f32, time: f32| 0.5 + 0.5 * (TAU * turns * time / length + turns).sin();
        let hiss = |sharpness, hertz, random: &mut Random| {
            Clip::noise(length, random).band(sharpness, |_| hertz).with_peak(1.0)
        };
        let mut clip = Clip::silence(length);
        let mut scatter = |count: u16, random: &mut Random, sound: &dyn Fn(&mut Random) -> (Clip, f32)| {
            for place in 0..count {
                let (sound, gain) = sound(random);
                clip.add((f32::from(place) + random.between(0.0, 0.9)) * length / f32::from(count), &sound, gain);
            }
        };
        let (bed, peak) = match self {
            Self::Wind => {
                let gust = move |time| 0.6 * wave(2.0, time) + 0.4 * wave(5.0, time);
                let wind =
                    Clip::noise(length, random).band(2.5, |time| 220.0 + 380.0 * gust(time)).band(1.0, |_| 380.0);
                (wind.shaped(|time| 0.25 + gust(time)), 0.16)
            }
            Self::Rain => {
                scatter(420, random, &|random| {
                    (knock(random.between(1400.0, 3800.0), 5.0, 0.02, random), random.between(0.1, 0.7))
                });
                (hiss(0.9, 2600.0, random).shaped(|time| 0.5 + 0.1 * wave(3.0, time)), 0.14)
            }
            Self::Birds => {
                scatter(8, random, &|random| (birdsong(random), random.between(0.3, 1.0)));
                (Clip::silence(length), 0.06)
            }
            Self::Crickets => {
                scatter(16, random, &|random| {
                    let hertz = random.one_of(&[3900.0, 4300.0]);
                    let chirp = Clip::tone(0.2, |_| hertz).shaped(|time| swelling(0.04)(time) * swelling(0.2)(time));
                    (chirp, random.between(0.4, 1.0))
                });
                (Clip::silence(length), 0.02)
            }
            Self::Fire => {
                scatter(70, random, &|random| {
                    (knock(random.between(900.0, 3600.0), 2.0, 0.018, random), random.between(0.2, 1.0).powi(3))
                });
                (hiss(1.0, 130.0, random).band(1.0, |_| 160.0).shaped(|time| 0.3 + 0.15 * wave(7.0, time)), 0.16)
            }
            Self::Town => {
                scatter(170, random, &|random| (voice(random), random.between(0.1, 0.4)));
                scatter(3, random, &|random| (hammering(random), 0.16));
                scatter(1, random, &|_| (ring(392.0, 3.5), 0.3));
                (hiss(1.0, 300.0, random).band(1.0, |_| 300.0).shaped(|_| 0.1), 0.09)
            }
            Self::Waves => {
                let swell = move |time| wave(3.0, time).powi(2) * (0.6 + 0.4 * wave(1.0, time));
                (
                    Clip::noise(length, random)
                        .band(0.9, |time| 300.0 + 900.0 * swell(time))
                        .shaped(|time| 0.2 + swell(time)),
                    0.14,
                )
            }
            Self::Cave => {
                scatter(7, random, &|random| (drip(random), random.between(0.3, 0.8)));
                (hiss(3.0, 85.0, random).band(1.5, |_| 85.0).shaped(|time| 0.5 + 0.3 * wave(2.0, time)), 0.1)
            }
        };
        clip.add(0.0, &bed, 1.0);
        clip.with_peak(peak)
    }
}

fn birdsong(random: &mut Random) -> Clip {
    let (hertz, slide, note) = (random.between(2200.0, 3600.0), random.between(-0.3, 0.35), random.between(0.07, 0.18));
    let mut song = Clip::silence(2.0);
    for place in 0..random.one_of(&[2_u8, 3, 4, 6]) {
        let from = hertz * random.one_of(&[1.0, 1.0, 0.84, 1.12]);
        let whistle = Clip::tone(note, |time| from * (1.0 + slide * time / note + 0.02 * (TAU * 45.0 * time).sin()));
        song.add(f32::from(place) * note * 1.5, &whistle.shaped(swelling(note)), 1.0);
    }
    song
}

/// Gives a syllable of talk that is too far off to make out.
fn voice(random: &mut Random) -> Clip {
    let (length, hertz, vowel) =
        (random.between(0.14, 0.4), random.between(105.0, 230.0), random.between(380.0, 850.0));
    let mut buzz = Clip::silence(length);
    for partial in (1..=7_u8).map(f32::from) {
        buzz.add(0.0, &Clip::tone(length, |time| partial * hertz * (1.0 - 0.5 * time)), 1.0 / partial);
    }
    buzz.band(2.0, |time| vowel * (1.0 - time)).shaped(swelling(length))
}

fn hammering(random: &mut Random) -> Clip {
    let mut blows = Clip::silence(3.0);
    for blow in 0..random.one_of(&[2_u8, 3, 4]) {
        blows.add(f32::from(blow) * 0.55, &ring(1180.0, 0.4), random.between(0.6, 1.0));
    }
    blows
}

fn drip(random: &mut Random) -> Clip {
    let hertz = random.between(700.0, 1300.0);
    let drop = Clip::tone(0.09, |time| hertz * (1.0 + 9.0 * time)).shaped(struck(0.003, 0.09));
    let mut echoes = Clip::silence(1.2);
    for (delay, gain) in [(0.0, 1.0), (0.23, 0.3), (0.49, 0.12), (0.71, 0.05)] {
        echoes.add(delay, &drop, gain);
    }
    echoes
}
