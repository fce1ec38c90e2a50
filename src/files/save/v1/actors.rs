//! Characters and monsters in version 1.

use serde::Deserialize;

use super::{
    items::Equipment,
    upgrade::{Upgrade, old_enums, old_structs},
};
use crate::{
    content::{Abilities, Ability, Class, ClassSkill, Condition, Creature, Icon, Id, Skill, Spell},
    game::{self as new, ActorId, Clock, Life, Name, Remains},
    region::HexNumber,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    id: ActorId,
    name: Name,
    hit_points: HitPoints,
    character: Option<Character>,
    monster: Option<Monster>,
    conditions: Vec<(Condition, Until)>,
    states: Vec<State>,
}

#[derive(Deserialize)]
enum State {
    Dying(Dying),
    Dead(Dead),
    Surprised,
    Bloodied,
    At(HexNumber),
    Ready(Readiness),
    Casting(Id<Spell>),
    Quarry(ActorId),
}

#[derive(Deserialize)]
struct Dying {
    bleeding: bool,
    just_fell: bool,
}

#[derive(Deserialize)]
enum Dead {
    Body,
    Lost,
    Below,
    Captive,
    Missing,
}

#[derive(Deserialize)]
struct Character {
    career: Career,
    abilities: Abilities,
    skills: Vec<Skill>,
    equipment: Equipment,
    slots: Vec<Slot>,
    hunger: u8,
    book: Vec<Id<Spell>>,
    drain: Drain,
    post: Post,
}

old_structs! {
    HitPoints => new::HitPoints {
        now: i32 => now,
        most: i32 => most,
    }
    Career => new::Career {
        level: u8 => level,
        raised: Vec<Ability> => raised,
        skills: Vec<ClassSkill> => skills,
        beyond_them: Vec<Id<Spell>> => failed_spells,
        lessons: Vec<Skill> => lessons,
        loyalty: Option<Loyalty> => loyalty,
        class: Id<Class> => class,
        xp: u32 => xp,
        portrait: Icon => portrait,
        + looks: None,
    }
    Loyalty => new::Loyalty {
        score: u8 => score,
        shaken: bool => shaken,
    }
    Slot => new::SpellSlot {
        spell: Id<Spell> => spell,
        spent: bool => spent,
        next: Option<Id<Spell>> => next,
    }
    Drain => new::Drain {
        points: Vec<Ability> => points,
        deficit: u32 => deficit,
    }
    Post => new::MarchingPlace {
        rank: u8 => rank,
        keeps_watch: bool => keeps_watch,
    }
    Monster => new::Monster {
        kind: Id<Creature> => kind,
        powers_used: Vec<usize> => powers_used,
        seared: bool => seared,
        + leader: None,
    }
    Readiness => new::Readiness {
        steps: u32 => steps,
        moved: bool => moved,
        disengaged: bool => disengaged,
    }
}

old_enums! {
    Until => new::Until {
        Round(round: u32) => Round,
        FightEnds => FightEnds,
        Time(clock: Clock) => Time,
    }
}

impl Character {
    fn upgrade(self) -> new::Character {
        new::Character {
            career: self.career.upgrade(),
            abilities: self.abilities,
            skills: new::Skills(self.skills),
            equipment: self.equipment.upgrade(),
            slots: new::SpellSlots(self.slots.upgrade()),
            book: new::SpellBook(self.book),
            hunger: new::Hunger(self.hunger),
            drain: self.drain.upgrade(),
            place: self.post.upgrade(),
        }
    }
}

impl Actor {
    pub fn upgrade(self) -> Result<new::ActorRecord, &'static str> {
        let kind = match (self.character, self.monster) {
            (Some(character), None) => new::ActorKind::Character(character.upgrade().into()),
            (None, Some(monster)) => new::ActorKind::Monster(monster.upgrade()),
            _ => return Err("an actor is neither character nor creature"),
        };
        let mut health = new::Health { hit_points: self.hit_points.upgrade(), life: Life::Up, bloodied: false };
        let mut state = new::CombatState::default();
        // `Dead` was written after `Dying`, so it has the last word.
        for each in self.states {
            match each {
                State::Dying(Dying { bleeding: false, .. }) => health.life = Life::Dying(new::Dying::Stable),
                State::Dying(Dying { just_fell: true, .. }) => health.life = Life::Dying(new::Dying::JustFell),
                State::Dying(_) => health.life = Life::Dying(new::Dying::Bleeding),
                State::Dead(Dead::Body) => health.life = Life::Dead(Remains::Carried),
                State::Dead(Dead::Lost) => health.life = Life::Dead(Remains::Lost),
                State::Dead(Dead::Below) => health.life = Life::Dead(Remains::InDungeon),
                State::Dead(Dead::Captive) => health.life = Life::Captive,
                State::Dead(Dead::Missing) => health.life = Life::Missing,
                State::Bloodied => health.bloodied = true,
                State::Surprised => state.surprised = true,
                State::At(at) => state.position = Some(at),
                State::Ready(readiness) => state.readiness = Some(readiness.upgrade()),
                State::Casting(spell) => state.casting = Some(spell),
                State::Quarry(victim) => state.last_felled = Some(victim),
            }
        }
        Ok(new::ActorRecord {
            id: self.id,
            name: self.name,
            health,
            conditions: self.conditions.upgrade(),
            state,
            kind,
        })
    }
}
