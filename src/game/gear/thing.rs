//! One of a kind of item, and those that lie on the ground.

use std::collections::BTreeMap;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::Place;
use crate::{
    content::{Coins, Content, Form, Gold, Id, Item, Uses},
    dice::{Dice, Edge, Modifier},
    game::{Name, character::Supplies},
    region::{HexNumber, RoomNumber, SiteRef},
};

/// Numbered as they turn up, so that the number gives nothing away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, derive_more::Display)]
#[serde(transparent)]
pub struct ThingId(pub u32);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    pub id: ThingId,
    pub kind: Id<Item>,
    pub measure: Measure,
    /// With none, it is in the pack.
    pub place: Option<Place>,
    /// The experience that it will earn on reaching a settlement.
    pub found: Gold,
    /// Part of a newcomer's kit, which no market pays for.
    pub issued: bool,
    /// The player's, which makes an heirloom of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
}

/// What can differ between two things of one kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    Whole,
    Charges(u32),
    Coins(Coins),
    /// What a shield has left.
    Plus(i8),
    /// Of a weapon.
    Silvered,
}

impl Measure {
    pub fn of_new(item: &Item, dice: &mut Dice) -> Self {
        match (&item.form, item.uses) {
            (Form::Shield, _) => Self::Plus(item.plus),
            (Form::Coin, _) => Self::Coins(Coins(1)),
            (_, Uses::Charges(charges)) => {
                Self::Charges(dice.roll(charges, Modifier(0), Edge::NONE).total().max(1).cast_unsigned())
            }
            (_, Uses::Daily) => Self::Charges(1),
            (_, Uses::Once) => Self::Whole,
        }
    }
}

impl Thing {
    pub fn item<'c>(&self, content: &'c Content) -> &'c Item {
        &content.items[&self.kind]
    }

    /// It goes to an heir. So does whatever might be magical, or the count of heirlooms would tell.
    pub fn is_an_heirloom(&self, content: &Content) -> bool {
        let item = self.item(content);
        self.name.is_some() || item.magical || item.looks.is_some() || item.is_valuable()
    }

    pub fn plus(&self) -> i8 {
        if let Measure::Plus(plus) = self.measure { plus } else { 0 }
    }

    pub fn weight(&self, content: &Content) -> Coins {
        if let Measure::Coins(coins) = self.measure { coins } else { self.item(content).weight }
    }

    /// A shield that has lost pluses is worth that much less.
    pub fn worth(&self, content: &Content) -> Gold {
        let item = self.item(content);
        let share = |part: u32, whole: u32| {
            Gold((u64::from(item.price.0) * u64::from(part) / u64::from(whole)).try_into().unwrap_or(u32::MAX))
        };
        match self.measure {
            Measure::Coins(coins) => share(coins.0, 100),
            Measure::Plus(left) if item.plus > 0 => {
                share(left.max(0).unsigned_abs().into(), item.plus.unsigned_abs().into())
            }
            _ => item.price,
        }
    }
}

/// Where things can lie.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Spot {
    Hex(HexNumber),
    Room(SiteRef, RoomNumber),
}

#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Caches {
    /// What the party has left in each place. It stays there.
    piles: BTreeMap<Spot, Vec<Thing>>,
    things_made: u32,
}

impl Caches {
    pub fn make(&mut self, kind: &Id<Item>, measure: Measure) -> Thing {
        self.things_made = self.things_made.wrapping_add(1);
        Thing {
            id: ThingId(self.things_made),
            kind: kind.clone(),
            measure,
            place: None,
            found: Gold(0),
            issued: false,
            name: None,
        }
    }

    /// Out of the purse, and onto the ground.
    pub fn leave_gold(&mut self, spot: Spot, gold: Gold, purse: &mut Supplies, content: &Content) {
        let heap =
            Thing { found: purse.spend(gold), ..self.make(&content.rules.finds.gold, Measure::Coins(Coins(gold.0))) };
        self.leave(spot, heap);
    }

    /// With nothing on the ground, and the numbering carried on.
    pub fn left_behind(&self) -> Self {
        Self { things_made: self.things_made, ..Self::default() }
    }

    pub fn at(&self, spot: Spot) -> &[Thing] {
        self.piles.get(&spot).map_or(&[], Vec::as_slice)
    }

    pub fn all(&self) -> impl Iterator<Item = &Thing> {
        self.piles.values().flatten()
    }

    pub fn leave(&mut self, spot: Spot, thing: Thing) {
        heap(self.piles.entry(spot).or_default(), Thing { place: None, ..thing });
    }

    /// Something that was left there, if it still is. Coins may have run together with others.
    pub fn reclaim(&mut self, spot: &Spot, left: &Thing) -> Option<Thing> {
        let coins = if let Measure::Coins(coins) = left.measure { Some(coins) } else { None };
        let is_it = |thing: &&Thing| if coins.is_some() { thing.kind == left.kind } else { thing.id == left.id };
        let id = self.at(spot.clone()).iter().find(is_it)?.id;
        self.lift(spot.clone(), id, coins.unwrap_or_default())
    }

    /// Of a heap of coins, at most `most`.
    pub fn lift(&mut self, spot: Spot, id: ThingId, most: Coins) -> Option<Thing> {
        let pile = self.piles.get_mut(&spot)?;
        let index = pile.iter().position(|thing| thing.id == id)?;
        if let Measure::Coins(coins) = &mut pile[index].measure
            && *coins > most
        {
            *coins -= most;
            let whole = u64::from((*coins + most).0);
            let (kind, found) =
                (pile[index].kind.clone(), Gold((u64::from(pile[index].found.0) * u64::from(most.0) / whole) as u32));
            pile[index].found -= found;
            return Some(Thing { found, ..self.make(&kind, Measure::Coins(most)) });
        }
        let thing = pile.remove(index);
        self.piles.retain(|_, pile| !pile.is_empty());
        Some(thing)
    }
}

/// Coins of one metal run together.
pub(super) fn heap(things: &mut Vec<Thing>, thing: Thing) {
    let same = things.iter_mut().find(|other| other.kind == thing.kind);
    match (same, thing.measure) {
        (Some(Thing { measure: Measure::Coins(coins), found, .. }), Measure::Coins(more)) => {
            *coins += more;
            *found += thing.found;
        }
        _ => things.push(thing),
    }
}
