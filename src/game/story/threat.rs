//! Danger that grows with distance, and the trail of clues to the worst of it.

use bevy::ecs::prelude::*;

use super::{Closing, Saga};
use crate::{
    english::fill,
    game::{
        Event, Setting,
        character::{Feat, Merit},
        orders::Standing,
        steps::{Step, Steps},
        table::Table,
        wilderness::{Chart, Journey, Lore},
    },
    region::HexNumber,
};

const WAY_TO_THE_LAIR: u8 = 4;
const ENDED: u8 = 5;

impl Saga {
    /// The next clue, or the lair.
    pub fn trail_leads_to(&self, setting: &Setting) -> Option<HexNumber> {
        setting.region.threat.as_ref()?.trail().get(usize::from(self.trail_known).checked_sub(1)?).copied()
    }

    pub fn threat_is_ended(&self) -> bool {
        self.trail_known >= ENDED
    }
}

impl Setting {
    /// The opening is number 0, and the ending number 4.
    pub fn clue(&self, number: u8) -> Option<String> {
        let threat = self.region.threat.as_ref()?;
        let kind = &self.content.threats[&threat.kind];
        let line = [&kind.opening].into_iter().chain(&kind.clues).chain([&kind.ending]).nth(number.into())?;
        let place = threat.trail().get(usize::from(number)).map(|&at| self.called(at));
        Some(fill(line, &["threat", "place"], &[&threat.name, &place.unwrap_or_default()]))
    }
}

pub fn warn_of_danger(
    mut table: Table,
    setting: Res<Setting>,
    mut saga: ResMut<Saga>,
    mut standing: ResMut<Standing>,
    journey: Single<&Journey>,
) {
    let danger = setting.danger(journey.at);
    if danger > saga.farthest {
        (saga.farthest, standing.order) = (danger, None);
        table.tell(Event::Ventured(danger));
    }
}

/// A clue is found by standing where it is, once its guards are gone.
pub fn follow_the_trail(
    mut steps: ResMut<Steps>,
    mut table: Table,
    setting: Res<Setting>,
    mut saga: ResMut<Saga>,
    mut chart: ResMut<Chart>,
    mut standing: ResMut<Standing>,
    journey: Single<&Journey>,
) {
    let (Some(threat), at) = (&setting.region.threat, journey.at) else { return };
    let at_a_clue = saga.trail_known < WAY_TO_THE_LAIR
        && saga.trail_leads_to(&setting) == Some(at)
        && chart.lair_in(at, &setting).is_none();
    if saga.trail_known > 0 && !at_a_clue {
        return;
    }
    table.tell(Event::Clue { number: saga.trail_known, from: at });
    (saga.trail_known, standing.order) = (saga.trail_known + 1, None);
    if saga.trail_known == WAY_TO_THE_LAIR {
        steps.last(Step::Bestow(setting.content.threats[&threat.kind].relic.clone()));
        for site in setting.region.sites(threat.lair).iter().filter(|site| site.lair.is_some()) {
            chart.sites.entry(site.reference(threat.lair)).or_insert(Lore::Sighted);
        }
    }
    if at_a_clue {
        steps.last(Step::Earn(Merit::Feat(Feat::Clue)));
    }
}

pub fn close_with_victory(
    mut steps: ResMut<Steps>,
    mut table: Table,
    (setting, chart): (Res<Setting>, Res<Chart>),
    mut saga: ResMut<Saga>,
    journey: Single<&Journey>,
) {
    let at_its_lair = setting.region.threat.as_ref().is_some_and(|threat| threat.lair == journey.at);
    if at_its_lair && steps.top().is_none() && !saga.threat_is_ended() && chart.lair_in(journey.at, &setting).is_none()
    {
        (saga.trail_known, saga.closed) = (ENDED, Some(Closing::Won));
        saga.news.retain(|news| !matches!(news, super::News::Omen(_)));
        table.tell(Event::ThreatEnded);
        steps.push(Step::Earn(Merit::Feat(Feat::Threat)));
    }
}
