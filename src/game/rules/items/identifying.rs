//! Finding out what an item is: by sensing magic, by reading, or by the spell read magic.

use bevy::ecs::prelude::*;

use super::inventory::{Inventory, KnownItems};
use crate::{
    content::{ClassAbility, ClassSkill, Content, Item, Tradition},
    game::{
        model::{
            ActorId, Career, DungeonStep, Identification, ItemEvent, ItemId, ItemInstance, ItemKnowledge, ItemRefusal,
            Journey, MagicEvent, Minutes, Refusal, Scenario, Steps, WildernessStep,
        },
        rules::common::{
            actor_queries::{Carrier, CarrierData},
            class_skills,
            dice_roller::DiceRoller,
            event_log::EventLog,
            plan::require,
            roster::Roster,
        },
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Examination {
    Sense,
    Read,
}

/// What is learnt holds for every item of its kind, unless another kind looks just the same.
pub fn learn(knowledge: &mut ItemKnowledge, item: &ItemInstance, identification: Identification, content: &Content) {
    let looks = &item.data(content).looks;
    if looks.is_some() && content.items.values().filter(|other| other.looks == *looks).count() > 1 {
        knowledge.items.insert(item.id, identification);
    } else {
        knowledge.kinds.insert(item.kind.clone(), identification);
    }
}

pub fn identify(item: &ItemInstance, scenario: &Scenario, knowledge: &mut ItemKnowledge, events: &EventLog) {
    let known = KnownItems::new(scenario, knowledge);
    if !known.knows(item) {
        events.push(ItemEvent::Identified { looks: known.name(item), kind: item.kind.clone() });
        learn(knowledge, item, Identification::Known, &scenario.content);
    }
}

/// Arcane writing is in a cipher, which only read magic makes plain.
pub fn is_arcane_writing(item: &ItemInstance, content: &Content) -> bool {
    let spell = item.data(content).written_spell();
    spell.is_some_and(|spell| content.spells[spell].traditions.contains(&Tradition::Arcane))
}

/// Anyone can use an item that holds no spell.
pub fn can_read(career: &Career, data: &Item, content: &Content) -> bool {
    data.written_spell().is_none_or(|spell| career.class(content).casts_scrolls_of(&content.spells[spell]))
}

fn most_skilled(inventory: &Inventory, skill: ClassSkill) -> Option<ActorId> {
    let odds = |member: &Carrier| Some((member.id(), class_skills::odds(member.career, skill, inventory.content)?));
    inventory.party.able_party().filter_map(odds).max_by_key(|&(_, odds)| odds).map(|(id, _)| id)
}

/// Gives who would sense it for magic.
pub fn check_sense(inventory: &Inventory, bearer: ActorId, item: &ItemInstance) -> Result<ActorId, Refusal> {
    let content = inventory.content;
    let is_unknown = inventory.known.identification(item) == Identification::Unknown;
    require(is_unknown && item.data(content).written_spell().is_none(), Refusal::Pointless)?;
    let gifted = inventory.someone(bearer, |career| career.has(ClassAbility::SensesMagic, content));
    Ok(gifted.or_else(|| most_skilled(inventory, ClassSkill::DetectMagic)).ok_or(ItemRefusal::NobodySensesMagic)?)
}

/// Gives who would read it.
pub fn check_read(inventory: &Inventory, bearer: ActorId, item: &ItemInstance) -> Result<ActorId, Refusal> {
    let content = inventory.content;
    let data = item.data(content);
    require(!inventory.known.knows(item) && data.written_spell().is_some(), Refusal::Pointless)?;
    Ok(if is_arcane_writing(item, content) {
        most_skilled(inventory, ClassSkill::ReadMagic).ok_or(ItemRefusal::Unread)?
    } else {
        inventory.someone(bearer, |career| can_read(career, data, content)).ok_or(ItemRefusal::WrongKindOfCaster)?
    })
}

/// Sensing or reading takes ten minutes, and may be tried again.
pub fn examine(
    In((id, by, examination)): In<(ItemId, ActorId, Examination)>,
    carriers: Query<CarrierData>,
    (scenario, journey): (Res<Scenario>, Res<Journey>),
    mut knowledge: ResMut<ItemKnowledge>,
    mut steps: ResMut<Steps>,
    mut dice: DiceRoller,
    events: EventLog,
) {
    let content = &scenario.content;
    let party = Roster::of(&carriers);
    let Some((examiner, (_, item))) = party.get(by).zip(party.holding(id)) else { return };
    let (skill, is_certain) = match examination {
        Examination::Sense => (ClassSkill::DetectMagic, examiner.career.has(ClassAbility::SensesMagic, content)),
        Examination::Read => (ClassSkill::ReadMagic, !is_arcane_writing(item, content)),
    };
    let who = examiner.name.clone();
    let name = KnownItems::new(&scenario, &knowledge).name(item);
    if !is_certain && !class_skills::roll(&mut dice, &who, examiner.career, skill, content) {
        events.push(ItemEvent::ExaminationFailed { who, item: name });
    } else if examination == Examination::Sense {
        events.push(ItemEvent::Sensed { who, item: name, magical: item.data(content).magical });
        learn(&mut knowledge, item, Identification::Sensed, content);
    } else {
        identify(item, &scenario, &mut knowledge, &events);
    }
    let dungeon_turn = journey.below.as_ref().map(|_| DungeonStep::EndTurn);
    steps.push_all_next(dungeon_turn).then(WildernessStep::PassTime(Minutes::DUNGEON_TURN));
}

pub fn read_magic(
    carriers: Query<CarrierData>,
    scenario: Res<Scenario>,
    mut knowledge: ResMut<ItemKnowledge>,
    events: EventLog,
) {
    let party = Roster::of(&carriers);
    let known = KnownItems::new(&scenario, &knowledge);
    let unread: Vec<_> =
        party.items().filter(|item| is_arcane_writing(item, &scenario.content) && !known.knows(item)).collect();
    if unread.is_empty() {
        events.push(MagicEvent::NoEffect);
    }
    for writing in unread {
        identify(writing, &scenario, &mut knowledge, &events);
    }
}
