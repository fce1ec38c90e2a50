//! What the GM at the table can simply say is so.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Paper, PaperParty};
use crate::{
    content::{Gold, Id, Rations, Weather},
    dice::{Check, DiceExpr, InSix},
    game::{
        Clock, Event, Minutes, Prompt, Purpose, Refusal, Setting, Sight, View,
        character::Supplies,
        steps::{Step, Steps, take_step},
        table::Table,
        wilderness::{Chart, Fatigue, Journey, Lore},
    },
    region::{HexNumber, SiteRef},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fiat {
    Party(PaperParty),
    Place(HexNumber),
    /// Another day begins rested, and with all its miles. Nothing is eaten.
    Time(Clock),
    /// As in a dungeon: the party eats and tires.
    Pass(Minutes),
    Weather(Id<Weather>),
    Stores(Rations, Gold),
    Lost(bool),
    Reveal(Vec<HexNumber>),
    Hide(Vec<HexNumber>),
    Find(SiteRef),
    /// Whether a lair's dwellers are gone for good.
    Settle {
        cleared: bool,
    },
    /// With so many of the six precautions.
    Retreat(u8),
}

impl Fiat {
    pub fn check(&self, view: &View) -> Result<(), Refusal> {
        let is_sound = match self {
            _ if view.paper().is_none() => return Err(Refusal::NotNow(view.mode())),
            Self::Reveal(hexes) | Self::Hide(hexes) => {
                return hexes.iter().all(|&at| view.is_on_map(at)).then_some(()).ok_or(Refusal::OffTheMap);
            }
            Self::Party(party) => party.is_possible(),
            Self::Stores(..) => true,
            _ if matches!(self, Self::Settle { .. }) != (view.prompt() == Some(&Prompt::Settle)) => {
                return Err(Refusal::NotNow(view.mode()));
            }
            Self::Place(at) => view.is_on_map(*at),
            Self::Time(clock) => clock.day() <= Clock::LAST_DAY,
            Self::Pass(minutes) => *minutes <= Minutes::hours(24),
            Self::Weather(id) => view.content().weathers.contains_key(id),
            Self::Find(site) => view.survey.setting.site(site).is_some(),
            Self::Retreat(held) => *held <= 6,
            Self::Lost(_) | Self::Settle { .. } => true,
        };
        is_sound.then_some(()).ok_or(Refusal::BadRuling)
    }
}

pub fn decree(
    mut steps: ResMut<Steps>,
    mut table: Table,
    mut paper: ResMut<Paper>,
    mut clock: ResMut<Clock>,
    party: Single<(&mut Journey, &mut Fatigue, &mut Supplies)>,
) {
    take_step!(steps, Step::Decree(fiat));
    let (mut journey, mut fatigue, mut supplies) = party.into_inner();
    table.tell(Event::Decreed(fiat.clone()));
    match fiat {
        Fiat::Party(party) => paper.party = party,
        Fiat::Place(at) => {
            *journey = Journey { miles_today: journey.miles_today, march: journey.march, ..Journey::from_home(at) };
            steps.push(Step::Arrive(at));
        }
        Fiat::Time(now) => {
            if std::mem::replace(&mut *clock, now).day() != now.day() {
                (*journey, *fatigue) = (
                    Journey { lost: journey.lost, came_from: journey.came_from, ..Journey::from_home(journey.at) },
                    Fatigue::default(),
                );
            }
        }
        Fiat::Pass(minutes) => steps.push(Step::Pass(minutes)),
        Fiat::Weather(id) => steps.push(Step::CallWeather(id)),
        Fiat::Stores(food, gold) => (supplies.food, supplies.gold) = (food, gold),
        Fiat::Lost(lost) => journey.lost = lost,
        Fiat::Find(site) => steps.push(Step::Discover(site)),
        Fiat::Reveal(_) | Fiat::Hide(_) | Fiat::Settle { .. } | Fiat::Retreat(_) => {}
    }
}

/// A revealed hex shows its ways, and each place that is not hidden. Leaves the step for `decree`, as do the others.
pub fn chart_the_map(steps: Res<Steps>, setting: Res<Setting>, mut chart: ResMut<Chart>, journey: Single<&Journey>) {
    match steps.top() {
        Some(Step::Decree(Fiat::Reveal(hexes))) => {
            for &at in hexes {
                chart.reveal(at, Sight::Familiar, &setting);
                for site in setting.region.sites(at).iter().filter(|site| !site.is_hidden(&setting.content)) {
                    chart.sites.entry(site.reference(at)).or_insert(Lore::Sighted);
                }
            }
        }
        Some(Step::Decree(Fiat::Hide(hexes))) => {
            for &at in hexes.iter().filter(|&&at| at != journey.at) {
                chart.hexes.remove(&at);
                chart.sites.retain(|site, lore| site.0 != at || *lore == Lore::Cleared);
            }
        }
        _ => {}
    }
}

pub fn roll_the_retreat(steps: Res<Steps>, mut table: Table, paper: Res<Paper>) {
    let Some(&Step::Decree(Fiat::Retreat(held))) = steps.top() else { return };
    let clean = table.passes(Purpose::Retreat, None, Check::in_six(InSix(1).adjusted(held.into())));
    table.tell(Event::Retreated { clean });
    for (who, _) in paper.party.members.iter().filter(|_| !clean) {
        let face =
            table.total(Purpose::Fate, Some(who), DiceExpr::new(1, 8), Default::default(), crate::dice::Edge::NONE);
        table.tell(Event::Doomed { who: who.clone(), row: face as usize - 1 });
    }
}
