//! This module validates a region file, and finds the line to report for each error.

use super::RegionFile;
use crate::{
    content::{Content, Id, Terrain, ThreatStage},
    english::{abridged_list, shortened},
    files::numbered_list,
    region::{HexNumber, Key, Layout, MOST_FACTIONS, TerrainGrid},
    report::Report,
    source::{FileError, Source},
};

pub(super) struct Checker<'a> {
    pub file: &'a RegionFile<'a>,
    pub ground: &'a TerrainGrid,
    pub source: &'a Source,
    pub content: &'a Content,
}

impl Checker<'_> {
    pub fn check(&self) -> Result<(), FileError> {
        for (&at, key) in self.file.hexes.iter() {
            self.check_key(at, key)?;
        }
        self.check_places()?;
        self.check_ways()?;
        self.check_tables()?;
        if let Some(picture) = &self.file.picture {
            picture.check().map_err(|cause| self.source.error_near("picture:", cause))?;
        }
        self.check_factions()?;
        self.check_threat()
    }

    /// Reports what the file says that play will never use, or that is probably a mistake.
    pub fn report(&self) -> Report {
        let file = self.file;
        let content = self.content;
        let mut report = Report::default();
        let is_water = |at| self.ground.get(at).is_some_and(|terrain| content.terrains[terrain].water);
        let afloat: Vec<_> =
            file.hexes.iter().filter(|&(&at, key)| key.has_settlement(content) && is_water(at)).collect();
        if !afloat.is_empty() {
            report.guess(format!(
                "A settlement stands in open water in {}.",
                abridged_list(afloat.iter().map(|hex| hex.0))
            ));
        }
        for table in &file.tables {
            let name = &table.name;
            let astray: Vec<_> = table.hexes.iter().filter(|&&at| self.ground.get(at).is_none()).collect();
            if !astray.is_empty() {
                report.leave_out(format!(
                    "The table {name} names hexes that are not on the map: {}.",
                    abridged_list(astray)
                ));
            }
            let mut reached = i64::from(table.dice.least()) - 1;
            for entry in &table.entries {
                let up_to = i64::from(entry.up_to);
                if up_to <= reached || reached >= table.dice.greatest().into() {
                    let text = shortened(&entry.text, 40);
                    report.leave_out(format!("In the table {name}, no roll of {} gives “{text}”.", table.dice.short()));
                }
                reached = reached.max(up_to);
            }
            let is_read = |list: &str| numbered_list::read(list, content).is_ok_and(|list| list.report.is_complete());
            if table.list.as_deref().is_some_and(|list| !is_read(list)) {
                report
                    .leave_out(format!("Some of the list that was typed for the table {name}. The workshop says why."));
            }
        }
        report
    }

    pub fn fault(&self, section: &str, at: HexNumber, cause: String) -> FileError {
        self.source.error_after_needles(&[section, &format!("\"{at}\"")], cause)
    }

    pub fn on_map(&self, section: &str, at: HexNumber) -> Result<&Id<Terrain>, FileError> {
        self.ground.get(at).ok_or_else(|| self.fault(section, at, format!("hex {at} is not on the map")))
    }

    fn check_key(&self, at: HexNumber, key: &Key) -> Result<(), FileError> {
        self.on_map("hexes", at)?;
        key.check_ids(self.content).map_err(|unknown| {
            self.source.error_after_needles(
                &["hexes", &format!("\"{at}\""), &format!("\"{}\"", unknown.id)],
                format!("in hex {at}: {unknown}"),
            )
        })?;
        for dungeon in key.sites.iter().flat_map(|site| &site.dungeon) {
            dungeon.check(self.content).map_err(|flaw| {
                let (room, line) =
                    flaw.room.map(|room| (format!("room {room} of "), format!("{room}:"))).unwrap_or_default();
                self.source.error_after_needles(
                    &["hexes", &format!("\"{at}\""), "dungeon", &line],
                    format!("in {room}the dungeon of hex {at}: {}", flaw.cause),
                )
            })?;
        }
        let mut ids: Vec<_> = key.sites.iter().map(|site| site.id()).collect();
        ids.sort_unstable();
        match ids.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(twins) => Err(self.fault(
                "hexes",
                at,
                format!("hex {at} has two sites called \"{}\"; give one its own id", twins[0]),
            )),
            None => Ok(()),
        }
    }

    /// Checks that every hex named by a label, lead, person, faction, rumour or quest is on the map.
    fn check_places(&self) -> Result<(), FileError> {
        let file = self.file;
        let mut named = (file.labels.keys().map(|&at| ("labels", at)))
            .chain(file.leads.iter().map(|lead| ("leads", lead.to)))
            .chain(file.people.keys().map(|&at| ("people", at)))
            .chain(file.factions.iter().map(|faction| ("factions", faction.seat)))
            .chain(file.rumours.iter().map(|rumour| ("rumours", rumour.to)))
            .chain(file.quests.iter().flat_map(|quest| [("quests", quest.from), ("quests", quest.to)]));
        named.try_for_each(|(section, at)| self.on_map(section, at).map(drop))
    }

    fn check_ways(&self) -> Result<(), FileError> {
        let layout = Layout { orientation: self.file.orientation, shifted: self.file.shifted };
        for pair in self.file.ways.iter().flat_map(|way| way.hexes.windows(2)) {
            if layout.distance(pair[0], pair[1]) != 1 {
                let from = format!("\"{}\"", pair[0]);
                let to = format!("\"{}\"", pair[1]);
                let cause = format!("a way jumps from {} to {}, which do not touch", pair[0], pair[1]);
                return Err(self.source.error_after_needles(&["ways", &from, &to, &format!("{from}, {to}")], cause));
            }
        }
        Ok(())
    }

    fn check_tables(&self) -> Result<(), FileError> {
        for table in &self.file.tables {
            let creatures = table.entries.iter().flat_map(|entry| &entry.creature);
            let known = self.content.terrains.check(&table.terrains).and(self.content.creatures.check(creatures));
            known.map_err(|unknown| {
                self.source.error_after_needles(
                    &["tables", &format!("\"{}\"", unknown.id)],
                    format!("in the table {}: {unknown}", table.name),
                )
            })?;
        }
        Ok(())
    }

    fn check_factions(&self) -> Result<(), FileError> {
        let factions = &self.file.factions;
        if factions.len() > MOST_FACTIONS {
            let cause = format!("there are more factions than the limit of {MOST_FACTIONS}");
            return Err(self.source.error_near("factions", cause));
        }
        for faction in factions {
            let fault = |cause: String| {
                self.source.error_after_needles(&["factions", &faction.name], format!("in {}: {cause}", faction.name))
            };
            self.content.factions.check([&faction.kind]).map_err(|unknown| fault(unknown.to_string()))?;
            if !faction.rival.is_empty()
                && (faction.rival == faction.name || factions.iter().all(|other| other.name != faction.rival))
            {
                return Err(fault(format!("its rival, \"{}\", is no other faction's name", faction.rival)));
            }
        }
        Ok(())
    }

    fn check_threat(&self) -> Result<(), FileError> {
        let Some(threat) = &self.file.threat else { return Ok(()) };
        let fault = |cause: String| self.source.error_near("threat:", format!("in the threat: {cause}"));
        self.content.threats.check([&threat.kind]).map_err(|unknown| fault(unknown.to_string()))?;
        ThreatStage::check_order(&threat.stages).map_err(|cause| fault(format!("its stages {cause}")))?;
        let sites = |at| self.file.hexes.get(&at).into_iter().flat_map(|key| &key.sites);
        match threat.clues.into_iter().find(|&at| sites(at).next().is_none()) {
            Some(at) => Err(fault(format!("hex {at} has no site to hold a clue"))),
            None if sites(threat.lair).all(|site| site.lair.is_none()) => {
                Err(fault(format!("hex {} has no lair", threat.lair)))
            }
            None => Ok(()),
        }
    }
}
