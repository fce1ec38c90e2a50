//! What can open over any screen: the rules and the settings.

use std::{path::PathBuf, sync::Arc};

use bevy_egui::egui::{Context, Key};

use super::{
    look::{
        asking,
        input::{settle_who_leads, take},
        settings::Settings,
    },
    rulebook::Rulebook,
    settings_page::{SettingsPage, scale_that_fits},
};
use crate::{content::Content, files, guide::Reference, source::FileError};

enum Open {
    Rules(Box<Rulebook>),
    Settings(SettingsPage),
}

pub struct Overlays {
    /// As they were last written.
    pub settings: Arc<Settings>,
    /// None if the file could not be read, which is then left as it is.
    folder: Option<PathBuf>,
    /// What the reference was made from. None before the first frame.
    content: Option<Arc<Content>>,
    open: Option<Open>,
}

impl Overlays {
    pub fn new(folder: PathBuf) -> (Self, Option<FileError>) {
        let read = files::settings::read::<Settings>(&folder);
        let (settings, folder) = (read.clone().unwrap_or_default().into(), read.is_ok().then_some(folder));
        (Self { settings, folder, content: None, open: None }, read.err())
    }

    pub fn open_the_settings(&mut self) {
        self.open = Some(Open::Settings(SettingsPage::default()));
    }

    pub fn before_the_screen(&mut self, ctx: &Context, content: &Arc<Content>) {
        if self.content.is_none() {
            Settings::change(ctx, |settings| settings.clone_from(&self.settings));
        }
        if self.content.replace(content.clone()).is_none_or(|last| !Arc::ptr_eq(&last, content)) {
            asking::install(ctx, Reference::of(content));
        }
        settle_who_leads(ctx);
        ctx.set_zoom_factor(scale_that_fits(ctx, &self.settings));
    }

    pub fn after_the_screen(&mut self, ctx: &Context) -> Result<(), FileError> {
        let question = asking::take(ctx);
        if (take(ctx, Key::F1) || question.is_asked) && self.open.is_none() {
            self.open = asking::reference(ctx).map(|reference| Open::Rules(Rulebook::at(&question, &reference).into()));
            ctx.request_repaint();
        } else {
            self.open.take_if(|open| match open {
                Open::Rules(book) => !book.show(ctx),
                Open::Settings(page) => !page.show(ctx),
            });
            asking::take(ctx);
        }
        if take(ctx, Key::F11) {
            Settings::change(ctx, |settings| settings.full_screen ^= true);
        }
        if std::mem::replace(&mut self.settings, Settings::of(ctx)) == self.settings {
            return Ok(());
        }
        ctx.request_repaint();
        self.folder.iter().try_for_each(|folder| files::settings::write(folder, &*self.settings))
    }
}
