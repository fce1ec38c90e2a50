//! The threat as the party knows it: what it will do next, and how the last fight stands.

use super::party_view::View;
use crate::{
    content::{Condition, ThreatAct},
    english::{capitalised, fill},
    game::{
        model::{Strand, ThreatForm, ThreatState},
        rules::country::last_fight,
    },
    region::HexNumber,
};

pub struct ComingStage {
    /// Stages are numbered from 1.
    pub number: usize,
    pub out_of: usize,
    pub title: String,
    pub act: ThreatAct,
    /// Only a settlement that is to fall is named beforehand.
    pub at: Option<HexNumber>,
    pub days_left: u32,
}

/// Each figure is a percentage of the party's own strength.
pub struct LastFightOdds {
    /// This is what the party would face now.
    pub total: u32,
    pub strands: Vec<KnownStrand>,
}

pub struct KnownStrand {
    pub strand: Strand,
    pub is_cut: bool,
    pub weight: u32,
}

impl<'a> View<'a> {
    pub(in crate::game) fn threat_state(&self) -> &'a ThreatState {
        self.state.resource()
    }

    pub fn coming_stage(&self) -> Option<ComingStage> {
        let next = self.threat_state().next_stage.as_ref()?;
        let scenario = self.state.scenario;
        let stage = scenario.stages().get(usize::from(next.number))?;
        let is_named = matches!(stage.act, ThreatAct::TakeSettlement | ThreatAct::TakeHome);
        Some(ComingStage {
            number: usize::from(next.number) + 1,
            out_of: scenario.stages().len(),
            title: capitalised(&fill(
                &stage.title,
                &["threat", "place"],
                &[&scenario.region.threat.as_ref()?.name, &next.place],
            )),
            act: stage.act,
            at: is_named.then_some(next.at),
            days_left: next.day.saturating_sub(self.clock().day()),
        })
    }

    /// Gives the days until home falls, if the party does nothing to slow the threat.
    pub fn days_until_home_falls(&self) -> Option<u32> {
        let coming = self.coming_stage()?;
        let days_between = self.threat_state().next_stage.as_ref()?.days_between;
        Some(coming.days_left.saturating_add(days_between.saturating_mul((coming.out_of - coming.number) as u32)))
    }

    /// It goes by hit dice against levels, as a player might reckon it.
    pub fn last_fight_odds(&self) -> Option<LastFightOdds> {
        let scenario = self.state.scenario;
        let state = Some(self.threat_state())
            .filter(|state| state.form == ThreatForm::Web && state.is_announced && !state.is_ended)?;
        let ours = 2 * self
            .actors
            .living_party()
            .filter(|member| !member.has_condition(Condition::Petrified))
            .map(|member| member.stats.level)
            .sum::<u32>()
            .max(1);
        let each = last_fight::strands(state, self.state.map, scenario).into_iter();
        let strands: Vec<_> = each
            .map(|(strand, is_cut)| KnownStrand {
                strand,
                is_cut,
                weight: 100 * last_fight::weight(strand, self.state.map, scenario) / ours,
            })
            .collect();
        let uncut: u32 = strands.iter().filter(|strand| !strand.is_cut).map(|strand| strand.weight).sum();
        Some(LastFightOdds {
            total: 100_u32.saturating_add_signed(-i32::from(state.weakened)) * last_fight::bare_strength(scenario)
                / ours
                + uncut,
            strands,
        })
    }
}
