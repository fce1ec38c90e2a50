//! The blows of the last command, shown one after another. Play never waits for them.

use bevy_egui::egui::{self, Context};

use crate::{
    game::{ActorId, Event},
    gui::settings::Settings,
};

const SECONDS_A_BLOW: f64 = 0.55;
/// Of a long run of "fight on", only the end.
const MOST_BLOWS: usize = 10;

#[derive(Debug, Clone, Copy)]
pub struct Blow {
    pub from: Option<ActorId>,
    pub target: ActorId,
    /// None for a miss.
    pub damage: Option<u32>,
    pub fells: bool,
}

#[derive(Default)]
pub struct Replay {
    blows: Vec<Blow>,
    began: Option<f64>,
}

/// Where a replay has got to.
pub struct Moment<'a> {
    pub shown: &'a [Blow],
    pub to_come: &'a [Blow],
    /// How far the first of those to come has flown, from 0 to 1.
    pub progress: f32,
}

impl Replay {
    pub fn of(events: &[Event]) -> Self {
        let blows = events.iter().filter_map(|event| match *event {
            Event::Missed { attacker, target, .. } => {
                Some(Blow { from: Some(attacker), target, damage: None, fells: false })
            }
            Event::Wounded { from, target, damage, falls } => {
                Some(Blow { from, target, damage: Some(damage), fells: falls })
            }
            _ => None,
        });
        let blows: Vec<_> = blows.collect();
        Self { blows: blows[blows.len().saturating_sub(MOST_BLOWS)..].to_vec(), began: None }
    }

    /// Any key or click skips to the end.
    pub fn now(&mut self, ctx: &Context) -> Moment<'_> {
        let is_a_press = |event: &egui::Event| {
            matches!(event, egui::Event::Key { pressed: true, .. } | egui::Event::PointerButton { pressed: true, .. })
        };
        let (time, skip) = ctx.input(|input| (input.time, input.events.iter().any(is_a_press)));
        if skip && self.began.is_some() {
            self.began = Some(f64::NEG_INFINITY);
        }
        let reached = Settings::of(ctx).steps_in(time - *self.began.get_or_insert(time), SECONDS_A_BLOW);
        let (shown, to_come) = self.blows.split_at((reached as usize).min(self.blows.len()));
        if !to_come.is_empty() {
            ctx.request_repaint();
        }
        Moment { shown, to_come, progress: reached.fract() as f32 }
    }
}
