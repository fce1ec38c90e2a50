//! This module provides the bundled fonts, and finds system fonts for names in other scripts.

use std::{collections::BTreeSet, sync::Arc};

use resvg::usvg::{Options, fontdb};
use skrifa::{FontRef, MetadataProvider};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
pub enum Face {
    /// This face has small capitals, and is used for headings and for names on the map.
    Display,
    Prose,
    Italic,
    Bold,
    Sans,
    SansBold,
}

impl Face {
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Display => include_bytes!("../../assets/fonts/IMFellEnglishSC_400Regular.ttf"),
            Self::Prose => include_bytes!("../../assets/fonts/Alegreya_400Regular.ttf"),
            Self::Italic => include_bytes!("../../assets/fonts/Alegreya_400Regular_Italic.ttf"),
            Self::Bold => include_bytes!("../../assets/fonts/Alegreya_700Bold.ttf"),
            Self::Sans => include_bytes!("../../assets/fonts/AlegreyaSans_400Regular.ttf"),
            Self::SansBold => include_bytes!("../../assets/fonts/AlegreyaSans_700Bold.ttf"),
        }
    }

    /// Returns the CSS declarations that select this face.
    pub fn css(self) -> &'static str {
        match self {
            Self::Display => "font-family:'IM FELL English SC'",
            Self::Prose => "font-family:Alegreya",
            Self::Italic => "font-style:italic;font-family:Alegreya",
            Self::Bold => "font-weight:bold;font-family:Alegreya",
            Self::Sans => "font-family:'Alegreya Sans'",
            Self::SansBold => "font-weight:bold;font-family:'Alegreya Sans'",
        }
    }

    /// Returns a CSS rule that contains the font's data, so that a page needs no other file.
    pub fn embedded(self) -> String {
        let compressed: &[u8] = match self {
            Self::Display => include_bytes!("../../assets/fonts/web/IMFellEnglishSC_400Regular.woff2"),
            Self::Prose => include_bytes!("../../assets/fonts/web/Alegreya_400Regular.woff2"),
            Self::Italic => include_bytes!("../../assets/fonts/web/Alegreya_400Regular_Italic.woff2"),
            Self::Bold => include_bytes!("../../assets/fonts/web/Alegreya_700Bold.woff2"),
            Self::Sans | Self::SansBold => include_bytes!("../../assets/fonts/web/AlegreyaSans_400Regular.woff2"),
        };
        format!(
            "@font-face{{{};src:url(data:font/woff2;base64,{})}}",
            self.css(),
            base64::Engine::encode(&base64::prelude::BASE64_STANDARD, compressed)
        )
    }
}

/// These are fonts taken from the system. Each is a font file's bytes and the index of a face in that file.
#[derive(Default)]
pub struct Borrowed(pub Vec<(Vec<u8>, u32)>);

/// Removes from `wanted` the characters that a font has, and returns whether there were any.
fn supply(wanted: &mut BTreeSet<char>, font: &[u8], index: u32) -> bool {
    let before = wanted.len();
    if let Ok(font) = FontRef::from_index(font, index) {
        let letters = font.charmap();
        wanted.retain(|&letter| letters.map(letter).is_none());
    }
    wanted.len() < before
}

impl Borrowed {
    /// Loads the system fonts that the texts need, and returns the characters that no font has.
    pub fn cover<'a>(&mut self, texts: impl Iterator<Item = &'a str>) -> BTreeSet<char> {
        let mut wanted = texts.flat_map(str::chars).filter(|letter| !letter.is_ascii()).collect();
        supply(&mut wanted, Face::Prose.bytes(), 0);
        for (font, index) in &self.0 {
            supply(&mut wanted, font, *index);
        }
        let mut system = fontdb::Database::new();
        if !wanted.is_empty() {
            system.load_system_fonts();
        }
        for face in
            system.faces().filter(|face| face.style == fontdb::Style::Normal && face.weight == fontdb::Weight::NORMAL)
        {
            let useful = |font: &[u8], index| supply(&mut wanted, font, index).then(|| (font.to_vec(), index));
            self.0.extend(system.with_face_data(face.id, useful).flatten());
            if wanted.is_empty() {
                break;
            }
        }
        wanted
    }

    /// Returns the system fonts that an export needs, and a note about any characters that cannot be printed.
    pub fn for_print(subject: &super::Subject) -> (Self, Option<String>) {
        let mut fonts = Self::default();
        let missing: String = fonts.cover(subject.words()).into_iter().take(20).collect();
        (
            fonts,
            (!missing.is_empty())
                .then(|| format!("No font on this system has these letters, so they are not printed: {missing}")),
        )
    }

    pub fn for_svg(&self) -> Options<'static> {
        let mut fonts = fontdb::Database::new();
        for face in Face::VARIANTS {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(face.bytes())));
        }
        for (font, _) in &self.0 {
            fonts.load_font_data(font.clone());
        }
        Options { fontdb: fonts.into(), ..Options::default() }
    }
}
