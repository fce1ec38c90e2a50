//! The part of the account that tells of the way, the weather and the places reached.

use super::{Weight, after, folded, kept_if, subject};
use crate::{
    content::{Topic, WayKind},
    english::{in_a_sentence, indefinite},
    game::{Event, SceneSource, StoryEvent, Task, Watch, WildernessEvent, describe},
    journal::{
        entry::Line::{self, NewParagraph, Story, Title},
        memory::{Routine, Telling},
        narration::Narrator,
    },
    region::Direction,
};

/// An account that has more words than this in its last so many days leaves out the small things for a day.
const MOST_RECENT_WORDS: usize = 3700;
const RECENT_DAYS: usize = 15;
const PASSED_OVER_FOR_BREVITY: [Routine; 8] = [
    Routine::Brevity,
    Routine::Scenery,
    Routine::Weather,
    Routine::Camp,
    Routine::Task,
    Routine::Hiring,
    Routine::ComingOut,
    Routine::EasyFight,
];

impl Narrator<'_> {
    fn has_run_long(&self) -> bool {
        let recent =
            self.earlier.iter().rev().take(RECENT_DAYS).flat_map(|entry| &entry.lines).filter(|line| line.is_prose());
        recent.map(|line| line.text().split(' ').count()).sum::<usize>() > MOST_RECENT_WORDS
    }

    pub(super) fn is_brief(&self) -> bool {
        self.memory.told_today.contains(&Routine::Brevity)
    }

    /// A day's travel is told as it begins, and once more if the ground changes.
    fn of_a_move(&mut self, toward: Direction, by: Option<WayKind>, lines: Vec<Line>) -> Vec<Line> {
        let Some(at) = self.memory.at else { return lines };
        let ground = self.scenario.terrain_id(at);
        let has_changed = self.memory.ground.as_ref() != Some(ground);
        let is_first = !self.memory.told_today.contains(&Routine::Travel);
        if !(is_first || has_changed) || !self.memory.may_tell(Routine::Travel, 2) {
            return folded(lines);
        }
        self.memory.ground = Some(ground.clone());
        let terrain = self.scenario.terrain(at);
        let going = terrain
            .going
            .clone()
            .unwrap_or_else(|| format!("{} the {}", if has_changed { "into" } else { "through" }, terrain.name));
        let when = match self.memory.clock.watch() {
            Watch::Dawn if is_first => "in the morning",
            Watch::Midday if is_first => "late in the morning",
            Watch::Dawn | Watch::Midday => "then",
            Watch::Afternoon => "in the afternoon",
            Watch::Dusk => "toward evening",
            Watch::Night | Watch::SmallHours => "in the dark",
        };
        let topic = match by {
            Some(WayKind::Road) => Topic::GoingByRoad,
            Some(WayKind::Trail) => Topic::GoingByTrail,
            Some(WayKind::River) => Topic::GoingByRiver,
            Some(WayKind::Border) | None => Topic::GoingOverland,
        };
        vec![NewParagraph, self.afresh_on(topic, &[&when, &toward, &going]), subject(Weight::Travel, going)]
    }

    pub(super) fn of_the_wilderness(
        &mut self,
        event: &WildernessEvent,
        lines: Vec<Line>,
        to_come: &[Event],
    ) -> Vec<Line> {
        let content = self.content();
        match event {
            WildernessEvent::SetOut { place } => after([subject(Weight::Threat, format!("out of {place}"))], lines),
            WildernessEvent::TurnBegan { .. } => match self.memory.open_scene.take() {
                Some(Telling::Told) => vec![self.afresh_on(Topic::LeftAlone, &[]), NewParagraph],
                _ => Vec::new(),
            },
            WildernessEvent::DayBegan(_) => {
                if self.has_run_long() {
                    self.memory.told_today.extend(PASSED_OVER_FOR_BREVITY);
                }
                lines
            }
            &WildernessEvent::Moved { toward, by } => self.of_a_move(toward, by, lines),
            WildernessEvent::Entered { terrain, .. } => kept_if(
                !lines.is_empty()
                    && self.memory.ground.as_ref() == Some(terrain)
                    && self.memory.may_tell(Routine::Scenery, 1),
                lines,
            ),
            WildernessEvent::Returned { place }
                if self.memory.at.is_some_and(|at| self.scenario.is_settled(at))
                    && self.memory.may_tell(Routine::Return, 1) =>
            {
                vec![
                    NewParagraph,
                    self.afresh_on(Topic::CameBack, &[place]),
                    subject(Weight::Meeting, format!("back at {place}")),
                ]
            }
            WildernessEvent::Described { name, .. } => {
                after([NewParagraph].into_iter().chain(name.iter().map(|name| subject(Weight::Place, name))), lines)
            }
            WildernessEvent::SiteFound { kind, name, text } => {
                let feature = &content.features[kind];
                let has_a_scene = to_come.iter().any(|later| matches!(later, Event::Story(StoryEvent::SceneOpened(SceneSource::Site(_, of), _)) if of == kind));
                if !(feature.notable || feature.settlement || text.is_some() || has_a_scene && !self.is_brief()) {
                    return folded(lines);
                }
                let place = name.as_deref().map_or_else(|| indefinite(&feature.name), in_a_sentence);
                let is_home = self.memory.at.is_none();
                let arrival = (!is_home).then(|| self.afresh_on(Topic::CameTo, &[&place]));
                let description = lines.into_iter().filter(|line| !matches!(line, Title(_))).collect();
                after([NewParagraph, subject(Weight::Place, place)].into_iter().chain(arrival), description)
            }
            WildernessEvent::LairFound { dwellers, .. } => {
                let threat = self.memory.at.and_then(|at| self.scenario.threat_with_its_lair_at(at));
                let lieutenant = self.memory.at.and_then(|at| describe::lieutenant_at(self.scenario, at));
                let whose = match threat {
                    Some(threat) => Story(format!("This is where {} is.", threat.name)),
                    None if let Some(name) = lieutenant => Story(format!("This is where {name} keeps {dwellers}.")),
                    None => self.afresh_on(Topic::LairOf, &[dwellers]),
                };
                // The warning is kept only if it says more than that.
                let says_more = |line: &Line| !line.text().ends_with(&format!("{dwellers}."));
                after([whose], folded(lines.into_iter().filter(says_more).collect()))
            }
            WildernessEvent::BecameLost(terrain) => {
                let lost = subject(Weight::Meeting, format!("lost in the {}", content.terrains[terrain].name));
                after([NewParagraph, lost], kept_if(self.memory.may_tell(Routine::Trouble, 1), lines))
            }
            WildernessEvent::FoundWay { .. } => after(
                [NewParagraph, subject(Weight::Travel, "the way found again")],
                kept_if(self.memory.may_tell(Routine::FindingTheWay, 1), lines),
            ),
            WildernessEvent::HazardMet(id) => {
                let mut lines = lines;
                let warning = lines.pop().map(Line::folded);
                after(
                    [NewParagraph, subject(Weight::Meeting, format!("the {}", content.hazards[id].name))]
                        .into_iter()
                        .chain(lines),
                    Vec::from_iter(warning),
                )
            }
            WildernessEvent::TaskDone { task: Task::Track, .. } => {
                let leads_somewhere =
                    to_come.iter().any(|later| matches!(later, Event::Wilderness(WildernessEvent::LairFound { .. })));
                after([NewParagraph], kept_if(leads_somewhere, lines))
            }
            WildernessEvent::TaskDone { task: Task::Forage | Task::Hunt, .. } => {
                after([NewParagraph], kept_if(self.memory.may_tell(Routine::Task, 1), lines))
            }
            WildernessEvent::WeatherChanged(id) => {
                let is_foul = content.weathers[id].blinding || content.weathers[id].extra_miles.0 > 0;
                after(
                    [NewParagraph],
                    kept_if(is_foul && !lines.is_empty() && self.memory.may_tell(Routine::Weather, 1), lines),
                )
            }
            WildernessEvent::Camped { .. } => {
                let has_travelled = self.memory.told_today.contains(&Routine::Travel);
                let is_told = has_travelled
                    && !self.is_in_a_titled_paragraph()
                    && self.memory.may_tell(Routine::Camp, 1)
                    && self.one_time_in(3, "camp");
                after([subject(Weight::Rest, "in camp")], kept_if(is_told, lines))
            }
            WildernessEvent::Hungry => kept_if(self.memory.may_tell(Routine::Trouble, 1), lines),
            WildernessEvent::HazardPassed(_) | WildernessEvent::ForcedMarch | WildernessEvent::NobodyAwake => lines,
            _ => folded(lines),
        }
    }
}
