//! Things to do: where each is, and how dangerous it sounds.

use super::party_view::View;
use crate::{
    content::{Danger, Goal, WayKind},
    game::{
        model::{Absence, Dungeons, LeftBelow, Name, Quest, QuestProgress, SiteKnowledge},
        rules::{common::game_state::GameState, country::lairs, story::threat, wilderness::moving},
    },
    region::{HexNumber, Site},
};

const AT_LEAST: usize = 2;
/// With too few leads, untrodden country is sought within each of these numbers of steps in turn.
const RANGES: [u32; 3] = [3, 12, 60];

/// These are in order of weight, the greatest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeadKind {
    Companion,
    Threat,
    Reward,
    Quest,
    Remains,
    Rumour,
    Lair,
    Country,
}

#[derive(Clone, Copy)]
pub struct KnownLead<'a> {
    pub kind: LeadKind,
    pub to: HexNumber,
    pub danger: Danger,
    pub(in crate::game) subject: LeadSubject<'a>,
}

/// What `describe` needs to put a lead in words.
#[derive(Clone, Copy)]
pub(in crate::game) enum LeadSubject<'a> {
    Captive(&'a Name),
    Body(&'a Name),
    Clue,
    ThreatsLair(&'a str),
    Quest(&'a Quest),
    Reward(&'a Quest),
    Rumour { text: &'a str, label: &'a str },
    Lair(&'a Site),
    Country,
}

impl<'a> View<'a> {
    /// The weightiest come first, and of a kind the nearest. There are two or more, on any map with room for them.
    pub fn leads(&self) -> Vec<KnownLead<'a>> {
        let GameState { scenario, map, story, .. } = self.state;
        let rumours = story.rumours.iter().map(|rumour| KnownLead {
            kind: if rumour.remains { LeadKind::Remains } else { LeadKind::Rumour },
            to: rumour.to,
            danger: rumour.danger,
            subject: LeadSubject::Rumour { text: &rumour.text, label: &rumour.label },
        });
        let companions =
            self.state.resource::<Dungeons>().left_below.iter().filter_map(|left| self.lead_to_a_companion(left));
        let quests = story.quests.iter().filter_map(|quest| self.lead_of_a_quest(quest));
        let mut leads: Vec<_> = companions.chain(self.lead_to_the_threat()).chain(quests).chain(rumours).collect();
        for (found, _) in map.sites.iter().filter(|&(_, &known)| known == SiteKnowledge::Found) {
            let to = found.0;
            if let Some(site) =
                scenario.site(found).filter(|site| site.lair.is_some() && leads.iter().all(|lead| lead.to != to))
            {
                let danger = lairs::danger_of_site(scenario, to, Some(site));
                leads.push(KnownLead { kind: LeadKind::Lair, to, danger, subject: LeadSubject::Lair(site) });
            }
        }
        self.add_untrodden_country(&mut leads);
        leads.sort_by_key(|lead| (lead.kind, self.layout().distance(self.at(), lead.to)));
        leads
    }

    fn lead_to_a_companion(&self, left: &LeftBelow) -> Option<KnownLead<'a>> {
        let who = self.actors.get(left.who)?.name;
        let subject = match left.absence {
            Absence::Captive => LeadSubject::Captive(who),
            Absence::Dead => LeadSubject::Body(who),
            Absence::MissingUntil(_) => return None,
        };
        let danger = lairs::danger_of_site(self.state.scenario, left.site.0, self.state.scenario.site(&left.site));
        Some(KnownLead { kind: LeadKind::Companion, to: left.site.0, danger, subject })
    }

    fn lead_to_the_threat(&self) -> Option<KnownLead<'a>> {
        let GameState { scenario, map, story, .. } = self.state;
        let (written, to) = scenario.region.threat.as_ref().zip(threat::trail_leads_to(story, scenario))?;
        let subject = if to == written.lair { LeadSubject::ThreatsLair(&written.name) } else { LeadSubject::Clue };
        let danger = lairs::danger_of_hex(scenario, to, lairs::is_occupied(scenario, map, to));
        Some(KnownLead { kind: LeadKind::Threat, to, danger, subject })
    }

    fn lead_of_a_quest(&self, quest: &'a Quest) -> Option<KnownLead<'a>> {
        let (kind, to, subject) = match quest.progress {
            QuestProgress::Taken => (LeadKind::Quest, quest.to, LeadSubject::Quest(quest)),
            QuestProgress::Achieved => (LeadKind::Reward, quest.from, LeadSubject::Reward(quest)),
            QuestProgress::Offered | QuestProgress::Paid | QuestProgress::Lapsed => return None,
        };
        let has_a_lair = kind == LeadKind::Quest && self.content().quests[&quest.kind].goal == Goal::Clear;
        Some(KnownLead { kind, to, danger: lairs::danger_of_hex(self.state.scenario, to, has_a_lair), subject })
    }

    fn add_untrodden_country(&self, leads: &mut Vec<KnownLead<'a>>) {
        let travel = self.travel();
        let is_passable = |from, to| {
            self.boat().is_some()
                || !moving::is_known_water(&travel, to)
                || travel.known_way(from, to) >= Some(WayKind::Trail)
        };
        for range in RANGES {
            if leads.len() >= AT_LEAST {
                return;
            }
            for (to, _) in travel.scenario.region.walk_where(self.at(), range, |from, to, _| is_passable(from, to)) {
                if leads.len() < AT_LEAST && !travel.map.has_visited(to) && leads.iter().all(|lead| lead.to != to) {
                    leads.push(KnownLead {
                        kind: LeadKind::Country,
                        to,
                        danger: self.danger(to),
                        subject: LeadSubject::Country,
                    });
                }
            }
        }
    }
}
