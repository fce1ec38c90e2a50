//! Talking, bribing, hiding, dropping something, and running.

use std::cmp::Ordering;

use bevy::ecs::prelude::*;

use super::{Approach, Encounter, Mood, Parley, Surprised, meet::roll_reaction};
use crate::{
    content::{Gold, Nature},
    dice::Roll,
    game::{
        Clock, Event, Goods, Prompt, Purpose, Setting,
        character::{Actors, Pace, Supplies},
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Fatigue, Journey},
    },
};

pub fn try_approach(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock): (Res<Setting>, Res<Clock>),
    encounter: Option<ResMut<Encounter>>,
    actors: Actors,
    party: Single<(&Journey, &Pace, &mut Supplies, &mut Fatigue)>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Approach(approach));
    let Some(mut encounter) = encounter else { return };
    let (journey, pace, mut supplies, mut fatigue) = party.into_inner();
    let (content, company) = (&*setting.content, actors.company());
    // Only talk gives the surprised time to collect themselves.
    for actor in company.iter().filter(|_| approach == Approach::Talk) {
        commands.entity(actor.entity).remove::<Surprised>();
    }
    let ask_again = Step::Ask(Prompt::Parley);
    if approach == Approach::Talk && encounter.mood.is_none() {
        encounter.mood = Some(roll_reaction(&encounter, &company, content, &mut table));
        return steps.push(ask_again);
    }

    let before = encounter.clone();
    let cover = content.terrains[journey.ground(&setting)].cover;
    let parley = Parley {
        encounter: &before,
        company: &company,
        content,
        supplies: *supplies,
        pace,
        cover,
        dark: clock.watch().is_dark(),
    };
    let (them, speaker) = (before.them(content), parley.speaker().map(|(speaker, _)| speaker.name));
    let (purpose, who) = match approach {
        Approach::Talk => (Purpose::Talk, speaker),
        Approach::Bribe => (Purpose::Bribe, speaker),
        Approach::Hide => (Purpose::Hiding, None),
        Approach::DropFood | Approach::DropCoin => (Purpose::Distraction, None),
        Approach::Leave | Approach::Steal | Approach::Evade => (Purpose::Evasion, None),
    };
    let roll = parley.roll(approach).map(|check| table.test(purpose, who, check));
    let at_first = approach != Approach::Steal && roll.as_ref().is_none_or(Roll::succeeded);
    let worked = at_first || parley.second_chances(approach).iter().any(|(skill, trial)| table.rescue(*skill, trial));
    encounter.tried.push(approach);
    let on_failure = match approach {
        Approach::Talk => {
            steps.push(ask_again);
            let Some(who) = speaker.cloned() else { return };
            let shift = roll
                .filter(|_| !worked)
                .map_or(Ordering::Greater, |roll| Mood::of_reaction(roll.total()).cmp(&Mood::Unsure));
            table.tell(Event::Talked { who, them, shift });
            let worst = if parley.kind().nature == Nature::Harmless { Mood::Unsure } else { Mood::Attacking };
            encounter.mood = before.mood.map(|mood| mood.shifted(shift).max(worst));
            if encounter.mood >= Some(Mood::Willing) {
                table.tell(Event::Said(before.creature.clone()));
                steps.next([Step::Befriend(before.creature.clone()), Step::Overhear]);
            }
            return;
        }
        Approach::Leave => return table.tell(Event::Parted { them }),
        Approach::Steal => {
            match parley.kind().purse.filter(|_| worked) {
                Some(purse) => {
                    supplies.gain(Goods::Gold(Gold(table.amount(Purpose::Gold, purse))), &mut table);
                    table.tell(Event::Parted { them });
                }
                None => table.tell(Event::CaughtStealing { them }),
            }
            Step::BeginFight
        }
        Approach::Bribe => {
            table.tell(Event::Bribed { them, taken: worked });
            supplies.lose_gold(parley.price(), &mut table);
            Step::BeginFight
        }
        Approach::Hide => {
            table.tell(Event::Hid { them, unseen: worked });
            encounter.yards /= 2;
            encounter.mood = Some(Mood::Attacking);
            ask_again
        }
        Approach::DropFood | Approach::DropCoin => {
            table.tell(Event::Distracted { them, stopped: worked });
            if approach == Approach::DropFood {
                supplies.lose_food(parley.bait(), &mut table);
            } else {
                supplies.lose_gold(parley.price(), &mut table);
            }
            fatigue.disturbed = true;
            ask_again
        }
        Approach::Evade => {
            table.tell(Event::Evaded { them, escaped: worked });
            fatigue.disturbed = true;
            Step::BeginFight
        }
    };
    if !worked {
        steps.push(on_failure);
    }
}
