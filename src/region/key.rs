//! This module defines a hex's key, which is everything that a GM writes about the hex.

use serde::{Deserialize, Serialize};

use super::{Detail, DetailPart, Dungeon, HexNumber, markup};
use crate::{
    content::{Content, Creature, Feature, Gold, Hazard, Id, Item, Treasure, UnknownId, WayKind},
    dice::DiceExpr,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Key {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// This text is shown when the party first enters the hex.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Only the GM sees these notes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hazard: Option<Id<Hazard>>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "with_no_room_to_spare")]
    pub sites: Vec<Site>,
    /// These were read from the GM's own documents.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub entry: Vec<Passage>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub details: Vec<Detail>,
    #[serde(skip_serializing_if = "Standing::is_written")]
    pub standing: Standing,
    /// `Some(true)` makes the hex's name, description and people common knowledge. `Some(false)` hides even its
    /// terrain. With `None`, only its terrain is common knowledge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub known: Option<bool>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    /// It is Markdown.
    pub text: String,
    /// If this is false, the passage is secret.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub aloud: bool,
    /// This is the name of the document that it was read from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// If it has been changed in the workshop, this is what the document had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub as_read: Option<String>,
    /// The document has changed this passage too, and both versions are in the entry.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub conflicts: bool,
}

/// This decides whether random stocking may replace a hex's contents.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// The GM wrote the hex, so it is rolled again only if the GM asks for that one hex.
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
    /// Returns whether the key has nothing that a party would meet in play.
    pub fn is_blank(&self) -> bool {
        self.name.is_none()
            && self.text.is_none()
            && self.hazard.is_none()
            && self.sites.is_empty()
            && self.entry.iter().all(|passage| !passage.aloud)
    }

    /// Returns whether the key is blank and also has no secret notes or passages.
    pub fn is_unkeyed(&self) -> bool {
        self.is_blank() && self.notes.is_none() && self.entry.is_empty()
    }

    pub fn has_words_of_its_own(&self) -> bool {
        self.text.is_some() || !self.entry.is_empty()
    }

    /// The GM has written the hex, and has put nothing in it that the rules can run.
    pub fn is_only_words(&self) -> bool {
        (self.has_words_of_its_own() || self.notes.is_some()) && self.sites.is_empty() && self.hazard.is_none()
    }

    /// Gives the notes and the secret passages, as Markdown.
    pub fn secrets(&self) -> Option<String> {
        let passages = self.entry.iter().filter(|passage| !passage.aloud).map(|passage| passage.text.clone());
        let all: Vec<_> = self.notes.iter().map(|notes| notes.replace('\n', "  \n")).chain(passages).collect();
        (!all.is_empty()).then(|| all.join("\n\n"))
    }

    /// Gives what a GM reads aloud of one of the hex's sites. A hex with no words at all has a line for its kind of site.
    pub fn words_for(&self, at: HexNumber, site: &Site, content: &Content) -> Option<String> {
        let details = if self.sites.first() == Some(site) { &self.details[..] } else { &[] };
        let seen = details.iter().filter(|detail| detail.part == DetailPart::Seen).map(|detail| &detail.text);
        let usual = &content.features[&site.kind].found;
        let usual = (details.is_empty() && !self.has_words_of_its_own()).then(|| {
            &usual[(at.column * 7 + at.row * 3 + at.column * at.row / 2).rem_euclid(4) as usize % usual.len()]
        });
        let all: Vec<_> = seen.chain(site.text.as_ref().or(usual)).map(String::as_str).collect();
        (!all.is_empty()).then(|| all.join("\n"))
    }

    pub fn read_aloud(&self) -> Option<String> {
        let marked = self.entry.iter().filter(|passage| passage.aloud).map(|passage| markup::plain(&passage.text));
        let passages: Vec<_> = self.text.iter().cloned().chain(marked).collect();
        (!passages.is_empty()).then(|| passages.join("\n"))
    }

    /// Returns the name that someone standing in the hex learns. If every site is hidden, the name is withheld, because
    /// it may be the name of one of them.
    pub fn name_seen_on_entry(&self, content: &Content) -> Option<&str> {
        let names_a_secret = !self.sites.is_empty() && self.sites.iter().all(|site| site.is_hidden(content));
        self.name.as_deref().filter(|_| self.known == Some(true) || !names_a_secret)
    }

    /// Returns the hex's name for someone who knows only `known_sites`. They have heard it if it is common knowledge,
    /// or if one of those sites has no name of its own and so goes by the hex's name.
    pub fn name_known_remotely<'s>(&self, mut known_sites: impl Iterator<Item = &'s Site>) -> Option<&str> {
        self.name.as_deref().filter(|_| self.known == Some(true) || known_sites.any(|site| site.name.is_none()))
    }

    /// Copies the tags and the `known` flag from the old key, because they are kept when a hex is stocked again.
    pub fn with_tags_and_known_from(self, old: Option<&Self>) -> Self {
        let Some(old) = old else { return self };
        Self { tags: old.tags.clone(), known: old.known, ..self }
    }

    /// Returns the hex's own name, or else the first name that one of its sites has.
    pub fn any_name(&self) -> Option<&str> {
        self.name.as_deref().or(self.sites.iter().find_map(|site| site.name.as_deref()))
    }

    /// Adds a site. If its id is taken, such as by another site of its kind, it is given a numbered id.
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

/// A site is a place within a hex. Fields that it leaves out take their values from its kind.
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
    /// This says whether the site is on the players' map. If it is `None`, only a settlement or a landmark is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub known: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lair: Option<Id<Creature>>,
    /// So many live in the lair. If it is `None`, the danger of the hex decides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<DiceExpr>,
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
            number: None,
            gold: None,
            treasure: None,
            items: Vec::new(),
            dungeon: None,
        }
    }

    /// Makes a site that is not hidden, even if its kind usually is. This suits a site that another tool's map shows
    /// openly.
    pub fn unhidden(kind: Id<Feature>, content: &Content) -> Self {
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

    /// The site keeps its id, because a campaign refers to it by that id.
    pub fn set_kind(&mut self, kind: Id<Feature>) {
        (self.id, self.kind) = (Some(self.id().into()), kind);
    }

    /// Returns whether the site is a destination worth a journey. A settlement never counts.
    pub fn is_notable(&self, content: &Content) -> bool {
        let kind = &content.features[&self.kind];
        !kind.settlement && (kind.notable || self.lair.is_some() || self.text.is_some() || self.dungeon.is_some())
    }

    /// The id is unique within the site's hex.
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

    /// Whether the site has a lair is ignored, because otherwise a gap in the players' map would reveal the lair.
    pub fn is_common_knowledge(&self, content: &Content) -> bool {
        let by_its_kind = || content.features[&self.kind].settlement || self.is_landmark(content);
        !self.is_hidden(content) && self.known.unwrap_or_else(by_its_kind)
    }

    pub fn is_settlement(&self, content: &Content) -> bool {
        content.features[&self.kind].settlement && self.lair.is_none() && !self.is_hidden(content)
    }
}

/// This refers to a site by its id, so it stays valid when the rest of the hex is edited.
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

/// A lead is a piece of information that points the party to a hex.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lead {
    pub to: HexNumber,
    pub text: String,
}

/// A `Vec` that has been pushed to has capacity for at least four sites. On a very large map, that spare capacity would
/// be most of the memory used.
fn with_no_room_to_spare<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<Site>, D::Error> {
    // The sites are moved to a new `Vec`, because shrinking in place would free a gap too small for the next hex's list
    // to reuse.
    Vec::deserialize(from).map(|mut sites| sites.split_off(0))
}
