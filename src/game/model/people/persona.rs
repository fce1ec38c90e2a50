//! Who one character is, apart from the numbers.

use crate::{
    content::{Class, Content, Id, Looks, Pronouns, Quality},
    english::{capitalised, fill, sentences},
    game::model::common::{ActorId, Name},
    region::HexNumber,
};

/// The player's own words for a background or a trait have at most this many characters.
pub const LONGEST_QUALITY: usize = 40;

/// It stays the same when a character changes name or seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PersonId(pub u32);

#[derive(Debug, Clone, PartialEq)]
pub struct Persona {
    pub id: PersonId,
    pub name: Name,
    /// One who has left the party has none.
    pub seat: Option<ActorId>,
    pub was_a_retainer: bool,
    pub class: Id<Class>,
    pub pronouns: Pronouns,
    pub background: Described,
    pub traits: [Described; 2],
    pub want: Option<Id<Quality>>,
    pub marks: Vec<GainedMark>,
    pub joined_on: u32,
    pub is_introduced: bool,
    pub death: Option<Death>,
}

/// Scenes know only what is listed in the data.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Described {
    Listed(Id<Quality>),
    OwnWords(String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct GainedMark {
    pub kind: Id<Quality>,
    /// It is whoever or whatever left the mark.
    pub about: String,
    pub since: Occasion,
}

/// Something that happened, as a later scene recalls it.
#[derive(Debug, Clone, PartialEq)]
pub struct Occasion {
    /// It is written to follow "follows from".
    pub what: String,
    pub day: u32,
}

impl std::fmt::Display for Occasion {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}, day {}", self.what, self.day)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Death {
    pub day: u32,
    pub killer: Option<String>,
    pub last_words: String,
    pub is_carried: bool,
    pub cairn: Option<HexNumber>,
    /// Its scene has opened.
    pub is_mourned: bool,
    /// They are kept, since the character will not be.
    pub looks: Option<Looks>,
}

/// What the player may change of a character.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PersonaChange {
    Name(String),
    Pronouns(Pronouns),
    Looks(Looks),
    /// These two have an id or a name from the data, or else the player's own words.
    Background(String),
    Trait(usize, String),
}

impl Described {
    pub fn listed(&self) -> Option<&Id<Quality>> {
        if let Self::Listed(id) = self { Some(id) } else { None }
    }

    pub fn name<'a>(&'a self, content: &'a Content) -> &'a str {
        match self {
            Self::Listed(id) => &content.qualities[id].name,
            Self::OwnWords(words) => words,
        }
    }
}

impl Persona {
    /// Gives the background, the traits and the marks.
    pub fn qualities(&self) -> impl Iterator<Item = &Id<Quality>> {
        let given = [&self.background].into_iter().chain(&self.traits).filter_map(Described::listed);
        given.chain(self.marks.iter().map(|mark| &mark.kind))
    }

    pub fn one_of<'q>(&self, any: &'q [Id<Quality>]) -> Option<&'q Id<Quality>> {
        any.iter().find(|&wanted| self.qualities().any(|held| held == wanted))
    }

    pub fn mark(&self, kind: &Id<Quality>) -> Option<&GainedMark> {
        self.marks.iter().find(|mark| mark.kind == *kind)
    }

    pub fn is_with_the_party(&self) -> bool {
        self.seat.is_some() && self.death.is_none()
    }

    /// Joins sentences about this person. After the first, one that opens with the name opens with "she" or "he".
    pub fn tell(&self, parts: impl IntoIterator<Item = String>) -> String {
        let [they, _, their, _] = self.pronouns.forms().map(capitalised);
        let parts = parts.into_iter().filter(|part| !part.is_empty()).enumerate().map(|(place, part)| {
            match part.strip_prefix(&*self.name).filter(|_| place > 0 && self.pronouns != Pronouns::They) {
                Some(rest) if rest.starts_with("'s ") => format!("{their}{}", &rest[2..]),
                Some(rest) if rest.starts_with(' ') && !rest.starts_with(" and ") => format!("{they}{rest}"),
                _ => part,
            }
        });
        sentences(parts)
    }

    /// Puts this person into one of a quality's texts.
    pub fn fill(&self, quality: &Id<Quality>, text: &str) -> String {
        let [they, them, their, themself] = self.pronouns.forms();
        let about = self.mark(quality).map_or("", |mark| &mark.about);
        fill(
            text,
            &["a", "a:they", "a:them", "a:their", "a:self", "about"],
            &[&self.name, &they, &them, &their, &themself, &about],
        )
    }
}
