//! A key that is pressed again and again through a fight must not go on to answer whatever comes after it.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Event, Key};

use crate::game::Mode;

/// After a pause of this many seconds, a press counts as deliberate.
const PAUSE: f64 = 2.0;

#[derive(Resource, Default)]
pub struct RepeatedKeyFilter {
    pressed_this_frame: Option<Key>,
    /// This holds the ignored key, and the time when it was last pressed.
    ignored: Option<(Key, f64)>,
}

impl RepeatedKeyFilter {
    /// Removes the ignored key's presses from this frame's input. Another key, a click or a pause makes it count again.
    pub fn filter(&mut self, ctx: &Context) {
        let key_of = |event: &Event| if let Event::Key { key, pressed: true, .. } = event { Some(*key) } else { None };
        ctx.input_mut(|input| {
            self.pressed_this_frame = input.events.iter().find_map(key_of);
            let Some((ignored, last)) = self.ignored else { return };
            if input.pointer.any_pressed()
                || self.pressed_this_frame.is_some_and(|key| key != ignored || input.time - last > PAUSE)
            {
                self.ignored = None;
            } else if self.pressed_this_frame.is_some() {
                self.ignored = Some((ignored, input.time));
                input.events.retain(|event| key_of(event).is_none());
            }
        });
    }

    /// Call this in each frame in which a command is submitted.
    pub fn follow(&mut self, ctx: &Context, before: Mode, after: Mode) {
        if before != after && matches!(before, Mode::Combat | Mode::Aftermath | Mode::Advancement) {
            self.ignored = self.pressed_this_frame.map(|key| (key, ctx.input(|input| input.time)));
        }
    }
}
