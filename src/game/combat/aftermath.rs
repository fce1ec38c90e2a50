//! How a fight ends, what it costs or yields, and the ten minutes after it.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Fight, Position, Quarry, Readiness};
use crate::{
    content::{Condition, Creature, Danger, Gold, Id, Nature, Rations},
    dice::{Dice, DiceExpr},
    game::{
        Clock, DEATH, Event, Goods, Prompt, Purpose, Setting, Side,
        character::{Actors, Conditions, Dead, Dying, Feat, HitPoints, Merit, Supplies, Until, lift_conditions},
        encounter::{Encounter, Surprised, lair_strength},
        gear::{Haul, roll_treasure},
        magic::Casting,
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Chart, Journey, Overlay},
    },
    region::{Site, SiteRef},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Victory,
    Routed,
    Surrendered,
    Fled,
    BoughtOff,
    Defeat,
    /// Defeat at the hands of people, who stop the bleeding and take the gold.
    Robbed,
}

impl Ending {
    pub fn is_won(self) -> bool {
        matches!(self, Self::Victory | Self::Routed | Self::Surrendered)
    }
}

/// Leaves the step for the systems after it, as does `take_spoils`.
pub fn settle_the_fallen(
    steps: Res<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    encounter: Option<Res<Encounter>>,
    actors: Actors,
    mut supplies: Single<&mut Supplies>,
    mut commands: Commands,
) {
    let (Some(&Step::EndFight(ending)), Some(encounter)) = (steps.top(), encounter) else { return };
    let company = actors.company();
    let people = setting.content.creatures[&encounter.creature].nature == Nature::People;
    let ending = if ending == Ending::Defeat && people && company.living_party().next().is_some() {
        Ending::Robbed
    } else {
        ending
    };
    table.tell(Event::FightEnded { them: encounter.them(&setting.content), ending });
    if ending == Ending::Robbed {
        for fallen in company.party().filter(|actor| actor.is_bleeding()) {
            commands.entity(fallen.entity).insert(Dying::STABLE);
        }
        let all = supplies.gold;
        supplies.lose_gold(all, &mut table);
        let beasts = std::mem::take(&mut supplies.mules).saturating_add(std::mem::take(&mut supplies.mounts));
        if beasts > 0 {
            table.tell(Event::Lost(Goods::Beasts(beasts)));
        }
    }
    if ending == Ending::Fled {
        let mut fallen: Vec<_> = company.fallen().collect();
        fallen.sort_by_key(|actor| -actor.hit_points.now);
        for abandoned in fallen.into_iter().skip(company.able_party().count()) {
            let hit_points = HitPoints { now: DEATH, ..abandoned.hit_points };
            commands.entity(abandoned.entity).insert((Dead::Lost, Conditions::default(), hit_points)).remove::<Dying>();
            table.tell(Event::LeftBehind { who: abandoned.name.clone() });
        }
    }
}

pub fn take_spoils(
    steps: Res<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    encounter: Option<Res<Encounter>>,
    (mut chart, mut overlay): (ResMut<Chart>, ResMut<Overlay>),
    actors: Actors,
    mut supplies: Single<&mut Supplies>,
) {
    let (Some(&Step::EndFight(ending)), Some(encounter)) = (steps.top(), encounter) else { return };
    let (company, content) = (actors.company(), &setting.content);
    if !ending.is_won() {
        let survivors = company.side(Side::Foes).filter(|foe| foe.is_up()).count() as u8;
        return overlay.survivors.extend(encounter.lair.clone().map(|lair| (lair, survivors)));
    }
    let beaten = company
        .side(Side::Foes)
        .filter(|foe| !foe.is_able() || ending == Ending::Surrendered)
        .filter_map(|foe| foe.kind(content));
    let mut from_each = |purpose, yields: fn(&Creature) -> Option<DiceExpr>| {
        beaten.clone().filter_map(yields).fold(0_u32, |sum, dice| sum.saturating_add(table.amount(purpose, dice)))
    };
    let (gold, meat) = (from_each(Purpose::Gold, |kind| kind.purse), from_each(Purpose::Rations, |kind| kind.meat));
    supplies.gain(Goods::Gold(Gold(gold)), &mut table);
    supplies.gain(Goods::Food(Rations(meat)), &mut table);

    let Some(lair) = &encounter.lair else { return };
    chart.clear(lair, &setting);
    table.tell(Event::LairCleared(lair.0));
    let hoard = lair_gold(lair, &encounter.creature, &setting, |dice| Gold(table.amount(Purpose::Gold, dice)));
    supplies.gain(Goods::Gold(hoard), &mut table);
}

/// As the region states it, or else by the hit dice of those who first lived there.
pub fn lair_gold(
    lair: &SiteRef,
    creature: &Id<Creature>,
    setting: &Setting,
    roll: impl FnOnce(DiceExpr) -> Gold,
) -> Gold {
    let (content, untouched) = (&setting.content, &Overlay::default());
    let hit_dice = (content.creatures[creature].half_hit_dice()
        * u32::from(lair_strength(setting, untouched, lair, creature)))
    .div_ceil(2);
    setting.site(lair).and_then(|site| site.gold).unwrap_or_else(|| {
        roll(content.rules.encounters.hoard_a_hit_die) * hit_dice * setting.band(lair.0).riches.into()
    })
}

/// What the beaten carried beside their purses, and what lies in their lair beside its gold.
pub fn treasure_won(
    leader: &Creature,
    lair: Option<(&SiteRef, &Site)>,
    beaten: usize,
    setting: &Setting,
    mut dice: Dice,
) -> Haul {
    let content = &setting.content;
    let mut haul = lair.map(|(lair, site)| setting.stated_treasure(lair.0, site)).unwrap_or_default();
    if let Some(id) = &leader.carries {
        roll_treasure(&content.treasures[id], beaten, content, &mut dice, &mut haul);
    }
    if let Some((lair, _)) = lair.filter(|(_, site)| site.treasure.is_none() && site.items.is_empty()) {
        let great = leader.is_too_strong(content.rules.band(Danger::Home).lair, &content.rules);
        let hoard = leader.hoard.as_ref().filter(|_| great).unwrap_or(&content.rules.finds.small_hoard);
        roll_treasure(
            &content.treasures[hoard],
            1,
            content,
            &mut setting.treasure_dice(lair.0, Clock::default()),
            &mut haul,
        );
    }
    haul
}

pub fn leave_the_field(
    mut steps: ResMut<Steps>,
    (setting, clock): (Res<Setting>, Res<Clock>),
    journey: Single<&Journey>,
    encounter: Option<Res<Encounter>>,
    mut standing: ResMut<Standing>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::EndFight(ending));
    standing.order = None;
    commands.remove_resource::<Fight>();
    for actor in actors.company().iter() {
        commands.entity(actor.entity).remove::<(Position, Readiness, Casting, Quarry, Surprised)>();
    }
    let beaten = encounter.filter(|_| ending.is_won());
    let site = beaten.as_ref().and_then(|beaten| setting.site(beaten.lair.as_ref()?));
    let dice = setting.treasure_dice(journey.at, *clock);
    let fallen =
        actors.company().side(Side::Foes).filter(|foe| !foe.is_able() || ending == Ending::Surrendered).count();
    let haul = beaten.map(|beaten| {
        Step::Gather(treasure_won(
            &setting.content.creatures[&beaten.creature],
            beaten.lair.as_ref().zip(site),
            fallen,
            &setting,
            dice,
        ))
    });
    let boons = site.into_iter().flat_map(|site| &setting.content.features[&site.kind].boons);
    steps.next(
        [Step::Tend]
            .into_iter()
            .chain(haul)
            .chain(boons.copied().map(Step::Gain))
            .chain(site.map(|_| Step::Earn(Merit::Feat(Feat::Lair))))
            .chain([Step::Aftermath, Step::Advancing]),
    );
}

/// By now the dying have been tended, and paralysis has worn off.
pub fn offer_care(
    mut steps: ResMut<Steps>,
    mut table: Table,
    actors: Actors,
    supplies: Single<&Supplies>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Aftermath);
    let company = actors.company();
    let is_over = |until| !matches!(until, Until::Time(_));
    if company.party().any(|actor| actor.conditions.lapsed(is_over).next().is_some()) {
        lift_conditions(&actors, is_over, &mut table, &mut commands);
        return steps.push(Step::Aftermath);
    }
    let can_bind = supplies.dressings > 0 && company.able_party().next().is_some();
    if can_bind && company.party().any(|actor| actor.needs_binding() || actor.is(Condition::Poisoned)) {
        steps.next([Step::Ask(Prompt::Aftermath), Step::Aftermath]);
    }
}
