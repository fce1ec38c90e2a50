//! The dice beneath the story.

use super::Line;
use crate::{
    dice::{Edge, Goal, Roll},
    english::following,
    game::{Event, Name, Purpose},
};

/// Rolls wait here for the sentence that they decided.
#[derive(Default)]
pub struct Tally(Vec<Group>);

/// Rolls of the same dice for the same purpose.
struct Group {
    purpose: Purpose,
    heading: String,
    falls: Vec<String>,
    last_roller: String,
}

impl Tally {
    /// The roll in words, unless it is secret.
    pub fn add(&mut self, purpose: Purpose, who: Option<&Name>, roll: &Roll) -> Option<String> {
        let name = name_of(purpose)?;
        let (heading, who) = (format!("{name} {}", roll.dice.parts().0), who.map_or("", |who| who));
        let fall = |who: &str| format!("{who} {}{}", arithmetic(roll), verdict(purpose, roll)).trim_start().to_owned();
        let text = format!("{heading}: {}", fall(who));
        match self.0.iter_mut().find(|group| group.heading == heading) {
            Some(group) => {
                group.falls.push(fall(following(who, &std::mem::replace(&mut group.last_roller, who.into()))))
            }
            None => self.0.push(Group { purpose, heading, falls: vec![fall(who)], last_roller: who.into() }),
        }
        Some(text)
    }

    /// The rolls of every turn wait for the end of the entry, unless they come to something.
    pub fn take_for(&mut self, event: &Event) -> Vec<Line> {
        self.take(|purpose| match purpose {
            Purpose::Weather => false,
            Purpose::Encounter => matches!(event, Event::Met { .. } | Event::Signs(_)),
            _ => !matches!(
                event,
                Event::Moved { .. } | Event::Slept | Event::OnWatch { .. } | Event::Gained(crate::game::Goods::Spells)
            ),
        })
    }

    pub fn take_all(&mut self) -> Vec<Line> {
        self.take(|_| true)
    }

    fn take(&mut self, due: impl Fn(Purpose) -> bool) -> Vec<Line> {
        let groups = self.0.extract_if(.., |group| due(group.purpose));
        let groups: Vec<_> = groups.map(|group| format!("{}: {}", group.heading, group.falls.join("; "))).collect();
        (!groups.is_empty()).then(|| Line::Dice(groups.join(" · "))).into_iter().collect()
    }
}

fn name_of(purpose: Purpose) -> Option<String> {
    Some(match purpose {
        Purpose::Secret | Purpose::Screened(_) => return None,
        Purpose::Skill(skill) => skill.to_string(),
        Purpose::ClassSkill(skill) => skill.to_string(),
        Purpose::Save(against) => format!("Save against {against}"),
        Purpose::Check(ability) => format!("{ability} check"),
        Purpose::Straying => "Straying".into(),
        Purpose::FirstAid => "First aid".into(),
        Purpose::HitDice => "Hit dice".into(),
        Purpose::Deed => "Mighty deed".into(),
        Purpose::TurnsAway => "Turns".into(),
        Purpose::Distance => "Yards".into(),
        plain => format!("{plain:?}"),
    })
}

/// "14+2 = 16".
fn arithmetic(roll: &Roll) -> String {
    let faces: Vec<_> = roll.faces.iter().map(u32::to_string).collect();
    let fallen = match roll.edge {
        Edge::NONE => faces.join("+"),
        Edge(1..) => format!("(best of {}) {}", faces.join(", "), roll.natural()),
        _ => format!("(worst of {}) {}", faces.join(", "), roll.natural()),
    };
    let modifier = if roll.modifier.0 == 0 { String::new() } else { roll.modifier.to_string() };
    let (_, then) = roll.dice.parts();
    let fallen = if then.contains('×') && faces.len() > 1 { format!("({fallen})") } else { fallen };
    let sum = format!("{fallen}{then}{modifier}").replace('-', "−");
    let total = roll.total().to_string();
    format!(
        "{sum}{}",
        if then.is_empty() && modifier.is_empty() && (faces.len() == 1 || roll.edge != Edge::NONE) {
            String::new()
        } else {
            format!(" = {total}")
        }
    )
}

fn verdict(purpose: Purpose, roll: &Roll) -> String {
    let Some(Goal::AtLeast(goal) | Goal::AtMost(goal)) = roll.goal else { return String::new() };
    let (met, unmet) = match purpose {
        Purpose::Weather => return if roll.succeeded() { ", turns".into() } else { String::new() },
        Purpose::Encounter if !roll.succeeded() => return format!(" over {goal}"),
        Purpose::Encounter => ("something comes", ""),
        Purpose::Straying => ("at risk", "safe"),
        Purpose::Hazard => ("fails", "passes"),
        Purpose::Surprise => return if roll.succeeded() { String::new() } else { ", surprised".into() },
        Purpose::Skill(_) | Purpose::Deed => return if roll.succeeded() { ", succeeds".into() } else { String::new() },
        Purpose::Attack => ("hits", "misses"),
        Purpose::Retreat => ("gets clear", "fails"),
        Purpose::Oracle => ("yes", "no"),
        Purpose::Morale => ("holds", "breaks"),
        _ => ("succeeds", "fails"),
    };
    format!(" against {goal}, {}", if roll.succeeded() { met } else { unmet })
}

/// Its name and how it fell, for the GM, who sees all.
pub fn behind_the_screen(purpose: Purpose, roll: &Roll) -> (String, String) {
    let name =
        if let Purpose::Screened(name) = purpose { name.into() } else { name_of(purpose).unwrap_or("A choice".into()) };
    (format!("{name} {}", roll.dice.parts().0), format!("{}{}", roll.total(), verdict(purpose, roll)))
}
