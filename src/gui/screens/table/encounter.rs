//! An encounter's card, with all that the GM needs to run it.

use bevy_egui::egui::{Align2, Area, Id, Key, Rect, Ui, vec2};

use crate::{
    atlas::key::fact,
    english::{capitalised, listed},
    game::{Command, GmCommand, Mood, TableEncounter, View},
    gui::{
        panels::{
            cards::header,
            commands::{PendingCommands, command_button},
            hex_summary,
        },
        theme::{self, ALERT, PARCHMENT},
        widgets::text::remark,
    },
    region::Region,
};

pub fn show(ui: &Ui, area: Rect, view: &View, region: &Region, pending: &mut PendingCommands) -> Option<()> {
    let TableEncounter { creature, hit_points, yards, reaction, mood, treasure, lair } =
        view.gm_table()?.encounter.as_ref()?;
    let content = view.content();
    let kind = &content.creatures[creature];
    let width = (area.width() - 44.0).min(700.0);
    let each: Vec<_> =
        hit_points.iter().map(|&(points, surprised)| format!("{points}{}", if surprised { "*" } else { "" })).collect();
    let kinds = [kind]
        .into_iter()
        .chain(kind.follower.iter().filter(|_| hit_points.len() > 1).map(|follower| &content.creatures[follower]));
    let facts = kinds.map(|kind| fact(capitalised(&kind.name), kind.stat_line())).chain([
        fact(
            "Hit points",
            each.join(", ")
                + if hit_points.iter().any(|each| each.1) { ". Those with a star are surprised." } else { "." },
        ),
        fact("Treasure", if treasure.is_empty() { "None.".into() } else { capitalised(&listed(treasure)) + "." }),
    ]);
    Area::new(Id::new("sighting"))
        .fade_in(false)
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(area.center_bottom() - vec2(0.0, 6.0))
        .show(ui.ctx(), |ui| {
            theme::card().show(ui, |ui| {
                ui.set_width(width);
                let bearing = format!("{yards} yards off · {mood}, on {reaction} before charisma");
                header(
                    ui,
                    &kind.icon,
                    &capitalised(&kind.group_of(hit_points.len() as u8, content)),
                    (&bearing, if *mood <= Mood::Hostile { ALERT } else { PARCHMENT }),
                );
                remark(ui, &kind.about);
                hex_summary::blocks(ui, facts.collect(), region, content);
                ui.horizontal(|ui| {
                    for (cleared, key) in
                        [(false, Some(Key::Space)), (true, None)].into_iter().take(1 + usize::from(lair.is_some()))
                    {
                        command_button(
                            ui,
                            view,
                            &Command::Gm(GmCommand::Settle { cleared }),
                            (key, !cleared),
                            vec2(width / 2.0 - 3.0, 40.0),
                            pending,
                        );
                    }
                });
            })
        });
    Some(())
}
