//! This module iterates over all the text in a region. It is used for searching, for choosing fonts, and for updating
//! the text when something is renamed.

use super::{HexNumber, Key, Region};

impl Key {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let sites = self.sites.iter().flat_map(|site| [&site.name, &site.text]);
        let dungeons = self.sites.iter().flat_map(|site| &site.dungeon);
        let below = dungeons.flat_map(|dungeon| {
            dungeon
                .rooms
                .values()
                .flat_map(|room| {
                    [&room.name, &room.text, &room.notes]
                        .into_iter()
                        .chain(room.hoard.iter().flat_map(|hoard| &hoard.coffer))
                })
                .chain(&dungeon.about)
        });
        let own = [&self.name, &self.text, &self.notes].into_iter().chain(sites).flatten();
        let details = self.details.iter().flat_map(|detail| detail.about.iter().chain([&detail.text]));
        own.chain(self.entry.iter().map(|passage| &passage.text))
            .chain(details)
            .chain(below)
            .chain(&self.tags)
            .map(String::as_str)
    }

    fn prose_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let sites = self.sites.iter_mut().flat_map(|site| {
            let below = site
                .dungeon
                .iter_mut()
                .flat_map(|dungeon| dungeon.rooms.values_mut().map(|room| &mut room.text).chain(&mut dungeon.about));
            site.text.iter_mut().chain(below)
        });
        self.text
            .iter_mut()
            .chain(&mut self.notes)
            .chain(self.entry.iter_mut().filter(|passage| passage.from.is_none()).map(|passage| &mut passage.text))
            .chain(self.details.iter_mut().flat_map(|detail| detail.about.iter_mut().chain([&mut detail.text])))
            .chain(sites)
    }
}

impl Region {
    /// Returns every text with the hex that it is about. A text about no particular hex is paired with the start hex.
    pub fn writings(&self) -> impl Iterator<Item = (HexNumber, &str)> {
        let keyed = self.keys.iter().flat_map(|(&at, key)| key.words().map(move |words| (at, words)));
        keyed.chain(self.texts_outside_keys())
    }

    /// This is like `writings`, but leaves out the hex keys.
    pub fn texts_outside_keys(&self) -> impl Iterator<Item = (HexNumber, &str)> {
        let people = self.people.iter().flat_map(|(&at, people)| {
            people.iter().flat_map(move |person| {
                [&person.name, &person.trade].into_iter().chain(&person.manner).map(move |words| (at, words))
            })
        });
        let factions = self.factions.iter().flat_map(|faction| {
            [&faction.name, &faction.leader].into_iter().chain(&faction.aim).map(|words| (faction.seat, words))
        });
        let quests = self
            .quests
            .iter()
            .flat_map(|quest| [&quest.title, &quest.text, &quest.patron].map(|words| (quest.to, words)));
        let talk = self
            .leads
            .iter()
            .chain(&self.rumours)
            .map(|lead| (lead.to, &lead.text))
            .chain(self.threat.iter().map(|threat| (threat.lair, &threat.name)));
        let ways = self.ways.all().iter().filter_map(|way| Some((*way.hexes.first()?, way.name.as_ref()?)));
        let tables = self
            .tables
            .iter()
            .flat_map(|table| table.entries.iter().map(|entry| &entry.text).chain([&table.name]).chain(&table.list));
        let general = [&self.name, &self.about]
            .into_iter()
            .chain(tables)
            .chain(self.chapters.iter().flat_map(|chapter| [&chapter.title, &chapter.text]))
            .chain(self.own_kinds.terrains.values().map(|own| &own.name))
            .chain(self.own_kinds.sites.values().map(|own| &own.name))
            .chain(self.creatures.values().flat_map(|own| [&own.name, &own.plural, &own.about]));
        let rest = people
            .chain(factions)
            .chain(quests)
            .chain(talk)
            .chain(ways)
            .chain(self.labels.iter().map(|(&at, label)| (at, label)))
            .chain(general.map(|words| (self.start, words)));
        rest.map(|(at, words)| (at, words.as_str()))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.writings().map(|writing| writing.1)
    }

    /// Returns every text that may mention something else. It leaves out the names that things themselves have, and what a
    /// document has written.
    pub fn prose_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let talk = self.leads.iter_mut().chain(&mut self.rumours).map(|lead| &mut lead.text);
        let quests = self.quests.iter_mut().flat_map(|quest| [&mut quest.title, &mut quest.text, &mut quest.patron]);
        let factions = self.factions.iter_mut().flat_map(|faction| faction.aim.iter_mut().chain([&mut faction.rival]));
        let tables = self.tables.iter_mut().flat_map(|table| table.entries.iter_mut().map(|entry| &mut entry.text));
        self.keys
            .values_mut()
            .flat_map(Key::prose_mut)
            .chain(talk)
            .chain(quests)
            .chain(factions)
            .chain(tables)
            .chain([&mut self.about])
    }
}
