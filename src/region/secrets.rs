//! This test module makes a copy of a region that differs only in its secrets.
//!
//! Each type is destructured without `..`, so a new field does not compile until it is treated here as public or as
//! secret.

use std::collections::BTreeMap;

use super::{
    Dungeon, EncounterTable, HexNumber, Key, Lead, Passage, Person, Picture, Region, Site, Standing, TableEntry, Way,
    WrittenQuest,
};
use crate::{
    content::{Catalog, Content, EncodedImage, Goal, Gold, Id, OwnKinds, OwnSite, SiteSort},
    dice::{Dice, DiceExpr},
};

/// This describes what the players know, which the copy must leave unchanged.
pub trait Knowledge {
    fn knows_terrain(&self, at: HexNumber) -> bool;
    /// Returns whether the players know the site's kind and name.
    fn knows_of_site(&self, at: HexNumber, site: &Site) -> bool;
    fn knows_name(&self, at: HexNumber, key: &Key) -> bool;
    /// Returns whether the players have visited the hex or been told of it. If so, they may know anything in it except
    /// the GM's own notes.
    fn has_learnt_of(&self, at: HexNumber) -> bool;
    fn knows_person(&self, at: HexNumber, person: &Person) -> bool;
    /// `place` is the faction's index in the region's list.
    fn knows_faction(&self, place: usize) -> bool;
    /// A campaign tracks the factions and the quests, and opens with news of the threat, so those cannot be replaced.
    fn is_in_a_campaign(&self) -> bool;
}

struct SecretRandomiser<'a> {
    content: &'a Content,
    knowledge: &'a dyn Knowledge,
    dice: &'a mut Dice,
}

impl SecretRandomiser<'_> {
    fn words(&mut self) -> String {
        format!("Qzx {}", self.dice.die(1_000_000))
    }

    fn perhaps<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        (self.dice.die(2) == 1).then(|| make(self))
    }

    fn any<T>(&mut self, catalog: &Catalog<T>) -> Id<T> {
        catalog.keys().nth(self.dice.die(catalog.len() as u32) as usize - 1).unwrap().clone()
    }

    fn image(&mut self) -> EncodedImage {
        let pixels = resvg::tiny_skia::Pixmap::new(self.dice.die(40), 1).unwrap();
        EncodedImage::of_bytes(&pixels.encode_png().unwrap()).unwrap()
    }

    /// Replaces the contents of a site, which nobody can know from a distance.
    fn site(&mut self, site: Site) -> Site {
        let content = self.content;
        let Site {
            kind,
            name,
            hidden,
            landmark,
            known,
            text,
            id,
            lair: _,
            number: _,
            gold: _,
            treasure: _,
            items: _,
            dungeon: _,
        } = site;
        let dungeon = |forger: &mut Self| Dungeon {
            kind: forger.any(&content.dungeons),
            picture: forger.perhaps(Self::image),
            seed: Some(forger.dice.die(1000)),
            levels: None,
            size: None,
            about: Some(forger.words()),
            rooms: BTreeMap::new(),
        };
        Site {
            text: if known == Some(true) { text } else { self.perhaps(Self::words) },
            lair: self.perhaps(|forger| forger.any(&content.creatures)),
            number: self.perhaps(|_| DiceExpr::D6),
            gold: self.perhaps(|forger| Gold(forger.dice.die(9000))),
            treasure: self.perhaps(|forger| forger.any(&content.treasures)),
            items: self.perhaps(|forger| forger.any(&content.items)).into_iter().collect(),
            dungeon: self.perhaps(dungeon).map(Box::new),
            kind,
            name,
            hidden,
            landmark,
            known,
            id,
        }
    }

    fn key(&mut self, at: HexNumber, key: Key) -> Key {
        let content = self.content;
        let knowledge = self.knowledge;
        let knows_name = knowledge.knows_name(at, &key);
        let Key { name, text, hazard, sites, entry, known, notes: _, details: _, tags: _, standing: _ } = key;
        let aloud = entry.into_iter().filter(|Passage { aloud, .. }| *aloud);
        let aloud: Vec<_> = aloud
            .map(|Passage { text, aloud, from: _, as_read: _, conflicts }| Passage {
                text: format!("{text} %%{}%%", self.words()),
                aloud,
                from: Some(self.words()),
                as_read: Some(self.words()),
                conflicts,
            })
            .collect();
        let secret_passage = Passage { text: self.words(), ..Passage::default() };
        let mut forged = Key {
            entry: aloud.into_iter().chain([secret_passage]).collect(),
            notes: self.perhaps(Self::words),
            details: vec![super::Detail { part: super::DetailPart::Seen, about: None, text: self.words() }],
            tags: self.perhaps(Self::words).into_iter().collect(),
            standing: [Standing::Written, Standing::Rolled, Standing::Locked][self.dice.die(3) as usize - 1],
            name,
            text,
            hazard,
            sites,
            known,
        };
        if knowledge.has_learnt_of(at) {
            return forged;
        }
        forged.hazard = self.perhaps(|forger| forger.any(&content.hazards));
        if known != Some(true) {
            forged.text = self.perhaps(Self::words);
            forged.entry.retain(|passage| !passage.aloud);
            forged.name = if knows_name { forged.name } else { self.perhaps(Self::words) };
        }
        let known_sites =
            std::mem::take(&mut forged.sites).into_iter().filter(|site| knowledge.knows_of_site(at, site));
        forged.sites = known_sites.map(|site| self.site(site)).collect();
        for _ in 1..self.dice.die(3) {
            let mut unknown = Site::new(self.any(&content.features), None).named(self.words());
            let is_in_the_open = self.dice.die(2) == 1;
            (unknown.hidden, unknown.known) = (Some(!is_in_the_open), is_in_the_open.then_some(false));
            let unknown = self.site(unknown);
            forged.add(unknown);
            forged.sites.rotate_right(1);
        }
        forged
    }

    fn region(&mut self, region: Region) -> Region {
        let content = self.content;
        let knowledge = self.knowledge;
        let Region {
            // These are public.
            name,
            about,
            season,
            start,
            layout,
            leads,
            // These are partly public.
            mut ground,
            mut keys,
            ways,
            mut labels,
            picture,
            mut people,
            mut factions,
            mut threat,
            mut quests,
            procedure,
            mut calendar,
            // These are secret.
            rumours: _,
            tables: _,
            creatures: _,
            chapters: _,
            numbering,
            own_kinds,
            linked_keys: _,
            stock: _,
        } = region;
        for Way { kind: _, name: _, hexes: _ } in ways.all() {}
        for Lead { to: _, text: _ } in &leads {}
        let hexes: Vec<_> = ground.hexes().map(|hex| hex.0).collect();
        for &at in &hexes {
            if !knowledge.knows_terrain(at) {
                ground.set(at, &self.any(&content.terrains)).unwrap();
                labels.insert(at, self.words());
            }
            let key = keys.remove(&at).unwrap_or_default();
            keys.insert(at, self.key(at, key));
            let locals = people.entry(at).or_default();
            locals.retain(|person| knowledge.knows_person(at, person));
            let stranger = Person { name: self.words(), trade: self.words(), manner: self.perhaps(Self::words) };
            locals.extend(Some(stranger).filter(|stranger| !knowledge.knows_person(at, stranger)));
        }
        for (_, faction) in factions.iter_mut().enumerate().filter(|&(place, _)| !knowledge.knows_faction(place)) {
            (faction.name, faction.leader, faction.aim) = (self.words(), self.words(), self.perhaps(Self::words));
        }
        if !knowledge.is_in_a_campaign() {
            threat = None;
            factions.truncate(self.dice.die(2) as usize);
            let title = self.words();
            let text = self.words();
            let patron = self.words();
            quests = vec![WrittenQuest {
                title,
                text,
                patron,
                from: start,
                to: start,
                goal: Goal::Find,
                reward: Gold(98765),
            }];
        }
        let entries = vec![TableEntry { up_to: 1, text: self.words(), creature: None, number: None }];
        let terrains = vec![self.any(&content.terrains)];
        let table = EncounterTable {
            name: self.words(),
            terrains,
            hexes: [start].into(),
            dice: DiceExpr::D6.into(),
            hours: Default::default(),
            entries,
            list: None,
        };
        let creature = format!(
            r#"(name: "{0}", plural: "{0}", icon: "rat", nature: Beast, hit_dice: "1d8", armour_class: 12, speed: 90,
            morale: 8, attacks: 1, damage: "1d4", most: 6)"#,
            self.words()
        );
        let tracing = Picture { corner: [0.0; 2], size: [9.0; 2], is_the_map: false, data: self.image() };
        calendar.events.push(super::DatedEvent { text: self.words(), month: 1, day: 1, year: None });
        calendar.events.retain(|_| !calendar.months.is_empty());
        Region {
            procedure,
            calendar,
            picture: picture
                .filter(|Picture { corner: _, size: _, data: _, is_the_map }| *is_the_map)
                .or(Some(tracing)),
            rumours: vec![Lead { to: hexes[0], text: self.words() }],
            tables: vec![table],
            numbering,
            own_kinds: OwnKinds {
                sites: own_kinds
                    .sites
                    .into_iter()
                    .chain([(
                        "own-qzx".into(),
                        OwnSite { name: self.words(), sort: SiteSort::Place, picture: Some(self.image()) },
                    )])
                    .collect(),
                ..own_kinds
            },
            chapters: vec![super::Chapter { title: self.words(), text: self.words(), from: None }],
            linked_keys: vec![super::LinkedKey { path: self.words().into(), ..Default::default() }],
            creatures: [("qzx".into(), ron::from_str(&creature).unwrap())].into(),
            stock: self.dice.die(2) == 1,
            name,
            about,
            season,
            start,
            layout,
            leads,
            ground,
            keys,
            ways,
            labels,
            people,
            factions,
            threat,
            quests,
        }
    }
}

pub fn with_other_secrets(region: &Region, knowledge: &dyn Knowledge, content: &Content, dice: &mut Dice) -> Region {
    SecretRandomiser { content, knowledge, dice }.region(region.clone())
}
