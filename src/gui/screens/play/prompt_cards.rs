//! The cards that ask a question under a picture, such as how to meet an encounter or whether to bind wounds.

use bevy_egui::egui::{Key, Rect, Ui, vec2};

use super::{
    command_grid::choices,
    fight::dock,
    illustrated,
    tray::{Tray, tray_button},
};
use crate::{
    art::{scene::ScenePicture, views},
    english::{capitalised, counted},
    game::{Command, Mood, Question, Side, View, describe},
    gui::{
        panels::{
            cards::{header, portrait_header},
            commands::PendingCommands,
        },
        theme::{ALERT, Face, GREEN, MUTED, PARCHMENT},
        widgets::fields::column_width,
    },
};

pub(super) fn show(ui: &Ui, area: Rect, view: &View, tray: &mut Option<Tray>, pending: &mut PendingCommands) {
    let contents: fn(&mut Ui, &View, &mut PendingCommands) -> Option<()> = match view.question() {
        Some(Question::Encounter) => encounter,
        Some(Question::Shield(_) | Question::Plus(_)) => dock::question,
        Some(Question::ClassSkillPoint(_) | Question::LearnSkill(_) | Question::SwapAbility(_)) => improvement,
        Some(Question::Aftermath) => aftermath,
        Some(Question::Level(_)) => level,
        _ => return,
    };
    let picture = match view.advancing() {
        Some((actor, _)) => {
            ScenePicture { party: vec![views::figure(actor, view)], site: None, ..views::surroundings(view) }
        }
        None if view.question() == Some(Question::Encounter) => views::meeting(view),
        None => views::surroundings(view),
    };
    illustrated::show(ui, area, picture, |ui| {
        contents(ui, view, pending);
        let is_after_a_fight = view.question() == Some(Question::Aftermath);
        let packs = [
            (Tray::Spells, Key::M, is_after_a_fight),
            (Tray::Items, Key::U, is_after_a_fight || view.question() == Some(Question::Encounter)),
        ];
        let packs: Vec<_> = packs
            .into_iter()
            .filter(|&(pack, _, is_in_reach)| is_in_reach && !pack.commands(view).is_empty())
            .collect();
        let size = vec2(column_width(ui, packs.len().max(1)), 40.0);
        if !packs.is_empty() {
            ui.horizontal(|ui| packs.iter().for_each(|&(pack, key, _)| tray_button(ui, pack, Some(key), size, tray)));
        }
    });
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
    portrait_header(
        ui,
        views::figure(leader.or(view.actors.side(Side::Foes).next())?, view),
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
    ui.label(
        Face::Sans.text(
            figures
                .into_iter()
                .chain(kind.arms())
                .chain(describe::staging::tactics(kind.tactics).map(String::from))
                .collect::<Vec<_>>()
                .join(" · "),
            15.0,
            MUTED,
        ),
    );
    choices(ui, view, 5, pending);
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
    portrait_header(ui, views::figure(actor, view), &format!("{}, {class}", actor.name), (question, GREEN));
    choices(ui, view, 3, pending);
    Some(())
}

fn level(ui: &mut Ui, view: &View, pending: &mut PendingCommands) -> Option<()> {
    let (actor, career) = view.advancing().map(|(actor, sheet)| (actor, sheet.career))?;
    let class = &view.content().classes[&career.class];
    let next = career.level + 1;
    portrait_header(
        ui,
        views::figure(actor, view),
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

fn aftermath(ui: &mut Ui, view: &View, pending: &mut PendingCommands) -> Option<()> {
    let kit = format!("{} left in the healer's kit", counted(view.supplies.dressings, "use", "uses"));
    header(ui, "bandage-roll", "After the fight", (&kit, PARCHMENT));
    ui.label(Face::Prose.text("There are ten minutes in which fresh wounds can be bound, once each.", 17.0, PARCHMENT));
    choices(ui, view, 2, pending);
    Some(())
}
