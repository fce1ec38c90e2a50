//! When a scene opens, what must be so for it to open, and who is in it.

use serde::Deserialize;

use super::{Class, CreatureType, Hazard, Id, Season, ThreatAct, ThreatKind};
use crate::content::people::{Quality, Recent, TieKind};

/// Something that a scene can make true, and that a later scene can ask about. It is only a name.
pub enum StoryFact {}

/// What brings a scene of `scenes.ron` about.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Trigger {
    /// It comes in place of a wandering creature.
    #[default]
    Wandering,
    /// It may come when the party has left an encounter in the open without a fight.
    Parting,
    /// It comes only when another scene has scheduled it.
    Sequel,

    /// It may come by night, in camp in the wilds.
    Camp,
    /// It opens a character's personal quest, in camp.
    Want,
    /// The threat makes itself felt in camp, up to three times, as clues are found and stages come.
    Villain,
    /// It opens the threat's own plot, in camp, once the campaign is some weeks old.
    Plot,
    /// It comes at the door of the threat's lair, if every clue has been found.
    Reckoning,
    /// It may come on a visit to a settlement.
    Town,
    /// It may come on the first visit to a settlement that its region does not describe.
    Trouble,
    /// It comes when a character has died.
    Death,
    /// It may come when the rival company is near.
    Rivals,
    /// This and those below it are situations. A situation's scene stays open for as long as the situation lasts.
    Lost,
    /// The party is in a hex that the threat has taken.
    Outpost,
    Hazard,
    /// The party has found a lair that has no dungeon.
    Lair,
    /// The party is in the settlement of the one who could help against the threat.
    Ally,
}

impl Trigger {
    pub fn is_a_situation(self) -> bool {
        matches!(self, Self::Lost | Self::Outpost | Self::Hazard | Self::Lair | Self::Ally)
    }

    /// There are creatures at hand for the role `Foes`.
    pub fn has_foes(self) -> bool {
        matches!(self, Self::Parting | Self::Outpost | Self::Lair)
    }
}

/// One thing that must be so for a scene to open, or for a choice to be shown.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub enum SceneCondition {
    Fact(Id<StoryFact>),
    /// The fact was set with `SetFactHere`, in this hex.
    FactHere(Id<StoryFact>),
    FromDay(u32),
    Season(Season),
    /// The weather hides landmarks.
    Blinding,
    /// One of these hazards bars the way.
    Hazard(Vec<Id<Hazard>>),
    /// The creatures in the role `Foes` are of one of these types.
    Foes(Vec<CreatureType>),
    FoesSpeak,
    /// The creatures that the party has just left were at ease, or friendly.
    FoesFriendly,
    /// The region's threat is of one of these kinds, and has not been ended.
    Threat(Vec<Id<ThreatKind>>),
    /// The threat took this hex by this act.
    Outpost(ThreatAct),
    /// The character in the role has one of these. It is only for a choice.
    Has(String, Vec<Id<Quality>>),
    /// There is under three days' food.
    Hungry,
    /// The weather hides landmarks, or adds to the miles.
    FoulWeather,
    Lately(Recent),
    /// The party has the body of the character who died last.
    BodyCarried,
    RivalsFriendly,
    RivalsHostile,
    /// There have been just so many `Villain` scenes.
    Felt(u8),
    /// The threat's story is in its first telling, or its second.
    Telling(u8),
    Not(Box<SceneCondition>),
}

impl SceneCondition {
    /// Gives the condition without any `Not`, and whether it must hold.
    pub fn plain(&self) -> (&Self, bool) {
        match self {
            Self::Not(inner) => {
                let (condition, must_hold) = inner.plain();
                (condition, !must_hold)
            }
            condition => (condition, true),
        }
    }
}

/// Who or what can fill a role. A scene does not open unless every role can be filled.
/// A sequel keeps whoever had a role of the same name in the scene before it.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub enum Role {
    /// Any able character who has no other role.
    Character,
    OfClass(Id<Class>),
    /// A character who has one of these.
    With(Vec<Id<Quality>>),
    /// The friend, the rival or the debtor of the character in another role.
    Tied(String, TieKind),
    Hurt,
    /// A character who has joined in the last two weeks, after the start.
    Newcomer,
    Retainer,
    /// The character whose want a `Want` scene is for.
    Wanter,
    /// The character who died last.
    Fallen,
    /// The rival company's captain. The slot `{rivals}` is then the company.
    RivalLeader,
    /// Someone whose quest was taken on over three weeks ago, and is not done.
    Patron,
    /// A survivor of an earlier campaign.
    Veteran,
    /// One of the people of the nearest settlement.
    Local,
    /// Someone new, with a rolled name.
    Stranger,
    /// The nearest faction within hearing.
    Faction,
    /// The nearest settlement.
    Settlement,
    /// The settlement that the party is in.
    Here,
    /// A settlement some way off.
    OtherTown,
    /// A notable place some way off, which has no lair and which its region does not describe.
    FarPlace,
    /// The nearest notable place that the party has not been to.
    Place,
    /// The nearest lair that is not cleared, and is not the threat's. In a `Lair` scene it is the one at hand.
    Lair,
    /// The creatures at hand.
    Foes,
}

impl Role {
    pub fn is_a_character(&self) -> bool {
        matches!(
            self,
            Self::Character
                | Self::OfClass(_)
                | Self::With(_)
                | Self::Tied(..)
                | Self::Hurt
                | Self::Newcomer
                | Self::Retainer
                | Self::Wanter
        )
    }

    pub fn is_a_person(&self) -> bool {
        self.is_a_character()
            || matches!(
                self,
                Self::Fallen | Self::RivalLeader | Self::Patron | Self::Veteran | Self::Local | Self::Stranger
            )
    }

    pub fn is_a_settlement(&self) -> bool {
        matches!(self, Self::Settlement | Self::Here | Self::OtherTown)
    }

    pub fn is_a_place(&self) -> bool {
        self.is_a_settlement() || matches!(self, Self::Place | Self::FarPlace | Self::Lair)
    }
}
