//! Playing sounds. With no sound device, or when muted, nothing is synthesised and the thread sleeps.

use std::{
    collections::BTreeMap,
    sync::mpsc::{Receiver, Sender, channel},
    time::Duration,
};

use kira::{
    AudioManager, AudioManagerSettings, Decibels, Frame, Tween,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{
    ambience::Ambience,
    effects::Effect,
    synth::{Clip, SAMPLES_A_SECOND},
};

#[cfg(target_os = "linux")]
type Output = super::pulse::PulseBackend;
#[cfg(not(target_os = "linux"))]
type Output = kira::DefaultBackend;

const FADE: Duration = Duration::from_millis(1200);

/// Each is a percentage.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Volumes {
    pub effects: u8,
    pub ambience: u8,
    pub music: u8,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { effects: 80, ambience: 80, music: 60 }
    }
}

/// What is to be heard until further notice.
#[derive(Clone, PartialEq)]
pub struct Mix {
    pub volumes: Volumes,
    pub loops: Vec<(Ambience, u8)>,
}

enum Request {
    /// `None` closes the device.
    Mix(Option<Mix>),
    Play(Effect),
}

pub struct Player {
    requests: Sender<Request>,
    mix: Option<Mix>,
}

impl Player {
    pub fn start() -> Self {
        let (requests, received) = channel();
        std::thread::spawn(move || serve(&received));
        Self { requests, mix: None }
    }

    pub fn set_mix(&mut self, mix: Option<Mix>) {
        if self.mix != mix {
            self.mix.clone_from(&mix);
            _ = self.requests.send(Request::Mix(mix));
        }
    }

    pub fn play(&self, effect: Effect) {
        _ = self.requests.send(Request::Play(effect));
    }
}

/// A volume is heard as loudness, which goes by a power of the amplitude.
fn decibels(percents: &[u8]) -> Decibels {
    let share: f32 = percents.iter().map(|&percent| f32::from(percent.min(100)) / 100.0).product();
    Decibels((28.0 * share.log10()).max(Decibels::SILENCE.0))
}

fn sound_of(clip: Clip) -> StaticSoundData {
    let frames = clip.0.into_iter().map(Frame::from_mono).collect();
    StaticSoundData { sample_rate: SAMPLES_A_SECOND, frames, settings: Default::default(), slice: None }
}

fn fade() -> Tween {
    Tween { duration: FADE, ..Default::default() }
}

struct Device {
    manager: AudioManager<Output>,
    volumes: Volumes,
    loops: BTreeMap<Ambience, StaticSoundHandle>,
    effects: FxHashMap<Effect, StaticSoundData>,
    tune: Option<StaticSoundHandle>,
}

impl Device {
    fn open() -> Option<Self> {
        let manager = AudioManager::new(AudioManagerSettings::default()).ok()?;
        Some(Self {
            manager,
            volumes: Volumes::default(),
            loops: BTreeMap::new(),
            effects: FxHashMap::default(),
            tune: None,
        })
    }

    fn mix(&mut self, Mix { volumes, loops }: Mix) {
        self.volumes = volumes;
        self.tune.iter_mut().for_each(|tune| tune.set_volume(decibels(&[volumes.music]), Tween::default()));
        let is_over = |playing: &Ambience, _: &mut _| loops.iter().all(|(wanted, _)| wanted != playing);
        self.loops.extract_if(.., is_over).for_each(|(_, mut handle)| handle.stop(fade()));
        for (ambience, level) in loops {
            let volume = decibels(&[volumes.ambience, level]);
            match self.loops.get_mut(&ambience) {
                Some(handle) => handle.set_volume(volume, fade()),
                None => {
                    let sound = sound_of(ambience.clip()).loop_region(..).volume(volume).fade_in_tween(fade());
                    self.loops.extend(self.manager.play(sound).map(|handle| (ambience, handle)));
                }
            }
        }
    }

    /// A tune takes the place of the one before it.
    fn play(&mut self, effect: Effect) {
        let volume = decibels(&[if effect.is_music() { self.volumes.music } else { self.volumes.effects }]);
        let sound = self.effects.entry(effect).or_insert_with(|| sound_of(effect.clip())).volume(volume);
        if let Some(handle) = self.manager.play(sound).ok().filter(|_| effect.is_music()) {
            self.tune.replace(handle).iter_mut().for_each(|earlier| earlier.stop(fade()));
        }
    }
}

fn serve(requests: &Receiver<Request>) {
    let mut device = None;
    for request in requests {
        match request {
            Request::Mix(None) => device = None,
            Request::Mix(Some(mix)) => {
                device = device.or_else(Device::open);
                device.iter_mut().for_each(|device| device.mix(mix.clone()));
            }
            Request::Play(effect) => device.iter_mut().for_each(|device| device.play(effect)),
        }
    }
}
