//! Drawing one scene from those that could open.

use super::{
    scene_casting::{Brief, Casting},
    scene_conditions::Circumstances,
};
use crate::{
    content::{Happening, Id, Quality, QualityKind, Role, Scene, SceneCondition, Trigger},
    dice::Dice,
    game::{
        model::{Cast, Foes, SceneSource, StoryStep},
        rules::wilderness::travel_context::TravelContext,
    },
};

/// A scene that the player has seen in an earlier campaign is so many times less likely.
const RARER_IF_SEEN: u32 = 4;
/// These say how many times as likely a scene is if it recalls something, or asks for a certain person or state.
const LIKELIER_IF_IT_RECALLS: u32 = 16;
const LIKELIER_IF_PARTICULAR: u32 = 3;

pub type Candidate<'a> = (&'a Id<Happening>, &'a Happening);

pub fn dice_of_the_hour(travel: &TravelContext) -> Dice {
    travel.scenario.fixed_dice(travel.journey.at, !travel.clock.hour_stamp())
}

fn is_rested(id: &Id<Happening>, happening: &Happening, now: &Circumstances) -> bool {
    match (now.scenes.last_opened.get(id), happening.cooldown) {
        (None, _) => true,
        (Some(&day), Some(cooldown)) => now.travel.clock.day() >= day.saturating_add(cooldown.into()),
        (Some(_), None) => happening.on.is_a_situation(),
    }
}

pub fn fitting<'a>(
    on: Trigger,
    now: Circumstances<'a>,
    is_camped: bool,
    foes: Option<&'a Foes>,
) -> impl Iterator<Item = Candidate<'a>> {
    let all = now.travel.content.happenings.iter();
    all.filter(move |&(id, happening)| {
        happening.on == on && now.suit(happening, is_camped, foes) && is_rested(id, happening, &now)
    })
}

fn weight((id, happening): Candidate, now: &Circumstances) -> u32 {
    let Scene { roles, when, .. } = &happening.scene;
    let is_a_mark = |id: &Id<Quality>| now.travel.content.qualities[id].kind == QualityKind::Mark;
    let recalls = |role: &Role| {
        matches!(role, Role::Tied(..) | Role::Fallen | Role::Patron | Role::Veteran)
            || matches!(role, Role::With(any) if any.iter().all(is_a_mark))
    };
    let is_particular = |role: &Role| role.is_a_character() && *role != Role::Character;
    let aptness = match () {
        () if happening.on.is_a_situation() || happening.on == Trigger::Parting => 1,
        () if roles.values().any(recalls)
            || when.iter().any(|condition| matches!(condition, SceneCondition::Lately(_))) =>
        {
            LIKELIER_IF_IT_RECALLS
        }
        () if roles.values().any(is_particular) || !when.is_empty() => LIKELIER_IF_PARTICULAR,
        () => 1,
    };
    let is_new = happening.on.is_a_situation() || !now.company.legacy.scenes_seen.contains(id);
    u32::from(happening.weight) * aptness * if is_new { RARER_IF_SEEN } else { 1 }
}

/// Gives the step that opens a scene, if its roles can be filled and it has a choice to show.
pub fn opening(casting: &Casting, source: SceneSource, brief: Brief, dice: Dice) -> Option<StoryStep> {
    let cast = casting.cast(brief, dice)?;
    let has_a_choice = !casting.circumstances().shown_choices(&source, brief.scene, &cast).is_empty();
    has_a_choice.then_some(StoryStep::OpenScene(source, cast))
}

pub fn opening_of(
    casting: &Casting,
    (id, happening): Candidate,
    earlier: &Cast,
    foes: Option<&Foes>,
    dice: Dice,
) -> Option<StoryStep> {
    let brief =
        Brief { scene: &happening.scene, title: &happening.title, want: happening.want.as_ref(), earlier, foes };
    opening(casting, SceneSource::Happening(id.clone()), brief, dice)
}

/// It draws again for as long as the scene that is drawn cannot open.
pub fn draw<'a>(
    casting: &Casting,
    candidates: impl IntoIterator<Item = Candidate<'a>>,
    foes: Option<&Foes>,
    mut dice: Dice,
) -> Option<StoryStep> {
    let now = casting.circumstances();
    let mut candidates: Vec<_> = candidates.into_iter().map(|candidate| (weight(candidate, &now), candidate)).collect();
    while !candidates.is_empty() {
        let mut face = dice.die(candidates.iter().fold(0_u32, |sum, &(weight, _)| sum.saturating_add(weight)));
        let is_drawn = |&(weight, _): &(u32, _)| {
            face = face.saturating_sub(weight);
            face == 0
        };
        let (_, drawn) = candidates.remove(candidates.iter().position(is_drawn)?);
        if let Some(step) = opening_of(casting, drawn, &Cast::default(), foes, dice.clone()) {
            return Some(step);
        }
    }
    None
}
