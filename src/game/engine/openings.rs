//! The moments that a campaign can begin from.

use super::snapshot::{ActorKind, ActorRecord, Snapshot};
use crate::{
    content::{Miles, Options},
    dice::{Dice, Stream},
    game::{
        model::{
            Acquaintances, ActorId, Astray, Clock, CombatState, Company, Correction, CreatureKnowledge, Dungeons,
            FactionState, Factions, Fatigue, FeatRecord, GmTable, GroundItems, HexKnowledge, ItemKnowledge, Journey,
            LairSurvivors, Life, PartyMap, PartyRecord, RegionChanges, Remains, Scenario, Scenes, StandingOrders,
            Steps, StoryState, SuccessionRecord, Supplies, TableParty, ThreatState, TownRecords, Turn, WildernessStep,
        },
        rules::{
            character::{creation, experience},
            story::{quests, rumours},
            wilderness::weather,
        },
    },
    region::{HexNumber, SiteRef},
};

fn opening_story(scenario: &Scenario) -> StoryState {
    let region = &scenario.region;
    let leads = region.leads.iter().filter(|lead| lead.to != region.start);
    StoryState {
        rumours: leads.map(|lead| rumours::written(lead, scenario)).collect(),
        quests: quests::written(region),
        ..StoryState::default()
    }
}

fn opening_factions(scenario: &Scenario) -> Factions {
    Factions { states: vec![FactionState::default(); scenario.region.factions.len()], ..Factions::default() }
}

pub fn new_party(scenario: &Scenario, options: Options, at: HexNumber) -> Snapshot {
    let Scenario { content, seed, .. } = scenario;
    let mut ground = GroundItems::default();
    let actors = content.party.members.iter().zip(1..).map(|(member, seat)| {
        let mut dice = Dice::new(*seed, Stream::Generation(u64::MAX / 2 + u64::from(seat)));
        let (health, character) = creation::create(member, options.level, content, &mut ground, &mut dice);
        ActorRecord {
            id: ActorId::Seat(seat),
            name: member.name.as_str().into(),
            health,
            conditions: Vec::new(),
            state: CombatState::default(),
            kind: ActorKind::Character(character.into()),
        }
    });
    Snapshot {
        actors: actors.collect(),
        options,
        dice: Dice::new(*seed, Stream::Play),
        clock: Clock::default(),
        steps: Steps(vec![WildernessStep::Arrive(at).into()]),
        orders: StandingOrders::default(),
        supplies: Supplies::ready_made(&content.party),
        ground,
        item_knowledge: ItemKnowledge::default(),
        feats: FeatRecord::default(),
        succession: SuccessionRecord::default(),
        turn: Turn::default(),
        journey: Journey::starting_at(at),
        fatigue: Fatigue::default(),
        weather: weather::opening(scenario),
        map: PartyMap::default(),
        dungeons: Dungeons::default(),
        creature_knowledge: CreatureKnowledge::default(),
        survivors: LairSurvivors::default(),
        story: opening_story(scenario),
        threat: ThreatState::default(),
        factions: opening_factions(scenario),
        acquaintances: Acquaintances::default(),
        scenes: Scenes::default(),
        towns: TownRecords::default(),
        company: Company::default(),
        encounter: None,
        fight: None,
        gm_table: None,
    }
}

pub fn party_on_paper(scenario: &Scenario) -> Snapshot {
    let opening = new_party(scenario, scenario.content.rules.options, scenario.region.start);
    Snapshot {
        actors: Vec::new(),
        gm_table: Some(GmTable { party: TableParty::under(&scenario.region.procedure), ..GmTable::default() }),
        ..opening
    }
}

/// The party waits for any smith, and for the missing, before it goes. Captives and bodies below ground are given up.
pub fn in_another_region(mut old: Snapshot, from: &Scenario, to: &Scenario) -> Snapshot {
    for actor in &mut old.actors {
        actor.conditions.clear();
        actor.health.life = match actor.health.life {
            Life::Missing => Life::Up,
            Life::Captive | Life::Dead(Remains::InDungeon) => Life::Dead(Remains::Lost),
            life => life,
        };
    }
    for work in old.towns.at_the_smith {
        let owner = old.actors.iter_mut().min_by_key(|actor| actor.id != work.owner);
        if let Some(owner) = owner.and_then(ActorRecord::character_mut) {
            owner.equipment.add(work.weapon);
        }
    }
    Snapshot {
        actors: old.actors,
        orders: StandingOrders { order: None, suspended: None, destination: None, building_until: None, ..old.orders },
        supplies: old.supplies,
        ground: GroundItems { items_made: old.ground.items_made, ..GroundItems::default() },
        item_knowledge: old.item_knowledge,
        creature_knowledge: CreatureKnowledge {
            turning_tried: old.creature_knowledge.turning_tried,
            ..CreatureKnowledge::default()
        },
        feats: experience::record_after_moving(old.feats, &from.region, &to.region),
        succession: old.succession,
        company: old.company.in_another_region(old.scenes.last_opened.into_keys()),
        ..new_party(to, old.options, to.region.start)
    }
}

/// Moves one party onto an edited region.
fn carry_over(
    (journey, map, record): (&mut Journey, &mut PartyMap, &mut PartyRecord),
    scenario: &Scenario,
    renumbered: impl Fn(HexNumber) -> HexNumber,
) {
    let still_there = |at| Some(renumbered(at)).filter(|&at| scenario.is_on_map(at));
    let at = still_there(journey.at).unwrap_or(scenario.region.start);
    *map = std::mem::take(map).renumbered(still_there);
    map.reveal(at, HexKnowledge::Visited, scenario);
    journey.came_from = journey.came_from.map(&renumbered);
    journey.progress.take_if(|_| at != journey.at);
    (journey.at, journey.tracks) = (at, None);
    let read_out = std::mem::take(&mut record.read_out).into_iter();
    record.read_out = read_out.map(|(SiteRef(at, id), words)| (SiteRef(renumbered(at), id), words)).collect();
    for Correction { moved, .. } in &mut record.corrections {
        *moved = moved.iter().map(|(&place, &at)| (renumbered(place), renumbered(at))).collect();
    }
    record.astray = record.astray.take().and_then(|astray| {
        Some(Astray {
            thinks_at: still_there(astray.thinks_at)?,
            map: astray.map.renumbered(still_there),
            drawn: astray
                .drawn
                .into_iter()
                .filter_map(|(place, at)| Some((still_there(place)?, still_there(at)?)))
                .collect(),
            ..astray
        })
    });
}

/// Each party on paper keeps all that is still there to keep. Under a procedure with another day's travel, it takes that.
pub fn in_edited_region(
    mut old: Snapshot,
    was: &Scenario,
    scenario: &Scenario,
    renumbered: impl Fn(HexNumber) -> HexNumber,
) -> Snapshot {
    let mut table = old.gm_table.take().unwrap_or_default();
    if table.encounter.take_if(|met| !scenario.content.creatures.contains_key(&met.creature)).is_some() {
        old.steps = Steps::default();
        old.turn = Turn::default();
    }
    let [before, now] = [was, scenario].map(|each| &each.region.procedure.travel);
    let waiting =
        table.waiting.iter_mut().map(|each| (&mut each.party, (&mut each.journey, &mut each.map, &mut each.record)));
    for (party, state) in waiting.chain([(&mut table.party, (&mut old.journey, &mut old.map, &mut table.record))]) {
        if (before.unit, before.a_day) != (now.unit, now.a_day) {
            party.miles_a_day = Miles(now.a_day.into());
            (state.0.miles_today, state.0.progress) = (Miles(0), None);
        }
        carry_over(state, scenario, &renumbered);
    }
    let RegionChanges { notes, cleared, .. } = &mut table.changes;
    *notes = std::mem::take(notes).into_iter().map(|(at, notes)| (renumbered(at), notes)).collect();
    *cleared = std::mem::take(cleared).into_iter().map(|SiteRef(at, id)| SiteRef(renumbered(at), id)).collect();
    Snapshot {
        gm_table: Some(table),
        story: opening_story(scenario),
        factions: opening_factions(scenario),
        acquaintances: Acquaintances::default(),
        scenes: Scenes::default(),
        ..old
    }
}
