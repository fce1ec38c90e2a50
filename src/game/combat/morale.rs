//! Whether the fight goes on: who is left standing, and whether the foes have the stomach.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Ending, Field, Fight};
use crate::{
    content::{Condition, Nature},
    dice::{Check, DiceExpr, Goal},
    game::{
        Event, Prompt, Purpose, Setting, Side,
        character::{Actors, Supplies},
        encounter::Encounter,
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
    },
};

const FEARLESS: u8 = 12;

/// The two tests that have been made. After both there are no more.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Morale {
    at_first_loss: bool,
    at_half: bool,
}

impl Morale {
    pub fn tests_due(&mut self, any_fell: bool, half_down: bool) -> usize {
        usize::from(any_fell && !std::mem::replace(&mut self.at_first_loss, true))
            + usize::from(half_down && !std::mem::replace(&mut self.at_half, true))
    }
}

/// Runs between one fighter's deed and the next.
pub fn judge_the_fight(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    encounter: Option<Res<Encounter>>,
    fight: Option<ResMut<Fight>>,
    mut orders: ResMut<Standing>,
    actors: Actors,
) {
    let (Some(Step::Acting(_) | Step::Round), Some(encounter), Some(mut fight)) = (steps.top(), encounter, fight)
    else {
        return;
    };
    let (company, kind) = (actors.company(), &setting.content.creatures[&encounter.creature]);
    let (foes, standing) = (company.side(Side::Foes).count(), company.able(Side::Foes).count());
    if standing == 0 {
        return steps.end_fight(Ending::Victory);
    }
    if company.able(Side::Foes).all(|foe| foe.is(Condition::Fleeing)) {
        // Under "fight on" the party lets them go.
        let may_chase = kind.nature == Nature::Undead && (fight.is_a_chase || orders.order.is_none());
        if !may_chase || company.able_party().next().is_none() {
            steps.end_fight(Ending::Routed);
        } else if !fight.is_a_chase {
            steps.push(Step::Ask(Prompt::Chase));
        }
        return;
    }
    let killers =
        company.able(Side::Foes).any(|foe| foe.kind(&setting.content).is_some_and(|kind| kind.kills_the_fallen()));
    let prey_left = killers && company.party().any(|actor| actor.is_flesh());
    if company.able_party().next().is_none() && !prey_left {
        return steps.end_fight(Ending::Defeat);
    }
    if kind.bargains && fight.terms.is_none() && company.party().any(|actor| actor.dying.is_some() && actor.bloodied) {
        let price = encounter.toll(&setting.content) * setting.content.rules.fights.tolls_for_terms;
        (fight.terms, orders.order) = (Some(price), None);
        table.tell(Event::Terms { them: encounter.them(&setting.content), price, in_a_fight: true });
    }
    let may_bolt = steps.top() == Some(&Step::Acting(Side::Foes)) && company.side(Side::Foes).any(|foe| foe.is_ready());
    if kind.nature == Nature::Harmless {
        if may_bolt {
            steps.end_fight(Ending::Routed);
        }
        return;
    }

    let due = fight.morale.tests_due(company.side(Side::Foes).any(|foe| !foe.is_up()), standing * 2 <= foes);
    if kind.morale >= FEARLESS || due == 0 {
        return;
    }
    let nerve = Check::new(DiceExpr::TWO_D6, Goal::AtMost(kind.morale.into()));
    if (0..due).all(|_| table.passes(Purpose::Morale, None, nerve)) {
        return table.tell(Event::HeldFirm { them: encounter.them(&setting.content) });
    }
    let cornered =
        company.able(Side::Foes).all(|foe| company.able_party().any(|hero| Field::distance(hero.at(), foe.at()) == 1));
    steps.end_fight(if kind.nature == Nature::People && cornered { Ending::Surrendered } else { Ending::Routed });
}

pub fn accept_terms(
    mut steps: ResMut<Steps>,
    mut table: Table,
    fight: Option<Res<Fight>>,
    mut supplies: Single<&mut Supplies>,
) {
    take_step!(steps, Step::AcceptTerms);
    supplies.lose_gold(fight.and_then(|fight| fight.terms).unwrap_or_default(), &mut table);
    steps.end_fight(Ending::BoughtOff);
}

pub fn chase_or_let_go(mut steps: ResMut<Steps>, mut table: Table, fight: Option<ResMut<Fight>>) {
    take_step!(steps, step @ (Step::GiveChase | Step::LetGo));
    if let (Step::GiveChase, Some(mut fight)) = (step, fight) {
        fight.is_a_chase = true;
        table.tell(Event::GaveChase);
    } else {
        steps.end_fight(Ending::Routed);
    }
}
