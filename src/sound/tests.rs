//! Levels, clipping and the seams of loops.

use strum::VariantArray;

use super::{
    ambience::Ambience,
    cues,
    effects::Effect,
    synth::{Clip, SAMPLES_A_SECOND},
};
use crate::game::tests::test_game::{QUIET, TestGame};

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

/// With `SIXMILE_SOUNDS` set to a folder, each clip is also written there, to be heard.
fn keep(name: impl std::fmt::Debug, clip: &Clip) {
    let Some(folder) = std::env::var_os("SIXMILE_SOUNDS") else { return };
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLES_A_SECOND,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file = hound::WavWriter::create(std::path::Path::new(&folder).join(format!("{name:?}.wav")), spec).unwrap();
    clip.0.iter().for_each(|&sample| file.write_sample(sample).unwrap());
}

#[test]
fn each_loop_is_quiet_and_its_seam_is_like_any_other_step() {
    for ambience in Ambience::VARIANTS {
        let clip = ambience.clip();
        keep(ambience, &clip);
        let samples = &clip.0;
        assert!((-56.0..-26.0).contains(&decibels(samples)), "{ambience:?} is at {} dB", decibels(samples));
        let (first, last) = (&samples[..400], &samples[samples.len() - 400..]);
        let steepest =
            first.windows(2).chain(last.windows(2)).map(|pair| (pair[0] - pair[1]).abs()).fold(0.0, f32::max);
        assert!((first[0] - last[399]).abs() <= steepest, "{ambience:?} clicks");
    }
}

#[test]
fn each_effect_begins_and_ends_in_silence_and_the_loudest_mix_does_not_clip() {
    let mut loudest = [0.0_f32; 2];
    for effect in Effect::VARIANTS {
        let clip = effect.clip();
        keep(effect, &clip);
        assert!(clip.0.iter().all(|sample| sample.is_finite()), "{effect:?}");
        assert!(clip.0[0].abs() < 0.002 && clip.0[clip.0.len() - 1].abs() < 0.002, "{effect:?} clicks");
        loudest[usize::from(effect.is_music())] = clip.peak().max(loudest[usize::from(effect.is_music())]);
    }
    // This is a storm by a camp on the shore.
    let loops = [(Ambience::Rain, 1.0), (Ambience::Wind, 0.7), (Ambience::Fire, 0.8), (Ambience::Waves, 0.8)];
    let storm: f32 = loops.map(|(ambience, level)| ambience.clip().peak() * level).iter().sum();
    assert!(storm + loudest[0] + loudest[1] < 1.0);
}

#[test]
fn what_is_heard_goes_by_the_place_and_the_weather() {
    let heard =
        |game: &TestGame| cues::ambience(&game.view()).into_iter().map(|(ambience, _)| ambience).collect::<Vec<_>>();
    let mut game = TestGame::in_a("village", 0);
    assert_eq!(heard(&game), [Ambience::Wind, Ambience::Birds, Ambience::Town]);
    game.weather("heavy-rain");
    assert_eq!(heard(&game), [Ambience::Wind, Ambience::Rain, Ambience::Town]);
    assert_eq!(cues::for_events(&game.rigged("move n", &QUIET)), [Effect::Steps]);
}
