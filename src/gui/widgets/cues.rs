//! The sounds that screens ask for in a frame. They are kept in egui's context, and the sound system reads them.

use bevy_egui::egui::{Context, Id};

use crate::sound::Effect;

pub fn cue(ctx: &Context, effect: Effect) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Vec<Effect>>(Id::NULL).push(effect));
}

pub fn take_cues(ctx: &Context) -> Vec<Effect> {
    ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}
