//! Anyone who can fight or fall, seen through all of their components at once.

use bevy::ecs::{prelude::*, query::QueryItem};

use super::{
    ActorId, Bloodied, Conditions, Dead, Dying, HitPoints, Loyalty, Monster, Name, Prowess, Sheet, Stride,
    sheet::SheetParts,
};
use crate::{
    content::{Attack, Class, ClassSkill, Condition, Content, Creature, Gift, Id, SaveKind, Speed, Spell},
    dice::{Check, Modifier},
    game::{
        combat::{Position, Quarry, Readiness},
        encounter::Surprised,
        gear::{Place, Thing},
        magic::Casting,
    },
    region::HexNumber,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Well,
    Hurt,
    Asleep,
    Paralysed,
    Poisoned,
    Petrified,
    Unconscious,
    Dying,
    Captive,
    Missing,
    Dead,
}

pub type ActorParts = (
    (Entity, &'static ActorId, &'static Name, &'static HitPoints, &'static Prowess, &'static Stride),
    (Option<&'static Dying>, Option<&'static Dead>, &'static Conditions, Has<Surprised>, Has<Bloodied>),
    (Option<&'static Position>, Option<&'static Readiness>, Option<&'static Casting>, Option<&'static Quarry>),
    Option<SheetParts>,
    Option<&'static Monster>,
);

#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub entity: Entity,
    pub id: ActorId,
    pub name: &'a Name,
    pub hit_points: HitPoints,
    pub prowess: &'a Prowess,
    pub speed: Speed,
    pub dying: Option<Dying>,
    pub dead: bool,
    pub remains: Option<Dead>,
    pub conditions: &'a Conditions,
    pub monster: Option<&'a Monster>,
    pub surprised: bool,
    pub bloodied: bool,
    pub position: Option<HexNumber>,
    pub readiness: Option<Readiness>,
    pub casting: Option<&'a Id<Spell>>,
    pub quarry: Option<ActorId>,
    pub sheet: Option<Sheet<'a>>,
}

impl<'a> Actor<'a> {
    pub fn from(parts: QueryItem<'a, '_, ActorParts>) -> Self {
        let ((entity, &id, name, &hit_points, prowess, stride), health, fighting, sheet, monster) = parts;
        let (dying, remains, conditions, surprised, bloodied) = health;
        let (position, readiness, casting, quarry) = fighting;
        Self {
            entity,
            id,
            name,
            hit_points,
            prowess,
            speed: stride.0,
            dying: dying.copied(),
            dead: remains.is_some(),
            remains: remains.copied(),
            conditions,
            monster,
            surprised,
            bloodied,
            position: position.map(|position| position.0),
            readiness: readiness.copied(),
            casting: casting.map(|casting| &casting.0),
            quarry: quarry.map(|quarry| quarry.0),
            sheet: sheet.map(Sheet::from),
        }
    }

    /// Above 0 hit points.
    pub fn is_up(&self) -> bool {
        !self.dead && self.dying.is_none()
    }

    pub fn is_able(&self) -> bool {
        self.is_up() && self.helpless().is_none()
    }

    /// None for the player's own characters.
    pub fn loyalty(&self) -> Option<Loyalty> {
        self.sheet?.career.loyalty
    }

    /// A captive may be given up for lost, but the missing are waited for.
    pub fn is_replaceable(&self) -> bool {
        self.dead && self.remains != Some(Dead::Missing)
    }

    /// Neither dead nor stone.
    pub fn is_flesh(&self) -> bool {
        !self.dead && !self.is(Condition::Petrified)
    }

    /// Its conditions, and those that its gear grants.
    pub fn influences(&self) -> impl Iterator<Item = Condition> + use<'a> {
        self.conditions.iter().chain(self.prowess.charms.iter().copied())
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.influences().any(|held| held == condition)
    }

    pub fn helpless(&self) -> Option<Condition> {
        self.conditions.iter().find(|condition| condition.is_helpless())
    }

    pub fn kind<'c>(&self, content: &'c Content) -> Option<&'c Creature> {
        self.monster.map(|monster| &content.creatures[&monster.kind])
    }

    pub fn has(&self, gift: Gift, content: &Content) -> bool {
        self.class(content).is_some_and(|class| class.has(gift))
    }

    pub fn class<'c>(&self, content: &'c Content) -> Option<&'c Class> {
        self.sheet.map(|sheet| &content.classes[&sheet.career.class])
    }

    /// Those who are not with the party have their things with them.
    pub fn things(&self) -> &'a [Thing] {
        self.sheet
            .filter(|_| self.remains.is_none_or(|remains| remains == Dead::Body))
            .map_or(&[], |sheet| &sheet.equipment.things)
    }

    pub fn wearing(&self, place: Place) -> Option<&'a Thing> {
        self.sheet?.equipment.at(place)
    }

    /// In hexes, for melee.
    pub fn reach(&self) -> u32 {
        1 + u32::from(self.prowess.attacks.iter().filter(|attack| attack.range.is_none()).all(|attack| attack.reach))
    }

    /// Only the greatest counts.
    pub fn ward(&self) -> i32 {
        self.influences()
            .map(|condition| if let Condition::Warded(by) = condition { by.into() } else { 0 })
            .max()
            .unwrap_or(0)
    }

    /// Its roll of a class skill, if it has that one.
    pub fn class_check(&self, skill: ClassSkill, content: &Content) -> Option<Check> {
        self.sheet?.class_skill(skill, content).map(Check::in_six)
    }

    /// To attack rolls and saves. Of several blessings, or several curses, only the greatest counts.
    pub fn luck(&self) -> Modifier {
        let each = self.influences().map(|condition| match condition {
            Condition::Blessed(by) => i32::from(by),
            Condition::Cursed(by) => -i32::from(by),
            _ => 0,
        });
        let (worst, best) = each.fold((0, 0), |(worst, best), by| (by.min(worst), by.max(best)));
        Modifier(worst + best)
    }

    /// In hexes.
    pub fn steps_a_round(&self) -> u32 {
        let steps = self.speed.hexes_a_round() << u32::from(self.is(Condition::Hasted));
        if self.is(Condition::Entangled) {
            0
        } else if self.is(Condition::Slowed) {
            steps.div_ceil(2)
        } else {
            steps
        }
    }

    /// Has yet to act this round.
    pub fn is_ready(&self) -> bool {
        self.is_able() && self.readiness.is_some()
    }

    pub fn is_hurt(&self) -> bool {
        !self.dead && self.hit_points.now < self.hit_points.most
    }

    pub fn is_bleeding(&self) -> bool {
        self.dying.is_some_and(|dying| dying.bleeding)
    }

    pub fn needs_binding(&self) -> bool {
        self.bloodied && self.is_hurt()
    }

    pub fn status(&self) -> Status {
        match (self.dying, self.helpless()) {
            _ if self.remains == Some(Dead::Captive) => Status::Captive,
            _ if self.remains == Some(Dead::Missing) => Status::Missing,
            _ if self.dead => Status::Dead,
            (Some(Dying { bleeding: true, .. }), _) => Status::Dying,
            (Some(_), _) => Status::Unconscious,
            (_, Some(Condition::Asleep)) => Status::Asleep,
            (_, Some(Condition::Poisoned)) => Status::Poisoned,
            (_, Some(Condition::Petrified)) => Status::Petrified,
            (_, Some(_)) => Status::Paralysed,
            _ if self.is_hurt() => Status::Hurt,
            _ => Status::Well,
        }
    }

    /// Where it stands in a fight. Those dead before it began are off the field.
    pub fn at(&self) -> HexNumber {
        self.position.unwrap_or(HexNumber::new(0, 0))
    }

    pub fn has_shield(&self) -> bool {
        self.wearing(Place::Shield).is_some()
    }

    pub fn armour_class(&self) -> i32 {
        let shield = self.wearing(Place::Shield).map_or(0, |shield| 1 + i32::from(shield.plus()));
        self.prowess.armour_class + shield + self.ward() - 2 * i32::from(self.is(Condition::Exposed))
    }

    pub fn missile(&self) -> Option<&'a Attack> {
        self.prowess.attacks.iter().find(|attack| attack.range.is_some())
    }

    pub fn save(&self, against: SaveKind) -> Check {
        Check::d20(self.luck(), self.prowess.saves.target(against))
    }
}
