//! Giving up a shield or a helmet to a blow.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actor, Actors, Blow, Shield, Supplies, sheet::Equipment};
use crate::game::{
    Event, Prompt,
    combat::Fight,
    orders::Standing,
    steps::{Step, Steps, take_step},
    table::Table,
};

/// The choices that can come in the middle of a fight, and so take standing orders.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Reaction {
    Shields,
    Helmets,
    /// Mighty deeds and deathblows.
    Deeds,
}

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
            Self::Always => "always",
            Self::Standing => "only to stay standing",
            Self::Never => "never",
        }
    }
}

impl Blow {
    pub fn could_be_taken_by(&self, gear: Reaction, bearer: &Actor) -> bool {
        match gear {
            Reaction::Shields => bearer.has_shield() && bearer.is_able(),
            Reaction::Helmets => self.critical && bearer.sheet.is_some_and(|sheet| sheet.equipment.helmet),
            Reaction::Deeds => false,
        }
    }
}

/// A helmet goes before a shield, since it is good for nothing else.
pub fn offer_shield(mut steps: ResMut<Steps>, standing: Res<Standing>, actors: Actors) {
    take_step!(steps, Step::Threaten(blow));
    let Some(target) = actors.get(blow.target) else { return };
    let felling = i64::from(blow.damage) >= target.hit_points.now.into();
    let mut gear =
        [Reaction::Helmets, Reaction::Shields].into_iter().filter(|&gear| blow.could_be_taken_by(gear, &target));
    let answer = gear.find_map(|gear| match standing.on(gear) {
        ShieldOrder::Ask => Some(Step::Ask(Prompt::Shield(blow.clone()))),
        ShieldOrder::Standing if !felling => None,
        ShieldOrder::Never => None,
        _ if gear == Reaction::Helmets => Some(Step::SplitHelmet(target.id)),
        _ => Some(Step::Splinter(target.id)),
    });
    steps.push(answer.unwrap_or(Step::Wound(blow)));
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

pub fn split_helmet(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::SplitHelmet(wearer));
    let Some((wearer, sheet)) = actors.get(wearer).and_then(|wearer| Some((wearer, wearer.sheet?))) else { return };
    commands.entity(wearer.entity).insert(Equipment { helmet: false, ..sheet.equipment.clone() });
    table.tell(Event::HelmetSplit { who: wearer.name.clone() });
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
