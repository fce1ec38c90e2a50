//! The fight as it stands. The rules, the odds that are shown and the tactics all read the same one.

use crate::content::Tactics;
use crate::{content::Creature, game::model::HitPoints};
use bevy::ecs::{prelude::*, system::SystemParam};

use crate::{
    content::Content,
    game::{
        model::{
            ActorId, CombatStep, EncounterStep, Fatigue, Field, Fight, FightEnding, Refusal, Scenario, Side, Step,
            Steps, Strike, Supplies, WildernessStep,
        },
        rules::common::{
            actor_queries::{Fighter, FighterData},
            game_state::GameState,
            plan::require,
            roster::Roster,
        },
    },
    region::HexNumber,
};

pub struct Battle<'a> {
    pub fighters: Roster<Fighter<'a>>,
    pub content: &'a Content,
    pub fight: &'a Fight,
    pub fatigue: &'a Fatigue,
    pub arrows: u32,
}

#[derive(SystemParam)]
pub struct Battlefield<'w, 's> {
    fighters: Query<'w, 's, FighterData>,
    scenario: Res<'w, Scenario>,
    fight: If<Res<'w, Fight>>,
    fatigue: Res<'w, Fatigue>,
    supplies: Res<'w, Supplies>,
}

impl Battlefield<'_, '_> {
    pub fn battle(&self) -> Battle<'_> {
        Battle {
            fighters: Roster::of(&self.fighters),
            content: &self.scenario.content,
            fight: &self.fight,
            fatigue: &self.fatigue,
            arrows: self.supplies.arrows,
        }
    }
}

impl<'a> Battle<'a> {
    pub fn of(state: &GameState<'a>) -> Option<Self> {
        let fight = state.fight?;
        Some(Self {
            fighters: state.fighters(),
            content: state.content,
            fight,
            fatigue: state.fatigue,
            arrows: state.supplies.arrows,
        })
    }

    pub fn field(&self) -> &'a Field {
        &self.fight.field
    }

    pub fn tactics_of(&self, fighter: &Fighter) -> Tactics {
        fighter.kind(self.content).map_or(Tactics::Direct, |kind| kind.tactics)
    }

    /// Gives those who block a hex. Fallen foes and the dead are stepped over.
    pub fn occupants(&self) -> impl Iterator<Item = &Fighter<'a>> {
        let takes_up_room =
            |fighter: &Fighter| fighter.is_up() || fighter.side() == Side::Party && !fighter.health.is_gone();
        self.fighters.iter().filter(move |fighter| fighter.state.position.is_some() && takes_up_room(fighter))
    }

    pub fn occupant(&self, at: HexNumber) -> Option<&Fighter<'a>> {
        self.occupants().find(|fighter| fighter.at() == at)
    }

    pub fn enemies_of(&self, fighter: &Fighter) -> impl Iterator<Item = &Fighter<'a>> + Clone + use<'_, 'a> {
        self.fighters.able(fighter.side().other())
    }

    /// In that hex the fighter would be beside an able enemy.
    pub fn is_engaged(&self, fighter: &Fighter, at: HexNumber) -> bool {
        self.enemies_of(fighter).any(|enemy| Field::distance(enemy.at(), at) == 1)
    }

    /// Gives the attacker and the target.
    pub fn sides_of(&self, strike: Strike) -> Option<(&Fighter<'a>, &Fighter<'a>)> {
        self.fighters.get(strike.attacker).zip(self.fighters.get(strike.target))
    }

    /// Gives a fighter on the field that an action can be aimed at. A fallen foe cannot be, but a fallen character can.
    pub fn target_on(&self, side: Side, id: ActorId) -> Result<&Fighter<'a>, Refusal> {
        let target = self.fighters.target(id)?;
        let is_there = id.side() == side && target.can_be_hurt() && target.state.position.is_some();
        require(is_there && (target.is_up() || side == Side::Party), Refusal::NoSuchTarget).map(|()| target)
    }
}

#[derive(Default, PartialEq)]
pub enum FightStatus {
    GoesOn,
    /// The fight has ended, or waits on a question.
    #[default]
    Stops,
}

/// Drops what is left of the fight, and keeps only the steps that wait for the whole encounter.
pub fn end_fight(steps: &mut Steps, ending: FightEnding) -> FightStatus {
    steps.0.retain(|step| {
        matches!(
            step,
            Step::Wilderness(WildernessStep::ResumeTurn | WildernessStep::PassTime(_))
                | Step::Encounter(EncounterStep::Part | EncounterStep::Wander)
        )
    });
    steps.push_next(CombatStep::EndFight(ending));
    FightStatus::Stops
}

/// Gives the foes' strength as a percentage of the party's. Foes are rated by their kind, which any player can look
/// up. A hurt character counts for less, down to a half.
pub fn odds_against(fighters: &Roster<Fighter>, content: &Content) -> u32 {
    let theirs: u32 = fighters.able(Side::Foes).filter_map(|foe| foe.kind(content)).map(Creature::threat).sum();
    let strength = |member: &Fighter| {
        let HitPoints { now, most } = member.health.hit_points;
        member.stats.level * (100 + (100 * now / most.max(1)).unsigned_abs())
    };
    10_000 * theirs / fighters.able_party().map(strength).sum::<u32>().max(1)
}
