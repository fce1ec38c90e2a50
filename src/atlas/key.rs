//! This module describes hexes and rooms, both for a booklet and for the GM's screens.

use std::sync::Arc;

use emath::Vec2;

use super::{svg::Svg, text::Voice};
use crate::{
    art::drawing::Drawing,
    content::{Content, Creature, Id},
    english::{capitalised, counted, indefinite, listed},
    region::{Dungeon, HexNumber, Key, Region, Room, Site},
    worldgen::{Habitat, build_dungeon},
};

#[derive(Clone)]
pub enum Block {
    Chapter(String),
    /// Nothing links to this.
    Subheading(String),
    /// Links refer to a heading by its `anchor`, which is a hex number or an id.
    Heading {
        anchor: String,
        title: String,
    },
    Aloud(String),
    Plain(String),
    /// This is the GM's own Markdown.
    Written(Voice, String),
    /// `see` is an anchor to link to, and the text of the link.
    Fact {
        label: String,
        text: String,
        see: Option<(String, String)>,
    },
    Plan(Arc<PrintedPlan>),
}

/// The plan of a dungeon's level, or of a settlement.
pub struct PrintedPlan {
    pub drawing: Drawing,
    pub lettering: Svg,
    /// It is printed as large as a dungeon of this size in feet would be.
    pub size: Vec2,
}

pub fn fact(label: impl ToString, text: impl ToString) -> Block {
    Block::Fact { label: label.to_string(), text: text.to_string(), see: None }
}

impl Block {
    pub(super) fn see(self, anchor: impl ToString, called: &str) -> Self {
        if let Self::Fact { label, text, .. } = self {
            Self::Fact { label, text, see: Some((anchor.to_string(), called.into())) }
        } else {
            self
        }
    }
}

pub(super) fn dungeon_anchor(at: HexNumber, site: &Site) -> String {
    format!("{at}-{}", site.id())
}

#[derive(Clone, Copy)]
pub struct KeyWriter<'a> {
    pub region: &'a Region,
    pub content: &'a Content,
    pub for_players: bool,
}

impl KeyWriter<'_> {
    pub fn title(self, at: HexNumber) -> String {
        let terrain = self.region.ground.get(at).map_or("off the map", |terrain| &self.content.terrains[terrain].name);
        self.region
            .keys
            .get(&at)
            .and_then(|key| key.any_name())
            .map_or(capitalised(terrain), |name| format!("{}, {terrain}", capitalised(name)))
    }

    pub fn plan_of(self, at: HexNumber, site: &Site) -> Option<Dungeon> {
        Some(build_dungeon(site.dungeon.as_ref()?, Habitat::of(at, site, self.region, self.content)?))
    }

    /// Gives the smallest and largest size of the lair's group, because each campaign rolls its own number.
    fn lair(self, at: HexNumber, site: &Site, id: &Id<Creature>) -> Block {
        let kind = &self.content.creatures[id];
        if let Some(number) = site.number {
            let name = if number.greatest() > 1 { &kind.plural } else { &kind.name };
            return fact("Lair", format!("{} {name}.", number.amount())).see(id, "Stats");
        }
        let strength = self.content.rules.band(self.region.danger(at, self.content)).lair;
        let [least, most] = [1, u32::MAX].map(|face| kind.group_size(strength, self.content, |sides| face.min(sides)));
        let fewer = if least < most { format!(", or as few as {least} in all") } else { String::new() };
        fact("Lair", format!("{}{fewer}.", capitalised(&kind.group_of(most, self.content)))).see(id, "Stats")
    }

    fn treasure(
        self,
        gold: Option<crate::content::Gold>,
        kind: Option<&Id<crate::content::Treasure>>,
        items: &[Id<crate::content::Item>],
    ) -> Option<String> {
        let all = gold
            .filter(|gold| gold.0 > 0)
            .map(|gold| gold.to_string())
            .into_iter()
            .chain(kind.map(|kind| format!("treasure type {kind}")));
        let all: Vec<_> = all.chain(items.iter().map(|item| indefinite(&self.content.items[item].name))).collect();
        (!all.is_empty()).then(|| listed(&all))
    }

    fn site(self, at: HexNumber, site: &Site, blocks: &mut Vec<Block>) {
        let kind = &self.content.features[&site.kind];
        let label = site
            .name
            .as_ref()
            .map_or(capitalised(&kind.name), |name| format!("{}, {}", capitalised(name), indefinite(&kind.name)));
        let sight = if site.is_hidden(self.content) {
            format!("Hidden. {}", kind.sign)
        } else if site.is_landmark(self.content) {
            "Seen from afar.".into()
        } else {
            String::new()
        };
        let has_a_scene = !self.for_players && (kind.scene.is_some() || !kind.boons.is_empty());
        blocks.push(if has_a_scene {
            fact(label, sight).see(format!("place-{}", site.kind), "What it offers")
        } else {
            fact(label, sight)
        });
        let is_described = self.region.keys.get(&at).is_some_and(Key::has_words_of_its_own);
        let found = (!self.for_players && !is_described).then(|| {
            kind.found[(at.column * 7 + at.row * 3 + at.column * at.row / 2).rem_euclid(4) as usize % kind.found.len()]
                .clone()
        });
        blocks.extend(site.text.clone().or(found).map(Block::Aloud));
        blocks.extend(site.lair.iter().map(|id| self.lair(at, site, id)));
        blocks.extend(
            self.treasure(site.gold, site.treasure.as_ref(), &site.items)
                .map(|treasure| fact("Treasure", capitalised(&treasure) + ".")),
        );
        blocks.extend(site.dungeon.iter().map(|dungeon| {
            let rooms = if dungeon.rooms.is_empty() {
                dungeon.size.map(|size| u32::from(size) * u32::from(dungeon.levels.unwrap_or(1)))
            } else {
                Some(dungeon.rooms.len() as u32)
            };
            fact("Dungeon", rooms.map(|rooms| counted(rooms, "room.", "rooms.")).unwrap_or_default())
                .see(dungeon_anchor(at, site), "Plan")
        }));
    }

    pub fn hex(self, at: HexNumber) -> Vec<Block> {
        let region = self.region;
        let content = self.content;
        let mut blocks = Vec::new();
        if let Some(key) = region.keys.get(&at) {
            blocks.extend(key.text.clone().map(Block::Aloud));
            for passages in key.entry.chunk_by(|a, b| a.aloud == b.aloud) {
                let markdown = passages.iter().map(|passage| passage.text.as_str()).collect::<Vec<_>>().join("\n\n");
                blocks.push(Block::Written(if passages[0].aloud { Voice::Aloud } else { Voice::Plain }, markdown));
            }
            for site in &key.sites {
                self.site(at, site, &mut blocks);
            }
            blocks.extend(key.hazard.iter().map(|id| &content.hazards[id]).map(|hazard| {
                fact(
                    "Hazard",
                    format!(
                        "{}: {} to try, and a failure {}.",
                        capitalised(&hazard.name),
                        content.rules.hazard_miles(hazard.grade),
                        hazard.harm.in_words()
                    ),
                )
            }));
            blocks.extend(
                key.notes.iter().map(|notes| fact(if self.for_players { "Our note" } else { "Secret" }, notes)),
            );
            blocks.extend((!key.tags.is_empty()).then(|| fact("Tags", key.tags.join(", "))));
        }
        blocks.extend(
            region
                .factions
                .iter()
                .filter(|faction| faction.seat == at)
                .map(|faction| fact("Seat", format!("Of {}, under {}.", faction.name, faction.leader))),
        );
        let part = region
            .threat
            .as_ref()
            .and_then(|threat| Some((&threat.name, threat.trail().iter().position(|&hex| hex == at)?)));
        blocks.extend(part.map(|(name, place)| {
            fact(
                "Threat",
                format!(
                    "{} {name}.",
                    ["The first clue to", "The second clue to", "The last clue to", "The lair of"][place]
                ),
            )
        }));
        blocks
    }

    pub fn room(self, at: HexNumber, site: &Site, room: &Room) -> Vec<Block> {
        let content = self.content;
        let chamber = room.chamber.as_ref().map(|id| (id, &content.chambers[id]));
        let seen = [Some(&room.text).filter(|text| !text.is_empty()), chamber.map(|(_, chamber)| &chamber.scene.text)]
            .into_iter()
            .flatten()
            .cloned()
            .map(Block::Aloud);
        let trap = room.trap.as_ref().map(|id| &content.traps[id]).map(|trap| {
            let place = if trap.on_treasure { ", on the treasure" } else { "" };
            let harm = super::scenes::upshots(&trap.sprung.1, content);
            fact(
                "Trap",
                format!(
                    "{}{place}. {} Found by {}; save against {}{harm}{}.",
                    capitalised(&trap.name),
                    trap.signs[0],
                    trap.found_by.to_string().to_lowercase(),
                    trap.save,
                    if trap.loud { "; loud" } else { "" }
                ),
            )
        });
        let facts = [
            chamber.map(|(id, _)| fact("A choice", "").see(format!("room-{id}"), "What can be tried")),
            site.lair.as_ref().filter(|_| room.heart).map(|id| self.lair(at, site, id)),
            room.dwellers.as_ref().filter(|_| !room.heart || site.lair.is_none()).map(|(id, count)| {
                fact("Dwellers", capitalised(&content.creatures[id].group_of(*count, content)) + ".").see(id, "Stats")
            }),
            trap,
            room.hoard.as_ref().map(|hoard| {
                fact(
                    if hoard.hidden { "Hidden treasure" } else { "Treasure" },
                    format!(
                        "In {}: {}.",
                        hoard.coffer(),
                        self.treasure(Some(hoard.gold), hoard.treasure.as_ref(), &hoard.items)
                            .unwrap_or("nothing".into())
                    ),
                )
            }),
        ];
        let notes = (!room.notes.is_empty()).then(|| Block::Written(Voice::Plain, room.notes.clone()));
        seen.chain(notes).chain(facts.into_iter().flatten()).collect()
    }
}
