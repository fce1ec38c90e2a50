//! A character's choices on advancing, and who could fill a seat.

use strum::VariantArray;

use super::preview::Preview;
use crate::{
    content::{Ability, Content, PremadeCharacter},
    dice::InSix,
    english::{counted, listed},
    game::{
        model::{ActorId, Command, Name, Successor},
        rules::{
            character::{
                inheritance, skills,
                succession::{SuccessionTerms, Vacancy},
            },
            common::class_skills,
        },
        view::{Sheet, View},
    },
};

/// Gives nothing for a command that answers no question of advancement.
pub fn advancement(view: &View, command: &Command) -> Option<Preview> {
    let content = view.content();
    let (_, Sheet { career, abilities, skills, .. }) = view.advancing()?;
    let one_more = |odds: InSix| format!("{odds} to {}", odds.adjusted(1));
    let raised = |ability| {
        let [now, then] = [0, 1].map(|more| abilities.score(ability).saturating_add(more));
        format!("{now} ({}) to {then} ({})", content.rules.modifier(now), content.rules.modifier(then))
    };
    Some(match *command {
        Command::Advance(None) => Preview::new("Take the level", "", ""),
        Command::Advance(Some(ability)) => {
            Preview::new(ability, raised(ability), "Each ability can be raised this way only once.")
        }
        Command::Improve(skill) => {
            Preview::new(skill, one_more(class_skills::odds(career, skill, content)?), skill.use_in_play())
        }
        Command::Learn(skill) => {
            Preview::new(skill, one_more(skills::odds_from(career, abilities, skills, skill, content)), "")
        }
        Command::Swap(ability) => {
            Preview::new(ability, raised(ability), "Another ability, chosen by the dice, loses a point.")
        }
        Command::Done => Preview::new("Keep the scores", "as they fell", ""),
        _ => return None,
    })
}

/// Adds the scores and the kit of someone who could join.
pub fn introduce(preview: &mut Preview, member: &PremadeCharacter, content: &Content) {
    for &ability in Ability::VARIANTS {
        preview.figure(ability.into(), member.abilities.score(ability));
    }
    let kit: Vec<_> = member.gear.iter().map(|kind| &content.items[kind].name).collect();
    preview.reasons.push(format!("Comes with {}.", listed(&kit)));
}

fn about_succession(view: &View, dead: &Name, is_a_stranger: bool, windfall: bool) -> String {
    match (view.state.inheritance(), is_a_stranger) {
        (Some(_), true) => format!("All that {dead} had stays where it fell, to be found."),
        (Some(left), false) => format!(
            "Comes into {}, and {}. The rest stays where it fell.",
            inheritance::gold(left),
            counted(left.heirlooms.len() as u32, "heirloom", "heirlooms")
        ),
        (None, true) => format!(
            "{dead}'s share of the purse goes to kin, and the gear is left lying here.{}",
            if windfall { " A stranger may bring a little treasure." } else { "" }
        ),
        (None, false) => format!(
            "An heir keeps nine tenths of {dead}'s share of the purse, and all that is magical, precious or named. Other gear is left lying here."
        ),
    }
}

pub fn successor(view: &View, seat: ActorId, successor: &Successor) -> Preview {
    let party = view.state.carriers();
    let Some(dead) = party.get(seat) else { return Preview::new("Take a place", "", "") };
    let vacancy = Vacancy {
        dead,
        party: &party,
        scenario: view.state.scenario,
        record: view.state.resource(),
        company: view.state.company,
    };
    let SuccessionTerms { xp, forfeit, windfall } =
        vacancy.terms(successor, view.supplies.gold, view.state.inheritance().is_some());
    let is_a_stranger = matches!(successor, Successor::Stranger(_));
    let role = if is_a_stranger { "a stranger" } else { "heir" };
    let about = about_succession(view, dead.name, is_a_stranger, windfall);
    let (candidate, retainer) = match successor {
        Successor::Heir(newcomer) | Successor::Stranger(newcomer) => (vacancy.candidate(newcomer).ok(), None),
        &Successor::Retainer(who) => (None, party.get(who).map(|retainer| (&**retainer.name, &retainer.career.class))),
    };
    let Some((name, class)) = candidate.as_ref().map(|candidate| (&*candidate.name, &candidate.class)).or(retainer)
    else {
        return Preview::new(format!("Join as {role}"), "", about);
    };
    let class = &view.content().classes[class];
    let mut preview =
        Preview::new(format!("{name}, as {role}"), format!("{} {}", class.name, class.level_for(xp)), about);
    preview.figure("Class", preview.brief.clone());
    preview.figure("Experience", xp);
    preview.figure("The purse loses", forfeit);
    if let Some(candidate) = &candidate {
        introduce(&mut preview, candidate, view.content());
    }
    preview
}
