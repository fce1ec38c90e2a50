//! What must hold in any generated region, over many seeds and sizes.

use std::collections::BTreeSet;

use super::scene::Scene;
use crate::{
    content::{Content, Gold},
    dice::{Dice, Stream},
    files,
    game::{
        Campaign, Closing, Command, LeadKind, Setting, Snapshot, View,
        character::Supplies,
        steps::{Step, Steps},
        wilderness::Journey,
    },
    journal::Journal,
    region::{HexNumber, Region},
    source::ron_dialect,
    worldgen,
};

fn begin(region: Region, seed: u64) -> Scene {
    let content = Content::built_in();
    Scene(
        Campaign::begin(
            Setting { region: region.into(), content: content.clone(), seed }.stocked(),
            content.rules.options,
        )
        .0,
    )
}

fn generated(seed: u64, size: &str) -> Scene {
    let content = Content::built_in();
    let presets: Vec<_> = content.generation.presets.values().collect();
    begin(
        worldgen::generate(seed, size.parse().unwrap(), presets[seed as usize % presets.len()], &content, &mut |_| {}),
        seed,
    )
}

fn settle(scene: &mut Scene) {
    while scene.view().prompt().is_some() {
        scene.obey(&scene.choices().pop().unwrap());
    }
}

/// Goes there at once, and beats whatever lairs there.
fn see_to(scene: &mut Scene, at: HexNumber) {
    scene.party(|journey: &mut Journey| journey.at = at);
    scene.0.world.resource_mut::<Steps>().push(Step::Arrive(at));
    scene.0.run_steps();
    settle(scene);
    if scene.view().survey.lair().is_some() {
        scene.clear_the_lair();
        settle(scene);
    }
    let setting = scene.0.setting().clone();
    if scene.view().survey.chart.lair_in(at, &setting).is_some() && scene.choices().contains(&"enter".into()) {
        scene.rigged("enter", &[]);
        let heart = scene.view().below().unwrap().works.rooms().find(|(_, room, _)| room.heart).unwrap().0;
        scene.party(|journey: &mut Journey| journey.below.as_mut().unwrap().room = heart);
        scene.obey("raid");
        scene.win(crate::game::Ending::Victory);
        settle(scene);
        scene.party(|journey: &mut Journey| journey.below = None);
    }
}

#[test]
fn the_threat_of_any_region_with_room_for_one_can_be_reached_and_ended() {
    let shipped = files::shipped_maps(&Content::built_in())
        .unwrap()
        .into_iter()
        .map(|map| (begin((*map.region).clone(), 1), true));
    let sizes = ["40x30", "5x5", "12x9", "3x30", "24x24"].into_iter().cycle();
    for (mut scene, by_boat) in (0..40).zip(sizes).map(|(seed, size)| (generated(seed, size), false)).chain(shipped) {
        let setting = scene.0.setting().clone();
        let country = setting.region.walk(setting.region.start, 99, by_boat, &setting.content);
        assert!(setting.region.threat.is_some() || country.len() < 8, "{} has no threat", setting.region.name);
        for _ in setting.region.threat.iter().flat_map(|threat| threat.trail()) {
            let lead = scene.view().leads().remove(0);
            assert!(
                lead.kind == LeadKind::Threat && country.iter().any(|reached| reached.0 == lead.to),
                "{}: {lead:?}",
                setting.region.name
            );
            see_to(&mut scene, lead.to);
        }
        assert_eq!(
            scene.view().closing(),
            setting.region.threat.as_ref().map(|_| Closing::Won),
            "{}",
            setting.region.name
        );
    }
}

#[test]
fn there_are_always_two_leads_and_each_is_to_a_real_place_that_can_be_walked_to() {
    for (seed, size) in (0..18).zip(["40x30", "14x10", "20x30"].into_iter().cycle()) {
        let mut scene = generated(seed, size);
        let (setting, mut dice) = (scene.0.setting().clone(), Dice::new(seed, Stream::Decoration(0)));
        let (region, content) = (&setting.region, &setting.content);
        let country: BTreeSet<_> =
            region.walk(region.start, 999, false, content).into_iter().map(|reached| reached.0).collect();
        for _ in 0..14 {
            for quest in scene.choices().iter().filter(|choice| choice.starts_with("accept")) {
                scene.obey(quest);
            }
            let leads = scene.view().leads();
            assert!(leads.len() >= 2, "seed {seed}");
            for lead in &leads {
                let within = match lead.kind {
                    LeadKind::Country => continue,
                    LeadKind::Rumour => 1,
                    _ => 0,
                };
                let is_real =
                    |at| region.sites(at).iter().any(|site| site.is_notable(content) || site.is_settlement(content));
                assert!(
                    country.contains(&lead.to) && region.layout.within(lead.to, within).any(is_real),
                    "seed {seed}: {lead:?}"
                );
            }
            see_to(&mut scene, dice.pick(&leads).unwrap().to);
            if scene.view().is_over() {
                scene.obey("carry-on");
                settle(&mut scene);
            }
        }
    }
}

/// All that is held or lying here, at what a market would give.
fn wealth(view: &View) -> u32 {
    let things = view
        .company
        .party()
        .flat_map(|actor| actor.things())
        .chain(view.caches.all())
        .chain(view.ledger.commissions.iter().map(|work| &work.weapon));
    things.map(|thing| view.stores().offer_for(thing).0).sum::<u32>() + view.supplies.gold.0
}

#[test]
fn no_run_of_buying_selling_hiring_or_dying_makes_money_or_experience() {
    for seed in 0..12 {
        let (mut scene, mut dice, mut journal) =
            (generated(seed, "9x9"), Dice::new(seed, Stream::Decoration(0)), Journal::default());
        scene.party(|supplies: &mut Supplies| supplies.gold = Gold(1500));
        let (setting, mut windfalls) = (scene.0.setting().clone(), 0);
        let experience = |view: &View| {
            view.company.party().filter_map(|actor| actor.sheet).map(|sheet| sheet.career.xp).sum::<u32>()
        };
        for _ in 0..250 {
            let view = scene.view();
            let errands = view
                .company
                .party()
                .flat_map(|actor| actor.things())
                .chain(view.ground())
                .flat_map(|thing| view.errands_for(thing));
            let typed = view
                .company
                .party()
                .flat_map(|actor| [format!("rule {} hp -90", actor.id), format!("dismiss {}", actor.id)])
                .chain(["drop 50 gp".into(), "new-party".into()]);
            let groups = [
                errands.collect(),
                view.stalls(),
                view.services(),
                view.successions(),
                typed.map(|line| Command::parse(&line, |_| None).unwrap()).collect(),
                view.choices(),
            ];
            let is_trade = |command: &&Command| {
                view.check(command).is_ok()
                    && (view.prompt().is_some()
                        || !matches!(
                            command,
                            Command::Move(_)
                                | Command::Task(_)
                                | Command::Choose(_)
                                | Command::Handle(_, crate::game::Handling::Use(_))
                        ))
            };
            let Some(command) = dice.pick(&groups).and_then(|group| {
                dice.pick(&group.iter().filter(is_trade).collect::<Vec<_>>()).map(|&command| command.clone())
            }) else {
                continue;
            };
            assert_eq!(Command::parse(&command.to_string(), |_| None).as_ref(), Ok(&command));
            assert!(!view.preview(&command).title.is_empty(), "{command}");
            let before = (wealth(&view), experience(&view));
            let events = scene.0.submit(&command).unwrap();
            journal.record(&events, &setting);
            assert!(experience(&scene.view()) <= before.1, "seed {seed}: {command}");
            if wealth(&scene.view()) > before.0 {
                windfalls += 1;
                assert!(
                    matches!(command, Command::Succeed(..) | Command::Close(_)) && windfalls <= 4,
                    "seed {seed}: {command}"
                );
            }
        }
        let saved: Snapshot = ron_dialect().from_str(&ron_dialect().to_string(&scene.0.snapshot()).unwrap()).unwrap();
        assert!(saved.check(&setting).is_ok() && saved == scene.0.snapshot());
    }
}
