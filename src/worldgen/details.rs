//! Dealing out what makes a stocked hex worth running: what is seen, what goes on, and a thread to another hex.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{names::Namer, stocker::block_of};
use crate::{
    content::{Content, CreatureType, Gold, SiteClass},
    dice::Dice,
    english::{capitalised, fill, in_a_sentence},
    region::{Detail, DetailPart, HexNumber, Key, Region, Site},
};

/// A thread reaches no farther than this.
const REACH: u32 = 6;
/// Rumours are of the nearest few places within so many hexes.
const HEARSAY: u32 = 12;
const PLACES_TALKED_OF: usize = 7;
const TRUE_RUMOURS: usize = 3;
const MOST_PEOPLE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Deck {
    Situations(SiteClass),
    Rulers,
    Inns,
    Wants,
    Secrets,
    FalseRumours,
    SmallSecrets,
}

struct Dealer<'c, 'n> {
    content: &'c Content,
    namer: &'n mut Namer<'c>,
    dice: Dice,
    /// Each block of the map has decks of its own, which hold places in a list.
    decks: FxHashMap<([i32; 2], Deck), Vec<usize>>,
    /// These lines, and the threads with these titles, are in a block already.
    used: FxHashSet<([i32; 2], String)>,
}

fn detail(part: DetailPart, text: String) -> Detail {
    Detail { part, about: None, text }
}

fn class_of(site: &Site, content: &Content) -> SiteClass {
    match site.lair.as_ref().map(|id| &content.creatures[id]) {
        None if site.is_settlement(content) => SiteClass::Settlement,
        None => SiteClass::Place,
        Some(kind) if kind.nature == CreatureType::Undead => SiteClass::Undead,
        Some(kind) if kind.speaks() => SiteClass::Speakers,
        Some(_) => SiteClass::Beasts,
    }
}

/// Gives the site of a hex that has no words of its author's.
fn bare_site(key: &Key) -> Option<&Site> {
    let is_bare =
        !key.has_words_of_its_own() && key.notes.is_none() && key.sites.iter().all(|site| site.text.is_none());
    key.sites.first().filter(|_| is_bare)
}

/// Few hexes have a key, so this reads each column's keys, and does not look up each hex.
fn keys_within(at: HexNumber, reach: u32, region: &Region) -> impl Iterator<Item = (HexNumber, &Key)> {
    let side = reach.cast_signed();
    let column = move |column| HexNumber::new(column, at.row - side)..=HexNumber::new(column, at.row + side);
    let square = (at.column - side..=at.column + side).flat_map(move |each| region.keys.range(column(each)));
    square.map(|(&near, key)| (near, key)).filter(move |near| region.layout.distance(at, near.0) <= reach)
}

fn dwellers(site: &Site, content: &Content) -> String {
    let kind = site.lair.as_ref().map(|id| &content.creatures[id]);
    kind.map_or("the locals".into(), |kind| kind.called_as_a_group(kind.most))
}

fn place(at: HexNumber, key: &Key, content: &Content) -> String {
    match (key.any_name(), key.sites.first()) {
        (Some(name), _) => format!("{} ({at})", in_a_sentence(name)),
        (None, Some(site)) => format!("the {} ({at})", content.features[&site.kind].name),
        (None, None) => format!("hex {at}"),
    }
}

/// Gives something true that is said of a site. A lair has a few tellings, and after those only its creatures' name.
pub fn rumour_of(site: &Site, place: &str, telling: usize, content: &Content) -> Option<String> {
    if let Some(said) = site.lair.as_ref().and_then(|id| content.habits_of(id)?.rumours.get(telling)) {
        return Some(fill(said, &["place"], &[&place]));
    }
    let lair = site.lair.as_ref().map(|id| &content.creatures[id]);
    let what = lair.map(|kind| if kind.most == 1 { kind.counted(1) } else { kind.plural.clone() });
    let what = what.or(content.features[&site.kind].rumour.clone())?;
    Some(format!("{}, at {place}.", capitalised(&what)))
}

impl<'c> Dealer<'c, '_> {
    /// An empty deck is shuffled again.
    fn draw<T>(&mut self, at: HexNumber, deck: Deck, cards: &'c [T]) -> Option<&'c T> {
        cards.get(self.draw_place(at, deck, cards.len())?)
    }

    fn draw_place(&mut self, at: HexNumber, deck: Deck, size: usize) -> Option<usize> {
        let left = self.decks.entry((block_of(at), deck)).or_default();
        if left.is_empty() {
            left.extend(0..size);
            self.dice.shuffle(left);
        }
        left.pop()
    }

    fn gold(&mut self, at: HexNumber, region: &Region) -> Gold {
        Gold(25 * (self.dice.die(4) + self.dice.die(4)) * (1 + region.danger(at, self.content) as u32))
    }

    fn seen(&mut self, at: HexNumber, site: &Site) -> Option<Detail> {
        let more = self.content.particulars.seen.get(site.kind.as_str()).into_iter().flatten();
        let mut lines: Vec<_> = self.content.features[&site.kind].found.iter().chain(more).collect();
        self.dice.shuffle(&mut lines);
        let line = lines.into_iter().find(|&line| self.used.insert((block_of(at), line.clone())))?;
        Some(detail(DetailPart::Seen, line.clone()))
    }

    /// Most empty places have their scene and something hidden, and no more. A dungeon's rooms say what goes on in it.
    fn situation(&mut self, at: HexNumber, site: &Site, region: &Region) -> Option<Vec<Detail>> {
        let content = self.content;
        let class = class_of(site, content);
        if site.dungeon.is_some() || class == SiteClass::Place && self.dice.die(4) > 1 {
            let secret = self.draw(at, Deck::SmallSecrets, &content.particulars.small_secrets)?;
            return Some(vec![detail(DetailPart::Hidden, secret.clone())]);
        }
        let mut fitting = content.situations.values().filter(|situation| situation.of == class);
        let situation = fitting.nth(self.draw_place(at, Deck::Situations(class), fitting.clone().count())?)?;
        let (them, person, gold) = (dwellers(site, content), self.namer.person(at), self.gold(at, region));
        let parts = [
            (DetailPart::GoingOn, &situation.going_on),
            (DetailPart::Hidden, &situation.hidden),
            (DetailPart::IfMeddled, &situation.if_meddled),
        ];
        Some(
            parts
                .map(|(part, line)| detail(part, fill(line, &["them", "person", "gold"], &[&them, &person, &gold])))
                .into(),
        )
    }

    fn rumours(&mut self, at: HexNumber, key: &Key, region: &Region) -> Vec<Detail> {
        let content = self.content;
        let is_told = |to: HexNumber| key.details.iter().any(|detail| detail.text.contains(&format!("({to})")));
        let mut near: Vec<_> = keys_within(at, HEARSAY, region).collect();
        near.sort_by_cached_key(|near| region.layout.distance(at, near.0));
        let mut near: Vec<_> = near
            .into_iter()
            .filter(|&(to, other)| !is_told(to) && !other.has_settlement(content))
            .filter_map(|(to, other)| Some((to, other, other.sites.iter().find(|site| site.is_notable(content))?)))
            .take(PLACES_TALKED_OF)
            .collect();
        self.dice.shuffle(&mut near);
        let told = key.details.iter().filter(|detail| detail.part == DetailPart::TrueRumour).count();
        let mut rumours = Vec::new();
        if let Some((to, other, _)) = near.pop_if(|_| !key.has_detail(DetailPart::FalseRumour))
            && let Some((said, truth)) = self.draw(at, Deck::FalseRumours, &content.particulars.false_rumours)
        {
            let said = fill(said, &["place"], &[&place(to, other, content)]);
            rumours.push(detail(DetailPart::FalseRumour, format!("{said} In truth: {truth}")));
        }
        let each = near.into_iter().filter_map(|(to, other, site)| {
            let telling = (at.as_seed() ^ to.as_seed()) as usize % 2;
            Some(detail(DetailPart::TrueRumour, rumour_of(site, &place(to, other, content), telling, content)?))
        });
        rumours.extend(each.take(TRUE_RUMOURS.saturating_sub(told)));
        rumours
    }

    fn townsfolk(&mut self, at: HexNumber, key: &Key, region: &Region) -> Vec<Detail> {
        let words = &self.content.particulars;
        let mut details = Vec::new();
        for (part, deck, cards) in
            [(DetailPart::Ruler, Deck::Rulers, &words.rulers), (DetailPart::Inn, Deck::Inns, &words.inns)]
        {
            if let Some(line) = self.draw(at, deck, cards).filter(|_| !key.has_detail(part)) {
                details.push(detail(part, fill(line, &["person"], &[&self.namer.person(at)])));
            }
        }
        for person in region.people.get(&at).into_iter().flatten().take(MOST_PEOPLE) {
            if key.details.iter().all(|detail| detail.about.as_ref() != Some(&person.name))
                && let Some(want) = self.draw(at, Deck::Wants, &words.wants)
                && let Some(secret) = self.draw(at, Deck::Secrets, &words.secrets)
            {
                let text = format!("Wants {want} Secretly {secret}");
                details.push(Detail { part: DetailPart::Person, about: Some(person.name.clone()), text });
            }
        }
        details
    }

    /// Gives what a hex lacks, but for a thread.
    fn lacking(&mut self, at: HexNumber, region: &Region) -> Option<Vec<Detail>> {
        let key = region.keys.get(&at)?;
        let site = bare_site(key)?;
        let mut details = Vec::new();
        if !key.has_detail(DetailPart::Seen) {
            details.extend(self.seen(at, site));
        }
        if !key.has_detail(DetailPart::Hidden) {
            details.extend(self.situation(at, site, region).unwrap_or_default());
        }
        if site.is_settlement(self.content) {
            details.extend(self.townsfolk(at, key, region));
            details.extend(self.rumours(at, key, region));
        }
        Some(details)
    }

    /// Gives both ends of a new thread, from a hex to another that has none.
    fn thread(
        &mut self,
        at: HexNumber,
        region: &Region,
        is_open: &dyn Fn(HexNumber) -> bool,
    ) -> Option<[(HexNumber, Detail); 2]> {
        let content = self.content;
        let free = |(at, key)| Some((at, key, bare_site(key).filter(|_| !key.has_detail(DetailPart::Thread))?));
        let own = free((at, region.keys.get(&at)?))?;
        let mut others: Vec<_> = keys_within(at, REACH, region).filter(|near| near.0 != at).filter_map(free).collect();
        others.retain(|other| is_open(other.0));
        self.dice.shuffle(&mut others);
        let skipped = self.dice.die(content.threads.len().max(1) as u32) as usize;
        let threads = content.threads.values().skip(skipped).chain(content.threads.values().take(skipped));
        let (here, there, thread) =
            others.into_iter().flat_map(|other| [(own, other), (other, own)]).find_map(|(here, there)| {
                let (from, to) = (class_of(here.2, content), class_of(there.2, content));
                let mut fitting =
                    threads.clone().filter(|thread| thread.from.contains(&from) && thread.to.contains(&to));
                Some((here, there, fitting.find(|thread| self.used.insert((block_of(at), thread.lead.clone())))?))
            })?;
        let [at_here, at_there] = [here, there].map(|end| place(end.0, end.1, content));
        let [them, others] = [here, there].map(|end| dwellers(end.2, content));
        let (person, gold) = (self.namer.person(at), self.gold(at, region));
        Some([(here.0, &thread.here, there.0), (there.0, &thread.there, here.0)].map(|(end, line, other)| {
            let slots = ["here", "there", "them", "others", "person", "gold"];
            let mut text = fill(line, &slots, &[&at_here, &at_there, &them, &others, &person, &gold]);
            if !text.contains(&format!("{other}")) {
                text += &format!(" The other end of it is in {other}.");
            }
            (end, Detail { part: DetailPart::Thread, about: Some(thread.lead.clone()), text })
        }))
    }
}

/// Gives each of `hexes` whatever it lacks, unless its author has described it. A thread may end wherever `is_open` allows.
pub fn deal(
    region: &mut Region,
    hexes: &[HexNumber],
    is_open: &dyn Fn(HexNumber) -> bool,
    namer: &mut Namer,
    dice: Dice,
) {
    let in_use = region.keys.iter().flat_map(|(&at, key)| {
        let own = key.details.iter().filter(|detail| matches!(detail.part, DetailPart::Seen | DetailPart::Thread));
        own.map(move |detail| (block_of(at), detail.about.clone().unwrap_or_else(|| detail.text.clone())))
    });
    let mut dealer =
        Dealer { content: namer.content, namer, dice, decks: FxHashMap::default(), used: in_use.collect() };
    let add = |region: &mut Region, at, more: Vec<Detail>| {
        if let Some(key) = region.keys.get_mut(&at) {
            // On a very large map, spare capacity would be much of the memory used.
            key.details.reserve_exact(more.len());
            key.details.extend(more);
            key.details.sort_by_key(|detail| detail.part);
        }
    };
    for &at in hexes {
        let lacking = dealer.lacking(at, region).unwrap_or_default();
        add(region, at, lacking);
        // Every other hex starts a thread, which leaves about two in three at the end of one.
        if dealer.dice.die(2) == 1 {
            dealer
                .thread(at, region, is_open)
                .into_iter()
                .flatten()
                .for_each(|(end, thread)| add(region, end, vec![thread]));
        }
    }
}
