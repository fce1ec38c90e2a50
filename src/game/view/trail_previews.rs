//! The miles, the odds and the dangers of a turn or a journey in the wilderness.

use super::{
    View,
    previews::{Preview, terms, who_rolls},
};
use crate::{
    content::{Miles, Terrain, WayKind},
    dice::Chance,
    english::{capitalised, counted, listed},
    game::{
        Action,
        orders::needs_rest,
        wilderness::{Footing, Safeguard},
    },
    region::HexNumber,
};
use std::fmt::Display;

fn span<T: Ord + Display>(values: impl Iterator<Item = T> + Clone) -> String {
    match (values.clone().min(), values.max()) {
        (Some(least), Some(most)) if least < most => format!("{least} to {most}"),
        (least, _) => least.map(|least| least.to_string()).unwrap_or_default(),
    }
}

impl View<'_> {
    pub(super) fn preview_hazard(&self) -> Preview {
        let Some(hazard) = self.survey.hazard(self.at()).map(|id| &self.content().hazards[id]) else {
            return Preview::new("Cross", "", "");
        };
        let harm = hazard.harm.in_words();
        Preview::new(format!("Pass the {}", hazard.name), "", format!("A failure {harm}, and may be tried again."))
    }

    /// What a hex could be, as far as the party knows.
    fn possible_terrains(&self, at: HexNumber) -> Vec<&Terrain> {
        match self.known_terrain(at) {
            Some((_, terrain)) => vec![&self.content().terrains[terrain]],
            None => self.content().terrains.values().filter(|terrain| !terrain.water).collect(),
        }
    }

    pub(super) fn with_forecast(&self, mut preview: Preview, action: Action) -> Preview {
        let (survey, at) = (&self.survey, self.at());
        let forecast = survey.forecast(action);
        let paid = survey.journey.paid_toward(action);
        let ends_in = if let Action::Move(to) = action { to } else { at };
        let terrains = self.possible_terrains(ends_in);
        let miles = match action {
            Action::Move(to) => {
                span(terrains.iter().map(|terrain| (survey.miles_to_enter(terrain, survey.way(at, to)) - paid).0))
            }
            _ => (forecast.miles - paid).0.to_string(),
        };
        match action {
            Action::Rest => preview.figure("Time", preview.brief.clone()),
            Action::Raid => preview.figure("Cost", "1 turn"),
            _ => preview.figure("Cost", format!("1 turn, {miles} miles")),
        }
        if paid.0 > 0 {
            preview.reasons.push(format!("Already paid toward it: {paid}."));
        } else if survey.journey.progress.is_some() && action != Action::Rest {
            preview.reasons.push("This gives up the miles paid toward what was left unfinished.".into());
        }
        let dearest = match action {
            Action::Move(to) => terrains
                .iter()
                .map(|terrain| survey.miles_to_enter(terrain, survey.way(at, to)))
                .max()
                .unwrap_or_default(),
            _ => forecast.miles,
        };
        let may_fall_short = dearest - paid > self.miles_left() && self.miles_left().0 > 0;
        if may_fall_short {
            let (left, finish) = (self.miles_left(), if terrains.len() == 1 { "will" } else { "may" });
            preview.reasons.push(format!(
                "With {left} left it {finish} take until tomorrow, and its own rolls wait for the last mile."
            ));
        }
        if survey.weather.extra_miles.0 > 0 && forecast.miles > Miles(0) {
            preview.reasons.push(format!("{} adds {}.", capitalised(&survey.weather.name), survey.weather.extra_miles));
        }

        let lost = forecast.footing.chance_lost();
        let success = match (&forecast.task, forecast.mishap) {
            (Some(trial), _) => {
                let skill = if let Action::Task(task) = action { task.skill().to_string() } else { String::new() };
                preview.reasons.push(format!("{skill}: {}. One success is enough.", who_rolls(trial)));
                trial.chance()
            }
            (_, Some(mishap)) => {
                preview.reasons.push(format!("It fails {}, the difficulty of this ground.", terms(mishap)));
                let (skill, rescuers) = survey.hazard_rescue();
                preview.reasons.extend(
                    (!rescuers.0.is_empty())
                        .then(|| format!("{skill}, a class skill, is a second chance: {}.", rescuers.chance())),
                );
                Chance::any([mishap.chance().opposite(), rescuers.chance()])
            }
            _ => Chance::CERTAIN,
        };
        let overall = success.and(lost.opposite());
        match action {
            Action::Task(_) | Action::Cross => {
                preview.figure("Success", overall);
                preview.brief = format!("{miles} mi · {overall}");
            }
            Action::Raid => preview.brief = "1 turn".into(),
            Action::Move(_) => preview.brief = format!("{miles} mi"),
            Action::Rest | Action::Linger(_) => {}
        }
        self.explain_footing(&mut preview, &forecast.footing);
        if forecast.encounter_rolls > 0 {
            let stays = may_fall_short && terrains.len() == 1;
            self.explain_danger(&mut preview, action, if stays { at } else { ends_in }, forecast.encounter_rolls);
        }
        preview
    }

    fn explain_footing(&self, preview: &mut Preview, footing: &Footing) {
        let reason = match footing {
            Footing::Safe(Safeguard::NoRisk) => return,
            Footing::Safe(Safeguard::Way(way)) if *way == WayKind::Road => {
                format!(
                    "The road cannot be lost, and takes {}% of the miles.",
                    self.content().rules.wilderness.road_cost_percent
                )
            }
            Footing::Safe(Safeguard::Way(way)) => format!("The {way} cannot be lost."),
            Footing::Safe(Safeguard::Landmark) => "A landmark in sight shows the way.".into(),
            Footing::Safe(Safeguard::Guide) => "The guide knows this country.".into(),
            Footing::Safe(Safeguard::Spell) => "A spell keeps the way.".into(),
            Footing::Safe(Safeguard::Bearings) => "The party has its bearings.".into(),
            Footing::Safe(Safeguard::Settlement) => "Nobody gets lost so near a settlement.".into(),
            Footing::Risky { stray, navigators } => {
                let weather =
                    if self.weather().blinding { format!(" in {}", self.weather().name) } else { String::new() };
                let here = &self.setting().terrain(self.at()).name;
                format!(
                    "Lost: {here}{weather} {}, unless a navigator saves it ({}).",
                    terms(*stray),
                    who_rolls(navigators)
                )
            }
        };
        if !self.journey().lost {
            preview.figure("Lost", footing.chance_lost());
        }
        preview.reasons.push(reason);
    }

    fn explain_danger(&self, preview: &mut Preview, action: Action, at: HexNumber, rolls: u8) {
        if self.survey.is_sheltered(at) {
            return preview.figure("Encounter", Chance::NEVER);
        }
        let terrains = self.possible_terrains(at);
        let checks = terrains.iter().map(|terrain| self.survey.encounter_check(terrain, at));
        let chances = span(checks.map(|check| Chance::any((0..rolls).map(|_| check.chance()))));
        preview.figure("Encounter", if action == Action::Rest { format!("{chances} a turn") } else { chances });
        preview.reasons.extend(
            self.survey.chart.pacified.contains(&at).then(|| "It is safer here since a lair was cleared.".into()),
        );
        if let [terrain] = terrains[..] {
            let light = if self.clock().watch().is_dark() { "night" } else { "day" };
            preview.reasons.push(format!(
                "Encounter: {} by {light}, {}.",
                terrain.name,
                terms(self.survey.encounter_check(terrain, at))
            ));
        }
    }

    pub(super) fn preview_journey(&self, to: HexNumber) -> Preview {
        let about = "The party camps when it must, and stops for anything that needs a decision.";
        let mut preview = Preview::new(format!("On to {}", self.place(to)), "", about);
        let Ok(route) = self.route(to) else { return preview };
        if needs_rest(self) {
            preview.reasons.push("The party camps before it sets out.".into());
        } else if let [_, next] = route[..] {
            return self.with_forecast(preview, Action::Move(next));
        }
        let legs = route.windows(2).map(|leg| (self.possible_terrains(leg[1]), self.survey.way(leg[0], leg[1])));
        let (mut least, mut most, mut unknown, mut unguided) = (0, 0, 0, 0);
        for (terrains, way) in legs {
            let miles = terrains.iter().map(|terrain| self.survey.miles_to_enter(terrain, way).0);
            least += miles.clone().min().unwrap_or(0);
            most += miles.max().unwrap_or(0);
            unknown += u32::from(terrains.len() > 1);
            unguided += u32::from(way.is_none());
        }
        let hexes = counted(route.len() as u32 - 1, "hex", "hexes");
        preview.figure("Route", format!("{hexes}, {} miles", span([least, most].into_iter())));
        preview.brief = hexes;
        let cautions = [
            (unknown > 0).then(|| format!("{} unmapped", counted(unknown, "hex is", "hexes are"))),
            (unguided > 0)
                .then(|| format!("{} no road or river to follow", counted(unguided, "step has", "steps have"))),
            route[1..]
                .iter()
                .find_map(|&hex| self.survey.hazard(hex))
                .map(|id| format!("the {} lies across it", self.content().hazards[id].name)),
        ];
        let cautions: Vec<_> = cautions.into_iter().flatten().collect();
        preview.reasons.push(if cautions.is_empty() {
            "There is a way to follow throughout.".into()
        } else {
            format!("{}.", capitalised(&listed(&cautions)))
        });
        preview
    }
}
