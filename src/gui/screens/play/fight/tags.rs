//! What is written by each fighter: its letter, its wounds, its state, and what it is about to do.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};

use super::{
    canvas::Canvas,
    figures::Pose,
    replay::{Beat, Blow, LANDING, Replay},
};
use crate::{
    content::Condition,
    game::{
        ActorId, CombatAction, Command, Intent, KnownActor, KnownFight, Side, Status, View,
        describe::{self, staging},
    },
    gui::{
        screens::play::{party::health_bar, targeting::command_on},
        theme::{Face, GOLD, INK, PANEL, PARCHMENT, RED},
        widgets::pictures::icon,
    },
};

/// Among more foes than this, the odds are shown only for the one that is pointed at.
const MOST_WITH_ODDS: usize = 4;

/// Gives the room that it takes.
pub fn tag(
    canvas: &Canvas,
    (anchor, at): (Align2, Pos2),
    text: &str,
    size: f32,
    (ground, ink): (Color32, Color32),
) -> Rect {
    let galley =
        canvas.painter.layout_no_wrap(text.into(), Face::SansBold.at(size * canvas.scale.clamp(1.0, 1.25)), ink);
    let rect = anchor.anchor_size(at, galley.size() + vec2(7.0, -1.0));
    let within = canvas.painter.clip_rect();
    let rect =
        rect.translate((within.min - rect.min).max(vec2(0.0, 0.0)) + (within.max - rect.max).min(vec2(0.0, 0.0)));
    canvas.painter.rect_filled(rect, 5, ground);
    canvas.painter.galley(rect.center() - galley.size() / 2.0, galley, ink);
    rect
}

pub fn arrow(canvas: &Canvas, from: Pos2, to: Pos2, colour: Color32) {
    let way = (to - from).normalized();
    let [tail, tip] = [from + way * 20.0 * canvas.scale, to - way * 20.0 * canvas.scale];
    canvas.painter.extend(Shape::dashed_line(&[tail, tip - way * 8.0], Stroke::new(2.2, colour), 7.0, 5.0));
    canvas.painter.add(Shape::convex_polygon(
        vec![tip, tip - way * 11.0 - way.rot90() * 5.5, tip - way * 11.0 + way.rot90() * 5.5],
        colour,
        Stroke::NONE,
    ));
}

fn icon_of(intent: &Intent) -> &'static str {
    match intent {
        Intent::Smash(_) => "anvil-impact",
        Intent::Power(..) => "magic-swirl",
        Intent::GoForTheStake(_) => "flying-flag",
        Intent::Lurk => "hidden",
        Intent::Flee => "run",
        Intent::Strike(_) => "broadsword",
        Intent::Charge(_) => "charging-bull",
        Intent::Shoot(_) => "pocket-bow",
        Intent::Advance(_) => "walking-boot",
    }
}

/// A foe's letter is the key that attacks it. Beside that are what it will do, and the odds of hitting it.
fn foe(canvas: &Canvas, pose: &Pose, foe: &KnownActor, view: &View, battle: &KnownFight) {
    let is_a_crowd = view.actors.side(Side::Foes).filter(|foe| foe.is_up()).count() > MOST_WITH_ODDS;
    let attack = command_on(view, foe)
        .filter(|command| matches!(command, Command::Act(CombatAction::Attack(_) | CombatAction::Shoot(_))));
    let odds = attack
        .filter(|attack| !is_a_crowd && view.check(attack).is_ok())
        .map(|attack| describe::preview(view, &attack).brief);
    let letter = foe.id.to_string().to_uppercase();
    let text = odds.map_or(letter.clone(), |odds| format!("{letter} · {odds}"));
    let place = tag(
        canvas,
        (Align2::LEFT_CENTER, pose.feet + vec2(13.0, -3.0) * canvas.scale),
        &text,
        12.0,
        (PANEL, PARCHMENT),
    );
    let Some(intent) = battle.intent_of(foe.id) else { return };
    let seal = place.left_top() + vec2(0.5, -0.6) * place.height();
    canvas.painter.circle_filled(seal, place.height() * 0.62, RED);
    icon(&canvas.painter, icon_of(&intent), seal, place.height() * 0.92, PARCHMENT);
    if intent.is_urgent() {
        tag(
            canvas,
            (Align2::CENTER_BOTTOM, pose.body().center_top()),
            &staging::intent(view, &intent).0,
            13.0,
            (RED, PARCHMENT),
        );
        if let Some(target) = intent.target().and_then(|whom| view.actors.get(whom)) {
            arrow(canvas, canvas.place(foe.at()), canvas.place(target.at()), RED.gamma_multiply(0.7));
        }
    }
}

fn state(canvas: &Canvas, pose: &Pose, actor: &KnownActor) {
    if actor.health.is_hurt() && actor.is_up() {
        health_bar(
            &canvas.painter,
            Rect::from_center_size(pose.feet - vec2(3.0 * canvas.scale, 2.0), vec2(30.0 * canvas.scale, 5.0)),
            actor,
        );
    }
    if actor.status() == Status::Dying && actor.id.side() == Side::Party {
        let words = format!("dying, {}", actor.health.hit_points.now).replace('-', "−");
        tag(canvas, (Align2::CENTER_BOTTOM, pose.feet - vec2(0.0, 7.0)), &words, 12.0, (RED, PARCHMENT));
    }
    // Pointing names the conditions. Only one that changes the fighter's next turn has a mark on the field.
    let mark = match actor.conditions.helpless() {
        _ if !actor.is_up() => return,
        Some(Condition::Asleep) => "night-sleep",
        Some(_) => "manacles",
        None if actor.state.casting.is_some() => "magic-swirl",
        None if actor.state.surprised => "terror",
        None => return,
    };
    let seal = pose.feet + vec2(-19.0, -18.0) * canvas.scale;
    canvas.painter.circle(seal, 9.0, PARCHMENT, Stroke::new(1.0, INK));
    icon(&canvas.painter, mark, seal, 14.0, INK);
}

fn blows_taken(canvas: &Canvas, pose: &Pose, replay: &Replay) {
    let on_it = |beat: &Beat| {
        if let &Beat::Blow(blow) = beat { Some(blow).filter(|blow| blow.target == pose.fighter.id) } else { None }
    };
    let words = |damage: Option<u32>| damage.map_or(("miss".into(), INK), |damage| (format!("−{damage}"), RED));
    if let Some((Blow { damage, .. }, share)) =
        replay.now().and_then(|(beat, share)| Some((on_it(beat)?, share))).filter(|&(_, share)| share >= LANDING)
    {
        let (words, ground) = words(damage);
        tag(
            canvas,
            (Align2::CENTER_BOTTOM, pose.body().center_top() - vec2(0.0, 24.0 * (share - LANDING))),
            &words,
            20.0,
            (ground, PARCHMENT),
        );
    } else if let Some(total) = replay
        .beats_done()
        .iter()
        .filter_map(on_it)
        .map(|blow| blow.damage)
        .reduce(|a, b| a.into_iter().chain(b).reduce(u32::saturating_add))
        && pose.fallen == 0.0
    {
        let (words, ink) = words(total);
        tag(
            canvas,
            (Align2::LEFT_TOP, pose.body().center_top() + vec2(12.0, 4.0) * canvas.scale),
            &words,
            13.0,
            (PARCHMENT, ink),
        );
    }
}

/// `settled` is the fight as it stands, once the replay has caught up with it.
pub fn show(
    canvas: &Canvas,
    poses: &[Pose],
    view: &View,
    settled: Option<&KnownFight>,
    chosen: Option<ActorId>,
    replay: Option<&Replay>,
) {
    for pose in poses {
        replay.inspect(|replay| blows_taken(canvas, pose, replay));
    }
    let Some(battle) = settled else { return };
    let each = || poses.iter().filter_map(|pose| Some((pose, view.actors.get(pose.fighter.id)?)));
    each().for_each(|(pose, actor)| state(canvas, pose, actor));
    for (pose, actor) in each() {
        match actor.id.side() {
            Side::Foes if actor.is_up() => foe(canvas, pose, actor, view, battle),
            Side::Party if chosen == Some(actor.id) => {
                let tip = pose.body().center_top();
                let marker = vec![tip, tip + vec2(-7.0, -11.0), tip + vec2(7.0, -11.0)];
                canvas.painter.add(Shape::convex_polygon(marker, GOLD, Stroke::new(1.5, INK)));
            }
            Side::Party
                if actor.is_able() && view.acting().is_some() && !actor.is_ready() && !actor.state.surprised =>
            {
                let seal = pose.feet + vec2(-19.0, 2.0) * canvas.scale;
                canvas.painter.circle_filled(seal, 7.0, PANEL);
                icon(&canvas.painter, "check-mark", seal, 10.0, PARCHMENT);
            }
            _ => {}
        }
    }
}
