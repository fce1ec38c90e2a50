//! The open scene, and the cost, odds and risks of each of its choices.

use super::{
    preview::{Preview, name_of, terms},
    wilderness,
};
use crate::{
    content::{Choice, Opening, Requirement, SceneCondition, SceneEffect, StoryEffect, Test, TieKind},
    english::{capitalised, counted, indefinite, listed},
    game::{
        model::{ActorId, Refusal, SceneSource, StoryRefusal},
        rules::story::scene_choices,
        view::{ChoiceAim, View},
    },
    region::HexNumber,
};

/// It tells one scene from another, and says nothing else about it.
#[derive(Debug, Clone, PartialEq)]
pub struct SceneId(SceneSource, HexNumber);

pub struct SceneText<'a> {
    pub id: SceneId,
    pub title: String,
    pub icon: &'a str,
    pub text: String,
    /// It is the earlier thing that the scene recalls, with its day.
    pub follows: Option<&'a str>,
    /// It cannot be walked away from.
    pub pressing: bool,
}

pub fn scene<'a>(view: &View<'a>) -> Option<SceneText<'a>> {
    let content = view.content();
    let source = view.scene_source()?;
    let (title, icon) = match &source {
        SceneSource::Happening(id) => (content.happenings[id].title.clone(), &content.happenings[id].icon),
        SceneSource::Chamber(id) => (format!("The {}", content.chambers[id].name), &content.chambers[id].icon),
        SceneSource::Site(site, kind) => {
            let kind = &content.features[kind];
            let name = view.state.scenario.site(site)?.name.clone();
            (capitalised(&name.unwrap_or_else(|| indefinite(&kind.name))), &kind.icon)
        }
    };
    Some(SceneText {
        title,
        icon,
        text: view.state.scenes.cast_of(&source).fill(&source.scene(content)?.text, ""),
        follows: view.state.scenes.cast_of(&source).follows(),
        pressing: view.state.has_a_pressing_scene(),
        id: SceneId(source, view.at()),
    })
}

/// Gives what a failure may bring, as far as anyone could guess.
fn risk(effect: &SceneEffect) -> Option<&'static str> {
    Some(match effect {
        SceneEffect::Hurt(_) | SceneEffect::HurtAll(_) | SceneEffect::Poison => "harm",
        SceneEffect::LoseFood(_) | SceneEffect::LoseGold(_) => "loss",
        SceneEffect::LoseMiles(_) | SceneEffect::Exhaust | SceneEffect::Lost => "delay",
        SceneEffect::Meet(..) => "company",
        SceneEffect::Story(StoryEffect::Fight(_, Opening::Caught, _) | StoryEffect::Raid(Opening::Caught)) => {
            "being caught"
        }
        SceneEffect::Story(StoryEffect::Regard(_, ..0)) => "ill will",
        SceneEffect::Favour(..0) => "ill will",
        SceneEffect::Story(StoryEffect::Tie(.., TieKind::Rival)) => "a quarrel",
        SceneEffect::Story(StoryEffect::WeakenThreat(..0)) => "a stronger threat",
        SceneEffect::Story(StoryEffect::Rivals(..0)) => "ill will",
        SceneEffect::Charm(..) => "ill luck",
        _ => return None,
    })
}

fn aim(aim: ChoiceAim) -> String {
    match aim {
        ChoiceAim::NarrowLead => "narrows a lead".into(),
        ChoiceAim::GainLead => "a lead".into(),
        ChoiceAim::DelayThreat(days) => format!("slows the threat {}", counted(days.into(), "day", "days")),
        ChoiceAim::WinAlly => "the ally".into(),
        ChoiceAim::Wait(hours) => format!("takes {}", counted(hours.into(), "hour", "hours")),
        ChoiceAim::Attack(Opening::Ambush) => "an ambush".into(),
        ChoiceAim::Attack(Opening::Scattered) => "a third fewer foes".into(),
        ChoiceAim::Attack(Opening::Ready | Opening::Caught) => "a fight".into(),
        ChoiceAim::CrossSafely => "no harm on a failure".into(),
        ChoiceAim::WeakenThreat => "weakens the threat".into(),
        ChoiceAim::Tie(TieKind::Friend) => "friendship".into(),
        ChoiceAim::Tie(TieKind::Rival) => "rivalry".into(),
        ChoiceAim::Tie(TieKind::Debt) => "a debt".into(),
        ChoiceAim::MendSettlement => "ends the trouble".into(),
        ChoiceAim::EndThreat => "ends the threat".into(),
        ChoiceAim::StrengthenThreat => "a stronger threat".into(),
        ChoiceAim::HarmSettlement => "a settlement suffers".into(),
        ChoiceAim::Fight => "brings company".into(),
        ChoiceAim::Harm => "someone is hurt".into(),
        ChoiceAim::Loss => "a loss".into(),
        ChoiceAim::Tire => "exhaustion".into(),
        ChoiceAim::Bury => "a cairn, and no raising".into(),
        ChoiceAim::EmptyLair => "empties the lair".into(),
    }
}

/// Gives a label such as "Wren is kind", for a choice that is shown because of who someone is.
fn who_opens(view: &View, choice: &Choice, leader: ActorId) -> Option<String> {
    let cast = view.state.scenes.cast_of(&view.scene_source()?);
    let (who, any) = match &choice.needs {
        Some(Requirement::Someone(any)) => (leader, any),
        _ => choice.when.iter().find_map(|condition| {
            if let SceneCondition::Has(role, any) = condition { Some((cast.character(role)?, any)) } else { None }
        })?,
    };
    let person = view.persona(who)?;
    let id = person.one_of(any)?;
    Some(format!("{} {}", person.name, person.fill(id, &view.content().qualities[id].says)))
}

pub fn choice(view: &View, number: u8) -> Preview {
    let Some(choice) = scene_choices::choice(&view.state, number) else { return Preview::new("Choose", "", "") };
    let label = view
        .scene_source()
        .map(|source| view.state.scenes.cast_of(&source).fill(&choice.label, ""))
        .unwrap_or_default();
    let attempt = match scene_choices::attempt(&view.state, choice) {
        Ok(attempt) => attempt,
        Err(Refusal::Story(StoryRefusal::Lacks(what))) => {
            return Preview::new(&label, format!("takes {what}"), "");
        }
        Err(Refusal::TooPoor(gold)) => return Preview::new(&label, gold, ""),
        Err(_) => return Preview::new(&label, "", ""),
    };
    let cost = match (&choice.needs, attempt.casting) {
        (Some(Requirement::Gold(gold)), _) => Some(gold.to_string()),
        (Some(Requirement::Food(food)), _) => Some(food.to_string()),
        (&Some(Requirement::Torches(torches)), _) => Some(counted(torches, "torch", "torches")),
        (&Some(Requirement::Spikes(spikes)), _) => Some(counted(spikes, "spike", "spikes")),
        (Some(Requirement::Dressing), _) => Some("a use of the kit".into()),
        (_, Some((_, spell))) => Some(format!("casts {}", view.content().spells[spell].name)),
        _ => None,
    };
    let test = choice.test.map(|test| match test {
        Test::Skill(skill) => skill.to_string(),
        Test::ClassSkill(skill) => skill.to_string(),
        Test::Check(ability, _) => ability.to_string(),
        Test::Save(kind) => format!("Save against {kind}"),
        Test::Luck(_) => "Luck".into(),
    });
    let mut risks: Vec<_> = choice.bad.iter().flat_map(|bad| &bad.1).filter_map(risk).collect();
    risks.dedup();
    let risks = (!risks.is_empty()).then(|| listed(&risks));
    let aims = Some(view.aims_of_choice(number).into_iter().map(aim).collect::<Vec<_>>())
        .filter(|aims| !aims.is_empty())
        .map(|aims| listed(&aims));
    let odds = test.as_ref().map(|test| format!("{test} {}", attempt.chance()));
    let because = who_opens(view, choice, attempt.leader);
    let parts: Vec<_> =
        [because.clone(), cost.clone(), odds, aims.clone(), risks.as_ref().map(|risks| format!("risks {risks}"))]
            .into_iter()
            .flatten()
            .collect();
    let mut preview = Preview::new(&label, if parts.is_empty() { "no roll".into() } else { parts.join(" · ") }, "");
    preview.figures.extend(because.map(|because| ("Since", because)));
    preview.reasons.extend(attempt.edges.iter().map(|(by, why)| format!("{by}: {why}.")));
    preview.figures.extend(cost.map(|cost| ("Cost", cost)));
    preview.figure("Success", attempt.chance());
    preview.figures.extend(aims.map(|aims| ("Then", aims)));
    preview.figures.extend(risks.map(|risks| ("Risks", risks)));
    if let Some(command) = scene_choices::turn_taken_by(choice) {
        let plain = wilderness::turn(view, &command);
        preview.figure("Then", format!("{}, {}", plain.title.to_lowercase(), plain.brief));
    }
    let rollers: Vec<_> =
        attempt.rolls.iter().map(|&(who, check)| format!("{} {}", name_of(view, who), terms(check))).collect();
    let any_will_do = if rollers.len() > 1 { " One success is enough." } else { "" };
    preview.reasons.extend(test.map(|test| format!("{test}: {}.{any_will_do}", rollers.join(", "))));
    preview
}
