//! This module writes the contents of each chapter of a booklet.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    ExportOptions, Subject,
    key::{Block, KeyWriter, dungeon_anchor, fact},
    plan::Level,
    printed_plans,
    scenes::{choices, upshots},
    text::{Voice, chapter_anchor},
};
use crate::{
    content::{Hours, Id, SceneEffect, ThreatAct, TreasureLot},
    english::{capitalised, fill, listed, sentences},
    game::{KnownRoom, Scenario, describe},
    journal::Line,
    region::{Dungeon, HexNumber, Site, Standing, markup},
};

fn heading(anchor: impl ToString, title: impl ToString) -> Block {
    Block::Heading { anchor: anchor.to_string(), title: title.to_string() }
}

pub struct ChapterWriter<'a> {
    pub subject: &'a Subject,
    pub gazette: KeyWriter<'a>,
    pub dungeons: Vec<(HexNumber, &'a Site, Dungeon)>,
}

impl ChapterWriter<'_> {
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

    pub fn settlements(&self) -> Vec<Block> {
        let Subject { region, content, .. } = self.subject;
        let towns = region
            .keys
            .iter()
            .filter_map(|(&at, key)| Some((at, key, key.sites.iter().find(|site| site.is_settlement(content))?)));
        towns
            .map(|(at, key, site)| {
                let people = region.people.get(&at).into_iter().flatten().map(|person| {
                    format!(
                        " {}{}.",
                        person.styled(),
                        person.manner.as_ref().map(|manner| format!(", who {manner}")).unwrap_or_default()
                    )
                });
                fact(
                    key.any_name().unwrap_or("Unnamed"),
                    format!(
                        "{} in {at}.{}",
                        capitalised(&content.features[&site.kind].name),
                        people.collect::<String>()
                    ),
                )
            })
            .collect()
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
            Some((at, format!("There is talk of {what}, at {}", region.called(at, content))))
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
            .map(|((at, text), number)| fact(number, format!("{} ({at}).", text.trim_end_matches('.'))))
            .chain(quests)
            .collect()
    }

    pub fn powers(&self) -> Vec<Block> {
        let Subject { region, content, .. } = self.subject;
        let factions = region.factions.iter().map(|faction| {
            let rival =
                if faction.rival.is_empty() { String::new() } else { format!(" Their rivals are {}.", faction.rival) };
            fact(
                capitalised(&faction.name),
                format!(
                    "Led by {}, from {}. They mean to {}.{rival}",
                    faction.leader,
                    self.place(faction.seat),
                    faction.aim(content)
                ),
            )
        });
        let scenario = Scenario { region: region.clone(), content: content.clone(), seed: 0 };
        let clues = region.threat.iter().flat_map(|threat| {
            let labels = [capitalised(&threat.name)]
                .into_iter()
                .chain(threat.clues.map(|at| format!("A clue at {at}")))
                .chain([format!("Its end, at {}", threat.lair)]);
            labels.zip(0..).filter_map(|(label, number)| Some(fact(label, describe::clue(&scenario, number)?)))
        });
        let stages = region.threat.iter().flat_map(|threat| {
            threat.stages(content).iter().zip(1..).map(|(stage, number)| {
                let place = match stage.act {
                    ThreatAct::TakeHome => region.called(region.start, content),
                    ThreatAct::TakeSettlement => "an outlying settlement".into(),
                    _ => "a place near home".into(),
                };
                let [title, text] =
                    [&stage.title, &stage.text].map(|line| fill(line, &["threat", "place"], &[&threat.name, &place]));
                let options = content.rules.options;
                let day = 1
                    + scenario.days_to_the_first_stage(options)
                    + (number - 1) * scenario.days_between_stages(options);
                fact(format!("Day {day}: {}", capitalised(&title)), format!("{text} {}.", stage.act.meaning()))
            })
        });
        factions.chain(clues).chain(stages).collect()
    }

    pub fn key(&self, edition: &ExportOptions) -> Vec<Block> {
        let entries = self.subject.region.keys.iter().filter(|(_, key)| !key.is_unkeyed());
        let marks_the_rolled = self.subject.region.has_a_written_key();
        entries
            .flat_map(|(&at, key)| {
                let mark = if marks_the_rolled && key.standing == Standing::Rolled { " (rolled)" } else { "" };
                [heading(at, self.gazette.title(at) + mark)]
                    .into_iter()
                    .chain(printed_plans::of_settlement(self.subject, at, edition).map(|plan| Block::Plan(plan.into())))
                    .chain(self.gazette.hex(at))
            })
            .collect()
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
        blocks.push(Block::Plain("In the tables by terrain, roll again for what is asleep. Whatever is far too strong for the country shows only its signs, the first time.".into()));
        let terrains: BTreeSet<_> = region
            .ground
            .hexes()
            .filter(|hex| region.table_for(hex.0, Hours::Any).is_none())
            .map(|hex| hex.1)
            .collect();
        for (id, terrain) in terrains.into_iter().map(|id| (id, &content.terrains[id])) {
            let native: Vec<_> =
                content.creatures.iter().filter(|(_, kind)| kind.weight > 0 && kind.terrains.contains(id)).collect();
            let by_day = terrain.danger.saturating_add(content.rules.encounters.danger_by_day);
            blocks.extend([heading(format!("in-{id}"), format!("{}, d100", capitalised(&terrain.name))), Block::Plain(format!("{} to enter, and lost on {}. Something comes on a d20 of {by_day} or less by day, and {} by night.", terrain.miles, terrain.difficulty, terrain.danger))]);
            let total = native.iter().map(|(_, kind)| u32::from(kind.weight)).sum::<u32>();
            let mut reached = 0;
            for (id, kind) in native {
                let [first, last] = [reached, reached + u32::from(kind.weight)].map(|weight| 100 * weight / total);
                reached += u32::from(kind.weight);
                let hours = match kind.hours {
                    Hours::Any => "",
                    Hours::Day => "By day",
                    Hours::Night => "By night",
                };
                let faces = if first + 1 < last { format!("{}-{last}", first + 1) } else { last.to_string() };
                let (number, name) = if kind.most == 1 {
                    ("One".into(), &kind.name)
                } else {
                    (format!("Up to {}", kind.most), &kind.plural)
                };
                let lead = if hours.is_empty() { number } else { format!("{hours}, {}", number.to_lowercase()) };
                blocks.extend((first < last).then(|| fact(faces, lead).see(id, name)));
            }
        }
        blocks
    }

    pub fn dungeons(&self, edition: &ExportOptions) -> Vec<Block> {
        let content = &*self.subject.content;
        let mut blocks = Vec::new();
        for (at, site, plan) in &self.dungeons {
            let rooms = KnownRoom::all(plan, site.lair.as_ref().map(|id| &content.creatures[id]), content);
            blocks.push(heading(
                dungeon_anchor(*at, site),
                format!("Under {}", self.subject.region.site_display_name(*at, site, content)),
            ));
            blocks.push(Block::Plain(format!("In {at}. {}", plan.about.as_deref().unwrap_or_default())));
            blocks.extend(printed_plans::of_picture(plan, edition).map(|plan| Block::Plan(plan.into())));
            for depth in rooms.iter().map(|room| room.level).collect::<BTreeSet<_>>() {
                let level = Level { rooms: rooms.iter().filter(|room| room.level == depth).collect(), content };
                if plan.picture.is_none() {
                    blocks.extend([
                    Block::Plan(printed_plans::of_level(&level, edition).into()),
                    Block::Plain(format!(
                        "Level {depth}. The crosses are ten feet apart. A black door is stuck, and a sun is a way out."
                    )),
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
                    blocks.extend(self.gazette.room(*at, site, room));
                }
            }
        }
        blocks
    }

    /// Each kind of scene is printed once, however many hexes and rooms have it.
    pub fn scenes(&self) -> Vec<Block> {
        let Subject { region, content, .. } = self.subject;
        let mut blocks = Vec::new();
        let kinds: BTreeMap<_, _> = region
            .keys
            .values()
            .flat_map(|key| &key.sites)
            .map(|site| (&site.kind, &content.features[&site.kind]))
            .collect();
        for (id, kind) in kinds.into_iter().filter(|(_, kind)| kind.scene.is_some() || !kind.boons.is_empty()) {
            blocks.push(heading(format!("place-{id}"), capitalised(&kind.name)));
            blocks.extend((!kind.boons.is_empty()).then(|| {
                Block::Plain(format!(
                    "Finding it is worth something{}.",
                    upshots(&kind.boons.iter().copied().map(SceneEffect::Gain).collect::<Vec<_>>(), content)
                ))
            }));
            blocks.extend(
                kind.scene
                    .iter()
                    .flat_map(|scene| [Block::Aloud(scene.text.clone())].into_iter().chain(choices(scene, content))),
            );
        }
        for id in self
            .dungeons
            .iter()
            .flat_map(|(.., plan)| plan.rooms.values())
            .flat_map(|room| &room.chamber)
            .collect::<BTreeSet<_>>()
        {
            blocks.extend(
                [heading(format!("room-{id}"), format!("The {}", content.chambers[id].name))]
                    .into_iter()
                    .chain(choices(&content.chambers[id].scene, content)),
            );
        }
        blocks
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
        let all: BTreeSet<_> = seen
            .flat_map(|(id, kind)| kind.follower.iter().chain([id]))
            .chain(self.subject.region.creatures.keys())
            .collect();
        all.into_iter()
            .flat_map(|id| {
                [
                    heading(id, capitalised(&creatures[id].name)),
                    Block::Plain(format!("{} {}", creatures[id].stat_line(), creatures[id].about)),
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

    /// Lists the treasure types that the other chapters mention.
    pub fn treasures(&self, so_far: &[Block]) -> Vec<Block> {
        let content = &self.subject.content;
        let texts =
            so_far.iter().filter_map(|block| if let Block::Fact { text, .. } = block { Some(text) } else { None });
        let named: BTreeSet<_> = texts
            .flat_map(|text| text.split("reasure type ").skip(1))
            .filter_map(|rest| content.treasures.get_key_value(rest.split([' ', ',', '.', ')']).next()?))
            .map(|kind| kind.0)
            .collect();
        let lot = |lot: &TreasureLot| match lot {
            TreasureLot::Coins(dice, coin) => format!("{} {}", dice.amount(), content.items[coin].name),
            TreasureLot::Drawn(dice, finds) => finds.counted(*dice),
        };
        let lots = |id: &Id<_>| {
            content.treasures[id]
                .lots
                .iter()
                .map(|(percent, lots)| format!("{percent}%: {}.", listed(&lots.iter().map(lot).collect::<Vec<_>>())))
                .collect::<Vec<_>>()
                .join(" ")
        };
        named.into_iter().map(|id| fact(format!("Type {id}"), lots(id))).collect()
    }

    pub fn journal(&self) -> Vec<Block> {
        let entries = self.subject.journal.entries().iter().map(|entry| {
            (entry.title(), entry.lines.iter().filter(|line| line.is_prose() || matches!(line, Line::Note(_))))
        });
        entries.map(|(heading, lines)| fact(heading, sentences(lines.map(Line::text)))).collect()
    }
}
