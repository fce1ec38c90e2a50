//! Which commands answer which prompt in a fight.

use super::{battle::Battle, combat_actions, combat_spells, deeds, fleeing, starting_places, weapons};
use crate::game::{
    model::{Approach, CombatRefusal, CombatStep, Command, Mode, Order, Prompt, Refusal, Side},
    rules::common::{
        game_state::GameState,
        plan::{Plan, require},
    },
};

/// "Fight on" hands back a fight that drags on for longer than this.
const ROUNDS_UNATTENDED: u32 = 10;

pub fn check(state: &GameState, prompt: &Prompt, command: &Command) -> Result<Plan, Refusal> {
    let not_now = Refusal::NotNow(Mode::Combat);
    let Some(battle) = &Battle::of(state) else { return Err(not_now) };
    match (prompt, command) {
        (&Prompt::MightyDeed(strike), &Command::MightyDeed(deed)) => deeds::check_mighty_deed(battle, strike, deed),
        (&Prompt::Deathblow(strike), &Command::Deathblow(target)) => deeds::check_deathblow(battle, strike, target),
        (Prompt::MightyDeed(_) | Prompt::Deathblow(_), Command::Done) => Ok(Plan::decline()),
        (Prompt::MightyDeed(_) | Prompt::Deathblow(_), _) => Err(not_now),

        (Prompt::Chase, Command::Fight) => Ok(Plan::answer(CombatStep::GiveChase)),
        (_, Command::Done) if *prompt == Prompt::Chase || battle.fight.is_a_chase => {
            Ok(Plan::answer(CombatStep::LetGo))
        }
        (Prompt::Chase, _) => Err(not_now),

        (_, Command::Fight) if !weapons::can_win(battle) => Err(CombatRefusal::CannotHarm.into()),
        (_, Command::Fight) => Ok(Plan::order(Order::FightOn { until_round: battle.fight.round + ROUNDS_UNATTENDED })),
        (_, Command::Approach(Approach::Bribe)) => fleeing::check_terms(state, battle),

        (_, &Command::Place(who, at)) => starting_places::check_place(battle, who, at),

        (Prompt::DeclareSpells, Command::Ready) => Ok(Plan::move_on()),
        (Prompt::DeclareSpells, Command::Declare(spell)) => combat_spells::check_declare(state, spell),
        (Prompt::DeclareSpells, Command::Act(_) | Command::Cast(..) | Command::Select(_) | Command::Retreat) => {
            Err(CombatRefusal::StillDeclaring.into())
        }

        (Prompt::Act(_), Command::Retreat) => fleeing::check_flee(battle),
        (Prompt::Act(_), Command::Declare(_)) => Err(CombatRefusal::NotDeclared.into()),
        (Prompt::Act(_), &Command::Select(who)) => {
            let chosen = battle.fighters.target(who)?;
            require(who.side() == Side::Party && chosen.is_ready(), Refusal::CannotAct(chosen.name.clone()))?;
            Ok(Plan::answer(Prompt::Act(who)))
        }
        (&Prompt::Act(who), &Command::Act(action)) => {
            combat_actions::check(battle, battle.fighters.target(who)?, action)?;
            Ok(Plan::answer(CombatStep::Act(who, action)))
        }
        (&Prompt::Act(caster), Command::Cast(choice, target)) => {
            combat_spells::check_cast(battle, caster, &choice.spell, *target)
        }
        _ => Err(not_now),
    }
}
