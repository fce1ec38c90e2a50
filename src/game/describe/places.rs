//! Places and times in words.

use crate::{
    game::view::{KnownHex, View},
    region::HexNumber,
};

/// Gives a hex as the party knows it: "Harrowgate", or "forest 0304", or "hex 0304".
pub fn place(view: &View, at: HexNumber) -> String {
    match view.hex(at) {
        Some(KnownHex { name: Some(name), .. }) => name.into(),
        Some(hex) => format!("{} {}", view.content().terrains[hex.terrain].name, view.numbering().show(at)),
        None => format!("hex {}", view.numbering().show(at)),
    }
}

pub fn directions_to(view: &View, to: HexNumber) -> String {
    view.layout().directions(view.at(), to)
}

pub fn time_of_year(view: &View) -> String {
    if view.calendar().season(view.clock().day()).is_some() {
        return view.season().to_string();
    }
    let part = ["early ", "mid-", "late "][view.state.scenario.thirds_of_a_season(view.clock()) % 3];
    format!("{part}{}", view.season())
}
