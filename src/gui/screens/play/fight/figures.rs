//! The fighters as sprites, which move, strike, flinch and fall.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::{
    canvas::Canvas,
    replay::{Beat, Blow, LANDING, Replay},
    tableau::Standing,
};
use crate::{
    art::{field_marks::FieldMark, figures::Figure, random::part},
    content::ArtPart,
    game::{ActorId, Side, Stake, StakeKind, StakeState},
    gui::{
        theme::{BLUE, GOLD, RED},
        widgets::stage::StagedSprite,
    },
};

/// No figure is drawn wider or taller than this, in the art's units.
const LARGEST: Vec2 = vec2(122.0, 126.0);
const USUAL_SCALE: f32 = 1.0;
const CAPTIVE_SCALE: f32 = 0.62;
const PARTY_BLUE: Color32 = Color32::from_rgb(0x2f, 0x55, 0x78);
const STRUCK: Color32 = Color32::from_rgb(0xff, 0x70, 0x58);
const FALLEN: Color32 = Color32::from_gray(176);

pub struct Pose<'a> {
    pub fighter: &'a Standing,
    pub feet: Pos2,
    scale: f32,
    /// The figure is this far from its stand, as it hops or lunges.
    sway: Vec2,
    faces_left: bool,
    /// It runs from 0, on its feet, to 1, on its back.
    pub fallen: f32,
    flush: f32,
}

impl Pose<'_> {
    /// Gives the room that the figure takes on its feet.
    pub fn body(&self) -> Rect {
        let size = self.fighter.figure.bounds().size() * self.scale;
        Rect::from_min_size(self.feet - vec2(size.x / 2.0, size.y), size)
    }

    fn chest(&self) -> Pos2 {
        self.body().center()
    }
}

fn scale_of(fighter: &Standing, canvas: &Canvas) -> f32 {
    canvas.scale * (LARGEST / fighter.figure.bounds().size()).min_elem().min(USUAL_SCALE)
}

/// Gives the part of a figure that counts as pointing at it. Its head and its edges leave the ground behind in reach.
pub fn trunk(fighter: &Standing, canvas: &Canvas) -> Rect {
    let size = fighter.figure.bounds().size() * scale_of(fighter, canvas) * vec2(0.6, 0.75);
    Align2::CENTER_BOTTOM.anchor_size(canvas.feet(fighter.at), size.max(vec2(34.0, 52.0) * canvas.scale))
}

fn is_in_reach(from: Pos2, to: Pos2, canvas: &Canvas) -> bool {
    from.distance(to) < 2.2 * canvas.page.radius()
}

fn play(beat: &Beat, share: f32, poses: &mut [Pose], canvas: &Canvas) {
    let index = |id| poses.iter().position(|pose| pose.fighter.id == id);
    match *beat {
        Beat::Moves(ref moves) => {
            for &(who, to) in moves {
                let Some(pose) = poses.iter_mut().find(|pose| pose.fighter.id == who) else { continue };
                let (from, to) = (pose.feet, canvas.feet(to));
                pose.feet = from.lerp(to, share * share * (3.0 - 2.0 * share));
                if share < 1.0 {
                    pose.sway.y = -7.0 * canvas.scale * (3.0 * PI * share).sin().abs();
                    pose.faces_left = to.x < from.x;
                }
            }
        }
        Beat::Blow(Blow { from, target, damage, fells, is_magic }) => {
            let Some(target) = index(target) else { return };
            let after_landing = ((share - LANDING) / (1.0 - LANDING)).clamp(0.0, 1.0);
            let striker = from.and_then(index).filter(|_| !is_magic && share < 1.0);
            let way = striker.map_or(Vec2::X, |striker| (poses[target].feet - poses[striker].feet).normalized());
            if let Some(striker) = striker {
                let reach = if is_in_reach(poses[striker].feet, poses[target].feet, canvas) { 30.0 } else { -6.0 };
                let thrust = if share < LANDING { (share / LANDING).powi(3) } else { (1.0 - after_landing).powi(2) };
                poses[striker].sway = way * reach * canvas.scale * thrust;
                poses[striker].faces_left = way.x < 0.0;
            }
            let recoil = (PI * after_landing.sqrt()).sin().max(0.0);
            poses[target].sway = if damage.is_some() { way * 10.0 } else { way.rot90() * 9.0 } * canvas.scale * recoil;
            poses[target].flush = if damage.is_some() { recoil } else { 0.0 };
            poses[target].fallen = poses[target].fallen.max(if fells { after_landing * after_landing } else { 0.0 });
        }
        Beat::Spell { from, .. } => {
            if let Some(caster) = from.and_then(index) {
                poses[caster].sway.y = -9.0 * canvas.scale * (PI * share).sin().max(0.0);
            }
        }
    }
}

/// Each faces the nearest enemy that is standing. They are in order from the back of the field, with the fallen first.
pub fn poses<'a>(canvas: &Canvas<'a>, replay: Option<&Replay>) -> Vec<Pose<'a>> {
    let at_rest = |fighter: &'a Standing| Pose {
        fighter,
        feet: canvas.feet(fighter.at),
        scale: scale_of(fighter, canvas),
        sway: Vec2::ZERO,
        faces_left: fighter.id.side() == Side::Foes,
        fallen: if fighter.is_up { 0.0 } else { 1.0 },
        flush: 0.0,
    };
    let mut poses: Vec<_> = canvas.tableau.fighters.iter().map(at_rest).collect();
    for beat in replay.iter().flat_map(|replay| replay.beats_done()) {
        play(beat, 1.0, &mut poses, canvas);
    }
    let standing: Vec<_> =
        poses.iter().filter(|pose| pose.fallen == 0.0).map(|pose| (pose.fighter.id.side(), pose.feet)).collect();
    for pose in poses.iter_mut().filter(|pose| pose.fallen == 0.0) {
        let enemies =
            standing.iter().filter(|(side, _)| *side != pose.fighter.id.side()).map(|&(_, feet)| feet - pose.feet);
        let nearest = enemies.min_by(|a, b| a.length().total_cmp(&b.length())).filter(|way| way.x.abs() > 1.0);
        pose.faces_left = nearest.map_or(pose.faces_left, |way| way.x < 0.0);
    }
    if let Some((beat, share)) = replay.and_then(Replay::now) {
        play(beat, share, &mut poses, canvas);
    }
    poses.sort_by(|a, b| (a.fallen < 1.0).cmp(&(b.fallen < 1.0)).then(a.feet.y.total_cmp(&b.feet.y)));
    poses
}

fn art_of(stake: Stake) -> Option<&'static str> {
    Some(match (stake.kind, stake.state) {
        (StakeKind::Runner { .. }, _) => "horn-post",
        (StakeKind::Crossing { .. }, _) => "banner",
        (StakeKind::Packs, _) => "bedroll",
        (StakeKind::Idol, StakeState::Won) => "rubble",
        (StakeKind::Idol, _) => "idol",
        (StakeKind::Captive { .. }, StakeState::Open) => "cage",
        (StakeKind::Chest { .. }, StakeState::Open) => "chest",
        (StakeKind::Captive { .. } | StakeKind::Chest { .. }, _) => return None,
    })
}

/// Shows an arrow or a spell on its way, and then the flash where it lands.
fn stage_effects(canvas: &Canvas, poses: &[Pose], beat: &Beat, share: f32) {
    let chest = |who: Option<ActorId>| poses.iter().find(|pose| Some(pose.fighter.id) == who).map(Pose::chest);
    let (from, to, is_a_hit, is_a_spell) = match *beat {
        Beat::Moves(_) => return,
        Beat::Blow(blow) => {
            (chest(blow.from.filter(|_| !blow.is_magic)), chest(Some(blow.target)), blow.damage.is_some(), false)
        }
        Beat::Spell { from, target } => (chest(from), chest(target).or(chest(from)), true, true),
    };
    let Some(to) = to else { return };
    let tint = if is_a_spell { BLUE } else { Color32::WHITE };
    let sprite = match from {
        Some(from) if share < LANDING && (is_a_spell || !is_in_reach(from, to, canvas)) => {
            let mark = if is_a_spell { FieldMark::Burst } else { FieldMark::Arrow };
            StagedSprite {
                tilt: (to - from).angle(),
                ..canvas.sprite(("missile", mark), mark, from.lerp(to, share / LANDING))
            }
        }
        _ if is_a_hit && (LANDING..if is_a_spell { 1.0 } else { 0.7 }).contains(&share) => {
            StagedSprite { tilt: 2.0 * share, ..canvas.sprite("flash", FieldMark::Burst, to) }
        }
        _ => return,
    };
    sprite.tinted(tint).show(canvas.painter.ctx());
}

/// `chosen` is the character who is to act, or to be placed.
pub fn stage(canvas: &Canvas, poses: &[Pose], chosen: Option<ActorId>, replay: Option<&Replay>) {
    let ctx = canvas.painter.ctx();
    if let Some((stake, name)) = canvas.tableau.stake.and_then(|stake| Some((stake, art_of(stake)?))) {
        let at = canvas.feet(stake.at) - vec2(0.0, 6.0 * canvas.scale);
        if let (StakeKind::Captive { .. }, Some(captive)) = (stake.kind, ArtPart::named("creatures/pilgrim")) {
            StagedSprite::new("captive", Figure::Creature(captive), at, CAPTIVE_SCALE * canvas.scale).show(ctx);
        }
        canvas.sprite("stake", Figure::Creature(part(name)), at).show(ctx);
    }
    for pose in poses.iter().filter(|pose| pose.fallen < 1.0) {
        let id = pose.fighter.id;
        let colour = match id.side() {
            _ if chosen == Some(id) && replay.is_none() => GOLD,
            Side::Party => PARTY_BLUE,
            Side::Foes => RED,
        };
        canvas.sprite(("stand", id), FieldMark::Stand, pose.feet - vec2(0.0, 2.0)).tinted(colour).show(ctx);
    }
    for pose in poses {
        let size = pose.body().size();
        let backward = if pose.faces_left { 1.0 } else { -1.0 };
        // A tall figure falls on its back, and a long one rolls over.
        let (turn, shift) = if size.y > size.x {
            (FRAC_PI_2 * 0.94, vec2(-backward * size.y / 2.0, -8.0))
        } else {
            (PI, vec2(0.0, -0.8 * size.y))
        };
        let sprite = StagedSprite {
            is_mirrored: pose.faces_left,
            tilt: backward * turn * pose.fallen,
            tint: Color32::WHITE.lerp_to_gamma(FALLEN, pose.fallen).lerp_to_gamma(STRUCK, pose.flush),
            ..StagedSprite::new(
                ("fighter", pose.fighter.id),
                pose.fighter.figure.clone(),
                pose.feet + pose.sway + shift * pose.fallen,
                pose.scale,
            )
        };
        sprite.show(ctx);
    }
    // These are listed unseen, so that they are ready when they are first needed.
    for mark in [FieldMark::Arrow, FieldMark::Burst] {
        canvas.sprite(mark, mark, Pos2::ZERO).tinted(Color32::TRANSPARENT).show(ctx);
    }
    if let Some((beat, share)) = replay.and_then(Replay::now) {
        stage_effects(canvas, poses, beat, share);
    }
}
