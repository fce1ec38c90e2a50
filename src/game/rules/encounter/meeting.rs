//! First sight, the distance, and parting.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{reaction, surprise::Surprise};
use crate::{
    content::{Content, Creature, Id, Opening},
    dice::Modifier,
    english::capitalised,
    game::{
        model::{
            Acquaintances, ActorId, CombatState, CombatStep, Dungeons, Encounter, EncounterEvent, EncounterLeader,
            EncounterStep, Factions, Health, Journey, LedGroup, Meeting, Monster, Mood, Prompt, RollPurpose, Scenario,
            Scenes, Side, StandingOrders, Step, Steps, StoryEvent,
        },
        rules::{
            character::combat_stats,
            common::{
                actor_queries::AdventurerData,
                dice_roller::DiceRoller,
                event_log::EventLog,
                roster::{ActorLookup, Actors, Roster},
            },
            country::{factions, people},
        },
    },
    region::HexNumber,
};

const FRIENDS_BONUS: Modifier = Modifier(2);

/// A leader comes first, and the rest are its followers.
pub fn kind_at<'c>(place: u8, leader: &'c Id<Creature>, content: &'c Content) -> &'c Id<Creature> {
    content.creatures[leader].follower.as_ref().filter(|_| place > 0).unwrap_or(leader)
}

/// Allows for how a scene has brought the meeting about.
pub fn as_opened(meeting: Meeting, opening: Option<Opening>) -> Meeting {
    match opening {
        Some(Opening::Scattered) => Meeting { count: meeting.count - meeting.count / 3, ..meeting },
        Some(Opening::Caught) => Meeting { party_aware: false, ..meeting },
        Some(Opening::Ready | Opening::Ambush) | None => meeting,
    }
}

pub fn spawn_foes(In(meeting): In<Meeting>, scenario: Res<Scenario>, mut dice: DiceRoller, mut commands: Commands) {
    let content = &scenario.content;
    let count = meeting.count.max(1);
    let has_a_leader = content.creatures[&meeting.creature].follower.is_some();
    for (place, letter) in (0..count).zip('a'..='z') {
        let id = kind_at(place, &meeting.creature, content);
        let kind = &content.creatures[id];
        let name = match count == 1 || has_a_leader && place == 0 {
            true => format!("the {}", kind.name),
            false => format!("{} {}", capitalised(&kind.name), letter.to_ascii_uppercase()),
        };
        let health = Health::full(dice.amount(RollPurpose::Secret, kind.hit_dice).cast_signed());
        commands.spawn(combat_stats::monster_bundle(
            ActorId::Foe(letter),
            name.as_str().into(),
            health,
            Monster::of_kind(id.clone()),
            content,
        ));
    }
}

/// The two sides start nearer if either is wholly surprised.
pub fn roll_yards(with_surprise: bool, content: &Content, dice: &mut DiceRoller) -> u32 {
    let rules = &content.rules.encounters;
    dice.amount(RollPurpose::Distance, if with_surprise { rules.yards_with_surprise } else { rules.yards })
}

/// Who they are to the party: a faction's people, or a friend's.
#[derive(SystemParam)]
pub struct Reputation<'w> {
    factions: ResMut<'w, Factions>,
    acquaintances: Res<'w, Acquaintances>,
}

impl Reputation<'_> {
    fn recognise(&mut self, encounter: &mut Encounter, at: HexNumber, scenario: &Scenario, events: &EventLog) {
        let patrol =
            factions::patrols(&self.factions, at, scenario).find(|&(_, creature)| *creature == encounter.creature);
        encounter.faction = patrol.map(|(faction, _)| faction);
        if let Some(faction) = encounter.faction {
            let state = &mut self.factions.states[faction.0];
            state.is_heard_of = true;
            let regard = factions::regard(state);
            encounter.regard = factions::regard_modifier(regard);
            events.push(StoryEvent::FactionMet { faction, regard, in_town: false });
        }
        let friend = people::friend_among(&self.acquaintances, &encounter.creature, at, scenario);
        if let Some(friend) = friend.filter(|_| encounter.lair.is_none()) {
            encounter.regard = encounter.regard + FRIENDS_BONUS;
            events.push(StoryEvent::MetAgain { who: friend.name.clone() });
        }
    }
}

/// A party that is wholly surprised by something that attacks has no time for any approach.
pub fn begin_encounter(
    In((Meeting { creature, count, lair, .. }, surprise, leader)): In<(Meeting, Surprise, Option<EncounterLeader>)>,
    (adventurers, monsters): (Query<AdventurerData>, Actors<&Monster>),
    (scenario, journey, dungeons): (Res<Scenario>, Res<Journey>, Res<Dungeons>),
    mut reputation: Reputation,
    (mut orders, mut steps): (ResMut<StandingOrders>, ResMut<Steps>),
    (mut dice, events): (DiceRoller, EventLog),
    mut commands: Commands,
) {
    let content = &scenario.content;
    orders.interrupt();
    let distance = match &journey.below {
        Some(visit) => {
            let [east, south] = dungeons.entered[&visit.site].room(visit.room).size;
            u32::from(east.max(south)) - 10
        }
        None => roll_yards(surprise.whole_party || surprise.all_foes, content, &mut dice),
    };
    let led = leader.as_ref().map(|leader| LedGroup {
        name: leader.name.clone(),
        whole_group: leader.whole_group.clone(),
        leader: monsters.by_id(leader.id).and_then(|monster| monster.leader.clone()),
    });
    events.push(EncounterEvent::Met {
        creature: creature.clone(),
        count,
        distance,
        below: journey.below.is_some(),
        led,
    });
    let is_unnoticed = surprise.all_foes && !surprise.whole_party && !surprise.is_caught;
    if !surprise.surprised.is_empty() && !is_unnoticed {
        events.push(EncounterEvent::Surprised(surprise.surprised));
    }
    let mut encounter = Encounter {
        creature,
        count,
        distance,
        mood: None,
        tried: Vec::new(),
        lair,
        faction: None,
        regard: Modifier(0),
        riches: scenario.band(journey.at).riches,
        leader,
        is_an_ambush: surprise.is_an_ambush,
        lasts_a_turn: false,
    };
    reputation.recognise(&mut encounter, journey.at, &scenario, &events);
    if is_unnoticed {
        events.push(EncounterEvent::Unnoticed { them: encounter.them(content) });
    } else if surprise.is_caught {
        encounter.mood = Some(Mood::Attacking);
        events.push(EncounterEvent::Reacted { them: encounter.them(content), mood: Mood::Attacking });
    } else {
        encounter.mood =
            Some(reaction::roll_reaction(&encounter, &Roster::of(&adventurers), content, &mut dice, &events));
    }
    let is_an_ambush = surprise.whole_party && encounter.mood == Some(Mood::Attacking);
    let first: Step = if is_an_ambush { CombatStep::BeginFight.into() } else { Prompt::Encounter.into() };
    steps.push_next(first).then(EncounterStep::Part);
    commands.insert_resource(encounter);
}

pub fn part(
    mut actors: Actors<(Entity, &mut Health, &mut CombatState)>,
    mut scenes: ResMut<Scenes>,
    mut commands: Commands,
) {
    scenes.after_victory = None;
    commands.remove_resource::<Encounter>();
    for (id, (entity, mut health, mut state)) in &mut actors {
        if id.side() == Side::Foes {
            commands.entity(entity).despawn();
        }
        health.bloodied = false;
        state.surprised = false;
    }
}
