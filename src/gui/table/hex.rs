//! The chosen hex at the table, and the plan of its dungeon.

use super::Sitting;
use crate::{
    atlas::key::Gazette,
    english::capitalised,
    game::{Command, Fiat},
    gui::{
        look::{
            fields::buttons,
            panels::scrolled,
            theme::{self},
            widgets::{Button, heading, remark},
        },
        map::pointer::command_for,
        play::{Orders, actions::command_button},
        workshop::{dungeon_plan, summary},
    },
    region::{HexNumber, RoomNumber},
};
use bevy_egui::egui::{Id, Key, Modal, Ui, vec2};

pub fn show(ui: &mut Ui, at: HexNumber, sitting: &mut Sitting, orders: &mut Orders) {
    let (view, setting) = (sitting.game.campaign.view(), sitting.game.campaign.setting());
    summary::title(ui, at, &setting.region, &setting.content);
    if at != view.at() {
        command_button(
            ui,
            &view,
            &command_for(&view, at),
            (Some(Key::Enter), true),
            vec2(ui.available_width(), 46.0),
            orders,
        );
        if buttons(ui, [Button::new("Put the party here")])[0] {
            orders.give(Command::Decree(Fiat::Place(at)));
        }
    }
    summary::hex(ui, at, &setting.region, &setting.content);
    for (place, site) in setting.region.sites(at).iter().enumerate() {
        let (name, is_known) = (
            &setting.content.features[&site.kind].name,
            view.hex(at).is_some_and(|hex| hex.sites.iter().any(|known| *known.id == site.kind)),
        );
        if site.dungeon.is_some()
            && buttons(ui, [Button { icon: Some("stairs"), lit: true, ..Button::new("The dungeon's plan") }])[0]
        {
            sitting.plan = Some((at, place, RoomNumber(1)));
        }
        if !is_known && at == view.at() && buttons(ui, [Button::new(&format!("They find the {name}"))])[0] {
            orders.give(Command::Decree(Fiat::Find(site.reference(at))));
        }
    }
}

pub fn plan(ui: &Ui, sitting: &mut Sitting, orders: &mut Orders) -> Option<()> {
    let ((at, place, mut room), setting) = (sitting.plan.take()?, sitting.game.campaign.setting());
    let (gazette, site) = (
        Gazette { region: &setting.region, content: &setting.content, for_players: false },
        setting.region.sites(at).get(place)?,
    );
    let (whole, size) = (gazette.plan_of(at, site)?, ui.ctx().viewport_rect().size() - vec2(420.0, 130.0));
    let modal = Modal::new(Id::new("plan")).frame(theme::card()).show(ui.ctx(), |ui| {
        heading(
            ui,
            &format!(
                "Under {}, at {}",
                setting.region.site_called(at, site, &setting.content),
                sitting.game.campaign.view().clock()
            ),
        );
        ui.horizontal_top(|ui| {
            dungeon_plan(ui, size, site, &whole, &mut room, &setting.content);
            ui.vertical(|ui| {
                ui.set_width(320.0);
                ui.set_height(size.y);
                let [turn, done] =
                    buttons(ui, [Button::new("Ten minutes pass"), Button { lit: true, ..Button::new("Close") }]);
                if turn {
                    orders.give(Command::Decree(Fiat::Pass(crate::game::Minutes::DUNGEON_TURN)));
                }
                scrolled(ui, room.0, |ui| {
                    remark(ui, whole.about.as_deref().filter(|_| Some(room) == whole.entrance()).unwrap_or_default());
                    heading(ui, &format!("{room}. {}", capitalised(&whole.rooms[&room].name)));
                    summary::blocks(ui, gazette.room(at, site, &whole.rooms[&room]), &setting.content);
                });
                done
            })
            .inner
        })
        .inner
    });
    sitting.plan = (!modal.inner && !modal.should_close()).then_some((at, place, room));
    Some(())
}
