//! A settlement's plan, with its people in the street. A click on a building goes in.

use bevy_egui::egui::{Align2, CursorIcon, Id, Rect, Sense, Stroke, StrokeKind, Ui, emath::TSTransform, vec2};

use super::tray::TownService;
use crate::{
    art::{town::Building, views},
    english::{capitalised, counted},
    game::{ActorId, View, describe},
    gui::{
        theme::{Face, GOLD, INK, PANEL, PARCHMENT, RED},
        widgets::{
            artwork,
            pictures::{label_backdrop, paper_grain},
            portraits::portrait,
            text::{paint_line, remark},
            tooltip::{tooltip, tooltip_title},
        },
    },
};

const FIGURE_SCALE: f32 = 0.8;

fn service_in(building: Building) -> TownService {
    match building {
        Building::Inn => TownService::Inn,
        Building::Market => TownService::Market,
        Building::Stables => TownService::Stables,
        Building::Temple => TownService::Temple,
        Building::Smith => TownService::Smith,
        Building::Sage => TownService::Sage,
        Building::Trainer => TownService::Trainer(ActorId::Seat(1)),
    }
}

fn troubles(view: &View) -> Vec<String> {
    let days = |days| counted(days, "day", "days");
    let trouble = view
        .trouble_here()
        .map(|(title, left)| format!("Trouble: “{title}”. It will tell in about {}.", days(left.max(1))));
    let fortune = view.fortunes().find(|&(at, ..)| at == view.at()).map(|(.., said)| said.to_owned());
    let fall = view
        .coming_stage()
        .filter(|stage| stage.at == Some(view.at()))
        .map(|stage| format!("The threat means to take it in about {}.", days(stage.days_left)));
    [fall, trouble, fortune].into_iter().flatten().collect()
}

fn caption(ui: &Ui, area: Rect, view: &View) {
    let name = (describe::place(view, view.at()), Face::Display, 28.0, INK);
    let mut corner = area.min + vec2(14.0, 6.0);
    for (text, face, size, colour) in
        [name].into_iter().chain(troubles(view).into_iter().map(|said| (said, Face::Italic, 16.0, RED)))
    {
        let galley = ui.painter().layout(text, face.at(size), colour, area.width() - 28.0);
        label_backdrop(
            ui.painter(),
            Rect::from_min_size(corner, galley.size()).expand2(vec2(14.0 + galley.size().x * 0.06, 9.0)),
        );
        let height = galley.size().y;
        ui.painter().galley(corner, galley, colour);
        corner.y += height;
    }
}

/// Gives the service whose building was clicked.
pub fn show(ui: &mut Ui, area: Rect, view: &View, open: TownService) -> Option<TownService> {
    ui.set_clip_rect(area);
    let painter = ui.painter().clone();
    painter.rect_filled(area, 0, PARCHMENT);
    let mut plan = views::town_plan(view)?;
    let scale = (area.size() / plan.extent().size()).min_elem().min(1.7);
    plan.least_size = <[f32; 2]>::from(area.size() / scale).map(|side| (side as u16 + 1).next_multiple_of(64));
    let to_screen = TSTransform::new(area.center() - plan.extent().center() * scale, scale);
    artwork::paint(&painter, Some(Id::new("town")), plan.clone(), to_screen);
    let mut chosen = None;
    for (person, at) in view.townsfolk().iter().zip(plan.standing_room()) {
        let figure = views::named_person(&person.name, None, view);
        let body = (figure.bounds() * FIGURE_SCALE * scale).translate((to_screen * at).to_vec2());
        artwork::stand(&painter, figure.clone(), to_screen * at, FIGURE_SCALE * scale);
        if ui.interact(body.expand(4.0), Id::new(&person.name), Sense::hover()).hovered() {
            tooltip(ui.ctx(), body, |ui| {
                portrait(ui, figure, 96.0);
                tooltip_title(ui, &person.name);
                let manner = person.manner.as_ref().map(|manner| format!(", who {manner}")).unwrap_or_default();
                remark(ui, &format!("The {}{manner}.", person.trade));
            });
        }
    }
    paper_grain(&painter, area, area.min, 1.0);
    for (building, walls) in plan.doors() {
        let walls = to_screen * walls;
        let is_open = std::mem::discriminant(&open) == std::mem::discriminant(&service_in(building));
        let has_work = building == Building::Inn && view.quests_on_offer().next().is_some();
        let name = capitalised(&format!("{building}{}", if has_work { ": work" } else { "" }));
        let response = ui.interact(walls, Id::new(building), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
        let (ground, ink) = if is_open { (GOLD, INK) } else { (PANEL, PARCHMENT) };
        let sign = painter.layout_no_wrap(name.clone(), Face::Bold.at(15.0), ink).size() + vec2(12.0, 0.0);
        let sign = Rect::from_center_size(walls.center_bottom() + vec2(0.0, 4.0), sign);
        painter.rect(sign, 5, ground, Stroke::new(1.0, if is_open { INK } else { GOLD }), StrokeKind::Outside);
        paint_line(&painter, sign.center(), Align2::CENTER_CENTER, &name, (Face::Bold, 15.0, ink), sign.width());
        if response.hovered() {
            painter.rect_stroke(walls.union(sign).expand(3.0), 8, Stroke::new(2.0, RED), StrokeKind::Outside);
        }
        chosen = chosen.or(response.clicked().then(|| service_in(building)));
    }
    caption(ui, area, view);
    chosen
}
