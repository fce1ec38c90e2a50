//! What happened. Events carry names, so that they can be told after their subjects are gone.

use super::{
    orders::{Policy, PolicyTopic, Spendable, Thrift},
    people::PeopleEvent,
    refusal::Refusal,
};
use crate::{
    dice::Roll,
    game::model::{
        character::CharacterEvent,
        combat::CombatEvent,
        common::{Name, RollPurpose},
        dungeon::DungeonEvent,
        encounter::EncounterEvent,
        gm_table::GmEvent,
        items::ItemEvent,
        magic::MagicEvent,
        solo::SoloEvent,
        story::StoryEvent,
        town::TownEvent,
        wilderness::WildernessEvent,
    },
    region::HexNumber,
};

#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum Event {
    #[from(skip)]
    Roll {
        purpose: RollPurpose,
        who: Option<Name>,
        roll: Roll,
    },
    Item(ItemEvent),
    Character(CharacterEvent),
    Wilderness(WildernessEvent),
    Dungeon(DungeonEvent),
    Magic(MagicEvent),
    Encounter(EncounterEvent),
    Combat(CombatEvent),
    Story(StoryEvent),
    People(PeopleEvent),
    Town(TownEvent),
    Gm(GmEvent),
    Solo(SoloEvent),
    Order(OrderEvent),
}

/// What happens to standing orders.
#[derive(Debug, Clone, PartialEq)]
pub enum OrderEvent {
    JourneyBegan { to: HexNumber },
    JourneyHalted(Refusal),
    PolicySet(PolicyTopic, Policy),
    ThriftSet(Spendable, Thrift),
}
