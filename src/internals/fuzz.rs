//! Each fuzz target takes arbitrary input and handles it as the game would. None of them may panic.

use std::{cell::RefCell, io::Read, sync::Arc};

use flate2::{Compression, read::GzEncoder};

use crate::{
    atlas::Subject,
    cli,
    content::Content,
    dice::{Advantage, Dice, DiceExpr, Modifier, Stream},
    files,
    files::{Opened, Playthrough, UndoPoint, key, numbered_list, one_page_dungeon},
    game::{Command, Scenario, describe},
    source::Source,
    workshop::Draft,
};

/// A map with more hexes than this is only read, because the fuzzer would otherwise spend its time on a few large
/// inputs.
const SMALL_MAP: usize = 400;

fn look_at(game: &Playthrough) -> Vec<Command> {
    let view = game.campaign.view();
    drop(cli::state_json(&view));
    for offer in &view.offers() {
        describe::preview(&view, &offer.command);
    }
    view.choices()
}

fn assert_reopens(game: &Playthrough) {
    Playthrough::read(&Source::new("again", game.to_save().into_text().text)).map(drop).expect("what was saved opens");
}

fn play_on(mut game: Playthrough, seed: usize) {
    let mut whims = Dice::new(seed as u64, Stream::Play);
    for _ in 0..8 {
        let Some(choice) = whims.pick(&look_at(&game)).cloned() else { break };
        game.submit(&choice).expect("a choice is accepted");
    }
    _ = game.go_back_to_dawn(1);
    look_at(&game);
}

fn dungeon(source: &Source, content: Arc<Content>) {
    let bare = Source::new("map", r#"(version: 2, start: "0101", terrain: [".."])"#);
    let region = files::read_region(&bare, &content).expect("it is a region").region;
    let mut draft = Draft::new(region, content.clone());
    if draft.lay_one_page_dungeon(draft.region().start, source).is_ok() {
        let written = Source::new("again", files::region_text(draft.region(), &content));
        files::read_region(&written, &content).map(drop).expect("what was saved opens");
    }
}

/// Opens the bytes as a region, another tool's map or dungeon, or a save.
pub fn file(bytes: &[u8]) {
    let content = Content::built_in();
    let source = Source::new("dungeon", String::from_utf8_lossy(bytes));
    if one_page_dungeon::is_one(&source) {
        return dungeon(&source, content);
    }
    let mut packed = Vec::new();
    // XML is compressed here as Worldographer compresses it, because a mutated gzip file would always fail its
    // checksum.
    if bytes.starts_with(b"<") {
        GzEncoder::new(&*[b"\xef\xbb\xbf", bytes].concat(), Compression::none())
            .read_to_end(&mut packed)
            .expect("it is in memory");
    }
    match files::read("map", if packed.is_empty() { bytes.into() } else { packed }, &content) {
        Ok(Opened::Save(game)) => play_on(*game, bytes.len()),
        Ok(Opened::Map(map)) if map.region.ground.size().0 * map.region.ground.size().1 <= SMALL_MAP => {
            let game = Playthrough::begin(Scenario::new(map.region, &content, 1), content.rules.options).0;
            assert_reopens(&game);
            play_on(game, bytes.len());
        }
        _ => {}
    }
}

pub fn key(bytes: &[u8]) {
    let (Ok(source), content) = (Source::decode("key".into(), bytes), Content::built_in()) else { return };
    drop(numbered_list::read(&source.text, &content));
    let region = GAME.with_borrow(|(game, _)| game.campaign.scenario().region.clone());
    let mut draft = Draft::new(region.clone(), content);
    for name in ["key.md", "key.csv"] {
        let link = region.link_to(name.as_ref());
        drop(key::from_bytes(&link, bytes, draft.base()).map(|document| draft.take_in(link, document)));
    }
    draft.add_lairs(&draft.suggested_lairs(draft.region().keys.keys().copied()));
    draft.add_stat_lines(&source.text);
    let site = region
        .keys
        .iter()
        .find_map(|(&at, key)| Some(key.sites.iter().find(|site| site.dungeon.is_some())?.reference(at)));
    drop(site.map(|site| draft.key_dungeon(&site, &source)));
    drop(draft.lay_one_page_dungeon(region.start, &source));
    let subject = Subject::whole(draft.region().clone(), draft.base());
    let written = files::region_text(&subject.region, draft.base());
    assert!(files::read_region(&Source::new("key.ron", written), draft.base()).is_ok(), "it could be saved and opened");
    let text = crate::atlas::text::written(&source.text, &subject.region);
    drop(crate::atlas::markdown::text(crate::atlas::text::Voice::Aloud, &text, &|_, text| text.into()));
}

pub fn dice(text: &str) {
    let Ok(dice) = text.parse::<DiceExpr>() else { return };
    assert_eq!(dice.to_string().parse().ok(), Some(dice));
    assert!(Dice::new(1, Stream::Play).roll(dice, Modifier(0), Advantage::NONE).total() <= dice.greatest());
}

thread_local! {
    static GAME: RefCell<(Playthrough, UndoPoint)> = {
        let game = files::first_expedition().expect("it is shipped");
        let opening = game.moment();
        (game, opening).into()
    };
}

/// Plays each line of the text as a command.
pub fn commands(text: &str) {
    GAME.with_borrow_mut(|(game, opening)| {
        game.go_back_to(opening).expect("it was never saved");
        for line in text.lines().take(40) {
            let Ok(command) = Command::parse(line, |name| game.campaign.view().named(name)) else { continue };
            if game.submit(&command).is_ok() {
                assert_eq!(
                    Command::parse(&command.to_string(), |_| None).ok(),
                    Some(command),
                    "a report could replay it"
                );
            }
        }
        look_at(game);
        game.campaign.snapshot().check(game.campaign.scenario()).expect("it could be saved and opened");
    });
}
