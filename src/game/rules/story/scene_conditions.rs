//! Whether a scene's conditions hold, and which of its choices are shown.

use crate::{
    content::{Choice, Happening, Hours, Recent, Requirement, Scene, SceneCondition, SequelPlace, Trigger, WayKind},
    game::{
        model::{Ally, Cast, Company, Foes, Occasion, SceneSource, Scenes, Supplies, ThreatState},
        rules::{
            common::game_state::GameState,
            wilderness::{hazards, raiding, travel_context::TravelContext},
        },
    },
};

/// All that a scene's conditions can ask about.
#[derive(Clone, Copy)]
pub struct Circumstances<'a> {
    pub travel: TravelContext<'a>,
    pub scenes: &'a Scenes,
    pub threat: &'a ThreatState,
    pub company: &'a Company,
    pub supplies: &'a Supplies,
}

impl<'a> Circumstances<'a> {
    pub fn of(state: &GameState<'a>) -> Self {
        Self {
            travel: TravelContext::of(state),
            scenes: state.scenes,
            threat: state.resource(),
            company: state.company,
            supplies: state.supplies,
        }
    }

    fn holds(&self, condition: &SceneCondition, cast: &Cast, foes: Option<&Foes>) -> bool {
        let TravelContext { scenario, content, clock, journey, map, weather, .. } = self.travel;
        let kind = foes.map(|foes| &content.creatures[&foes.creature]);
        match condition {
            SceneCondition::Fact(fact) => self.scenes.facts.contains(&(fact.clone(), None)),
            SceneCondition::FactHere(fact) => self.scenes.facts.contains(&(fact.clone(), Some(journey.at))),
            &SceneCondition::FromDay(day) => clock.day() >= day,
            &SceneCondition::Season(season) => scenario.season(clock) == season,
            SceneCondition::Blinding => weather.blinding,
            SceneCondition::Hazard(any) => {
                hazards::barring(&self.travel, journey.at).is_some_and(|hazard| any.contains(hazard))
            }
            SceneCondition::Foes(any) => kind.is_some_and(|kind| any.contains(&kind.nature)),
            SceneCondition::FoesSpeak => kind.is_some_and(|kind| kind.speaks()),
            SceneCondition::FoesFriendly => foes.is_some_and(|foes| foes.are_friendly),
            SceneCondition::Threat(any) => {
                !self.threat.is_ended
                    && scenario.region.threat.as_ref().is_some_and(|threat| any.contains(&threat.kind))
            }
            &SceneCondition::Outpost(act) => map.outposts.get(&journey.at).is_some_and(|outpost| outpost.act == act),
            SceneCondition::Has(role, any) => cast
                .character(role)
                .and_then(|who| self.company.seated(who))
                .is_some_and(|person| person.one_of(any).is_some()),
            SceneCondition::Hungry => self.supplies.food.0 < 3 * self.company.present().count() as u32,
            SceneCondition::FoulWeather => weather.blinding || weather.extra_miles.0 > 0,
            &SceneCondition::Lately(recent) => self.lately(recent).is_some(),
            SceneCondition::BodyCarried => self.company.last_to_die().is_some_and(|(_, death)| death.is_carried),
            SceneCondition::RivalsFriendly => self.company.rivals.as_ref().is_some_and(|rivals| rivals.regard > 0),
            SceneCondition::RivalsHostile => self.company.rivals.as_ref().is_some_and(|rivals| rivals.regard < 0),
            &SceneCondition::Felt(times) => self.threat.times_felt == times,
            &SceneCondition::Telling(number) => scenario
                .region
                .threat
                .as_ref()
                .is_some_and(|threat| 1 + u8::from(threat.retelling(content).is_some()) == number),
            SceneCondition::Not(inner) => !self.holds(inner, cast, foes),
        }
    }

    pub fn all_hold(&self, conditions: &[SceneCondition], foes: Option<&Foes>) -> bool {
        conditions.iter().all(|condition| self.holds(condition, &Cast::default(), foes))
    }

    pub fn lately(&self, recent: Recent) -> Option<&'a Occasion> {
        self.company
            .lately
            .get(&recent)
            .filter(|occasion| self.travel.clock.day() <= occasion.day.saturating_add(recent.days_remembered()))
    }

    /// Checks all but the scene's roles. A wandering scene by night comes only to a camp, and any other only on the move.
    pub fn suit(&self, happening: &Happening, is_camped: bool, foes: Option<&Foes>) -> bool {
        let TravelContext { scenario, clock, journey, .. } = self.travel;
        let at = journey.at;
        let is_dark = clock.watch().is_dark();
        let is_wandering = happening.on == Trigger::Wandering;
        let suits_the_hour = match happening.hours {
            Hours::Night => is_dark && (is_camped || !is_wandering),
            Hours::Day => !is_dark && !is_camped,
            _ => !is_camped,
        };
        let suits_the_ground = || match happening.terrains.is_empty() {
            true => {
                !scenario.terrain(at).water
                    || happening.on.is_a_situation()
                    || matches!(happening.comes, SequelPlace::At(_))
            }
            false => happening.terrains.contains(scenario.terrain_id(at)),
        };
        suits_the_hour
            && suits_the_ground()
            && (!happening.on_a_way || scenario.region.ways.has_road_or_trail(at))
            && (!happening.by_a_river || scenario.region.ways.has(at, WayKind::River))
            && self.all_hold(&happening.scene.when, foes)
    }

    /// Gives the situation that most needs the party's attention, if it is in any.
    pub fn situation(&self) -> Option<Trigger> {
        let TravelContext { scenario, journey, map, .. } = self.travel;
        let at = journey.at;
        match () {
            () if journey.below.is_some() => None,
            () if journey.lost => Some(Trigger::Lost),
            () if map.outposts.contains_key(&at) => Some(Trigger::Outpost),
            () if hazards::barring(&self.travel, at).is_some() => Some(Trigger::Hazard),
            // Those who hold a clue, or the threat itself, are not to be had by a lair's usual tricks.
            () if raiding::lair_here(scenario, map, at).is_some() => {
                (!scenario.is_on_the_threats_trail(at)).then_some(Trigger::Lair)
            }
            () => (self.threat.ally == Ally::WaitingAt(at) && !self.threat.is_ended).then_some(Trigger::Ally),
        }
    }

    /// Gives each choice that is shown, with its place in the scene.
    pub fn shown_choices<'s>(&self, source: &SceneSource, scene: &'s Scene, cast: &Cast) -> Vec<(usize, &'s Choice)> {
        let is_spent = |index| match source {
            SceneSource::Happening(id) => {
                self.scenes.choices_taken.contains(&(id.clone(), self.travel.journey.at, index))
            }
            SceneSource::Site(..) | SceneSource::Chamber(_) => false,
        };
        scene
            .choices
            .iter()
            .enumerate()
            .filter(|&(index, choice)| {
                let has_someone = match &choice.needs {
                    Some(Requirement::Someone(any)) => {
                        self.company.present().any(|person| person.one_of(any).is_some())
                    }
                    _ => true,
                };
                !is_spent(index)
                    && has_someone
                    && choice.when.iter().all(|condition| self.holds(condition, cast, cast.foes()))
            })
            .collect()
    }
}
