//! The fighters on the field, and the blows that pass between them.

use bevy_egui::egui::{Color32, Id, Pos2, Rect, Stroke, vec2};

use super::{battle_canvas::BattleCanvas, party::health_bar, targeting::command_on};
use crate::{
    game::{CombatAction, Command, KnownActor, Side, Status, describe},
    gui::{
        settings::Settings,
        theme::{BLUE, Face, GOLD, INK, PANEL, PARCHMENT, RED},
        widgets::pictures::icon,
    },
};

const GLIDE_SECONDS: f64 = 0.25;
/// A token's radius is this share of its hex's radius.
const TOKEN_SIZE: f32 = 0.74;

impl BattleCanvas<'_, '_> {
    /// Tokens glide, so that a move is easy to follow. In the first round they have no earlier position to glide from.
    fn place(&self, actor: &KnownActor) -> Pos2 {
        let goal = self.page.place(actor.at()) - self.page.origin();
        let fight = (self.view.clock().day(), self.view.clock().hour());
        let seconds = Settings::of(self.painter.ctx()).steps_in(1.0, GLIDE_SECONDS).recip() as f32;
        let glide = |axis: usize| {
            self.painter.ctx().animate_value_with_time(
                Id::new((actor.id, fight, axis)),
                goal[axis] / self.radius,
                seconds,
            )
        };
        self.page.origin() + vec2(glide(0), glide(1)) * self.radius
    }

    pub fn token(&self, actor: &KnownActor) {
        let centre = self.place(actor);
        let size = self.radius * TOKEN_SIZE;
        let emblem = actor
            .sheet
            .map(|sheet| &*sheet.career.portrait)
            .or(actor.kind(self.view.content()).map(|kind| &*kind.icon))
            .unwrap_or("death-skull");
        if !self.stands(actor) && (actor.health.is_gone() || actor.id.side() == Side::Foes) {
            return icon(&self.painter, "death-skull", centre, size * 1.2, RED.gamma_multiply(0.55));
        }
        if self.view.acting().is_some_and(|acting| acting.id == actor.id) {
            self.hexagon(actor.at(), 1.0, GOLD, Stroke::new(2.0, INK));
        }
        let (ground, ink) = match (actor.id.side(), self.stands(actor) && actor.conditions.helpless().is_none()) {
            (Side::Party, true) if actor.is_ready() || self.view.acting().is_none() => (PANEL, PARCHMENT),
            (Side::Party, true) => (PANEL.lerp_to_gamma(PARCHMENT, 0.35), PARCHMENT),
            (Side::Foes, true) => (RED, PARCHMENT),
            (_, false) => (PARCHMENT, INK.gamma_multiply(0.6)),
        };
        let rim = match actor.status() {
            Status::Dying => Stroke::new(4.0, RED),
            _ if actor.state.casting.is_some() => Stroke::new(3.0, BLUE),
            _ => Stroke::new(1.5, if actor.is_able() { PARCHMENT } else { INK }),
        };
        self.painter.circle(centre, size, ground, rim);
        icon(&self.painter, emblem, centre, size * 1.4, ink);
        if actor.health.is_hurt() && actor.is_up() {
            health_bar(
                &self.painter,
                Rect::from_center_size(centre + vec2(0.0, size * 0.92), vec2(size * 1.6, 5.0)),
                actor,
            );
        }
    }

    fn tag(&self, centre: Pos2, text: &str, size: f32, (ground, ink): (Color32, Color32)) {
        let galley = self.painter.layout_no_wrap(text.into(), Face::SansBold.at(size), ink);
        let rect = Rect::from_center_size(centre, galley.size());
        self.painter.rect_filled(rect.expand2(vec2(3.5, -0.5)), 5, ground);
        self.painter.galley(rect.min, galley, ink);
    }

    pub fn letter(&self, foe: &KnownActor) {
        let corner = self.place(foe) - vec2(0.6, 0.8) * self.radius * TOKEN_SIZE;
        self.tag(corner, &foe.id.to_string().to_uppercase(), 13.0, (PARCHMENT, INK));
    }

    pub fn captions(&self, actor: &KnownActor) {
        let centre = self.place(actor);
        let size = self.radius * TOKEN_SIZE;
        if actor.id.side() == Side::Foes && actor.is_up() {
            let attack = command_on(self.view, actor)
                .filter(|command| matches!(command, Command::Act(CombatAction::Attack(_) | CombatAction::Shoot(_))));
            if let Some(attack) = attack.filter(|attack| self.view.check(attack).is_ok()) {
                let below = if actor.conditions.iter().next().is_some() { 0.9 } else { 0.55 };
                self.tag(
                    centre + vec2(0.0, size * below),
                    &describe::preview(self.view, &attack).brief,
                    12.0,
                    (PANEL, GOLD),
                );
            }
        }
        match actor.status() {
            _ if !actor.is_up() && (actor.id.side() == Side::Foes || self.stands(actor)) => {}
            Status::Dying => self.tag(
                centre,
                &actor.health.hit_points.now.to_string().replace('-', "−"),
                self.radius * 0.8,
                (RED, PARCHMENT),
            ),
            _ if let Some(condition) =
                actor.conditions.helpless().or(actor.conditions.iter().next()).filter(|_| actor.is_up()) =>
            {
                self.tag(centre + vec2(0.0, size * 0.05), &condition.to_string(), 12.0, (INK, PARCHMENT))
            }
            _ if actor.state.surprised => self.tag(centre + vec2(size * 0.9, 0.0), "!", 12.0, (GOLD, INK)),
            _ => {}
        }
        let taken = || self.animation.shown.iter().filter(|blow| blow.target == actor.id);
        let corner = centre + vec2(size * 0.8, -size * 0.8);
        let damage = taken().filter_map(|blow| blow.damage).sum::<u32>();
        if damage > 0 && self.stands(actor) {
            self.tag(corner, &format!("−{damage}"), 14.0, (PARCHMENT, RED));
        } else if damage == 0 && taken().next().is_some() {
            self.tag(corner, "miss", 12.0, (PARCHMENT, INK));
        }
    }

    /// A fallen fighter is drawn standing until the attack that felled it has been animated.
    fn stands(&self, actor: &KnownActor) -> bool {
        actor.is_up() || self.animation.to_come.iter().any(|blow| blow.target == actor.id && blow.fells)
    }

    pub fn blow_in_flight(&self) {
        let Some(blow) = self.animation.to_come.first() else { return };
        let place = |who| self.view.actors.get(who).map(|actor| self.place(actor));
        let Some(target) = place(blow.target) else { return };
        let colour = if blow.damage.is_some() { RED } else { INK };
        let progress = self.animation.progress;
        if let Some(from) = blow.from.and_then(place) {
            self.painter.circle_stroke(from, self.radius * 0.86, Stroke::new(3.0, GOLD));
            let [tail, tip] = [progress - 0.5, progress * 3.0].map(|share| from.lerp(target, share.clamp(0.25, 0.85)));
            self.painter.line_segment([tail, tip], Stroke::new(4.0, colour));
        }
        let word = match blow.damage {
            Some(damage) if blow.fells => format!("−{damage}, down"),
            Some(damage) => format!("−{damage}"),
            None => "miss".into(),
        };
        self.tag(target - vec2(0.0, self.radius * (0.6 + 0.6 * progress)), &word, 19.0, (colour, PARCHMENT));
    }
}
