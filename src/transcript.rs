//! Seeded games written down command by command, so that any change in play shows as a changed line.

use std::fmt::Write;

use strum::VariantArray;

use crate::{
    cli,
    content::{Content, DrainOption, Gold, Options, Rations},
    dice::{Dice, DiceExpr, Stream},
    files,
    files::Playthrough,
    game::{
        Clock, ClosingChoice, CombatAction, Command, EncounterChange, Event, GmCommand, Likelihood, Minutes,
        PartyNumber, Policy, PolicyTopic, Power, Recruit, Ruling, Scenario, SoloTool, View, content_with_party,
        describe,
    },
    journal::kind_of,
    playtest::{Bot, Style},
    worldgen,
    worldgen::Size,
};

/// So many earlier commands are checked again at each step, where most of them are out of place.
const STALE_COMMANDS: usize = 4;

/// How much of what the player is shown goes into a transcript.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// A checksum stands for the prose, the state, the offers and their odds.
    Checksum,
    #[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "only `internals` asks for it"))]
    Full,
}

/// The seed chooses the region, the party, the options and the place where play begins.
pub fn new_game(seed: u64) -> Playthrough {
    let mut dice = Dice::new(seed, Stream::Decoration(1));
    let mut content = Content::built_in();
    let shipped = files::shipped_maps(&content).expect("the shipped maps are tested");
    let region = match shipped.get(seed as usize % 4) {
        Some(map) => map.region.clone(),
        None => worldgen::generate(seed, Size::USUAL, content.generation.usual(), &content, &mut |_| {}).into(),
    };
    let options = Options {
        level: dice.pick(&[None, None, Some(1), Some(5), Some(11)]).copied().flatten(),
        hard_first_aid: dice.die(3) == 1,
        drain: if dice.die(3) == 1 { DrainOption::Experience } else { DrainOption::Ability },
        ..content.rules.options
    };
    if seed.is_multiple_of(3) {
        let mut recruits = Vec::new();
        for _ in 0..dice.die(6) {
            let mut recruit = Recruit::roll(&recruits, &content, &mut dice);
            recruit.fit_to_level(options.level, &content);
            recruits.push(recruit);
        }
        content = content_with_party(&content, &recruits).expect("a rolled party is sound");
    }
    let scenario = Scenario::new(region, &content, seed).stocked();
    let with_a_dungeon =
        scenario.region.keys.iter().filter(|(_, key)| key.sites.iter().any(|site| site.dungeon.is_some()));
    let with_a_dungeon: Vec<_> = with_a_dungeon.map(|(&at, _)| at).collect();
    match (seed % 7, dice.pick(&with_a_dungeon)) {
        (0, _) => Playthrough::at_the_table(scenario),
        (1..=3, Some(&at)) => Playthrough::begin_in(at, scenario, options),
        _ => Playthrough::begin(scenario, options).0,
    }
}

/// Each line has a command, the kinds of its events, the faces of its dice, and what the player is then shown.
pub fn record(game: &mut Playthrough, seed: u64, commands: usize, detail: Detail) -> String {
    let mut dice = Dice::new(seed, Stream::Decoration(2));
    let mut bot = Bot::new(Style::VARIANTS[seed as usize % 3], None, seed, &game.campaign.view());
    let random_one_in = [1, 3, 8][seed as usize / 3 % 3];
    let mut earlier = Vec::new();
    let mut transcript = String::new();
    for _ in 0..commands {
        let view = game.campaign.view();
        let mut shown = everything_shown(&view);
        for _ in 0..STALE_COMMANDS {
            shown.extend(dice.pick(&earlier).map(|command| verdict(&view, command)));
        }
        let is_the_bots_turn = dice.die(random_one_in) > 1 && view.gm_table().is_none() && !view.is_over();
        let planned = if is_the_bots_turn { bot.decide(&view) } else { None };
        let command = planned.unwrap_or_else(|| random_command(&view, &mut dice));
        let outcome = match game.submit(&command) {
            Ok((events, told)) => {
                shown.extend(told.iter().map(|told| format!("{}: {}\n", told.kind, told.text)));
                events.iter().for_each(|event| bot.observe(event, &game.campaign.view()));
                kinds_and_faces(&events)
            }
            Err(refusal) => refusal.to_string(),
        };
        _ = match detail {
            Detail::Checksum => writeln!(transcript, "{command} | {outcome} | {:08x}", checksum(&shown)),
            Detail::Full => writeln!(transcript, "{shown}> {command} | {outcome}"),
        };
        earlier.push(command);
    }
    transcript
}

fn checksum(text: &str) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(text.as_bytes());
    sum.sum()
}

fn kinds_and_faces(events: &[Event]) -> String {
    let each = events.iter().map(|event| match event {
        Event::Roll { roll, .. } => roll.faces.iter().map(u32::to_string).collect::<Vec<_>>().join("+"),
        _ => kind_of(event).into(),
    });
    each.collect::<Vec<_>>().join(" ")
}

fn verdict(view: &View, command: &Command) -> String {
    let refusal = view.check(command).err().map(|refusal| refusal.to_string());
    format!("{command}: {refusal:?} {:?}\n", describe::preview(view, command))
}

fn everything_shown(view: &View) -> String {
    let mut shown = format!(
        "{}\n{} {:?} {:?}\n",
        cli::state_json(view),
        describe::town_talk(view),
        describe::clues(view),
        describe::power_landing(view)
    );
    let commands = view.offers().into_iter().map(|offer| offer.command).chain(view.services());
    shown.extend(commands.map(|command| verdict(view, &command)));
    let sheets = view.actors.party().flat_map(|actor| describe::sheet(view, actor)).flat_map(|(_, facts)| facts);
    let facts = sheets.chain(describe::people(view)).chain(describe::factions(view).into_iter().map(|(_, fact)| fact));
    shown.extend(facts.map(|fact| format!("{} {} {}\n", fact.name, fact.value, fact.why)));
    let items = view.actors.party().flat_map(|actor| actor.items()).chain(view.ground());
    shown.extend(items.map(|item| format!("{:?}\n", describe::item(view, item.id))));
    shown
}

/// It is mostly one of the offers, and it may be refused.
pub fn random_command(view: &View, dice: &mut Dice) -> Command {
    let commands = match dice.die(16) {
        _ if view.is_over() => ClosingChoice::VARIANTS.iter().copied().map(Command::Close).collect(),
        1..=6 if view.gm_table().is_some() => gm_commands(view, dice),
        1 | 2 => view.services().into_iter().chain(view.stalls()).collect(),
        3..=5 => {
            let items = view.actors.party().flat_map(|actor| actor.items()).chain(view.ground());
            items.flat_map(|item| view.item_commands(item.id)).collect()
        }
        6 => character_commands(view, dice),
        7 => party_commands(view, dice),
        8 => match view.fight().zip(view.acting()) {
            Some((battle, actor)) => {
                battle.moves(actor.id).iter().map(|(to, _)| Command::Act(CombatAction::Step(to))).collect()
            }
            None => describe::leads(view).iter().map(|lead| Command::Travel(lead.to)).collect(),
        },
        _ => Vec::new(),
    };
    dice.pick(&commands).cloned().or_else(|| dice.pick(&view.choices()).cloned()).unwrap_or(Command::Camp)
}

fn character_commands(view: &View, dice: &mut Dice) -> Vec<Command> {
    let party: Vec<_> = view.actors.party().collect();
    let Some(&actor) = dice.pick(&party) else { return Vec::new() };
    let kinds: Vec<_> = view.content().items.keys().collect();
    let rulings = [
        Ruling::HitPoints(actor.id, dice.die(30).cast_signed() - 20),
        Ruling::MostHitPoints(actor.id, dice.die(9).cast_signed() - 3),
        Ruling::Experience(actor.id, 3000),
    ];
    let gifts = (0..6).filter_map(|_| Some(Ruling::Gear(actor.id, (*dice.pick(&kinds)?).clone())));
    let mut commands: Vec<_> =
        rulings.into_iter().chain(gifts).map(|ruling| Command::Solo(SoloTool::Rule(ruling))).collect();
    let slot = dice.die(3) as usize;
    let spells = view.choices_for_slot(actor.id, slot - 1);
    commands.extend(dice.pick(&spells).map(|&spell| Command::Prepare(actor.id, slot, spell.clone())));
    commands.extend(dice.pick(&view.training_for(actor.id)).cloned());
    commands.extend(dice.pick(&Vec::from_iter(actor.items())).map(|item| Command::Name(item.id, "Biter".into())));
    commands.push(Command::Rank(actor.id, dice.die(4) as u8));
    commands.push(Command::KeepWatch(actor.id, dice.die(2) == 1));
    commands.push(Command::Dismiss(actor.id));
    commands
}

fn party_commands(view: &View, dice: &mut Dice) -> Vec<Command> {
    let asides = [
        SoloTool::Rule(Ruling::Gold(900)),
        SoloTool::Rule(Ruling::Gold(4000)),
        SoloTool::Rule(Ruling::Food(-9)),
        SoloTool::Write("A word.".into()),
        SoloTool::Note(view.at(), "A note.".into()),
        SoloTool::Roll(DiceExpr::TWO_D6),
        SoloTool::Oracle(Likelihood::Likely, "Is it?".into()),
    ];
    let orders = PolicyTopic::VARIANTS
        .iter()
        .filter_map(|&topic| Some(Command::SetPolicy(topic, *dice.pick(Policy::VARIANTS)?)));
    asides
        .into_iter()
        .map(Command::Solo)
        .chain(orders)
        .chain([Command::DropGold(Gold(7)), Command::Close(ClosingChoice::Retire)])
        .collect()
}

pub fn gm_commands(view: &View, dice: &mut Dice) -> Vec<Command> {
    let nearby: Vec<_> = view.layout().within(view.at(), 3).collect();
    let hex = dice.pick(&nearby).copied().unwrap_or(view.at());
    let commands = [
        GmCommand::SetPlace(hex),
        GmCommand::SetTime(Clock::at(view.clock().day() + 1, dice.die(24))),
        GmCommand::PassTime(Minutes(10 * dice.die(40))),
        GmCommand::SetWeather("fog".into()),
        GmCommand::SetSupplies(Rations(dice.die(20)), Gold(5)),
        GmCommand::SetLost(dice.die(2) == 1),
        GmCommand::Reveal(vec![hex]),
        GmCommand::Hide(vec![hex]),
        GmCommand::Retreat(dice.die(6) as u8),
        GmCommand::Meet(None),
        GmCommand::Amend(EncounterChange::Number(dice.die(40) as u8)),
        GmCommand::RollMorale,
        GmCommand::Clear(hex),
        GmCommand::ForgetChange(hex, 0),
        GmCommand::Advance(Power::Threat, Some(hex), "It stirs.".into()),
        GmCommand::AddParty("Owls".into()),
        GmCommand::SwitchTo(PartyNumber(dice.die(3) as u8 - 1)),
        GmCommand::ResetFog,
        GmCommand::EndEvening("It went well.".into()),
    ];
    commands.map(Command::Gm).into()
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;
    use crate::files::Opened;

    /// Set `SIXMILE_BLESS` to write the file again, after a change that is meant to alter play.
    fn assert_agrees(name: &str, transcript: &str) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts").join(name);
        if std::env::var_os("SIXMILE_BLESS").is_some() {
            fs::write(&path, transcript).unwrap();
        }
        let pinned = fs::read_to_string(&path).unwrap();
        for (number, (played, pinned)) in (1..).zip(transcript.lines().zip(pinned.lines())) {
            assert_eq!(played, pinned, "line {number} of {name}; if play is meant to change, set SIXMILE_BLESS=1");
        }
        assert_eq!(transcript.lines().count(), pinned.lines().count(), "the length of {name}");
    }

    #[test]
    fn seeded_games_play_as_they_are_pinned() {
        for seed in 1..=12 {
            assert_agrees(&format!("seed-{seed:02}.txt"), &record(&mut new_game(seed), seed, 250, Detail::Checksum));
        }
    }

    #[test]
    fn saves_of_version_one_play_on_as_they_are_pinned() {
        assert_saves_play_on(1);
    }

    #[test]
    fn saves_of_version_two_play_on_as_they_are_pinned() {
        assert_saves_play_on(2);
    }

    fn assert_saves_play_on(version: u8) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/v{version}"));
        let mut saves: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        saves.retain(|path| path.extension().is_some_and(|extension| extension == "sixmile"));
        saves.sort();
        let mut transcript = String::new();
        for (path, seed) in saves.iter().zip(1..) {
            let Ok(Opened::Save(mut game)) = files::open(path, &Content::built_in()) else { panic!("{path:?}") };
            transcript += &format!("# {}\n", path.file_name().unwrap().display());
            transcript += &record(&mut game, seed, 12, Detail::Checksum);
            if let Some(day) = game.dawns().last().map(|dawn| dawn.day) {
                game.go_back_to_dawn(day).unwrap();
                transcript += &record(&mut game, seed, 2, Detail::Checksum);
            }
        }
        assert_agrees(&format!("version-{version}-saves.txt"), &transcript);
    }
}
