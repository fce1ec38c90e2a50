//! What the player has told the party to keep doing.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use crate::{
    game::model::{common::Clock, items::ItemId},
    region::{HexNumber, RoomNumber},
};

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct StandingOrders {
    /// Whatever needs a decision clears this.
    pub order: Option<Order>,
    /// A scene in camp puts the order by, and it is taken up again when the scene is played.
    pub suspended: Option<Order>,
    pub shields: Policy,
    pub helmets: Policy,
    pub pluses: Policy,
    pub deeds: Policy,
    pub spells: Thrift,
    pub items: Thrift,
    /// It outlasts its order, so that a broken journey can be taken up again.
    pub destination: Option<HexNumber>,
    /// Building is taken up again after any interruption, until this time.
    pub building_until: Option<Clock>,
}

impl StandingOrders {
    pub fn policy(&self, topic: PolicyTopic) -> Policy {
        match topic {
            PolicyTopic::Shields => self.shields,
            PolicyTopic::Helmets => self.helmets,
            PolicyTopic::Pluses => self.pluses,
            PolicyTopic::Deeds => self.deeds,
        }
    }

    pub fn policy_mut(&mut self, topic: PolicyTopic) -> &mut Policy {
        match topic {
            PolicyTopic::Shields => &mut self.shields,
            PolicyTopic::Helmets => &mut self.helmets,
            PolicyTopic::Pluses => &mut self.pluses,
            PolicyTopic::Deeds => &mut self.deeds,
        }
    }

    pub fn thrift(&self, with: Spendable) -> Thrift {
        match with {
            Spendable::Spells => self.spells,
            Spendable::Items => self.items,
        }
    }

    /// Hands control back to the player.
    pub fn interrupt(&mut self) {
        self.order = None;
    }
}

/// A command that runs on for several turns or rounds.
#[derive(Debug, Clone, PartialEq)]
pub enum Order {
    Camp {
        from_day: u32,
    },
    Rest {
        until: Clock,
    },
    /// It has the hexes to go through, the party's own first.
    Travel(Vec<HexNumber>),
    FightOn {
        until_round: u32,
    },
    /// It has the rooms to go through, the party's own first.
    Walk(Vec<RoomNumber>),
    /// Below ground, copying a spell takes many turns.
    Copy {
        item: ItemId,
        until: Clock,
    },
}

/// How freely "fight on" spends spells, or potions and wands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Thrift {
    Freely,
    /// They are spent when the foes are strong, or someone is dying.
    #[default]
    Pressed,
    Never,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Spendable {
    Spells,
    Items,
}

/// These choices can come in the middle of a fight, and so can be answered in advance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
pub enum PolicyTopic {
    #[strum(serialize = "shields")]
    Shields,
    #[strum(serialize = "helmets")]
    Helmets,
    /// A magic shield's plus can be given up to make a save.
    #[strum(serialize = "pluses")]
    Pluses,
    /// This covers mighty deeds and deathblows.
    #[strum(serialize = "deeds")]
    Deeds,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
pub enum Policy {
    #[default]
    #[strum(serialize = "ask")]
    Ask,
    #[strum(serialize = "always")]
    Always,
    #[strum(serialize = "standing")]
    ToStayStanding,
    #[strum(serialize = "never")]
    Never,
}
