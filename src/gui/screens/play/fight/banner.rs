//! The two lines over the field: whose turn it is, and what the fight is about.

use bevy_egui::egui::{Align2, Painter, vec2};

use crate::{
    english::capitalised,
    game::{Field, KnownFight, Question, View, describe::staging},
    gui::{
        theme::{Face, GOLD, INSET, MUTED, PARCHMENT, RED},
        widgets::text::paint_line,
    },
};

pub const HEIGHT: f32 = 50.0;

fn task(view: &View) -> String {
    match (view.question(), view.acting()) {
        (Some(Question::DeclareSpells), _) => "declare spells, then begin".into(),
        (_, Some(actor)) if actor.state.casting.is_some() => format!("{} chooses the spell's target", actor.name),
        (_, Some(actor)) => format!("{} to act", actor.name),
        (Some(Question::Shield(_) | Question::Plus(_)), _) => "a blow is landing".into(),
        (Some(Question::Chase), _) => "the foes are running".into(),
        _ => "a blow has landed".into(),
    }
}

/// There is no `battle` once the fight is over.
pub fn show(painter: &Painter, view: &View, field: &Field, battle: Option<&KnownFight>) {
    let strip = painter.clip_rect();
    let dying =
        view.actors.party().filter(|actor| actor.health.is_bleeding()).min_by_key(|actor| actor.health.hit_points.now);
    painter.rect_filled(strip, 0, if dying.is_some() { RED } else { INSET });
    let place = field.layout.as_ref().map(|layout| capitalised(&view.content().battlefields[layout].name));
    let place =
        place.unwrap_or_else(|| if !field.fittings.is_empty() { "5 feet to a hex" } else { "Open ground" }.into());
    let place = paint_line(
        painter,
        strip.right_top() + vec2(-12.0, 15.0),
        Align2::RIGHT_CENTER,
        &place,
        (Face::Display, 20.0, GOLD),
        strip.width() * 0.36,
    );
    let left = strip.min + vec2(12.0, 15.0);
    let Some(battle) = battle else {
        paint_line(painter, left, Align2::LEFT_CENTER, "The last blows", (Face::Bold, 19.0, PARCHMENT), 300.0);
        return;
    };
    let is_placing = !battle.hiding_places().is_empty();
    let task = if is_placing && view.acting().is_none() {
        "an ambush: place the party, then begin".into()
    } else {
        task(view)
    };
    let news = dying.map_or(format!("Round {}", battle.round()), |actor| {
        format!("{} is dying at {}", actor.name, actor.health.hit_points.now).replace(" -", " −")
    });
    paint_line(
        painter,
        left,
        Align2::LEFT_CENTER,
        &format!("{news} · {task}"),
        (Face::Bold, 19.0, PARCHMENT),
        place.left() - left.x - 12.0,
    );
    let (advice, face, colour) = match staging::stake(view, battle) {
        None if is_placing => (
            "They have not seen you. Click a character and then a blue hex to place them.".into(),
            Face::SansBold,
            GOLD,
        ),
        Some(stake) => (stake, Face::SansBold, GOLD),
        None => (
            "Point at a foe to see what it will do, or at the ground to see who could strike there.".into(),
            Face::Sans,
            MUTED,
        ),
    };
    paint_line(
        painter,
        left + vec2(0.0, 22.0),
        Align2::LEFT_CENTER,
        &advice,
        (face, 15.0, colour),
        strip.width() - 24.0,
    );
}
