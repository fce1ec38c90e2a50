//! This module writes the contents of each chapter of a booklet.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    BookletChapter, ExportOptions, Subject,
    key::{Block, KeyWriter, fact, heading},
    powers, printed_plans,
    procedure::TABLE_DICE,
    scenes::{choice, plainest_choices, upshots},
    settlements, stats,
    text::{Voice, chapter_anchor},
};
use crate::{
    content::{Creature, Hours, Id, SceneEffect},
    english::{capitalised, indefinite, listed, sentences},
    journal::Line,
    region::{HexNumber, Key, Standing, markup},
    worldgen::rumour_of,
};

/// The rumours fill a d20.
const RUMOURS: usize = 20;
/// A scene has more choices in the program than a GM can use from a page.
const MOST_CHOICES_PRINTED: usize = 3;

pub struct ChapterWriter<'a> {
    pub subject: &'a Subject,
    pub gazette: KeyWriter<'a>,
    marks_the_rolled: bool,
    /// The game's data gave these lines to be read aloud. A GM's own may come any number of times.
    our_lines: BTreeSet<String>,
}

/// What a booklet has printed so far.
#[derive(Default)]
pub struct Told {
    lines: BTreeSet<String>,
    /// It has the anchor and the title of the heading that each scene is under.
    scenes: BTreeMap<String, ((String, String), u16)>,
}

impl<'a> ChapterWriter<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        let Subject { region, content, for_players, .. } = subject;
        let gazette = KeyWriter { region, content, for_players: *for_players };
        let scenes = content.chambers.values().map(|chamber| &chamber.scene.text);
        let our_lines = content.features.values().flat_map(|kind| kind.found.iter()).chain(scenes).cloned().collect();
        Self { subject, gazette, marks_the_rolled: region.has_a_written_key(), our_lines }
    }

    fn place(&self, at: HexNumber) -> String {
        self.subject
            .region
            .keys
            .get(&at)
            .and_then(|key| key.any_name())
            .map_or(at.to_string(), |name| format!("{name}, {at}"))
    }

    /// Gives the parts of the GM's documents that belong to no hex.
    pub fn notes(&self) -> Vec<Block> {
        let each = self.subject.region.chapters.iter().enumerate();
        each.flat_map(|(place, chapter)| {
            [heading(chapter_anchor(place), &chapter.title), Block::Written(Voice::Plain, chapter.text.clone())]
        })
        .collect()
    }

    fn entries<'e>(&'e self, edition: &'e ExportOptions) -> impl Iterator<Item = (HexNumber, &'e Key)> {
        let keys = self.subject.region.keys.iter().map(|(&at, key)| (at, key));
        keys.filter(|&(at, key)| !key.is_unkeyed() && edition.covers(at))
    }

    fn heading_of(&self, at: HexNumber, key: &Key) -> Block {
        let is_rolled = key.standing == Standing::Rolled || !key.details.is_empty() && !key.has_words_of_its_own();
        heading(at, self.gazette.title(at) + if self.marks_the_rolled && is_rolled { " (rolled)" } else { "" })
    }

    pub fn settlements(&self, edition: &ExportOptions) -> Vec<Block> {
        let content = &self.subject.content;
        let mut blocks = Vec::new();
        for (at, key) in self.entries(edition).filter(|(_, key)| key.has_settlement(content)) {
            blocks.push(self.heading_of(at, key));
            blocks.extend(printed_plans::of_settlement(self.subject, at, edition).map(|plan| Block::Plan(plan.into())));
            blocks.extend(self.gazette.hex(at));
            let talk = powers::rumour_of_the_threat(self.subject).filter(|_| at == self.subject.region.start);
            let talk = talk.filter(|_| !self.subject.for_players);
            blocks.extend(talk.map(|talk| fact("All the talk", talk).see("threat", "The threat")));
            let size = key.sites.iter().map(|site| content.features[&site.kind].size).max().unwrap_or(1);
            blocks.extend(settlements::market(size, content).into_iter().filter(|_| !self.subject.for_players));
        }
        blocks
    }

    /// The GM's edition also gets rumours about the nearest notable sites, unless the GM has a chapter of them.
    pub fn rumours(&self) -> Vec<Block> {
        let Subject { region, content, leads, for_players, .. } = self.subject;
        let has_its_own = region.chapters.iter().any(|chapter| chapter.title.to_lowercase().contains("rumo"));
        let near = region
            .walk(region.start, if *for_players || has_its_own { 0 } else { 12 }, true, content)
            .into_iter()
            .filter(|near| near.1 > 0 && leads.iter().all(|lead| lead.to != near.0));
        let mut tellings = BTreeMap::new();
        let told = near.filter_map(|(at, _)| {
            let site = region.sites(at).iter().find(|site| site.is_notable(content))?;
            let telling = *tellings.entry(&site.lair).and_modify(|told| *told += 1).or_insert(0);
            rumour_of(site, &region.called_with_its_number(at, content), telling, content)
        });
        let given = leads.iter().map(|lead| format!("{} ({}).", capitalised(lead.text.trim_end_matches('.')), lead.to));
        let threat = powers::rumour_of_the_threat(self.subject).filter(|_| !for_players);
        let mut all: Vec<_> = threat.into_iter().chain(given).collect();
        all.extend(told.take(RUMOURS.saturating_sub(all.len())));
        let quests = region.quests.iter().map(|quest| {
            fact(
                &quest.title,
                format!(
                    "{} {} pays {}, from {}. It is at {}.",
                    quest.text,
                    quest.patron,
                    quest.reward,
                    self.place(quest.from),
                    self.place(quest.to)
                )
                .trim_start(),
            )
        });
        all.into_iter().zip(1..).map(|(text, number)| fact(number, text)).chain(quests).collect()
    }

    /// A hex with only a hazard has one line, and so has a settlement whose page is elsewhere. On paper, each band of
    /// columns begins with its own maps.
    pub fn key(&self, edition: &ExportOptions, has_maps: bool) -> Vec<Block> {
        let Subject { region, content, .. } = self.subject;
        let mut maps = printed_plans::parts_of_the_map(self.subject, edition).take_while(|_| has_maps).peekable();
        let mut blocks = Vec::new();
        let map = |corners| Block::Plan(printed_plans::of_part(self.subject, edition, corners).into());
        for (at, key) in self.entries(edition) {
            blocks.extend(std::iter::from_fn(|| maps.next_if(|[first, _]| first.column <= at.column)).map(map));
            let entry = self.gazette.hex(at);
            let hazard = self
                .gazette
                .hazard(key)
                .filter(|_| entry.len() == 1 && key.name.is_none() && key.standing == Standing::Rolled);
            if let Some(hazard) = hazard {
                blocks.push(fact(region.numbering.show(at), hazard));
            } else if key.has_settlement(content) && edition.chapters[BookletChapter::Settlements as usize] {
                blocks.push(fact(region.numbering.show(at), "").see(at, &self.gazette.title(at)));
            } else {
                blocks.extend([self.heading_of(at, key)].into_iter().chain(entry));
                if key.sites.iter().all(|site| site.dungeon.is_none()) {
                    blocks.extend(powers::captain_at(at, self.subject));
                }
            }
        }
        blocks.extend(maps.map(map));
        blocks
    }

    pub fn encounters(&self) -> Vec<Block> {
        let Subject { region, content, .. } = self.subject;
        let mut blocks = Vec::new();
        for (table, number) in region.tables.iter().zip(1..) {
            let places: Vec<_> = table
                .terrains
                .iter()
                .map(|id| content.terrains[id].name.clone())
                .chain(table.hexes.iter().map(ToString::to_string))
                .collect();
            blocks.extend([
                heading(format!("table-{number}"), format!("{}, {}", table.name, table.dice.short())),
                Block::Plain(match (places.is_empty(), table.hours) {
                    (true, _) => "It is rolled on only when something says so.".into(),
                    (_, Hours::Any) => format!("In {}.", listed(&places)),
                    (_, Hours::Day) => format!("By day, in {}.", listed(&places)),
                    (_, Hours::Night) => format!("By night, in {}.", listed(&places)),
                }),
            ]);
            blocks.extend(table.rows().map(|(faces, entry)| {
                entry.creature.iter().fold(fact(faces, markup::plain(&entry.text)), |row, id| row.see(id, "Stats"))
            }));
        }
        let mut times_met = BTreeMap::new();
        let terrains: BTreeSet<_> = region
            .ground
            .hexes()
            .filter(|hex| region.table_for(hex.0, Hours::Any).is_none())
            .map(|hex| hex.1)
            .collect();
        for (id, terrain) in terrains.into_iter().map(|id| (id, &content.terrains[id])) {
            let mut native: Vec<_> =
                content.creatures.iter().filter(|(_, kind)| kind.weight > 0 && kind.terrains.contains(id)).collect();
            native.sort_by_key(|(_, kind)| (std::cmp::Reverse(kind.weight), kind.threat()));
            let faces = usize::from(TABLE_DICE[TABLE_DICE.len() - 1]);
            let mut rows: Vec<_> = native.iter().cycle().take(faces).collect();
            rows.sort_by_key(|(_, kind)| kind.max_group_threat(content));
            blocks.extend((!rows.is_empty()).then(|| heading(format!("in-{id}"), capitalised(&terrain.name))));
            for ((id, kind), face) in rows.into_iter().zip(1..) {
                let die = [2, 3, 4, 6, 8, 10].into_iter().rfind(|&sides| sides <= kind.most);
                let (number, name) = die.map_or(("1".into(), &kind.name), |sides| (format!("1d{sides}"), &kind.plural));
                let hours = match kind.hours {
                    Hours::Any => "",
                    Hours::Day => " Asleep by night.",
                    Hours::Night => " Asleep by day.",
                };
                let times = *times_met.entry(*id).and_modify(|times| *times += 1).or_insert(0);
                let doing = content.habits_of(id).and_then(|habits| habits.abroad.iter().cycle().nth(times));
                let doing = doing.map(|doing| format!(", {doing}")).unwrap_or_default();
                blocks.push(fact(face, format!("{number} {name}{doing}.{hours}")).see(id, "Stats"));
            }
        }
        blocks
    }

    /// Puts stat lines and scenes where they are used, in place of the links to them. A place's scene is given
    /// only once, a room's points back to its first, and nothing of ours is read aloud twice.
    pub fn written_out(&self, blocks: Vec<Block>, told: &mut Told) -> Vec<Block> {
        let content = &*self.subject.content;
        let (mut all, mut under, mut met) = (Vec::new(), (String::new(), String::new()), BTreeSet::new());
        let stats = |id: &Id<Creature>, met: &mut BTreeSet<_>| {
            if met.insert(id.clone()) { stats::blocks(id, content) } else { Vec::new() }
        };
        let mut in_room = 0;
        for block in blocks {
            if let Block::Fact { label, .. } = &block {
                in_room = label.split_once(". ").and_then(|(number, _)| number.parse().ok()).unwrap_or(in_room);
            }
            match &block {
                Block::Heading { anchor, title } => (under, met) = ((anchor.clone(), title.clone()), BTreeSet::new()),
                Block::Aloud(text) if self.our_lines.contains(text.as_str()) && !told.lines.insert(text.clone()) => {
                    continue;
                }
                Block::Fact { label, text, see: Some((anchor, _)) } => {
                    if let Some((id, _)) = content.creatures.get_key_value(anchor.as_str()) {
                        all.extend([fact(label, text)].into_iter().chain(stats(id, &mut met)));
                        continue;
                    }
                    let place = anchor.strip_prefix("place-").and_then(|id| content.features.get(id));
                    let room = anchor.strip_prefix("room-").and_then(|id| content.chambers.get(id));
                    let boons: Vec<_> =
                        place.iter().flat_map(|kind| &kind.boons).copied().map(SceneEffect::Gain).collect();
                    all.extend((!boons.is_empty()).then(|| {
                        fact(
                            "For the taking",
                            capitalised(upshots(&boons, 0, content).trim_matches([' ', '(', ')'])) + ".",
                        )
                    }));
                    match (
                        place.and_then(|kind| kind.scene.as_ref()).or(room.map(|room| &room.scene)),
                        told.scenes.get(anchor),
                    ) {
                        (Some(_), Some(_)) if place.is_some() => {}
                        (Some(_), Some(((first, title), room))) => {
                            all.push(fact(label, format!("It is as in room {room} of")).see(first, title))
                        }
                        (Some(scene), None) => {
                            told.scenes.insert(anchor.clone(), (under.clone(), in_room));
                            let printed = plainest_choices(scene, MOST_CHOICES_PRINTED);
                            all.extend(place.map(|_| Block::Aloud(scene.text.clone())));
                            all.extend(printed.iter().map(|each| choice(each, content)));
                            let effects =
                                printed.iter().flat_map(|choice| choice.outcomes()).flat_map(|outcome| &outcome.1);
                            let foes =
                                effects.filter_map(
                                    |effect| if let SceneEffect::Meet(id, _) = effect { Some(id) } else { None },
                                );
                            all.extend(foes.flat_map(|id| stats(id, &mut met)));
                        }
                        (None, _) => all.extend(place.is_none().then(|| block.clone())),
                    }
                    continue;
                }
                _ => {}
            }
            all.push(block);
        }
        all
    }

    /// Lists the creatures that the other chapters mention, with their followers and the region's own creatures.
    pub fn creatures(&self, so_far: &[Block]) -> Vec<Block> {
        let creatures = &self.subject.content.creatures;
        let seen = so_far.iter().filter_map(|block| {
            if let Block::Fact { see: Some((anchor, _)), .. } = block {
                creatures.get_key_value(anchor.as_str())
            } else {
                None
            }
        });
        // Details say "use the stats of a bandit".
        let details = self.subject.region.keys.values().flat_map(|key| &key.details);
        let likenesses: BTreeSet<_> =
            details.filter_map(|detail| detail.text.split_once("stats of ")?.1.split([')', '.', ',']).next()).collect();
        let alike = creatures.iter().filter(|(_, kind)| likenesses.contains(&*indefinite(&kind.name)));
        let all: BTreeSet<_> = seen
            .chain(alike)
            .flat_map(|(id, kind)| kind.follower.iter().chain([id]))
            .chain(self.subject.region.creatures.keys())
            .collect();
        all.into_iter()
            .flat_map(|id| {
                [
                    heading(id, capitalised(&creatures[id].name)),
                    Block::Plain(format!(
                        "{} {}",
                        stats::line(&creatures[id], &self.subject.content),
                        creatures[id].about
                    )),
                ]
            })
            .collect()
    }

    /// Lists every named place and person that has a page.
    pub fn index(&self, edition: &ExportOptions) -> Vec<Block> {
        let region = &self.subject.region;
        let names = self.entries(edition).flat_map(|(at, key)| {
            let people = region.people.get(&at).into_iter().flatten().map(|person| &person.name);
            let names = key.name.iter().chain(key.sites.iter().flat_map(|site| &site.name)).chain(people);
            names.map(move |name| {
                (capitalised(name.strip_prefix("the ").or(name.strip_prefix("The ")).unwrap_or(name)), at)
            })
        });
        let each = names.collect::<BTreeSet<_>>().into_iter();
        each.map(|(name, at)| fact(name, "").see(at, &region.numbering.show(at))).collect()
    }

    pub fn journal(&self) -> Vec<Block> {
        let entries = self.subject.journal.entries().iter().map(|entry| {
            (entry.title(), entry.lines.iter().filter(|line| line.is_prose() || matches!(line, Line::Note(_))))
        });
        entries.map(|(heading, lines)| fact(heading, sentences(lines.map(Line::text)))).collect()
    }
}
