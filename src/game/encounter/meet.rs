//! First sight, surprise and reaction; and parting.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Encounter, Mood};
use crate::{
    content::{Ability, ClassSkill, Condition, Content, Creature, Id, Nature},
    dice::{Check, DiceExpr, Edge, Goal, Modifier},
    game::{
        Action, Actor, ActorId, Clock, Event, Name, Prompt, Purpose, Setting, Side,
        character::{Actors, Bloodied, Company, HitPoints, Monster},
        dungeon::Underworld,
        gear::Place,
        orders::Standing,
        steps::{Step, Steps, take_step},
        story::Saga,
        table::Table,
        wilderness::Journey,
    },
    region::SiteRef,
};

/// The least d10 that is not surprised.
pub const ALERT_FROM: i32 = 5;
const HELMET_PENALTY: Modifier = Modifier(-1);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Meeting {
    pub creature: Id<Creature>,
    pub count: u8,
    pub lair: Option<SiteRef>,
    /// The party came looking, and does not roll for surprise.
    pub party_aware: bool,
}

/// Cannot move or act in the first round.
#[derive(Component)]
pub struct Surprised;

/// Leaves the step for `size_each_other_up`, which needs the foes in the world.
pub fn spawn_foes(steps: Res<Steps>, mut table: Table, setting: Res<Setting>, mut commands: Commands) {
    let Some(Step::Meet(meeting)) = steps.top() else { return };
    let (content, count) = (&setting.content, meeting.count.max(1));
    let follower = content.creatures[&meeting.creature].follower.as_ref();
    for letter in ('a'..='z').take(count.into()) {
        let id = follower.filter(|_| letter != 'a').unwrap_or(&meeting.creature);
        let kind = &content.creatures[id];
        let alone_of_its_kind = count == 1 || follower.is_some() && letter == 'a';
        let name = if alone_of_its_kind {
            format!("the {}", kind.name)
        } else {
            format!("{} {}", crate::english::capitalised(&kind.name), letter.to_ascii_uppercase())
        };
        let hit_points = HitPoints::full(table.amount(Purpose::Secret, kind.hit_dice).cast_signed());
        commands.spawn((
            ActorId::Foe(letter),
            Name::from(name.as_str()),
            hit_points,
            Monster::new(id.clone()).with_its_numbers(content),
        ));
    }
}

fn alertness(actor: &Actor, hampered: bool) -> Check {
    let helmet = actor.wearing(Place::Head).map_or(Modifier(0), |_| HELMET_PENALTY);
    Check::new(DiceExpr::new(1, 10), Goal::AtLeast(ALERT_FROM))
        .plus(actor.prowess.dexterity + helmet)
        .with(Edge::DISADVANTAGE.when(hampered))
}

/// What a creature's nature adds to any reaction roll.
pub fn temper(kind: &Creature, content: &Content) -> Modifier {
    kind.temper + if kind.kills_the_fallen() { content.rules.encounters.predator_reaction } else { Modifier(0) }
}

/// Nobody has spoken yet, so the party's average charisma applies.
pub(super) fn roll_reaction(encounter: &Encounter, company: &Company, content: &Content, table: &mut Table) -> Mood {
    let kind = &content.creatures[&encounter.creature];
    let charisma =
        company.able_party().filter_map(|actor| Some(actor.sheet?.modifier(Ability::Charisma, &content.rules)));
    let total = table.total(
        Purpose::Reaction,
        None,
        DiceExpr::TWO_D6,
        Modifier::average(charisma) + temper(kind, content) + encounter.regard,
        Edge::ADVANTAGE.when(company.enjoys(Condition::Charming)),
    );
    let worst = if kind.nature == Nature::Harmless { Mood::Unsure } else { Mood::Attacking };
    let mood = Mood::of_reaction(total).max(worst);
    table.tell(Event::Reacted { them: encounter.them(content), mood });
    if kind.bargains && mood == Mood::Hostile {
        table.tell(Event::Terms { them: encounter.them(content), price: encounter.toll(content), in_a_fight: false });
    }
    mood
}

pub fn size_each_other_up(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, clock, mut saga, underworld): (Res<Setting>, Res<Clock>, ResMut<Saga>, Res<Underworld>),
    journey: Single<&Journey>,
    mut standing: ResMut<Standing>,
    actors: Actors,
    mut commands: Commands,
) {
    take_step!(steps, Step::Meet(Meeting { creature, count, lair, party_aware }));
    let (content, company) = (&*setting.content, actors.company());
    standing.order = None;

    let asleep = steps.turn().is_some_and(|turn| turn.action == Action::Rest) && clock.watch().is_dark();
    let watcher = company.on_watch(*clock).filter(|_| asleep);
    if let Some(watcher) = &watcher {
        table.tell(Event::OnWatch { who: watcher.name.clone() });
    }

    let below = journey.below.as_ref().and_then(|delve| delve.meeting);
    let (foes_ready, blind) = below.map_or((false, false), |meeting| (meeting.foes_ready, meeting.dark));
    let unaware = company
        .iter()
        .filter(|actor| actor.is_able() && !if actor.id.side() == Side::Foes { foes_ready } else { party_aware });
    let surprised = unaware.filter(|actor| {
        let sleeping = actor.id.side() == Side::Party && asleep && watcher.is_none_or(|watcher| watcher.id != actor.id);
        !table.passes(
            Purpose::Surprise,
            Some(actor.name),
            alertness(actor, sleeping && !company.enjoys(Condition::Lit) || blind && actor.sheet.is_some()),
        ) && !table.second_chance(actor, ClassSkill::Hear, content)
    });
    let surprised: Company = surprised.copied().collect();
    for actor in surprised.iter() {
        commands.entity(actor.entity).insert(Surprised);
    }
    let wholly_surprised = |side| surprised.side(side).count() == company.able(side).count();
    let (ambushed, unnoticed) = (wholly_surprised(Side::Party), wholly_surprised(Side::Foes));
    let rules = &content.rules.encounters;
    let across_the_room = journey
        .below
        .as_ref()
        .map(|delve| underworld.dungeons[&delve.site].room(delve.room).0.size)
        .map(|[east, south]| u32::from(east.max(south)) - 10);
    let yards = across_the_room.unwrap_or_else(|| {
        table.amount(Purpose::Distance, if ambushed || unnoticed { rules.yards_with_surprise } else { rules.yards })
    });
    table.tell(Event::Met { creature: creature.clone(), count, yards, below: across_the_room.is_some() });
    if !surprised.is_empty() && (ambushed || !unnoticed) {
        table.tell(Event::Surprised(surprised.iter().map(|actor| actor.name.clone()).collect()));
    }

    let faction = saga.faction_of(&creature, journey.at, &setting);
    if let Some(faction) = faction {
        saga.hear_of(faction);
        table.tell(Event::Hailed { faction, regard: saga.regard(faction), in_town: false });
    }
    let friend = saga.friend_among(&creature, journey.at, &setting).filter(|_| lair.is_none());
    if let Some(friend) = friend {
        table.tell(Event::MetAgain { who: friend.name.clone() });
    }
    let regard = faction.map_or(Modifier(0), |faction| saga.regard(faction).modifier())
        + Modifier(2 * i32::from(friend.is_some()));
    let mut encounter = Encounter { creature, count, yards, mood: None, tried: Vec::new(), lair, faction, regard };
    if unnoticed && !ambushed {
        table.tell(Event::Unnoticed { them: encounter.them(content) });
    } else {
        encounter.mood = Some(roll_reaction(&encounter, &company, content, &mut table));
    }
    let no_time = ambushed && encounter.mood == Some(Mood::Attacking);
    steps.next([if no_time { Step::BeginFight } else { Step::Ask(Prompt::Parley) }, Step::Part]);
    commands.insert_resource(encounter);
}

pub fn part(mut steps: ResMut<Steps>, actors: Actors, mut commands: Commands) {
    take_step!(steps, Step::Part);
    commands.remove_resource::<Encounter>();
    for actor in actors.company().iter() {
        match actor.id.side() {
            Side::Party => drop(commands.entity(actor.entity).remove::<(Surprised, Bloodied)>()),
            Side::Foes => commands.entity(actor.entity).despawn(),
        }
    }
}
