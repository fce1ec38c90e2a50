//! What a fight may be about, beside killing: a runner, a crossing, a captive, a chest, an idol or the party's packs.

use bevy::ecs::prelude::*;

use super::{
    battle,
    battle::{Battle, Battlefield, odds_against},
    field_setup, movement,
};
use crate::{
    content::{Condition, CreatureType},
    dice::Dice,
    english::capitalised,
    game::{
        model::{
            ActorId, Clock, CombatEvent, CombatRefusal, CombatState, CombatStep, Conditions, Encounter, Field, Fight,
            FightEnding, FightStart, Goods, Health, Informant, Journey, Monster, Refusal, RollPurpose, Scenario, Side,
            Stake, StakeKind, StakeState, StandingOrders, Steps, StoryStep, Supplies, Until,
        },
        rules::{
            character::combat_stats,
            common::{
                actor_queries::{Fighter, FighterData},
                dice_roller::DiceRoller,
                edits::Edits,
                event_log::EventLog,
                roster::Roster,
            },
            encounter::meeting,
            items::stores::Stores,
        },
    },
    region::HexNumber,
};

/// The party must end so many rounds on a crossing to turn the foes back, and they so many to bring more over.
pub const ROUNDS_TO_HOLD: u8 = 3;
pub const ROUNDS_TO_FORCE: u8 = 2;
/// Foes with less than this percentage of the party's strength are left to "fight on".
const WALKOVER_PERCENT: u32 = 12;
const IDOLS_FAVOUR: Condition = Condition::Blessed(2);
/// A prize is carried off after two rounds, and one more for each so many hexes that the party has to go.
const HEXES_A_ROUND_ALLOWED: u32 = 6;

/// Gives the free hex that is about so many steps from one side, and as far as may be from the other, with its steps
/// from the party.
fn spot(battle: &Battle, side: Side, steps: u32) -> Option<(HexNumber, u32)> {
    let walks_of = |side| Some(battle.field().walks_from(battle.fighters.able(side).next()?.at()));
    let (near, far) = (walks_of(side)?, walks_of(side.other())?);
    let field = battle.field();
    let is_free =
        |at| battle.occupant(at).is_none() && !field.tiles.contains_key(&at) && !field.fittings.contains_key(&at);
    let free = near.iter().filter(|&(at, _)| is_free(at));
    let (at, own) = free.min_by_key(|&(at, own)| (own.abs_diff(steps), u32::MAX - far.steps_to(at).unwrap_or(0)))?;
    Some((at, if side == Side::Party { own } else { far.steps_to(at)? }))
}

fn crossing(battle: &Battle) -> Option<HexNumber> {
    let middle = HexNumber::new(Field::COLUMNS / 2 + 1, Field::ROWS / 2 + 1);
    let crossings = battle.field().scenery.iter().filter(|(_, kind)| battle.content.scenery[*kind].is_a_crossing);
    crossings.map(|(&at, _)| at).min_by_key(|&at| Field::distance(at, middle))
}

/// A fight against the threat's own has stake enough, and so has one against a single foe.
fn choose(battle: &Battle, encounter: &Encounter, has_food: bool, dice: &mut Dice) -> Option<Stake> {
    let nature = encounter.kind(battle.content).nature;
    let foes: Vec<_> = battle.fighters.able(Side::Foes).collect();
    let is_wanted = dice.die(6) <= battle.content.campaign.fights.stakes.0.into();
    let is_a_walkover = odds_against(&battle.fighters, battle.content) < WALKOVER_PERCENT;
    if !is_wanted || is_a_walkover || encounter.leader.is_some() || foes.len() < 2 || nature == CreatureType::Harmless {
        return None;
    }
    let (behind_them, steps) = spot(battle, Side::Foes, 2)?;
    let due = 2 + steps / HEXES_A_ROUND_ALLOWED;
    let are_people = nature == CreatureType::People;
    let are_beasts = matches!(nature, CreatureType::Beast | CreatureType::Predator);
    let is_visited = matches!(battle.fight.start, FightStart::InCamp | FightStart::Surrounded);
    let runner = || Some((StakeKind::Runner { who: foes.last()?.id(), due: 2 }, spot(battle, Side::Foes, 7)?.0));
    let held = crossing(battle).filter(|_| encounter.lair.is_none() && nature != CreatureType::Undead && !is_visited);
    let packs = (are_beasts && has_food).then(|| spot(battle, Side::Party, 2)).flatten();
    let possible = [
        held.map(|at| (StakeKind::Crossing { ours: 0, theirs: 0 }, at)),
        held.map(|at| (StakeKind::Crossing { ours: 0, theirs: 0 }, at)),
        (are_people && foes.len() >= 3).then(runner).flatten(),
        (nature != CreatureType::Beast && !is_visited).then_some((StakeKind::Captive { due }, behind_them)),
        (!are_beasts && !is_visited).then_some((StakeKind::Chest { due }, behind_them)),
        (nature == CreatureType::Undead).then_some((StakeKind::Idol, behind_them)),
        packs.map(|(at, _)| (StakeKind::Packs, at)),
    ];
    let &(kind, at) = dice.pick(&possible.into_iter().flatten().collect::<Vec<_>>())?;
    Some(Stake { kind, at, state: StakeState::Open })
}

pub fn set_stake(
    mut fight: ParamSet<(Battlefield, If<ResMut<Fight>>)>,
    (scenario, clock, journey): (Res<Scenario>, Res<Clock>, Res<Journey>),
    (encounter, supplies): (If<Res<Encounter>>, Res<Supplies>),
    mut conditions: Edits<Conditions>,
    events: EventLog,
) {
    let battlefield = fight.p0();
    let battle = battlefield.battle();
    let dice = &mut field_setup::dice_for(&scenario, *clock, &journey, 1);
    let Some(stake) = choose(&battle, &encounter, supplies.food.0 > 0, dice) else { return };
    if stake.kind == StakeKind::Idol {
        battle.fighters.able(Side::Foes).for_each(|foe| conditions.give(foe, IDOLS_FAVOUR, Until::FightEnds));
    }
    events.push(CombatEvent::StakeChanged { kind: stake.kind, state: stake.state });
    fight.p1().stake = Some(stake);
}

/// Gives the hex that the stake draws a foe to, if it draws this one. Every other foe goes for a crossing or the packs.
pub fn goal_of(battle: &Battle, foe: &Fighter) -> Option<HexNumber> {
    let stake = battle.fight.open_stake().filter(|_| foe.side() == Side::Foes)?;
    let is_drawn = match stake.kind {
        StakeKind::Runner { who, .. } => who == foe.id(),
        StakeKind::Crossing { .. } | StakeKind::Packs => {
            matches!(foe.id(), ActorId::Foe(letter) if (letter as u8).is_multiple_of(2))
        }
        StakeKind::Captive { .. } | StakeKind::Chest { .. } | StakeKind::Idol => false,
    };
    is_drawn.then_some(stake.at)
}

/// Gives the hex that it would be done from.
pub fn check_seize(battle: &Battle, member: &Fighter) -> Result<HexNumber, Refusal> {
    let stake =
        battle.fight.open_stake().filter(|stake| stake.kind.can_be_seized()).ok_or(CombatRefusal::NothingToSeize)?;
    Ok(movement::moves(battle, member).beside(stake.at).ok_or(CombatRefusal::OutOfReach)?)
}

pub fn prize(encounter: &Encounter, content: &crate::content::Content) -> crate::content::Gold {
    let hit_dice = (encounter.kind(content).half_hit_dice() * u32::from(encounter.count)).div_ceil(2);
    content.campaign.fights.prize_a_hit_die * hit_dice * u32::from(encounter.riches)
}

/// A round ends for the stake.
pub fn advance(
    fighters: Query<FighterData>,
    scenario: Res<Scenario>,
    mut fight: If<ResMut<Fight>>,
    mut stores: Stores,
    mut steps: ResMut<Steps>,
) {
    let round = fight.round;
    let Some(stake) = fight.stake.as_mut().filter(|stake| stake.state == StakeState::Open) else { return };
    let fighters = Roster::of(&fighters);
    let at = stake.at;
    let is_willing = |fighter: &&Fighter| fighter.is_able() && !fighter.has_condition(Condition::Fleeing);
    let is_at_it_undisturbed = |foe: &Fighter| {
        Field::distance(foe.at(), at) <= 1
            && fighters.able_party().all(|member| Field::distance(member.at(), foe.at()) > 1)
    };
    let outcome = match &mut stake.kind {
        &mut StakeKind::Runner { who, due } => match fighters.get(who).filter(is_willing) {
            Some(runner) => (round >= due && is_at_it_undisturbed(runner)).then_some(StakeState::Lost),
            None => Some(StakeState::Won),
        },
        StakeKind::Crossing { ours, theirs } => {
            let holder =
                fighters.iter().filter(is_willing).find(|fighter| fighter.at() == at).map(|holder| holder.side());
            *ours = ours.saturating_add((holder == Some(Side::Party)).into());
            *theirs = theirs.saturating_add((holder == Some(Side::Foes)).into());
            (*ours >= ROUNDS_TO_HOLD)
                .then_some(StakeState::Won)
                .or((*theirs >= ROUNDS_TO_FORCE).then_some(StakeState::Lost))
        }
        StakeKind::Captive { due } | StakeKind::Chest { due } => (round >= *due).then_some(StakeState::Lost),
        StakeKind::Packs => {
            let eaters = fighters.side(Side::Foes).filter(is_willing).filter(|foe| is_at_it_undisturbed(foe)).count();
            stores.lose_food(scenario.content.campaign.fights.eaten_a_round * eaters as u32);
            (stores.food.0 == 0).then_some(StakeState::Lost)
        }
        StakeKind::Idol => None,
    };
    steps.push_all_next(outcome.map(CombatStep::SettleStake));
}

/// Foes who are beaten or routed leave a captive or a chest behind.
pub fn outcome_at_the_end(fight: &Fight, ending: FightEnding) -> Option<StakeState> {
    let is_a_prize = matches!(fight.open_stake()?.kind, StakeKind::Captive { .. } | StakeKind::Chest { .. });
    is_a_prize.then_some(if ending.is_won() { StakeState::Won } else { StakeState::Lost })
}

/// Gives whether more foes come.
pub fn settle(
    In(state): In<StakeState>,
    fighters: Query<FighterData>,
    (scenario, encounter, mut fight): (Res<Scenario>, If<Res<Encounter>>, If<ResMut<Fight>>),
    mut conditions: Edits<Conditions>,
    (mut stores, mut steps): (Stores, ResMut<Steps>),
    events: EventLog,
) -> bool {
    let Some(stake) = fight.stake.as_mut().filter(|stake| stake.state == StakeState::Open) else { return false };
    stake.state = state;
    events.push(CombatEvent::StakeChanged { kind: stake.kind, state });
    if state == StakeState::Lost {
        return matches!(stake.kind, StakeKind::Runner { .. } | StakeKind::Crossing { .. });
    }
    let prize = prize(&encounter, &scenario.content);
    match stake.kind {
        StakeKind::Chest { .. } => stores.gain(Goods::Gold(prize)),
        StakeKind::Captive { .. } => {
            stores.gain(Goods::Gold(crate::content::Gold(prize.0 / 2)));
            steps.push_next(StoryStep::NarrowLeads(Informant::Prisoner));
        }
        StakeKind::Crossing { .. } => drop(battle::end_fight(&mut steps, FightEnding::Routed)),
        StakeKind::Idol => {
            for foe in Roster::of(&fighters).able(Side::Foes) {
                conditions.cure(foe, IDOLS_FAVOUR);
                conditions.give(foe, Condition::Cursed(2), Until::FightEnds);
            }
        }
        StakeKind::Runner { .. } | StakeKind::Packs => {}
    }
    false
}

/// Half as many again come in, on the far side of the field.
pub fn reinforce(
    battlefield: Battlefield,
    encounter: If<Res<Encounter>>,
    mut orders: ResMut<StandingOrders>,
    mut dice: DiceRoller,
    events: EventLog,
    mut commands: Commands,
) {
    let battle = battlefield.battle();
    let content = battle.content;
    let Some(member) = battle.fighters.able_party().next() else { return };
    let mut free: Vec<_> =
        battle.field().walks_from(member.at()).iter().filter(|&(at, _)| battle.occupant(at).is_none()).collect();
    free.sort_by_key(|&(_, steps)| u32::MAX - steps.min(9));
    let id = meeting::kind_at(1, &encounter.creature, content);
    let kind = &content.creatures[id];
    let letters = ('a'..='z').skip(battle.fighters.side(Side::Foes).count()).take(encounter.count.div_ceil(2).into());
    let mut count = 0;
    for (letter, (at, _)) in letters.zip(free) {
        let name = format!("{} {}", capitalised(&kind.name), letter.to_ascii_uppercase()).as_str().into();
        let health = Health::full(dice.amount(RollPurpose::Secret, kind.hit_dice).cast_signed());
        let foe =
            combat_stats::monster_bundle(ActorId::Foe(letter), name, health, Monster::of_kind(id.clone()), content);
        commands.spawn(foe).insert(CombatState { position: Some(at), ..CombatState::default() });
        count += 1;
    }
    if count > 0 {
        orders.interrupt();
        events.push(CombatEvent::Reinforced { group: kind.group_of(count, content) });
    }
}
