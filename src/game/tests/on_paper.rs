//! The wilderness turn for a GM whose players have their own sheets and dice.

use super::test_game::{QUIET, TestGame, hex, kinds, rolls};
use crate::{
    content::{Content, Miles},
    dice::{Dice, DiceExpr, Stream},
    files,
    files::Playthrough,
    game::{
        describe,
        engine::Campaign,
        model::{
            Clock, Command, DungeonEvent, Event, GivenRoll, GmCommand, GmEvent, HexKnowledge, Mode, RollPurpose,
            Scenario, TableParty,
        },
    },
    source::Source,
};

fn on_paper(more: &str) -> TestGame {
    TestGame(Campaign::at_the_table(TestGame::of('.', more).0.scenario().clone()).0)
}

fn decree(game: &mut TestGame, fiat: GmCommand) -> Vec<Event> {
    game.obey(&Command::Gm(fiat).to_string())
}

#[test]
fn the_gms_pace_and_heads_decide_the_miles_the_rolls_and_the_meals() {
    let mut game = on_paper("");
    decree(
        &mut game,
        GmCommand::SetParty(TableParty {
            miles_a_day: Miles(12),
            members: (0..7).map(TableParty::unskilled).collect(),
        }),
    );
    let events = game.rigged("forage", &[]);
    assert_eq!(
        (rolls(&events, RollPurpose::Skill(crate::content::Skill::Foraging)).len(), game.view().miles_left()),
        (7, Miles(6))
    );
    game.play("camp", &QUIET.repeat(5));
    assert_eq!((game.view().clock().day(), game.view().supplies.food.0, game.view().miles_left()), (2, 21, Miles(12)));
}

#[test]
fn a_campaign_under_way_can_be_entered() {
    let mut game = on_paper("");
    let fiats = [
        GmCommand::SetPlace(hex("0203")),
        GmCommand::SetTime(Clock::at(95, 14)),
        GmCommand::SetWeather("fog".into()),
        GmCommand::Reveal(vec![hex("1111")]),
        GmCommand::Hide(vec![hex("0606")]),
    ];
    for fiat in fiats {
        decree(&mut game, fiat);
    }
    let view = game.view();
    assert_eq!(
        (view.at(), view.clock().hour(), describe::time_of_year(&view).as_str(), view.weather().blinding),
        (hex("0203"), 14, "early autumn", true)
    );
    assert_eq!(
        [hex("1111"), hex("0606")].map(|at| view.known_terrain(at).map(|known| known.0)),
        [Some(HexKnowledge::Familiar), None]
    );
}

#[test]
fn a_lair_is_rolled_up_waits_to_be_settled_and_can_be_cleared() {
    let mut game = on_paper(
        r#"hexes: {"0606": (sites: [(kind: "cave", hidden: false, lair: "thug", gold: 300, items: ["rope"])])}"#,
    );
    game.rigged("raid", &[]);
    let met = game.view().gm_table().unwrap().encounter.clone().unwrap();
    assert_eq!((met.hit_points[0].0, met.yards, met.reaction, game.view().mode()), (6, 240, 12, Mode::Encounter));
    assert_eq!(met.treasure, [format!("{} gp", 300 + 6 * met.hit_points.len()), "coil of rope".into()]);
    assert!(
        kinds(&decree(&mut game, GmCommand::Settle { cleared: true })).contains(&"lair_cleared")
            && game.view().clock().hour() == 10
    );
}

#[test]
fn any_roll_can_be_overruled_and_the_retreat_is_rolled_from_the_boxes() {
    let mut game = on_paper("");
    let given = |purpose, earlier, face| GivenRoll {
        purpose,
        earlier,
        dice: DiceExpr::new(1, if purpose == RollPurpose::Fate { 8 } else { 6 }),
        faces: vec![face],
    };
    let before = game.0.snapshot();
    for (face, clean) in [(3, true), (4, false)] {
        game.0.restore(before.clone());
        let events = game
            .0
            .submit_with_rolls(
                &Command::Gm(GmCommand::Retreat(2)),
                &[given(RollPurpose::Retreat, 0, face), given(RollPurpose::Fate, 2, 5)],
            )
            .unwrap();
        assert!(
            events.contains(&Event::Dungeon(DungeonEvent::Retreated { clean }))
                && events.contains(&Event::Gm(GmEvent::FateRolled { who: "Player 3".into(), row: 4 })) != clean
        );
    }
}

#[test]
fn random_play_on_paper_saves_anywhere_and_outlasts_edits() {
    let content = Content::built_in();
    for seed in 0..8 {
        let scenario = Scenario::new(files::shipped_map(&content).unwrap().region, &content, seed).stocked();
        let mut game = Playthrough::at_the_table(scenario.clone());
        let mut dice = Dice::new(seed, Stream::Decoration(0));
        for _ in 0..200 {
            let command = dice.pick(&game.campaign.view().choices()).unwrap().clone();
            assert!(
                !describe::preview(&game.campaign.view(), &command).title.is_empty()
                    && crate::cli::state_json(&game.campaign.view())["over"] == false
            );
            game.submit(&command).unwrap();
            game.campaign.snapshot().check(&scenario).unwrap();
        }
        let known = game.campaign.view().known_hexes().count();
        let mut draft = crate::workshop::Draft::new(scenario.region, content.clone());
        draft.renumber(hex("1020")).unwrap();
        game.replace_campaign(draft.region().clone(), &content);
        let game = Playthrough::read(&Source::new("save", game.to_save().into_text().text)).unwrap();
        assert!(
            game.campaign.view().known_hexes().count() == known
                && game.campaign.view().hex(hex("1527")).unwrap().name == Some("Harrowgate")
        );
    }
}
