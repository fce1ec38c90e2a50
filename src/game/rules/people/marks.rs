//! Marks and ties: gaining and losing them, and the little that they add to a roll in a scene.

use crate::{
    content::{Content, Id, Knack, Quality, Test, TieKind},
    dice::Modifier,
    game::{
        model::{ActorId, Cast, Company, GainedMark, Occasion, PeopleEvent, PersonId, Tie},
        rules::common::event_log::EventLog,
    },
};

pub fn give(company: &mut Company, who: PersonId, mark: GainedMark, events: &EventLog) {
    let person = company.people.iter_mut().find(|person| person.id == who && person.is_with_the_party());
    if let Some(person) = person.filter(|person| person.mark(&mark.kind).is_none()) {
        let kind = mark.kind.clone();
        person.marks.push(mark);
        events.push(PeopleEvent::Marked { who: person.clone().into(), mark: kind });
    }
}

pub fn take_away(company: &mut Company, who: ActorId, kind: &Id<Quality>, events: &EventLog) {
    if let Some(person) = company.seated_mut(who).filter(|person| person.mark(kind).is_some()) {
        events.push(PeopleEvent::Unmarked { who: person.clone().into(), mark: kind.clone() });
        person.marks.retain(|mark| mark.kind != *kind);
    }
}

/// With no kind, any tie between the two is ended.
pub fn tie(company: &mut Company, between: [PersonId; 2], kind: Option<TieKind>, since: Occasion, events: &EventLog) {
    let [one, other] = between;
    let names =
        company.person(one).zip(company.person(other)).map(|(one, other)| [one.name.clone(), other.name.clone()]);
    let old = company.tie(one, other);
    let is_the_same =
        old.map(|tie| tie.kind) == kind && old.is_none_or(|tie| tie.kind != TieKind::Debt || tie.between == between);
    if let Some(names) = names.filter(|_| one != other && !is_the_same) {
        company.untie(one, other);
        company.ties.extend(kind.map(|kind| Tie { between, kind, since }));
        events.push(PeopleEvent::Tied { between: names, kind });
    }
}

/// Gives what is added to a character's roll in a scene, with each reason. One knack counts, and one tie with another of the cast.
pub fn edges(who: ActorId, test: Test, cast: &Cast, company: &Company, content: &Content) -> Vec<(Modifier, String)> {
    let knack = match test {
        Test::Skill(skill) => Knack::Skill(skill),
        Test::Check(ability, _) => Knack::Ability(ability),
        Test::Save(_) | Test::ClassSkill(_) | Test::Luck(_) => return Vec::new(),
    };
    let Some(person) = company.seated(who).filter(|_| content.campaign.people.stories) else { return Vec::new() };
    let gift = person.qualities().find(|&id| content.qualities[id].knack == Some(knack));
    let gift =
        gift.map(|id| (Modifier(1), format!("{} {}", person.name, person.fill(id, &content.qualities[id].says))));
    let mut others = cast.0.keys().filter_map(|role| company.seated(cast.character(role)?));
    let company_kept = others.find_map(|other| match company.tie(person.id, other.id)?.kind {
        TieKind::Friend => Some((Modifier(1), format!("{} is a friend", other.name))),
        TieKind::Rival => Some((Modifier(-1), format!("{} is a rival", other.name))),
        TieKind::Debt => None,
    });
    gift.into_iter().chain(company_kept.filter(|_| matches!(knack, Knack::Ability(_)))).collect()
}
