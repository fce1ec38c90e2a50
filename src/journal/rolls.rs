//! This module formats the dice rolls that are listed beneath the story.

use super::entry::Line;
use crate::{
    dice::{Advantage, Goal, Roll},
    game::{EncounterEvent, Event, ItemEvent, Name, RollPurpose, WildernessEvent},
};

/// Rolls are held here until the sentence that describes their outcome is written.
#[derive(Default)]
pub struct Tally(Vec<Group>);

/// A group holds rolls of the same dice for the same purpose.
struct Group {
    purpose: RollPurpose,
    heading: String,
    falls: Vec<String>,
    /// What a roll needed is not repeated for the next.
    last_goal: Option<Goal>,
}

impl Tally {
    /// Records a roll and returns its description. It returns `None` if the roll is secret.
    pub fn add(&mut self, purpose: RollPurpose, who: Option<&Name>, roll: &Roll) -> Option<String> {
        let name = name_of(purpose)?;
        let heading = format!("{name}, {}", roll.dice.parts().0);
        let rolled = who.map_or("rolled".into(), |who| format!("{who} rolled"));
        let (need, outcome) = against(purpose, roll).unwrap_or_default();
        let fall = format!("{rolled} {}{need}{outcome}", arithmetic(roll));
        let text = format!("{heading}: {fall}.");
        match self.0.iter_mut().find(|group| group.heading == heading) {
            Some(group) if group.last_goal == roll.goal => {
                group.falls.push(format!("{rolled} {}{outcome}", arithmetic(roll)))
            }
            Some(group) => {
                group.last_goal = roll.goal;
                group.falls.push(fall);
            }
            None => self.0.push(Group { purpose, heading, falls: vec![fall], last_goal: roll.goal }),
        }
        Some(text)
    }

    /// Takes the rolls to show with this event. Routine rolls that are made every turn wait for the end of the entry,
    /// unless they lead to something.
    pub fn take_for(&mut self, event: &Event) -> Vec<Line> {
        self.take(|purpose| match purpose {
            RollPurpose::Weather => false,
            RollPurpose::Encounter => matches!(
                event,
                Event::Encounter(EncounterEvent::Met { .. }) | Event::Encounter(EncounterEvent::Signs(_))
            ),
            _ => !matches!(
                event,
                Event::Wilderness(WildernessEvent::Moved { .. })
                    | Event::Wilderness(WildernessEvent::Slept)
                    | Event::Encounter(EncounterEvent::OnWatch { .. })
                    | Event::Item(ItemEvent::Gained(crate::game::Goods::Spells))
            ),
        })
    }

    pub fn take_all(&mut self) -> Vec<Line> {
        self.take(|_| true)
    }

    fn take(&mut self, due: impl Fn(RollPurpose) -> bool) -> Vec<Line> {
        let groups = self.0.extract_if(.., |group| due(group.purpose));
        groups.map(|group| Line::Dice(format!("{}: {}.", group.heading, group.falls.join("; ")))).collect()
    }
}

fn name_of(purpose: RollPurpose) -> Option<String> {
    Some(match purpose {
        RollPurpose::Secret | RollPurpose::GmOnly(_) => return None,
        RollPurpose::Skill(skill) => skill.to_string(),
        RollPurpose::ClassSkill(skill) => skill.to_string(),
        RollPurpose::Save(against) => format!("Save against {against}"),
        RollPurpose::Check(ability) => format!("{ability} check"),
        RollPurpose::Straying => "Straying".into(),
        RollPurpose::FirstAid => "First aid".into(),
        RollPurpose::HitDice => "Hit dice".into(),
        RollPurpose::MightyDeed => "Mighty deed".into(),
        RollPurpose::TurnsAway => "Turns".into(),
        RollPurpose::Distance => "Yards".into(),
        RollPurpose::Weather => "Weather".into(),
        RollPurpose::Encounter => "Encounter".into(),
        RollPurpose::Event => "Event".into(),
        RollPurpose::Hazard => "Hazard".into(),
        RollPurpose::Rations => "Rations".into(),
        RollPurpose::Gold => "Gold".into(),
        RollPurpose::Dressings => "Dressings".into(),
        RollPurpose::Healing => "Healing".into(),
        RollPurpose::Surprise => "Surprise".into(),
        RollPurpose::Reaction => "Reaction".into(),
        RollPurpose::Talk => "Talk".into(),
        RollPurpose::Bribe => "Bribe".into(),
        RollPurpose::Distraction => "Distraction".into(),
        RollPurpose::Hiding => "Hiding".into(),
        RollPurpose::Evasion => "Evasion".into(),
        RollPurpose::Initiative => "Initiative".into(),
        RollPurpose::Attack => "Attack".into(),
        RollPurpose::Damage => "Damage".into(),
        RollPurpose::Morale => "Morale".into(),
        RollPurpose::Turning => "Turning".into(),
        RollPurpose::Drain => "Drain".into(),
        RollPurpose::Shield => "Shield".into(),
        RollPurpose::Luck => "Luck".into(),
        RollPurpose::Climbing => "Climbing".into(),
        RollPurpose::Retreat => "Retreat".into(),
        RollPurpose::Fate => "Fate".into(),
        RollPurpose::Days => "Days".into(),
        RollPurpose::Training => "Training".into(),
        RollPurpose::Dice => "Dice".into(),
        RollPurpose::Oracle => "Oracle".into(),
        RollPurpose::Twist => "Twist".into(),
    })
}

/// Returns a sum such as "14+2 = 16".
fn arithmetic(roll: &Roll) -> String {
    if roll.faces.is_empty() && roll.dice.count() > 0 {
        return "nothing, by the GM's choice".into();
    }
    let faces: Vec<_> = roll.faces.iter().map(u32::to_string).collect();
    let fallen = match roll.edge {
        Advantage::NONE => faces.join("+"),
        Advantage(1..) => format!("(best of {}) {}", faces.join(", "), roll.natural()),
        _ => format!("(worst of {}) {}", faces.join(", "), roll.natural()),
    };
    let modifier = if roll.modifier.0 == 0 { String::new() } else { roll.modifier.to_string() };
    let (_, then) = roll.dice.parts();
    let fallen = if then.contains('×') && faces.len() > 1 { format!("({fallen})") } else { fallen };
    let sum = format!("{fallen}{then}{modifier}").replace('-', "−");
    let total = roll.total().to_string();
    format!(
        "{sum}{}",
        if then.is_empty() && modifier.is_empty() && (faces.len() == 1 || roll.edge != Advantage::NONE) {
            String::new()
        } else {
            format!(" = {total}")
        }
    )
}

/// Says what the roll needed, and how it came out. A few rolls bring trouble when they reach their goal.
fn against(purpose: RollPurpose, roll: &Roll) -> Option<(String, String)> {
    let goal = match roll.goal.filter(|_| purpose != RollPurpose::Event)? {
        Goal::AtLeast(least) => format!("{least} or more"),
        Goal::AtMost(most) => format!("{most} or less"),
    };
    let (meaning, met, unmet) = match purpose {
        RollPurpose::Weather => (Some("changes it"), "it changes", "no change"),
        RollPurpose::Encounter => (Some("brings something"), "something comes", "nothing"),
        RollPurpose::Straying => (Some("strays"), "at risk", "safe"),
        RollPurpose::Hazard => (Some("is a mishap"), "fails", "passes"),
        RollPurpose::Surprise => (None, "ready", "surprised"),
        RollPurpose::Attack => (None, "hits", "misses"),
        RollPurpose::Retreat => (None, "gets clear", "fails"),
        RollPurpose::Oracle => (None, "yes", "no"),
        RollPurpose::Morale => (None, "holds", "breaks"),
        _ => (None, "succeeds", "fails"),
    };
    let need = meaning.map_or(format!("needing {goal}"), |meaning| format!("where {goal} {meaning}"));
    Some((format!(", {need}"), format!(" ({})", if roll.succeeded() { met } else { unmet })))
}

fn outcome_word(purpose: RollPurpose, roll: &Roll) -> String {
    let Some(Goal::AtLeast(goal) | Goal::AtMost(goal)) = roll.goal else { return String::new() };
    let (met, unmet) = match purpose {
        RollPurpose::Event => return String::new(),
        RollPurpose::Weather => return if roll.succeeded() { ", it changes".into() } else { ", no change".into() },
        RollPurpose::Encounter if !roll.succeeded() => return format!(" against {goal}, nothing"),
        RollPurpose::Encounter => ("something comes", ""),
        RollPurpose::Straying => ("strays", "keeps the way"),
        RollPurpose::GmOnly("Alert") => ("alert", "surprised"),
        RollPurpose::GmOnly(_) => ("yes", "no"),
        RollPurpose::Hazard => ("fails", "passes"),
        RollPurpose::Surprise => return if roll.succeeded() { String::new() } else { ", surprised".into() },
        RollPurpose::Skill(_) | RollPurpose::MightyDeed => {
            return if roll.succeeded() { ", succeeds".into() } else { String::new() };
        }
        RollPurpose::Attack => ("hits", "misses"),
        RollPurpose::Retreat => ("gets clear", "fails"),
        RollPurpose::Oracle => ("yes", "no"),
        RollPurpose::Morale => ("holds", "breaks"),
        _ => ("succeeds", "fails"),
    };
    format!(" against {goal}, {}", if roll.succeeded() { met } else { unmet })
}

/// Returns the name and the result of any roll, even a secret one, for the GM to see.
pub fn describe_for_gm(purpose: RollPurpose, roll: &Roll) -> (String, String) {
    let name = if let RollPurpose::GmOnly(name) = purpose {
        name.into()
    } else {
        name_of(purpose).unwrap_or("A choice".into())
    };
    let modifier = if roll.modifier.0 == 0 { String::new() } else { roll.modifier.to_string() };
    (
        format!("{name} {}{}{modifier}", roll.dice.parts().0, roll.dice.parts().1),
        format!("{}{}", roll.total(), outcome_word(purpose, roll)),
    )
}
