//! Characters and monsters as the player sees them.

use crate::content::Id;
use crate::content::Leader;
use bevy::ecs::query::QueryData;

use crate::{
    content::{Abilities, Class, Condition, Content, Creature, Speed},
    game::{
        model::{
            ActorId, Career, CombatState, CombatStats, Conditions, Drain, Dying, EquipSlot, Equipment, Health, Hunger,
            ItemId, ItemInstance, Life, MarchingPlace, Monster, Movement, Name, Skills, SpellBook, SpellSlots,
        },
        rules::{
            character::creation::SheetData,
            combat::{attack, movement},
            common::{
                roster,
                roster::{InMarchingOrder, InRoster},
            },
        },
    },
    region::HexNumber,
};

/// The view reads all of these once for each command. No system does.
#[derive(QueryData)]
pub struct KnownActorData {
    id: &'static ActorId,
    name: &'static Name,
    health: &'static Health,
    conditions: &'static Conditions,
    stats: &'static CombatStats,
    movement: &'static Movement,
    state: &'static CombatState,
    monster: Option<&'static Monster>,
    sheet: Option<SheetData>,
}

#[derive(Clone, Copy)]
pub struct KnownActor<'a> {
    pub id: ActorId,
    pub name: &'a Name,
    pub health: &'a Health,
    pub conditions: &'a Conditions,
    pub stats: &'a CombatStats,
    pub speed: Speed,
    pub state: &'a CombatState,
    monster: Option<&'a Monster>,
    /// Only a character has this.
    pub sheet: Option<Sheet<'a>>,
}

#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub career: &'a Career,
    pub abilities: &'a Abilities,
    pub skills: &'a Skills,
    pub slots: &'a SpellSlots,
    pub book: &'a SpellBook,
    pub hunger: Hunger,
    pub drain: &'a Drain,
    pub place: MarchingPlace,
    /// It is private because an item's kind may be unknown.
    pub(in crate::game) equipment: &'a Equipment,
}

/// An item that is carried or lies here. `View::known_item` says what it is, if the party knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeenItem {
    pub id: ItemId,
    pub slot: Option<EquipSlot>,
}

/// These are in order from the best state to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Well,
    Hurt,
    Asleep,
    Paralysed,
    Poisoned,
    Petrified,
    Unconscious,
    Dying,
    Captive,
    Missing,
    Dead,
}

impl SeenItem {
    pub(super) fn of(item: &ItemInstance) -> Self {
        Self { id: item.id, slot: item.slot }
    }
}

impl InRoster for KnownActor<'_> {
    fn parts(&self) -> (ActorId, &Health, &Conditions) {
        (self.id, self.health, self.conditions)
    }
}

impl InMarchingOrder for KnownActor<'_> {
    fn rank(&self) -> u8 {
        self.sheet.map_or(0, |sheet| sheet.place.rank)
    }
}

impl Sheet<'_> {
    pub fn has_lost_a_shield(&self) -> bool {
        self.equipment.shield_splintered
    }
}

impl<'a> KnownActor<'a> {
    pub(super) fn new(data: KnownActorDataItem<'a, '_>) -> Self {
        let sheet = data.sheet.map(|sheet| Sheet {
            career: sheet.career,
            abilities: sheet.abilities,
            skills: sheet.skills,
            slots: sheet.slots,
            book: sheet.book,
            hunger: *sheet.hunger,
            drain: sheet.drain,
            place: *sheet.place,
            equipment: sheet.equipment,
        });
        Self {
            id: *data.id,
            name: data.name,
            health: data.health,
            conditions: data.conditions,
            stats: data.stats,
            speed: data.movement.0,
            state: data.state,

            monster: data.monster,
            sheet,
        }
    }

    pub fn is_up(&self) -> bool {
        self.health.is_up()
    }

    pub fn is_able(&self) -> bool {
        roster::is_able(self.health, self.conditions)
    }

    /// It has yet to act this round.
    pub fn is_ready(&self) -> bool {
        self.state.readiness.is_some() && self.is_able()
    }

    pub fn has_condition(&self, condition: Condition) -> bool {
        self.conditions.has(condition)
    }

    pub fn status(&self) -> Status {
        match (self.health.life, self.conditions.helpless()) {
            (Life::Captive, _) => Status::Captive,
            (Life::Missing, _) => Status::Missing,
            (Life::Dead(_), _) => Status::Dead,
            (Life::Dying(Dying::JustFell | Dying::Bleeding), _) => Status::Dying,
            (Life::Dying(Dying::Stable), _) => Status::Unconscious,
            (Life::Up, Some(Condition::Asleep)) => Status::Asleep,
            (Life::Up, Some(Condition::Poisoned)) => Status::Poisoned,
            (Life::Up, Some(Condition::Petrified)) => Status::Petrified,
            (Life::Up, Some(_)) => Status::Paralysed,
            (Life::Up, None) if self.health.is_hurt() => Status::Hurt,
            (Life::Up, None) => Status::Well,
        }
    }

    pub fn kind<'c>(&self, content: &'c Content) -> Option<&'c Creature> {
        self.monster.map(|monster| monster.creature(content))
    }

    /// Gives a monster's kind, and which leader it is if it is one.
    pub fn kind_ids(&self) -> Option<(&'a Id<Creature>, Option<&'a Id<Leader>>)> {
        self.monster.map(|monster| (&monster.kind, monster.leader.as_ref()))
    }

    pub fn class<'c>(&self, content: &'c Content) -> Option<&'c Class> {
        self.sheet.map(|sheet| sheet.career.class(content))
    }

    pub(in crate::game) fn carried(&self) -> &'a [ItemInstance] {
        self.sheet.filter(|_| self.health.is_with_the_party()).map_or(&[], |sheet| &sheet.equipment.items)
    }

    pub(in crate::game) fn worn(&self, slot: EquipSlot) -> Option<&'a ItemInstance> {
        self.sheet?.equipment.in_slot(slot)
    }

    pub fn items(&self) -> impl Iterator<Item = SeenItem> + Clone + use<'a> {
        self.carried().iter().map(SeenItem::of)
    }

    pub fn wearing(&self, slot: EquipSlot) -> Option<SeenItem> {
        self.worn(slot).map(SeenItem::of)
    }

    pub fn has_shield(&self) -> bool {
        self.worn(EquipSlot::Shield).is_some()
    }

    pub fn armour_class(&self) -> i32 {
        attack::armour_class(self.stats, self.worn(EquipSlot::Shield), self.conditions)
    }

    pub fn hexes_a_round(&self) -> u32 {
        movement::hexes_a_round(self.speed, self.conditions)
    }

    /// One who is off the field counts as being just beyond its corner.
    pub fn at(&self) -> HexNumber {
        self.state.position.unwrap_or(HexNumber::new(0, 0))
    }
}
