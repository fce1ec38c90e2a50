//! The steps that could be waiting in a save of version 1. That release refused a save with any other.

use serde::Deserialize;

use super::{
    fights::{Blow, Impact, Side, Strike},
    items::{Measure, Spot, Thing},
    upgrade::{Upgrade, old_structs},
    wilderness::Turn,
};
use crate::{
    content::{Id, Item, SceneEffect, Spell},
    game::{
        self as new, ActorId, CharacterStep, CombatStep, DungeonStep, EncounterStep, EquipSlot, ItemId, ItemStep,
        MagicStep, Minutes, StoryStep, WildernessStep,
    },
    region::RoomNumber,
};

#[derive(Deserialize)]
pub enum Step {
    Ask(Prompt),
    Turn(Turn),
    Pass(Minutes),
    Handle(Errand),
    Gather(Vec<(Id<Item>, Measure)>),
    Threaten(Blow),
    Wound(Blow),
    Heal(ActorId, u32),
    Tend,
    Cast { caster: ActorId, spell: Id<Spell>, target: ActorId },
    OfferPlus(ActorId),
    TakeEffect(Impact),
    Advancing,
    Schooling(ActorId),
    Wander,
    Part,
    Round,
    Declaring,
    Initiative,
    Acting(Side),
    Strike(Strike),
    FollowThrough { strike: Strike, mighty: bool },
    TurnUndead(ActorId),
    Bleed,
    Aftermath,
    Conclude { choice: usize, who: ActorId, went_well: bool },
    Suffer(ActorId, SceneEffect),
    Reach(RoomNumber),
    LookRound,
    EndOfWork,
}

#[derive(Deserialize)]
pub enum Prompt {
    Parley,
    Declare,
    Act(ActorId),
    Shield(Blow),
    Deed(Strike),
    Deathblow(Strike),
    Chase,
    Aftermath,
    Level(ActorId),
    Point(ActorId),
    Plus(ActorId),
    Successor(ActorId, Box<Legacy>),
    Swap(ActorId),
    Learn(ActorId),
    Settle,
}

#[derive(Deserialize)]
pub struct Errand {
    thing: ItemId,
    handling: Handling,
    by: ActorId,
}

/// These could wait on a parting blow, on the way to a friend.
#[derive(Deserialize)]
enum Handling {
    Equip,
    Give(ActorId),
    Use(Option<ActorId>),
}

old_structs! {
    Legacy => new::Inheritance {
        grave: Spot => grave,
        heirlooms: Vec<Thing> => heirlooms,
        share: Thing => share,
    }
}

impl Prompt {
    fn upgrade(self) -> new::Prompt {
        match self {
            Self::Parley => new::Prompt::Encounter,
            Self::Declare => new::Prompt::DeclareSpells,
            Self::Act(who) => new::Prompt::Act(who),
            Self::Shield(blow) => new::Prompt::Shield(blow.upgrade()),
            Self::Deed(strike) => new::Prompt::MightyDeed(strike.upgrade()),
            Self::Deathblow(strike) => new::Prompt::Deathblow(strike.upgrade()),
            Self::Chase => new::Prompt::Chase,
            Self::Aftermath => new::Prompt::Aftermath,
            Self::Level(who) => new::Prompt::Level(who),
            Self::Point(who) => new::Prompt::ClassSkillPoint(who),
            Self::Plus(who) => new::Prompt::Plus(who),
            Self::Successor(seat, legacy) => new::Prompt::Successor(seat, legacy.upgrade().into()),
            Self::Swap(who) => new::Prompt::SwapAbility(who),
            Self::Learn(who) => new::Prompt::LearnSkill(who),
            Self::Settle => new::Prompt::GmEncounter,
        }
    }
}

impl Step {
    /// A turn under way was a step in version 1, and is put in `turn`. `slot_of` says where an item is worn.
    pub fn upgrade(self, turn: &mut new::Turn, slot_of: impl Fn(ItemId) -> Option<EquipSlot>) -> new::Step {
        match self {
            Self::Ask(prompt) => prompt.upgrade().into(),
            Self::Turn(under_way) => {
                *turn = under_way.upgrade();
                WildernessStep::ResumeTurn.into()
            }
            Self::Pass(minutes) => WildernessStep::PassTime(minutes).into(),
            Self::Handle(Errand { thing, handling, by }) => match handling {
                Handling::Equip => ItemStep::Equip(thing, slot_of(thing)).into(),
                Handling::Give(to) => ItemStep::Give(thing, to).into(),
                Handling::Use(target) => {
                    MagicStep::UseItem { user: by, item: thing, target: target.unwrap_or(by) }.into()
                }
            },
            Self::Gather(loot) => ItemStep::TakeLoot(new::Loot(loot.upgrade())).into(),
            Self::Threaten(blow) => CombatStep::OfferShield(blow.upgrade()).into(),
            Self::Wound(blow) => CombatStep::Wound(blow.upgrade()).into(),
            Self::Heal(who, amount) => CombatStep::Heal(who, amount).into(),
            Self::Tend => CombatStep::TendTheDying.into(),
            Self::Cast { caster, spell, target } => MagicStep::Cast { caster, spell, target }.into(),
            Self::OfferPlus(who) => CombatStep::OfferPlus(who).into(),
            Self::TakeEffect(impact) => MagicStep::TakeEffect(impact.upgrade()).into(),
            Self::Advancing => CharacterStep::OfferLevels.into(),
            Self::Schooling(who) => CharacterStep::OfferSkills(who).into(),
            Self::Wander => EncounterStep::Wander.into(),
            Self::Part => EncounterStep::Part.into(),
            Self::Round => CombatStep::BeginRound.into(),
            Self::Declaring => CombatStep::OfferSpells.into(),
            Self::Initiative => CombatStep::RollInitiative.into(),
            Self::Acting(side) => CombatStep::NextActs(side.upgrade()).into(),
            Self::Strike(strike) => CombatStep::Strike(strike.upgrade()).into(),
            Self::FollowThrough { strike, mighty } => CombatStep::AfterHit { strike: strike.upgrade(), mighty }.into(),
            Self::TurnUndead(who) => CombatStep::TurnUndead(who).into(),
            Self::Bleed => CombatStep::EndRound.into(),
            Self::Aftermath => CombatStep::OfferCare.into(),
            Self::Conclude { choice, who, went_well } => StoryStep::ConcludeScene { choice, who, went_well }.into(),
            Self::Suffer(who, effect) => StoryStep::ApplyEffect(who, effect).into(),
            Self::Reach(room) => DungeonStep::ReachRoom(room).into(),
            Self::LookRound => DungeonStep::MeetDwellers.into(),
            Self::EndOfWork => DungeonStep::EndTurn.into(),
        }
    }
}
