//! Our own fonts, and the system's for names in other scripts.

use std::collections::BTreeSet;

use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily};
use resvg::usvg::fontdb;
use skrifa::{FontRef, MetadataProvider};
use strum::VariantArray;

use super::theme::Face;

fn bytes(face: Face) -> &'static [u8] {
    match face {
        Face::Display => include_bytes!("../../../assets/fonts/IMFellEnglishSC_400Regular.ttf"),
        Face::Prose => include_bytes!("../../../assets/fonts/Alegreya_400Regular.ttf"),
        Face::Italic => include_bytes!("../../../assets/fonts/Alegreya_400Regular_Italic.ttf"),
        Face::Bold => include_bytes!("../../../assets/fonts/Alegreya_700Bold.ttf"),
        Face::Sans => include_bytes!("../../../assets/fonts/AlegreyaSans_400Regular.ttf"),
        Face::SansBold => include_bytes!("../../../assets/fonts/AlegreyaSans_700Bold.ttf"),
    }
}

#[derive(Default)]
pub struct Fonts {
    borrowed: Vec<FontData>,
    installed: bool,
}

/// Strikes from `wanted` the letters that a font has, and says whether there were any.
fn supply(wanted: &mut BTreeSet<char>, font: &[u8], index: u32) -> bool {
    let before = wanted.len();
    if let Ok(font) = FontRef::from_index(font, index) {
        let letters = font.charmap();
        wanted.retain(|&letter| letters.map(letter).is_none());
    }
    wanted.len() < before
}

impl Fonts {
    /// Borrows from the system whatever fonts these texts need.
    pub fn cover<'a>(&mut self, texts: impl Iterator<Item = &'a str>) {
        let mut wanted = texts.flat_map(str::chars).filter(|letter| !letter.is_ascii()).collect();
        supply(&mut wanted, bytes(Face::Prose), 0);
        for font in &self.borrowed {
            supply(&mut wanted, &font.font, font.index);
        }
        if wanted.is_empty() {
            return;
        }
        let mut system = fontdb::Database::new();
        system.load_system_fonts();
        for face in
            system.faces().filter(|face| face.style == fontdb::Style::Normal && face.weight == fontdb::Weight::NORMAL)
        {
            let useful = |font: &[u8], index| {
                supply(&mut wanted, font, index).then(|| FontData { index, ..FontData::from_owned(font.to_vec()) })
            };
            self.borrowed.extend(system.with_face_data(face.id, useful).flatten());
            self.installed = false;
            if wanted.is_empty() {
                break;
            }
        }
    }

    /// Whether there was anything new to install.
    pub fn install(&mut self, ctx: &Context) -> bool {
        if std::mem::replace(&mut self.installed, true) {
            return false;
        }
        let mut fonts = FontDefinitions::empty();
        let name = |face: Face| <&str>::from(face).to_owned();
        let mut fallbacks = vec![name(Face::Prose)];
        for (number, font) in self.borrowed.iter().enumerate() {
            fonts.font_data.insert(number.to_string(), font.clone().into());
            fallbacks.push(number.to_string());
        }
        for &face in Face::VARIANTS {
            fonts.font_data.insert(name(face), FontData::from_static(bytes(face)).into());
            fonts.families.insert(face.family(), [name(face)].into_iter().chain(fallbacks.clone()).collect());
        }
        for built_in in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.insert(built_in, fonts.families[&Face::Sans.family()].clone());
        }
        ctx.set_fonts(fonts);
        true
    }
}
