//! Giving up a shield or a helmet to a blow, or a magic shield's plus to a spell.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actor, Actors, Blow};
use crate::{
    content::Form,
    dice::{Check, Modifier},
    game::{
        Event, Prompt, Purpose, Setting,
        combat::Fight,
        gear::{Appraiser, Measure, Place, Thing, refit},
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::Chart,
    },
};

/// The least d20 on which a magic shield takes a blow and keeps its plus.
pub const KEEPS_ITS_PLUS: i32 = 15;

/// The choices that can come in the middle of a fight, and so take standing orders.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Reaction {
    Shields,
    Helmets,
    /// Those of a magic shield, given up to make a save.
    Pluses,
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
pub enum Policy {
    #[default]
    Ask,
    Always,
    /// Only to stay standing.
    Standing,
    Never,
}

impl Policy {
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
            Reaction::Helmets => self.critical && bearer.wearing(Place::Head).is_some(),
            Reaction::Pluses | Reaction::Deeds => false,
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
        Policy::Ask => Some(Step::Ask(Prompt::Shield(blow.clone()))),
        Policy::Standing if !felling => None,
        Policy::Never => None,
        _ if gear == Reaction::Helmets => Some(Step::SplitHelmet(target.id)),
        _ => Some(Step::Splinter(target.id)),
    });
    steps.push(answer.unwrap_or(Step::Wound(blow)));
}

impl<'a> Actor<'a> {
    /// On the arm, and with a plus to give.
    pub fn magic_shield(&self) -> Option<&'a Thing> {
        self.wearing(Place::Shield).filter(|shield| shield.plus() > 0 && self.is_able())
    }
}

fn take_a_plus(bearer: &Actor, shield: &Thing, commands: &mut Commands) {
    let (id, left) = (shield.id, Measure::Plus(shield.plus() - 1));
    refit(bearer, commands, move |gear| gear.get_mut(id).into_iter().for_each(|shield| shield.measure = left));
}

pub fn splinter_shield(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::Splinter(bearer));
    let Some((bearer, shield)) = actors.get(bearer).and_then(|bearer| Some((bearer, bearer.wearing(Place::Shield)?)))
    else {
        return;
    };
    let (who, id) = (bearer.name.clone(), shield.id);
    if shield.plus() > 0 {
        let plus_lost = !table.passes(Purpose::Shield, None, Check::d20(Modifier(0), KEEPS_ITS_PLUS));
        if plus_lost {
            take_a_plus(&bearer, shield, &mut commands);
        }
        return table.tell(Event::ShieldHeld { who, plus_lost });
    }
    refit(&bearer, &mut commands, move |gear| gear.shield_splintered = gear.remove(id).is_some());
    table.tell(Event::Splintered { who });
}

pub fn split_helmet(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::SplitHelmet(wearer));
    let Some((wearer, id)) = actors.get(wearer).and_then(|wearer| Some((wearer, wearer.wearing(Place::Head)?.id)))
    else {
        return;
    };
    refit(&wearer, &mut commands, move |gear| drop(gear.remove(id)));
    table.tell(Event::HelmetSplit { who: wearer.name.clone() });
}

pub fn offer_plus(mut steps: ResMut<Steps>, setting: Res<Setting>, standing: Res<Standing>, actors: Actors) {
    take_step!(steps, Step::OfferPlus(who));
    let company = actors.company();
    let felling = || steps.impact().is_none_or(|impact| impact.could_fell(who, &company, &setting.content));
    let answer = match standing.pluses {
        Policy::Ask => Step::Ask(Prompt::Plus(who)),
        Policy::Always => Step::SpendPlus(who),
        Policy::Standing if felling() => Step::SpendPlus(who),
        _ => return,
    };
    steps.push(answer);
}

pub fn spend_plus(mut steps: ResMut<Steps>, mut table: Table, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::SpendPlus(who));
    let Some((bearer, shield)) = actors.get(who).and_then(|bearer| Some((bearer, bearer.magic_shield()?))) else {
        return;
    };
    take_a_plus(&bearer, shield, &mut commands);
    steps.make_the_save(who);
    table.tell(Event::PlusSpent { who: bearer.name.clone() });
}

/// From anyone's pack, but never one that is unknown or cursed.
pub fn ready_spare_shields(
    mut table: Table,
    (setting, chart): (Res<Setting>, Res<Chart>),
    fight: Option<Res<Fight>>,
    actors: Actors,
    mut commands: Commands,
) {
    let (company, appraiser) = (actors.company(), Appraiser { setting: &setting, chart: &chart });
    let is_spare = |thing: &Thing| {
        let item = thing.item(&setting.content);
        thing.place.is_none() && item.form == Form::Shield && !item.cursed && appraiser.knows(thing)
    };
    let spares = company
        .party()
        .flat_map(|holder| holder.things().iter().filter(|thing| is_spare(thing)).map(move |spare| (holder, spare)));
    let bare = company
        .able_party()
        .filter(|actor| fight.is_none() && actor.sheet.is_some_and(|sheet| sheet.equipment.shield_splintered));
    for (bearer, (holder, spare)) in bare.zip(spares) {
        let (id, shield) = (spare.id, Thing { place: Some(Place::Shield), ..spare.clone() });
        refit(holder, &mut commands, move |gear| drop(gear.remove(id)));
        refit(bearer, &mut commands, |gear| {
            gear.add(shield);
            gear.shield_splintered = false;
        });
        table.tell(Event::ShieldReadied { who: bearer.name.clone() });
    }
}
