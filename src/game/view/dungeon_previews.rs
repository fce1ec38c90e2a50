//! The cost and the odds of what is done below ground.

use super::{
    Preview, View,
    previews::{terms, who_rolls},
};
use crate::{
    content::DoorKind,
    dice::Check,
    english::{counted, listed},
    game::{
        Command, Minutes, Seen, Work,
        dungeon::{BARE_CLIMB, Below, FEET_A_ROOM, Hidden, TwoChances, ransom_for},
    },
    region::RoomNumber,
};

fn explain(preview: &mut Preview, attempt: &TwoChances) {
    preview.reasons.extend(attempt.skill.iter().map(|(skill, trial)| format!("{skill}: {}.", who_rolls(trial))));
    let role = if attempt.skill.is_some() { "is a second chance" } else { "is the only way" };
    preview.reasons.extend(
        attempt.rescue.iter().map(|(skill, trial)| format!("{skill}, a class skill, {role}: {}.", trial.chance())),
    );
}

impl Below<'_> {
    /// "north door", "stairs down".
    fn door_name(&self, to: RoomNumber) -> String {
        let Some((_, kind, _)) = self.doors().find(|door| door.0 == to) else { return "door".into() };
        let heading = self.here().0.heading_to(self.works.room(to).0);
        match kind {
            DoorKind::Stairs | DoorKind::Shaft => format!("{kind} {heading}"),
            DoorKind::Passage => format!("{heading} passage"),
            _ => format!("{heading} door"),
        }
    }

    fn preview_walk(&self, to: RoomNumber) -> Preview {
        let route = self.works.route(self.delve.room, |room| room == to).unwrap_or_default();
        let known = self
            .works
            .plan
            .rooms
            .contains_key(&to)
            .then(|| self.works.room(to))
            .filter(|(_, state)| state.seen == Seen::Yes);
        let title = match known {
            Some((room, _)) => format!("To the {}", room.name),
            None if self.doors().any(|door| door.0 == to) => format!("By the {}", self.door_name(to)),
            None => "Into the unknown".into(),
        };
        let mut preview = Preview::new(
            title,
            format!(
                "{} minutes",
                (route.len().max(2) as u32 - 1) * FEET_A_ROOM * Minutes::DUNGEON_TURN.0
                    / u32::from(self.speed.0.max(1))
            ),
            format!(
                "Each room is {FEET_A_ROOM} feet on, and the party makes {} in a turn. It stops for anything new.",
                self.speed.0
            ),
        );
        if route.windows(2).any(|leg| self.works.room(leg[0]).0.doors.get(&leg[1]) == Some(&DoorKind::Shaft))
            && !self.has_a_rope()
        {
            preview
                .reasons
                .push(format!("With no rope, the first in the shaft climbs it on {BARE_CLIMB}, or falls for 1d6."));
        }
        preview
    }
}

impl View<'_> {
    /// None for a command that has nothing to do with dungeons just now.
    pub(super) fn preview_below(&self, command: &Command) -> Option<Preview> {
        let Some(below) = self.below().filter(|_| {
            (self.prompt().is_none() || matches!(command, Command::Delve(_))) && !matches!(command, Command::Ransom(_))
        }) else {
            return match *command {
                Command::Ransom(who) => {
                    let about = "The captive comes back with nothing. Their things stay with the captors.";
                    Some(Preview::new(
                        format!("Ransom {}", self.name_of(who)),
                        self.company.get(who).map(|captive| ransom_for(captive, self.content())).unwrap_or_default(),
                        about,
                    ))
                }
                Command::Delve(Work::Enter) => {
                    let stock = format!(
                        "{}, {}",
                        counted(self.supplies.torches, "torch", "torches"),
                        counted(self.supplies.spikes, "spike", "spikes")
                    );
                    Some(Preview::new(
                        "Go below",
                        stock,
                        "Below ground a turn is ten minutes, and the light burns down.",
                    ))
                }
                Command::Delve(work) => Some(Preview::new(work, "", "")),
                _ => None,
            };
        };
        let (work, (room, state)) = (command.as_work()?, below.here());
        let trap = room.trap.as_ref().filter(|_| state.trap == Hidden::Found).map(|trap| &self.content().traps[trap]);
        let mut preview = match work {
            Work::Enter => Preview::new("Go below", "", ""),
            Work::Exit => Preview::new("Climb out", "1 turn", "Back to the open air, with no roll."),
            Work::Go(to) => below.preview_walk(to),
            Work::Search => {
                let (mut preview, searches) =
                    (Preview::new("Search", "", "For secret doors, hidden treasure and traps."), below.searches());
                preview.brief = format!("secrets {}", searches[0].chance());
                for (name, attempt) in ["Doors and hoards", "Traps", "Tricks of building"].into_iter().zip(&searches) {
                    preview.figure(name, attempt.chance());
                    explain(&mut preview, attempt);
                }
                preview
            }
            Work::Listen => Preview::new(
                "Listen",
                "",
                "At every door not yet tried. What is heard cannot surprise the party. The dead make no sound.",
            ),
            Work::Force(to) => Preview::new(
                format!("Force the {}", below.door_name(to)),
                "",
                "The party goes through with it. A failure makes noise, and warns whatever is beyond. A crowbar helps, and a lock hinders.",
            ),
            Work::Pick(to) => Preview::new(
                format!("Pick the {}", below.door_name(to)),
                "",
                "A failure makes a little noise, and can be tried again.",
            ),
            Work::Wedge(to, wedge) => Preview::new(
                format!("Spike the {} {wedge}", below.door_name(to)),
                "1 spike",
                "Going through a door that is spiked shut takes the spike back.",
            ),
            Work::Secure => {
                let doors: Vec<_> = below
                    .unsecured()
                    .into_iter()
                    .map(|(to, wedge)| format!("the {} {wedge}", below.door_name(to)))
                    .collect();
                let about =
                    if doors.is_empty() { String::new() } else { format!("For a retreat: {}.", listed(&doors)) };
                Preview::new(
                    "Spike doors",
                    format!("{} of {}", doors.len(), counted(self.supplies.spikes, "spike", "spikes")),
                    about,
                )
            }
            Work::Disarm => Preview::new(
                format!("Disarm the {}", trap.map_or("trap", |trap| &trap.name)),
                "",
                "A known trap is stepped round, but still counts against a retreat. A failure makes noise.",
            ),
            Work::Loot => {
                let warning = trap
                    .filter(|trap| trap.on_treasure)
                    .map(|trap| format!("The {} will go off, though the save has advantage. ", trap.name));
                Preview::new(
                    "Take the treasure",
                    if warning.is_some() { "it is trapped" } else { "1 turn" },
                    warning.unwrap_or_default()
                        + "Heavy small change is left lying, and can be picked up from the gear page.",
                )
            }
            Work::Map => Preview::new(
                "Map",
                counted(below.unmapped().len() as u32, "room", "rooms"),
                "This room and the next few on the way out. It takes light, and someone with free hands.",
            ),
            Work::Rest => Preview::new(
                "Rest",
                "1 turn",
                "Keep still, and let any noise die away. There is no sleeping below ground.",
            ),
            Work::Light(true) => return Some(Preview::new("Make a light", "", "")),
            Work::Light(false) => {
                return Some(Preview::new(
                    "Douse",
                    "the light",
                    "It saves fuel. In the dark the party is hindered in searching, fighting and keeping watch.",
                ));
            }
            Work::Attack => {
                return Some(Preview::new("Confront them", "", "Face those who live here again, to talk or to fight."));
            }
            Work::Retreat => {
                let prospect = below.prospect();
                let mut preview = Preview::new(
                    "Retreat",
                    prospect.odds(),
                    "Out in one roll. On a failure the party still gets out, but each character rolls a fate, from a dropped shield to capture or death.",
                );
                preview.figure("Success", Check::in_six(prospect.odds()).chance());
                preview.reasons.extend(prospect.precautions.iter().filter_map(|precaution| precaution.wanting.clone()));
                preview.reasons.push("These are the odds as far as the party knows. Anything that it has missed on the way counts against it.".into());
                return Some(preview);
            }
        };
        if let Some(attempt) = below.attempt_at(work) {
            preview.brief = attempt.chance().to_string();
            preview.figure("Success", attempt.chance());
            explain(&mut preview, &attempt);
        }
        let wandering = below
            .wandering(if work == Work::Rest { 0 } else { below.delve.noise })
            .filter(|_| work != Work::Exit && (!matches!(work, Work::Go(_)) || below.walk(1).0 > 0));
        preview.reasons.extend(
            wandering.map(|check| format!("Something may wander by at the end of this turn: {}.", terms(check))),
        );
        Some(preview)
    }
}
