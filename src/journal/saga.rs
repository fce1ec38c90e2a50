//! The story of rumours, quests, scenes, factions and the larger threat.

use super::{
    Line::{self, Alarm, Note, Story, Title},
    narrator::Narrator,
};
use crate::{
    content::{Danger, FactionKind, Goal, Lines, Topic},
    english::{capitalised, counted, fill, indefinite},
    game::{Event, FactionId, News, Regard, Stage, Subject},
    region::HexNumber,
};

impl<'a> Narrator<'a> {
    fn pointer(&self, what: &str, from: HexNumber, to: HexNumber, danger: Danger) -> Line {
        Note(format!("{} ({}, {danger}).", capitalised(what), self.setting.region.layout.directions(from, to)))
    }

    fn faction_line(
        &mut self,
        id: FactionId,
        list: &str,
        lines: fn(&FactionKind) -> &Lines,
        place: HexNumber,
    ) -> String {
        let faction = self.setting.faction(id);
        let line =
            self.next_of(format_args!("{list} of {}", faction.kind), lines(&self.content().factions[&faction.kind]));
        fill(
            line,
            &["faction", "leader", "rival", "place"],
            &[&faction.name, &faction.leader, &faction.rival, &self.setting.called(place)],
        )
    }

    pub(super) fn tell_of_the_saga(&mut self, event: &Event) -> Option<Vec<Line>> {
        let (setting, content) = (self.setting, self.content());
        Some(match event {
            Event::Heard { teller, subject: Subject::Written, rumour, from, .. } => vec![
                Story(format!(
                    "{}: “{}”",
                    teller.as_ref().map_or("Word has it".into(), |teller| format!("{} has news", capitalised(teller))),
                    rumour.text
                )),
                self.pointer("a lead", *from, rumour.to, rumour.danger),
            ],
            Event::Heard { teller, subject, place, from, rumour } => {
                let (topic, what) = match subject {
                    Subject::Lair(dwellers) => (Topic::RumourOfALair, Some(dwellers.clone())),
                    Subject::Place(kind) => (
                        Topic::RumourOfAPlace,
                        content.features[kind].rumour.clone().or(Some(indefinite(&content.features[kind].name))),
                    ),
                    Subject::Settlement(kind) => (Topic::RumourOfATown, Some(indefinite(&content.features[kind].name))),
                    Subject::Named | Subject::Written => (Topic::RumourOfAPlace, None),
                };
                match teller.as_ref().zip(what) {
                    Some((who, what)) => vec![
                        Story(self.on(topic, &[who, &what, place])),
                        self.pointer(&format!("a lead: {place}"), *from, rumour.to, rumour.danger),
                    ],
                    None => vec![self.pointer(&format!("a lead: {}", rumour.text), *from, rumour.to, rumour.danger)],
                }
            }
            Event::RumourAstray { text, toward } => vec![
                Story(self.on(Topic::RumourAstray, &[toward])),
                Note(format!("{}: one hex {toward}.", capitalised(text))),
            ],
            Event::RemainsFound => vec![
                Story("This is where the last party ended. What it carried has not all been carried off.".into()),
                Note("Its things lie here.".into()),
            ],
            Event::QuestOffered(quest) => {
                let kind = &content.quests[&quest.kind];
                let danger = setting.peril(quest.to, kind.goal == Goal::Clear);
                vec![
                    Story(quest.tell(&kind.asked, setting)),
                    self.pointer(
                        &format!("{} for {}", quest.reward, setting.called(quest.to)),
                        quest.from,
                        quest.to,
                        danger,
                    ),
                ]
            }
            Event::QuestTaken(quest) => {
                vec![Note(format!("Taken on: {}.", quest.tell(&content.quests[&quest.kind].title, setting)))]
            }
            Event::QuestAchieved(quest) => {
                let found = content.quests[&quest.kind].found.iter().map(|found| Story(quest.tell(found, setting)));
                found.chain([Note(format!("{} is waiting at {}.", quest.patron, setting.called(quest.from)))]).collect()
            }
            Event::QuestFinished(quest) => vec![
                Story(quest.tell(&content.quests[&quest.kind].thanked, setting)),
                Note(format!("The party is paid {}.", quest.reward)),
            ],
            Event::Ventured(danger) => {
                let topic = match danger {
                    Danger::Home | Danger::Border => Topic::EnteringBorder,
                    Danger::Wild => Topic::EnteringWild,
                    Danger::Dire => Topic::EnteringDire,
                    Danger::Deadly => Topic::EnteringDeadly,
                };
                vec![Story(self.on(topic, &[])), Alarm(format!("From here on the country is {danger}, and richer."))]
            }
            &Event::Clue { number, from } => {
                let threat = setting.region.threat.as_ref()?;
                let to = *threat.trail().get(usize::from(number))?;
                let danger = setting.peril(to, setting.region.sites(to).iter().any(|site| site.lair.is_some()));
                let title = if number == 0 { "What everyone knows" } else { "A clue" };
                vec![
                    Title(title.into()),
                    Story(setting.clue(number)?),
                    self.pointer(&format!("a lead: {}", setting.called(to)), from, to, danger),
                ]
            }
            Event::ThreatEnded => {
                vec![Title(format!("The end of {}", setting.region.threat.as_ref()?.name)), Story(setting.clue(4)?)]
            }
            &Event::News(News::Gain(faction, at)) => {
                vec![Story(self.faction_line(faction, "gains", |kind| &kind.gains, at))]
            }
            &Event::News(News::Seizure(faction, at)) => {
                vec![Story(self.faction_line(faction, "seizures", |kind| &kind.seizes, at))]
            }
            &Event::News(News::Omen(number)) => {
                let threat = setting.region.threat.as_ref()?;
                vec![Alarm(fill(content.threats[&threat.kind].omens.get(number)?, &["threat"], &[&threat.name]))]
            }
            &Event::Hailed { faction, regard, in_town } => {
                let (name, seat) = (&setting.faction(faction).name, setting.faction(faction).seat);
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
            &Event::Swayed { faction, regard } => {
                vec![Note(format!("{} hear of it, and are now {regard}.", capitalised(&setting.faction(faction).name)))]
            }
            Event::Introduced { who } => vec![Story(self.on(Topic::Introduced, &[who]))],
            Event::MetAgain { who } => vec![Story(self.on(Topic::MetAgain, &[who]))],
            Event::Posed(stage) => {
                let title = if let Stage::Happening(id) = stage {
                    Some(Title(content.happenings[id].title.clone()))
                } else {
                    None
                };
                title.into_iter().chain([Story(stage.scene(content)?.text.clone())]).collect()
            }
            Event::Chose { stage, choice, who, went_well } => {
                let choice = stage.scene(content)?.choices.get(*choice)?;
                let outcome = choice.outcome(*went_well);
                vec![Note(format!("{}.", choice.label)), Story(fill(&outcome.0, &["who"], &[who]))]
            }
            Event::Charmed { who, condition, hours } => {
                let time = match *hours {
                    24 => "a day".into(),
                    hours if hours % 24 == 0 => format!("{} days", hours / 24),
                    hours => counted(hours.into(), "hour", "hours"),
                };
                vec![Note(format!("{who} is {} for {time}.", condition.in_full().to_lowercase()))]
            }
            Event::Retired => vec![Story(self.on(Topic::Retired, &[]))],
            Event::CarriedOn => vec![Story("It turns out not to be the end.".into())],
            Event::NewParty(_) => vec![Story(self.on(Topic::NewParty, &[&setting.called(setting.region.start)]))],
            _ => return None,
        })
    }
}
