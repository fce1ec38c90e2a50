//! Random legal play by random parties at each band of levels, against anything in the catalogue.

use crate::{
    content::{Content, DrainOption, Options},
    dice::{Dice, Stream},
    files,
    game::{
        describe,
        engine::{Campaign, Snapshot},
        model::{Command, EncounterStep, Meeting, Scenario, Step, Steps},
        view::View,
    },
    journal::{Journal, JournalForm},
    source::ron_dialect,
};

fn with_errands(view: &View) -> Vec<Command> {
    let things = view.actors.party().flat_map(|actor| actor.items()).chain(view.ground());
    let errands = things.flat_map(|thing| view.item_commands(thing.id)).chain(view.stalls());
    errands.filter(|errand| view.check(errand).is_ok()).chain(view.choices()).collect()
}

#[test]
fn no_level_panics_or_stalls_and_each_resumes_exactly() {
    let content = Content::built_in();
    let region = files::shipped_map(&content).unwrap().region;
    let creatures = content.creatures.keys().collect::<Vec<_>>();
    let items: Vec<_> = content.items.keys().collect();
    for (level, seed) in [1, 5, 9, 14].into_iter().cycle().zip(0..60) {
        let mut dice = Dice::new(seed, Stream::Decoration(0));
        let mut party = Vec::new();
        for _ in 0..dice.die(6) {
            party.push(crate::game::Recruit::roll(&party, &content, &mut dice));
            party.last_mut().unwrap().character.gear.extend((0..4).map(|_| (*dice.pick(&items).unwrap()).clone()));
        }
        let scenario = Scenario {
            region: region.clone(),
            content: crate::game::content_with_party(&content, &party).unwrap(),
            seed,
        };
        let drain = if seed % 3 == 0 { DrainOption::Experience } else { DrainOption::Ability };
        let mut campaign =
            Campaign::begin(scenario.clone(), Options { level: Some(level), drain, ..content.rules.options }).0;
        let mut twin = Campaign::resume(scenario.clone(), campaign.snapshot());
        let mut journal = Journal::default();

        for _ in 0..150 {
            if campaign.view().question().is_none() && !campaign.view().is_over() && dice.die(4) == 1 {
                let meeting = Meeting {
                    creature: (*dice.pick(&creatures).unwrap()).clone(),
                    count: dice.die(3) as u8,
                    lair: None,
                    party_aware: true,
                };
                campaign.runner.world.resource_mut::<Steps>().push_next(Step::Encounter(EncounterStep::Meet(meeting)));
                campaign.run_steps();
                campaign.take_events();
            }
            let choices = if dice.die(4) == 1 { with_errands(&campaign.view()) } else { campaign.view().choices() };
            let Some(command) = dice.pick(&choices) else {
                assert!(campaign.view().is_over(), "seed {seed} offers nothing");
                break;
            };
            assert!(!describe::preview(&campaign.view(), command).title.is_empty(), "{command}");
            assert_eq!(Command::parse(&command.to_string(), |_| None).as_ref(), Ok(command));
            let mut snapshot = campaign.snapshot();
            if dice.die(10) == 1 {
                snapshot = ron_dialect().from_str::<Snapshot>(&ron_dialect().to_string(&snapshot).unwrap()).unwrap();
            }
            snapshot.check(&scenario).unwrap_or_else(|damage| panic!("seed {seed}: {damage}: {snapshot:?}"));
            twin.restore(snapshot);
            let events = campaign.submit(command).unwrap();
            assert_eq!(twin.submit(command).as_ref(), Ok(&events), "seed {seed}, {command}");
            journal.record(&events, &scenario, JournalForm::Account);
        }
    }
}
