//! A few short tunes for a plucked string, in the Dorian mode on D.

use super::synth::Clip;

/// The tonic is at this many hertz.
const TONIC: f32 = 293.66;
const RINGS_FOR: f32 = 2.4;

/// A note is semitones above the tonic, and its length in beats.
type Note = (i8, f32);

pub struct Tune {
    seconds_a_beat: f32,
    melody: &'static [Note],
    bass: &'static [Note],
}

#[rustfmt::skip]
pub const THEME: Tune = Tune {
    seconds_a_beat: 0.52,
    melody: &[
        (0, 2.0), (7, 1.0), (7, 1.5), (9, 0.5), (7, 1.0), (5, 1.0), (3, 1.0), (5, 1.0), (7, 3.0),
        (10, 2.0), (9, 1.0), (7, 1.5), (5, 0.5), (3, 1.0), (2, 1.0), (3, 1.0), (0, 1.0), (-2, 3.0),
        (0, 2.0), (7, 1.0), (12, 1.5), (10, 0.5), (9, 1.0), (10, 1.0), (9, 1.0), (5, 1.0), (7, 3.0),
        (5, 1.0), (3, 1.0), (2, 1.0), (3, 1.5), (5, 0.5), (2, 1.0), (-2, 2.0), (2, 1.0), (0, 3.0),
    ],
    bass: &[
        (-12, 3.0), (-5, 3.0), (-14, 3.0), (-9, 3.0), (-14, 3.0), (-9, 3.0), (-17, 3.0), (-14, 3.0),
        (-12, 3.0), (-7, 3.0), (-14, 3.0), (-9, 3.0), (-7, 3.0), (-9, 3.0), (-14, 3.0), (-12, 3.0),
    ],
};

pub const TRIUMPH: Tune = Tune {
    seconds_a_beat: 0.2,
    melody: &[(0, 1.0), (4, 1.0), (7, 1.0), (12, 2.0), (9, 1.0), (11, 1.0), (12, 4.0)],
    bass: &[(-12, 3.0), (-7, 3.0), (-5, 1.0), (-12, 4.0)],
};

pub const LAMENT: Tune = Tune {
    seconds_a_beat: 0.7,
    melody: &[(7, 2.0), (5, 1.0), (3, 1.0), (2, 2.0), (3, 1.0), (-2, 1.0), (0, 3.0)],
    bass: &[(-12, 4.0), (-17, 4.0), (-12, 3.0)],
};

pub const OMEN: Tune =
    Tune { seconds_a_beat: 0.6, melody: &[(-5, 1.0), (-4, 1.0), (-6, 2.0)], bass: &[(-24, 2.0), (-12, 2.0)] };

impl Tune {
    pub fn clip(&self) -> Clip {
        let beats: f32 = self.melody.iter().map(|&(_, beats)| beats).sum();
        let mut clip = Clip::silence(beats * self.seconds_a_beat + RINGS_FOR);
        for (part, gain) in [(self.melody, 1.0), (self.bass, 0.7)] {
            let mut time = 0.0;
            for &(semitones, beats) in part {
                clip.add(time, &Clip::pluck(RINGS_FOR, TONIC * (f32::from(semitones) / 12.0).exp2()), gain);
                time += beats * self.seconds_a_beat;
            }
        }
        clip
    }
}
