//! This module installs the fonts in egui.

use bevy::prelude::*;
use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily};
use strum::VariantArray;

use crate::atlas::fonts::{Borrowed, Face};

#[derive(Resource, Default)]
pub struct Fonts {
    borrowed: Borrowed,
    /// egui has been given this many of the system's fonts.
    installed: Option<usize>,
}

impl Fonts {
    pub fn cover<'a>(&mut self, texts: impl Iterator<Item = &'a str>) {
        self.borrowed.cover(texts);
    }

    /// Returns whether there was anything new to install.
    pub fn install(&mut self, ctx: &Context) -> bool {
        if self.installed.replace(self.borrowed.0.len()) == Some(self.borrowed.0.len()) {
            return false;
        }
        let mut fonts = FontDefinitions::empty();
        let name = |face: Face| <&str>::from(face).to_owned();
        let mut fallbacks = vec![name(Face::Prose)];
        for (number, (font, index)) in self.borrowed.0.iter().enumerate() {
            fonts
                .font_data
                .insert(number.to_string(), FontData { index: *index, ..FontData::from_owned(font.clone()) }.into());
            fallbacks.push(number.to_string());
        }
        for &face in Face::VARIANTS {
            fonts.font_data.insert(name(face), FontData::from_static(face.bytes()).into());
            fonts.families.insert(face.family(), [name(face)].into_iter().chain(fallbacks.clone()).collect());
        }
        for built_in in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.insert(built_in, fonts.families[&Face::Sans.family()].clone());
        }
        ctx.set_fonts(fonts);
        true
    }
}
