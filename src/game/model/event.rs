//! What happened. Events carry names, so that they can be told after their subjects are gone.

use super::{
    common::GivenRoll,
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

impl GivenRoll {
    /// Gives each roll as it fell, so that playing the command again changes only what the GM has changed.
    pub fn all_in(events: &[Event]) -> Vec<Self> {
        let mut all = Vec::<Self>::new();
        for event in events {
            let Event::Roll { purpose, roll, .. } = event else { continue };
            let earlier = all.iter().filter(|given| given.purpose == *purpose).count();
            all.push(Self { purpose: *purpose, earlier, dice: roll.dice, faces: roll.faces.to_vec() });
        }
        all
    }
}
