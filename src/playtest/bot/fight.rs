//! Whether to fight, which spell to spend, and when to run. The blows themselves are those of "fight on".

use super::{Bot, allowed, care::heals, first_allowed, style::odds_against};
use crate::{
    content::Nature,
    game::{Approach, Command, Incantation, Mood, View, best_target, choose},
};

/// Foes lighter than this, against the party, are not worth a spell.
const WORTH_A_SPELL: u32 = 30;
/// A fight that nobody is winning is given up.
const LONGEST_FIGHT: u32 = 20;

impl Bot {
    pub(super) fn parley(&mut self, view: &View) -> Option<Command> {
        let (met, odds, temper) = (view.met()?, odds_against(view), &self.temper);
        let has_an_edge = view
            .company
            .able_party()
            .any(|hero| hero.prowess.attacks.iter().any(|attack| attack.make >= met.kind.harmed_by));
        let is_threatened = met.mood.is_some_and(|mood| mood <= Mood::Hostile);
        let is_fair_game = met.kind.nature != Nature::Harmless && !met.kind.trades && met.mood < Some(Mood::Willing);
        let nerve = match () {
            () if self.is_raiding && !self.is_worn(view) => temper.raids,
            () if is_threatened => temper.stands,
            () if is_fair_game && !self.is_worn(view) => temper.waylays,
            () => 0,
        };
        if has_an_edge && odds <= nerve && nerve > 0 {
            return Some(Command::Fight);
        }
        if self.is_raiding && !self.is_worn(view) {
            self.shun(view.at(), view);
        }
        let ways_out =
            [Approach::Leave, Approach::Talk, Approach::Hide, Approach::DropFood, Approach::Bribe, Approach::Evade];
        first_allowed(view, ways_out.map(Command::Approach)).or(Some(Command::Fight))
    }

    pub(super) fn declare(&self, view: &View) -> Option<Command> {
        let (battle, content, odds) = (view.battle()?, view.content(), odds_against(view));
        let terms = battle
            .terms()
            .filter(|_| odds > self.temper.stands)
            .and_then(|_| allowed(view, Command::Approach(Approach::Bribe)));
        let is_anyone_dying = view.company.party().any(|hero| hero.is_bleeding());
        let spell = view.company.able_party().filter(|caster| caster.is_ready() && caster.casting.is_none()).find_map(
            |caster| {
                let useful = caster.sheet?.slots.ready().filter(|&spell| {
                    let power = &content.spells[spell].power;
                    let is_called_for =
                        if power.aim.is_hostile() { odds >= WORTH_A_SPELL } else { is_anyone_dying && heals(power) };
                    is_called_for && best_target(&battle, caster, power).is_some()
                });
                let mightiest = useful.max_by_key(|&spell| {
                    (content.spells[spell].level, content.spells[spell].power.hit_dice.is_some())
                })?;
                allowed(view, Command::Declare(Incantation::plain(mightiest)))
            },
        );
        terms.or(spell).or(Some(Command::Ready))
    }

    pub(super) fn act(&self, view: &View) -> Option<Command> {
        let battle = view.battle()?;
        let has_a_spell_coming = view.company.able_party().any(|hero| hero.casting.is_some());
        let is_hopeless = odds_against(view) > self.temper.runs_at && !has_a_spell_coming
            || battle.round() > LONGEST_FIGHT
            || !battle.can_be_won();
        is_hopeless.then(|| allowed(view, Command::Retreat)).flatten().or_else(|| Some(choose(&battle, view.acting()?)))
    }
}
