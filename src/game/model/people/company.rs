//! Everyone who has been of the party, and all that their stories remember.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::prelude::Resource;

use crate::{
    content::{Happening, Id, Pronouns, Recent, TieKind},
    game::model::{
        common::ActorId,
        people::persona::{Death, Occasion, PersonId, Persona},
    },
    region::HexNumber,
};

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Company {
    /// They are in the order in which they joined.
    pub people: Vec<Persona>,
    pub ties: Vec<Tie>,
    pub lately: BTreeMap<Recent, Occasion>,
    pub last_met: Option<LastMet>,
    /// It has what scenes have said will become of people, by their names.
    pub remembered: BTreeMap<String, String>,
    /// It has each hex that the party has entered, in order.
    pub route: Vec<HexNumber>,
    pub rivals: Option<Rivals>,
    pub legacy: Legacy,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tie {
    /// For a debt, the first owes the second.
    pub between: [PersonId; 2],
    pub kind: TieKind,
    pub since: Occasion,
}

/// Those whom the party met last, for the marks that they leave.
#[derive(Debug, Clone, PartialEq)]
pub struct LastMet {
    /// This is as in "the wolves", or a leader's name.
    pub them: String,
    /// This is as in "wolves".
    pub their_kind: String,
    pub has_a_leader: bool,
    pub are_people: bool,
    pub day: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Rivals {
    pub captain: String,
    pub at: HexNumber,
    /// They are making for one of the party's leads.
    pub goal: Option<HexNumber>,
    /// With a goal they reach it on this day, and without one they rest until it.
    pub until_day: u32,
    pub moved_on_day: u32,
    pub regard: i8,
    pub leads_taken: u32,
    pub races_lost: u32,
}

/// What a campaign knows of the player's earlier ones. It is empty if the player gave a seed.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Legacy {
    pub scenes_seen: BTreeSet<Id<Happening>>,
    pub veterans: Vec<(String, Pronouns)>,
}

impl Rivals {
    pub fn name(&self) -> String {
        format!("{}'s company", self.captain.split(' ').next().unwrap_or_default())
    }
}

impl Company {
    pub fn seated(&self, seat: ActorId) -> Option<&Persona> {
        self.people.iter().find(|person| person.seat == Some(seat))
    }

    pub fn seated_mut(&mut self, seat: ActorId) -> Option<&mut Persona> {
        self.people.iter_mut().find(|person| person.seat == Some(seat))
    }

    pub fn person(&self, id: PersonId) -> Option<&Persona> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn present(&self) -> impl Iterator<Item = &Persona> {
        self.people.iter().filter(|person| person.is_with_the_party())
    }

    /// Retainers are buried, but have no scene.
    pub fn last_to_die(&self) -> Option<(&Persona, &Death)> {
        let characters = self.people.iter().filter(|person| !person.was_a_retainer);
        characters.filter_map(|person| Some((person, person.death.as_ref()?))).max_by_key(|(_, death)| death.day)
    }

    /// Someone who is or was of the party, or the rivals' captain, has the same first name.
    pub fn has_a_namesake_of(&self, name: &str) -> bool {
        let all =
            self.people.iter().map(|person| &*person.name).chain(self.rivals.iter().map(|rivals| &*rivals.captain));
        all.into_iter().any(|other| other.split(' ').next() == name.split(' ').next())
    }

    /// Rolls again, a few times at most, for a name that has no namesake.
    pub fn new_name(&self, mut roll: impl FnMut() -> String) -> String {
        const TRIES: usize = 20;
        let unused = std::iter::repeat_with(&mut roll).take(TRIES).find(|name| !self.has_a_namesake_of(name));
        unused.unwrap_or_else(roll)
    }

    pub fn tie(&self, one: PersonId, other: PersonId) -> Option<&Tie> {
        self.ties.iter().find(|tie| tie.between == [one, other] || tie.between == [other, one])
    }

    pub fn untie(&mut self, one: PersonId, other: PersonId) {
        self.ties.retain(|tie| tie.between != [one, other] && tie.between != [other, one]);
    }

    pub fn cairns(&self) -> impl Iterator<Item = (HexNumber, &Persona)> {
        self.people.iter().filter_map(|person| Some((person.death.as_ref()?.cairn?, person)))
    }

    /// Those who go on to another region keep who they are and their ties.
    pub fn in_another_region(mut self, scenes_seen: impl Iterator<Item = Id<Happening>>) -> Self {
        self.legacy.scenes_seen.extend(scenes_seen);
        self.people.retain(|person| person.seat.is_some());
        for person in &mut self.people {
            person.joined_on = 1;
            person.want.take_if(|_| self.remembered.contains_key(&*person.name));
            person.death.iter_mut().for_each(|death| (death.day, death.cairn) = (0, None));
        }
        Self { people: self.people, ties: self.ties, legacy: self.legacy, ..Self::default() }
    }
}
