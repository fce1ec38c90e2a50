//! Who takes a dead character's seat, and with what.

use bevy::ecs::prelude::*;

use super::{combat_stats, creation, creation::SheetData, inheritance, recruits::Recruit};
use crate::{
    content::{Content, Gold, PremadeCharacter},
    dice::{Dice, Stream},
    game::{
        model::{
            ActorId, CharacterEvent, CharacterRefusal, CharacterStep, Company, Equipment, GroundItems, ItemInstance,
            ItemState, Journey, LONGEST_NAME, Life, Loot, Name, Newcomer, Prompt, Refusal, Remains, Scenario, Steps,
            Succession, SuccessionRecord, Successor, Supplies,
        },
        rules::{
            common::{
                actor_queries::{Carrier, CarrierData},
                event_log::EventLog,
                game_state::GameState,
                plan::{Plan, Settles, require},
                roster::Roster,
            },
            items::treasure,
        },
    },
};

pub const CANDIDATES: u8 = 3;
/// The first candidate is rolled again so many times at most, to suit the dead character's class.
const MOST_REROLLS: usize = 200;

/// What a dead character leaves to the player, and what it costs the party.
pub struct SuccessionTerms {
    pub xp: u32,
    /// This much of the common purse goes to kin.
    pub forfeit: Gold,
    /// A stranger rolls for treasure.
    pub windfall: bool,
}

/// What the rules of succession read.
pub struct Vacancy<'r, 'a> {
    pub dead: &'r Carrier<'a>,
    pub party: &'r Roster<Carrier<'a>>,
    pub scenario: &'r Scenario,
    pub record: &'r SuccessionRecord,
    pub company: &'r Company,
}

pub fn windfall_is_due(record: &SuccessionRecord, seat: ActorId, level: u8) -> bool {
    record.windfall_levels.get(&seat).is_none_or(|&bar| level > bar)
}

impl Vacancy<'_, '_> {
    pub fn terms(&self, successor: &Successor, purse: Gold, is_a_new_party: bool) -> SuccessionTerms {
        let career = self.dead.career;
        let is_a_stranger = matches!(successor, Successor::Stranger(_));
        // Those left in a dungeon have their share with them, and a lost party had all of it.
        let has_no_share =
            is_a_new_party || matches!(self.dead.health.life, Life::Dead(Remains::InDungeon) | Life::Captive);
        let share = if has_no_share { 0 } else { purse.0 / self.party.seats().count().max(1) as u32 };
        SuccessionTerms {
            xp: career.xp - career.xp.div_ceil(5),
            forfeit: Gold(if is_a_stranger { share } else { share / 10 }),
            windfall: is_a_stranger && windfall_is_due(self.record, self.dead.id(), career.level),
        }
    }

    fn dice(&self, salt: u8) -> Dice {
        let seat = if let ActorId::Seat(seat) = self.dead.id() { seat } else { 0 };
        let occasion = u64::from(self.record.seats_filled) << 16 | u64::from(seat) << 8 | u64::from(salt);
        Dice::new(self.scenario.seed, Stream::Generation(u64::MAX / 3 + occasion))
    }

    /// The candidates stay the same until a seat is next filled, so that looking costs no dice.
    pub fn candidate(&self, newcomer: &Newcomer) -> Result<PremadeCharacter, Refusal> {
        let content = &*self.scenario.content;
        let dice = &mut self.dice(if let Newcomer::Rolled(number) = newcomer { *number } else { 0 });
        let mut recruit = Recruit::roll(&[], content, dice);
        let is_unused = |name: &&String| !self.company.has_a_namesake_of(name);
        if let Some(name) = dice.pick(&content.names.iter().filter(is_unused).collect::<Vec<_>>()) {
            recruit.character.name.clone_from(name);
        }
        match newcomer {
            Newcomer::Rolled(1) => {
                let class = self.dead.career.class(content);
                for _ in 0..MOST_REROLLS {
                    let abilities = &recruit.character.abilities;
                    if class.admits(abilities) && abilities.score(class.prime) >= 11 {
                        recruit.take_class(&self.dead.career.class, content, dice);
                        break;
                    }
                    recruit.reroll(content, dice);
                }
            }
            Newcomer::Rolled(2..=CANDIDATES) => {}
            Newcomer::Rolled(_) => return Err(Refusal::NoSuchTarget),
            Newcomer::Typed { name, class, abilities } => {
                let is_sound = abilities.are_rollable() && (1..=LONGEST_NAME).contains(&name.trim().chars().count());
                let wanted = content.classes.get(class).filter(|_| is_sound).ok_or(CharacterRefusal::UnfitCharacter)?;
                require(wanted.admits(abilities), CharacterRefusal::ClassBarred(wanted.needs_in_words()))?;
                recruit.type_in(*abilities, content, dice);
                recruit.take_class(class, content, dice);
                recruit.character.name = name.trim().into();
            }
        }
        Ok(recruit.character)
    }
}

pub fn can_send_for_an_heir(state: &GameState) -> bool {
    state.is_in_town() || state.inheritance().is_some()
}

fn has_died_today(state: &GameState, seat: ActorId) -> bool {
    let death = state.company.seated(seat).and_then(|person| person.death.as_ref());
    state.content.campaign.people.stories && death.is_some_and(|death| death.day == state.clock.day())
}

pub fn check(state: &GameState, seat: ActorId, successor: &Successor) -> Result<Plan, Refusal> {
    let party = state.carriers();
    let dead = party.seats().find(|member| member.id() == seat && member.health.is_replaceable());
    let dead = dead.ok_or(CharacterRefusal::NotVacant)?;
    let vacancy =
        Vacancy { dead, party: &party, scenario: state.scenario, record: state.resource(), company: state.company };
    let inheritance = state.inheritance().cloned();
    match successor {
        Successor::Heir(_) if !can_send_for_an_heir(state) => return Err(CharacterRefusal::NoHeirHere.into()),
        Successor::Stranger(_) if !can_send_for_an_heir(state) && has_died_today(state, seat) => {
            return Err(CharacterRefusal::NobodyAboutYet.into());
        }
        Successor::Heir(newcomer) | Successor::Stranger(newcomer) => drop(vacancy.candidate(newcomer)?),
        &Successor::Retainer(who) => {
            let retainer = party.retainers().find(|member| member.id() == who).ok_or(Refusal::NoSuchTarget)?;
            require(retainer.is_able(), Refusal::CannotAct(retainer.name.clone()))?;
            let terms = vacancy.terms(successor, state.supplies.gold, inheritance.is_some());
            require(retainer.career.xp <= terms.xp, CharacterRefusal::TooExperienced)?;
        }
    }
    let settles = if inheritance.is_some() { Settles::Prompt } else { Settles::Nothing };
    Ok(Plan::step(CharacterStep::FillSeat(Succession { seat, successor: successor.clone(), inheritance }))
        .settling(settles))
}

/// A stranger's starting wealth earns no experience. Gives the gold among it.
fn roll_windfall(equipment: &mut Equipment, content: &Content, ground: &mut GroundItems, dice: &mut Dice) -> Gold {
    let mut loot = Loot::default();
    treasure::add_treasure(&mut loot, &content.rules.story.strangers_purse, 1, content, dice);
    let mut gold = Gold(0);
    for (kind, state) in loot.0 {
        match state {
            ItemState::Coins(coins) if kind == content.rules.finds.gold => gold += Gold(coins.0),
            _ => equipment.add(ground.new_item(&kind, state)),
        }
    }
    gold
}

/// Levels that come from invested experience are not levels gained.
fn record_succession(record: &mut SuccessionRecord, seat: ActorId, died_at: u8, joins_at: u8, windfall: bool) {
    record.seats_filled = record.seats_filled.wrapping_add(1);
    if windfall || !windfall_is_due(record, seat, died_at) {
        record.windfall_levels.insert(seat, joins_at);
    } else {
        record.windfall_levels.remove(&seat);
    }
}

pub fn fill_seat(
    In(Succession { seat, successor, inheritance }): In<Succession>,
    (carriers, sheets): (Query<CarrierData>, Query<SheetData>),
    (scenario, journey, company): (Res<Scenario>, Res<Journey>, Res<Company>),
    (mut supplies, mut ground, mut record): (ResMut<Supplies>, ResMut<GroundItems>, ResMut<SuccessionRecord>),
    mut steps: ResMut<Steps>,
    mut commands: Commands,
    events: EventLog,
) {
    let content = &*scenario.content;
    let party = Roster::of(&carriers);
    let Some(dead) = party.get(seat) else { return };
    let vacancy = Vacancy { dead, party: &party, scenario: &scenario, record: &record, company: &company };
    let terms = vacancy.terms(&successor, supplies.gold, inheritance.is_some());
    let dice = &mut vacancy.dice(u8::MAX);
    let (name, health, mut character) = match &successor {
        Successor::Heir(newcomer) | Successor::Stranger(newcomer) => {
            let Ok(candidate) = vacancy.candidate(newcomer) else { return };
            let (health, mut character) = creation::enlist(&candidate, content, &mut ground, dice);
            // These are the player's to choose.
            character.skills.0.clear();
            character.career.skills.clear();
            let may_swap = matches!(newcomer, Newcomer::Rolled(_)) && content.classes[&candidate.class].human;
            let swap = may_swap.then_some(Prompt::SwapAbility(seat));
            steps.push_all_next(swap).then(CharacterStep::OfferSkills(seat)).then(CharacterStep::OfferLevels);
            (Name::from(candidate.name.as_str()), health, character)
        }
        &Successor::Retainer(who) => {
            let Some(retainer) = party.get(who) else { return };
            let Ok(sheet) = sheets.get(retainer.entity) else { return };
            commands.entity(retainer.entity).despawn();
            (retainer.name.clone(), *retainer.health, sheet.to_character())
        }
    };
    character.career.xp = terms.xp;
    character.career.loyalty = None;

    let is_an_heir = !matches!(successor, Successor::Stranger(_));
    for item in dead.items() {
        match is_an_heir && item.is_an_heirloom(content) {
            true => character.equipment.add(ItemInstance { slot: None, ..item.clone() }),
            false => ground.leave(journey.location(), item.clone()),
        }
    }
    supplies.spend(terms.forfeit);
    let brought = match &inheritance {
        Some(inheritance) if is_an_heir => inheritance::claim(inheritance, &mut character.equipment, &mut ground),
        _ if terms.windfall => roll_windfall(&mut character.equipment, content, &mut ground, dice),
        _ => Gold(0),
    };
    supplies.gold += brought;
    let level = character.career.class(content).level_for(terms.xp);
    record_succession(&mut record, seat, dead.career.level, level, terms.windfall);
    events.push(CharacterEvent::SeatFilled {
        who: name.clone(),
        whom: dead.name.clone(),
        class: character.career.class.clone(),
        successor,
        at: inheritance.is_none().then_some(journey.at),
        xp: terms.xp,
        forfeit: terms.forfeit,
        brought,
    });
    commands.entity(dead.entity).despawn();
    commands.spawn(combat_stats::character_bundle(seat, name, health, character, content));
}
