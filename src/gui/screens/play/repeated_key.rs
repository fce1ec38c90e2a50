//! A key that is pressed again and again through a fight must not go on to answer whatever comes after it.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Event, Key};

use crate::game::Mode;

/// In seconds. After a pause this long, a press is meant.
const PAUSE: f64 = 2.0;

#[derive(Resource, Default)]
pub struct SpentKey {
    pressed_this_frame: Option<Key>,
    /// With when it was last pressed.
    spent: Option<(Key, f64)>,
}

impl SpentKey {
    /// Takes the spent key's presses out of this frame's input. Any other key, a click or a pause makes it good again.
    pub fn filter(&mut self, ctx: &Context) {
        let key_of = |event: &Event| if let Event::Key { key, pressed: true, .. } = event { Some(*key) } else { None };
        ctx.input_mut(|input| {
            self.pressed_this_frame = input.events.iter().find_map(key_of);
            let Some((spent, last)) = self.spent else { return };
            if input.pointer.any_pressed()
                || self.pressed_this_frame.is_some_and(|key| key != spent || input.time - last > PAUSE)
            {
                self.spent = None;
            } else if self.pressed_this_frame.is_some() {
                self.spent = Some((spent, input.time));
                input.events.retain(|event| key_of(event).is_none());
            }
        });
    }

    /// A command has been taken in this frame.
    pub fn follow(&mut self, ctx: &Context, before: Mode, after: Mode) {
        if before != after && matches!(before, Mode::Combat | Mode::Aftermath | Mode::Advancement) {
            self.spent = self.pressed_this_frame.map(|key| (key, ctx.input(|input| input.time)));
        }
    }
}
