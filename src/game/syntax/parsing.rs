//! This module parses a typed line as a command.

use strum::VariantArray;

use super::{
    dungeon,
    printing::{typed_as, verb_of},
    story,
};
use crate::{
    content::{ClassSkill, Gold, Id, Skill},
    game::model::{ActorId, Approach, CombatAction, Command, ItemAction, ItemId, SpellChoice, SpellPrice, Task, Wares},
    region::{BadHexNumber, Direction, HexNumber},
    source::nearest,
};

/// These commands have too many possible arguments to list, so each is given with a description.
pub const FREE_FORMS: [(&str, &str); 30] = [
    ("peek", "open the secret part of the key for this hex, which the journal notes"),
    ("build WORK", "pay for a base, store, lodge, watchtower, shrine, palisade, trail, bridge, cache or garrison"),
    ("walk ROOM", "below ground, go to any room that is known, stopping for anything new"),
    ("travel HEX", "follow the best known route, camping on the way"),
    ("step HEX", "in a fight, move to a hex of the field"),
    ("place WHO HEX", "while the party lays an ambush, put someone anywhere three hexes from the foes"),
    ("spend spells|items freely|pressed|never", "when fighting on casts spells, or uses potions and wands"),
    ("shields ask|always|standing|never", "when to give up a shield"),
    ("helmets ask|always|standing|never", "when to let a helmet take a critical hit"),
    ("pluses ask|always|standing|never", "when to give up a magic shield's plus for a save"),
    ("deeds ask|always|never", "whether a fighter asks before a mighty deed or a deathblow"),
    ("prepare WHO SLOT SPELL", "choose the spell for a caster's slot, numbered from 1"),
    ("equip|off-hand|stow THING", "wear or wield a thing, or put it away; `gear` numbers them"),
    ("give THING WHO", "hand a thing over"),
    ("name THING NAME", "give a thing a name, so that it goes to an heir"),
    ("drop THING|N gp", "leave something here, where it will stay"),
    ("use|sense|read|copy THING", "try a thing, feel it for magic, read it, or copy its spell"),
    ("identify|sell THING", "in a settlement; `study SPELL` there adds to a spell book"),
    ("rank WHO N", "take a place in the marching order"),
    ("watch WHO on|off", "take a turn on watch, or be excused"),
    ("restock|stay DAYS", "in a settlement, buy food for so long, or pass the time there"),
    ("dismiss WHO", "let a retainer go"),
    ("heir|stranger WHO CLASS STR INT WIS DEX CON CHA NAME", "fill a dead character's place with one of your own"),
    ("retire", "in a settlement, close the campaign"),
    ("carry-on|new-party", "go on with a campaign that has closed"),
    ("write TEXT", "add your own words to the journal"),
    ("note HEX [TEXT]", "pin a note to a hex, or take it down"),
    ("roll DICE", "throw any dice, such as 3d6+1"),
    ("oracle [remote|unlikely|even|likely|sure] [QUESTION]", "ask for a yes or a no"),
    ("rule WHO hp|max-hp|xp ±N", "make a ruling; also `rule WHO gear ITEM`, `rule gold|food ±N` and `rule scene ID`"),
];

/// Each verb is listed with the arguments that it takes.
const USAGE: [(&str, &str); 56] = [
    ("move", " n|ne|se|s|sw|nw"),
    ("travel", " HEX"),
    ("find-way", ""),
    ("cross", ""),
    ("raid", ""),
    ("camp", ""),
    ("rest", ""),
    ("march", ""),
    ("buy", " food|kit|arrows|torches|oil|spikes|mule|mounts|boat|ITEM"),
    ("drop", " food|coin|THING|N gp"),
    ("fight", ""),
    ("retreat", ""),
    ("declare", " SPELL [for blood|for SPELL] [by WHO]"),
    ("ready", ""),
    ("select", " WHO"),
    ("step", " HEX"),
    ("close", " FOE"),
    ("attack", " FOE"),
    ("shoot", " FOE"),
    ("aid", " WHO"),
    ("pass", ""),
    ("cast", " SPELL WHO [for blood|for SPELL] [by WHO]"),
    ("splinter", ""),
    ("build", " base|store|lodge|watchtower|shrine|palisade|trail|bridge|cache|garrison"),
    ("endure", ""),
    ("shields", " ask|always|standing|never"),
    ("bind", " WHO"),
    ("treat", " WHO"),
    ("aim", " FOE"),
    ("turn", ""),
    ("deed", " rally|blind|stunt|disarm|called-shot|push"),
    ("deathblow", " FOE"),
    ("helmet", ""),
    ("helmets", " ask|always|standing|never"),
    ("deeds", " ask|always|never"),
    ("prepare", " WHO SLOT SPELL"),
    ("advance", " [ABILITY]"),
    ("improve", " SKILL"),
    ("learn", " SKILL"),
    ("swap", " ABILITY"),
    ("name", " THING NAME"),
    ("pluses", " ask|always|standing|never"),
    ("equip", " THING"),
    ("off-hand", " THING"),
    ("stow", " THING"),
    ("give", " THING WHO"),
    ("take", " THING"),
    ("use", " THING [WHO]"),
    ("sense", " THING"),
    ("read", " THING"),
    ("copy", " THING"),
    ("identify", " THING"),
    ("sell", " THING"),
    ("study", " SPELL"),
    ("rank", " WHO N"),
    ("watch", " WHO on|off"),
];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ParseCommandError {
    #[error("“{0}” is not a command{hint}", hint = .1.map(|meant| format!("; did you mean “{meant}”?")).unwrap_or(".".into()))]
    Unknown(String, Option<&'static str>),
    #[error("That is typed as “{0}{1}”.")]
    Usage(&'static str, &'static str),
    #[error("{0}.")]
    Hex(#[from] BadHexNumber),
}

impl Command {
    /// `named` finds a character by name, so that a player can type a name in place of a seat's number.
    pub fn parse(line: &str, named: impl Fn(&str) -> Option<ActorId>) -> Result<Self, ParseCommandError> {
        if let Some(command) = line.strip_prefix("gm ").and_then(|command| ron::from_str(command).ok()) {
            return Ok(Self::Gm(command));
        }
        let as_typed = line;
        let line = line.to_lowercase();
        let words: Vec<_> = line
            .split(|c: char| c.is_whitespace() || "\u{feff}\"“”".contains(c))
            .filter(|word| !word.is_empty())
            .collect();
        let (verb, rest) = words.split_first().map_or(("", &[][..]), |(verb, rest)| (verb, rest));
        let actor = |words: &[&str]| {
            let name = words.join(" ");
            name.parse().ok().or_else(|| named(&name))
        };
        if let Some(command) = story::parse_with_text(as_typed, &actor)
            .or_else(|| story::parse(&words, &actor))
            .or_else(|| dungeon::parse(&words).map(Self::Dungeon))
        {
            return Ok(command);
        }
        let direction = |word: &str| {
            Direction::VARIANTS
                .iter()
                .copied()
                .find(|way| way.short() == word || way.to_string().replace('-', "") == word.replace('-', ""))
        };
        let id = |words: &[&str]| Id::from(words.join("-").as_str());
        let caster = rest
            .iter()
            .rposition(|&word| word == "by")
            .and_then(|at| Some((&rest[..at], Some(actor(&rest[at + 1..])?))));
        let (priced, by) = caster.unwrap_or((rest, None));
        let (unpriced, price) = match priced.iter().rposition(|&word| word == "for") {
            Some(at) if priced[at + 1..] == ["blood"] => (&priced[..at], Some(SpellPrice::Blood)),
            Some(at) => (&priced[..at], Some(SpellPrice::Spell(id(&priced[at + 1..])))),
            None => (priced, None),
        };
        let spell_choice = |words: &[&str]| SpellChoice { spell: id(words), price: price.clone(), by };
        let handle =
            |item: &str, action| item.trim_start_matches('#').parse().ok().map(|id| Self::Item(ItemId(id), action));
        let command = match (verb, rest) {
            ("move" | "go", _) => direction(&rest.concat()).map(Self::Move),
            ("travel", [_, ..]) => Some(Self::Travel(rest.join(" ").parse()?)),
            ("find-way", []) => Some(Self::FindWay),
            ("cross", []) => Some(Self::Cross),
            ("raid", []) => Some(Self::Raid),
            ("camp", []) => Some(Self::Camp),
            ("rest", []) => Some(Self::Rest),
            ("march", []) => Some(Self::March),
            ("buy", [_, ..]) => Some(Self::Buy(wares_named(&rest.join("-")))),
            ("drop", [gold, "gp"]) => gold.parse().ok().map(|gold| Self::DropGold(Gold(gold))),
            ("give", [item, who @ ..]) => actor(who).and_then(|who| handle(item, ItemAction::Give(who))),

            ("use", [item]) => handle(item, ItemAction::Use(None)),
            ("use", [item, who @ ..]) => actor(who).and_then(|who| handle(item, ItemAction::Use(Some(who)))),
            (_, [item]) if let Some(command) = item_action(verb).and_then(|action| handle(item, action)) => {
                Some(command)
            }
            ("study", [_, ..]) => Some(Self::Study(id(rest))),
            ("rank", [who @ .., rank]) => actor(who).zip(rank.parse().ok()).map(|(who, rank)| Self::Rank(who, rank)),
            ("watch", [who @ .., duty @ ("on" | "off")]) => actor(who).map(|who| Self::KeepWatch(who, *duty == "on")),
            ("improve", _) => {
                ClassSkill::VARIANTS.iter().copied().find(|&skill| typed_as(skill) == rest.join("-")).map(Self::Improve)
            }
            ("learn", _) => {
                Skill::VARIANTS.iter().copied().find(|&skill| typed_as(skill) == rest.join("-")).map(Self::Learn)
            }
            ("swap", [ability]) => ability.parse().ok().map(Self::Swap),
            ("fight", [] | ["on"]) => Some(Self::Fight),
            ("retreat", []) => Some(Self::Retreat),
            ("flee", []) => Some(Self::Flee),
            ("declare", [_, ..]) => Some(Self::Declare(spell_choice(unpriced))),
            ("ready", []) => Some(Self::Ready),
            ("place", [who @ .., at]) => actor(who).zip(at.parse().ok()).map(|(who, at)| Self::Place(who, at)),
            ("seize", []) => Some(Self::Act(CombatAction::Seize)),
            ("spend", [with, thrift]) => {
                with.parse().ok().zip(thrift.parse().ok()).map(|(with, thrift)| Self::SetThrift(with, thrift))
            }
            ("select", _) => actor(rest).map(Self::Select),
            ("step", [_, ..]) => Some(Self::Act(CombatAction::Step(rest.join(" ").parse()?))),
            ("note", [_, ..]) => HexNumber::read_typed(&rest.join(" ")).map(|_| None)?,
            ("close", _) => actor(rest).map(|foe| Self::Act(CombatAction::Close(foe))),
            ("attack", _) => actor(rest).map(|foe| Self::Act(CombatAction::Attack(foe))),
            ("shoot", _) => actor(rest).map(|foe| Self::Act(CombatAction::Shoot(foe))),
            ("aid", _) => actor(rest).map(|friend| Self::Act(CombatAction::Aid(friend))),
            ("pass", []) => Some(Self::Act(CombatAction::Pass)),
            ("cast", _) => (1..unpriced.len().min(8))
                .find_map(|split| Some(Self::Cast(spell_choice(&unpriced[..split]), actor(&unpriced[split..])?))),
            ("prepare", [who, slot, spell @ ..]) => {
                actor(&[who]).zip(slot.parse().ok()).map(|(who, slot)| Self::Prepare(who, slot, id(spell)))
            }
            ("aim", _) => actor(rest).map(|foe| Self::Act(CombatAction::Aim(foe))),
            ("turn", [] | ["undead"]) => Some(Self::Act(CombatAction::TurnUndead)),
            ("deed", _) => rest.join("-").parse().ok().map(Self::MightyDeed),
            ("deathblow", _) => actor(rest).map(Self::Deathblow),
            ("helmet", []) => Some(Self::Helmet),
            ("treat", _) => actor(rest).map(Self::Treat),
            ("advance", []) => Some(Self::Advance(None)),
            ("advance", [ability]) => ability.parse().ok().map(|ability| Self::Advance(Some(ability))),
            ("splinter", []) => Some(Self::Splinter),
            ("endure", []) => Some(Self::Endure),
            ("shields" | "helmets" | "pluses" | "deeds", [policy]) => {
                verb.parse().ok().zip(policy.parse().ok()).map(|(topic, policy)| Self::SetPolicy(topic, policy))
            }
            ("bind", _) => actor(rest).map(Self::Bind),
            ("build", [work]) => work.parse().ok().map(Self::Build),
            ("ransom", _) => actor(rest).map(Self::Ransom),
            ("done", []) => Some(Self::Done),
            _ => {
                let whole = words.join(" ");
                let task = whole.parse().ok().map(Self::Task);
                task.or(whole.parse().ok().map(Self::Approach)).or(direction(&whole).map(Self::Move))
            }
        };
        command.ok_or_else(|| Self::explain(verb))
    }

    fn explain(verb: &str) -> ParseCommandError {
        let tasks = Task::VARIANTS.iter().map(<&str>::from);
        let plain = tasks.chain(Approach::VARIANTS.iter().map(<&str>::from)).chain(["done"]);
        let usage: Vec<_> =
            USAGE.into_iter().chain(story::USAGE).chain(dungeon::USAGE).chain(plain.map(|verb| (verb, ""))).collect();
        match usage.iter().find(|usage| usage.0 == verb) {
            Some(&(verb, arguments)) => ParseCommandError::Usage(verb, arguments),
            None => ParseCommandError::Unknown(
                verb.chars().take(40).collect(),
                nearest(verb, usage.iter().map(|usage| usage.0)),
            ),
        }
    }
}

fn wares_named(name: &str) -> Wares {
    Wares::SUPPLIES.into_iter().find(|wares| wares.to_string() == name).unwrap_or(Wares::Item(name.into()))
}

/// Returns the action of a verb whose only argument is an item.
fn item_action(verb: &str) -> Option<ItemAction> {
    use ItemAction::*;
    [Equip, OffHand, Stow, Drop, Take, Sense, Read, Copy, Identify, Sell]
        .into_iter()
        .find(|&action| verb_of(action) == verb)
}
