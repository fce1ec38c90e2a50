//! Work in progress. A schedule cannot pause, so what remains to be done waits on a stack.

use bevy::ecs::{intern::Interned, resource::Resource, schedule::ScheduleLabel};
use serde::{Deserialize, Serialize};

use super::{
    ActorId, Approach, Aside, Deed, Ending, Merit, MightyDeed, Minutes, Name, Sequel, Service, Side, Successor, Wares,
    aside::Asides,
    character::{Blow, Careers, Post, Upkeep},
    combat::{CombatRound, Strike},
    dungeon::{DungeonTurn, Work},
    encounter::{Encountering, Meeting},
    gear::{Errand, Haul, Outfitting},
    magic::{Impact, Price, Source},
    paper::{AtTheTable, Fiat},
    story::Storytelling,
    town::Serving,
    wilderness::{Exploring, Turn, WildernessTurn},
};
use crate::{
    content::{Ability, Boon, ClassSkill, Creature, Gold, Id, Item, Rider, Skill, Spell, Upshot, Weather},
    game::{ThingId, character::Legacy},
    region::{HexNumber, RoomNumber, SiteRef},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Ask(Prompt),

    Turn(Turn),
    Arrive(HexNumber),
    Discover(SiteRef),
    Gain(Boon),
    ForceMarch,
    CallWeather(Id<Weather>),
    FindTheWay(Name),
    /// Nothing lies under this.
    Pass(Minutes),

    Handle(Errand),
    Gather(Haul),
    /// It is known, and goes to the foremost who can use it.
    Bestow(Id<Item>),
    LeaveGold(Gold),
    Name(ThingId, Name),
    Buy(Wares),
    ReadMagic,
    Study(ActorId, Id<Spell>),

    /// Damage that a shield may yet take.
    Threaten(Blow),
    Splinter(ActorId),
    Wound(Blow),
    Heal(ActorId, u32),
    /// The healing of a night's sleep.
    Recover(ActorId),
    /// A round of first aid and bleeding, outside a fight.
    Tend,
    Bind(ActorId),
    TakePost(ActorId, Post),
    SplitHelmet(ActorId),
    Afflict {
        victim: ActorId,
        rider: Rider,
        from: Option<ActorId>,
    },
    Treat(ActorId),
    Prepare {
        caster: ActorId,
        slot: usize,
        spell: Id<Spell>,
    },
    Pay(ActorId, Price),
    Cast {
        caster: ActorId,
        spell: Id<Spell>,
        target: ActorId,
    },
    Unleash {
        user: ActorId,
        source: Source,
        target: ActorId,
    },
    /// A failed save that a magic shield may yet make good. The `TakeEffect` waits beneath.
    OfferPlus(ActorId),
    SpendPlus(ActorId),
    TakeEffect(Impact),
    Improve(ActorId, ClassSkill),
    /// Offers each level and skill point that is due.
    Advancing,
    Advance(ActorId, Option<Ability>),

    /// Something turns up: a creature, or only its signs.
    Wander,
    Meet(Meeting),
    Approach(Approach),
    Part,

    BeginFight,
    Round,
    Declaring,
    Declare(ActorId, Id<Spell>),
    Initiative,
    Acting(Side),
    Act(ActorId, Deed),
    Strike(Strike),
    FollowThrough {
        strike: Strike,
        mighty: bool,
    },
    MightyDeed(Strike, MightyDeed),
    Deathblow(Strike),
    TurnUndead(ActorId),
    Flee,
    AcceptTerms,
    GiveChase,
    LetGo,
    Bleed,
    EndFight(Ending),
    Aftermath,

    Earn(Merit),
    Payday,
    Dismiss {
        who: ActorId,
        willingly: bool,
    },
    Succeed(ActorId, Successor, Option<Legacy>),
    Swap(ActorId, Ability),
    /// Offers each of a newcomer's skill points.
    Schooling(ActorId),
    Learn(ActorId, Skill),

    /// A rumour.
    Hear,
    /// One that nobody asked for, which is let go by if the party has plenty.
    Overhear,
    /// A quest, and a choice of the open scene, each by its place.
    Accept(usize),
    Choose(usize),
    Conclude {
        choice: usize,
        who: ActorId,
        went_well: bool,
    },
    Suffer(ActorId, Upshot),
    Befriend(Id<Creature>),
    Close(Sequel),

    Work(Work),
    Reach(RoomNumber),
    /// The trap in this room.
    Spring,
    Confide,
    /// A room's own dwellers are met, part way through a turn.
    LookRound,
    /// Light burns, and something may come.
    EndOfWork,
    Fate(ActorId),
    Ransom(ActorId),
    TurnUp,

    PayFor(Service, Gold),
    Serve(Service),
    Aside(Aside),
    Decree(Fiat),
}

/// A question for the player. With no step left, the question is what to do with the next turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Prompt {
    Parley,
    Declare,
    Act(ActorId),
    Shield(Blow),
    Deed(Strike),
    Deathblow(Strike),
    /// Whether to go after the turned.
    Chase,
    Aftermath,
    Level(ActorId),
    /// A class skill point.
    Point(ActorId),
    Plus(ActorId),
    /// Who takes a seat in a new party.
    Successor(ActorId, Legacy),
    /// A newcomer's choice of an ability to raise, and of a skill.
    Swap(ActorId),
    Learn(ActorId),
    /// An encounter that the GM runs.
    Settle,
}

impl Step {
    /// The schedule whose systems take this step; none for a question.
    pub fn schedule(&self) -> Option<Interned<dyn ScheduleLabel>> {
        Some(match self {
            Self::Ask(_) => return None,
            Self::Turn(_) => WildernessTurn.intern(),
            Self::Earn(_)
            | Self::Payday
            | Self::Dismiss { .. }
            | Self::Succeed(..)
            | Self::Swap(..)
            | Self::Schooling(_)
            | Self::Learn(..) => Careers.intern(),
            Self::Hear
            | Self::Overhear
            | Self::Accept(_)
            | Self::Choose(_)
            | Self::Conclude { .. }
            | Self::Suffer(..)
            | Self::Befriend(_)
            | Self::Close(_) => Storytelling.intern(),
            Self::PayFor(..) | Self::Serve(_) => Serving.intern(),
            Self::Work(_)
            | Self::Reach(_)
            | Self::Spring
            | Self::Confide
            | Self::LookRound
            | Self::EndOfWork
            | Self::Fate(_)
            | Self::Ransom(_)
            | Self::TurnUp => DungeonTurn.intern(),
            Self::Decree(_) => AtTheTable.intern(),
            Self::Aside(_) => Asides.intern(),
            Self::Arrive(_)
            | Self::Discover(_)
            | Self::Gain(_)
            | Self::ForceMarch
            | Self::CallWeather(_)
            | Self::Pass(_)
            | Self::FindTheWay(_) => Exploring.intern(),
            Self::Handle(_)
            | Self::Gather(_)
            | Self::Bestow(_)
            | Self::LeaveGold(_)
            | Self::Name(..)
            | Self::Buy(_)
            | Self::ReadMagic
            | Self::Study(..) => Outfitting.intern(),
            Self::Threaten(_)
            | Self::Splinter(_)
            | Self::Wound(_)
            | Self::Heal(..)
            | Self::Recover(_)
            | Self::Tend
            | Self::Bind(_)
            | Self::TakePost(..)
            | Self::OfferPlus(_)
            | Self::SpendPlus(_)
            | Self::TakeEffect(_)
            | Self::Improve(..)
            | Self::SplitHelmet(_)
            | Self::Afflict { .. }
            | Self::Treat(_)
            | Self::Prepare { .. }
            | Self::Pay(..)
            | Self::Unleash { .. }
            | Self::Advancing
            | Self::Advance(..)
            | Self::Cast { .. } => Upkeep.intern(),
            Self::Wander | Self::Meet(_) | Self::Approach(_) | Self::Part => Encountering.intern(),
            Self::BeginFight
            | Self::Round
            | Self::Declaring
            | Self::Declare(..)
            | Self::Initiative
            | Self::Acting(_)
            | Self::Act(..)
            | Self::Strike(_)
            | Self::FollowThrough { .. }
            | Self::MightyDeed(..)
            | Self::Deathblow(_)
            | Self::TurnUndead(_)
            | Self::Flee
            | Self::AcceptTerms
            | Self::GiveChase
            | Self::LetGo
            | Self::Bleed
            | Self::EndFight(_)
            | Self::Aftermath => CombatRound.intern(),
        })
    }
}

#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Steps(Vec<Step>);

impl Steps {
    pub fn all(&self) -> &[Step] {
        &self.0
    }

    pub fn top(&self) -> Option<&Step> {
        self.0.last()
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        match self.top()? {
            Step::Ask(prompt) => Some(prompt),
            _ => None,
        }
    }

    pub fn pop(&mut self) -> Option<Step> {
        self.0.pop()
    }

    pub fn push(&mut self, step: Step) {
        self.0.push(step);
    }

    /// These come next, in this order.
    pub fn next(&mut self, steps: impl IntoIterator<Item = Step>) {
        let from = self.0.len();
        self.0.extend(steps);
        self.0[from..].reverse();
    }

    /// The wilderness turn under way. There is never more than one, and nothing lies under it.
    pub fn turn(&mut self) -> Option<&mut Turn> {
        match self.0.first_mut()? {
            Step::Turn(turn) => Some(turn),
            _ => None,
        }
    }

    /// This comes after all else that has interrupted the turn, and before the turn goes on.
    pub fn interrupt_turn(&mut self, step: Step) {
        self.0.insert(1, step);
    }

    pub fn finish_turn(&mut self) {
        self.0.remove(0);
    }

    /// This comes after all else.
    pub fn last(&mut self, step: Step) {
        self.0.insert(0, step);
    }

    /// The power whose saves have been rolled, and which has yet to take effect.
    pub fn impact(&self) -> Option<&Impact> {
        self.0.iter().rev().find_map(|step| if let Step::TakeEffect(impact) = step { Some(impact) } else { None })
    }

    /// Turns a save that has just been failed into one that is made.
    pub fn make_the_save(&mut self, who: ActorId) {
        // What a trap would have done.
        while self.0.pop_if(|step| matches!(step, Step::Suffer(..))).is_some() {}
        for step in self.0.iter_mut().rev() {
            match step {
                Step::TakeEffect(impact) => return impact.saved.push(who),
                Step::Conclude { went_well, .. } => return *went_well = true,
                _ => {}
            }
        }
    }

    /// Drops what is left of a fight.
    pub fn end_fight(&mut self, ending: Ending) {
        self.0.retain(|step| matches!(step, Step::Turn(_) | Step::Pass(_) | Step::Part | Step::Wander));
        self.push(Step::EndFight(ending));
    }
}

/// A run condition for systems that wait for these steps, which saves asking each of them.
macro_rules! at_step {
    ($step:pat) => {
        |steps: bevy::ecs::system::Res<$crate::game::steps::Steps>| matches!(steps.top(), Some($step))
    };
}
pub(super) use at_step;

/// Takes the top step if it matches, and otherwise returns from the system.
macro_rules! take_step {
    ($steps:ident, $step:pat) => {
        #[allow(unused_variables, reason = "the pattern binds on its second use")]
        let wanted = matches!($steps.top(), Some($step));
        let Some($step) = wanted.then(|| $steps.pop()).flatten() else { return };
    };
}
pub(super) use take_step;
