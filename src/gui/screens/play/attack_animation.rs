//! This module animates the attacks of the last command, one after another. Play never waits for the animation.

use bevy_egui::{egui, egui::Context};

use crate::{
    game::{ActorId, CombatEvent, Event},
    gui::settings::Settings,
};

const SECONDS_PER_BLOW: f64 = 0.55;
/// Only the end of a long run of "fight on" is animated.
const MAX_BLOWS: usize = 10;

#[derive(Debug, Clone, Copy)]
pub struct Blow {
    pub from: Option<ActorId>,
    pub target: ActorId,
    /// A miss has no damage.
    pub damage: Option<u32>,
    pub fells: bool,
}

#[derive(Default)]
pub struct AttackAnimation {
    blows: Vec<Blow>,
    began: Option<f64>,
}

pub struct AnimationFrame<'a> {
    pub shown: &'a [Blow],
    pub to_come: &'a [Blow],
    /// The first attack that has yet to land has travelled this fraction of its way, from 0 to 1.
    pub progress: f32,
}

impl AttackAnimation {
    pub fn of(events: &[Event]) -> Self {
        let blows = events.iter().filter_map(|event| match *event {
            Event::Combat(CombatEvent::Missed { attacker, target, .. }) => {
                Some(Blow { from: Some(attacker), target, damage: None, fells: false })
            }
            Event::Combat(CombatEvent::Wounded { from, target, damage, falls }) => {
                Some(Blow { from, target, damage: Some(damage), fells: falls })
            }
            _ => None,
        });
        let blows: Vec<_> = blows.collect();
        Self { blows: blows[blows.len().saturating_sub(MAX_BLOWS)..].to_vec(), began: None }
    }

    /// Any key or click skips to the end.
    pub fn now(&mut self, ctx: &Context) -> AnimationFrame<'_> {
        let is_a_press = |event: &egui::Event| {
            matches!(event, egui::Event::Key { pressed: true, .. } | egui::Event::PointerButton { pressed: true, .. })
        };
        let (time, skip) = ctx.input(|input| (input.time, input.events.iter().any(is_a_press)));
        if skip && self.began.is_some() {
            self.began = Some(f64::NEG_INFINITY);
        }
        let reached = Settings::of(ctx).steps_in(time - *self.began.get_or_insert(time), SECONDS_PER_BLOW);
        let (shown, to_come) = self.blows.split_at((reached as usize).min(self.blows.len()));
        if !to_come.is_empty() {
            ctx.request_repaint();
        }
        AnimationFrame { shown, to_come, progress: reached.fract() as f32 }
    }
}
