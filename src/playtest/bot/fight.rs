//! The bot decides whether to fight, which spell to cast, and when to run. `tactics.rs` has how it fights.

use super::{Bot, Stakes, allowed, first_allowed, healing::heals, tactics};
use crate::content::Aim;
use crate::{
    content::{Condition, CreatureType},
    game::{Approach, Command, Mood, Side, SpellChoice, View},
};

/// Foes whose strength is below this percentage of the party's are not worth a spell.
const MIN_ODDS_FOR_A_SPELL: u32 = 30;
const MIN_ODDS_FOR_A_BLESSING: u32 = 70;
/// The bot gives up a fight that lasts more than this many rounds.
const LONGEST_FIGHT: u32 = 20;

/// The threat itself, or one of its lieutenants, is among the foes.
fn faces_a_leader(view: &View) -> bool {
    view.actors.side(Side::Foes).any(|foe| foe.has_condition(Condition::Unshakable))
}

impl Bot {
    pub(super) fn choose_approach(&mut self, view: &View) -> Option<Command> {
        let met = view.encounter()?;
        let odds = view.odds_against();
        let limits = &self.limits;
        let can_hurt_them = view
            .actors
            .able_party()
            .any(|member| member.stats.attacks.iter().any(|attack| attack.make >= met.kind.harmed_by));
        let is_threatened = met.mood.is_some_and(|mood| mood <= Mood::Hostile);
        let is_fair_game =
            met.kind.nature != CreatureType::Harmless && !met.kind.trades && met.mood < Some(Mood::Willing);
        let greatest_odds = match () {
            () if self.is_raiding && !self.needs_healing(view) => match self.stakes {
                Stakes::Ordinary => limits.raids,
                Stakes::LastFight if faces_a_leader(view) => limits.raids * 3,
                Stakes::OfTheThreat | Stakes::LastFight => limits.raids * 3 / 2,
            },
            () if is_threatened => limits.stands,
            () if is_fair_game && !self.needs_healing(view) => limits.ambushes,
            () => 0,
        };
        if can_hurt_them && odds <= greatest_odds && greatest_odds > 0 {
            return Some(Command::Fight);
        }
        if self.is_raiding && !self.needs_healing(view) {
            self.avoid(view.at(), view);
        }
        let ways_out =
            [Approach::Leave, Approach::Talk, Approach::Hide, Approach::DropFood, Approach::Bribe, Approach::Evade];
        first_allowed(view, ways_out.map(Command::Approach)).or(Some(Command::Fight))
    }

    pub(super) fn declare(&self, view: &View) -> Option<Command> {
        let battle = view.fight()?;
        let content = view.content();
        let odds = view.odds_against();
        let terms = battle
            .terms()
            .filter(|_| odds > self.limits.stands)
            .and_then(|_| allowed(view, Command::Approach(Approach::Bribe)));
        let is_anyone_dying = view.actors.party().any(|member| member.health.is_bleeding());
        let spell =
            view.actors.able_party().filter(|caster| caster.is_ready() && caster.state.casting.is_none()).find_map(
                |caster| {
                    let useful = caster.sheet?.slots.ready().filter(|&spell| {
                        let power = &content.spells[spell].power;
                        let is_called_for = if power.aim.is_hostile() {
                            odds >= MIN_ODDS_FOR_A_SPELL
                        } else if heals(power) {
                            is_anyone_dying
                        } else {
                            power.aim == Aim::Friends && battle.round() == 1 && odds >= MIN_ODDS_FOR_A_BLESSING
                        };
                        let is_called_for = is_called_for && power.works_in_combat();
                        is_called_for && battle.best_target(caster.id, power).is_some()
                    });
                    let strongest = useful.max_by_key(|&spell| {
                        (content.spells[spell].level, content.spells[spell].power.hit_dice.is_some())
                    })?;
                    allowed(view, Command::Declare(SpellChoice::plain(strongest)))
                },
            );
        if self.just_closes { terms.or_else(|| view.usual_command()) } else { terms.or(spell).or(Some(Command::Ready)) }
    }

    pub(super) fn act(&self, view: &View) -> Option<Command> {
        let battle = view.fight()?;
        let has_a_spell_coming = view.actors.able_party().any(|member| member.state.casting.is_some());
        let is_hopeless = view.odds_against()
            > self.limits.runs_at * if self.stakes == Stakes::LastFight && faces_a_leader(view) { 2 } else { 1 }
            && !has_a_spell_coming
            || battle.round() > LONGEST_FIGHT
            || !battle.can_be_won();
        is_hopeless
            .then(|| allowed(view, Command::Retreat))
            .flatten()
            .or_else(|| {
                (!self.just_closes).then(|| tactics::best_command(view, &battle, self.stakes == Stakes::LastFight))?
            })
            .or_else(|| view.usual_command())
    }
}
