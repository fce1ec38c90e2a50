//! What comes of a choice in a scene.

use bevy::ecs::prelude::*;

use super::{Dealing, Saga};
use crate::{
    content::{Gold, Rations, Rider, Upshot},
    game::{
        Clock, Event, Goods, Purpose, Setting,
        character::{Actors, Affect, Blow, Feat, Merit, Supplies, Until},
        encounter::Meeting,
        gear::{Haul, roll_treasure},
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Fatigue, Journey},
    },
};

pub fn suffer(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock): (Res<Setting>, Res<Clock>),
    mut saga: ResMut<Saga>,
    actors: Actors,
    party: Single<(&mut Journey, &mut Fatigue, &mut Supplies)>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Suffer(who, upshot));
    let ((mut journey, mut fatigue, mut supplies), company, content) =
        (party.into_inner(), actors.company(), &*setting.content);
    let (Some(actor), at) = (company.get(who), journey.at) else { return };
    let room = journey.below.as_ref().map(|delve| setting.dice_of(at, u32::from(delve.room.0) << 20));
    let (mut haul, mut dice) = (Haul::default(), room.unwrap_or_else(|| setting.treasure_dice(at, *clock)));
    match upshot {
        Upshot::Gain(boon) => steps.push(Step::Gain(boon)),
        Upshot::Treasure(id) => roll_treasure(&content.treasures[&id], 1, content, &mut dice, &mut haul),
        Upshot::Item(id) => haul.add(&id, content, &mut dice),
        Upshot::Charm(condition, hours) => {
            commands.entity(actor.entity).give(condition, Until::Time(clock.after_hours(hours.into())));
            table.tell(Event::Charmed { who: actor.name.clone(), condition, hours });
        }
        Upshot::Feat => steps.push(Step::Earn(Merit::Feat(Feat::Scene))),
        Upshot::Favour(by) => {
            let dealing = if by > 0 { Dealing::Pleased(at) } else { Dealing::Offended(at) };
            if let Some(faction) = saga.nearest_faction(at, &setting) {
                saga.sway(faction, dealing, &mut table, &setting);
            }
        }
        Upshot::Hurt(damage) | Upshot::HurtAll(damage) => {
            for victim in company.able_party().filter(|victim| victim.id == who || matches!(upshot, Upshot::HurtAll(_)))
            {
                let damage = table.amount(Purpose::Damage, damage).max(1);
                table.tell(Event::Hurt { who: victim.name.clone(), damage });
                steps.push(Step::Threaten(Blow::plain(victim.id, damage)));
            }
        }
        Upshot::Poison => steps.push(Step::Afflict { victim: who, rider: Rider::Poison, from: None }),
        Upshot::LoseFood(dice) => supplies.lose_food(Rations(table.amount(Purpose::Rations, dice)), &mut table),
        Upshot::LoseGold(dice) => supplies.lose_gold(Gold(table.amount(Purpose::Gold, dice)), &mut table),
        Upshot::LoseMiles(miles) => {
            journey.miles_today += miles;
            table.tell(Event::Lost(Goods::Miles(miles)));
        }
        Upshot::Exhaust => {
            fatigue.exhausted = true;
            table.tell(Event::Exhausted);
        }
        Upshot::Lost => {
            journey.lost = true;
            table.tell(Event::BecameLost(setting.terrain_id(at).clone()));
        }
        Upshot::Meet(creature, count) => steps.next(actors.anyone_able().then_some(Step::Meet(Meeting {
            creature,
            count,
            lair: None,
            party_aware: false,
        }))),
    }
    steps.next((!haul.0.is_empty()).then_some(Step::Gather(haul)));
}
