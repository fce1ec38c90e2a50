//! These tests check that two regions that differ only in secrets give the players identical bytes in every format.

use std::sync::Arc;

use resvg::tiny_skia::{Color, Pixmap};
use strum::VariantArray;

use crate::{
    atlas::{ExportOptions, Subject, raster},
    content::{Content, EncodedImage},
    dice::{Dice, Stream},
    files::{self, Format, Playthrough},
    game::{Scenario, tests::secrets::twin_with_other_secrets},
    region::{
        HexNumber, Key, Person, Picture, Region, Site,
        secrets::{Knowledge, with_other_secrets},
    },
    source::Source,
    worldgen,
};

/// This implements the manual's rule a second time, so that the test does not depend on the code that it tests.
struct Common<'a>(&'a Region, &'a Content);

impl Common<'_> {
    fn mark(&self, at: HexNumber) -> Option<bool> {
        self.0.keys.get(&at)?.known
    }
}

impl Knowledge for Common<'_> {
    fn knows_terrain(&self, at: HexNumber) -> bool {
        self.mark(at) != Some(false)
    }

    fn knows_of_site(&self, at: HexNumber, site: &Site) -> bool {
        let by_its_kind = self.1.features[&site.kind].settlement || site.is_landmark(self.1);
        self.knows_terrain(at) && !site.is_hidden(self.1) && site.known.unwrap_or(by_its_kind)
    }

    fn knows_name(&self, at: HexNumber, key: &Key) -> bool {
        key.sites.iter().any(|site| self.knows_of_site(at, site) && site.name.is_none())
    }

    fn has_learnt_of(&self, _: HexNumber) -> bool {
        false
    }

    fn knows_person(&self, at: HexNumber, _: &Person) -> bool {
        self.mark(at) == Some(true)
    }

    fn knows_faction(&self, _: usize) -> bool {
        false
    }

    fn is_in_a_campaign(&self) -> bool {
        false
    }
}

fn picture(is_the_map: bool) -> Picture {
    let mut red = Pixmap::new(130, 40).unwrap();
    red.fill(Color::from_rgba8(255, 0, 0, 255));
    Picture {
        corner: [0.5, 0.0],
        size: [13.0, 4.0],
        is_the_map,
        data: EncodedImage::of_bytes(&red.encode_png().unwrap()).unwrap(),
    }
}

/// Returns a stocked region with some hexes and sites marked as known and some as unknown. For odd seeds, a picture
/// serves as its map.
fn region(seed: u64, content: &Content) -> Region {
    let mut region =
        worldgen::generate(seed, "11x9".parse().unwrap(), content.generation.usual(), content, &mut |_| {});
    let mut dice = Dice::new(seed, Stream::Play);
    let mut mark = || [Some(true), Some(false)].get(dice.die(8) as usize - 1).copied().flatten();
    for (&at, key) in &mut region.keys {
        key.known = mark().filter(|_| at != region.start);
        key.sites.iter_mut().for_each(|site| site.known = mark());
    }
    region.picture = (seed % 2 == 1).then(|| picture(true));
    region
}

fn bytes(format: Format, subject: &Subject) -> Vec<u8> {
    format.publish(subject, &ExportOptions { hex_pixels: 30, ..ExportOptions::default() }).unwrap().bytes
}

fn assert_the_same_in_every_format(ours: &Subject, theirs: &Subject, seed: u64) {
    let text = |subject| String::from_utf8(bytes(Format::Json, subject)).unwrap();
    let difference =
        text(ours).lines().zip(text(theirs).lines()).find(|(a, b)| a != b).map(|(a, b)| format!("{a} / {b}"));
    assert_eq!(difference, None, "seed {seed}");
    let vault = |subject| files::vault::files_of(subject, &ExportOptions::default()).unwrap();
    assert!(vault(ours) == vault(theirs), "the vault, from seed {seed}");
    for &format in Format::VARIANTS {
        assert!(bytes(format, ours) == bytes(format, theirs), "{format}, from seed {seed}");
    }
}

#[test]
fn secrets_make_no_difference_to_common_knowledge() {
    let content = Content::built_in();
    for seed in 1..=4 {
        let ours = region(seed, &content);
        let theirs = with_other_secrets(&ours, &Common(&ours, &content), &content, &mut Dice::new(seed, Stream::Play));
        let [ours, theirs] = [ours, theirs].map(Arc::new);
        assert_ne!(
            bytes(Format::Json, &Subject::whole(ours.clone(), &content)),
            bytes(Format::Json, &Subject::whole(theirs.clone(), &content))
        );
        let [blank, other_blank] = [&ours, &theirs].map(|region| bytes(Format::Svg, &Subject::blank(region, &content)));
        assert!(blank == other_blank, "the blank map, from seed {seed}");
        let [ours, theirs] = [ours, theirs].map(|region| Subject::common_knowledge(&region, &content));
        assert_the_same_in_every_format(&ours, &theirs, seed);
    }
}

#[test]
fn secrets_make_no_difference_to_what_a_party_knows() {
    let content = Content::built_in();
    for seed in 1..=4 {
        let mut ours =
            Playthrough::begin(Scenario::new(region(seed, &content).into(), &content, seed), content.rules.options).0;
        let mut whims = Dice::new(seed, Stream::Play);
        for _ in 0..12 {
            let Some(choice) = whims.pick(&ours.campaign.view().choices()).cloned() else { break };
            ours.submit(&choice).unwrap();
        }
        let theirs = twin_with_other_secrets(&ours.campaign, seed);
        let theirs = Subject::known_to(&theirs.view(), &theirs.scenario().content, ours.journal.clone());
        assert_the_same_in_every_format(&ours.players_edition(), &theirs, seed);
    }
}

fn players_markdown(hexes: &str) -> String {
    let content = Content::built_in();
    let text = format!(
        r#"(version: 2, start: "0101", terrain: ["....", "..~."], labels: {{"0302": "Otter Mere"}}, hexes: {{{hexes}}},
        people: {{"0101": [(name: "Maud", trade: "miller")], "0401": [(name: "Mother Sedge", trade: "witch")]}})"#
    );
    let subject = Subject::common_knowledge(
        &files::read_region(&Source::new("map.ron", text), &content).unwrap().region,
        &content,
    );
    [Format::Md, Format::Txt].map(|format| String::from_utf8(bytes(format, &subject)).unwrap()).concat()
}

#[test]
fn by_default_the_players_have_settlements_landmarks_and_labels_and_no_more() {
    let text = players_markdown(
        r#""0101": (name: "Home", text: "Smoke.", sites: [(kind: "village")]),
        "0201": (name: "Smugglers' Hole", sites: [(kind: "cave", hidden: true)]),
        "0301": (name: "Wreckers' Cove", sites: [(kind: "tower", name: "Crow Tower"), (kind: "robbers-decoy")]),
        "0401": (sites: [(kind: "village", name: "Hideout", hidden: true)])"#,
    );
    for known in ["Home", "Crow Tower", "Otter Mere"] {
        assert!(text.contains(known), "{known}: {text}");
    }
    for secret in ["Smoke", "Smugglers", "Wreckers", "decoy", "Hideout", "Sedge", "Maud"] {
        assert!(!text.contains(secret), "{secret}: {text}");
    }
}

#[test]
fn the_gm_can_mark_more_as_known_or_less() {
    let text = players_markdown(
        r#""0101": (name: "Home", text: "Smoke.", notes: "Qzx", known: true, sites: [(kind: "village")]),
        "0201": (sites: [(kind: "cave", name: "The Throat", text: "It howls.", known: true, lair: "wolf")]),
        "0301": (sites: [(kind: "tower", name: "Crow Tower", known: false)]),
        "0302": (known: false),
        "0401": (known: true, sites: [(kind: "village", name: "Hideout", hidden: true, known: true)])"#,
    );
    for known in ["Smoke", "Maud", "The Throat", "It howls"] {
        assert!(text.contains(known), "{known}: {text}");
    }
    for secret in ["Qzx", "wol", "Crow Tower", "Otter Mere", "lake", "Hideout", "Sedge"] {
        assert!(!text.contains(secret), "{secret}: {text}");
    }
}

#[test]
fn a_picture_reaches_the_players_only_as_the_map_and_only_where_they_have_been() {
    let content = Content::built_in();
    let bare = r#"(version: 2, stock: false, start: "0101", terrain: [".......M", "........"])"#;
    let bare = files::read_region(&Source::new("map.ron", bare), &content).unwrap().region;
    let shown = |picture| {
        let region = Region { picture: Some(picture), ..Region::clone(&bare) };
        let game = Playthrough::at_the_table(Scenario::new(region.into(), &content, 1));
        game.players_edition().with_picture_masked().unwrap().region.picture.clone()
    };
    assert_eq!(shown(picture(false)), None);
    let pixels = raster::pixels_of(&shown(picture(true)).unwrap().data, None).unwrap();
    assert_eq!([10, 110].map(|x| pixels.pixel(x, 12).unwrap().red()), [255, 0]);
}
