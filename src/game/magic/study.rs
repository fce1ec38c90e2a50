//! Adding to a spell book: by copying, or by study.

use bevy::ecs::prelude::*;

use crate::{
    content::{Ability, Content, Difficulty, Gold, Id, Spell, Tradition},
    game::{
        Actor, ActorId, Event, Minutes, Purpose, Refusal, Setting,
        character::{Actors, Career, Company, Supplies},
        gear::{Errand, Handling},
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Fatigue, Surveyor},
    },
};

/// Someone who could write a spell into their book: the one preferred, or else the first.
pub fn scholar<'a>(
    company: &'a Company<'a>,
    spell: &Id<Spell>,
    preferred: ActorId,
    content: &Content,
    check: impl Fn(&Actor) -> Result<(), Refusal>,
) -> Result<&'a Actor<'a>, Refusal> {
    let written =
        content.spells.get(spell).filter(|spell| spell.level > 0 && spell.traditions.contains(&Tradition::Arcane));
    let level = written.ok_or(Refusal::NotInBooks)?.level;
    let verdicts = company.able_party().filter_map(|actor| {
        let (sheet, class) =
            (actor.sheet?, actor.class(content).filter(|class| class.tradition == Some(Tradition::Arcane))?);
        Some(if sheet.book.0.contains(spell) {
            Err(Refusal::AlreadyInBook(actor.name.clone()))
        } else if class.slots_at(sheet.career.level).len() < level.into() {
            Err(Refusal::BeyondReach(actor.name.clone()))
        } else {
            check(actor).map(|()| actor)
        })
    });
    verdicts
        .min_by_key(|verdict| verdict.as_ref().map_or(2, |actor| u8::from(actor.id != preferred)))
        .ok_or(Refusal::WrongKindOfCaster)?
}

pub fn study_fee(spell: &Spell, content: &Content) -> Gold {
    content.rules.prices.study_a_level * spell.level.into()
}

fn write_in_book(scribe: &Actor, spell: &Id<Spell>, table: &mut Table, commands: &mut Commands) {
    if let Some(sheet) = scribe.sheet {
        let mut book = sheet.book.clone();
        book.0.push(spell.clone());
        commands.entity(scribe.entity).insert(book);
        table.tell(Event::Learnt { who: scribe.name.clone(), spell: spell.clone() });
    }
}

/// Only an interruption can spoil it. The scroll or book is none the worse.
pub fn copy_spell(
    mut steps: ResMut<Steps>,
    mut table: Table,
    surveyor: Surveyor,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::Handle(Errand { thing, by, handling: Handling::Copy }));
    let (survey, company) = (surveyor.survey(), actors.company());
    let spell = company.holding(thing).and_then(|(_, thing)| thing.item(survey.content()).written_spell());
    let (Some(scribe), Some(spell)) = (company.get(by), spell) else { return };
    if survey.journey.below.is_some() {
        // Its hours have gone by already, a turn at a time.
        return write_in_book(scribe, spell, &mut table, &mut commands);
    }
    steps.push(Step::Pass(Minutes::hours(survey.content().spells[spell].level.into())));
    if survey.interruption().is_some_and(|check| table.passes(Purpose::Encounter, None, check)) {
        table.tell(Event::Interrupted { who: scribe.name.clone() });
        steps.push(Step::Wander);
    } else {
        write_in_book(scribe, spell, &mut table, &mut commands);
    }
}

pub fn study_spell(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    actors: Actors,
    party: Single<(&mut Supplies, &Fatigue)>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Study(student, spell));
    let Some((student, sheet)) = actors.get(student).and_then(|student| Some((student, student.sheet?))) else {
        return;
    };
    let (mut supplies, fatigue) = party.into_inner();
    let (content, intelligence) = (&*setting.content, Ability::Intelligence);
    let fee = study_fee(&content.spells[&spell], content);
    supplies.pay(fee, &mut table);
    if table.passes(
        Purpose::Check(intelligence),
        Some(student.name),
        sheet.check(intelligence, Difficulty::Normal, &content.rules).with(fatigue.edge()),
    ) {
        return write_in_book(&student, &spell, &mut table, &mut commands);
    }
    let beyond_them = sheet.career.beyond_them.iter().chain([&spell]).cloned().collect();
    commands.entity(student.entity).insert(Career { beyond_them, ..sheet.career.clone() });
    table.tell(Event::NotLearnt { who: student.name.clone(), spell });
}
