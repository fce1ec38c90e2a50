//! This module describes hexes and rooms, both for a booklet and for the GM's screens.

use std::sync::Arc;

use emath::Vec2;

use super::{stats, svg::Svg, text::Voice};
use crate::{
    art::drawing::Drawing,
    content::{AvoidanceRoll, Content, Creature, Gold, HazardHarm, Id, Victims},
    english::{capitalised, counted, indefinite},
    region::{Detail, DetailPart, Dungeon, HexNumber, Key, Region, Room, Site},
    worldgen::{Habitat, build_dungeon},
};

/// A campaign's far hoards are many times its near ones, to level a party in weeks. A printed one keeps to the scale of B/X.
const MOST_RICHES: u32 = 3;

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
    /// It is a fact in a list.
    Bullet(Box<Block>),
    Plan(Arc<PrintedPlan>),
}

/// The plan of a dungeon's level, or of a settlement.
pub struct PrintedPlan {
    pub drawing: Drawing,
    pub lettering: Svg,
    /// It is printed as large as a dungeon of this size in feet would be.
    pub size: Vec2,
    /// It may wait for the head of a column, while the text runs on.
    pub floats: bool,
}

impl PrintedPlan {
    pub(super) fn svg(&self) -> String {
        let mut svg = Svg::new(self.lettering.black_and_white);
        svg.add_all(&self.drawing, &self.lettering);
        svg.finish(self.drawing.frame, "")
    }
}

pub(super) fn heading(anchor: impl ToString, title: impl ToString) -> Block {
    Block::Heading { anchor: anchor.to_string(), title: title.to_string() }
}

pub fn fact(label: impl ToString, text: impl ToString) -> Block {
    Block::Fact { label: label.to_string(), text: text.to_string(), see: None }
}

impl Block {
    pub fn of_detail(detail: &Detail) -> Self {
        match detail.part {
            DetailPart::Seen => Self::Aloud(detail.text.clone()),
            _ => fact(detail.label(), &detail.text).as_a_bullet(),
        }
    }

    pub(super) fn as_a_bullet(&self) -> Self {
        Self::Bullet(self.clone().into())
    }

    fn followed_by(mut self, sentence: Option<&str>) -> Self {
        if let (Self::Fact { text, .. }, Some(sentence)) = (&mut self, sentence) {
            *text = format!("{text} {sentence}");
        }
        self
    }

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

    /// A campaign rolls its own number and hoard, so this gives middling ones.
    fn lair(self, at: HexNumber, site: &Site, id: &Id<Creature>, is_below: bool) -> Block {
        let kind = &self.content.creatures[id];
        if let Some(number) = site.number {
            let name = if number.greatest() > 1 { &kind.plural } else { &kind.name };
            return fact("Lair", format!("{} {name}.", number.amount())).see(id, "Stats");
        }
        let rules = &self.content.rules;
        let band = rules.band(self.region.danger(at, self.content));
        let count = kind.group_size(band.lair, self.content, |sides| sides.div_ceil(2));
        let a_hit_die = rules.encounters.hoard_a_hit_die;
        let hit_dice = (kind.half_hit_dice() * u32::from(count)).div_ceil(2);
        let gold =
            (a_hit_die.least() + a_hit_die.greatest()) as u32 / 2 * hit_dice * u32::from(band.riches).min(MOST_RICHES);
        let gold = Gold(if site.gold.is_none() { gold.next_multiple_of(50) } else { 0 });
        let small = (site.treasure.is_none() && site.items.is_empty()).then_some(&rules.finds.small_hoard);
        let hoard = match stats::treasure(gold, small, &[], at.as_seed(), self.content) {
            _ if is_below => ", found with the hoard in the dungeon".into(),
            hoard => hoard.map(|hoard| format!(", with {hoard}")).unwrap_or_default(),
        };
        fact("Lair", format!("{}{hoard}.", capitalised(&kind.group_of(count, self.content)))).see(id, "Stats")
    }

    fn site(self, at: HexNumber, site: &Site, blocks: &mut Vec<Block>) {
        let kind = &self.content.features[&site.kind];
        let in_the_heading = self.region.keys.get(&at).and_then(|key| key.any_name());
        let name = site.name.as_ref().filter(|&name| Some(&**name) != in_the_heading);
        let label =
            name.map_or(capitalised(&kind.name), |name| format!("{}, {}", capitalised(name), indefinite(&kind.name)));
        let sight = if site.is_hidden(self.content) {
            format!("It must be searched for. {}", kind.sign)
        } else if site.is_landmark(self.content) {
            "Seen from afar.".into()
        } else {
            String::new()
        };
        let is_only_a_lair =
            site.lair.is_some() && site.kind == self.content.campaign.plain_lair && name.is_none() && sight.is_empty();
        blocks.extend((!is_only_a_lair).then(|| fact(label, sight)));
        let for_the_gm = || self.region.keys.get(&at)?.words_for(at, site, self.content);
        blocks.extend(if self.for_players { site.text.clone() } else { for_the_gm() }.map(Block::Aloud));
        blocks.extend(site.lair.iter().map(|id| self.lair(at, site, id, site.dungeon.is_some())));
        blocks.extend(
            stats::treasure(
                site.gold.unwrap_or(Gold(0)),
                site.treasure.as_ref(),
                &site.items,
                at.as_seed(),
                self.content,
            )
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

    pub(super) fn hazard(self, key: &Key) -> Option<String> {
        let hazard = &self.content.hazards[key.hazard.as_ref()?];
        let procedure = &self.region.procedure;
        let miles = procedure.travel.unit.counted(procedure.scaled(self.content.rules.hazard_miles(hazard.grade)));
        let avoided = match &hazard.harm {
            HazardHarm::Injury { victims, avoid, .. } | HazardHarm::Sickness { victims, avoid, .. } => {
                let who = if *victims == Victims::One { "one" } else { "each" };
                match avoid {
                    AvoidanceRoll::Save(kind) => format!(" to {who} (save against {kind})"),
                    AvoidanceRoll::Check(ability, difficulty) => {
                        format!(" to {who} ({ability}, DC {})", difficulty.class())
                    }
                }
            }
            _ => String::new(),
        };
        Some(format!(
            "{}: {miles} to try, and a failure {}{avoided}.",
            capitalised(&hazard.name),
            hazard.harm.in_words()
        ))
    }

    /// The people of the hex stand among its details, each with their want and their secret.
    fn details(self, at: HexNumber, key: &Key) -> Vec<Block> {
        let people = self.region.people.get(&at).map_or(&[][..], Vec::as_slice);
        let is_of_someone = |detail: &Detail| people.iter().any(|person| detail.about.as_ref() == Some(&person.name));
        let others = key.details.iter().filter(|detail| detail.part != DetailPart::Seen && !is_of_someone(detail));
        let people = people.iter().map(|person| {
            let manner = person.manner.as_ref().map(|manner| format!(", who {manner}")).unwrap_or_default();
            let own = key.details.iter().find(|detail| detail.about.as_ref() == Some(&person.name));
            let more = own.map(|detail| format!(" {}", detail.text)).unwrap_or_default();
            fact(&person.name, format!("The {}{manner}.{more}", person.trade)).as_a_bullet()
        });
        let (before, after): (Vec<_>, Vec<_>) = others.partition(|detail| detail.part < DetailPart::Person);
        before.into_iter().map(Block::of_detail).chain(people).chain(after.into_iter().map(Block::of_detail)).collect()
    }

    pub fn hex(self, at: HexNumber) -> Vec<Block> {
        let region = self.region;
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
            blocks.extend(self.details(at, key));
            blocks.extend(key.sites.iter().filter_map(|site| {
                let kind = &self.content.features[&site.kind];
                // A hex from the GM's own key has no scene of ours in print.
                let offers = !self.for_players
                    && key.entry.is_empty()
                    && (kind.scene.is_some() || !kind.boons.is_empty() && !kind.settlement);
                offers.then(|| fact("A choice", "").see(format!("place-{}", site.kind), "What it offers"))
            }));
            blocks.extend(self.hazard(key).map(|hazard| fact("Hazard", hazard)));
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
            .see("threat", "What is found")
        }));
        blocks
    }

    /// Gold that the GM wrote is printed as it is.
    fn printed_gold(self, at: HexNumber, site: &Site, gold: Gold) -> Gold {
        let is_rolled = site.dungeon.as_ref().is_some_and(|dungeon| dungeon.rooms.is_empty());
        let riches = u32::from(self.content.rules.band(self.region.danger(at, self.content)).riches);
        if is_rolled && riches > MOST_RICHES {
            Gold((gold.0 / riches * MOST_RICHES).next_multiple_of(10))
        } else {
            gold
        }
    }

    /// `doing` is a sentence about whoever is in it.
    pub fn room(self, at: HexNumber, site: &Site, room: &Room, doing: Option<&str>) -> Vec<Block> {
        let content = self.content;
        let chamber = room.chamber.as_ref().map(|id| (id, &content.chambers[id]));
        let seen = [Some(&room.text).filter(|text| !text.is_empty()), chamber.map(|(_, chamber)| &chamber.scene.text)]
            .into_iter()
            .flatten()
            .cloned()
            .map(Block::Aloud);
        let trap = room.trap.as_ref().map(|id| &content.traps[id]).map(|trap| {
            let place = if trap.on_treasure { ", on the treasure" } else { "" };
            let harm = super::scenes::upshots(&trap.sprung.1, 0, content);
            fact(
                "Trap",
                format!(
                    "{}{place}. {} Found by {}; save against {}{harm}{}.",
                    capitalised(&trap.name),
                    trap.signs[0],
                    trap.found_by.to_string().to_lowercase(),
                    trap.save,
                    if trap.loud { "; the noise brings a wanderer on 3 in 6" } else { "" }
                ),
            )
        });
        let facts = [
            chamber.map(|(id, _)| fact("A choice", "").see(format!("room-{id}"), "What can be tried")),
            site.lair.as_ref().filter(|_| room.heart).map(|id| self.lair(at, site, id, false).followed_by(doing)),
            room.dwellers.as_ref().filter(|_| !room.heart || site.lair.is_none()).map(|(id, count)| {
                let group = capitalised(&content.creatures[id].group_of(*count, content));
                fact("Dwellers", group + ".").followed_by(doing).see(id, "Stats")
            }),
            trap,
            room.hoard.as_ref().map(|hoard| {
                fact(
                    if hoard.hidden { "Hidden treasure" } else { "Treasure" },
                    format!(
                        "In {}: {}.",
                        hoard.coffer(),
                        stats::treasure(
                            self.printed_gold(at, site, hoard.gold),
                            hoard.treasure.as_ref(),
                            &hoard.items,
                            at.as_seed() ^ u64::from(hoard.gold.0),
                            content
                        )
                        .unwrap_or("nothing".into())
                    ),
                )
            }),
        ];
        let notes = (!room.notes.is_empty()).then(|| Block::Written(Voice::Plain, room.notes.clone()));
        seen.chain(notes).chain(facts.into_iter().flatten()).collect()
    }
}
