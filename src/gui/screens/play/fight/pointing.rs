//! The pointer over the field. It shows the path, the odds and who could strike back, and gives the command.

use bevy_egui::egui::{Align2, Color32, Key, Response, Shape, Stroke, Ui, vec2};

use super::{canvas::Canvas, figures, tableau::Standing, tags};
use crate::{
    art::field_marks::FieldMark,
    english::{capitalised, counted},
    game::{
        ActorId, CombatAction, CombatRefusal, Command, Field, Intent, KnownActor, KnownFight, Question, Refusal, Side,
        StakeState, View,
        describe::{self, staging},
    },
    gui::{
        panels::commands::PendingCommands,
        screens::play::targeting::command_on,
        theme::{ALERT, BLUE, Face, GOLD, INK, PARCHMENT, RED},
        widgets::{
            input::{arrow_step, key_pressed, pointed_hex},
            rule_links,
            text::{command_details, key_value_row, remark},
            tooltip::{tooltip_at, tooltip_title},
        },
    },
    region::HexNumber,
};

const HIDING_BLUE: Color32 = Color32::from_rgb(0x5c, 0x8f, 0xd8);

/// What the player is pointing at, and what a click there would do.
pub struct Aim {
    at: Option<HexNumber>,
    whom: Option<ActorId>,
    command: Option<Command>,
    is_clicked: bool,
    /// This character is to act, or to be placed.
    pub mover: Option<ActorId>,
    hiding_places: Vec<HexNumber>,
}

/// One who cannot reach it this round goes as near as they can.
fn way_to_the_stake(view: &View, battle: &KnownFight, at: HexNumber) -> Command {
    let seize = Command::Act(CombatAction::Seize);
    let moves = view.acting().filter(|_| view.check(&seize).is_err()).map(|actor| battle.moves(actor.id));
    let walks = battle.field().walks_from(at);
    let nearest = moves
        .and_then(|moves| moves.iter().min_by_key(|&(stop, steps)| (walks.steps_to(stop).unwrap_or(u32::MAX), steps)));
    nearest.map_or(seize, |(stop, _)| Command::Act(CombatAction::Step(stop)))
}

pub fn aim(
    ui: &Ui,
    response: &Response,
    canvas: &Canvas,
    (view, battle): (&View, &KnownFight),
    to_place: Option<ActorId>,
) -> Aim {
    let is_choosing = matches!(view.question(), Some(Question::DeclareSpells | Question::Act(_)));
    let hiding_places = if is_choosing { battle.hiding_places() } else { Vec::new() };
    let first = || view.actors.able_party().next().map(|member| member.id);
    let mover = view.acting().map(|actor| actor.id).or(to_place.or_else(first).filter(|_| !hiding_places.is_empty()));
    let start =
        mover.and_then(|id| view.actors.get(id)).map_or(canvas.page.pick(response.rect.center()), KnownActor::at);
    let (hex, is_clicked) =
        pointed_hex(ui, response, &canvas.page, (start, arrow_step(ui, false) + arrow_step(ui, true)), Field::contains);
    // A figure stands taller than its hex.
    let pointer = response.hover_pos().filter(|&pointer| hex == Some(canvas.page.pick(pointer)));
    let is_under_the_pointer = |fighter: &&Standing| {
        fighter.is_up && pointer.is_some_and(|pointer| figures::trunk(fighter, canvas).contains(pointer))
    };
    let bodies = canvas.tableau.fighters.iter().filter(is_under_the_pointer).map(|fighter| fighter.at);
    let body = bodies.max_by(|&a, &b| canvas.feet(a).y.total_cmp(&canvas.feet(b).y));
    let at = body.or(hex).filter(|&at| Field::contains(at));
    let whom = at.and_then(|at| battle.occupant(at));
    let is_the_stake = |at| {
        battle
            .stake()
            .is_some_and(|stake| stake.at == at && stake.state == StakeState::Open && stake.kind.can_be_seized())
    };
    let step = |at| Command::Act(CombatAction::Step(at));
    let command = at.filter(|_| is_choosing).and_then(|at| match (whom.and_then(|id| view.actors.get(id)), mover) {
        (Some(actor), _) if !actor.is_up() && !actor.health.is_bleeding() && view.check(&step(at)).is_ok() => {
            Some(step(at))
        }
        (Some(actor), _) => command_on(view, actor),
        (None, Some(mover)) if hiding_places.contains(&at) => Some(Command::Place(mover, at)),
        (None, _) if is_the_stake(at) => Some(way_to_the_stake(view, battle, at)),
        (None, _) => Some(step(at)),
    });
    Aim { at, whom, command, is_clicked, mover, hiding_places }
}

/// Hexes are pale where the acting character can move, red where the foe that is pointed at can strike, and hatched
/// where a great blow or a power will land.
pub fn tint_hexes(canvas: &Canvas, view: &View, battle: &KnownFight, aim: &Aim) {
    let moves = view.acting().map(|actor| battle.moves(actor.id)).unwrap_or_default();
    let is_casting = view.acting().is_some_and(|actor| actor.state.casting.is_some());
    let foe = aim
        .whom
        .and_then(|id| view.actors.get(id))
        .filter(|actor| actor.id.side() == Side::Foes && actor.is_able() && !is_casting);
    let reach = foe.map(|foe| (battle.whole_move(foe.id), foe.stats.reach()));
    for at in Field::hexes().filter(|&at| battle.field().is_open(at)) {
        if reach
            .as_ref()
            .is_some_and(|(moves, reach)| Field::LAYOUT.within(at, *reach).any(|from| moves.steps_to(from).is_some()))
        {
            canvas.tint(at, FieldMark::Patch, RED.gamma_multiply(0.2));
        } else if aim.hiding_places.contains(&at) {
            canvas.tint(at, FieldMark::Patch, HIDING_BLUE.gamma_multiply(0.5));
        } else if moves.steps_to(at).is_some() {
            canvas.tint(at, FieldMark::Patch, Color32::from_rgb(255, 250, 230).gamma_multiply(0.42));
        }
    }
    if let Some(stake) = battle.stake().filter(|stake| stake.state == StakeState::Open) {
        canvas.tint(stake.at, FieldMark::Patch, GOLD);
    }
    let place_of = |id| view.actors.get(id).map(KnownActor::at);
    let intents = view.actors.side(Side::Foes).filter_map(|foe| battle.intent_of(foe.id));
    let under_a_power =
        intents.flat_map(|intent| if let Intent::Power(_, caught) = intent { caught } else { Vec::new() });
    let threatened: std::collections::BTreeSet<_> =
        under_a_power.filter_map(place_of).chain(battle.hexes_under_a_blow()).collect();
    threatened.into_iter().for_each(|at| canvas.tint(at, FieldMark::HatchedPatch, RED));
    for at in aim.command.iter().flat_map(|command| view.caught_by(command)).filter_map(place_of) {
        canvas.tint(at, FieldMark::HatchedPatch, BLUE);
    }
}

/// Draws the acting character's path, and gives the hex where it ends.
fn draw_path(canvas: &Canvas, view: &View, battle: &KnownFight, command: &Command, at: HexNumber) -> Option<HexNumber> {
    let (acting, &Command::Act(action)) = (view.acting()?, command) else { return None };
    let stop = battle.destination(acting.id, action)?;
    let points: Vec<_> = battle.path(acting.id, stop).into_iter().map(|hex| canvas.place(hex)).collect();
    canvas.painter.line(points.clone(), Stroke::new(5.5, PARCHMENT));
    canvas.painter.extend(Shape::dashed_line(&points, Stroke::new(2.5, INK), 7.0, 4.0));
    if stop != acting.at() {
        canvas.painter.circle(canvas.place(stop), 6.0, GOLD, Stroke::new(1.5, INK));
    }
    if stop != at {
        tags::arrow(canvas, canvas.place(stop), canvas.place(at), INK);
    }
    Some(stop)
}

fn about_a_fighter(ui: &mut Ui, view: &View, battle: &KnownFight, actor: &KnownActor) {
    let tactics = actor
        .kind(view.content())
        .filter(|_| actor.id.side() == Side::Foes)
        .and_then(|kind| staging::tactics(kind.tactics));
    let facts = [
        format!("AC {}", actor.armour_class()),
        actor.status().to_string(),
        format!("moves {} hexes", actor.hexes_a_round()),
    ];
    let conditions = actor.conditions.iter().map(|condition| condition.to_string());
    let state =
        conditions.chain(actor.state.surprised.then(|| "surprised".into())).filter(|words| !facts.contains(words));
    remark(ui, &facts.iter().cloned().chain(state).chain(tactics.map(String::from)).collect::<Vec<_>>().join(" · "));
    if let Some(intent) = battle.intent_of(actor.id).filter(|_| actor.id.side() == Side::Foes) {
        ui.label(Face::Prose.text(staging::intent(view, &intent).1, 15.0, ALERT));
    }
}

fn who_could_strike_back(ui: &mut Ui, view: &View, battle: &KnownFight, mover: ActorId, stop: HexNumber) {
    let parting_blows = battle.parting_blows(mover, stop) as u32;
    if parting_blows > 0 {
        ui.label(Face::SansBold.text(
            format!("Leaving invites {}.", counted(parting_blows, "parting blow", "parting blows")),
            15.0,
            ALERT,
        ));
    }
    let strikers = battle.who_could_strike(mover, stop);
    remark(ui, if strikers.is_empty() { "No foe could reach there in melee." } else { "Could strike back there:" });
    for (foe, chance) in strikers.iter().take(4).filter_map(|&(id, chance)| Some((view.actors.get(id)?, chance))) {
        key_value_row(ui, &capitalised(foe.name), &format!("hits {chance}"));
    }
    if strikers.len() > 4 {
        remark(ui, &format!("and {} more", strikers.len() - 4));
    }
}

pub fn explain(canvas: &Canvas, view: &View, battle: &KnownFight, aim: &Aim) {
    let Some(at) = aim.at else { return };
    let refusal = aim.command.as_ref().and_then(|command| view.check(command).err());
    let is_allowed = aim.command.is_some() && refusal.is_none();
    let lift = canvas.place(at) - canvas.page.place(at);
    let rim = canvas.page.outline(at, 0.96).into_iter().map(|corner| corner + lift).collect();
    canvas
        .painter
        .add(Shape::closed_line(rim, Stroke::new(2.0, if is_allowed { INK } else { INK.gamma_multiply(0.35) })));
    let actor = aim.whom.and_then(|id| view.actors.get(id));
    let stop = match aim.command.as_ref().filter(|_| is_allowed) {
        Some(Command::Place(..)) => Some(at),
        command => command.and_then(|command| draw_path(canvas, view, battle, command, at)),
    };
    let target =
        aim.whom.filter(|id| id.side() == Side::Foes).and_then(|id| view.actors.get(battle.intent_of(id)?.target()?));
    if let Some(target) = target {
        tags::arrow(canvas, canvas.place(at), canvas.place(target.at()), RED);
    }
    let stake = battle.stake().filter(|stake| stake.at == at).and_then(|_| staging::stake(view, battle));
    let ground = stake.map(|stake| format!("{stake}.")).or_else(|| staging::ground(view, battle, at));
    if actor.is_none() && ground.is_none() && stop.is_none() {
        return;
    }
    let is_worth_telling =
        is_allowed || actor.is_some() && refusal != Some(Refusal::Combat(CombatRefusal::StillDeclaring));
    let preview = aim.command.as_ref().filter(|_| is_worth_telling).map(|command| describe::preview(view, command));
    // The tooltip goes to the side of the field, where it hides none of it.
    tooltip_at(
        canvas.painter.ctx(),
        (Align2::LEFT_TOP, canvas.painter.clip_rect().right_top() - vec2(-1.0, super::banner::HEIGHT)),
        |ui| {
            let title =
                preview.as_ref().map(|preview| preview.title.clone()).or(actor.map(|actor| capitalised(actor.name)));
            title.inspect(|title| tooltip_title(ui, title));
            rule_links::point_at(ui.ctx(), "moving in a fight");
            actor.inspect(|actor| about_a_fighter(ui, view, battle, actor));
            if let Some(preview) =
                preview.as_ref().filter(|_| !matches!(aim.command, Some(Command::Act(CombatAction::Step(_)))))
            {
                command_details(ui, preview, refusal.as_ref());
            }
            ground.inspect(|ground| drop(ui.label(Face::Prose.text(ground, 15.0, PARCHMENT))));
            aim.mover.zip(stop).inspect(|&(mover, stop)| who_could_strike_back(ui, view, battle, mover, stop));
        },
    );
}

pub fn act(ui: &Ui, view: &View, aim: Aim, to_place: &mut Option<ActorId>, pending: &mut PendingCommands) {
    let is_named_by_a_key =
        |foe: &&KnownActor| Key::from_name(&foe.id.to_string()).is_some_and(|key| key_pressed(ui, key));
    pending.extend(view.actors.side(Side::Foes).filter(is_named_by_a_key).filter_map(|foe| command_on(view, foe)));
    if !aim.is_clicked {
        return;
    }
    *to_place = match aim.command {
        Some(Command::Place(placed, _)) => view.actors.able_party().map(|member| member.id).find(|&id| id > placed),
        _ => aim.whom.filter(|id| id.side() == Side::Party).or(*to_place),
    };
    pending.extend(aim.command);
    ui.ctx().request_repaint();
}
