//! The one check that every command passes. It hands the command to its rule, which turns it into steps.

use super::item_actions;
use crate::game::{
    model::{
        Approach, CombatRefusal, CombatStep, Command, DungeonAction, OrderEvent, Policy, PolicyTopic, Prompt, Refusal,
        StoryRefusal,
    },
    rules::{
        character::{advancement, marching_order, newcomers, retainers, spell_slots, succession},
        combat::{afflictions, aftermath, combat_commands, shields},
        common::{
            game_state::GameState,
            plan::{OrderChange, Plan},
        },
        dungeon,
        dungeon::{dungeon_context::DungeonContext, ransom},
        encounter::approaches,
        gm_table::gm_commands,
        items::carrying,
        magic::casting,
        solo,
        story::{closing, quests, scene_choices},
        town::{building, buying, sage, services},
        wilderness::actions,
    },
};

pub fn plan(state: &GameState, command: &Command) -> Result<Plan, Refusal> {
    match command {
        Command::Flee if state.prompt().is_some() => plan(state, &Command::Retreat),
        Command::Solo(tool) => solo::check(state, tool),
        Command::Gm(command) => gm_commands::check(state, command),
        _ if state.gm_table.is_some() && state.prompt().is_some() => Err(state.not_now()),
        _ if state.gm_table.is_some() => actions::check(state, command),
        &Command::Close(choice) => closing::check(state, choice),
        _ if state.closing().is_some() => Err(Refusal::Over),
        &Command::SetThrift(with, thrift) => Ok(Plan::default()
            .changing(OrderChange::SetThrift(with, thrift))
            .telling(OrderEvent::ThriftSet(with, thrift))),
        &Command::SetPolicy(topic, policy) => Ok(set_policy(state, topic, policy)),
        _ if !matches!(command, Command::Choose(_)) && state.has_a_pressing_scene() => {
            Err(StoryRefusal::Pressing.into())
        }
        _ => match state.prompt() {
            Some(prompt) => answer(state, prompt, command),
            None => between_turns(state, command),
        },
    }
}

/// A question that is open is put again, so that the new policy answers it.
fn set_policy(state: &GameState, topic: PolicyTopic, policy: Policy) -> Plan {
    let plan = match state.prompt() {
        Some(Prompt::Shield(blow)) => Plan::answer(CombatStep::OfferShield(blow.clone())),
        Some(&Prompt::Plus(who)) => Plan::answer(CombatStep::OfferPlus(who)),
        Some(&(Prompt::MightyDeed(strike) | Prompt::Deathblow(strike))) => {
            Plan::answer(CombatStep::AfterHit { strike, mighty: true })
        }
        _ => Plan::default(),
    };
    plan.changing(OrderChange::SetPolicy(topic, policy)).telling(OrderEvent::PolicySet(topic, policy))
}

fn between_turns(state: &GameState, command: &Command) -> Result<Plan, Refusal> {
    match *command {
        Command::Item(item, action) => item_actions::check(state, item, action),
        Command::Name(item, ref name) => carrying::check_name(state, item, name),
        Command::DropGold(gold) => carrying::check_drop_gold(state, gold),
        Command::Rank(who, rank) => {
            marching_order::check_change(state, who, |place| place.rank = rank.saturating_sub(1))
        }
        Command::KeepWatch(who, keeps) => marching_order::check_change(state, who, |place| place.keeps_watch = keeps),
        Command::Prepare(caster, slot, ref spell) => spell_slots::check_prepare(state, caster, slot, spell),
        Command::Succeed(seat, ref successor) => succession::check(state, seat, successor),
        Command::Dismiss(who) => retainers::check_dismiss(state, who),
        Command::Ransom(who) => ransom::check(state, who),
        Command::Cast(ref spell, target) => casting::check_outside_a_fight(state, spell, target),
        Command::Treat(who) => afflictions::check_treat(state, who),
        Command::Choose(number) => scene_choices::check(state, number),
        Command::Accept(number) => quests::check_accept(state, number),
        Command::Buy(ref wares) => buying::check(state, wares),
        Command::Study(ref spell) => sage::check_study(state, spell),
        Command::Build(work) => building::check(state, work),
        Command::Service(ref service) => services::check(state, service),
        _ if let Some(below) = DungeonContext::of(state) => dungeon::turn::check(state, &below, command),
        Command::Dungeon(DungeonAction::Enter) => dungeon::turn::check_enter(state),
        _ => actions::check(state, command),
    }
}

fn answer(state: &GameState, prompt: &Prompt, command: &Command) -> Result<Plan, Refusal> {
    match (prompt, command) {
        (Prompt::Shield(blow), Command::Splinter) => shields::check_absorb(state, blow, PolicyTopic::Shields),
        (Prompt::Shield(blow), Command::Helmet) => shields::check_absorb(state, blow, PolicyTopic::Helmets),
        (Prompt::Shield(blow), Command::Endure) => Ok(Plan::answer(CombatStep::Wound(blow.clone()))),
        (&Prompt::Plus(who), Command::Splinter) => Ok(Plan::answer(CombatStep::SpendPlus(who))),
        (Prompt::Plus(_), Command::Endure) => Ok(Plan::decline()),
        (Prompt::Shield(_) | Prompt::Plus(_), _) => Err(CombatRefusal::BlowLanding.into()),

        (&Prompt::Level(who), &Command::Advance(raise)) => advancement::check_level(state, who, raise),
        (&Prompt::ClassSkillPoint(who), &Command::Improve(skill)) => advancement::check_class_skill(state, who, skill),
        (&Prompt::LearnSkill(who), &Command::Learn(skill)) => newcomers::check_learn(state, who, skill),
        (&Prompt::SwapAbility(who), &Command::Swap(ability)) => newcomers::check_swap(state, who, ability),
        (Prompt::SwapAbility(_), Command::Done) => Ok(Plan::decline()),
        (Prompt::Successor(seat, _), Command::Succeed(vacant, successor)) if seat == vacant => {
            succession::check(state, *seat, successor)
        }
        (
            Prompt::Level(_)
            | Prompt::ClassSkillPoint(_)
            | Prompt::LearnSkill(_)
            | Prompt::SwapAbility(_)
            | Prompt::Successor(..)
            | Prompt::GmEncounter,
            _,
        ) => Err(state.not_now()),

        (_, &Command::Item(item, action)) => item_actions::check(state, item, action),

        (Prompt::Encounter, Command::Buy(wares)) => buying::check(state, wares),
        (Prompt::Encounter, Command::Fight) => Ok(Plan::answer(CombatStep::BeginFight)),
        (Prompt::Encounter, &Command::Approach(approach)) => approaches::check(state, approach),
        (Prompt::Encounter, Command::Retreat) => approaches::check(state, Approach::Evade),
        (Prompt::Encounter, _) => Err(state.not_now()),

        (Prompt::Aftermath, _) => aftermath::check(state, command),
        (Prompt::DeclareSpells | Prompt::Act(_) | Prompt::MightyDeed(_) | Prompt::Deathblow(_) | Prompt::Chase, _) => {
            combat_commands::check(state, prompt, command)
        }
    }
}
