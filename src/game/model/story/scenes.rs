//! Which scenes are open, who is in them, and what earlier ones have left behind.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::prelude::*;

use crate::{
    content::{Chamber, Content, Creature, Feature, Happening, Id, Opening, Pronouns, Scene, SequelPlace, StoryFact},
    english::fill,
    game::model::{
        common::{ActorId, FactionId},
        people::PersonId,
    },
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
    /// These have the last days on which a story's scene had its chance in camp, and opened by the way.
    pub last_night: u32,
    pub last_by_the_way: u32,
    /// It has the settlement that last had its chance of a scene, and the week.
    pub last_visit: Option<(HexNumber, u32)>,
    /// These settlements have had their chance of a trouble.
    pub troubled: BTreeSet<HexNumber>,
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
    /// It opens at once, wherever the party is.
    pub is_urgent: bool,
}

/// It has who or what fills each of a scene's roles and slots.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Cast(pub BTreeMap<String, CastMember>);

#[derive(Debug, Clone, PartialEq)]
pub struct CastMember {
    /// It is written as it reads inside a sentence.
    pub name: String,
    pub part: Part,
    /// Only a person has these.
    pub pronouns: Option<Pronouns>,
    /// It is what left the mark for which a character was cast.
    pub about: String,
}

impl CastMember {
    /// Gives "Enid" for Enid Blunt. Brother Osk, a longer name and anything but a person are left whole.
    pub fn short_name(&self) -> &str {
        const TITLES: [&str; 14] = [
            "Brother", "Sister", "Father", "Mother", "Sir", "Dame", "Lady", "Lord", "Captain", "Old", "Young",
            "Little", "Big", "The",
        ];
        let parts = self
            .name
            .split_once(' ')
            .filter(|(first, rest)| self.pronouns.is_some() && !rest.contains(' ') && !TITLES.contains(first));
        parts.map_or(&self.name, |(first, _)| first)
    }

    pub fn new(name: impl Into<String>, part: Part) -> Self {
        Self { name: name.into(), part, pronouns: None, about: String::new() }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Part {
    /// Nothing is known of it but its name.
    Named,
    Character(ActorId),
    Fallen(PersonId),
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
        self.casts.get(source).unwrap_or(Cast::nobody())
    }

    pub fn close_happening(&mut self) {
        if let Some(id) = self.happening.take() {
            self.casts.remove(&SceneSource::Happening(id));
        }
    }
}

impl Cast {
    /// These two slots say which scene this is, and what it follows from. No role can have their names.
    pub const OCCASION: &str = "{occasion}";
    pub const FOLLOWS: &str = "{follows}";

    pub fn nobody() -> &'static Self {
        static NOBODY: Cast = Cast(BTreeMap::new());
        &NOBODY
    }

    pub fn follows(&self) -> Option<&str> {
        self.0.get(Self::FOLLOWS).map(|member| member.name.as_str())
    }

    pub fn character(&self, role: &str) -> Option<ActorId> {
        if let &Part::Character(who) = self.part(role)? { Some(who) } else { None }
    }

    pub fn place(&self, role: &str) -> Option<HexNumber> {
        if let &Part::Place(at) = self.part(role)? { Some(at) } else { None }
    }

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

    /// Puts the names into one of the scene's texts. A person's full name is given once.
    pub fn fill(&self, text: &str, who: &str) -> String {
        let first_mentions = self
            .0
            .keys()
            .fold(text.to_owned(), |text, role| text.replacen(&format!("{{{role}}}"), &format!("{{{role}:full}}"), 1));
        self.fill_familiarly(&first_mentions, who)
    }

    /// This is for a text that follows one which has named them all.
    pub fn fill_familiarly(&self, text: &str, who: &str) -> String {
        let mut filled = vec![("who".to_owned(), who)];
        for (role, member) in &self.0 {
            let has_a_namesake =
                self.0.values().any(|other| other.name != member.name && other.short_name() == member.short_name());
            let forms = member.pronouns.iter().flat_map(|pronouns| Pronouns::FORMS.into_iter().zip(pronouns.forms()));
            filled.push((role.clone(), if has_a_namesake { &member.name } else { member.short_name() }));
            filled.push((format!("{role}:full"), &member.name));
            filled
                .extend(forms.chain([("about", &*member.about)]).map(|(form, word)| (format!("{role}:{form}"), word)));
        }
        let slots: Vec<_> = filled.iter().map(|(slot, _)| slot.as_str()).collect();
        let words: Vec<_> = filled.iter().map(|(_, word)| word as _).collect();
        fill(text, &slots, &words)
    }
}

impl Sequel {
    /// Gives the hex at which it waits, if it does.
    pub fn place(&self, content: &Content) -> Option<HexNumber> {
        if let SequelPlace::At(role) = &content.happenings[&self.scene].comes { self.cast.place(role) } else { None }
    }
}
