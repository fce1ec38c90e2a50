//! This module is for the benchmarks and the fuzzers. It is not part of the stable API.

pub mod fuzz;
pub mod sharing;
pub mod stories;

use crate::{
    content::{Content, Danger},
    files::Playthrough,
    game::{ClosingChoice, Command, Scenario},
    playtest::{Bot, Style},
    region::{Dungeon, HexNumber},
    transcript::{self, Detail},
    worldgen::{Habitat, build_dungeon},
};

/// Makes and stocks a region of the usual size, and counts its keyed hexes.
pub fn generate(seed: u64) -> usize {
    let content = Content::built_in();
    crate::worldgen::generate(seed, crate::worldgen::Size::USUAL, content.generation.usual(), &content, &mut |_| {})
        .keys
        .len()
}

/// Makes and stocks a level of thirty rooms, and counts them.
pub fn dig_a_level(seed: u32) -> usize {
    let content = &*Content::built_in();
    let kind = "mine".into();
    let habitat = Habitat {
        at: HexNumber::new(1, 1),
        kind: &content.dungeons[&kind],
        masters: None,
        danger: Danger::Wild,
        content,
    };
    build_dungeon(
        &Dungeon {
            kind,
            seed: Some(seed),
            levels: Some(1),
            size: Some(30),
            about: None,
            rooms: Default::default(),
            picture: None,
        },
        habitat,
    )
    .rooms
    .len()
}

/// Returns a function that paints one brush stroke, five hexes wide and thirty long, on a stocked map of this size.
pub fn brush(size: &str) -> impl FnMut(u32) + use<> {
    let content = Content::built_in();
    let region = crate::worldgen::generate(
        1,
        size.parse().expect("it is a size"),
        content.generation.usual(),
        &content,
        &mut |_| {},
    );
    let layout = region.layout;
    let mut draft = crate::workshop::Draft::new(region.into(), content);
    move |stroke| {
        for at in layout.line(HexNumber::new(100, 100), HexNumber::new(130, 110)) {
            draft.paint(layout.within(at, 2), Some(&["forest", "hills"][stroke as usize % 2].into()));
        }
        draft.settle();
    }
}

/// Has the bot play a generated region for `days` days, with a new party if need be, and saves the game. Returns a
/// function that does the main thread's share of an autosave.
pub fn play_for(days: u32, save: &std::path::Path) -> impl Fn() + use<> {
    let content = Content::built_in();
    let region =
        crate::worldgen::generate(1, crate::worldgen::Size::USUAL, content.generation.usual(), &content, &mut |_| {})
            .into();
    let mut game = Playthrough::begin(Scenario::new(region, &content, 1), content.rules.options).0;
    let mut bot = Bot::new(Style::Explorer, None, 1, &game.campaign.view());
    while game.campaign.view().clock().day() <= days {
        let view = game.campaign.view();
        let going_on = [ClosingChoice::CarryOn, ClosingChoice::NewParty]
            .map(Command::Close)
            .into_iter()
            .find(|sequel| view.check(sequel).is_ok());
        let command = going_on.or_else(|| bot.decide(&view)).expect("there is a way to go on");
        let (events, _) = game.submit(&command).expect("the bot's commands are allowed");
        for event in &events {
            bot.observe(event, &game.campaign.view());
        }
    }
    game.save(save).expect("the save can be written");
    move || drop(game.to_save())
}

/// Plays `commands` commands of a new game or of a save, and returns all that was shown, or only checksums of it. Two
/// builds play alike if they return the same text.
pub fn transcript(seed: u64, save: Option<&std::path::Path>, commands: usize, in_full: bool) -> String {
    let mut game = match save.map(|path| crate::files::open(path, &Content::built_in())) {
        Some(Ok(crate::files::Opened::Save(game))) => *game,
        Some(_) => panic!("{save:?} is not a sound save"),
        None => transcript::new_game(seed),
    };
    transcript::record(&mut game, seed, commands, if in_full { Detail::Full } else { Detail::Checksum })
}
