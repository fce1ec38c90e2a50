//! Things to do: where each is, and how dangerous it sounds.

use super::party_view::View;
use crate::{
    content::{Danger, Goal, WayKind, Work},
    game::{
        model::{
            Absence, Ally, Area, Dungeons, LeftBelow, Name, Outpost, Quest, QuestProgress, Rivals, Sequel,
            SiteKnowledge, ThreatForm,
        },
        rules::{
            common::game_state::GameState,
            country::{areas, lairs, last_fight},
            story::clues,
            wilderness::moving,
        },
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
    Ally,
    Outpost,
    Reward,
    Quest,
    /// A sequel waits there.
    Story,
    Remains,
    Rumour,
    Lair,
    Country,
}

#[derive(Clone, Copy)]
pub struct KnownLead<'a> {
    pub kind: LeadKind,
    /// For an area this is its middle, and not the answer.
    pub to: HexNumber,
    pub area: Option<&'a Area>,
    pub danger: Danger,
    pub(in crate::game) subject: LeadSubject<'a>,
}

/// What `describe` needs to put a lead in words.
#[derive(Clone, Copy)]
pub(in crate::game) enum LeadSubject<'a> {
    Captive(&'a Name),
    Body(&'a Name),
    /// These two have the true hex.
    Clue(usize, HexNumber),
    ThreatsLair(&'a str, HexNumber),
    Ally,
    Outpost(&'a Outpost),
    /// The threat means to take this settlement next.
    Threatened,
    Quest(&'a Quest),
    Reward(&'a Quest),
    Rumour {
        text: &'a str,
        label: &'a str,
        /// They are on their way there.
        rivals: Option<&'a Rivals>,
    },
    Sequel(&'a Sequel),
    Lair(&'a Site),
    Country,
}

impl<'a> View<'a> {
    /// The weightiest come first, and of a kind the nearest. There are two or more, on any map with room for them.
    pub fn leads(&self) -> Vec<KnownLead<'a>> {
        let GameState { scenario, map, story, .. } = self.state;
        let rumours = story.rumours.iter().map(|rumour| KnownLead {
            kind: if rumour.remains { LeadKind::Remains } else { LeadKind::Rumour },
            area: None,
            to: rumour.to,
            danger: rumour.danger,
            subject: LeadSubject::Rumour {
                text: &rumour.text,
                label: &rumour.label,
                rivals: self.state.company.rivals.as_ref().filter(|rivals| rivals.goal == Some(rumour.to)),
            },
        });
        let companions =
            self.state.resource::<Dungeons>().left_below.iter().filter_map(|left| self.lead_to_a_companion(left));
        let quests = story.quests.iter().filter_map(|quest| self.lead_of_a_quest(quest));
        let sequels =
            self.state.scenes.sequels.iter().filter(|sequel| self.content().happenings[&sequel.scene].lead.is_some());
        let sequels = sequels.filter_map(|sequel| {
            let to = sequel.place(self.content())?;
            Some(KnownLead {
                kind: LeadKind::Story,
                area: None,
                to,
                danger: scenario.danger(to),
                subject: LeadSubject::Sequel(sequel),
            })
        });
        let mut leads: Vec<_> =
            companions.chain(self.leads_of_the_threat()).chain(quests).chain(sequels).chain(rumours).collect();
        for (found, _) in map.sites.iter().filter(|&(_, &known)| known == SiteKnowledge::Found) {
            let to = found.0;
            if let Some(site) =
                scenario.site(found).filter(|site| site.lair.is_some() && leads.iter().all(|lead| lead.to != to))
            {
                let danger = lairs::danger_of_site(scenario, to, Some(site));
                leads.push(KnownLead {
                    kind: LeadKind::Lair,
                    area: None,
                    to,
                    danger,
                    subject: LeadSubject::Lair(site),
                });
            }
        }
        for lead in leads.iter_mut().filter(|lead| lead.kind != LeadKind::Story) {
            lead.area = map.areas.get(&lead.to);
            lead.to = lead.area.map_or(lead.to, |area| area.centre);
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
        Some(KnownLead { kind: LeadKind::Companion, area: None, to: left.site.0, danger, subject })
    }

    /// Gives the hexes where a lead could still be.
    pub fn possible_hexes(&self, area: &'a Area) -> impl Iterator<Item = HexNumber> + use<'a> {
        areas::possible_hexes(area, self.state.map, self.state.scenario)
    }

    fn leads_of_the_threat(&self) -> Vec<KnownLead<'a>> {
        let GameState { scenario, map, .. } = self.state;
        let state = self.threat_state();
        let Some(threat) = &scenario.region.threat else { return Vec::new() };
        let lead = |kind, to, danger, subject| KnownLead { kind, to, area: None, danger, subject };
        let danger_of = |to| lairs::danger_of_hex(scenario, to, lairs::is_occupied(scenario, map, to));
        let clues = clues::open_clues(state).map(|clue| (clue, threat.clues[clue]));
        let mut leads: Vec<_> = clues
            .map(|(clue, to)| {
                lead(
                    LeadKind::Threat,
                    to,
                    last_fight::danger_of_clue(clue, state, map, scenario),
                    LeadSubject::Clue(clue, to),
                )
            })
            .collect();
        if clues::has_a_lead_to_the_lair(state) {
            let danger = if state.form == ThreatForm::Web { Danger::Deadly } else { danger_of(threat.lair) };
            leads.push(lead(
                LeadKind::Threat,
                threat.lair,
                danger,
                LeadSubject::ThreatsLair(&threat.name, threat.lair),
            ));
        }
        if let (Ally::WaitingAt(to), false) = (state.ally, state.is_ended) {
            leads.push(lead(LeadKind::Ally, to, scenario.danger(to), LeadSubject::Ally));
        }
        let threatened = self
            .coming_stage()
            .and_then(|stage| stage.at)
            .filter(|&to| scenario.is_settled(to) && !map.has_work(to, Work::Garrison));
        leads.extend(threatened.map(|to| lead(LeadKind::Outpost, to, scenario.danger(to), LeadSubject::Threatened)));
        let outposts = map.outposts.iter().map(|(&to, outpost)| {
            lead(
                LeadKind::Outpost,
                to,
                Danger::Wild.shifted(isize::from(outpost.stage / 2)),
                LeadSubject::Outpost(outpost),
            )
        });
        leads.extend(outposts);
        leads
    }

    fn lead_of_a_quest(&self, quest: &'a Quest) -> Option<KnownLead<'a>> {
        let (kind, to, subject) = match quest.progress {
            QuestProgress::Taken => (LeadKind::Quest, quest.to, LeadSubject::Quest(quest)),
            QuestProgress::Achieved => (LeadKind::Reward, quest.from, LeadSubject::Reward(quest)),
            QuestProgress::Offered | QuestProgress::Paid | QuestProgress::Lapsed => return None,
        };
        let has_a_lair = kind == LeadKind::Quest && self.content().quests[&quest.kind].goal == Goal::Clear;
        Some(KnownLead {
            kind,
            area: None,
            to,
            danger: lairs::danger_of_hex(self.state.scenario, to, has_a_lair),
            subject,
        })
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
                        area: None,
                        to,
                        danger: self.danger(to),
                        subject: LeadSubject::Country,
                    });
                }
            }
        }
    }
}

impl KnownLead<'_> {
    pub fn is_the_threats_lair(&self) -> bool {
        matches!(self.subject, LeadSubject::ThreatsLair(..))
    }

    /// It is a settlement that the threat means to take, and not yet an outpost.
    pub fn is_threatened(&self) -> bool {
        matches!(self.subject, LeadSubject::Threatened)
    }
}
