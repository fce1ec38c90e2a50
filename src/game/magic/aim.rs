//! Whom a power can be aimed at, and whom it then catches.

use crate::{
    content::{Aim, Content, Effect, Nature, Power},
    game::{
        Actor, Field, Refusal,
        character::{Company, Dead},
    },
    region::HexNumber,
};

/// Whether it would do a friend any good.
fn helps(power: &Power, friend: &Actor) -> bool {
    power.effects.iter().any(|effect| match *effect {
        Effect::Raise => friend.remains == Some(Dead::Body),
        _ if friend.dead => false,
        Effect::Heal(_) | Effect::HealALevel(_) => friend.is_hurt(),
        Effect::Cure(condition) => friend.is(condition),
        Effect::LiftCurse => friend.prowess.bears_a_curse,
        Effect::Restore => friend.sheet.is_some_and(|sheet| sheet.drain.is_felt()),
        _ => true,
    })
}

pub fn check_target(power: &Power, user: &Actor, target: &Actor, company: &Company) -> Result<(), Refusal> {
    let friendly = user.id.side() == target.id.side();
    let (fits, useful) = match power.aim {
        Aim::Caster => (user.id == target.id, helps(power, user)),
        Aim::Friends => (user.id == target.id, company.side(user.id.side()).any(|friend| helps(power, friend))),
        Aim::Friend => (friendly, helps(power, target)),
        _ => (!friendly && target.is_up() && target.is_flesh(), true),
    };
    match (fits, useful) {
        (false, _) => Err(Refusal::NoSuchTarget),
        (_, false) => Err(Refusal::NoNeed(target.name.clone())),
        _ => Ok(()),
    }
}

fn susceptible(power: &Power, actor: &Actor, content: &Content) -> bool {
    let nature = actor.kind(content).map_or(Nature::People, |kind| kind.nature);
    (power.only.is_empty() || power.only.contains(&nature))
        && power.strongest.is_none_or(|most| actor.prowess.level <= most.into())
}

/// Where a hex lies against the line to a target, in whole numbers.
struct Ray {
    /// Twice the dot product.
    along: i32,
    /// The cross product, in units of √3 / 2.
    across: i32,
    length_squared: i32,
}

/// None for a hex that is not ahead.
fn ray(from: HexNumber, target: HexNumber, at: HexNumber) -> Option<Ray> {
    let offset = |hex| Field::LAYOUT.axial(hex) - Field::LAYOUT.axial(from);
    let (a, b) = (offset(target), offset(at));
    let along = 2 * a.x * b.x + 2 * a.y * b.y + a.x * b.y + a.y * b.x;
    (along > 0).then_some(Ray {
        along,
        across: a.x * b.y - a.y * b.x,
        length_squared: a.x * a.x + a.x * a.y + a.y * a.y,
    })
}

/// Everyone within its aim whom it can affect, nearest the target first.
pub fn caught<'a>(
    power: &Power,
    user: &Actor,
    target: &Actor,
    company: &'a Company,
    content: &Content,
) -> Vec<&'a Actor<'a>> {
    let near = |actor: &Actor, of: &Actor, radius: u8| {
        actor.position.is_some() && Field::distance(actor.at(), of.at()) <= radius.into()
    };
    let ahead = |actor: &Actor| ray(user.at(), target.at(), actor.at()).filter(|_| near(actor, user, power.range));
    let within = |actor: &&Actor| match power.aim {
        Aim::Caster | Aim::Friend | Aim::Foe => actor.id == target.id,
        Aim::Friends => actor.id.side() == user.id.side() && !actor.dead,
        _ if !actor.is_flesh() || !actor.is_up() && actor.sheet.is_none() => false,
        Aim::Foes(radius) => actor.id.side() == target.id.side() && actor.is_up() && near(actor, target, radius),
        Aim::Burst(radius) => near(actor, target, radius),
        // Within half a hex of the line.
        Aim::Line => ahead(actor).is_some_and(|ray| 3 * ray.across.pow(2) <= ray.length_squared),
        // Within 30 degrees of it.
        Aim::Cone => ahead(actor).is_some_and(|ray| 3 * ray.across.abs() <= ray.along),
    };
    let mut caught: Vec<_> = company.iter().filter(within).filter(|actor| susceptible(power, actor, content)).collect();
    caught.sort_by_key(|actor| Field::distance(actor.at(), target.at()));
    caught
}
