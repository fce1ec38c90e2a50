//! The only way into a campaign.

use super::orders::{Policy, PolicyTopic, Spendable, Thrift};
use crate::{
    content::{Ability, ClassSkill, Gold, Id, Skill, Spell, Work},
    game::model::{
        character::Successor,
        combat::{CombatAction, MightyDeed},
        common::{ActorId, Name},
        dungeon::DungeonAction,
        encounter::Approach,
        gm_table::GmCommand,
        items::{ItemAction, ItemId},
        magic::SpellChoice,
        solo::SoloTool,
        story::ClosingChoice,
        town::{Service, Wares},
        wilderness::Task,
    },
    region::{Direction, HexNumber},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Travel(HexNumber),
    Task(Task),
    /// Spends one turn on navigating, while the party is lost.
    FindWay,
    Cross,
    Raid,
    /// Rests until dawn.
    Camp,
    /// Rests for eight hours.
    Rest,
    March,
    Dungeon(DungeonAction),
    Ransom(ActorId),
    Approach(Approach),
    /// Joins battle, or plays the party's side of one until someone is in danger.
    Fight,
    /// It evades in an encounter, flees in a fight, and otherwise is the roll to get out of a dungeon.
    Retreat,
    /// It evades or flees as `Retreat` does, but never starts the roll to get out of a dungeon.
    Flee,
    Declare(SpellChoice),
    /// Ends the declaring of spells.
    Ready,
    Select(ActorId),
    /// Puts a character where they are to spring an ambush from.
    Place(ActorId, HexNumber),
    Act(CombatAction),
    MightyDeed(MightyDeed),
    Deathblow(ActorId),
    Splinter,
    Helmet,
    Endure,
    SetPolicy(PolicyTopic, Policy),
    SetThrift(Spendable, Thrift),
    Bind(ActorId),
    Treat(ActorId),
    Done,
    Cast(SpellChoice, ActorId),
    /// Slots are numbered from 1.
    Prepare(ActorId, usize, Id<Spell>),
    Advance(Option<Ability>),
    Improve(ClassSkill),
    /// Spends a newcomer's point on a skill that everyone has.
    Learn(Skill),
    /// A human newcomer raises this ability, and loses a point of another.
    Swap(Ability),
    /// Places in the marching order are numbered from 1.
    Rank(ActorId, u8),
    KeepWatch(ActorId, bool),
    Succeed(ActorId, Successor),
    Dismiss(ActorId),
    Item(ItemId, ItemAction),
    Name(ItemId, Name),
    DropGold(Gold),
    Buy(Wares),
    Study(Id<Spell>),
    Service(Service),
    Build(Work),
    /// The open scene's choices are numbered from 1.
    Choose(u8),
    /// Quests are numbered from 1.
    Accept(u16),
    Close(ClosingChoice),
    Solo(SoloTool),
    Gm(GmCommand),
}
