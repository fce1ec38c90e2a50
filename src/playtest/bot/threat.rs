//! The bot's dealings with the threat: which of its leads to follow, its situations, and what to build against it.

use super::{Bot, allowed, first_allowed};
use crate::{
    content::{Gold, Opening, Trigger, Work},
    game::{ChoiceAim, Command, KnownLead, LeadKind, Strand, View},
};

/// With so few days left before home falls, it goes to the last fight however that stands.
const LAST_CHANCE_DAYS: u32 = 20;
/// It goes to win an ally once it has this much.
const GOLD_FOR_AN_ALLY: Gold = Gold(7200);
/// It keeps this much for food and the temple.
const GOLD_KEPT: Gold = Gold(300);

impl Bot {
    pub(super) fn is_out_of_time(&self, view: &View) -> bool {
        view.days_until_home_falls().is_some_and(|days| days <= LAST_CHANCE_DAYS)
    }

    fn is_ready_for_the_last_fight(&self, view: &View) -> bool {
        let Some(odds) = view.last_fight_odds() else { return true };
        let has_nothing_left_to_cut = view
            .leads()
            .iter()
            .all(|lead| lead.kind != LeadKind::Threat || lead.is_the_threats_lair() || self.avoids(lead.to, view));
        // It will scout and track when it gets there.
        let for_later = odds.strands.iter().filter(|known| matches!(known.strand, Strand::Approaches | Strand::Habits));
        let total = odds.total - for_later.filter(|known| !known.is_cut).map(|known| known.weight).sum::<u32>();
        total <= self.limits.last_fight && (!self.limits.rushes || has_nothing_left_to_cut) || self.is_out_of_time(view)
    }

    pub(super) fn would_follow(&self, lead: &KnownLead, view: &View) -> bool {
        let is_bold_enough = lead.danger <= self.greatest_danger_accepted(view);
        match lead.kind {
            LeadKind::Threat if lead.is_the_threats_lair() && view.last_fight_odds().is_some() => {
                self.is_ready_for_the_last_fight(view)
            }
            LeadKind::Ally => view.supplies.gold >= GOLD_FOR_AN_ALLY,
            LeadKind::Outpost if lead.is_threatened() => {
                view.supplies.gold >= self.spare_gold_wanted(view) + Gold(4000)
            }
            LeadKind::Outpost => is_bold_enough && !self.limits.rushes,
            _ => is_bold_enough,
        }
    }

    /// It saves for the ally before it builds.
    fn spare_gold_wanted(&self, view: &View) -> Gold {
        let wants_an_ally = view.leads().iter().any(|lead| lead.kind == LeadKind::Ally);
        if wants_an_ally { GOLD_KEPT + GOLD_FOR_AN_ALLY } else { GOLD_KEPT }
    }

    pub(super) fn choose_in_situation(&mut self, situation: Trigger, view: &View) -> Option<Command> {
        let choices = view.scene_commands();
        let with_aim = |is_wanted: &dyn Fn(ChoiceAim) -> bool, least_safety: u8, kept: Gold| {
            let mut each = choices.iter().filter(|choice| {
                let &&Command::Choose(number) = choice else { return false };
                let price = view.price_of_choice(number);
                view.aims_of_choice(number).into_iter().any(is_wanted)
                    && (price.0 == 0 || price + kept <= view.supplies.gold)
                    && view.chance_of_safety(number).is_some_and(|chance| chance.percent() >= least_safety)
            });
            each.find(|choice| view.check(choice).is_ok()).cloned()
        };
        let is_fit = !self.needs_healing(view);
        match situation {
            Trigger::Ally => with_aim(&|aim| matches!(aim, ChoiceAim::WinAlly | ChoiceAim::NarrowLead), 0, Gold(0)),
            Trigger::Outpost if is_fit && self.destination == Some(view.at()) && !self.avoids(view.at(), view) => {
                let slowing =
                    with_aim(&|aim| matches!(aim, ChoiceAim::DelayThreat(_)), 100, self.spare_gold_wanted(view));
                let attack = || {
                    with_aim(&|aim| aim == ChoiceAim::Attack(Opening::Ambush), 65, GOLD_KEPT)
                        .or_else(|| with_aim(&|aim| aim == ChoiceAim::Attack(Opening::Ready), 0, GOLD_KEPT))
                };
                let command = slowing.or_else(attack)?;
                self.is_raiding = true;
                self.attempt(view, command, 2)
            }
            Trigger::Lair
                if is_fit
                    && self.destination == Some(view.at())
                    && self.limits.is_thorough
                    && view.supplies.torches >= 8 =>
            {
                let command = with_aim(&|aim| aim == ChoiceAim::Attack(Opening::Scattered), 50, GOLD_KEPT)?;
                self.is_raiding = true;
                Some(command)
            }
            _ => None,
        }
    }

    /// It raises garrisons, bridges hazards, and makes a base of a place far from any settlement.
    pub(super) fn build(&self, view: &View) -> Option<Command> {
        let gold = view.supplies.gold;
        if gold < GOLD_KEPT + GOLD_KEPT || self.limits.rushes || !self.itinerary.is_empty() {
            return None;
        }
        let spare = gold - self.spare_gold_wanted(view);
        let at = view.at();
        if view.is_in_town() {
            let is_threatened = view.coming_stage().is_some_and(|stage| stage.at == Some(at));
            return allowed(view, Command::Build(Work::Garrison)).filter(|_| is_threatened && spare.0 > 0);
        }
        let bases = view.works().filter(|&(_, work)| work == Work::Base).map(|(base, _)| base);
        let is_remote = self
            .settlements
            .iter()
            .copied()
            .chain(bases)
            .all(|other| other == at || view.layout().distance(at, other) >= 3);
        let is_worth_a_base = is_remote && spare >= Gold(1500);
        let works = [Work::Base, Work::Store, Work::Lodge, Work::Watchtower, Work::Palisade, Work::Shrine]
            .into_iter()
            .filter(|_| is_worth_a_base);
        let affordable = works.chain([Work::Bridge]).filter(|work| view.content().campaign.works[work].gold <= spare);
        first_allowed(view, affordable.map(Command::Build))
    }
}
