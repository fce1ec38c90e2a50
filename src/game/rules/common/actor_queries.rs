//! The groups of components that rules read together. A system asks for the narrowest that will do.

use std::ops::Deref;

use bevy::ecs::{prelude::*, query::QueryData};

use super::{
    roster,
    roster::{InMarchingOrder, InRoster, Roster},
};
use crate::{
    content::{Abilities, Ability, ClassAbility, Condition, Content, Creature, Difficulty, SaveKind},
    dice::{Check, Modifier},
    game::model::{
        ActorId, Career, CombatState, CombatStats, Conditions, Drain, EquipSlot, Equipment, Health, ItemId,
        ItemInstance, MarchingPlace, Monster, Movement, Name, Side, Skills, SpellBook, SpellSlots,
    },
    region::HexNumber,
};

/// Who an actor is, and whether it can act. Each of the other groups has this too.
#[derive(QueryData)]
pub struct ActorData {
    pub entity: Entity,
    id: &'static ActorId,
    pub name: &'static Name,
    pub health: &'static Health,
    pub conditions: &'static Conditions,
}

/// What a character rolls skills, ability checks and saves with.
#[derive(QueryData)]
pub struct AdventurerData {
    actor: ActorData,
    pub career: &'static Career,
    pub abilities: &'static Abilities,
    pub skills: &'static Skills,
    pub stats: &'static CombatStats,
    pub place: &'static MarchingPlace,
}

/// What a character carries, and the class that says what they may use.
#[derive(QueryData)]
pub struct CarrierData {
    actor: ActorData,
    pub career: &'static Career,
    pub equipment: &'static Equipment,
    pub place: &'static MarchingPlace,
}

/// What a character knows, has prepared and is casting.
#[derive(QueryData)]
pub struct CasterData {
    actor: ActorData,
    pub career: &'static Career,
    pub slots: &'static SpellSlots,
    pub book: &'static SpellBook,
    pub state: &'static CombatState,
}

/// A character or a monster, as one who attacks or is the target of an attack or a power.
#[derive(QueryData)]
pub struct FighterData {
    actor: ActorData,
    pub stats: &'static CombatStats,
    pub movement: &'static Movement,
    pub state: &'static CombatState,
    pub monster: Option<&'static Monster>,
    pub career: Option<&'static Career>,
    pub equipment: Option<&'static Equipment>,
    pub drain: Option<&'static Drain>,
}

pub type Actor<'a> = ActorDataItem<'a, 'a>;
pub type Adventurer<'a> = AdventurerDataItem<'a, 'a>;
pub type Carrier<'a> = CarrierDataItem<'a, 'a>;
pub type Caster<'a> = CasterDataItem<'a, 'a>;
pub type Fighter<'a> = FighterDataItem<'a, 'a>;

impl InRoster for Actor<'_> {
    fn parts(&self) -> (ActorId, &Health, &Conditions) {
        (*self.id, self.health, self.conditions)
    }
}

/// Lets each wider group be used as an `Actor`.
macro_rules! extend_actor {
    ($($group:ident),*) => {$(
        impl<'a> Deref for $group<'a> {
            type Target = Actor<'a>;

            fn deref(&self) -> &Actor<'a> {
                &self.actor
            }
        }

        impl InRoster for $group<'_> {
            fn parts(&self) -> (ActorId, &Health, &Conditions) {
                self.actor.parts()
            }
        }
    )*};
}
extend_actor!(Adventurer, Carrier, Caster, Fighter);

impl<'a> Fighter<'a> {
    /// Gives the same fighter as it would be somewhere else, or in some other state.
    pub fn with_state<'s>(&self, state: &'s CombatState) -> Fighter<'s>
    where
        'a: 's,
    {
        Fighter { actor: Actor { ..self.actor }, state, ..*self }
    }
}

impl InMarchingOrder for Adventurer<'_> {
    fn rank(&self) -> u8 {
        self.place.rank
    }
}

impl InMarchingOrder for Carrier<'_> {
    fn rank(&self) -> u8 {
        self.place.rank
    }
}

impl Actor<'_> {
    pub fn id(&self) -> ActorId {
        *self.id
    }

    pub fn side(&self) -> Side {
        self.id.side()
    }

    pub fn is_up(&self) -> bool {
        self.health.is_up()
    }

    pub fn is_able(&self) -> bool {
        roster::is_able(self.health, self.conditions)
    }

    /// It is neither gone nor turned to stone.
    pub fn can_be_hurt(&self) -> bool {
        !self.health.is_gone() && !self.has_condition(Condition::Petrified)
    }

    pub fn has_condition(&self, condition: Condition) -> bool {
        self.conditions.has(condition)
    }

    fn save_with(&self, stats: &CombatStats, against: SaveKind) -> Check {
        Check::d20(self.conditions.luck(), stats.saves.target(against))
    }
}

impl Adventurer<'_> {
    pub fn modifier(&self, ability: Ability, content: &Content) -> Modifier {
        content.rules.modifier(self.abilities.score(ability))
    }

    pub fn ability_check(&self, ability: Ability, difficulty: Difficulty, content: &Content) -> Check {
        Check::d20(self.modifier(ability, content), difficulty.class())
    }

    pub fn save(&self, against: SaveKind) -> Check {
        self.save_with(self.stats, against)
    }
}

impl<'a> Carrier<'a> {
    pub fn items(&self) -> &'a [ItemInstance] {
        if self.health.is_with_the_party() { &self.equipment.items } else { &[] }
    }
}

impl<'a> Roster<Carrier<'a>> {
    /// Gives an item that the party carries, with its bearer.
    pub fn holding(&self, id: ItemId) -> Option<(&Carrier<'a>, &'a ItemInstance)> {
        self.iter().find_map(|bearer| Some((bearer, bearer.items().iter().find(|item| item.id == id)?)))
    }

    pub fn items(&self) -> impl Iterator<Item = &'a ItemInstance> {
        self.iter().flat_map(Carrier::items)
    }
}

impl<'a> Fighter<'a> {
    pub fn kind<'c>(&self, content: &'c Content) -> Option<&'c Creature> {
        self.monster.map(|monster| monster.creature(content))
    }

    pub fn has_gift(&self, gift: ClassAbility, content: &Content) -> bool {
        self.career.is_some_and(|career| career.has(gift, content))
    }

    pub fn wearing(&self, slot: EquipSlot) -> Option<&'a ItemInstance> {
        self.equipment?.in_slot(slot)
    }

    pub fn save(&self, against: SaveKind) -> Check {
        self.save_with(self.stats, against)
    }

    /// One who is off the field counts as being just beyond its corner.
    pub fn at(&self) -> HexNumber {
        self.state.position.unwrap_or(HexNumber::new(0, 0))
    }

    /// It has yet to act this round.
    pub fn is_ready(&self) -> bool {
        self.state.readiness.is_some() && self.is_able()
    }
}
