//! A row of fields for the six ability scores.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::forms::{caption, number};
use crate::content::{Abilities, Ability};

/// Returns whether any score has changed.
pub fn ability_score_fields(ui: &mut Ui, abilities: &mut Abilities) -> bool {
    let before = *abilities;
    ui.columns(Ability::VARIANTS.len(), |columns| {
        for (ui, &ability) in columns.iter_mut().zip(Ability::VARIANTS) {
            let mut score = abilities.score(ability);
            caption(ui, ability.into());
            number(ui, &mut score, 3..=18, ui.available_width());
            *abilities = abilities.changed(ability, i32::from(score) - i32::from(abilities.score(ability)));
        }
    });
    before != *abilities
}
