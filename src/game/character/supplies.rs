//! What the party holds in common, and buying more of it.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actor, Actors, Company, Hunger, sheet::Equipment};
use crate::{
    content::{Content, Gold, Rations, ReadyParty},
    game::{
        Event, Goods, Setting,
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

const KIT_PRICE: Gold = Gold(25);
const KIT_USES: u32 = 10;
const QUIVER: u32 = 20;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Supplies {
    pub food: Rations,
    pub gold: Gold,
    /// Uses of a healer's kit.
    pub dressings: u32,
    pub spare_shields: u32,
    pub arrows: u32,
}

impl Supplies {
    pub fn ready_made(party: &ReadyParty) -> Self {
        Self { food: party.food, gold: party.gold, dressings: party.dressings, spare_shields: 0, arrows: party.arrows }
    }

    pub fn gain(&mut self, goods: Goods, table: &mut Table) {
        match goods {
            Goods::Food(Rations(0)) | Goods::Gold(Gold(0)) | Goods::Dressings(0) | Goods::Hexes(0) => return,
            Goods::Food(food) => self.food += food,
            Goods::Gold(gold) => self.gold += gold,
            Goods::Dressings(uses) => self.dressings = self.dressings.saturating_add(uses),
            Goods::Shield => self.spare_shields = self.spare_shields.saturating_add(1),
            Goods::Arrows(arrows) => self.arrows = self.arrows.saturating_add(arrows),
            Goods::Helmet | Goods::Bearings | Goods::Hexes(_) | Goods::Spells => {}
        }
        table.tell(Event::Gained(goods));
    }

    pub fn lose_food(&mut self, most: Rations, table: &mut Table) {
        let lost = most.min(self.food);
        self.food -= lost;
        if lost.0 > 0 {
            table.tell(Event::Lost(Goods::Food(lost)));
        }
    }

    pub fn lose_gold(&mut self, most: Gold, table: &mut Table) {
        let lost = most.min(self.gold);
        self.gold -= lost;
        if lost.0 > 0 {
            table.tell(Event::Lost(Goods::Gold(lost)));
        }
    }
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Wares {
    Food,
    Kit,
    Shield,
    Helmet,
    Arrows,
}

impl Wares {
    pub fn goods(self, company: &Company, content: &Content) -> Goods {
        match self {
            Self::Food => Goods::Food(content.rules.prices.food_a_head * company.living_party().count() as u32),
            Self::Kit => Goods::Dressings(KIT_USES),
            Self::Shield => Goods::Shield,
            Self::Helmet => Goods::Helmet,
            Self::Arrows => Goods::Arrows(QUIVER),
        }
    }

    pub fn price(self, company: &Company, content: &Content) -> Gold {
        match self.goods(company, content) {
            Goods::Food(rations) => content.rules.prices.ration * rations.0,
            Goods::Shield => content.rules.prices.shield,
            Goods::Helmet => content.rules.prices.helmet,
            Goods::Arrows(_) => content.rules.prices.quiver,
            _ => KIT_PRICE,
        }
    }
}

pub fn buy(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    actors: Actors,
    mut supplies: Single<&mut Supplies>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Buy(wares));
    let company = actors.company();
    let price = wares.price(&company, &setting.content);
    supplies.gold -= price;
    if let Some((wearer, sheet)) =
        company.bareheaded().filter(|_| wares == Wares::Helmet).and_then(|wearer| Some((wearer, wearer.sheet?)))
    {
        commands.entity(wearer.entity).insert(Equipment { helmet: true, ..sheet.equipment.clone() });
    }
    table.tell(Event::Bought { wares, price });
    supplies.gain(wares.goods(&company, &setting.content), &mut table);
}

/// Those who went without at dawn eat as soon as there is food.
pub fn feed_the_hungry(actors: Actors, mut supplies: Single<&mut Supplies>, mut commands: Commands) {
    for actor in actors.company().living_party() {
        if supplies.food.0 > 0 && actor.sheet.is_some_and(|sheet| sheet.hunger.0 > 0) {
            supplies.food -= Rations(1);
            commands.entity(actor.entity).insert(Hunger(0));
        }
    }
}

impl<'a> Company<'a> {
    /// The first in marching order who wears armour and no helmet.
    pub fn bareheaded(&self) -> Option<&Actor<'a>> {
        self.living_party()
            .find(|actor| actor.sheet.is_some_and(|sheet| sheet.equipment.armour.is_some() && !sheet.equipment.helmet))
    }
}
