//! This module links text that names a rule to the rules reference. Widgets record the words in egui's context, and the
//! rules overlay reads them.

use std::sync::Arc;

use bevy_egui::egui::{Context, Id, Response};

use super::input::is_pointed_at;
use crate::guide::Reference;

#[derive(Clone, Default)]
pub struct RuleQuery {
    /// These words are being pointed at in this frame.
    pub subject: String,
    pub mentioned: String,
    pub is_asked: bool,
}

pub fn point_at(ctx: &Context, words: &str) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<RuleQuery>(Id::NULL).subject = words.into());
}

/// Adds words from the body of a tooltip, whose rules are listed after those of its title.
pub fn mention(ctx: &Context, words: &str) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<RuleQuery>(Id::NULL).mentioned += &format!("{words}. "));
}

pub fn ask(ctx: &Context, words: &str) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<RuleQuery>(Id::NULL).is_asked = true);
    point_at(ctx, words);
}

/// Pressing F1 over the widget, or right-clicking it, opens the rules that the words name.
pub fn link(response: &Response, words: &str) {
    let ctx = &response.ctx;
    if is_pointed_at(response) {
        point_at(ctx, words);
    }
    if response.hovered() && ctx.input(|input| input.pointer.secondary_clicked()) && rule_in(ctx, words).is_some() {
        ask(ctx, words);
    }
}

pub fn take(ctx: &Context) -> RuleQuery {
    ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}

pub fn install(ctx: &Context, reference: Reference) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(reference)));
}

pub fn reference(ctx: &Context) -> Option<Arc<Reference>> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

/// Returns the title of the first rule that the words name.
pub fn rule_in(ctx: &Context, words: &str) -> Option<String> {
    reference(ctx)?.named_in(words).first().map(|topic| topic.title.clone())
}

pub fn rule_pointed_at(ctx: &Context) -> Option<String> {
    rule_in(ctx, &ctx.data(|data| data.get_temp::<RuleQuery>(Id::NULL))?.subject)
}
