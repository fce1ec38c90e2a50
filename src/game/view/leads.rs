//! Things to do: where each is, and how dangerous it sounds.

use super::View;
use crate::{
    content::{Danger, Goal, WayKind},
    english::capitalised,
    game::{Sight, dungeon::Plight, story::Progress, wilderness::Lore},
    region::HexNumber,
};

const AT_LEAST: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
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

#[derive(Debug, Clone)]
pub struct KnownLead {
    pub kind: LeadKind,
    pub to: HexNumber,
    pub text: String,
    /// For the map.
    pub label: String,
    pub danger: Danger,
}

impl View<'_> {
    /// The weightiest first, and of a kind the nearest. Two or more, on any map with room for them.
    pub fn leads(&self) -> Vec<KnownLead> {
        let (setting, chart, saga) = (self.setting(), self.survey.chart, self.saga);
        let lead = |kind, to, text: String, guarded| KnownLead {
            kind,
            to,
            text: capitalised(&text),
            label: setting.called(to),
            danger: setting.peril(to, guarded),
        };
        let is_guarded = |at| chart.lair_in(at, setting).is_some();
        let threat = setting.region.threat.as_ref().zip(saga.trail_leads_to(setting)).map(|(threat, to)| {
            let text = if to == threat.lair {
                format!("End {}, at {}", threat.name, setting.called(to))
            } else {
                format!("Seek a clue at {}", setting.called(to))
            };
            lead(LeadKind::Threat, to, text, is_guarded(to))
        });
        let quests =
            saga.quests.iter().filter_map(|quest| match (quest.progress, &self.content().quests[&quest.kind]) {
                (Progress::Taken, kind) => {
                    Some(lead(LeadKind::Quest, quest.to, quest.tell(&kind.title, setting), kind.goal == Goal::Clear))
                }
                (Progress::Achieved, _) => Some(lead(
                    LeadKind::Reward,
                    quest.from,
                    format!("Claim {} from {}, at {}", quest.reward, quest.patron, setting.called(quest.from)),
                    false,
                )),
                _ => None,
            });
        let rumours = saga.rumours.iter().map(|rumour| KnownLead {
            danger: rumour.danger,
            label: rumour.label.clone(),
            ..lead(
                if rumour.remains { LeadKind::Remains } else { LeadKind::Rumour },
                rumour.to,
                rumour.text.clone(),
                false,
            )
        });
        let companions = self.underworld.fates.iter().filter_map(|fate| {
            let (who, at) = (self.company.get(fate.who)?.name, fate.site.0);
            let task = match fate.plight {
                Plight::Captive => format!("Rescue or ransom {who}"),
                Plight::Body => format!("Recover the body of {who}"),
                Plight::MissingUntil(_) => return None,
            };
            let danger = setting.peril_of(at, setting.site(&fate.site));
            Some(KnownLead {
                danger,
                ..lead(LeadKind::Companion, at, format!("{task}, under {}", setting.called(at)), false)
            })
        });
        let mut leads: Vec<_> = companions.chain(threat).chain(quests).chain(rumours).collect();
        for (found, _) in chart.sites.iter().filter(|(_, lore)| **lore == Lore::Found) {
            let site = setting.site(found);
            let dwellers = site.and_then(|site| setting.dwellers_of(found.0, site));
            if let Some(dwellers) = dwellers.filter(|_| leads.iter().all(|lead| lead.to != found.0)) {
                let text = format!("{dwellers} at {}", setting.called(found.0));
                leads.push(KnownLead {
                    danger: setting.peril_of(found.0, site),
                    ..lead(LeadKind::Lair, found.0, text, false)
                });
            }
        }
        for range in [3, 12, 60] {
            if leads.len() >= AT_LEAST {
                break;
            }
            let country = setting.region.walk_where(self.at(), range, |from, to, _| {
                self.journey().boat.is_some()
                    || !self.survey.is_known_water(to)
                    || self.survey.way(from, to) >= Some(WayKind::Trail)
            });
            let untrodden = country
                .into_iter()
                .filter(|&(at, _)| chart.sight(at) != Some(Sight::Visited) && leads.iter().all(|lead| lead.to != at));
            let more: Vec<_> = untrodden
                .take(AT_LEAST - leads.len())
                .map(|(at, _)| KnownLead {
                    label: self.place(at),
                    ..lead(LeadKind::Country, at, format!("Explore {}", self.place(at)), false)
                })
                .collect();
            leads.extend(more);
        }
        leads.sort_by_key(|lead| (lead.kind, self.layout().distance(self.at(), lead.to)));
        leads
    }
}
