//! This module writes the contents of each chapter of a booklet.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    BookletChapter, ExportOptions, Subject,
    key::{Block, KeyWriter, dungeon_anchor, fact, heading},
    plan::Level,
    powers, printed_plans,
    procedure::TABLE_DICE,
    scenes::{choices, upshots},
    settlements, stats,
    text::{Voice, chapter_anchor},
};
use crate::{
    content::{Creature, Hours, Id, SceneEffect},
    english::{capitalised, indefinite, listed, sentences},
    game::KnownRoom,
    journal::Line,
    region::{Dungeon, HexNumber, Key, Room, Site, Standing, markup},
};

const PLAN_LEGEND: &str = "The crosses are ten feet apart, and a sun is a way out. A black door is stuck, a padlock is a \
    lock that can be picked or forced like a stuck door, and an S is secret. A black disc is a pit ten feet deep, in plain \
    sight, a blue one is a pool, and a red one is a trap. Those who hear a fight in the next room come in 1d4 rounds.";

pub struct ChapterWriter<'a> {
    pub subject: &'a Subject,
    pub gazette: KeyWriter<'a>,
    dungeons: Vec<(HexNumber, &'a Site, Dungeon)>,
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
    pub fn new(subject: &'a Subject, edition: &ExportOptions) -> Self {
        let Subject { region, content, for_players, .. } = subject;
        let gazette = KeyWriter { region, content, for_players: *for_players };
        let keys = region.keys.iter().filter(|&(&at, _)| edition.covers(at));
        let sites = keys.flat_map(|(&at, key)| key.sites.iter().map(move |site| (at, site)));
        let dungeons: Vec<_> = sites.filter_map(|(at, site)| Some((at, site, gazette.plan_of(at, site)?))).collect();
        let scenes = content.chambers.values().map(|chamber| &chamber.scene.text);
        let our_lines = content.features.values().flat_map(|kind| kind.found.iter()).chain(scenes).cloned().collect();
        Self { subject, gazette, dungeons, marks_the_rolled: region.has_a_written_key(), our_lines }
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
            let size = key.sites.iter().map(|site| content.features[&site.kind].size).max().unwrap_or(1);
            blocks.extend(settlements::market(size, content).into_iter().filter(|_| !self.subject.for_players));
        }
        blocks
    }

    /// The GM's edition also gets rumours about the nearest notable sites, as a campaign would generate them.
    pub fn rumours(&self) -> Vec<Block> {
        let Subject { region, content, leads, for_players, .. } = self.subject;
        let near = region
            .walk(region.start, if *for_players { 0 } else { 12 }, true, content)
            .into_iter()
            .filter(|near| near.1 > 0 && leads.iter().all(|lead| lead.to != near.0));
        let told = near.filter_map(|(at, _)| {
            let site = region.sites(at).iter().find(|site| site.is_notable(content))?;
            let what = site
                .lair
                .as_ref()
                .map(|kind| content.creatures[kind].plural.clone())
                .or(content.features[&site.kind].rumour.clone())?;
            Some((at, format!("{}, at {}", capitalised(&what), region.called(at, content))))
        });
        let all = leads
            .iter()
            .map(|lead| (lead.to, lead.text.clone()))
            .chain(told.take(20_usize.saturating_sub(leads.len())));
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
        all.zip(1..)
            .map(|((at, text), number)| {
                let text = capitalised(text.trim_end_matches('.'));
                fact(
                    number,
                    if text.ends_with(&at.to_string()) { format!("{text}.") } else { format!("{text} ({at}).") },
                )
            })
            .chain(quests)
            .collect()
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
                    Hours::Day => "Asleep by night: ",
                    Hours::Night => "Asleep by day: ",
                };
                blocks.push(fact(face, format!("{hours}{number}")).see(id, name));
            }
        }
        blocks
    }

    /// Half of any room's dwellers may be met away from it.
    fn wanderers(&self, site: &Site, plan: &Dungeon) -> Option<Block> {
        let content = &*self.subject.content;
        let masters = site.lair.iter().map(|id| (content.creatures[id].follower.as_ref().unwrap_or(id), 4));
        let dwellers = plan.rooms.values().filter_map(|room| room.dwellers.as_ref()).map(|(id, count)| (id, *count));
        let groups: BTreeMap<_, _> = masters.chain(dwellers).collect();
        let groups: Vec<_> =
            groups.into_iter().map(|(id, count)| content.creatures[id].group_of(count.div_ceil(2), content)).collect();
        let rows: Vec<_> = groups.iter().zip(1..).map(|(group, face)| format!("[{face}] {group}")).collect();
        match &groups[..] {
            [] => None,
            [only] => Some(fact("Wanderers", capitalised(only) + ".")),
            _ => Some(fact(format!("Wanderers, d{}", rows.len()), rows.join(", ") + ".")),
        }
    }

    /// Gives a rolled room with only the sentences that no other has had. If none is left, it has a new detail.
    fn afresh(&self, room: &Room, site: &Site, said: &mut BTreeSet<String>) -> Room {
        let is_rolled = site.dungeon.as_ref().is_some_and(|own| own.rooms.is_empty());
        if !is_rolled || room.text.is_empty() {
            return room.clone();
        }
        let kinds = self.subject.content.dungeons.values();
        let (own, others): (Vec<_>, Vec<_>) = kinds.partition(|kind| kind.sites.contains(&site.kind));
        let looks = own.iter().flat_map(|kind| kind.entrances.iter().chain(&kind.hearts).chain(&kind.rooms));
        let look = looks.map(|(_, text)| text.as_str()).find(|text| room.text.starts_with(text)).unwrap_or(&room.text);
        let parts = [look, room.text[look.len()..].trim()];
        let mut is_new = |text: &&str| !text.is_empty() && said.insert((*text).into());
        let mut parts: Vec<_> = parts.into_iter().filter(&mut is_new).collect();
        if parts.is_empty() {
            parts.extend(
                own.iter().chain(&others).flat_map(|kind| kind.dressing.iter()).map(String::as_str).find(is_new),
            );
        }
        Room { text: parts.join(" "), ..room.clone() }
    }

    pub fn dungeons(&self, edition: &ExportOptions) -> Vec<Block> {
        let content = &*self.subject.content;
        let (mut blocks, mut said) = (Vec::new(), BTreeSet::new());
        if self.dungeons.iter().any(|(.., plan)| plan.picture.is_none()) {
            blocks.push(fact("The plans", PLAN_LEGEND));
        }
        for (at, site, plan) in &self.dungeons {
            let rooms = KnownRoom::all(plan, site.lair.as_ref().map(|id| &content.creatures[id]), content);
            blocks.push(heading(
                dungeon_anchor(*at, site),
                format!("Under {}", self.subject.region.site_display_name(*at, site, content)),
            ));
            blocks.push(Block::Plain(format!("In {at}. {}", plan.about.as_deref().unwrap_or_default())));
            blocks.extend(self.wanderers(site, plan));
            blocks.extend(printed_plans::of_picture(plan, edition).map(|plan| Block::Plan(plan.into())));
            for depth in rooms.iter().map(|room| room.level).collect::<BTreeSet<_>>() {
                let level = Level { rooms: rooms.iter().filter(|room| room.level == depth).collect(), content };
                if plan.picture.is_none() {
                    blocks.extend([
                        Block::Plan(printed_plans::of_level(&level, edition).into()),
                        Block::Plain(format!("Level {depth}.")),
                    ]);
                }
                for (number, room) in plan.rooms.iter().filter(|(_, room)| room.level == depth) {
                    let levels: String = room
                        .doors
                        .iter()
                        .filter(|(to, _)| plan.rooms[to].level != depth)
                        .map(|(to, kind)| {
                            format!(" {} {} to {to}.", capitalised(&kind.to_string()), room.heading_to(&plan.rooms[to]))
                        })
                        .collect();
                    blocks.push(fact(
                        format!("{number}. {}", capitalised(&room.name)),
                        if plan.picture.is_some() {
                            levels
                        } else {
                            format!("{} by {} feet.{levels}", room.size[0], room.size[1])
                        },
                    ));
                    blocks.extend(self.gazette.room(*at, site, &self.afresh(room, site, &mut said)));
                    blocks.extend(room.heart.then(|| powers::captain_at(*at, self.subject)).into_iter().flatten());
                }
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
                            all.extend(
                                place
                                    .map(|_| Block::Aloud(scene.text.clone()))
                                    .into_iter()
                                    .chain(choices(scene, content)),
                            );
                            let effects = scene
                                .choices
                                .iter()
                                .flat_map(|choice| choice.outcomes())
                                .flat_map(|outcome| &outcome.1);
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
                .into_iter()
                .chain(
                    self.subject
                        .region
                        .creatures
                        .get(id)
                        .filter(|own| !own.as_written.is_empty())
                        .map(|own| fact("As written", &own.as_written)),
                )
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
