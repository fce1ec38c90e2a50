//! This module describes a hex or a room in the same words as the booklet.

use bevy_egui::egui::{TextFormat, Ui, text::LayoutJob};

use crate::{
    atlas::key::{Block, KeyWriter},
    content::Content,
    english::{capitalised, listed},
    gui::{
        theme::{ALERT, BLUE, Face, GOLD, MUTED, PARCHMENT},
        widgets::text::remark,
    },
    region::{HexNumber, Region},
};

pub fn blocks(ui: &mut Ui, blocks: Vec<Block>, content: &Content) {
    for block in blocks {
        let mut job = LayoutJob::default();
        let mut add =
            |text: &str, face: Face, size, colour| job.append(text, 0.0, TextFormat::simple(face.at(size), colour));
        match block {
            Block::Aloud(text) => add(&text, Face::Italic, 17.0, BLUE),
            Block::Fact { label, text, see } => {
                add(&format!("{label}. "), Face::Bold, 16.0, if label == "Secret" { ALERT } else { GOLD });
                add(&text, Face::Prose, 16.0, PARCHMENT);
                let anchor = see.map(|see| see.0).unwrap_or_default();
                let scene = anchor
                    .strip_prefix("place-")
                    .and_then(|id| content.features.get(id)?.scene.as_ref())
                    .or(anchor.strip_prefix("room-").and_then(|id| Some(&content.chambers.get(id)?.scene)));
                let more = content.creatures.get(&*anchor).map(|kind| kind.stat_line()).or(scene.map(|scene| {
                    format!(
                        "Choices: {}.",
                        scene.choices.iter().map(|choice| choice.label.to_lowercase()).collect::<Vec<_>>().join("; ")
                    )
                }));
                if let Some(more) = more {
                    add(&format!(" {more}"), Face::Sans, 14.0, MUTED);
                }
            }
            _ => continue,
        }
        ui.label(job);
    }
}

pub fn title(ui: &mut Ui, at: HexNumber, region: &Region, content: &Content) {
    ui.label(Face::Display.text(
        format!("{at}  {}", KeyWriter { region, content, for_players: false }.title(at)),
        21.0,
        GOLD,
    ));
    let Some(terrain) = region.ground.get(at).map(|terrain| &content.terrains[terrain]) else { return };
    let ways: std::collections::BTreeSet<_> =
        region.ways.through(at).map(|way| way.name.clone().unwrap_or(way.kind.to_string())).collect();
    let facts = [
        format!("{} to enter", terrain.miles),
        format!("lost on {}", terrain.difficulty),
        format!("{} country", region.danger(at, content)),
    ];
    remark(
        ui,
        &capitalised(
            &facts
                .into_iter()
                .chain((at == region.start).then(|| "home".into()))
                .chain(ways.into_iter().take(4))
                .collect::<Vec<_>>()
                .join(" · "),
        ),
    );
}

pub fn hex(ui: &mut Ui, at: HexNumber, region: &Region, content: &Content) {
    let mut all = KeyWriter { region, content, for_players: false }.hex(at);
    if all.is_empty() {
        remark(ui, "Nothing is keyed here.");
    }
    let fact = crate::atlas::key::fact;
    all.extend(region.people.get(&at).map(|people| {
        fact("People", people.iter().map(|person| person.styled()).collect::<Vec<_>>().join(", ") + ".")
    }));
    all.extend(
        region
            .leads
            .iter()
            .chain(&region.rumours)
            .filter(|lead| lead.to == at)
            .map(|lead| fact("Rumour", lead.text.clone())),
    );
    all.extend(
        region
            .quests
            .iter()
            .filter(|quest| quest.to == at || quest.from == at)
            .map(|quest| fact("Quest", quest.title.clone())),
    );
    let key = region.keys.get(&at);
    let sites = region.sites(at).iter().filter(|site| site.is_common_knowledge(content));
    let known = sites.map(|site| {
        let name = site.name.as_ref().or(key.and_then(|key| key.name.as_ref()));
        format!(
            "the {}{}",
            content.features[&site.kind].name,
            name.map(|name| format!(" “{name}”")).unwrap_or_default()
        )
    });
    let words = key.is_some_and(|key| key.known == Some(true)).then(|| "its name and what is read aloud".into());
    let known: Vec<_> = ["its terrain".into()].into_iter().chain(known).chain(words).collect();
    all.extend(key.map(|key| match key.known {
        Some(false) => fact("The players' edition", "Has nothing of this hex.".to_owned()),
        _ => fact("The players' edition", format!("Has {}.", listed(&known))),
    }));
    all.extend(region.table_for(at).map(|table| fact("Encounters", table.name.clone())));
    blocks(ui, all, content);
}
