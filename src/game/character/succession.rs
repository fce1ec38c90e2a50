//! Who takes a dead character's seat, and with what.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, Career, Character, Company, HitPoints, Name, Recruit, Supplies};
use crate::{
    content::{Abilities, Class, Content, Gold, Id, ReadyCharacter},
    dice::{Dice, Stream},
    game::{
        Event, Prompt, Refusal, Setting,
        gear::{Caches, Haul, Measure, Storeroom, Thing, roll_treasure},
        steps::{Step, Steps, take_step},
        table::Table,
        town::Ledger,
    },
};

pub const CANDIDATES: u8 = 3;
pub const LONGEST_NAME: usize = 24;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Successor {
    Heir(Newcomer),
    Stranger(Newcomer),
    /// Who is also the heir.
    Retainer(ActorId),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Newcomer {
    /// One of the candidates, from 1. The first is of the dead character's class.
    Rolled(u8),
    Typed {
        name: String,
        class: Id<Class>,
        abilities: Abilities,
    },
}

/// What a dead character leaves to the player, and what it costs the party.
pub struct Estate {
    pub xp: u32,
    /// Of the common purse.
    pub forfeit: Gold,
    /// A stranger rolls for treasure.
    pub windfall: bool,
}

impl Estate {
    pub fn of(
        dead: &Actor,
        successor: &Successor,
        company: &Company,
        supplies: &Supplies,
        ledger: &Ledger,
        is_a_new_party: bool,
    ) -> Self {
        let (xp, level) = dead.sheet.map_or((0, 1), |sheet| (sheet.career.xp, sheet.career.level));
        let (share, stranger) =
            (supplies.gold.0 / company.seats().count().max(1) as u32, matches!(successor, Successor::Stranger(_)));
        // Those left in a dungeon have their share with them, and a lost party had all of it.
        let share = if is_a_new_party || matches!(dead.remains, Some(super::Dead::Below | super::Dead::Captive)) {
            0
        } else {
            share
        };
        Self {
            xp: xp - xp.div_ceil(5),
            forfeit: Gold(if stranger { share } else { share / 10 }),
            windfall: stranger && ledger.windfall_is_due(dead.id, level),
        }
    }
}

fn dice_for(seat: ActorId, salt: u8, setting: &Setting, ledger: &Ledger) -> Dice {
    let seat = if let ActorId::Seat(seat) = seat { seat } else { 0 };
    Dice::new(
        setting.seed,
        Stream::Generation(
            u64::MAX / 3 + (u64::from(ledger.successions) << 16 | u64::from(seat) << 8 | u64::from(salt)),
        ),
    )
}

impl Newcomer {
    /// The same until a seat is next filled, so that looking costs no dice.
    pub fn character(
        &self,
        dead: &Actor,
        company: &Company,
        setting: &Setting,
        ledger: &Ledger,
    ) -> Result<ReadyCharacter, Refusal> {
        let (content, place) = (&*setting.content, if let Self::Rolled(place) = self { *place } else { 0 });
        let dice = &mut dice_for(dead.id, place, setting, ledger);
        let mut recruit = Recruit::roll(&[], content, dice);
        let unused: Vec<_> =
            content.names.iter().filter(|name| company.party().all(|actor| **actor.name != ***name)).collect();
        if let Some(name) = dice.pick(&unused) {
            recruit.character.name.clone_from(name);
        }
        match (self, dead.sheet.map(|sheet| &sheet.career.class)) {
            (Self::Rolled(1), Some(class)) => {
                let suits = |recruit: &Recruit| {
                    content.classes[class].admits(&recruit.character.abilities)
                        && recruit.character.abilities.score(content.classes[class].prime) >= 11
                };
                if (0..200).any(|_| {
                    suits(&recruit) || {
                        recruit.reroll(content, dice);
                        false
                    }
                }) {
                    recruit.take_class(class, content, dice);
                }
            }
            (Self::Rolled(2..=CANDIDATES), _) => {}
            (Self::Rolled(_), _) => return Err(Refusal::NoSuchTarget),
            (Self::Typed { name, class, abilities }, _) => {
                let sound = abilities.are_rollable() && (1..=LONGEST_NAME).contains(&name.trim().chars().count());
                let wanted = content.classes.get(class).filter(|_| sound).ok_or(Refusal::UnfitCharacter)?;
                wanted.admits(abilities).then_some(()).ok_or_else(|| Refusal::ClassBarred(wanted.needs_in_words()))?;
                recruit.type_in(*abilities, content, dice);
                recruit.take_class(class, content, dice);
                recruit.character.name = name.trim().into();
            }
        }
        Ok(recruit.character)
    }
}

/// At first level, with a kit that no market will pay for. Any levels that are due are then taken as usual.
pub fn enlist(
    member: &ReadyCharacter,
    content: &Content,
    caches: &mut Caches,
    dice: &mut Dice,
) -> (Character, Name, HitPoints) {
    let (mut character, hit_points) = Character::ready_made(member, None, content, caches, dice);
    for thing in &mut character.equipment.things {
        thing.issued = true;
    }
    (character, member.name.as_str().into(), hit_points)
}

/// Starting wealth, which earns no experience. Gives the gold among it.
fn roll_windfall(character: &mut Character, content: &Content, caches: &mut Caches, dice: &mut Dice) -> Gold {
    let (mut haul, mut gold) = (Haul::default(), Gold(0));
    roll_treasure(&content.treasures[&content.rules.story.strangers_purse], 1, content, dice, &mut haul);
    for (kind, measure) in haul.0 {
        match measure {
            Measure::Coins(coins) if kind == content.rules.finds.gold => gold += Gold(coins.0),
            _ => character.equipment.add(caches.make(&kind, measure)),
        }
    }
    gold
}

pub fn fill_seat(
    mut steps: ResMut<Steps>,
    mut table: Table,
    mut storeroom: Storeroom,
    mut ledger: ResMut<Ledger>,
    mut commands: Commands,
) {
    take_step!(steps, Step::Succeed(seat, successor, legacy));
    let (company, setting, at) = (storeroom.actors.company(), storeroom.setting.clone(), storeroom.journey.at);
    let (Some(dead), content) = (company.get(seat), &*setting.content) else { return };
    let (estate, dice) = (
        Estate::of(dead, &successor, &company, &storeroom.supplies, &ledger, legacy.is_some()),
        &mut dice_for(seat, u8::MAX, &setting, &ledger),
    );
    let (mut character, name, hit_points) = match &successor {
        Successor::Heir(newcomer) | Successor::Stranger(newcomer) => {
            let Ok(member) = newcomer.character(dead, &company, &setting, &ledger) else { return };
            let (mut character, name, hit_points) = enlist(&member, content, &mut storeroom.caches, dice);
            // These are the player's to choose.
            character.skills.0.clear();
            character.career.skills.clear();
            let may_swap = matches!(newcomer, Newcomer::Rolled(_)) && content.classes[&member.class].human;
            steps.next(
                may_swap
                    .then_some(Step::Ask(Prompt::Swap(seat)))
                    .into_iter()
                    .chain([Step::Schooling(seat), Step::Advancing]),
            );
            (character, name, hit_points)
        }
        &Successor::Retainer(who) => {
            let Some((retainer, sheet)) = company.get(who).and_then(|actor| Some((actor, actor.sheet?))) else {
                return;
            };
            commands.entity(retainer.entity).despawn();
            (Character::from(sheet), retainer.name.clone(), retainer.hit_points)
        }
    };
    character.career = Career { xp: estate.xp, loyalty: None, ..character.career };
    let is_an_heir = !matches!(successor, Successor::Stranger(_));
    let inherits = |thing: &&Thing| is_an_heir && thing.is_an_heirloom(content);
    let (bequest, rest): (Vec<_>, Vec<_>) = dead.things().iter().partition(inherits);
    for thing in bequest {
        character.equipment.add(Thing { place: None, ..thing.clone() });
    }
    for thing in rest {
        storeroom.caches.leave(storeroom.journey.spot(), thing.clone());
    }
    storeroom.supplies.spend(estate.forfeit);
    let brought = match &legacy {
        Some(legacy) if is_an_heir => legacy.claim(&mut character, &mut storeroom.caches),
        _ if estate.windfall => roll_windfall(&mut character, content, &mut storeroom.caches, dice),
        _ => Gold(0),
    };
    storeroom.supplies.gold += brought;
    let level = content.classes[&character.career.class].level_for(estate.xp);
    ledger.record_succession(seat, dead.prowess.level as u8, level, estate.windfall);
    table.tell(Event::Succeeded {
        who: name.clone(),
        whom: dead.name.clone(),
        class: character.career.class.clone(),
        successor,
        at: legacy.is_none().then_some(at),
        xp: estate.xp,
        forfeit: estate.forfeit,
        brought,
    });
    commands.entity(dead.entity).despawn();
    commands.spawn((seat, name, hit_points, character.with_its_numbers(content)));
}
