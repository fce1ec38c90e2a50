//! What the GM at the table can simply say is so.

use bevy::ecs::prelude::*;
use strum::VariantArray;

use crate::{
    content::{Gold, Rations},
    dice::{Check, Modifier},
    game::{
        model::{
            Clock, DungeonEvent, Fatigue, GmCommand, GmEvent, GmTable, HexKnowledge, Journey, Minutes, Pace, PartyMap,
            PartySkills, Prompt, Refusal, RollPurpose, Scenario, SiteKnowledge, SoloRefusal, Steps, Supplies,
            WildernessRefusal, WildernessStep,
        },
        rules::{
            common::{
                dice_roller::DiceRoller,
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, require},
            },
            dungeon::{fates, retreat, retreat::Precaution},
        },
    },
    region::HexNumber,
};

pub fn check(state: &GameState, command: &GmCommand) -> Result<Plan, Refusal> {
    require(state.gm_table.is_some(), state.not_now())?;
    let is_settling = matches!(command, GmCommand::Settle { .. });
    let is_sound = match command {
        GmCommand::Reveal(hexes) | GmCommand::Hide(hexes) => {
            require(hexes.iter().all(|&at| state.scenario.is_on_map(at)), WildernessRefusal::OffTheMap)?;
            true
        }
        GmCommand::SetParty(party) => party.is_possible(),
        GmCommand::SetSupplies(..) => true,
        // While an encounter is being run, nothing else can be done but to settle it.
        _ if is_settling != (state.prompt() == Some(&Prompt::GmEncounter)) => return Err(state.not_now()),
        GmCommand::SetPlace(at) => state.scenario.is_on_map(*at),
        GmCommand::SetTime(clock) => clock.day() <= Clock::LAST_DAY,
        GmCommand::PassTime(minutes) => *minutes <= Minutes::hours(24),
        GmCommand::SetWeather(id) => state.content.weathers.contains_key(id),
        GmCommand::Find(site) => state.scenario.site(site).is_some(),
        GmCommand::Retreat(precautions) => usize::from(*precautions) <= Precaution::VARIANTS.len(),
        GmCommand::SetLost(_) | GmCommand::Settle { .. } => true,
    };
    require(is_sound, SoloRefusal::BadRuling)?;
    Ok(if is_settling { Plan::answer(command.clone()) } else { Plan::step(command.clone()) })
}

pub fn log_command(In(command): In<GmCommand>, events: EventLog) {
    events.push(GmEvent::CommandGiven(command));
}

/// The party keeps the miles that it has spent today.
pub fn set_place(In(at): In<HexNumber>, mut journey: ResMut<Journey>, mut steps: ResMut<Steps>) {
    *journey = Journey { miles_today: journey.miles_today, march: journey.march, ..Journey::starting_at(at) };
    steps.push_next(WildernessStep::Arrive(at));
}

pub fn set_time(
    In(now): In<Clock>,
    mut clock: ResMut<Clock>,
    mut journey: ResMut<Journey>,
    mut fatigue: ResMut<Fatigue>,
) {
    if std::mem::replace(&mut *clock, now).day() != now.day() {
        *journey = Journey { lost: journey.lost, came_from: journey.came_from, ..Journey::starting_at(journey.at) };
        *fatigue = Fatigue::default();
    }
}

pub fn set_supplies(In((food, gold)): In<(Rations, Gold)>, mut supplies: ResMut<Supplies>) {
    supplies.food = food;
    supplies.gold = gold;
}

/// A revealed hex shows its ways, and each site that is not hidden.
pub fn reveal(In(hexes): In<Vec<HexNumber>>, scenario: Res<Scenario>, mut map: ResMut<PartyMap>) {
    for at in hexes {
        map.reveal(at, HexKnowledge::Familiar, &scenario);
        for site in scenario.sites(at).iter().filter(|site| !site.is_hidden(&scenario.content)) {
            map.sites.entry(site.reference(at)).or_insert(SiteKnowledge::Sighted);
        }
    }
}

/// The party's own hex cannot be hidden, and a lair that was cleared stays so.
pub fn hide(In(hexes): In<Vec<HexNumber>>, journey: Res<Journey>, mut map: ResMut<PartyMap>) {
    for at in hexes.into_iter().filter(|&at| at != journey.at) {
        map.hexes.remove(&at);
        map.sites.retain(|site, known| site.0 != at || *known == SiteKnowledge::Cleared);
    }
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
