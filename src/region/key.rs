//! What a GM writes about a hex.

use serde::{Deserialize, Serialize};

use super::{Dungeon, HexNumber};
use crate::content::{Content, Creature, Feature, Gold, Hazard, Id, Item, Treasure, UnknownId, WayKind};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Key {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Read on first entering.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// For the GM alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hazard: Option<Id<Hazard>>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "with_no_room_to_spare")]
    pub sites: Vec<Site>,
    /// From the GM's own document, and replaced when that is read again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub entry: Vec<Passage>,
    #[serde(skip_serializing_if = "Standing::is_written")]
    pub standing: Standing,
    /// Whether anyone in the country knows its name, its description and its people, or does not know even its terrain.
    /// With neither, they know its terrain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub known: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    pub text: String,
    /// Otherwise it is secret.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub aloud: bool,
}

/// What the dice may do to a hex.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// It is rolled again only when it is asked for by itself.
    #[default]
    Written,
    Rolled,
    Locked,
}

impl Standing {
    fn is_written(&self) -> bool {
        *self == Self::Written
    }
}

impl Key {
    /// Nothing in it is met in play.
    pub fn is_blank(&self) -> bool {
        self.name.is_none()
            && self.text.is_none()
            && self.hazard.is_none()
            && self.sites.is_empty()
            && self.entry.iter().all(|passage| !passage.aloud)
    }

    /// Nobody has put anything in it, even in secret.
    pub fn is_unkeyed(&self) -> bool {
        self.is_blank() && self.notes.is_none() && self.entry.is_empty()
    }

    pub fn read_aloud(&self) -> Option<String> {
        let passages: Vec<_> = self
            .text
            .iter()
            .chain(self.entry.iter().filter(|passage| passage.aloud).map(|passage| &passage.text))
            .map(String::as_str)
            .collect();
        (!passages.is_empty()).then(|| passages.join("\n"))
    }

    /// The name that someone who stands in the hex learns. Where every site is hidden, the name may be one of theirs.
    pub fn name_in_plain_sight(&self, content: &Content) -> Option<&str> {
        let names_a_secret = !self.sites.is_empty() && self.sites.iter().all(|site| site.is_hidden(content));
        self.name.as_deref().filter(|_| self.known == Some(true) || !names_a_secret)
    }

    /// The name that someone who knows only these of its sites has heard: it serves any of them that has none of its own.
    pub fn name_from_afar<'s>(&self, mut known_sites: impl Iterator<Item = &'s Site>) -> Option<&str> {
        self.name.as_deref().filter(|_| self.known == Some(true) || known_sites.any(|site| site.name.is_none()))
    }

    /// What stays when the dice fill a hex again.
    pub fn with_the_marks_of(self, old: Option<&Self>) -> Self {
        let Some(old) = old else { return self };
        Self { tags: old.tags.clone(), known: old.known, ..self }
    }

    /// Its own, or a site's.
    pub fn any_name(&self) -> Option<&str> {
        self.name.as_deref().or(self.sites.iter().find_map(|site| site.name.as_deref()))
    }

    /// With an id of its own, if its kind is there already.
    pub fn add(&mut self, mut site: Site) {
        let kind = site.kind.clone();
        let mut ids = (2..).map(|number| Id::from(format!("{kind}-{number}").as_str()));
        while self.sites.iter().any(|other| other.id() == site.id()) {
            site.id = ids.next();
        }
        self.sites.reserve_exact(1);
        self.sites.push(site);
    }

    pub fn has_settlement(&self, content: &Content) -> bool {
        self.sites.iter().any(|site| site.is_settlement(content))
    }

    pub fn check_ids(&self, content: &Content) -> Result<(), UnknownId> {
        content.hazards.check(&self.hazard)?;
        content.treasures.check(self.sites.iter().flat_map(|site| &site.treasure))?;
        content.items.check(self.sites.iter().flat_map(|site| &site.items))?;
        content.features.check(self.sites.iter().map(|site| &site.kind))?;
        content.creatures.check(self.sites.iter().flat_map(|site| &site.lair))
    }
}

/// A place within a hex. What it leaves out comes from its kind.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    pub kind: Id<Feature>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<Id<Site>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) hidden: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) landmark: Option<bool>,
    /// Whether it is on the players' map. With neither, a settlement or a landmark is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub known: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lair: Option<Id<Creature>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gold: Option<Gold>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub treasure: Option<Id<Treasure>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<Id<Item>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dungeon: Option<Box<Dungeon>>,
}

impl Site {
    pub fn new(kind: Id<Feature>, lair: Option<Id<Creature>>) -> Self {
        Self {
            kind,
            id: None,
            name: None,
            text: None,
            hidden: None,
            landmark: None,
            known: None,
            lair,
            gold: None,
            treasure: None,
            items: Vec::new(),
            dungeon: None,
        }
    }

    /// A site that another tool's map shows in the open.
    pub fn in_plain_sight(kind: Id<Feature>, content: &Content) -> Self {
        let hidden = content.features[&kind].hidden.then_some(false);
        Self { hidden, ..Self::new(kind, None) }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn hidden(self) -> Self {
        Self { hidden: Some(true), ..self }
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = Some(hidden);
    }

    /// It keeps its id, by which a campaign knows it.
    pub fn set_kind(&mut self, kind: Id<Feature>) {
        (self.id, self.kind) = (Some(self.id().into()), kind);
    }

    /// Worth a journey.
    pub fn is_notable(&self, content: &Content) -> bool {
        let kind = &content.features[&self.kind];
        !kind.settlement && (kind.notable || self.lair.is_some() || self.text.is_some() || self.dungeon.is_some())
    }

    /// Unique within its hex.
    pub fn id(&self) -> &str {
        self.id.as_ref().map_or(self.kind.as_str(), Id::as_str)
    }

    pub fn reference(&self, hex: HexNumber) -> SiteRef {
        SiteRef(hex, self.id.clone().unwrap_or(self.kind.reused()))
    }

    pub fn is_hidden(&self, content: &Content) -> bool {
        self.hidden.unwrap_or(content.features[&self.kind].hidden)
    }

    pub fn is_landmark(&self, content: &Content) -> bool {
        self.landmark.unwrap_or(content.features[&self.kind].landmark) && !self.is_hidden(content)
    }

    /// A lair makes no difference, or a gap in the players' map would show where one is.
    pub fn is_common_knowledge(&self, content: &Content) -> bool {
        let by_its_kind = || content.features[&self.kind].settlement || self.is_landmark(content);
        !self.is_hidden(content) && self.known.unwrap_or_else(by_its_kind)
    }

    pub fn is_settlement(&self, content: &Content) -> bool {
        content.features[&self.kind].settlement && self.lair.is_none() && !self.is_hidden(content)
    }
}

/// Names a site in a way that outlasts edits to the rest of its hex.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SiteRef(pub HexNumber, pub Id<Site>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Way {
    pub kind: WayKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub hexes: Vec<HexNumber>,
}

/// Word of a place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lead {
    pub to: HexNumber,
    pub text: String,
}

/// A list that grows has room for four, which on a vast map is most of the memory.
fn with_no_room_to_spare<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<Site>, D::Error> {
    // Moved to a new list, since shrinking one would leave a hole too small for the next.
    Vec::deserialize(from).map(|mut sites| sites.split_off(0))
}
