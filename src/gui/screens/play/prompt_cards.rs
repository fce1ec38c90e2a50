//! The cards that ask a question over the map, such as how to meet an encounter or whether to bind wounds.

use bevy_egui::egui::{Align2, Area, Id, Key, Rect, Sense, Ui, vec2};
use strum::VariantArray;

use super::tray::{Tray, tray_button};
use crate::{
    english::{capitalised, counted},
    game::{Approach, Command, Mood, Policy, PolicyTopic, Question, View, describe},
    gui::{
        panels::{
            cards::header,
            commands::{DIGITS, PendingCommands, command_button},
        },
        theme,
        theme::{ALERT, Face, GREEN, INK, MUTED, PARCHMENT},
        widgets::{button::Button, fields::column_width, text::paint_line},
    },
};

const WIDTH: f32 = 520.0;

pub(super) fn show(ui: &Ui, area: Rect, view: &View, tray: &mut Option<Tray>, pending: &mut PendingCommands) {
    let contents: fn(&mut Ui, &View, &mut PendingCommands) -> Option<()> = match view.question() {
        Some(Question::Encounter) => encounter,
        Some(Question::Shield(_)) => shield,
        Some(Question::Plus(_)) => plus,
        Some(Question::ClassSkillPoint(_) | Question::LearnSkill(_) | Question::SwapAbility(_)) => improvement,
        Some(Question::Chase) => chase,
        Some(Question::Aftermath) => aftermath,
        Some(Question::MightyDeed { .. } | Question::Deathblow { .. }) => deed,
        Some(Question::Level(_)) => level,
        _ => return,
    };
    // In a fight the card sits at the bottom edge, so that the field stays visible.
    let (pivot, at) = if view.is_fighting() {
        (Align2::CENTER_BOTTOM, area.center_bottom() + vec2(0.0, 56.0))
    } else {
        (Align2::CENTER_CENTER, area.center())
    };
    if view.fight().is_none() {
        ui.painter().rect_filled(area, 0, INK.gamma_multiply(0.3));
    }
    let card = Area::new(Id::new(("card", contents as usize))).fade_in(false).pivot(pivot).fixed_pos(at);
    card.show(ui.ctx(), |ui| {
        theme::card().inner_margin(18).show(ui, |ui| {
            ui.set_width(WIDTH);
            contents(ui, view, pending);
            if view.question() == Some(Question::Aftermath) && !Tray::Spells.commands(view).is_empty() {
                tray_button(ui, Tray::Spells, Some(Key::M), vec2(WIDTH, 46.0), tray);
            }
            if matches!(view.question(), Some(Question::Aftermath | Question::Encounter))
                && !Tray::Items.commands(view).is_empty()
            {
                tray_button(ui, Tray::Items, Some(Key::U), vec2(WIDTH, 38.0), tray);
            }
        })
    });
}

/// These have the same key on every card, whichever others are on offer beside them.
fn fixed_key(command: &Command) -> Option<Key> {
    Some(match command {
        Command::Approach(approach) => DIGITS[Approach::VARIANTS.iter().position(|each| each == approach)?],
        Command::Buy(_) => Key::Num9,
        Command::Fight => Key::Num0,
        Command::Splinter => Key::Num1,
        Command::Endure => Key::Num2,
        Command::Helmet => Key::Num3,
        Command::Done => Key::Space,
        _ => return None,
    })
}

fn choices(ui: &mut Ui, view: &View, across: usize, pending: &mut PendingCommands) {
    ui.add_space(4.0);

    let mut offers = view.offers();
    offers.retain(|offer| !matches!(offer.command, Command::Cast(..) | Command::Item(..)));
    let mut keys = DIGITS.into_iter();
    for row in offers.chunks(across) {
        let size = vec2(column_width(ui, row.len()), 50.0);
        ui.horizontal(|ui| {
            for offer in row {
                let is_in_a_lair =
                    || view.hex(view.at()).is_some_and(|hex| hex.sites.iter().any(|site| site.lair.is_some()));
                let highlighted = match offer.command {
                    Command::Approach(Approach::Leave) => !is_in_a_lair(),
                    Command::Bind(_) => true,
                    _ => false,
                };
                let key = fixed_key(&offer.command).or_else(|| keys.next());
                command_button(ui, view, &offer.command, (key, highlighted), size, pending);
            }
        });
    }
}

fn encounter(ui: &mut Ui, view: &View, pending: &mut PendingCommands) -> Option<()> {
    let met = view.encounter()?;
    let kind = met.kind;
    let leader = met.leader.and_then(|id| view.actors.get(id));
    let title = capitalised(&leader.map_or(met.group.clone(), |leader| leader.name.to_string()));
    let (mood, colour) = match met.mood {
        None => ("The party is unnoticed".into(), GREEN),
        Some(mood @ (Mood::Attacking | Mood::Hostile)) => (mood.to_string(), ALERT),
        Some(Mood::Unsure) => (Mood::Unsure.to_string(), PARCHMENT),
        Some(mood) => (mood.to_string(), GREEN),
    };
    header(
        ui,
        &kind.icon,
        &title,
        (
            &format!(
                "{} · {} {} off",
                capitalised(&mood),
                met.distance,
                if view.is_below() { "feet" } else { "yards" }
            ),
            colour,
        ),
    );
    if leader.is_some() {
        ui.label(Face::SansBold.text(format!("In all: {}.", met.group), 16.0, ALERT));
    }
    ui.label(Face::Prose.text(&kind.about, 17.0, PARCHMENT));
    let figures = [
        if kind.half_hit_dice() == 1 { "half a hit die".into() } else { counted(kind.level(), "hit die", "hit dice") },
        format!("AC {}", kind.armour_class),
        format!("speed {} to the party's {}", kind.speed.0, view.pace().speed.0),
    ];
    ui.label(Face::Sans.text(figures.into_iter().chain(kind.arms()).collect::<Vec<_>>().join(" · "), 15.0, MUTED));
    choices(ui, view, 3, pending);
    Some(())
}

fn shield(ui: &mut Ui, view: &View, pending: &mut PendingCommands) -> Option<()> {
    let blow = view.blow_landing()?;
    let target = view.actors.get(blow.target)?;
    let source =
        blow.from.and_then(|from| view.actors.get(from)).map(|from| format!(" from {}", from.name)).unwrap_or_default();
    let gear = if view.check(&Command::Helmet).is_ok() { PolicyTopic::Helmets } else { PolicyTopic::Shields };
    let (title, emblem) = if gear == PolicyTopic::Helmets {
        (format!("A critical hit on {}", target.name), "barbute")
    } else {
        (format!("{}'s shield", target.name), "round-shield")
    };
    header(
        ui,
        emblem,
        &title,
        (&format!("{} damage{source}, with {} HP left", blow.damage, target.health.hit_points.now), ALERT),
    );
    choices(ui, view, view.choices().len().max(1), pending);
    standing_orders(ui, view, gear, pending, true);
    Some(())
}

fn plus(ui: &mut Ui, view: &View, pending: &mut PendingCommands) -> Option<()> {
    let Question::Plus(who) = view.question()? else { return None };
    let title = format!("{} fails a save", view.actors.get(who)?.name);
    header(
        ui,
        "round-shield",
        &title,
        (&capitalised(&describe::power_landing(view).unwrap_or("against what is in this place".into())), ALERT),
    );
    choices(ui, view, 2, pending);
    standing_orders(ui, view, PolicyTopic::Pluses, pending, true);
    Some(())
}

fn improvement(ui: &mut Ui, view: &View, pending: &mut PendingCommands) -> Option<()> {
    let (actor, sheet) = view.advancing()?;
    let question = match view.question()? {
        Question::SwapAbility(_) => "Raise one ability, and lose a point of another?",
        Question::LearnSkill(_) => "A point for a skill",
        _ => "A point for a class skill",
    };
    let class = view.content().classes[&sheet.career.class].name.to_lowercase();
    header(ui, &sheet.career.portrait, &format!("{}, {class}", actor.name), (question, GREEN));
    choices(ui, view, 3, pending);
    Some(())
}

fn chase(ui: &mut Ui, view: &View, pending: &mut PendingCommands) -> Option<()> {
    header(ui, "holy-symbol", "They are turned", ("All that are left are running", GREEN));
    choices(ui, view, 2, pending);
    Some(())
}

fn deed(ui: &mut Ui, view: &View, pending: &mut PendingCommands) -> Option<()> {
    let (Question::MightyDeed { attacker, target } | Question::Deathblow { attacker, target }) = view.question()?
    else {
        return None;
    };
    let name = |id| view.actors.get(id).map(|actor| actor.name);
    let fighter = name(attacker)?;
    let foe = name(target)?;
    if matches!(view.question(), Some(Question::MightyDeed { .. })) {
        header(ui, "muscle-up", "A mighty deed", (&format!("{fighter} has hit {foe}, and may do more"), PARCHMENT));
    } else {
        header(
            ui,
            "broadsword",
            "Deathblow",
            (&format!("{fighter} has felled {foe}, and may strike again"), PARCHMENT),
        );
    }
    choices(ui, view, view.choices().len().clamp(2, 3), pending);
    standing_orders(ui, view, PolicyTopic::Deeds, pending, false);
    Some(())
}

fn level(ui: &mut Ui, view: &View, pending: &mut PendingCommands) -> Option<()> {
    let (actor, career) = view.advancing().map(|(actor, sheet)| (actor, sheet.career))?;
    let class = &view.content().classes[&career.class];
    let next = career.level + 1;
    header(
        ui,
        &career.portrait,
        &format!("{} gains a level", actor.name),
        (&format!("{} {next}, at {} XP", class.name, career.xp), GREEN),
    );
    let gains = [
        Some(if next > 9 {
            format!("{} more hit points.", class.hit_points_after_nine)
        } else {
            format!("{} more hit points, with constitution.", class.hit_die)
        }),
        (class.band(next).from == next).then(|| format!("Attacks at {}, and better saves.", class.band(next).attack)),
        (class.slots_at(next) != class.slots_at(career.level)).then(|| "More spells.".into()),
        view.check(&Command::Advance(None)).is_err().then(|| "Choose an ability to raise by 1.".into()),
    ];
    ui.label(Face::Prose.text(gains.into_iter().flatten().collect::<Vec<_>>().join(" "), 17.0, PARCHMENT));
    choices(ui, view, view.choices().len().clamp(1, 3), pending);
    Some(())
}

pub fn standing_orders(ui: &mut Ui, view: &View, reaction: PolicyTopic, pending: &mut PendingCommands, keyed: bool) {
    ui.horizontal(|ui| {
        let subject = match reaction {
            PolicyTopic::Shields => "Give up a shield",
            PolicyTopic::Helmets => "Give up a helmet",
            PolicyTopic::Pluses => "Give up a plus",
            PolicyTopic::Deeds => "Deeds, deathblows",
        };
        let (label, _) = ui.allocate_exact_size(vec2(112.0, 32.0), Sense::hover());
        paint_line(
            ui.painter(),
            label.left_center(),
            Align2::LEFT_CENTER,
            subject,
            (Face::Italic, 14.0, MUTED),
            label.width(),
        );
        for (&order, key) in Policy::VARIANTS.iter().zip(&DIGITS[3..]) {
            let (title, width) = match order {
                Policy::ToStayStanding if reaction == PolicyTopic::Deeds => continue,
                Policy::Ask => ("Ask", 68.0),
                Policy::Always => ("Always", 88.0),
                Policy::ToStayStanding => ("To stay standing", 150.0),
                Policy::Never => ("Never", 78.0),
            };
            if (Button {
                highlighted: view.policy(reaction) == order,
                key: keyed.then_some(*key),
                ..Button::new(title)
            })
            .pressed(ui, vec2(width, 32.0))
            {
                pending.push(Command::SetPolicy(reaction, order));
            }
        }
    });
}

fn aftermath(ui: &mut Ui, view: &View, pending: &mut PendingCommands) -> Option<()> {
    let kit = format!("{} left in the healer's kit", counted(view.supplies.dressings, "use", "uses"));
    header(ui, "bandage-roll", "After the fight", (&kit, PARCHMENT));
    ui.label(Face::Prose.text("There are ten minutes in which fresh wounds can be bound, once each.", 17.0, PARCHMENT));
    choices(ui, view, 2, pending);
    Some(())
}
