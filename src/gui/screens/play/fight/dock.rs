//! The choices of a fight. They have a panel of a fixed height under the field, so that nothing covers it or moves it.

use std::collections::BTreeSet;

use bevy_egui::egui::{Align2, Color32, Key, ScrollArea, Sense, Ui, vec2};

use crate::{
    english::capitalised,
    game::{ActorId, CombatAction, Command, ItemAction, KnownActor, PolicyTopic, Question, View, describe},
    gui::{
        panels::commands::{DIGITS, PendingCommands, command_button, one_line_title},
        screens::play::{command_grid::choices, standing_orders, targeting},
        theme::{ALERT, Face, GOLD, GREEN, PARCHMENT},
        widgets::{
            button::Button,
            text::{paint_line, remark},
        },
    },
};

pub const HEIGHT: f32 = 132.0;
const CHIP_HEIGHT: f32 = 29.0;

/// Gives the commands that have large buttons, and then those that have small ones.
fn commands(view: &View) -> [Vec<Command>; 2] {
    let offers: Vec<_> = view.offers().into_iter().map(|offer| offer.command).collect();
    let allowed = |wanted: fn(&Command) -> bool| {
        offers.iter().filter(move |command| wanted(command) && view.check(command).is_ok()).cloned()
    };
    let Some(actor) = view.acting() else {
        let spells =
            offers.iter().filter(|command| matches!(command, Command::Declare(_) | Command::Cast(..))).cloned();
        return [
            [Command::Ready].into_iter().chain(view.way_to_peace()).chain([Command::Fight]).collect(),
            spells.collect(),
        ];
    };
    let others: Vec<_> = allowed(|command| matches!(command, Command::Select(_))).collect();
    let next =
        others.iter().find(|other| matches!(other, Command::Select(other) if *other > actor.id)).or(others.first());
    let suggested = targeting::suggestion(view);
    let special = allowed(|command| matches!(command, Command::Act(CombatAction::Seize | CombatAction::TurnUndead)));
    let mut large: Vec<_> =
        suggested.clone().into_iter().chain(special.filter(|command| Some(command) != suggested.as_ref())).collect();
    large.extend(next.cloned());
    large.extend(Some(Command::Act(CombatAction::Pass)).filter(|pass| suggested.as_ref() != Some(pass)));
    large.extend([Command::Retreat, Command::Fight]);
    let aimed = if let Some(Command::Act(CombatAction::Shoot(foe))) = suggested {
        Some(Command::Act(CombatAction::Aim(foe)))
    } else {
        None
    };
    let is_a_shooter = actor.stats.missile().is_some();
    let blows = allowed(|command| matches!(command, Command::Act(CombatAction::Attack(_)))).filter(|_| is_a_shooter);
    let items = allowed(|command| matches!(command, Command::Item(..)));
    let small =
        view.way_to_peace().into_iter().chain(aimed).chain(items).chain(weapons_to_draw(view, actor)).chain(blows);
    let small = small.filter(|command| !large.contains(command)).collect();
    [large, small]
}

fn weapons_to_draw(view: &View, actor: &KnownActor) -> Vec<Command> {
    let draws = actor
        .items()
        .flat_map(|item| [ItemAction::Equip, ItemAction::OffHand].map(|hand| Command::Item(item.id, hand)));
    draws.filter(|draw| view.check(draw).is_ok()).collect()
}

/// Fighting on, fleeing, passing and choosing another have fixed keys. The rest take the first digits.
/// Spells are shown for one caster at a time.
fn actions(ui: &mut Ui, view: &View, pending: &mut PendingCommands) {
    let [large, mut small] = commands(view);
    let caster_of =
        |command: &Command| if let Command::Declare(choice) = command { view.caster_of(choice) } else { None };
    let mut casters: Vec<_> = small.iter().filter_map(caster_of).collect();
    casters.dedup();
    let memory = ui.id().with("caster");
    let caster = ui.data(|data| data.get_temp(memory)).filter(|id| casters.contains(id)).or(casters.first().copied());
    small.retain(|command| caster_of(command) == caster);
    let mut titles = BTreeSet::new();
    small.retain(|command| titles.insert(one_line_title(view, command)));
    let mut digits = DIGITS.into_iter().take(if view.acting().is_some() { 6 } else { 9 });
    // "Fight on" keeps its size and place, so that it can be clicked again and again.
    let last_width = 150.0;
    let share = |command: &Command| 12.0 + describe::preview(view, command).title.chars().count().max(8) as f32;
    let others = &large[..large.len() - 1];
    let tab_width = if casters.is_empty() {
        0.0
    } else {
        ((ui.available_width() - last_width - 200.0 * others.len() as f32) / casters.len() as f32).min(160.0)
    };
    let unit = (ui.available_width() - tab_width * casters.len() as f32 - last_width - 5.0 * others.len() as f32)
        / others.iter().map(share).sum::<f32>();
    ui.horizontal(|ui| {
        for (place, command) in large.iter().enumerate() {
            let key = match command {
                Command::Fight => Some(Key::Num0),
                Command::Retreat => Some(Key::Num9),
                Command::Act(CombatAction::Pass) if place > 0 => Some(Key::Num8),
                Command::Select(_) => Some(Key::Num7),
                _ => digits.next(),
            };
            for actor in casters.iter().filter(|_| place == others.len()).filter_map(|&id| view.actors.get(id)) {
                let tab = Button { brief: "spells", highlighted: caster == Some(actor.id), ..Button::new(actor.name) };
                if tab.pressed(ui, vec2(tab_width - 5.0, 48.0)) {
                    ui.data_mut(|data| data.insert_temp(memory, actor.id));
                    ui.ctx().request_repaint();
                }
            }
            let width = if place < others.len() { unit * share(command) } else { last_width };
            command_button(ui, view, command, (key, place == 0), vec2(width, 48.0), pending);
        }
    });
    if small.is_empty() && view.acting().is_none() {
        remark(ui, "No spell is ready.");
    }
    ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for command in &small {
                command_button(ui, view, command, (digits.next(), false), vec2(0.0, CHIP_HEIGHT), pending);
            }
        })
    });
}

fn ask(ui: &mut Ui, view: &View, title: &str, detail: (&str, Color32), pending: &mut PendingCommands) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let title = paint_line(
        ui.painter(),
        row.left_center(),
        Align2::LEFT_CENTER,
        title,
        (Face::Display, 21.0, GOLD),
        row.width() / 2.0,
    );
    paint_line(
        ui.painter(),
        title.right_center() + vec2(12.0, 1.0),
        Align2::LEFT_CENTER,
        detail.0,
        (Face::SansBold, 16.0, detail.1),
        row.right() - title.right() - 12.0,
    );
    choices(ui, view, view.choices().len().max(1), pending);
}

/// Asks what comes up in the middle of someone's action. It gives `None` if there is no such question.
pub fn question(ui: &mut Ui, view: &View, pending: &mut PendingCommands) -> Option<()> {
    let name = |id: ActorId| view.actors.get(id).map(|actor| actor.name);
    let topic = match view.question()? {
        Question::Shield(blow) => {
            let target = view.actors.get(blow.target)?;
            let source = blow.from.and_then(name).map(|from| format!(" from {from}")).unwrap_or_default();
            let (topic, title) = match view.check(&Command::Helmet) {
                Ok(_) => (PolicyTopic::Helmets, format!("A critical hit on {}", target.name)),
                Err(_) => (PolicyTopic::Shields, format!("{}'s shield", target.name)),
            };
            ask(
                ui,
                view,
                &title,
                (&format!("{} damage{source}, with {} HP left", blow.damage, target.health.hit_points.now), ALERT),
                pending,
            );
            topic
        }
        Question::Plus(who) => {
            let against = capitalised(&describe::power_landing(view).unwrap_or("against what is in this place".into()));
            ask(ui, view, &format!("{} fails a save", name(who)?), (&against, ALERT), pending);
            PolicyTopic::Pluses
        }
        Question::MightyDeed { attacker, target } => {
            ask(
                ui,
                view,
                "A mighty deed",
                (&format!("{} has hit {}, and may do more", name(attacker)?, name(target)?), PARCHMENT),
                pending,
            );
            PolicyTopic::Deeds
        }
        Question::Deathblow { attacker, target } => {
            ask(
                ui,
                view,
                "Deathblow",
                (&format!("{} has felled {}, and may strike again", name(attacker)?, name(target)?), PARCHMENT),
                pending,
            );
            PolicyTopic::Deeds
        }
        Question::Chase => {
            ask(ui, view, "They are turned", ("All that are left are running", GREEN), pending);
            return Some(());
        }
        _ => return None,
    };
    standing_orders::policy(ui, view, topic, pending, topic != PolicyTopic::Deeds);
    Some(())
}

pub fn show(ui: &mut Ui, view: &View, pending: &mut PendingCommands) {
    ui.spacing_mut().item_spacing = vec2(5.0, 4.0);
    match view.question() {
        _ if !view.is_fighting() => remark(ui, "The fight is over. Any key goes on."),
        Some(Question::DeclareSpells | Question::Act(_)) => actions(ui, view, pending),
        _ => _ = question(ui, view, pending),
    }
}
