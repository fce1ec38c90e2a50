//! Word of real places, which may be a hex out or make light of the danger.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Saga;
use crate::{
    content::{Creature, Danger, Feature, Id, Make},
    dice::Check,
    english::indefinite,
    game::{
        Event, Setting,
        character::{Feat, Merit},
        encounter::lair_strength,
        orders::Standing,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Chart, Journey, Lore, Overlay, Sight},
    },
    region::{HexNumber, Lead, Site},
};

/// In steps: talk is of what is near, while there is any.
const RANGES: [u32; 2] = [5, 18];
/// A settlement's gossip brings the open rumours up to this many.
const ALWAYS_IN_HAND: usize = 2;
const PLENTY: usize = 6;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rumour {
    pub text: String,
    /// For the map.
    pub label: String,
    /// As it was told.
    pub to: HexNumber,
    pub danger: Danger,
    truth: HexNumber,
    /// What is left of an earlier party, which earns nothing to find.
    pub remains: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Subject {
    Lair(String),
    Place(Id<Feature>),
    Settlement(Id<Feature>),
    Named,
    /// The region's own words say it all.
    Written,
}

impl Setting {
    /// With the hex's first lair, if the talk is of one.
    pub fn peril(&self, at: HexNumber, has_a_lair: bool) -> Danger {
        self.peril_of(at, self.region.sites(at).iter().find(|site| has_a_lair && site.lair.is_some()))
    }

    /// A lair is worse than the country round it, and worse again if its dwellers are out of the common run.
    pub fn peril_of(&self, at: HexNumber, site: Option<&Site>) -> Danger {
        let dweller = site.and_then(|site| site.lair.as_ref()).map(|id| &self.content.creatures[id]);
        let is_fell = |kind: &Creature| {
            kind.harmed_by != Make::Ordinary || kind.is_too_strong(self.band(at).lair, &self.content.rules)
        };
        self.danger(at).shifted(dweller.map_or(0, |kind| 1 + isize::from(is_fell(kind))))
    }

    /// As talk has it: "wolves", "a bear", "a bandit chief's band".
    pub fn dwellers_of(&self, at: HexNumber, site: &Site) -> Option<String> {
        let (creature, untouched) = (site.lair.as_ref()?, &Overlay::default());
        let kind = &self.content.creatures[creature];
        Some(match lair_strength(self, untouched, &site.reference(at), creature) {
            1 => indefinite(&kind.name),
            _ if kind.follower.is_some() => format!("{}'s band", indefinite(&kind.name)),
            _ => kind.plural.clone(),
        })
    }

    /// What there is to say of a hex, if it is worth a journey.
    fn subject(&self, at: HexNumber) -> Option<Subject> {
        let (key, content) = (self.region.keys.get(&at)?, &*self.content);
        let site = key.sites.iter().find(|site| site.is_notable(content) || site.is_settlement(content));
        Some(match site {
            Some(site) if site.is_settlement(content) => Subject::Settlement(site.kind.clone()),
            Some(site) => self.dwellers_of(at, site).map_or(Subject::Place(site.kind.clone()), Subject::Lair),
            None => key.name.as_ref().map(|_| Subject::Named)?,
        })
    }
}

impl Rumour {
    pub fn written(&Lead { to, ref text }: &Lead, setting: &Setting) -> Self {
        let danger = setting.peril(to, matches!(setting.subject(to), Some(Subject::Lair(_))));
        Self { text: text.clone(), label: text.clone(), to, danger, truth: to, remains: false }
    }

    pub fn of_remains(text: String, at: HexNumber, setting: &Setting) -> Self {
        Self { remains: true, danger: setting.danger(at), ..Self::written(&Lead { to: at, text }, setting) }
    }

    fn told(truth: HexNumber, subject: &Subject, country: &[(HexNumber, u32)], setting: &Setting) -> Self {
        let (content, place, mut dice) = (&setting.content, setting.called(truth), setting.dice_of(truth, 0));
        let has_a_name = !place.ends_with(&truth.to_string());
        let text = match subject {
            Subject::Lair(dwellers) => format!("{dwellers} at {place}"),
            Subject::Place(kind) | Subject::Settlement(kind) if has_a_name => {
                format!("{place}, {}", indefinite(&content.features[kind].name))
            }
            _ => place.clone(),
        };
        let mut rumour = Self { label: place, ..Self::written(&Lead { to: truth, text }, setting) };
        let mut is_garbled = || dice.test(Check::in_six(content.rules.story.garbled)).succeeded();
        let (astray, understated) = (is_garbled(), is_garbled());
        rumour.danger = rumour.danger.shifted(-isize::from(understated));
        let beside =
            country.iter().filter(|&&(hex, steps)| steps > 1 && setting.region.layout.distance(hex, truth) == 1);
        let beside: Vec<_> =
            beside.filter(|_| astray && has_a_name && !matches!(subject, Subject::Settlement(_))).collect();
        rumour.to = dice.pick(&beside).map_or(truth, |wrong| wrong.0);
        rumour
    }
}

impl Saga {
    /// Whether a rumour, a quest or the threat's trail already has a claim on a hex.
    pub(super) fn speaks_of(&self, at: HexNumber, setting: &Setting) -> bool {
        self.rumours.iter().any(|rumour| rumour.truth == at)
            || self.quests.iter().any(|quest| quest.to == at)
            || setting.region.threat.as_ref().is_some_and(|threat| threat.trail().contains(&at))
    }

    /// Of the nearest place that can be reached, and that the party has neither seen nor heard of.
    pub fn next_rumour(&self, journey: &Journey, chart: &Chart, setting: &Setting) -> Option<(Rumour, Subject)> {
        let is_news = |lead: &&Lead| {
            chart.sight(lead.to) != Some(Sight::Visited) && self.rumours.iter().all(|known| known.text != lead.text)
        };
        if let Some(lead) = setting
            .region
            .rumours
            .iter()
            .filter(is_news)
            .min_by_key(|lead| setting.region.layout.distance(journey.at, lead.to))
        {
            return Some((Rumour::written(lead, setting), Subject::Written));
        }
        RANGES.into_iter().find_map(|range| {
            let country = setting.region.walk(journey.at, range, journey.boat.is_some(), &setting.content);
            let is_news = |at, subject: &Subject| match chart.sight(at) {
                Some(Sight::Visited) => false,
                Some(Sight::Familiar) if matches!(subject, Subject::Settlement(_)) => false,
                _ => !self.speaks_of(at, setting),
            };
            let (at, subject) = country
                .iter()
                .find_map(|&(at, _)| Some((at, setting.subject(at).filter(|subject| is_news(at, subject))?)))?;
            Some((Rumour::told(at, &subject, &country, setting), subject))
        })
    }
}

pub fn hear(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    chart: Res<Chart>,
    mut saga: ResMut<Saga>,
    journey: Single<&Journey>,
) {
    take_step!(steps, step @ (Step::Hear | Step::Overhear));
    if journey.below.is_some() {
        return steps.push(Step::Confide);
    }
    if step == Step::Overhear && saga.rumours.len() >= PLENTY {
        return;
    }
    let Some((rumour, subject)) = saga.next_rumour(&journey, &chart, &setting) else { return };
    let teller = saga.next_speaker(journey.at, &setting).map(|(_, styled)| styled);
    table.tell(Event::Heard {
        teller,
        subject,
        place: setting.called(rumour.truth),
        from: journey.at,
        rumour: rumour.clone(),
    });
    saga.rumours.push(rumour);
}

pub fn gossip(mut steps: ResMut<Steps>, saga: Res<Saga>) {
    for _ in saga.rumours.len()..ALWAYS_IN_HAND {
        steps.last(Step::Hear);
    }
}

pub fn confirm(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, chart): (Res<Setting>, Res<Chart>),
    mut saga: ResMut<Saga>,
    mut standing: ResMut<Standing>,
    journey: Single<&Journey>,
) {
    // What is hidden must still be searched for.
    let is_found = |at| {
        setting.region.sites(at).is_empty()
            || setting.region.sites(at).iter().any(|site| chart.lore(at, site) >= Some(Lore::Found))
    };
    for rumour in saga.rumours.iter_mut().filter(|rumour| rumour.truth == journey.at) {
        rumour.to = rumour.truth;
    }
    for confirmed in
        saga.rumours.extract_if(.., |rumour| rumour.truth == journey.at && (rumour.remains || is_found(rumour.truth)))
    {
        match confirmed.remains {
            true => table.tell(Event::RemainsFound),
            false => steps.last(Step::Earn(Merit::Feat(Feat::Rumour))),
        }
    }
    for astray in saga.rumours.iter_mut().filter(|rumour| rumour.to == journey.at && rumour.to != rumour.truth) {
        (astray.to, standing.order) = (astray.truth, None);
        table.tell(Event::RumourAstray {
            text: astray.text.clone(),
            toward: setting.region.layout.bearing(journey.at, astray.truth),
        });
    }
}
