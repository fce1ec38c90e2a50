//! What the GM at the table can simply say is so.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use crate::{
    content::{Gold, Rations},
    dice::{Check, DiceExpr, Modifier},
    game::{
        model::{
            Clock, DungeonEvent, EncounterChange, Fatigue, GmCommand, GmEvent, GmTable, Handout, Journey,
            LONGEST_WRITING, Minutes, Pace, PartyRecord, PartySkills, Prompt, Refusal, RollPurpose, Scenario,
            SoloRefusal, Steps, Supplies, WildernessRefusal, WildernessStep,
        },
        rules::{
            common::{
                dice_roller::DiceRoller,
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
            },
            dungeon::{fates, retreat, retreat::Precaution},
            wilderness::veering,
        },
    },
    region::HexNumber,
};

const LONGEST_PARTY_NAME: usize = 60;
const LONGEST_RECAP: usize = 100_000;

pub fn check(state: &GameState, command: &GmCommand) -> Result<Plan, Refusal> {
    let table = state.gm_table.ok_or(state.not_now())?;
    let is_on_map = |at: &HexNumber| state.scenario.is_on_map(*at);
    let fits = |text: &String, most| require(text.chars().count() <= most, SoloRefusal::TooLong(most));
    let is_written =
        |text: &String| require(!text.trim().is_empty(), SoloRefusal::WrongLength).and(fits(text, LONGEST_WRITING));
    let is_settling = matches!(command, GmCommand::Settle { .. } | GmCommand::Dismiss);
    let is_sound = match command {
        GmCommand::Reveal(hexes) | GmCommand::Hide(hexes) => {
            require(hexes.iter().all(|&at| state.scenario.is_on_map(at)), WildernessRefusal::OffTheMap)?;
            true
        }
        GmCommand::SetParty(party) => party.is_possible(),
        GmCommand::SetSupplies(..)
        | GmCommand::RevealAll
        | GmCommand::ResetFog
        | GmCommand::UseRealDice(_)
        | GmCommand::Roll(_)
        | GmCommand::Postpone(..) => true,
        GmCommand::Meet(creature) => creature.iter().all(|id| state.content.creatures.contains_key(id)),
        GmCommand::SetStore(name, _) => state.scenario.region.procedure.stores.iter().any(|store| store.name == *name),
        GmCommand::RollOn(place) => *place < state.scenario.region.tables.len(),
        GmCommand::Amend(change) => table.encounter.is_some() && *change != EncounterChange::Number(0),
        GmCommand::RollMorale => table.encounter.is_some(),
        GmCommand::NoteChange(at, text) => is_written(text).map(|()| is_on_map(at))?,
        GmCommand::ForgetChange(at, place) => table.changes.notes.get(at).is_some_and(|notes| *place < notes.len()),
        GmCommand::Clear(at) => is_on_map(at),
        GmCommand::Advance(_, at, text) => fits(text, LONGEST_WRITING).map(|()| at.iter().all(is_on_map))?,
        GmCommand::NameParty(name) => fits(name, LONGEST_PARTY_NAME).map(|()| true)?,
        GmCommand::Tell(text) => is_written(text).map(|()| true)?,
        GmCommand::HandOut(Handout { title, text, .. }) => {
            let most = PartyRecord::MOST_HANDOUTS;
            require(table.record.handouts.len() < most, SoloRefusal::TooMany(most))?;
            is_written(title).and(fits(text, LONGEST_RECAP)).map(|()| true)?
        }
        GmCommand::Withdraw(place) => *place < table.record.handouts.len(),
        // While an encounter is being run, the party stays where and when it is.
        _ if is_settling != (state.prompt() == Some(&Prompt::GmEncounter)) => return Err(state.not_now()),
        GmCommand::SetPlace(at) => state.scenario.is_on_map(*at),
        GmCommand::SetTime(clock) => clock.day() <= Clock::LAST_DAY,
        GmCommand::PassTime(minutes) => *minutes <= Minutes::hours(24),
        GmCommand::SetWeather(id) => state.content.weathers.contains_key(id),
        GmCommand::Find(site) => state.scenario.site(site).is_some(),
        GmCommand::Retreat(precautions) => usize::from(*precautions) <= Precaution::VARIANTS.len(),
        GmCommand::AddParty(name) => {
            require(table.waiting.len() + 1 < GmTable::MOST_PARTIES, SoloRefusal::TooMany(GmTable::MOST_PARTIES))?;
            fits(name, LONGEST_PARTY_NAME).map(|()| true)?
        }
        GmCommand::SwitchTo(number) => table.waiting.iter().any(|waiting| waiting.record.number == *number),
        GmCommand::EndEvening(recap) => fits(recap, LONGEST_RECAP).map(|()| true)?,
        GmCommand::SetLost(_) | GmCommand::RollWeather | GmCommand::Dismiss | GmCommand::Settle { .. } => true,
    };
    require(is_sound, SoloRefusal::BadRuling)?;
    Ok(if is_settling { Plan::answer(command.clone()) } else { Plan::step(command.clone()) })
}

pub fn log_command(In(command): In<GmCommand>, events: EventLog) {
    events.push(GmEvent::CommandGiven(command));
}

/// The party keeps the miles that it has spent today.
pub fn set_place(
    In(at): In<HexNumber>,
    mut journey: ResMut<Journey>,
    mut table: ResMut<GmTable>,
    mut steps: ResMut<Steps>,
) {
    table.record.astray = None;
    table.record.partway_into = None;
    *journey = Journey { miles_today: journey.miles_today, march: journey.march, ..Journey::starting_at(at) };
    steps.push_next(WildernessStep::Arrive(at));
}

pub fn set_time(
    In(now): In<Clock>,
    mut clock: ResMut<Clock>,
    mut journey: ResMut<Journey>,
    mut fatigue: ResMut<Fatigue>,
    scenario: Res<Scenario>,
    events: EventLog,
) {
    let before = std::mem::replace(&mut *clock, now).day();
    let calendar = &scenario.region.calendar;
    for day in before + 1..=now.day() {
        calendar
            .events_on(day)
            .for_each(|text| events.push(GmEvent::DateCame(format!("{}: {text}", calendar.name_of(day)))));
    }
    if before != now.day() {
        *journey = Journey { lost: journey.lost, came_from: journey.came_from, ..Journey::starting_at(journey.at) };
        *fatigue = Fatigue::default();
    }
}

pub fn set_lost(
    In(lost): In<bool>,
    clock: Res<Clock>,
    mut journey: ResMut<Journey>,
    mut table: ResMut<GmTable>,
    events: EventLog,
) {
    journey.lost = lost;
    veering::find_out(&mut table, journey.at, *clock, &events);
}

pub fn roll(In(wanted): In<DiceExpr>, mut dice: DiceRoller, events: EventLog) {
    events.push(GmEvent::Rolled(wanted, dice.total(RollPurpose::GmOnly("Dice"), None, wanted, Modifier(0))));
}

pub fn set_supplies(In((food, gold)): In<(Rations, Gold)>, mut supplies: ResMut<Supplies>) {
    supplies.food = food;
    supplies.gold = gold;
}

pub fn roll_retreat(In(precautions): In<u8>, table: Res<GmTable>, mut dice: DiceRoller, events: EventLog) {
    let clean = dice.passes(RollPurpose::Retreat, None, Check::in_six(retreat::odds_with(precautions.into())));
    events.push(DungeonEvent::Retreated { clean });
    for (who, _) in table.party.members.iter().filter(|_| !clean) {
        let face = dice.total(RollPurpose::Fate, Some(who), fates::FATE_DIE, Modifier(0));
        events.push(GmEvent::FateRolled { who: who.clone(), row: face as usize - 1 });
    }
}

/// The party's pace and skills are as the GM has written them.
pub fn refresh_party(table: If<Res<GmTable>>, mut pace: ResMut<Pace>, mut skills: ResMut<PartySkills>) {
    *pace = Pace { miles: table.party.miles_a_day, ..Pace::default() };
    *skills = PartySkills { members: table.party.members.clone(), has_missile: true, ..PartySkills::default() };
}
