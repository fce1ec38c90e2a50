//! The sounds that are heard once.

use super::{
    music,
    synth::{Clip, knock, ring, struck, swelling},
};
use crate::art::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Effect {
    Steps,
    Dice,
    Coins,
    Blow,
    Miss,
    Fall,
    Spell,
    Theme,
    Triumph,
    Lament,
    Omen,
}

impl Effect {
    pub fn is_music(self) -> bool {
        matches!(self, Self::Theme | Self::Triumph | Self::Lament | Self::Omen)
    }

    pub fn clip(self) -> Clip {
        let random = &mut Random::of(self);
        let thud = |hertz: f32, seconds| {
            Clip::tone(seconds, move |time| hertz / (1.0 + 6.0 * time)).shaped(struck(0.003, seconds))
        };
        let (parts, peak): (Vec<(f32, Clip, f32)>, f32) = match self {
            Self::Steps => (
                [0.0, 0.17, 0.33]
                    .map(|at| (at, knock(random.between(260.0, 420.0), 1.2, 0.1, random), 1.0 - at))
                    .into(),
                0.1,
            ),
            Self::Dice => {
                let clack = |at: f32| (at, knock(random.between(1500.0, 2600.0), 7.0, 0.03, random), 1.0 - 2.2 * at);
                ([0.0, 0.05, 0.13, 0.17, 0.24, 0.28, 0.31, 0.33].map(clack).into(), 0.12)
            }
            Self::Coins => (
                [0.0, 0.07, 0.11, 0.2]
                    .map(|at| (at, ring(random.between(2100.0, 2800.0), 0.25), 1.0 - 2.0 * at))
                    .into(),
                0.09,
            ),
            Self::Blow => (
                vec![
                    (0.0, thud(170.0, 0.2), 1.0),
                    (0.0, knock(1100.0, 1.0, 0.08, random), 0.8),
                    (0.0, ring(1500.0, 0.16), 0.16),
                ],
                0.26,
            ),
            Self::Miss => (
                vec![(
                    0.0,
                    Clip::noise(0.2, random).band(3.0, |time| 1500.0 - 5000.0 * time).shaped(swelling(0.2)),
                    1.0,
                )],
                0.1,
            ),
            Self::Fall => {
                let landing = [(0.3, thud(110.0, 0.35), 1.0), (0.3, knock(330.0, 1.0, 0.25, random), 0.6)];
                ([(0.0, Self::Blow.clip(), 3.4)].into_iter().chain(landing).collect(), 0.28)
            }
            Self::Spell => {
                let chimes = [587.3, 880.0, 1174.7, 1318.5, 1760.0]
                    .into_iter()
                    .zip(0_u8..)
                    .map(|(hertz, place)| (0.06 * f32::from(place), ring(hertz, 0.8), 0.5));
                let rush = Clip::noise(0.6, random).band(4.0, |time| 600.0 + 4000.0 * time).shaped(swelling(0.6));
                (chimes.chain([(0.0, rush, 1.0)]).collect(), 0.15)
            }
            Self::Theme => return music::THEME.clip().with_peak(0.2),
            Self::Triumph => return music::TRIUMPH.clip().with_peak(0.2),
            Self::Lament => return music::LAMENT.clip().with_peak(0.2),
            Self::Omen => return music::OMEN.clip().with_peak(0.2),
        };
        let mut clip = Clip::silence(1.1);
        parts.iter().for_each(|(at, part, gain)| clip.add(*at, part, *gain));
        clip.with_peak(peak)
    }
}
