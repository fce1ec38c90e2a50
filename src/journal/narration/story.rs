//! This module narrates rumours, quests, scenes, factions and the larger threat.

use super::narrator::Narrator;
use crate::{
    content::{Danger, FactionKind, TextVariants, Topic},
    english::{capitalised, counted, fill, indefinite},
    game::{FactionId, News, Regard, RumourSubject, SceneSource, StoryEvent, describe},
    journal::entry::{
        Line,
        Line::{Alarm, Note, Story, Title},
    },
    region::HexNumber,
};

impl<'a> Narrator<'a> {
    fn pointer(&self, what: &str, from: HexNumber, (centre, radius): (HexNumber, u8), danger: Danger) -> Line {
        Note(format!("{} ({}, {danger}).", capitalised(what), self.whereabouts(from, centre, radius)))
    }

    fn faction_line(
        &mut self,
        id: FactionId,
        list: &str,
        lines: fn(&FactionKind) -> &TextVariants,
        place: HexNumber,
    ) -> String {
        let faction = self.scenario.faction(id);
        let line =
            self.next_of(format_args!("{list} of {}", faction.kind), lines(&self.content().factions[&faction.kind]));
        fill(
            line,
            &["faction", "leader", "rival", "place"],
            &[&faction.name, &faction.leader, &faction.rival, &self.scenario.called(place)],
        )
    }
}

impl Narrator<'_> {
    pub(super) fn narrate_story(&mut self, event: &StoryEvent) -> Option<Vec<Line>> {
        let content = self.content();
        let scenario = self.scenario;
        Some(match event {
            StoryEvent::RumourHeard { teller, subject: RumourSubject::Written, rumour, from, .. } => vec![
                Story(format!(
                    "{}: “{}”",
                    teller.as_ref().map_or("Word has it".into(), |teller| format!("{} has news", capitalised(teller))),
                    rumour.text
                )),
                self.pointer("a lead", *from, (rumour.to, 0), rumour.danger),
            ],
            StoryEvent::RumourHeard { teller, subject, place, from, rumour, centre, radius } => {
                let (topic, what) = match subject {
                    RumourSubject::Lair(dwellers) => (Topic::RumourOfALair, Some(dwellers.clone())),
                    RumourSubject::Place(kind) => (
                        Topic::RumourOfAPlace,
                        content.features[kind].rumour.clone().or(Some(indefinite(&content.features[kind].name))),
                    ),
                    RumourSubject::Settlement(kind) => {
                        (Topic::RumourOfATown, Some(indefinite(&content.features[kind].name)))
                    }
                    RumourSubject::Named | RumourSubject::Written => (Topic::RumourOfAPlace, None),
                };
                match teller.as_ref().zip(what.filter(|what| what != place)) {
                    Some((who, what)) => vec![
                        Story(self.on(topic, &[who, &what, place])),
                        self.pointer(&format!("a lead: {place}"), *from, (*centre, *radius), rumour.danger),
                    ],
                    None => vec![self.pointer(
                        &format!("a lead: {}", rumour.text),
                        *from,
                        (*centre, *radius),
                        rumour.danger,
                    )],
                }
            }
            &StoryEvent::LeadNarrowed { place, by, from, centre, radius } => {
                vec![self.lead_narrowed(place, by, &self.whereabouts(from, centre, radius))]
            }
            StoryEvent::StageForetold { stage, days } => self.stage_foretold(stage, *days)?,
            StoryEvent::StageCame { number, at, place } => self.stage_came(*number, *at, place)?,
            StoryEvent::StageRepelled { place } => {
                vec![Alarm(format!("The attack on {place} is beaten off. There is not much left of the garrison."))]
            }
            &StoryEvent::ThreatDelayed { days, until } => {
                vec![Note(format!("The threat is put back by {}, to day {until}.", counted(days, "day", "days")))]
            }
            StoryEvent::OutpostTaken { place } => {
                vec![Note(format!("The threat has lost {place}, and what it did there is undone."))]
            }
            &StoryEvent::WorkDestroyed { work, at } => {
                vec![Alarm(format!("Its raiders have wrecked the party's {work} at {}.", scenario.called(at)))]
            }
            StoryEvent::RumourAstray { text, toward } => vec![
                Story(self.on(Topic::RumourAstray, &[toward])),
                Note(format!("{}: one hex {toward}.", capitalised(text))),
            ],
            StoryEvent::LeaderFell { leader, .. } => {
                let threat = scenario
                    .region
                    .threat
                    .as_ref()
                    .filter(|threat| content.threats[&threat.kind].villain.as_ref() == Some(leader));
                let retold = threat.and_then(|threat| threat.retelling(content));
                vec![Story(retold.map_or(&content.leaders[leader].last_words, |retold| &retold.last_words).clone())]
            }
            StoryEvent::AllyWon => vec![Note("The party has an ally, who will draw off the threat's guard.".into())],
            StoryEvent::RemainsFound => vec![
                Story("This is where the last party ended. What it carried has not all been carried off.".into()),
                Note("Its things lie here.".into()),
            ],
            StoryEvent::QuestOffered(quest) => {
                let kind = &content.quests[&quest.kind];
                let danger = describe::danger_of_quest(quest, scenario);
                vec![
                    Story(describe::quest_line(quest, &kind.asked, scenario)),
                    self.pointer(
                        &format!("{} for {}", quest.reward, scenario.called(quest.to)),
                        quest.from,
                        (quest.to, 0),
                        danger,
                    ),
                ]
            }
            StoryEvent::QuestTaken(quest) => {
                vec![Note(format!(
                    "Taken on: {}.",
                    describe::quest_line(quest, &content.quests[&quest.kind].title, scenario)
                ))]
            }
            StoryEvent::QuestAchieved(quest) => {
                let found = content.quests[&quest.kind]
                    .found
                    .iter()
                    .map(|found| Story(describe::quest_line(quest, found, scenario)));
                found
                    .chain([Note(format!("{} is waiting at {}.", quest.patron, scenario.called(quest.from)))])
                    .collect()
            }
            StoryEvent::QuestFinished(quest) => vec![
                Story(describe::quest_line(quest, &content.quests[&quest.kind].thanked, scenario)),
                Note(format!("The party is paid {}.", quest.reward)),
            ],
            StoryEvent::DangerRose(danger) => {
                let topic = match danger {
                    Danger::Home | Danger::Border => Topic::EnteringBorder,
                    Danger::Wild => Topic::EnteringWild,
                    Danger::Dire => Topic::EnteringDire,
                    Danger::Deadly => Topic::EnteringDeadly,
                };
                vec![Story(self.on(topic, &[])), Alarm(format!("From here on the country is {danger}, and richer."))]
            }
            &StoryEvent::Clue { number, from, danger, centre, radius } => {
                let threat = scenario.region.threat.as_ref()?;
                let to = *threat.trail().get(usize::from(number))?;

                let title = if number == 0 { "What everyone knows" } else { "A clue" };
                vec![
                    Title(title.into()),
                    Story(describe::clue(scenario, number)?),
                    self.pointer(&format!("a lead: {}", scenario.called_vaguely(to)), from, (centre, radius), danger),
                ]
            }
            StoryEvent::ThreatEnded { peace } => {
                vec![
                    Title(format!("The end of {}", scenario.region.threat.as_ref()?.name)),
                    Story(peace.clone().or_else(|| describe::clue(scenario, 4))?),
                ]
            }
            &StoryEvent::News(News::Gain(faction, at)) => {
                vec![Story(self.faction_line(faction, "gains", |kind| &kind.gains, at))]
            }
            &StoryEvent::News(News::Seizure(faction, at)) => {
                vec![Story(self.faction_line(faction, "seizures", |kind| &kind.seizes, at))]
            }
            &StoryEvent::News(News::Omen(number)) => {
                let threat = scenario.region.threat.as_ref()?;
                vec![Alarm(fill(content.threats[&threat.kind].omens.get(number)?, &["threat"], &[&threat.name]))]
            }
            &StoryEvent::FactionMet { faction, regard, in_town } => {
                let name = &scenario.faction(faction).name;
                let seat = scenario.faction(faction).seat;
                let words = match regard {
                    _ if regard >= Regard::Friend => {
                        Some(self.faction_line(faction, "welcomes", |kind| &kind.welcomes, seat))
                    }
                    _ if regard <= Regard::Enemy => {
                        Some(self.faction_line(faction, "grudges", |kind| &kind.grudges, seat))
                    }
                    _ => None,
                };
                let who = Note(if in_town {
                    format!("{} hold this place.", capitalised(name))
                } else {
                    format!("They belong to {name}.")
                });
                [who].into_iter().chain(words.map(|words| Story(format!("“{words}”")))).collect()
            }
            &StoryEvent::RegardChanged { faction, regard } => {
                vec![Note(format!(
                    "{} hear of it, and are now {regard}.",
                    capitalised(&scenario.faction(faction).name)
                ))]
            }
            StoryEvent::Introduced { who } => vec![Story(self.on(Topic::Introduced, &[who]))],
            StoryEvent::MetAgain { who } => vec![Story(self.on(Topic::MetAgain, &[who]))],
            StoryEvent::SceneOpened(source, cast) => {
                let title = if let SceneSource::Happening(id) = source {
                    Some(Title(content.happenings[id].title.clone()))
                } else {
                    None
                };
                let follows = cast.follows().map(|follows| Note(format!("It follows from {follows}.")));
                title.into_iter().chain([Story(cast.fill(&source.scene(content)?.text, ""))]).chain(follows).collect()
            }
            StoryEvent::Chose { source, cast, choice, who, went_well } => {
                let choice = source.scene(content)?.choices.get(*choice)?;
                let outcome = choice.outcome(*went_well);
                vec![Note(format!("{}.", cast.fill(&choice.label, ""))), Story(cast.fill(&outcome.0, who))]
            }
            StoryEvent::Retired => vec![Story(self.on(Topic::Retired, &[]))],
            StoryEvent::CarriedOn => vec![Story("It turns out not to be the end.".into())],
            StoryEvent::NewParty(_) => {
                vec![Story(self.on(Topic::NewParty, &[&scenario.called(scenario.region.start)]))]
            }
        })
    }
}
