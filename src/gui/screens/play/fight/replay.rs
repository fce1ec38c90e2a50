//! The moves and blows of the last command, shown one after another. Play never waits for them.

use bevy_egui::egui::{self, Context};

use super::tableau::Tableau;
use crate::{
    game::{ActorId, CombatEvent, Event, MagicEvent, Side},
    gui::{settings::Settings, widgets::cues::cue},
    region::HexNumber,
    sound::Effect,
};

/// Only the end of a long run of "fight on" is shown, in about this many seconds.
const LONGEST: f64 = 6.0;
/// The field is kept for this many seconds after the fight's last blow.
const LAST_LOOK: f64 = 0.7;
/// A blow lands when this share of its time has gone.
pub const LANDING: f32 = 0.4;

#[derive(Debug, Clone, Copy)]
pub struct Blow {
    pub from: Option<ActorId>,
    pub target: ActorId,
    /// A miss has no damage.
    pub damage: Option<u32>,
    pub fells: bool,
    pub is_magic: bool,
}

#[derive(Debug, Clone)]
pub enum Beat {
    /// Fighters who move one after another are shown moving together.
    Moves(Vec<(ActorId, HexNumber)>),
    Blow(Blow),
    Spell {
        from: Option<ActorId>,
        target: Option<ActorId>,
    },
}

impl Beat {
    fn seconds(&self) -> f64 {
        match self {
            Self::Moves(_) => 0.36,
            Self::Blow(Blow { fells: true, .. }) | Self::Spell { .. } => 0.62,
            Self::Blow(_) => 0.45,
        }
    }

    fn sound(&self) -> Effect {
        match self {
            Self::Moves(_) => Effect::Steps,
            Self::Blow(Blow { damage: None, .. }) => Effect::Miss,
            Self::Blow(Blow { fells: true, .. }) => Effect::Fall,
            Self::Blow(_) => Effect::Blow,
            Self::Spell { .. } => Effect::Spell,
        }
    }
}

pub struct Replay {
    /// This is how things stood before the first beat, with any who have come since.
    tableau: Tableau,
    beats: Vec<Beat>,
    /// This many beats are over, and the next has had so many of its seconds.
    done: usize,
    seconds: f64,
    last_frame: Option<f64>,
    is_running: bool,
}

fn beats_of(events: &[Event], tableau: &Tableau) -> Vec<Beat> {
    let mut beats = Vec::new();
    let mut caster = None;
    for event in events {
        match *event {
            Event::Combat(CombatEvent::Shifted { who, to }) => match beats.last_mut() {
                Some(Beat::Moves(moves)) if moves.iter().all(|&(mover, _)| mover != who) => moves.push((who, to)),
                _ => beats.push(Beat::Moves(vec![(who, to)])),
            },
            Event::Combat(CombatEvent::Missed { attacker, target, .. }) => {
                beats.push(Beat::Blow(Blow {
                    from: Some(attacker),
                    target,
                    damage: None,
                    fells: false,
                    is_magic: false,
                }));
            }
            Event::Combat(CombatEvent::Wounded { from, target, damage, falls }) => {
                let is_magic = from.is_none() || from == caster;
                beats.push(Beat::Blow(Blow { from, target, damage: Some(damage), fells: falls, is_magic }));
            }
            Event::Magic(
                MagicEvent::Cast { ref who, ref whom, .. } | MagicEvent::CreaturePowerUsed { ref who, ref whom, .. },
            ) => {
                caster = tableau.named(who);
                beats.push(Beat::Spell { from: caster, target: tableau.named(whom) });
            }
            Event::Combat(CombatEvent::Hit { .. }) => caster = None,
            Event::Combat(CombatEvent::FightEnded { .. }) => break,
            _ => {}
        }
    }
    beats
}

impl Replay {
    pub fn of(mut before: Tableau, events: &[Event], after: Option<&Tableau>) -> Self {
        for fighter in after.iter().flat_map(|after| &after.fighters) {
            before.fighters.extend(before.fighters.iter().all(|known| known.id != fighter.id).then(|| fighter.clone()));
        }
        let beats = beats_of(events, &before);
        let totals =
            beats.iter().rev().scan(0.0, |total, beat| Some(*total + beat.seconds()).inspect(|&sum| *total = sum));
        let done = beats.len() - totals.take_while(|&total| total <= LONGEST).count();
        Self { tableau: before, is_running: !beats.is_empty(), beats, done, seconds: 0.0, last_frame: None }
    }

    pub fn tableau(&self) -> &Tableau {
        &self.tableau
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn has_moves_to_come(&self, side: Side) -> bool {
        self.beats[self.done..]
            .iter()
            .any(|beat| matches!(beat, Beat::Moves(moves) if moves.iter().any(|(who, _)| who.side() == side)))
    }

    pub fn beats_done(&self) -> &[Beat] {
        &self.beats[..self.done]
    }

    /// Gives the beat that is being shown, and the share of it that has been.
    pub fn now(&self) -> Option<(&Beat, f32)> {
        self.beats.get(self.done).map(|beat| (beat, (self.seconds / beat.seconds()) as f32))
    }

    /// Any key or click skips to the end.
    pub fn advance(&mut self, ctx: &Context, is_fight_over: bool) {
        if !self.is_running {
            return;
        }
        let is_a_press = |event: &egui::Event| {
            matches!(event, egui::Event::Key { pressed: true, .. } | egui::Event::PointerButton { pressed: false, .. })
        };
        let (time, is_skipped) = ctx.input(|input| (input.time, input.events.iter().any(is_a_press)));
        let last_frame = self.last_frame.replace(time);
        let passed = if is_skipped && last_frame.is_some() {
            f64::MAX
        } else {
            Settings::of(ctx).steps_in(time - last_frame.unwrap_or(time), 1.0)
        };
        let mut before = self.seconds;
        self.seconds += passed;
        while let Some(beat) = self.beats.get(self.done) {
            let heard_at = if matches!(beat, Beat::Blow(_)) { beat.seconds() * f64::from(LANDING) } else { 0.0 };
            let is_worth_hearing = passed < LONGEST || self.done + 1 == self.beats.len();
            if is_worth_hearing && (before..self.seconds).contains(&heard_at) {
                cue(ctx, beat.sound());
            }
            if self.seconds < beat.seconds() {
                break;
            }
            (self.done, self.seconds, before) = (self.done + 1, self.seconds - beat.seconds(), 0.0);
        }
        self.is_running = self.done < self.beats.len() || is_fight_over && self.seconds < LAST_LOOK;
        ctx.request_repaint();
    }
}
