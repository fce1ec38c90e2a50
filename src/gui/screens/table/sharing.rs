//! Sharing the game with the players' own screens, and what the GM sends to them.

use std::net::{IpAddr, TcpListener};

use bevy_egui::egui::{Color32, Label, Rect, Sense, Ui, Vec2, vec2};
use qrcode::{Color, QrCode};

use crate::{
    content::EncodedImage,
    english::counted,
    files::Folders,
    game::{Command, GmCommand, Handout, View},
    gui::{
        session::table_game::TableGame,
        theme::{ALERT, Face, PARCHMENT},
        widgets::{
            button::Button,
            fields::{button, buttons, text_area, text_line, toggle},
            file_paths::{FileDialogKind, path_line},
            forms::caption,
            text::remark,
        },
    },
    share::{self, Share},
    workshop::read_small_picture,
};

const CODE_SIDE: f32 = 190.0;
const HANDOUT_PIXELS: f32 = 1200.0;

#[derive(Default)]
pub struct SharingForm {
    local_addresses: Option<Vec<IpAddr>>,
    failure: Option<String>,
}

/// Each module is a whole number of pixels, inside the white border that a camera needs.
fn code(ui: &mut Ui, address: &str) {
    const BORDER: usize = 3;
    let Ok(code) = QrCode::new(address) else { return };
    let (area, _) = ui.allocate_exact_size(Vec2::splat(CODE_SIDE), Sense::hover());
    let pixel = ui.pixels_per_point().recip();
    let side = (CODE_SIDE / (code.width() + 2 * BORDER) as f32 / pixel).floor() * pixel;
    let corner = ((area.center() - Vec2::splat(side * code.width() as f32 / 2.0)) / pixel).round() * pixel;
    ui.painter().rect_filled(area, 4, Color32::WHITE);
    for (place, _) in code.to_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark) {
        let at = corner + vec2((place % code.width()) as f32, (place / code.width()) as f32) * side;
        ui.painter().rect_filled(Rect::from_min_size(at, Vec2::splat(side)), 0, Color32::BLACK);
    }
}

enum Wanted {
    Start(IpAddr),
    NewAddress,
    Stop,
}

fn running(ui: &mut Ui, share: &Share) -> Option<Wanted> {
    let address = share.addresses().into_iter().next()?;
    let row = ui.horizontal_top(|ui| {
        code(ui, &address);
        let column = ui.vertical(|ui| {
            ui.add(Label::new(Face::SansBold.text(&address, 16.0, PARCHMENT)).selectable(true).wrap());
            let reach = if share.listens_at().ip().is_loopback() {
                "this computer, or through a tunnel"
            } else {
                "this network"
            };
            let pages = counted(share.pages_open() as u32, "page is", "pages are");
            remark(ui, &format!("It opens on {reach}, for anyone who has the address. {pages} open."));
            if button(ui, "Copy the address") {
                ui.ctx().copy_text(address);
            }
            let mut is_allowed = share.marks().are_allowed;
            if toggle(ui, "Players may point and pin notes", &mut is_allowed, ui.available_width()) {
                share.allow_marks(is_allowed);
            }
            buttons(ui, ["New address", "Stop sharing"].map(Button::new))
        });
        column.inner
    });
    let [renew, stop] = row.inner;
    renew.then_some(Wanted::NewAddress).or(stop.then_some(Wanted::Stop))
}

fn stopped(ui: &mut Ui, form: &mut SharingForm) -> Option<Wanted> {
    remark(
        ui,
        "Players open a page with their map, the story so far and your handouts. It needs no install and no account, and has nothing secret in it.",
    );
    let here = Button {
        brief: "for a second screen, or a tunnel to distant players",
        highlighted: true,
        ..Button::new("Share on this computer only")
    };
    let mut wanted = buttons(ui, [here])[0].then_some(share::LOOPBACK);
    for &address in form.local_addresses.get_or_insert_with(share::local_addresses).iter() {
        let brief = format!("for phones on the same Wi-Fi or VPN, at {address}");
        wanted = wanted
            .or(buttons(ui, [Button { brief: &brief, ..Button::new("Share on the local network") }])[0]
                .then_some(address));
    }
    wanted.map(Wanted::Start)
}

pub fn show(ui: &mut Ui, table: &mut TableGame, form: &mut SharingForm, folders: &Folders) {
    let wanted = match &table.share {
        Some(share) => running(ui, share),
        None => stopped(ui, form),
    };
    if let Some(wanted) = wanted {
        let old = table.share.take().map(|share| share.listens_at());
        let listener = match wanted {
            Wanted::Start(address) => Some(share::listen_on(address)),
            Wanted::NewAddress => old.map(|old| TcpListener::bind(old).or_else(|_| share::listen_on(old.ip()))),
            Wanted::Stop => None,
        };
        let started = listener.map(|listener| table.start_sharing(listener?, folders));
        form.failure = started.and_then(Result::err).map(|error| format!("The page cannot be served: {error}"));
    }
    if let Some(failure) = &form.failure {
        ui.label(Face::SansBold.text(failure, 15.0, ALERT));
    }
    toggle(ui, "A players' window on this computer", &mut table.has_players_window, ui.available_width());
}

#[derive(Default)]
pub struct HandoutForm {
    title: String,
    text: String,
    path: String,
    picture: Option<Result<EncodedImage, String>>,
}

pub fn handouts(ui: &mut Ui, view: &View, form: &mut HandoutForm) -> Option<GmCommand> {
    text_line(ui, &mut form.title, "Its title");
    text_area(ui, &mut form.text, "Its words");
    if let Some(path) =
        path_line(ui, &mut form.path, "A picture, if it has one", "Add the picture", FileDialogKind::Open)
    {
        form.picture = Some(read_small_picture(&path, HANDOUT_PIXELS).map_err(|error| error.to_string()));
    }
    match &form.picture {
        Some(Ok(_)) => remark(ui, "The picture is added."),
        Some(Err(cause)) => _ = ui.label(Face::SansBold.text(cause, 15.0, ALERT)),
        None => {}
    }
    let is_unread = !form.path.trim().is_empty() && !matches!(form.picture, Some(Ok(_)));
    let [hand, tell] = buttons(
        ui,
        [
            Button {
                brief: "it stays under Handouts",
                highlighted: true,
                disabled: form.title.trim().is_empty() || is_unread,
                ..Button::new("Hand it out")
            },
            Button {
                brief: "they go into the story",
                disabled: form.text.trim().is_empty(),
                ..Button::new("Only tell the words")
            },
        ],
    );
    let HandoutForm { title, text, picture, .. } = &*form;
    let picture = picture.clone().and_then(Result::ok);
    let command = hand.then(|| GmCommand::HandOut(Handout { title: title.trim().into(), text: text.clone(), picture }));
    let mut command = command.or(tell.then(|| GmCommand::Tell(text.trim().into())));
    if command.as_ref().is_some_and(|command| view.check(&Command::Gm(command.clone())).is_ok()) {
        *form = HandoutForm::default();
    }
    let given = &view.gm_table()?.record.handouts;
    if !given.is_empty() {
        caption(ui, "Handed out");
    }
    for (place, handout) in given.iter().enumerate() {
        command =
            command.or(button(ui, &format!("Take back “{}”", handout.title)).then_some(GmCommand::Withdraw(place)));
    }
    command
}
