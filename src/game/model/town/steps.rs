//! The steps of business in a settlement.

use super::state::{Service, Wares};
use crate::{
    content::{Gold, Id, Rations, Spell, Work},
    game::model::{common::ActorId, items::ItemId},
};

#[derive(Debug, Clone, PartialEq)]
pub enum TownStep {
    Buy(Wares, Gold),
    Sell(ItemId),
    Identify(ItemId),
    Study(ActorId, Id<Spell>),
    Serve(Service, Gold),
    BuyFood(Rations, Gold),
    Build(Work, Gold),
}
