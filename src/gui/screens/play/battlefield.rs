//! This module draws the battlefield, which shows where each fighter stands, whom it can reach, and at what odds.

use bevy_egui::egui::{Align2, Color32, Key, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2};

use super::{attack_animation::AnimationFrame, battle_canvas::BattleCanvas, targeting::command_on};
use crate::{
    atlas::{map::colour_of, plan::emblem_of},
    content::Prop,
    english::capitalised,
    game::{
        CombatAction, CombatRefusal, Command, Field, Fitting, KnownActor, KnownFight, Question, Refusal, Side, Tile,
        View, describe,
    },
    gui::{
        map::camera::Page,
        panels::commands::PendingCommands,
        theme::{BLUE, Face, GOLD, INK, PARCHMENT, RED},
        widgets::{
            input::{arrow_step, key_pressed, pointed_hex},
            pictures::{icon, paper_grain},
            rule_links,
            text::{command_details, key_value_row, paint_line, remark},
            tooltip::{tooltip_away_from, tooltip_title},
        },
    },
    region::HexNumber,
};

const BANNER: f32 = 44.0;
const FLAGSTONE: Color32 = Color32::from_rgb(0xcf, 0xc0, 0x9c);

pub fn show(ui: &mut Ui, view: &View, battle: &KnownFight, animation: AnimationFrame, pending: &mut PendingCommands) {
    let (area, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
    let room = area.with_min_y(area.top() + BANNER).shrink(8.0);
    let columns = Field::COLUMNS as f32;
    let rows = Field::ROWS as f32;
    let radius = (room.width() / (1.5 * columns + 0.5)).min(room.height() / (3_f32.sqrt() * (rows + 0.5)));
    let unplaced = Page::new(Field::LAYOUT, Pos2::ZERO, radius);
    let middle = Rect::from_points(&Field::hexes().map(|at| unplaced.place(at)).collect::<Vec<_>>()).center();
    let canvas = BattleCanvas {
        painter: ui.painter_at(area),
        page: Page::new(Field::LAYOUT, room.center() - middle.to_vec2(), radius),
        radius,
        view,
        battle,
        animation,
    };
    let cursor = (
        view.acting().map_or(canvas.page.pick(room.center()), KnownActor::at),
        arrow_step(ui, false) + arrow_step(ui, true),
    );
    let (hovered, chosen) = pointed_hex(ui, &response, &canvas.page, cursor, Field::contains);
    let hovered = hovered.filter(|&at| Field::contains(at));
    let pointed_at = hovered.and_then(|at| view.actors.get(battle.occupant(at)?));

    canvas.painter.rect_filled(area, 0, PARCHMENT);
    let foe = pointed_at.filter(|actor| actor.id.side() == Side::Foes && actor.is_able());
    let casting = view.acting().is_some_and(|actor| actor.state.casting.is_some());
    canvas.ground(foe.filter(|_| !casting));
    let caught = foe.and_then(|foe| command_on(view, foe)).map(|command| view.caught_by(&command));
    for caught in caught.into_iter().flatten().filter_map(|id| view.actors.get(id)) {
        canvas.hexagon(caught.at(), 1.0, BLUE, Stroke::new(2.0, INK));
    }
    paper_grain(&canvas.painter, area, area.min, 1.0);
    let (up, down): (Vec<_>, Vec<_>) =
        view.actors.iter().filter(|actor| actor.state.position.is_some()).partition(|actor| actor.is_up());
    for actor in down.iter().chain(&up) {
        canvas.token(actor);
    }
    for actor in down.iter().chain(&up) {
        canvas.captions(actor);
    }
    // A foe's letter is the key that attacks it, so no neighbour's tag may cover it.
    for foe in up.iter().filter(|actor| actor.id.side() == Side::Foes) {
        canvas.letter(foe);
    }
    canvas.blow_in_flight();
    canvas.banner(area.with_max_y(area.top() + BANNER));

    for foe in view
        .actors
        .side(Side::Foes)
        .filter(|foe| Key::from_name(&foe.id.to_string()).is_some_and(|key| key_pressed(ui, key)))
    {
        if let Some(command) = command_on(view, foe) {
            pending.push(command);
        }
    }
    let Some(at) = hovered.filter(|_| matches!(view.question(), Some(Question::DeclareSpells | Question::Act(_))))
    else {
        return;
    };
    let command = match pointed_at {
        Some(actor) if view.acting().is_some() => command_on(view, actor),
        _ => Some(Command::Act(CombatAction::Step(at))),
    };
    canvas.point(at, pointed_at, command.as_ref());
    if let Some(command) = command.filter(|_| chosen) {
        pending.push(command);
    }
}

impl BattleCanvas<'_, '_> {
    /// Hexes are pale where the acting character can move, and red where the foe that is pointed at can strike.
    fn ground(&self, threat: Option<&KnownActor>) {
        let field = self.battle.field();
        let terrain = &self.view.content().terrains[&field.terrain];
        let earth = if self.view.is_below() { FLAGSTONE } else { colour_of(terrain).lerp_to_gamma(PARCHMENT, 0.3) };
        let moves = self.view.acting().map(|actor| self.battle.moves(actor.id)).unwrap_or_default();
        let threatened = threat.map(|foe| self.battle.whole_move(foe.id)).unwrap_or_default();
        for at in Field::hexes() {
            let mut fill = if moves.steps_to(at).is_some() {
                earth.lerp_to_gamma(Color32::from_rgb(255, 250, 230), 0.62)
            } else {
                earth
            };
            if threatened.iter().any(|(from, _)| Field::distance(from, at) <= threat.map_or(1, |foe| foe.stats.reach()))
            {
                fill = fill.lerp_to_gamma(RED, 0.22);
            }
            fill = match field.tiles.get(&at) {
                _ if field.fittings.get(&at) == Some(&Fitting::Wall) => INK.lerp_to_gamma(earth, 0.22),
                Some(Tile::Obstacle) => earth.lerp_to_gamma(INK, 0.28),
                Some(Tile::Prop(Prop::Ledge)) => earth.lerp_to_gamma(INK, 0.7),
                Some(Tile::Prop(Prop::Stream)) => fill.lerp_to_gamma(BLUE, 0.6),
                Some(Tile::Prop(Prop::Sand)) => fill.lerp_to_gamma(GOLD, 0.35),
                _ => fill,
            };
            self.hexagon(at, 1.0, fill, Stroke::new(1.0, fill.lerp_to_gamma(INK, 0.22)));
        }
        for (&at, fitting) in &field.fittings {
            let emblem = match *fitting {
                Fitting::Wall => continue,
                Fitting::Doorway => "doorway",
                Fitting::Furniture(piece) => emblem_of(piece),
            };
            icon(&self.painter, emblem, self.page.place(at), self.radius * 1.2, INK.gamma_multiply(0.6));
        }
        for (&at, tile) in field.tiles.iter().filter(|_| field.fittings.is_empty()) {
            let (scenery, size, strength) = match tile {
                Tile::Obstacle => (&*terrain.obstacle.icon, 1.35, 0.9),
                Tile::Cover => (&*terrain.screen.icon, 1.05, 0.4),
                Tile::Prop(Prop::Ledge) => ("falling", 1.1, 1.0),
                Tile::Prop(Prop::Stream) => ("waves", 0.8, 0.2),
                Tile::Prop(Prop::Sand) => ("dust-cloud", 0.8, 0.2),
                Tile::Prop(Prop::Branch) => ("tree-branch", 1.0, 0.45),
            };
            icon(&self.painter, scenery, self.page.place(at), self.radius * size, INK.gamma_multiply(strength));
        }
    }

    fn banner(&self, strip: Rect) {
        let dying = self
            .view
            .actors
            .party()
            .filter(|actor| actor.health.is_bleeding())
            .min_by_key(|actor| actor.health.hit_points.now);
        let task = match (self.view.question(), self.view.acting()) {
            (Some(Question::DeclareSpells), _) => "declare spells, then begin".into(),
            (_, Some(actor)) if actor.state.casting.is_some() => format!("{} chooses the spell's target", actor.name),
            (_, Some(actor)) => format!("{} to act", actor.name),
            (Some(Question::Shield(_) | Question::Plus(_)), _) => "a blow is landing".to_owned(),
            (Some(Question::Chase), _) => "the foes are running".into(),
            _ => "a blow has landed".into(),
        };
        let mut text = format!(
            "Round {} · {task}{}",
            self.battle.round(),
            if self.view.is_below() { " · 5 ft a hex" } else { "" }
        );
        if let Some(actor) = dying {
            text = format!("{} is dying at {}  ·  {task}", actor.name, actor.health.hit_points.now).replace(" -", " −");
            self.painter.rect_filled(strip, 0, RED);
        }
        let ink = if dying.is_some() { PARCHMENT } else { INK };
        paint_line(
            &self.painter,
            pos2(strip.center().x, strip.center().y + 2.0),
            Align2::CENTER_CENTER,
            &text,
            (Face::Bold, 20.0, ink),
            strip.width() - 296.0,
        );
    }

    fn point(&self, at: HexNumber, actor: Option<&KnownActor>, command: Option<&Command>) {
        let view = self.view;
        let field = self.battle.field();
        let refusal = command.and_then(|command| view.check(command).err());
        self.hexagon(
            at,
            0.96,
            Color32::TRANSPARENT,
            Stroke::new(2.0, if refusal.is_none() { RED } else { INK.gamma_multiply(0.4) }),
        );
        if let (Some(acting), Some(&Command::Act(action)), None) = (view.acting(), command, &refusal) {
            let stop = self.battle.destination(acting.id, action).unwrap_or(at);
            let path = [acting.at(), stop, at].map(|hex| self.page.place(hex));
            self.painter.extend(Shape::dashed_line(&path, Stroke::new(2.5, RED), 7.0, 5.0));
        }
        let terrain = &view.content().terrains[&field.terrain];
        let fitting = field.fittings.get(&at);
        let called = |outdoors: &str| capitalised(&fitting.map_or(outdoors.into(), ToString::to_string));
        let scenery = field.tiles.get(&at).filter(|_| fitting != Some(&Fitting::Wall)).map(|tile| match tile {
            Tile::Prop(Prop::Sand) => {
                format!("{}: a fighter on or beside it can blind a foe with a mighty deed.", called("Loose sand"))
            }
            Tile::Prop(Prop::Branch) => {
                "A low branch: a fighter under or beside it can make a stunt of a mighty deed.".into()
            }
            Tile::Prop(Prop::Ledge) => {
                format!("{}: it cannot be entered, except by a foe who is pushed.", called("A sheer drop"))
            }
            Tile::Prop(Prop::Stream) => format!("{}: wading in ends a move.", called("A stream")),
            Tile::Obstacle => {
                format!("{}: blocks the way, and the line of sight.", called(&terrain.obstacle.name))
            }
            Tile::Cover => format!(
                "{}: +{} AC against missiles.",
                called(&terrain.screen.name),
                view.content().rules.fights.cover_bonus
            ),
        });
        if actor.is_none() && scenery.is_none() {
            return;
        }
        let subject = Rect::from_center_size(self.page.place(at), Vec2::splat(2.4 * self.radius));
        let acting = view.acting().map_or(at, KnownActor::at);
        tooltip_away_from(&self.painter, subject, self.page.place(acting), |ui| {
            rule_links::point_at(ui.ctx(), "moving in a fight");
            if let Some(actor) = actor {
                let preview = command
                    .filter(|_| refusal != Some(Refusal::Combat(CombatRefusal::StillDeclaring)))
                    .map(|command| describe::preview(view, command));
                tooltip_title(ui, &preview.as_ref().map_or(capitalised(actor.name), |preview| preview.title.clone()));
                remark(
                    ui,
                    &format!(
                        "AC {} · {} · moves {} hexes",
                        actor.armour_class(),
                        actor.status(),
                        actor.hexes_a_round()
                    ),
                );
                if let Some(preview) = &preview {
                    command_details(ui, preview, refusal.as_ref());
                }
                self.threat(ui, actor);
            }
            if let Some(scenery) = &scenery {
                remark(ui, scenery);
            }
        });
    }

    /// Lists a foe's odds against each character that it can reach.
    fn threat(&self, ui: &mut Ui, foe: &KnownActor) {
        if foe.id.side() != Side::Foes
            || !foe.is_able()
            || foe.stats.attacks.iter().all(|attack| attack.range.is_some())
        {
            return;
        }
        remark(ui, "It could strike anywhere that is tinted red.");
        for member in self.view.actors.able_party() {
            if let Some(chance) = self.battle.threat_to(foe.id, member.id) {
                key_value_row(ui, &format!("It can reach {}", member.name), &format!("hits {chance}"));
            }
        }
    }
}
