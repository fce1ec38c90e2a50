//! Services, once they have been quoted for.

use crate::game::character::Sheet;
use bevy::ecs::prelude::*;

use super::{Ledger, Lesson, Service, SmithWork, WEEK};
use crate::{
    content::Rations,
    game::{
        ActorId, Clock, Event, Goods, Measure, Purpose, Setting, Thing,
        character::{Actors, Career, Character, Dead, Supplies, enlist},
        gear::{Caches, Place, refit},
        magic::Source,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Guide, Journey},
    },
    worldgen::person_name,
};

pub fn pay_for_a_service(
    mut steps: ResMut<Steps>,
    mut table: Table,
    clock: Res<Clock>,
    actors: Actors,
    party: Single<(&Journey, &mut Supplies)>,
) {
    take_step!(steps, Step::PayFor(service, price));
    let ((journey, mut supplies), days) = (party.into_inner(), service.days());
    if days > 0 {
        supplies.food += Rations(actors.company().living_party().count() as u32 * u32::from(days));
        table.tell(Event::Stayed { at: journey.at, from: *clock, days });
    }
    supplies.pay(price, &mut table);
    steps.next((!matches!(service, Service::Stay(_))).then_some(Step::Serve(service)));
}

pub fn provision(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock): (Res<Setting>, Res<Clock>),
    mut ledger: ResMut<Ledger>,
    actors: Actors,
    party: Single<(&mut Journey, &mut Supplies)>,
) {
    take_step!(
        steps,
        Step::Serve(
            service @ (Service::Restock(_)
            | Service::Round
            | Service::Guide
            | Service::Mule
            | Service::Mounts
            | Service::Boat),
        )
    );
    let ((mut journey, mut supplies), heads) = (party.into_inner(), actors.company().living_party().count() as u32);
    match service {
        Service::Restock(days) => {
            let wanted = Rations(heads * u32::from(days)) - supplies.food;
            return supplies.gain(Goods::Food(wanted), &mut table);
        }
        Service::Round => {
            ledger.amend(journey.at, *clock, |custom| custom.rounds += 1);
            return steps.push(Step::Hear);
        }
        Service::Guide => {
            let name = person_name(&setting.content, &mut setting.dice_of(journey.at, u32::MAX));
            journey.guide =
                Some(Guide { name: name.as_str().into(), home: journey.at, until: clock.dawn_in(WEEK.into()) });
            return table.tell(Event::GuideHired { who: name.as_str().into() });
        }
        Service::Mule => supplies.mules = supplies.mules.saturating_add(1),
        Service::Mounts => supplies.mounts = heads,
        Service::Boat => journey.boat = Some(journey.at),
        _ => return,
    }
    table.tell(Event::Bought(service));
}

pub fn hire_a_retainer(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock): (Res<Setting>, Res<Clock>),
    (mut ledger, mut caches): (ResMut<Ledger>, ResMut<Caches>),
    actors: Actors,
    journey: Single<&Journey>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Serve(Service::Hire(number)));
    let (company, content, at) = (actors.company(), &*setting.content, journey.at);
    let (mut character, name, hit_points) =
        enlist(&setting.applicant(at, *clock, number), content, &mut caches, &mut setting.dice_of(at, number.into()));
    character.career.loyalty = Some(company.first_loyalty(content));
    ledger.amend(at, *clock, |custom| custom.hired.push(number));
    table.tell(Event::Hired { who: name.clone() });
    commands.spawn((company.free_seat(), name, hit_points, character.with_its_numbers(content)));
}

/// The dead are buried, and a guide's week runs out.
pub fn part_with_the_hired(
    mut steps: ResMut<Steps>,
    mut table: Table,
    clock: Res<Clock>,
    fallen: Query<(&ActorId, &Career), With<Dead>>,
    mut journey: Single<&mut Journey>,
) {
    let first_dead = fallen.iter().filter(|(_, career)| career.loyalty.is_some()).map(|(&who, _)| who).min();
    if let Some(who) = first_dead {
        steps.last(Step::Dismiss { who, willingly: true });
    }
    if let Some(guide) = journey.guide.take_if(|guide| guide.until <= *clock) {
        table.tell(Event::GuideLeft { who: guide.name });
    }
}

pub fn leave_with_the_smith(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock): (Res<Setting>, Res<Clock>),
    mut ledger: ResMut<Ledger>,
    actors: Actors,
    journey: Single<&Journey>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Serve(Service::Silver(id)));
    let company = actors.company();
    let Some((owner, weapon)) = company.holding(id) else { return };
    let ready = clock.after_hours(24 * u32::from(WEEK));
    table.tell(Event::LeftWithSmith { weapon: weapon.item(&setting.content).name.clone(), ready });
    ledger.commissions.push(SmithWork {
        at: journey.at,
        weapon: Thing { measure: Measure::Silvered, place: None, ..weapon.clone() },
        owner: owner.id,
        ready,
    });
    refit(owner, &mut commands, move |gear| drop(gear.remove(id)));
}

pub fn collect_from_the_smith(
    mut table: Table,
    (setting, clock): (Res<Setting>, Res<Clock>),
    mut ledger: ResMut<Ledger>,
    actors: Actors,
    journey: Single<&Journey>,
    mut commands: Commands,
) {
    for SmithWork { weapon, owner, .. } in
        ledger.commissions.extract_if(.., |work| work.at == journey.at && work.ready <= *clock)
    {
        let (company, content) = (actors.company(), setting.content.clone());
        let Some(taker) = company.living_party().min_by_key(|actor| actor.id != owner) else { return };
        let item = weapon.item(&content).clone();
        table.tell(Event::Silvered { who: taker.name.clone(), weapon: item.name.clone() });
        let may_wield = taker.class(&content).is_some_and(|class| class.ban_on(&item).is_none());
        refit(taker, &mut commands, move |gear| {
            let place = Place::of(&item).filter(|&place| may_wield && gear.is_free(&item, place, &content));
            gear.add(Thing { place, ..weapon });
        });
    }
}

pub fn pray(mut steps: ResMut<Steps>, mut table: Table, actors: Actors) {
    take_step!(steps, Step::Serve(Service::Pray(spell, who)));
    if let Some(patient) = actors.get(who) {
        table.tell(Event::Prayed { who: patient.name.clone(), spell: spell.clone() });
    }
    steps.push(Step::Unleash { user: who, source: Source::Spell(spell), target: who });
}

pub fn train(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::Serve(Service::Train(who, skill)));
    let Some((pupil, sheet)) = actors.get(who).and_then(|pupil| Some((pupil, pupil.sheet?))) else { return };
    let (Lesson { toward, done, check }, mut character) =
        (Lesson::next(sheet, skill, &setting.content), Character::from(sheet));
    let went_well = table.passes(Purpose::Training, Some(pupil.name), check);
    let done = done + u8::from(went_well);
    character.career.lessons.extend(went_well.then_some(skill));
    if done >= toward {
        character.career.lessons.retain(|&lesson| lesson != skill);
        // A weak arm swallows the first points of forcing doors.
        while (Sheet { skills: &character.skills, ..sheet }).skill(skill, &setting.content).0 < toward.min(5) {
            character.skills.0.push(skill);
        }
    }
    table.tell(Event::Trained { who: pupil.name.clone(), skill, went_well, done, toward });
    commands.entity(pupil.entity).insert(character);
}
