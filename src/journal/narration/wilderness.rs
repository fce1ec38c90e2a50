//! This module narrates the wilderness turn.

use super::narrator::Narrator;
use crate::{
    content::{Topic, WayKind, Weather},
    english::{capitalised, counted, indefinite, listed},
    game::{Task, TurnAction, Watch, WildernessEvent},
    journal::entry::{
        Line,
        Line::{Alarm, Note, Story, Title},
    },
};

impl Narrator<'_> {
    /// Weather that hinders travel is always mentioned, and so is its end. Mild weather is mentioned one time in three.
    fn is_notable(&mut self, weather: &Weather) -> bool {
        let harsh = weather.blinding || weather.extra_miles.0 > 0;
        let was_harsh = self.memory.uses.insert("harsh weather".into(), harsh.into()) == Some(1);
        harsh || was_harsh || self.one_time_in(3, "mild weather")
    }
}

impl Narrator<'_> {
    pub(super) fn narrate_wilderness(&mut self, event: &WildernessEvent) -> Vec<Line> {
        let content = self.content();
        vec![match event {
            WildernessEvent::SetOut { place } => {
                let about = Some(self.scenario.region.about.clone()).filter(|about| !about.is_empty());
                return about.into_iter().chain([self.on(Topic::SetOut, &[place])]).map(Story).collect();
            }
            WildernessEvent::TurnBegan {
                action: TurnAction::Rest | TurnAction::Raid | TurnAction::SmallJobs(_),
                ..
            }
            | WildernessEvent::DayBegan(_) => return Vec::new(),
            // The hour is mentioned only one time in three, because the heading already gives it.
            WildernessEvent::TurnBegan { .. } if !self.one_time_in(3, "the hour") => return Vec::new(),
            WildernessEvent::Slept if !self.one_time_in(3, "sleep") => return Vec::new(),
            WildernessEvent::Entered { terrain, .. } if !self.one_time_in(2, format_args!("more {terrain}")) => {
                return Vec::new();
            }
            WildernessEvent::TurnBegan { clock, .. } => Story(self.on(
                match clock.watch() {
                    Watch::Dawn => Topic::Dawn,
                    Watch::Midday => Topic::Midday,
                    Watch::Afternoon => Topic::Afternoon,
                    Watch::Dusk => Topic::Dusk,
                    Watch::Night => Topic::Night,
                    Watch::SmallHours => Topic::SmallHours,
                },
                &[],
            )),
            WildernessEvent::Unfinished if !self.one_time_in(3, "unfinished") => {
                Note("The day's miles are spent, with the rest left for tomorrow.".into())
            }
            WildernessEvent::Unfinished => Story(self.on(Topic::Unfinished, &[])),
            WildernessEvent::KeptCourse { who } => Story(self.on(Topic::KeptCourse, &[who])),
            WildernessEvent::BecameLost(terrain) | WildernessEvent::StillLost(terrain) => {
                let wandering = self.next_of(format_args!("lost in {terrain}"), &content.terrains[terrain].prose.lost);
                let topic =
                    if matches!(event, WildernessEvent::BecameLost(_)) { Topic::BecameLost } else { Topic::StillLost };
                return vec![Story(wandering.into()), Alarm(self.on(topic, &[]))];
            }
            WildernessEvent::FoundWay { who } => Story(self.on(Topic::FoundWay, &[who])),
            WildernessEvent::Glimpsed { terrain, toward } => {
                Story(self.on(Topic::Glimpse, &[&content.terrains[terrain].name, toward]))
            }
            WildernessEvent::Moved { toward, by } => Story(match by {
                Some(WayKind::Road) => self.on(Topic::ByRoad, &[toward]),
                Some(WayKind::Trail) => self.on(Topic::ByTrail, &[toward]),
                Some(WayKind::River) => self.on(Topic::ByRiver, &[toward]),
                Some(WayKind::Border) | None => self.on(Topic::Overland, &[toward]),
            }),
            WildernessEvent::Entered { terrain, .. } => {
                Story(self.next_of(format_args!("entering {terrain}"), &content.terrains[terrain].prose.enter).into())
            }
            WildernessEvent::Returned { place } => Story(self.on(Topic::Return, &[place])),
            WildernessEvent::Described { name, text } => {
                return name.iter().map(|name| Title(name.clone())).chain(text.clone().map(Story)).collect();
            }
            WildernessEvent::SiteFound { kind, name, text } => {
                let feature = &content.features[kind];
                let is_described =
                    self.memory.at.and_then(|at| self.scenario.key(at)).is_some_and(|key| !key.entry.is_empty());
                let text = text.clone().or_else(|| {
                    (!is_described).then(|| self.next_of(format_args!("finding {kind}"), &feature.found).into())
                });
                let title = Title(capitalised(&name.clone().unwrap_or_else(|| indefinite(&feature.name))));
                return [title].into_iter().chain(text.map(Story)).collect();
            }
            WildernessEvent::SiteHinted(kind) => {
                return vec![
                    Story(content.features[kind].sign.clone()),
                    Note("A search here might find something.".into()),
                ];
            }
            WildernessEvent::LandmarkSighted { kind, toward } => {
                Story(self.on(Topic::LandmarkSeen, &[&indefinite(&content.features[kind].name), toward]))
            }
            WildernessEvent::LairFound { creature, dwellers } => {
                let kind = &content.creatures[creature];
                let signs = self.next_of(format_args!("signs of {creature}"), &kind.signs);
                // The threat has numbers of its own.
                let is_the_threats = self.memory.at.and_then(|at| self.scenario.threat_with_its_lair_at(at)).is_some();
                return vec![
                    Story(signs.into()),
                    Alarm(format!(
                        "This is the lair of {dwellers}{}.",
                        kind.harmed_by
                            .needed()
                            .filter(|_| !is_the_threats)
                            .map(|needed| format!(", {needed}"))
                            .unwrap_or_default()
                    )),
                ];
            }
            WildernessEvent::LairCleared(_) => {
                Note("The lair is cleared, and the country round it is the safer.".into())
            }
            WildernessEvent::TaskDone { task, who, terrain } => {
                let prose = &content.terrains[terrain].prose;
                Story(match task {
                    Task::Navigate => self.on(Topic::TookBearings, &[who]),
                    Task::Scout => self.on(Topic::Scouted, &[who]),
                    Task::Search => self.on(Topic::Searched, &[who]),
                    Task::Track => self.on(Topic::Tracked, &[who]),
                    Task::Forage => self.next_of(format_args!("foraging in {terrain}"), &prose.forage).into(),
                    Task::Hunt => self.next_of(format_args!("hunting in {terrain}"), &prose.hunt).into(),
                })
            }
            WildernessEvent::TaskFailed(task) => Story(self.on(
                match task {
                    Task::Navigate => Topic::StillLost,
                    Task::Scout => Topic::ScoutFailed,
                    Task::Search => Topic::SearchFailed,
                    Task::Forage => Topic::ForageFailed,
                    Task::Hunt => Topic::HuntFailed,
                    Task::Track => Topic::TrackFailed,
                },
                &[],
            )),
            WildernessEvent::NothingHidden => Story(self.on(Topic::NothingHidden, &[])),
            WildernessEvent::SiteSighted { kind, toward } => Note(format!(
                "There are signs of life at {} to the {toward}.",
                indefinite(&content.features[kind].name)
            )),
            WildernessEvent::HazardSighted { hazard, toward } => {
                Note(format!("The way {toward} is barred by {}.", indefinite(&content.hazards[hazard].name)))
            }
            WildernessEvent::TracksCrossed(creature) => {
                let signs = self.next_of(format_args!("signs of {creature}"), &content.creatures[creature].signs);
                return vec![Story(signs.into()), Note("These tracks may lead to what the party is seeking.".into())];
            }
            WildernessEvent::TracksRead { creature, count } => {
                let kind = &content.creatures[creature];
                Note(match (*count, &kind.follower) {
                    (2.., Some(_)) => format!("The tracks are of {} and {} more.", indefinite(&kind.name), count - 1),
                    _ => format!("The tracks are of {}.", counted((*count).into(), &kind.name, &kind.plural)),
                })
            }
            WildernessEvent::HazardFailedSafely => {
                Note("The party is turned back, but its precautions hold, and it is none the worse.".into())
            }
            WildernessEvent::Scouted(seen) if seen.is_empty() => return Vec::new(),
            WildernessEvent::Scouted(seen) => {
                let each: Vec<_> = seen
                    .iter()
                    .map(|(toward, terrain)| format!("{} to the {toward}", content.terrains[terrain].name))
                    .collect();
                Note(format!("Mapped: {}.", listed(&each)))
            }

            WildernessEvent::HazardMet(id) => {
                let hazard = &content.hazards[id];
                let met = self.next_of(format_args!("meeting {id}"), &hazard.met);
                return vec![Story(met.into()), Alarm(format!("The way on is barred by the {}.", hazard.name))];
            }
            WildernessEvent::HazardPassed(id) => {
                let passed = self.next_of(format_args!("passing {id}"), &content.hazards[id].passed);
                return vec![Story(passed.into()), Note("The way on is open.".into())];
            }
            WildernessEvent::HazardFailed(id) => {
                Story(self.next_of(format_args!("failing at {id}"), &content.hazards[id].failed).into())
            }
            WildernessEvent::Camped { lodged: true, .. } => Story(self.on(Topic::Lodging, &[])),
            WildernessEvent::Camped { terrain, .. } => {
                Story(self.next_of(format_args!("camping in {terrain}"), &content.terrains[terrain].prose.camp).into())
            }
            WildernessEvent::Slept => Story(self.on(Topic::Slept, &[])),
            WildernessEvent::WeatherChanged(id) if !self.is_notable(&content.weathers[id]) => return Vec::new(),
            WildernessEvent::WeatherChanged(id) => {
                Story(self.next_of(format_args!("{id} weather"), &content.weathers[id].prose).into())
            }
            WildernessEvent::Exhausted => Alarm(self.on(Topic::Exhausted, &[])),
            WildernessEvent::ForcedMarch => Story(self.on(Topic::ForcedMarch, &[])),
            WildernessEvent::RestDay => Note(self.on(Topic::RestDay, &[])),
            WildernessEvent::BoughtMeals(price) => Note(format!("Meals at the inn cost {price}.")),
            WildernessEvent::Hungry => Alarm(self.on(Topic::Hungry, &[])),
            WildernessEvent::Starving { who } if !self.one_time_in(5, "starving") => {
                Alarm(format!("Hunger costs {who} 1 HP."))
            }
            WildernessEvent::Starving { who } => Alarm(self.on(Topic::Starving, &[who])),
            WildernessEvent::NobodyAwake => Story(self.on(Topic::Senseless, &[])),
            WildernessEvent::WayDown => Note("There is a way down.".into()),
        }]
    }
}
