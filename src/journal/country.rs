//! The story of the wilderness turn.

use super::{
    Line::{self, Alarm, Note, Story, Title},
    narrator::Narrator,
};
use crate::{
    content::{Topic, WayKind, Weather},
    english::{capitalised, counted, indefinite, listed},
    game::{Action, Event, Goods, Task, Watch},
};

fn goods(goods: Goods) -> String {
    match goods {
        Goods::Food(rations) => rations.to_string(),
        Goods::Gold(gold) => gold.to_string(),
        Goods::Dressings(uses) => counted(uses, "use of a healer's kit", "uses of a healer's kit"),

        Goods::Arrows(arrows) => counted(arrows, "arrow", "arrows"),

        Goods::Torches(torches) => counted(torches, "torch", "torches"),
        Goods::Oil(flasks) => counted(flasks, "flask of oil", "flasks of oil"),
        Goods::Spikes(spikes) => counted(spikes, "spike", "spikes"),
        Goods::Beasts(beasts) => counted(beasts, "animal", "animals"),
        Goods::Miles(miles) => format!("{miles} of the day"),
        Goods::Bearings => "its bearings".into(),
        Goods::Hexes(hexes) => counted(hexes as u32, "hex", "hexes"),
        Goods::Spells => "its spells".into(),
    }
}

impl Narrator<'_> {
    /// Weather that bears on the going always is, and so is its end.
    fn is_worth_a_remark(&mut self, weather: &Weather) -> bool {
        let harsh = weather.blinding || weather.extra_miles.0 > 0;
        let was_harsh = self.uses.insert("harsh weather".into(), harsh.into()) == Some(1);
        harsh || was_harsh || self.one_time_in(3, "mild weather")
    }

    pub(super) fn tell_of_country(&mut self, event: &Event) -> Option<Vec<Line>> {
        let content = self.content();
        let line = match event {
            Event::SetOut { place } => {
                let about = Some(self.setting.region.about.clone()).filter(|about| !about.is_empty());
                return Some(about.into_iter().chain([self.on(Topic::SetOut, &[place])]).map(Story).collect());
            }
            Event::TurnBegan { action: Action::Rest | Action::Raid | Action::Linger(_), .. }
            | Event::JourneyBegan { .. }
            | Event::DayBegan(_) => return Some(Vec::new()),
            // The heading has the hour, and the next hex is often much like the last.
            Event::TurnBegan { .. } if !self.one_time_in(3, "the hour") => return Some(Vec::new()),
            Event::Slept if !self.one_time_in(3, "sleep") => return Some(Vec::new()),
            Event::Entered { terrain, .. } if !self.one_time_in(2, format_args!("more {terrain}")) => {
                return Some(Vec::new());
            }
            Event::TurnBegan { clock, .. } => Story(self.on(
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
            Event::Halted(refusal) => Note(format!("The journey stops. {refusal}")),
            Event::Unfinished if !self.one_time_in(3, "unfinished") => {
                Note("The day's miles are spent, with the rest left for tomorrow.".into())
            }
            Event::Unfinished => Story(self.on(Topic::Unfinished, &[])),
            Event::KeptCourse { who } => Story(self.on(Topic::KeptCourse, &[who])),
            Event::BecameLost(terrain) | Event::StillLost(terrain) => {
                let wandering = self.next_of(format_args!("lost in {terrain}"), &content.terrains[terrain].prose.lost);
                let topic = if matches!(event, Event::BecameLost(_)) { Topic::BecameLost } else { Topic::StillLost };
                return Some(vec![Story(wandering.into()), Alarm(self.on(topic, &[]))]);
            }
            Event::FoundWay { who } => Story(self.on(Topic::FoundWay, &[who])),
            Event::Glimpsed { terrain, toward } => {
                Story(self.on(Topic::Glimpse, &[&content.terrains[terrain].name, toward]))
            }
            Event::Moved { toward, by } => Story(match by {
                Some(WayKind::Road) => self.on(Topic::ByRoad, &[toward]),
                Some(WayKind::Trail) => self.on(Topic::ByTrail, &[toward]),
                Some(WayKind::River) => self.on(Topic::ByRiver, &[toward]),
                Some(WayKind::Border) | None => self.on(Topic::Overland, &[toward]),
            }),
            Event::Entered { terrain, .. } => {
                Story(self.next_of(format_args!("entering {terrain}"), &content.terrains[terrain].prose.enter).into())
            }
            Event::Returned { place } => Story(self.on(Topic::Return, &[place])),
            Event::Described { name, text } => {
                return Some(name.iter().map(|name| Title(name.clone())).chain(text.clone().map(Story)).collect());
            }
            Event::Found { kind, name, text } => {
                let feature = &content.features[kind];
                let text =
                    text.clone().unwrap_or_else(|| self.next_of(format_args!("finding {kind}"), &feature.found).into());
                return Some(vec![
                    Title(capitalised(&name.clone().unwrap_or_else(|| indefinite(&feature.name)))),
                    Story(text),
                ]);
            }
            Event::Hinted(kind) => {
                return Some(vec![
                    Story(content.features[kind].sign.clone()),
                    Note("A search here might find something.".into()),
                ]);
            }
            Event::Sighted { kind, toward } => {
                Story(self.on(Topic::LandmarkSeen, &[&indefinite(&content.features[kind].name), toward]))
            }
            Event::LairFound { creature, dwellers } => {
                let kind = &content.creatures[creature];
                let signs = self.next_of(format_args!("signs of {creature}"), &kind.signs);
                return Some(vec![
                    Story(signs.into()),
                    Alarm(format!(
                        "This is the lair of {dwellers}{}.",
                        kind.harmed_by.needed().map(|needed| format!(", {needed}")).unwrap_or_default()
                    )),
                ]);
            }
            Event::LairCleared(_) => Note("The lair is cleared, and the country round it is the safer.".into()),
            Event::TaskDone { task, who, terrain } => {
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
            Event::TaskFailed(task) => Story(self.on(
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
            Event::NothingHidden => Story(self.on(Topic::NothingHidden, &[])),
            Event::Charted(seen) => {
                let each: Vec<_> = seen
                    .iter()
                    .map(|(toward, terrain)| format!("{} to the {toward}", content.terrains[terrain].name))
                    .collect();
                Note(format!("Mapped: {}.", listed(&each)))
            }

            Event::HazardMet(id) => {
                let hazard = &content.hazards[id];
                let met = self.next_of(format_args!("meeting {id}"), &hazard.met);
                return Some(vec![Story(met.into()), Alarm(format!("The way on is barred by the {}.", hazard.name))]);
            }
            Event::HazardPassed(id) => {
                let passed = self.next_of(format_args!("passing {id}"), &content.hazards[id].passed);
                return Some(vec![Story(passed.into()), Note("The way on is open.".into())]);
            }
            Event::HazardFailed(id) => {
                Story(self.next_of(format_args!("failing at {id}"), &content.hazards[id].failed).into())
            }
            Event::Gained(Goods::Bearings) => Note("The next move cannot go astray.".into()),
            &Event::Gained(Goods::Hexes(hexes)) => {
                Note(format!("The map grows by {}.", counted(hexes as u32, "hex", "hexes")))
            }
            Event::Gained(Goods::Spells) => Note("Spent spells return.".into()),
            Event::Gained(gained) => Note(format!("The party gains {}.", goods(*gained))),
            Event::Lost(lost) => Note(format!("The party loses {}.", goods(*lost))),

            Event::Camped { lodged: true, .. } => Story(self.on(Topic::Lodging, &[])),
            Event::Camped { terrain, .. } => {
                Story(self.next_of(format_args!("camping in {terrain}"), &content.terrains[terrain].prose.camp).into())
            }
            Event::Slept => Story(self.on(Topic::Slept, &[])),
            Event::WeatherChanged(id) if !self.is_worth_a_remark(&content.weathers[id]) => return Some(Vec::new()),
            Event::WeatherChanged(id) => {
                Story(self.next_of(format_args!("{id} weather"), &content.weathers[id].prose).into())
            }
            Event::Exhausted => Alarm(self.on(Topic::Exhausted, &[])),
            Event::ForcedMarch => Story(self.on(Topic::ForcedMarch, &[])),
            Event::RestDay => Note(self.on(Topic::RestDay, &[])),
            Event::Hungry => Alarm(self.on(Topic::Hungry, &[])),
            Event::Starving { who } if !self.one_time_in(5, "starving") => Alarm(format!("Hunger costs {who} 1 HP.")),
            Event::Starving { who } => Alarm(self.on(Topic::Starving, &[who])),
            Event::Senseless => Story(self.on(Topic::Senseless, &[])),
            _ => return None,
        };
        Some(vec![line])
    }
}
