//! This module describes a hex or a room in the same words as the booklet.

use bevy_egui::egui::Ui;

use crate::{
    atlas::{
        key::{Block, KeyWriter},
        scenes, stats,
    },
    content::{Content, Hours},
    english::{capitalised, listed},
    gui::{
        screen::Screen,
        theme::{Face, GOLD, MUTED},
        widgets::{markup, text::remark},
    },
    region::{HexNumber, Region, Standing},
};

/// In place of a link to a creature or a scene, it has the creature's stat line or the scene's choices.
pub fn blocks(ui: &mut Ui, blocks: Vec<Block>, region: &Region, content: &Content) {
    for mut block in blocks {
        let anchor = if let Block::Fact { see, .. } = &mut block { see.take() } else { None }
            .map(|see| see.0)
            .unwrap_or_default();
        if let Some((voice, paragraphs)) = block.text(region) {
            markup::show(ui, voice, &paragraphs);
        }
        let scene = anchor
            .strip_prefix("place-")
            .and_then(|id| content.features.get(id)?.scene.as_ref())
            .or(anchor.strip_prefix("room-").and_then(|id| Some(&content.chambers.get(id)?.scene)));
        let opening = scene.filter(|_| anchor.starts_with("place-")).map(|scene| Block::Aloud(scene.text.clone()));
        for block in opening
            .into_iter()
            .chain(scene.into_iter().flat_map(|scene| &scene.choices).map(|each| scenes::choice(each, content)))
        {
            block.text(region).into_iter().for_each(|(voice, paragraphs)| markup::show(ui, voice, &paragraphs));
        }
        let unrun = region
            .creatures
            .get(&*anchor)
            .filter(|own| !own.unrun.is_empty())
            .map(|own| format!("Also: {}.", listed(&own.unrun)));
        for more in content.creatures.get(&*anchor).map(|kind| stats::line(kind, content)).into_iter().chain(unrun) {
            ui.label(Face::Sans.text(more, 14.0, MUTED));
        }
    }
}

pub fn title(ui: &mut Ui, at: HexNumber, region: &Region, content: &Content) {
    ui.label(Face::Display.text(
        format!("{}  {}", region.numbering.show(at), KeyWriter { region, content, for_players: false }.title(at)),
        21.0,
        GOLD,
    ));
    let Some(terrain) = region.ground.get(at).map(|terrain| &content.terrains[terrain]) else { return };
    let ways: std::collections::BTreeSet<_> =
        region.ways.through(at).map(|way| way.name.clone().unwrap_or(way.kind.to_string())).collect();
    let procedure = &region.procedure;
    let facts = [
        format!("{} to enter", procedure.travel.unit.counted(procedure.cost_to_enter(terrain, None, content))),
        match &procedure.lost.odds {
            Some(own) => format!("lost on {} or under, on {}", own.at_most.of(terrain, content), own.dice.short()),
            None => format!("lost on {}", terrain.difficulty),
        },
        format!("{} country", region.danger(at, content)),
    ];
    remark(
        ui,
        &capitalised(
            &facts
                .into_iter()
                .chain((at == region.start).then(|| "home".into()))
                .chain(region.keys.get(&at).filter(|key| key.standing == Standing::Rolled).map(|_| "rolled".into()))
                .chain(ways.into_iter().take(4))
                .collect::<Vec<_>>()
                .join(" · "),
        ),
    );
}

/// Only the workshop says what the players' edition has of the hex.
pub fn hex(ui: &mut Ui, at: HexNumber, region: &Region, content: &Content, screen: Screen) {
    let mut all = KeyWriter { region, content, for_players: false }.hex(at);
    if all.is_empty() {
        remark(ui, "Nothing is keyed here.");
    }
    let fact = crate::atlas::key::fact;
    all.extend(region.people.get(&at).filter(|_| !region.keys.contains_key(&at)).map(|people| {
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
    all.extend(key.filter(|_| screen == Screen::Workshop).map(|key| match key.known {
        Some(false) => fact("The players' edition", "Has nothing of this hex.".to_owned()),
        _ => fact("The players' edition", format!("Has {}.", listed(&known))),
    }));
    let mut tables: Vec<_> = [Hours::Day, Hours::Night]
        .into_iter()
        .filter_map(|now| Some(region.table_for(at, now)?.name.as_str()))
        .collect();
    tables.dedup();
    all.extend((!tables.is_empty()).then(|| fact("Encounters", listed(&tables))));
    blocks(ui, all, region, content);
}
