//! The form for a region's threat: its name, its clues and its stages.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use crate::{
    content::{Content, ThreatAct, ThreatStage},
    english::capitalised,
    gui::widgets::{
        button::Button,
        fields::{button, name_line, number_field, search_menu, text_area, text_line},
        forms::caption,
        text::remark,
    },
    region::Threat,
    workshop::Draft,
};

pub fn show(ui: &mut Ui, draft: &mut Draft) {
    let mut threat = draft.region().threat.clone();
    if threat.is_none() {
        return remark(ui, "The region has no threat. Stock can place one.");
    }
    threat.take_if(|threat| form(ui, threat, draft.content()));
    if threat != draft.region().threat {
        draft.edit_except_keys("the threat", |region| region.threat = threat);
    }
}

/// The kind's own texts are shown, and are copied into the region only once one is changed.
/// Returns whether the threat is to be removed.
fn form(ui: &mut Ui, threat: &mut Threat, content: &Content) -> bool {
    caption(ui, "The larger threat");
    name_line(ui, &mut threat.name, "Its name");
    remark(
        ui,
        &format!(
            "{}, with its lair in {}. Texts may use {{threat}} and {{place}}.",
            capitalised(threat.kind.as_str()),
            threat.lair
        ),
    );
    let mut clues = threat.clue_texts(content).clone();
    for (number, (text, at)) in clues.iter_mut().zip(threat.clues).enumerate() {
        caption(ui, &format!("The clue in {at}"));
        ui.push_id(("clue", number), |ui| text_area(ui, text, "What is learnt here"));
    }
    if clues != *threat.clue_texts(content) {
        threat.clue_texts = Some(clues);
    }
    let mut stages = threat.stages(content).to_vec();
    stages_form(ui, &mut stages);
    if stages != threat.stages(content) {
        threat.stages = stages;
    }
    let mut days = threat.days_a_stage.unwrap_or(0);
    number_field(ui, "Days a stage", &mut days, 0..=365);
    remark(ui, "With 0, the days go by the region's distances.");
    threat.days_a_stage = Some(days).filter(|&days| days > 0);
    button(ui, "Have no threat")
}

/// The last stage is always the fall of home.
fn stages_form(ui: &mut Ui, stages: &mut Vec<ThreatStage>) {
    let mut removed = None;
    for (index, stage) in stages.iter_mut().enumerate() {
        ui.push_id(index, |ui| {
            caption(ui, &format!("Stage {}", index + 1));
            text_line(ui, &mut stage.title, "What is coming, in a few words");
            text_area(ui, &mut stage.text, "What is told when it comes");
            if stage.act == ThreatAct::TakeHome {
                return remark(ui, stage.act.meaning());
            }
            let acts = ThreatAct::VARIANTS
                .iter()
                .filter(|&&act| act != ThreatAct::TakeHome)
                .map(|&act| (act, act.meaning(), None));
            stage.act = search_menu(ui, Button::new(stage.act.meaning()), acts).unwrap_or(stage.act);
            removed = removed.or(button(ui, "Remove this stage").then_some(index));
        });
    }
    if let Some(index) = removed {
        stages.remove(index);
    }
    if stages.len() < ThreatStage::MOST && button(ui, "Add a stage") {
        let stage = ThreatStage {
            act: ThreatAct::Prowl,
            title: "It spreads".into(),
            text: "{threat} has taken {place}.".into(),
        };
        stages.insert(stages.len() - 1, stage);
    }
}
