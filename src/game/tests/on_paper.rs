//! The wilderness turn for a GM whose players have their own sheets and dice.

use super::scene::{QUIET, Scene, hex, kinds, rolls};
use crate::{
    content::{Content, Miles},
    dice::{Dice, Stream},
    files::{self, Playthrough},
    game::{Campaign, Clock, Command, Event, Fiat, Mode, Overrule, PaperParty, Purpose, Setting, Sight},
    source::Source,
};

fn on_paper(more: &str) -> Scene {
    Scene(Campaign::at_the_table(Scene::of('.', more).0.setting().clone()).0)
}

fn decree(scene: &mut Scene, fiat: Fiat) -> Vec<Event> {
    scene.obey(&Command::Decree(fiat).to_string())
}

#[test]
fn the_gms_pace_and_heads_decide_the_miles_the_rolls_and_the_meals() {
    let mut scene = on_paper("");
    decree(
        &mut scene,
        Fiat::Party(PaperParty { miles: Miles(12), members: (0..7).map(PaperParty::unskilled).collect() }),
    );
    let events = scene.rigged("forage", &[]);
    assert_eq!(
        (rolls(&events, Purpose::Skill(crate::content::Skill::Foraging)).len(), scene.view().miles_left()),
        (7, Miles(6))
    );
    scene.play("camp", &QUIET.repeat(5));
    assert_eq!(
        (scene.view().clock().day(), scene.view().supplies.food.0, scene.view().miles_left()),
        (2, 21, Miles(12))
    );
}

#[test]
fn a_campaign_under_way_can_be_entered() {
    let mut scene = on_paper("");
    let fiats = [
        Fiat::Place(hex("0203")),
        Fiat::Time(Clock::at(95, 14)),
        Fiat::Weather("fog".into()),
        Fiat::Reveal(vec![hex("1111")]),
        Fiat::Hide(vec![hex("0606")]),
    ];
    for fiat in fiats {
        decree(&mut scene, fiat);
    }
    let view = scene.view();
    assert_eq!(
        (view.at(), view.clock().hour(), view.time_of_year().as_str(), view.weather().blinding),
        (hex("0203"), 14, "early autumn", true)
    );
    assert_eq!(
        [hex("1111"), hex("0606")].map(|at| view.known_terrain(at).map(|known| known.0)),
        [Some(Sight::Familiar), None]
    );
}

#[test]
fn a_lair_is_rolled_up_waits_to_be_settled_and_can_be_cleared() {
    let mut scene = on_paper(
        r#"hexes: {"0606": (sites: [(kind: "cave", hidden: false, lair: "thug", gold: 300, items: ["rope"])])}"#,
    );
    scene.rigged("raid", &[]);
    let met = scene.view().paper().unwrap().met.clone().unwrap();
    assert_eq!((met.hit_points[0].0, met.yards, met.reaction, scene.view().mode()), (6, 240, 12, Mode::Encounter));
    assert_eq!(met.treasure, [format!("{} gp", 300 + 6 * met.hit_points.len()), "coil of rope".into()]);
    assert!(
        kinds(&decree(&mut scene, Fiat::Settle { cleared: true })).contains(&"lair_cleared")
            && scene.view().clock().hour() == 10
    );
}

#[test]
fn any_roll_can_be_overruled_and_the_retreat_is_rolled_from_the_boxes() {
    let mut scene = on_paper("");
    let given = |purpose, earlier, face| Overrule { purpose, earlier, faces: vec![face] };
    let before = scene.0.snapshot();
    for (face, clean) in [(3, true), (4, false)] {
        scene.0.restore(before.clone());
        let events = scene
            .0
            .submit_overruled(
                &Command::Decree(Fiat::Retreat(2)),
                &[given(Purpose::Retreat, 0, face), given(Purpose::Fate, 2, 5)],
            )
            .unwrap();
        assert!(
            events.contains(&Event::Retreated { clean })
                && events.contains(&Event::Doomed { who: "Player 3".into(), row: 4 }) != clean
        );
    }
}

#[test]
fn random_play_on_paper_saves_anywhere_and_outlasts_edits() {
    let content = Content::built_in();
    for seed in 0..8 {
        let setting = Setting::new(files::shipped_map(&content).unwrap().region, &content, seed).stocked();
        let (mut game, mut dice) = (Playthrough::at_the_table(setting.clone()), Dice::new(seed, Stream::Decoration(0)));
        for _ in 0..200 {
            let command = dice.pick(&game.campaign.view().choices()).unwrap().clone();
            assert!(
                !game.campaign.view().preview(&command).title.is_empty()
                    && crate::cli::state_json(&game.campaign.view())["over"] == false
            );
            game.submit(&command).unwrap();
            game.campaign.snapshot().check(&setting).unwrap();
        }
        let (known, mut draft) =
            (game.campaign.view().known_hexes().count(), crate::workshop::Draft::new(setting.region, content.clone()));
        draft.renumber(hex("1020")).unwrap();
        game.reseat(draft.region().clone(), &content);
        let game = Playthrough::read(&Source::new("save", game.to_save().into_text().text)).unwrap();
        assert!(
            game.campaign.view().known_hexes().count() == known
                && game.campaign.view().hex(hex("1527")).unwrap().name == Some("Harrowgate")
        );
    }
}
