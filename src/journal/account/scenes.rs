//! The part of the account that tells of scenes, errands and the threat.

use super::{Weight, after, folded, subject};
use crate::{
    content,
    content::{Pronouns, Topic, Trigger},
    english::{as_done_by_one, capitalised, in_a_sentence, indefinite, is_a_command, uncapitalised},
    game::{Cast, CastMember, News, SceneSource, StoryEvent, describe},
    journal::{
        entry::Line::{self, Alarm, NewParagraph, Story, Subject, Title},
        memory::{Routine, Telling},
        narration::Narrator,
    },
};

/// These verbs say that a thing was achieved, so when it goes badly it was only tried.
const ACHIEVEMENTS: [&str; 32] = [
    "break", "bring", "catch", "clear", "climb", "correct", "cross", "discover", "disprove", "draw", "find", "fix",
    "force", "free", "get", "keep", "learn", "lift", "make", "mend", "open", "pick", "prise", "puzzle", "raise",
    "reach", "save", "settle", "solve", "stop", "trace", "work",
];

/// Turns a choice such as "Force the door" into "They force the door." or "Wren tries to force the door."
fn as_narrated(label: &str, by: Option<&CastMember>, has_failed: bool) -> Line {
    if !is_a_command(label) {
        return Line::Detail(format!("{label}."));
    }
    let deed = uncapitalised(label);
    let verb = deed.split([' ', ',']).next().unwrap_or_default();
    let was_only_tried = has_failed && ACHIEVEMENTS.contains(&verb);
    let has_two_verbs = deed.contains(" and ") || deed.contains(", then ");
    Story(
        match by.filter(|by| !label.contains(&by.name)).map(CastMember::short_name) {
            Some(name) if was_only_tried => format!("{name} tries to {deed}."),
            Some(name) if has_two_verbs => format!("{name} decides to {deed}."),
            Some(name) => format!("{name} {}.", as_done_by_one(&deed)),
            None if was_only_tried => format!("They try to {deed}."),
            None => format!("They {deed}."),
        }
        .replace("”.", ".”"),
    )
}

fn choice_and_outcome(choice: &content::Choice, cast: &Cast, who: &str, went_well: bool) -> Vec<Line> {
    let by = choice.by.as_ref().and_then(|role| cast.0.get(role));
    let deed = as_narrated(&cast.fill_familiarly(&choice.label, ""), by, !went_well && choice.test.is_some());
    let mut outcome = cast.fill_familiarly(&choice.outcome(went_well).0, who);
    if let Some((name, pronouns @ (Pronouns::She | Pronouns::He))) =
        by.and_then(|by| Some((format!("{} ", by.short_name()), by.pronouns?)))
        && deed.text().starts_with(&name)
        && let Some(rest) = outcome.strip_prefix(&name).filter(|rest| !rest.starts_with("and "))
    {
        outcome = format!("{} {rest}", capitalised(pronouns.forms()[0]));
    }
    vec![deed, Story(outcome)]
}

fn titled(weight: Weight, lines: Vec<Line>) -> Vec<Line> {
    let title = lines.iter().find(|line| matches!(line, Title(_))).map(|title| subject(weight, title.text()));
    after([NewParagraph].into_iter().chain(title), lines)
}

impl Narrator<'_> {
    pub(super) fn todays_lines(&self) -> &[Line] {
        self.earlier.last().map_or(&[], |entry| &entry.lines)
    }

    pub(super) fn is_in_a_titled_paragraph(&self) -> bool {
        self.todays_lines().iter().rev().take_while(|line| **line != NewParagraph).any(|line| matches!(line, Title(_)))
    }

    /// The scene of a site or a room is told only if the party does something there. It has a title unless the place
    /// was the last thing spoken of.
    fn set_the_scene(&self, source: &SceneSource, cast: &Cast) -> Vec<Line> {
        let content = self.content();
        let place = match source {
            SceneSource::Happening(_) => return Vec::new(),
            SceneSource::Site(site, kind) => {
                let name = self.scenario.site(site).and_then(|site| site.name.as_deref());
                Some(name.map_or_else(|| indefinite(&content.features[kind].name), in_a_sentence))
            }
            SceneSource::Chamber(_) => self.memory.room.as_ref().map(|room| format!("the {room}")),
        };
        let last_subject = self
            .todays_lines()
            .iter()
            .rev()
            .find_map(|line| if let Subject(_, words) = line { Some(words) } else { None });
        let title = place.filter(|place| Some(place) != last_subject).map(|place| Title(capitalised(&place)));
        let text = source.scene(content).map(|scene| Story(cast.fill(&scene.text, "")));
        [NewParagraph].into_iter().chain(title).chain(text).collect()
    }

    pub(super) fn of_the_story(&mut self, event: &StoryEvent, lines: Vec<Line>) -> Vec<Line> {
        let content = self.content();
        match event {
            StoryEvent::SceneOpened(SceneSource::Happening(id), _) => {
                let on = content.happenings[id].on;
                if lines.iter().any(|line| self.has_said(line)) {
                    self.memory.open_scene = Some(Telling::PassedOver);
                    return folded(lines);
                }
                self.memory.open_scene = (!on.is_a_situation()).then_some(Telling::Told);
                let those_met = if on == Trigger::Parting { self.bring_in_those_met() } else { Vec::new() };
                after(
                    those_met,
                    titled(
                        if matches!(on, Trigger::Villain | Trigger::Plot | Trigger::Reckoning) {
                            Weight::Threat
                        } else {
                            Weight::Scene
                        },
                        lines,
                    ),
                )
            }
            StoryEvent::Chose { source, cast, choice, who, went_well } => {
                self.memory.has_chosen = true;
                let was_passed_over = self.memory.open_scene.take() == Some(Telling::PassedOver);
                let choice = source.scene(content).and_then(|scene| scene.choices.get(*choice));
                let deed = choice.map(|choice| choice_and_outcome(choice, cast, who, *went_well));
                let told = after(self.set_the_scene(source, cast), deed.unwrap_or_default());
                let is_minor = match source {
                    SceneSource::Site(_, kind) => !content.features[kind].notable,
                    SceneSource::Chamber(_) => true,
                    SceneSource::Happening(_) => false,
                };
                if was_passed_over || is_minor && self.is_brief() || told.iter().any(|line| self.has_said(line)) {
                    folded(lines)
                } else {
                    told
                }
            }
            StoryEvent::Clue { .. } => titled(Weight::Scene, lines),
            StoryEvent::StageCame { .. } => titled(
                Weight::Threat,
                lines.into_iter().map(|line| if matches!(line, Alarm(_)) { line.folded() } else { line }).collect(),
            ),
            StoryEvent::ThreatEnded { .. } => titled(Weight::Ending, lines),
            StoryEvent::QuestTaken(quest) => {
                let errand = describe::quest_line(quest, &content.quests[&quest.kind].title, self.scenario);
                let opens = self.memory.may_tell(Routine::Errand, 1).then_some(NewParagraph);
                let asking = self.afresh_on(Topic::Errand, &[&quest.patron, &uncapitalised(&errand)]);
                after(opens.into_iter().chain([asking]), folded(lines))
            }
            StoryEvent::News(News::Omen(_)) => {
                after([NewParagraph], lines.into_iter().map(|line| Story(line.text().into())).collect())
            }
            StoryEvent::QuestFinished(quest) | StoryEvent::QuestAchieved(quest) => {
                let topic = if matches!(event, StoryEvent::QuestFinished(_)) {
                    Topic::ErrandDone
                } else {
                    Topic::ErrandAchieved
                };
                let errand = describe::quest_line(quest, &content.quests[&quest.kind].title, self.scenario);
                let needs_recalling = self.one_time_in(2, format_args!("errand {errand}"))
                    || matches!(event, StoryEvent::QuestAchieved(_));
                let lead_in = needs_recalling.then(|| self.afresh_on(topic, &[&quest.patron, &uncapitalised(&errand)]));
                after([NewParagraph].into_iter().chain(lead_in), lines)
            }
            StoryEvent::NewParty(_) | StoryEvent::Retired | StoryEvent::StageRepelled { .. } => {
                after([NewParagraph], lines)
            }
            StoryEvent::WorkDestroyed { .. }
            | StoryEvent::LeaderFell { .. }
            | StoryEvent::RemainsFound
            | StoryEvent::MetAgain { .. }
            | StoryEvent::CarriedOn => lines,
            _ => folded(lines),
        }
    }
}
