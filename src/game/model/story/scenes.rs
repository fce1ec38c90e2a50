//! Which scenes are open, who is in them, and what earlier ones have left behind.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::prelude::*;

use crate::{
    content::{Chamber, Content, Creature, Feature, Happening, Id, Opening, Scene, StoryFact},
    english::fill,
    game::model::common::{ActorId, FactionId},
    region::{HexNumber, SiteRef},
};

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Scenes {
    /// A scene of `scenes.ron` lasts until the next turn begins. That of a situation then opens again.
    pub happening: Option<Id<Happening>>,
    /// It has the day on which each last opened.
    pub last_opened: BTreeMap<Id<Happening>, u32>,
    /// It has each site whose scene has come up, and whether that is still open.
    pub sites: BTreeMap<SiteRef, bool>,
    /// It has the day on which each kind of site last had its scene.
    pub last_days: BTreeMap<Id<Feature>, u32>,
    /// It has the cast of each scene that is open.
    pub casts: BTreeMap<SceneSource, Cast>,
    /// A fact that holds in only one hex has that hex.
    pub facts: BTreeSet<(Id<StoryFact>, Option<HexNumber>)>,
    pub sequels: Vec<Sequel>,
    /// These choices of a situation have been taken, in these hexes.
    pub choices_taken: BTreeSet<(Id<Happening>, HexNumber, usize)>,
    /// This situation has been told, and is not told again each time that it opens.
    pub last_situation: Option<(Id<Happening>, HexNumber)>,
    /// The next encounter begins so.
    pub opening: Option<Opening>,
    /// This opens if the encounter under way ends in a victory.
    pub after_victory: Option<Sequel>,
    /// The next attempt at this hex's hazard does no harm if it fails.
    pub protected_crossing: Option<HexNumber>,
}

/// Where a scene comes from.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum SceneSource {
    Happening(Id<Happening>),
    Site(SiteRef, Id<Feature>),
    Chamber(Id<Chamber>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sequel {
    pub scene: Id<Happening>,
    pub cast: Cast,
    pub from_day: u32,
}

/// It has who or what fills each of a scene's roles and slots.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Cast(pub BTreeMap<String, CastMember>);

#[derive(Debug, Clone, PartialEq)]
pub struct CastMember {
    /// It is written as it reads inside a sentence.
    pub name: String,
    pub part: Part,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    /// Nothing is known of it but its name.
    Named,
    Character(ActorId),
    Faction(FactionId),
    Place(HexNumber),
    Foes(Foes),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Foes {
    pub creature: Id<Creature>,
    pub count: u8,
    pub are_friendly: bool,
}

impl SceneSource {
    pub fn scene<'c>(&self, content: &'c Content) -> Option<&'c Scene> {
        match self {
            Self::Happening(id) => Some(&content.happenings[id].scene),
            Self::Chamber(id) => Some(&content.chambers[id].scene),
            Self::Site(_, kind) => content.features[kind].scene.as_ref(),
        }
    }
}

impl Scenes {
    pub fn cast_of(&self, source: &SceneSource) -> &Cast {
        static NOBODY: Cast = Cast(BTreeMap::new());
        self.casts.get(source).unwrap_or(&NOBODY)
    }

    pub fn close_happening(&mut self) {
        if let Some(id) = self.happening.take() {
            self.casts.remove(&SceneSource::Happening(id));
        }
    }
}

impl Cast {
    pub fn part(&self, role: &str) -> Option<&Part> {
        self.0.get(role).map(|member| &member.part)
    }

    pub fn all_foes(&self) -> impl Iterator<Item = &Foes> {
        self.0.values().filter_map(|member| if let Part::Foes(foes) = &member.part { Some(foes) } else { None })
    }

    pub fn foes(&self) -> Option<&Foes> {
        self.all_foes().next()
    }

    pub fn factions(&self) -> impl Iterator<Item = FactionId> {
        self.0.values().filter_map(|member| if let Part::Faction(faction) = member.part { Some(faction) } else { None })
    }

    /// Puts the names into one of the scene's texts.
    pub fn fill(&self, text: &str, who: &str) -> String {
        let slots: Vec<_> = self.0.keys().map(String::as_str).chain(["who"]).collect();
        let names: Vec<_> = self.0.values().map(|member| &member.name as _).chain([&who as _]).collect();
        fill(text, &slots, &names)
    }
}
