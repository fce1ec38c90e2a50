//! The GM's workshop: tools to the left, the map, and the chosen hex to the right.

mod canvas;
mod creatures;
mod discarding;
mod dungeon;
mod extent;
mod files;
mod hex;
mod import;
mod lobby;
mod overlay;
mod playtest;
mod publish;
mod renaming;
mod search;
pub mod summary;
mod survival;
mod tables;
mod tools;
mod world;

use crate::gui::look::input::pressed;
use std::collections::BTreeSet;

use bevy_egui::egui::{Align, CentralPanel, Id, Key, KeyboardShortcut, Layout, Modifiers, Panel, Ui, vec2};
use strum::VariantArray;

pub use canvas::swept;
pub use dungeon::plan as dungeon_plan;
pub use files::Work;
pub use lobby::Lobby;

use super::{
    look::{
        forms::one_of,
        theme::{self, Face, GOLD, MUTED},
        widgets::{Button, line},
    },
    map::{
        camera::MapCamera,
        tilemap::{Look, Scenery},
    },
    play::cards::notice,
    table::{self, Sitting},
    title::Choice,
};
use crate::{
    atlas::map::has_a_great_site,
    files::Folders,
    gui::look::panels::{docked, scrolled},
    region::HexNumber,
    workshop::{Draft, HeldEdit},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
enum Tab {
    Draw,
    Stock,
    World,
    Map,
    Import,
    Publish,
    Test,
    Run,
}

pub struct Workshop {
    pub draft: Draft,
    pub camera: MapCamera,
    pub selected: HexNumber,
    pub notice: Option<String>,
    /// Some have come from a file, and may need fonts.
    pub has_new_words: bool,
    /// The party on paper. It waits while the map is edited.
    pub sitting: Option<Sitting>,
    pub is_at_the_table: bool,
    pub folders: Folders,
    pub files: files::Files,
    tab: Tab,
    /// What stocking and encounter tables apply to.
    area: BTreeSet<HexNumber>,
    kit: tools::Kit,
    overlay: overlay::Overlay,
    inspector: hex::Inspector,
    world: world::Page,
    import: import::Page,
    publish: publish::Page,
    playtest: playtest::Page,
    path_of_picture: String,
    /// An edit that waits on a word from the GM.
    held: Option<HeldEdit>,
    renaming: Option<renaming::Renaming>,
    focus: Option<Id>,
    is_framed: bool,
}

impl Workshop {
    fn new(draft: Draft, files: files::Files, import: import::Page, folders: Folders) -> Self {
        let (region, tab) = (draft.region(), if import.has_a_report() { Tab::Import } else { Tab::Draw });
        let (area, overlay, inspector, world, publish, playtest, path_of_picture) = Default::default();
        Self {
            camera: MapCamera::new(region),
            selected: region.start,
            kit: tools::Kit::new(draft.content()),
            notice: None,
            has_new_words: false,
            sitting: None,
            is_at_the_table: false,
            held: None,
            renaming: None,
            focus: None,
            is_framed: false,
            draft,
            folders,
            files,
            tab,
            area,
            overlay,
            inspector,
            world,
            import,
            publish,
            playtest,
            path_of_picture,
        }
    }

    pub fn scenery(&self) -> Scenery<'_> {
        let region = &**self.draft.region();
        let look = |at| Look::Land { bare: has_a_great_site(region.sites(at), self.draft.content()), faded: false };
        Scenery {
            camera: &self.camera,
            region,
            content: self.draft.content(),
            revision: (std::ptr::from_ref(self).addr(), self.draft.revision()),
            look: Box::new(look),
        }
    }

    pub fn frame_afresh(&mut self) {
        self.is_framed = false;
    }

    fn go_to(&mut self, at: HexNumber) {
        self.selected = at;
        self.camera.look_at(at);
    }

    fn report(&mut self, outcome: Result<(), impl ToString>) {
        self.notice = outcome.err().map(|cause| crate::english::capitalised(&cause.to_string()));
    }
}

fn top_bar(ui: &mut Ui, workshop: &mut Workshop) -> Option<Choice> {
    let shortcut =
        |modifiers, key| ui.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key)));
    let redo = shortcut(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || shortcut(Modifiers::COMMAND, Key::Y);
    let (undo, save) = (shortcut(Modifiers::COMMAND, Key::Z), shortcut(Modifiers::COMMAND, Key::S));
    let draft = &workshop.draft;
    let buttons = [
        Button { icon: Some("exit-door"), ..Button::new("Leave") },
        Button { icon: Some("walking-boot"), ..Button::new("Play from here") },
        Button::new("Save as…"),
        Button { icon: Some("save"), lit: workshop.has_changes(), ..Button::new("Save") },
        Button { icon: Some("clockwise-rotation"), disabled: draft.to_redo().is_none(), ..Button::new("Redo") },
        Button { icon: Some("anticlockwise-rotation"), disabled: draft.to_undo().is_none(), ..Button::new("Undo") },
    ];
    let [leave, play, save_as, save_pressed, redo_pressed, undo_pressed] = ui
        .with_layout(Layout::right_to_left(Align::Center), |ui| {
            let pressed = buttons
                .map(|button| button.pressed(ui, vec2(if button.title.len() > 12 { 160.0 } else { 88.0 }, 34.0)));
            let rest = ui.available_rect_before_wrap().shrink2(vec2(5.0, 0.0));
            let name = line(
                ui.painter(),
                rest.left_center(),
                bevy_egui::egui::Align2::LEFT_CENTER,
                &crate::english::capitalised(&draft.region().name),
                (Face::Display, 27.0, GOLD),
                rest.width() * 0.6,
            );
            line(
                ui.painter(),
                name.right_center() + vec2(12.0, 2.0),
                bevy_egui::egui::Align2::LEFT_CENTER,
                &workshop.standing(),
                (Face::Italic, 15.0, MUTED),
                rest.right() - name.right() - 12.0,
            );
            pressed
        })
        .inner;
    if undo || undo_pressed {
        workshop.notice = workshop.draft.to_undo().map(|step| format!("Undone: {step}."));
        workshop.draft.undo();
    } else if redo || redo_pressed {
        workshop.notice = workshop.draft.to_redo().map(|step| format!("Redone: {step}."));
        workshop.draft.redo();
    } else if save || save_pressed || save_as {
        workshop.save(save_as);
    }
    let (region, content) = (workshop.draft.region(), workshop.draft.content());
    let is_land = region.is_land(workshop.selected, content);
    leave.then_some(Choice::Title).or(play.then(|| Choice::Try(if is_land { workshop.selected } else { region.start })))
}

fn tools(ui: &mut Ui, workshop: &mut Workshop) {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    if one_of(ui, 4, 30.0, &mut workshop.tab, Tab::VARIANTS.iter().map(|&tab| (tab, tab.to_string()))) {
        workshop.kit.tool = tools::Tool::Select;
    }
    ui.separator();
    scrolled(ui, workshop.tab as u8, |ui| match workshop.tab {
        Tab::Draw => tools::drawing(ui, workshop),
        Tab::Stock => tools::stocking(ui, workshop),
        Tab::World => world::show(ui, workshop),
        Tab::Map => extent::show(ui, workshop),
        Tab::Import => import::show(ui, workshop),
        Tab::Publish => publish::show(ui, workshop),
        Tab::Test => playtest::show(ui, workshop),
        Tab::Run => table::invitation(ui, workshop),
    });
}

pub fn show(ui: &mut Ui, workshop: &mut Workshop) -> Option<Choice> {
    renaming::follow_or_ask(ui, workshop);
    let focus = ui.memory(|memory| memory.focused());
    if std::mem::replace(&mut workshop.focus, focus) != focus
        || focus.is_none()
            && ui.input(|input| {
                input.pointer.any_pressed() || !input.pointer.any_down() && !input.pointer.any_released()
            })
    {
        workshop.draft.settle();
    }
    let is_clicking = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
    workshop.draft.is_typing = ui.ctx().text_edit_focused() && !is_clicking;
    workshop.notice.take_if(|_| ui.input(|input| input.pointer.any_pressed()));
    workshop.keep_a_draft(ui.ctx());
    if workshop.is_at_the_table {
        let choice = table::show(ui, workshop);
        files::show(ui, workshop);
        return choice;
    }

    let (revision, width) = (workshop.draft.revision(), ui.available_width());
    let choice = docked(Panel::top("top"), 52.0)
        .frame(theme::panel().inner_margin(9))
        .show(ui, |ui| top_bar(ui, workshop))
        .inner;
    docked(Panel::left("tools"), (width * 0.2).clamp(312.0, 380.0)).show(ui, |ui| tools(ui, workshop));
    docked(Panel::right("hex"), (width * 0.23).clamp(310.0, 460.0)).show(ui, |ui| hex::show(ui, workshop));
    CentralPanel::no_frame().show(ui, |ui| {
        let area = ui.max_rect();
        canvas::show(ui, workshop);
        notice(ui, area, workshop.notice.clone().or(workshop.files.failure()).as_deref());
    });
    dungeon::show(ui, workshop);
    discarding::show(ui, workshop);
    publish::ask(ui, workshop);
    files::show(ui, workshop);
    if pressed(ui, Key::Escape) {
        workshop.kit.tool = tools::Tool::Select;
    }
    if workshop.draft.revision() != revision {
        ui.ctx().request_repaint();
    }
    choice
}
