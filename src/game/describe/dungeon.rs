//! The cost and the odds of what is done below ground, and advice on the retreat.

use std::fmt;

use super::preview::{Preview, name_of, terms, who_rolls};
use crate::{
    content::{DoorKind, Trap},
    dice::Check,
    english::{counted, listed},
    game::{
        model::{ActorId, Command, Discovery, DungeonAction, DungeonRefusal, Minutes, Seen},
        rules::dungeon::{
            attempts::TwoChances,
            doors,
            doors::Opening,
            dungeon_context::DungeonContext,
            listening, mapping, ransom,
            retreat::{RetreatOdds, Shortfall},
            room_search, traps, turn, walking,
            walking::FEET_A_ROOM,
            wandering_monsters,
        },
        view::{KnownDungeon, LightSource, View},
    },
    region::RoomNumber,
};

pub fn dungeon_name(view: &View) -> Option<String> {
    let site = &view.state.journey.below.as_ref()?.site;
    let scenario = view.state.scenario;
    Some(scenario.region.site_display_name(site.0, scenario.site(site)?, view.content()))
}

/// Says who has the light, or why there is none.
pub fn light(dungeon: &KnownDungeon) -> String {
    match dungeon.light {
        Ok(LightSource::Carried { bearer, turns_left }) => {
            format!("{bearer} has the light, for {} more", counted(turns_left, "turn", "turns"))
        }
        Ok(LightSource::Spell) => "A spell gives light".into(),
        Err(cause) => DungeonRefusal::Dark(cause).to_string(),
    }
}

/// A shortfall prints as advice on how to make it good.
impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rooms = |numbers: &[RoomNumber]| match numbers.len() {
            1 => format!("room {}", numbers[0]),
            2 | 3 => format!("rooms {}", listed(numbers)),
            many => format!("{many} rooms"),
        };
        match self {
            Self::Dangers(numbers) => write!(f, "Deal with {}.", rooms(numbers)),
            Self::ShaftWithNoRope => write!(f, "The shaft needs a rope."),
            Self::Unspiked(numbers) => write!(f, "Spike {}.", rooms(numbers)),
            Self::Unmapped(numbers) => write!(f, "Map {}.", rooms(numbers)),
            Self::Slowed(names) if names.len() > 2 => write!(f, "Leave some of the load."),
            Self::Slowed(names) => write!(f, "Lighten {}.", listed(names)),
            Self::Dark(cause) => DungeonRefusal::Dark(*cause).fmt(f),
            Self::TooLittleLight(turns) => write!(f, "It takes {} of light.", counted(*turns, "turn", "turns")),
            Self::Hungry => write!(f, "Someone is going hungry."),
        }
    }
}

pub fn ransom(view: &View, who: ActorId) -> Preview {
    let price =
        view.actors.get(who).and_then(|captive| captive.sheet).map(|sheet| ransom::price(sheet.career, view.content()));
    let about = "The captive comes back with nothing. Their things stay with the captors.";
    Preview::new(format!("Ransom {}", name_of(view, who)), price.unwrap_or_default(), about)
}

pub fn from_above(view: &View, action: DungeonAction) -> Preview {
    if action != DungeonAction::Enter {
        return Preview::new(action, "", "");
    }
    let stock = format!(
        "{}, {}",
        counted(view.supplies.torches, "torch", "torches"),
        counted(view.supplies.spikes, "spike", "spikes")
    );
    Preview::new("Go below", stock, "Below ground a turn is ten minutes, and the light burns down.")
}

/// Gives a name such as "north door" or "stairs down".
fn door_name(below: &DungeonContext, to: RoomNumber) -> String {
    let Some((_, kind, _)) = below.doors().find(|door| door.0 == to) else { return "door".into() };
    let heading = below.dungeon.heading(below.visit.room, to);
    match kind {
        DoorKind::Stairs | DoorKind::Shaft => format!("{kind} {heading}"),
        DoorKind::Passage => format!("{heading} passage"),
        _ => format!("{heading} door"),
    }
}

fn explain(preview: &mut Preview, odds: &TwoChances) {
    preview.reasons.extend(odds.skill.iter().map(|(skill, group)| format!("{skill}: {}.", who_rolls(group))));
    let role = if odds.skill.is_some() { "is a second chance" } else { "is the only way" };
    preview.reasons.extend(
        odds.class_skill.iter().map(|(skill, group)| format!("{skill}, a class skill, {role}: {}.", group.chance())),
    );
}

fn attempt(title: String, about: &str, odds: TwoChances) -> Preview {
    let mut preview = Preview::new(title, "", about);
    preview.add_chance("Success", odds.chance());
    explain(&mut preview, &odds);
    preview
}

fn walk(below: &DungeonContext, to: RoomNumber) -> Preview {
    let route = below.route(|room| room == to).unwrap_or_default();
    let title = match below.dungeon.rooms.get(&to) {
        Some(state) if state.seen == Seen::Yes => format!("To the {}", below.dungeon.room(to).name),
        _ if below.doors().any(|door| door.0 == to) => format!("By the {}", door_name(below, to)),
        _ => "Into the unknown".into(),
    };
    let feet = (route.len().max(2) as u32 - 1) * FEET_A_ROOM;
    let mut preview = Preview::new(
        title,
        format!("{} minutes", feet * Minutes::DUNGEON_TURN.0 / u32::from(below.speed.0.max(1))),
        format!(
            "Each room is {FEET_A_ROOM} feet on, and the party makes {} in a turn. It stops for anything new.",
            below.speed.0
        ),
    );
    if walking::needs_a_rope(below, &route) {
        preview.reasons.push(format!(
            "With no rope, the first in the shaft climbs it on {}, or falls for 1d6.",
            walking::BARE_CLIMB
        ));
    }
    preview
}

fn search(odds: [TwoChances; 3]) -> Preview {
    let mut preview =
        Preview::new("Search", format!("secrets {}", odds[0].chance()), "For secret doors, hidden treasure and traps.");
    for (name, odds) in ["Doors and hoards", "Traps", "Tricks of building"].into_iter().zip(&odds) {
        preview.figure(name, odds.chance());
        explain(&mut preview, odds);
    }
    preview
}

fn spike_all(below: &DungeonContext) -> Preview {
    let doors: Vec<_> =
        doors::to_wedge(below).into_iter().map(|(to, wedge)| format!("the {} {wedge}", door_name(below, to))).collect();
    let about = if doors.is_empty() { String::new() } else { format!("For a retreat: {}.", listed(&doors)) };
    Preview::new(
        "Spike doors",
        format!("{} of {}", doors.len(), counted(below.supplies.spikes, "spike", "spikes")),
        about,
    )
}

fn take_the_treasure(trap: Option<&Trap>) -> Preview {
    let warning = trap
        .filter(|trap| trap.on_treasure)
        .map(|trap| format!("The {} will go off, though the save has advantage. ", trap.name));
    Preview::new(
        "Take the treasure",
        if warning.is_some() { "it is trapped" } else { "1 turn" },
        warning.unwrap_or_default() + "Heavy small change is left lying, and can be picked up from the gear page.",
    )
}

fn retreat(odds: RetreatOdds) -> Preview {
    let mut preview = Preview::new(
        "Retreat",
        odds.odds(),
        "Out in one roll. On a failure the party still gets out, but each character rolls a fate, from a dropped shield to capture or death.",
    );
    preview.figure("Success", Check::in_six(odds.odds()).chance());
    preview.reasons.extend(odds.precautions.iter().flat_map(|(_, shortfall)| shortfall).map(Shortfall::to_string));
    preview.reasons.push(
        "These are the odds as far as the party knows. Anything that it has missed on the way counts against it."
            .into(),
    );
    preview
}

/// Gives nothing for a command that is not an action below ground just now.
pub fn in_a_room(view: &View, command: &Command) -> Option<Preview> {
    let action =
        turn::action_of(command).filter(|_| view.question().is_none() || matches!(command, Command::Dungeon(_)))?;
    let below = &DungeonContext::of(&view.state)?;
    let party = &view.state.adventurers();
    let found_trap = below.room().trap.as_ref().filter(|_| below.room_state().trap == Discovery::Found);
    let trap = found_trap.map(|trap| &below.content.traps[trap]);
    let mut preview = match action {
        DungeonAction::Enter => Preview::new("Go below", "", ""),
        DungeonAction::Exit => return Some(Preview::new("Climb out", "1 turn", "Back to the open air, with no roll.")),
        DungeonAction::Go(to) if walking::walk_one_room(below).turns == 0 => return Some(walk(below, to)),
        DungeonAction::Go(to) => walk(below, to),
        DungeonAction::Search => search(room_search::odds(below, party)),
        DungeonAction::Listen => attempt(
            "Listen".into(),
            "At every door not yet tried. What is heard cannot surprise the party. The dead make no sound.",
            listening::odds(below, party),
        ),
        DungeonAction::Force(to) => attempt(
            format!("Force the {}", door_name(below, to)),
            "The party goes through with it. A failure makes noise, and warns whatever is beyond. A crowbar helps, and a lock hinders.",
            doors::odds(below, party, to, Opening::Force),
        ),
        DungeonAction::Pick(to) => attempt(
            format!("Pick the {}", door_name(below, to)),
            "A failure makes a little noise, and can be tried again.",
            doors::odds(below, party, to, Opening::Pick),
        ),
        DungeonAction::Wedge(to, wedge) => Preview::new(
            format!("Spike the {} {wedge}", door_name(below, to)),
            "1 spike",
            "Going through a door that is spiked shut takes the spike back.",
        ),
        DungeonAction::WedgeAll => spike_all(below),
        DungeonAction::Disarm => attempt(
            format!("Disarm the {}", trap.map_or("trap", |trap| &trap.name)),
            "A known trap is stepped round, but still counts against a retreat. A failure makes noise.",
            traps::odds_to_disarm(below, party),
        ),
        DungeonAction::Loot => take_the_treasure(trap),
        DungeonAction::Map => Preview::new(
            "Map",
            counted(mapping::unmapped(below).len() as u32, "room", "rooms"),
            "This room and the next few on the way out. It takes light, and someone with free hands.",
        ),
        DungeonAction::Rest => {
            Preview::new("Rest", "1 turn", "Keep still, and let any noise die away. There is no sleeping below ground.")
        }
        DungeonAction::Light(true) => return Some(Preview::new("Make a light", "", "")),
        DungeonAction::Light(false) => {
            let about = "It saves fuel. In the dark the party is hindered in searching, fighting and keeping watch.";
            return Some(Preview::new("Douse", "the light", about));
        }
        DungeonAction::Attack => {
            return Some(Preview::new("Confront them", "", "Face those who live here again, to talk or to fight."));
        }
        DungeonAction::Retreat => return Some(retreat(RetreatOdds::of(&view.state, below))),
    };
    let wandering = wandering_monsters::odds(below, if action == DungeonAction::Rest { 0 } else { below.visit.noise });
    preview
        .reasons
        .extend(wandering.map(|check| format!("Something may wander by at the end of this turn: {}.", terms(check))));
    Some(preview)
}
