//! The splintered shield.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actor, Actors, Shield, Supplies, sheet::Equipment};
use crate::game::{
    Event, Prompt,
    combat::Fight,
    orders::Standing,
    steps::{Step, Steps, take_step},
    table::Table,
};

/// When a shield is given up.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum ShieldOrder {
    #[default]
    Ask,
    Always,
    /// Only to stay standing.
    Standing,
    Never,
}

impl ShieldOrder {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Ask => "ask each time",
            Self::Always => "always give it up",
            Self::Standing => "only to stay standing",
            Self::Never => "never give it up",
        }
    }
}

pub fn offer_shield(mut steps: ResMut<Steps>, standing: Res<Standing>, actors: Actors) {
    take_step!(steps, Step::Threaten(blow));
    let Some(target) = actors.get(blow.target) else { return };
    let felling = i64::from(blow.damage) >= target.hit_points.now.into();
    steps.push(match standing.shields {
        _ if !target.has_shield() || !target.is_able() => Step::Wound(blow),
        ShieldOrder::Ask => Step::Ask(Prompt::Shield(blow)),
        ShieldOrder::Always => Step::Splinter(target.id),
        ShieldOrder::Standing if felling => Step::Splinter(target.id),
        ShieldOrder::Standing | ShieldOrder::Never => Step::Wound(blow),
    });
}

fn set_shield(bearer: &Actor, shield: Shield, commands: &mut Commands) {
    if let Some(sheet) = bearer.sheet {
        commands.entity(bearer.entity).insert(Equipment { shield, ..sheet.equipment.clone() });
    }
}

pub fn splinter_shield(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::Splinter(bearer));
    let Some(bearer) = actors.get(bearer) else { return };
    set_shield(&bearer, Shield::Splintered, &mut commands);
    table.tell(Event::Splintered { who: bearer.name.clone() });
}

pub fn ready_spare_shields(
    mut table: Table,
    fight: Option<Res<Fight>>,
    actors: Actors,
    mut supplies: Single<&mut Supplies>,
    mut commands: Commands,
) {
    if fight.is_some() || supplies.spare_shields == 0 {
        return;
    }
    let company = actors.company();
    let bare = company
        .able_party()
        .filter(|actor| actor.sheet.is_some_and(|sheet| sheet.equipment.shield == Shield::Splintered));
    for bearer in bare.take(supplies.spare_shields as usize) {
        supplies.spare_shields -= 1;
        set_shield(bearer, Shield::OnArm, &mut commands);
        table.tell(Event::ShieldReadied { who: bearer.name.clone() });
    }
}
