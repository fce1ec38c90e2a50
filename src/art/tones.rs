//! Recolouring a part. Parts are drawn with fixed colours for skin, hair, cloth, leaves and turf, which stand for any.

use std::sync::{LazyLock, OnceLock};

use ecolor::Color32;
use rustc_hash::FxHashMap;

use crate::content::ArtPart;

pub const fn rgb(colour: u32) -> Color32 {
    Color32::from_rgb((colour >> 16) as u8, (colour >> 8) as u8, colour as u8)
}

/// Gives a colour as SVG has it.
pub fn hex(colour: Color32) -> String {
    format!("#{:02x}{:02x}{:02x}", colour.r(), colour.g(), colour.b())
}

/// Gives the colour of a thing's shaded side.
pub fn shaded(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(rgb(0x3a3a25), 0.2)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wash {
    Skin,
    Hair,
    Cloth,
    Leaves,
    Turf,
}

/// These are in the order of `Wash`. Each has the colour and its shade.
const STAND_INS: [[Color32; 2]; 5] = [
    [rgb(0xe8b98f), rgb(0xc9956b)],
    [rgb(0x7a4a26), rgb(0x5a3419)],
    [rgb(0x9b3b2b), rgb(0x74291f)],
    [rgb(0xa9c172), rgb(0x72934f)],
    [rgb(0xc3cc8c), rgb(0x9fae6e)],
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tones {
    washes: [Option<[Color32; 2]>; 5],
    /// Every colour goes this percentage of the way to another, as with distance.
    haze: Option<(Color32, u8)>,
}

impl Tones {
    pub fn with(mut self, wash: Wash, colours: [Color32; 2]) -> Self {
        self.washes[wash as usize] = Some(colours);
        self
    }

    pub fn hazed(self, toward: Color32, percent: u8) -> Self {
        Self { haze: Some((toward, percent)), ..self }
    }

    /// Leaves out each wash that a part has none of, so that copies which look the same are the same.
    pub fn that_matter_to(mut self, part: ArtPart) -> Self {
        static WASHES: LazyLock<FxHashMap<ArtPart, OnceLock<[bool; 5]>>> =
            LazyLock::new(|| ArtPart::all().map(|part| (part, OnceLock::new())).collect());
        let search = || STAND_INS.map(|[colour, _]| part.svg().contains(&hex(colour)));
        let used = WASHES.get(&part).map(|used| *used.get_or_init(search));
        for (wash, is_used) in self.washes.iter_mut().zip(used.unwrap_or_default()) {
            wash.take_if(|_| !is_used);
        }
        self
    }

    pub fn applied_to(&self, svg: &str) -> String {
        recoloured(svg, |colour, _| {
            let mut pairs = STAND_INS
                .iter()
                .zip(self.washes)
                .filter_map(|(stand_ins, wash)| Some(stand_ins.iter().zip(wash?)))
                .flatten();
            let colour = pairs.find(|(stand_in, _)| **stand_in == colour).map_or(colour, |(_, own)| own);
            self.haze.map_or(colour, |(toward, percent)| colour.lerp_to_gamma(toward, f32::from(percent) / 100.0))
        })
    }
}

/// `change` is also told whether the colour is a line's.
fn recoloured(svg: &str, change: impl Fn(Color32, bool) -> Color32) -> String {
    let mut pieces = svg.split("=\"#");
    let mut all = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece
            .get(..6)
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .filter(|_| piece[6..].starts_with('"'))
        {
            Some(colour) => all += &format!("=\"{}{}", hex(change(rgb(colour), all.ends_with("stroke"))), &piece[6..]),
            None => all += &format!("=\"#{piece}"),
        }
    }
    all
}

/// Only the lines and the darkest washes stay.
pub fn in_black_and_white(svg: &str) -> String {
    recoloured(svg, |colour, is_a_line| {
        if colour.intensity() < if is_a_line { 0.6 } else { 0.25 } { Color32::BLACK } else { Color32::WHITE }
    })
}
