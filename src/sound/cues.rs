//! What is heard in each place and hour, and of each command. The sounds of a fight go with its animation.

use super::{ambience::Ambience, effects::Effect};
use crate::game::{CharacterEvent, StoryEvent};
use crate::{
    art::views,
    content::{Landscape, Season, WeatherOverlay},
    game::{CombatEvent, DungeonEvent, Event, ItemEvent, MagicEvent, RollPurpose, View, WildernessEvent},
};

/// Gives each loop with its level, as a percentage.
pub fn ambience(view: &View) -> Vec<(Ambience, u8)> {
    if view.is_below() {
        return vec![(Ambience::Cave, 100)];
    }
    let ground = views::ground(view);
    let is_dark = view.clock().watch().is_dark();
    let is_bleak = matches!(
        ground.landscape,
        Landscape::Mountains | Landscape::Tundra | Landscape::Barrens | Landscape::Desert | Landscape::Sea
    );
    let (rain, wind) = match view.weather().veil {
        Some(WeatherOverlay::Downpour) => (100, 70),
        Some(WeatherOverlay::Rain) => (45, 25),
        Some(WeatherOverlay::Wind | WeatherOverlay::Snow) => (0, 100),
        _ => (0, if is_bleak { 60 } else { 20 }),
    };
    let is_lively = rain == 0 && !is_bleak && view.season() != Season::Winter && !view.is_fighting();
    let when = |holds: bool, level: u8| if holds { level } else { 0 };
    let all = [
        (Ambience::Wind, wind),
        (Ambience::Rain, rain),
        (Ambience::Birds, when(is_lively && !is_dark, if ground.scenery().woodedness > 0.5 { 100 } else { 50 })),
        (Ambience::Crickets, when(is_lively && is_dark, 100)),
        (Ambience::Fire, when(is_dark && !ground.is_water, 80)),
        (Ambience::Town, when(view.is_in_town() && !is_dark, 100)),
        (Ambience::Waves, when(ground.is_water || ground.landscape == Landscape::Coast, 80)),
    ];
    all.into_iter().filter(|&(_, level)| level > 0).collect()
}

fn effect_of(event: &Event, is_a_fight: bool) -> Option<Effect> {
    Some(match event {
        Event::Combat(CombatEvent::Died { .. } | CombatEvent::PartyLost) => Effect::Lament,

        Event::Character(CharacterEvent::Advanced { .. })
        | Event::Story(StoryEvent::ThreatEnded { .. } | StoryEvent::OutpostTaken { .. }) => Effect::Triumph,
        Event::Story(StoryEvent::StageCame { .. }) => Effect::Omen,
        _ if is_a_fight => return None,
        Event::Magic(MagicEvent::Cast { .. }) => Effect::Spell,
        Event::Item(ItemEvent::Paid { .. } | ItemEvent::Sold { .. } | ItemEvent::Looted { .. }) => Effect::Coins,
        Event::Wilderness(WildernessEvent::Moved { .. }) | Event::Dungeon(DungeonEvent::RoomReached { .. }) => {
            Effect::Steps
        }
        Event::Roll { purpose, who: Some(_), .. } if *purpose != RollPurpose::Secret => Effect::Dice,
        _ => return None,
    })
}

/// A command has one tune and one other sound at most, and dice are heard only when nothing else is.
pub fn for_events(events: &[Event]) -> Vec<Effect> {
    let is_a_fight = events.iter().any(|event| {
        matches!(
            event,
            Event::Combat(CombatEvent::Shifted { .. } | CombatEvent::Hit { .. } | CombatEvent::Missed { .. })
        )
    });
    let (tunes, others): (Vec<_>, Vec<_>) =
        events.iter().filter_map(|event| effect_of(event, is_a_fight)).partition(|effect| effect.is_music());
    tunes.into_iter().take(1).chain(others.into_iter().min_by_key(|&effect| effect == Effect::Dice)).collect()
}
