//! How a fight ends, and what a lost one costs.

use bevy::ecs::prelude::*;

use super::spoils;
use crate::{
    content::CreatureType,
    game::{
        model::{
            CharacterStep, Clock, CombatEvent, CombatState, CombatStep, Conditions, Dying, Encounter, Feat, Fight,
            FightEnding, Goods, Health, ItemEvent, ItemStep, Journey, LairSurvivors, Life, Monster, Remains, Scenario,
            StandingOrders, Steps, WildernessStep, XpSource,
        },
        rules::{
            common::{actor_queries::ActorData, edits::Edits, event_log::EventLog, roster::Roster},
            items::{stores::Stores, treasure},
        },
    },
};

/// People who win stop the bleeding, and take the gold and the animals.
/// A party that flees carries one of the fallen each, and leaves the rest to die.
pub fn settle_the_fallen(
    In(ending): In<FightEnding>,
    actors: Query<ActorData>,
    (scenario, encounter): (Res<Scenario>, If<Res<Encounter>>),
    (mut health, mut conditions): (Edits<Health>, Edits<Conditions>),
    mut stores: Stores,
    events: EventLog,
) {
    let party = Roster::of(&actors);
    let are_people = encounter.kind(&scenario.content).nature == CreatureType::People;
    let ending =
        if ending == FightEnding::Defeat && are_people && party.anyone_living() { FightEnding::Robbed } else { ending };
    // A group goes by its leader's name, and a leader who has fallen must not be said to run.
    let has_lost_its_leader =
        encounter.leader.as_ref().and_then(|leader| party.get(leader.id)).is_some_and(|leader| !leader.is_up());
    let ending = if ending == FightEnding::Routed && has_lost_its_leader { FightEnding::Victory } else { ending };
    events.push(CombatEvent::FightEnded { them: encounter.them(&scenario.content), ending });
    if ending == FightEnding::Robbed {
        for fallen in party.party().filter(|member| member.health.is_bleeding()) {
            health.change(fallen, |health| health.life = Life::Dying(Dying::Stable));
        }
        stores.lose_gold(stores.gold);
        let beasts = std::mem::take(&mut stores.mules).saturating_add(std::mem::take(&mut stores.mounts));
        if beasts > 0 {
            events.push(ItemEvent::Lost(Goods::Beasts(beasts)));
        }
    }
    if ending == FightEnding::Fled {
        let mut fallen: Vec<_> = party.fallen().collect();
        fallen.sort_by_key(|member| -member.health.hit_points.now);
        for abandoned in fallen.into_iter().skip(party.able_party().count()) {
            health.change(abandoned, |health| health.die(Remains::Lost));
            conditions.clear(abandoned);
            events.push(CombatEvent::LeftBehind { who: abandoned.name.clone() });
        }
    }
}

/// A lair that is not taken keeps its losses.
pub fn count_survivors(
    foes: Query<&Health, With<Monster>>,
    encounter: If<Res<Encounter>>,
    mut survivors: ResMut<LairSurvivors>,
) {
    // Any lieutenant or guard is counted apart from the lair's own.
    let left = (foes.iter().filter(|health| health.is_up()).count() as u8).min(encounter.count);
    survivors.0.extend(encounter.lair.clone().map(|lair| (lair, left)));
}

/// The dying are tended first. Then come the loot, the binding of wounds, and any new levels.
pub fn leave_the_field(
    In(ending): In<FightEnding>,
    (actors, mut states): (Query<ActorData>, Query<&mut CombatState>),
    (scenario, clock, journey): (Res<Scenario>, Res<Clock>, Res<Journey>),
    encounter: Option<Res<Encounter>>,
    mut orders: ResMut<StandingOrders>,
    mut steps: ResMut<Steps>,
    mut commands: Commands,
) {
    orders.interrupt();
    commands.remove_resource::<Fight>();
    states.iter_mut().for_each(|mut state| *state = CombatState::default());
    let won = encounter.as_deref().filter(|_| ending.is_won());
    let loot = won.map(|encounter| {
        let beaten = actors.iter().filter(|actor| spoils::is_beaten(actor, ending)).count();
        let dice = treasure::dice_for(&scenario, journey.at, *clock);
        spoils::loot(encounter.kind(&scenario.content), encounter.lair.as_ref(), beaten, &scenario, dice)
    });
    let lair = won.and_then(|encounter| scenario.site(encounter.lair.as_ref()?));
    let boons = lair.into_iter().flat_map(|site| &scenario.content.features[&site.kind].boons);
    steps
        .push_next(CombatStep::TendTheDying)
        .then_all(loot.map(ItemStep::TakeLoot))
        .then_all(boons.copied().map(WildernessStep::GainBoon))
        .then_all(lair.map(|_| CharacterStep::Earn(XpSource::Feat(Feat::Lair))))
        .then(CombatStep::OfferCare)
        .then(CharacterStep::OfferLevels);
}
