//! A fight on a hex field, and wounds wherever they are taken. `round.rs` has the order of a round.

pub mod afflictions;
pub mod aftermath;
pub mod attack;
pub mod battle;
pub mod combat_actions;
pub mod combat_commands;
pub mod combat_spells;
pub mod deeds;
pub mod dying;
pub mod energy_drain;
pub mod field_setup;
pub mod fight_ending;
pub mod first_aid;
pub mod fleeing;
pub mod missiles;
pub mod morale;
pub mod movement;
pub mod open_field;
pub mod room_field;
pub mod round;
pub mod shields;
pub mod spoils;
pub mod stakes;
pub mod starting_places;
pub mod tactics;
pub mod turn_undead;
pub mod weapons;
pub mod wind_ups;

use battle::FightStatus;

use crate::{
    content::HitEffect,
    game::{
        model::{Affliction, CombatStep, FightEnding, Informant, StoryStep},
        rules::{
            common::runner::Runner,
            country::{factions, leaders, people},
            dungeon::dwellers,
        },
    },
};

pub fn run(step: CombatStep, runner: &mut Runner) {
    match step {
        CombatStep::BeginFight => {
            runner.run(field_setup::begin_fight);
            runner.run(stakes::set_stake);
        }
        CombatStep::BeginRound => {
            if fight_goes_on(CombatStep::BeginRound, runner) {
                runner.run(round::begin_round);
                runner.run(wind_ups::wind_up);
            }
        }
        CombatStep::OfferSpells => runner.run(combat_spells::offer_spells),
        CombatStep::DeclareSpell(caster, spell) => runner.run_with(combat_spells::declare, (caster, spell)),
        CombatStep::Place(who, at) => runner.run_with(starting_places::place, (who, at)),
        CombatStep::Release => runner.run(wind_ups::release),
        CombatStep::AdvanceStake => runner.run(stakes::advance),
        CombatStep::SettleStake(state) => {
            if runner.ask_with(stakes::settle, state) {
                runner.run(stakes::reinforce);
            }
        }
        CombatStep::RollInitiative => runner.run(round::roll_initiative),
        CombatStep::FirstActs(side) => runner.run_with(round::call_next_actor, side),
        CombatStep::NextActs(side) => {
            if fight_goes_on(CombatStep::NextActs(side), runner) {
                runner.run_with(round::call_next_actor, side);
            }
        }
        CombatStep::Act(who, action) => runner.run_with(combat_actions::act, (who, action)),
        CombatStep::Strike(strike) => {
            runner.run_with(missiles::spend_arrow, strike);
            runner.run_with(attack::strike, strike);
        }
        CombatStep::AfterHit { strike, mighty } => runner.run_with(deeds::after_hit, (strike, mighty)),
        CombatStep::MightyDeed(strike, deed) => runner.run_with(deeds::do_mighty_deed, (strike, deed)),
        CombatStep::Deathblow(strike) => runner.run_with(deeds::deal_deathblow, strike),
        CombatStep::TurnUndead(who) => runner.run_with(turn_undead::turn_undead, who),
        CombatStep::Flee => runner.run(fleeing::flee),
        CombatStep::AcceptTerms => runner.run(fleeing::accept_terms),
        CombatStep::GiveChase => runner.run(fleeing::give_chase),
        CombatStep::LetGo => runner.run(fleeing::let_go),
        CombatStep::Bleed => runner.run(dying::bleed),
        CombatStep::EndRound => {
            runner.run(dying::bleed);
            runner.run(round::expire_conditions);
            runner.run(round::end_round);
        }
        CombatStep::EndFight(ending) => end_fight(ending, runner),
        CombatStep::OfferCare => {
            runner.run(aftermath::expire_conditions);
            runner.run(aftermath::offer_care);
        }
        CombatStep::OfferShield(blow) => runner.run_with(shields::offer_shield, blow),
        CombatStep::SplinterShield(who) => runner.run_with(shields::splinter_shield, who),
        CombatStep::SplitHelmet(who) => runner.run_with(shields::split_helmet, who),
        CombatStep::OfferPlus(who) => runner.run_with(shields::offer_plus, who),
        CombatStep::SpendPlus(who) => runner.run_with(shields::spend_plus, who),
        CombatStep::Wound(blow) => runner.run_with(dying::take_wound, blow),
        CombatStep::Afflict(drain @ Affliction { rider: HitEffect::Drain(..), .. }) => {
            runner.run_with(energy_drain::drain, drain)
        }
        CombatStep::Afflict(affliction) => runner.run_with(afflictions::afflict, affliction),
        CombatStep::Heal(who, amount) => runner.run_with(dying::heal, (who, amount)),
        CombatStep::TendTheDying => runner.run(first_aid::tend_the_dying),
        CombatStep::BindWounds(who) => runner.run_with(aftermath::bind_wounds, who),
        CombatStep::TreatPoison(who) => runner.run_with(afflictions::treat_poison, who),
    }
}

/// Morale is checked between one fighter's action and the next. `due` is the step that waits on it.
fn fight_goes_on(due: CombatStep, runner: &mut Runner) -> bool {
    runner.ask_with(morale::check_the_foes, due) == FightStatus::GoesOn
        && runner.ask(morale::check_the_retainers) == FightStatus::GoesOn
}

fn end_fight(ending: FightEnding, runner: &mut Runner) {
    if let Some(state) = runner.world.get_resource().and_then(|fight| stakes::outcome_at_the_end(fight, ending)) {
        runner.ask_with(stakes::settle, state);
    }
    runner.run(leaders::note_the_fallen);
    runner.run_with(fight_ending::settle_the_fallen, ending);
    if ending.is_won() {
        runner.run_with(spoils::take_spoils, ending);
        runner.run(spoils::award_experience);
        runner.run(factions::remember_a_defeat);
    } else {
        runner.run(fight_ending::count_survivors);
    }
    runner.run(people::lose_a_friend);
    runner.run_with(dwellers::note_the_fight, ending);
    runner.run_with(fight_ending::leave_the_field, ending);
    if ending == FightEnding::Surrendered {
        runner.push(StoryStep::NarrowLeads(Informant::Prisoner));
    }
    if ending.is_won() {
        runner.push(StoryStep::FightWon);
    }
}
