//! Creatures and treasure, written out in B/X terms for a GM who has only the page.

use strum::VariantArray;

use super::key::{Block, fact};
use crate::{
    content::{
        Aim, BOTH_SCALES, Benefit, ConditionDuration, Content, Creature, CreatureType, Effect, Form, Gold, HitEffect,
        Id, Item, Power, SaveKind, Treasure, Uses,
    },
    dice::{Dice, Stream},
    english::{capitalised, counted, indefinite, listed},
    game::describe,
};

const FEET_A_HEX: u32 = 5;

fn rider(effect: HitEffect) -> String {
    match effect {
        HitEffect::Paralysis => "save against paralysis or be helpless for the fight".into(),
        HitEffect::Poison => "save against death or be helpless until treated".into(),
        HitEffect::Venom(dice) => format!("save against death or take {dice} more"),
        HitEffect::DeadlyPoison => "save against death or die".into(),
        HitEffect::Petrifaction => "save against paralysis or be stone for a week".into(),
        HitEffect::Drain(dice, ability) => format!("drains {} {ability}", dice.amount()),
    }
}

pub fn benefit(benefit: &Benefit) -> String {
    match benefit {
        Benefit::Food(dice) => dice.counted("ration", "rations"),
        Benefit::Gold(dice) => dice.counted("gp", "gp"),
        Benefit::Dressings(dice) => dice.counted("dressing", "dressings"),
        Benefit::Healing(dice) => format!("heals each {}", dice.amount()),
        Benefit::Curio => "a curio".into(),
        Benefit::Shield => "a shield".into(),
        Benefit::Vista(hexes) => {
            format!("a view of the terrain within {}", counted((*hexes).into(), "hex", "hexes"))
        }
        Benefit::Lead => "word of the nearest named place".into(),
        Benefit::Bearings => "no risk of getting lost on the next move".into(),
    }
}

fn effects(power: &Power) -> impl Iterator<Item = String> {
    power.effects.iter().map(|effect| match effect {
        Effect::Damage(dice, element) => format!("{dice} {element}"),
        Effect::DamageALevel(dice, element) => format!("{dice} {element} a level or hit die"),
        Effect::HealALevel(points) => format!("heals {points} a level"),
        Effect::Heal(dice) => format!("heals {}", dice.amount()),
        Effect::Cure(condition) => format!("cures the {condition}"),
        Effect::Slay => "slain".into(),
        Effect::Give(condition, lasts) => match *lasts {
            ConditionDuration::Rounds(rounds) => {
                format!("{} for {}", condition.in_full(), counted(rounds.into(), "round", "rounds"))
            }
            ConditionDuration::Hours(hours) => {
                format!("{} for {}", condition.in_full(), counted(hours.into(), "hour", "hours"))
            }
            ConditionDuration::Fight => format!("{} for one fight", condition.in_full()),
        },
        Effect::Gain(gained) => benefit(gained),
        Effect::FindTheWay => "a lost party finds its way".into(),
        Effect::Restore => "restores what was drained".into(),
        Effect::LiftCurse => "frees from cursed things".into(),
        Effect::Raise => "raises the dead, with 1 hp".into(),
        Effect::ReadMagic => "deciphers arcane writing".into(),
        Effect::Weather(kind) => format!("the weather is {kind} until the next dawn"),
    })
}

fn power(power: &Power) -> String {
    let feet = |hexes: u8| u32::from(hexes) * FEET_A_HEX;
    let aim = match power.aim {
        Aim::Caster => "itself".into(),
        Aim::Friend | Aim::Friends => "its friends".into(),
        Aim::Foe => format!("one foe within {}′", feet(power.range)),
        Aim::Foes(radius) => format!("foes {}′ round a point within {}′", feet(radius), feet(power.range)),
        Aim::Burst(radius) => format!("{}′ round a point within {}′", feet(radius), feet(power.range)),
        Aim::Line => format!("a {}′ line", feet(power.range)),
        Aim::Cone => format!("a {}′ cone", feet(power.range)),
    };
    let save = power.save.map(|kind| format!("save against {kind}"));
    let only: Vec<_> = power.only.iter().map(|nature| nature.plural().to_string()).collect();
    let limits = [
        (!only.is_empty()).then(|| format!("only {}", listed(&only))),
        power.strongest.map(|most| format!("each of {most} HD or less")),
        power.hit_dice.map(|dice| format!("{} HD in all", dice.amount())),
    ];
    [aim]
        .into_iter()
        .chain(limits.into_iter().flatten())
        .chain(effects(power))
        .chain(save)
        .collect::<Vec<_>>()
        .join(", ")
}

/// A creature makes all of its attacks at close quarters, or else all of those at a distance.
fn attacks(kind: &Creature) -> String {
    let (close, far): (Vec<_>, Vec<_>) = kind.attacks.iter().partition(|attack| attack.range.is_none());
    let routines = [close, far].into_iter().filter(|routine| !routine.is_empty()).map(|routine| {
        let each = routine.chunk_by(|a, b| (&a.name, a.damage) == (&b.name, b.damage)).map(|alike| {
            let more = alike[0].rider.map(|effect| format!("; {}", rider(effect))).unwrap_or_default();
            format!("{} × {} ({}{more})", alike.len(), alike[0].name, alike[0].damage)
        });
        each.collect::<Vec<_>>().join(", ")
    });
    routines.reduce(|close, far| format!("{close} or {far}")).unwrap_or("none".into())
}

pub fn line(kind: &Creature, content: &Content) -> String {
    line_of(kind, ((kind.hit_dice.least() + kind.hit_dice.greatest()) / 2).max(1), content)
}

pub fn line_of(kind: &Creature, hit_points: i32, content: &Content) -> String {
    let saves = content.classes[&content.rules.fights.monsters_save_as].band(kind.level().clamp(1, 36) as u8).saves;
    let saves = SaveKind::VARIANTS
        .iter()
        .map(|&kind| format!("{}{}", &capitalised(&kind.to_string())[..1], saves.target(kind)));
    let powers = kind.powers.iter().map(|own| {
        let uses = counted(own.uses.into(), "use", "uses");
        format!(" {} ({} a round, {uses}): {}.", capitalised(&own.name), own.chance, power(&own.power))
    });
    let gifts = kind.harmed_by.needed().map(|needed| format!(" {}.", capitalised(needed)));
    let healing = (kind.regenerates > 0).then(|| format!(" Regains {} hp a round.", kind.regenerates));
    let temper = match kind.nature {
        CreatureType::Predator => Some(" Predator.".to_owned()),
        CreatureType::Undead => Some(" Undead.".to_owned()),
        _ => None,
    };
    let as_written = (!kind.as_written.is_empty()).then(|| format!(" As written: {}", kind.as_written));
    // Ours follow from the hit dice, and must not contradict the GM's.
    let unless_written = |labels: [&str; 2], ours: String| {
        if labels.iter().any(|label| kind.as_written.to_lowercase().contains(label)) { String::new() } else { ours }
    };
    let (armour, bonus, dice) = (i32::from(kind.armour_class), kind.attack_bonus(), kind.hit_dice);
    format!(
        "AC {} [{armour}], HD {} ({dice}, {hit_points} hp), Att {}, THAC0 {} [{bonus}], MV {}′{}, ML {}{}.{}",
        BOTH_SCALES - armour,
        if kind.half_hit_dice() < 2 { "½".into() } else { (kind.half_hit_dice() / 2).to_string() },
        attacks(kind),
        BOTH_SCALES - bonus.0,
        kind.speed.0,
        unless_written(["sv ", "sv:"], format!(", SV {}", saves.collect::<Vec<_>>().join(" "))),
        kind.morale,
        unless_written(["xp ", "xp:"], format!(", XP {}", kind.experience())),
        temper.into_iter().chain(powers).chain(gifts).chain(healing).chain(as_written).collect::<String>()
    )
}

/// Gives the stat lines of a creature and of its followers.
pub fn blocks(id: &Id<Creature>, content: &Content) -> Vec<Block> {
    let kinds = [id].into_iter().chain(&content.creatures[id].follower).map(|id| &content.creatures[id]);
    kinds.map(|kind| fact(capitalised(&kind.name), line(kind, content))).collect()
}

/// Gives what an item does when it is used, and how often it can be.
pub fn when_used(item: &Item, content: &Content) -> Option<String> {
    let spell = item.written_spell().map(|spell| &content.spells[spell]);
    let own = item.power.as_ref().or(spell.map(|spell| &spell.power))?;
    let does = match own.aim {
        Aim::Caster | Aim::Friend => effects(own).collect::<Vec<_>>().join(", "),
        Aim::Friends => format!("for the whole party, {}", effects(own).collect::<Vec<_>>().join(", ")),
        _ => power(own),
    };
    Some(match (item.uses, spell) {
        (_, Some(spell)) => format!("spell level {}: {does}", spell.level),
        (Uses::Charges(dice), _) => format!("{} charges: {does}", dice.amount()),
        (Uses::Daily, _) => format!("once a day: {does}"),
        (Uses::Once, _) if item.form == Form::Potion => does,
        (Uses::Once, _) => format!("one use: {does}"),
    })
}

/// Gives what an item does while it is worn or wielded.
fn when_worn(item: &Item) -> Vec<String> {
    let mut all = match item.form {
        Form::Weapon { damage, rider: more, bane, .. } => {
            let plus = (item.plus != 0).then(|| format!("{:+} to hit and damage", item.plus));
            let bane = bane.map(|nature| format!("two dice larger against {}", nature.plural()));
            [damage.to_string()].into_iter().chain(plus).chain(more.map(rider)).chain(bane).collect()
        }
        Form::Armour(class, _) => {
            let class = i32::from(class) + i32::from(item.plus);
            vec![format!("AC {} [{class}]", BOTH_SCALES - class)]
        }
        Form::Shield => vec![format!("{:+} to armour class in all", item.plus.saturating_add(1))],
        _ => Vec::from_iter((item.plus != 0).then(|| format!("{:+} to armour class", item.plus))),
    };
    all.extend(item.grants.iter().map(|condition| format!("its wearer is {}", condition.in_full())));
    all.extend(item.cursed.then(|| "it will not come off".into()));
    all
}

/// Names a thing with what it is worth, or else with what it does.
pub fn thing(id: &Id<Item>, count: u32, content: &Content) -> String {
    let item = &content.items[id];
    let name = if count == 1 { indefinite(&item.name) } else { format!("{count} × {}", item.name) };
    let worth = || format!("{name} worth {}{}", item.price, if count > 1 { " each" } else { "" });
    let does: Vec<_> = when_worn(item).into_iter().chain(when_used(item, content)).collect();
    match item.form {
        Form::Coin => format!("{count} {} pieces", item.name),
        _ if item.sold && item.power.is_none() => name,
        _ if item.is_valuable() || does.is_empty() => worth(),
        _ => format!("{name} [{}]", does.join("; ")),
    }
}

/// Gives some gold and things, with one throw of a treasure type, which is the same for the same `seed`.
pub fn treasure(
    gold: Gold,
    kind: Option<&Id<Treasure>>,
    items: &[Id<Item>],
    seed: u64,
    content: &Content,
) -> Option<String> {
    let rolled = kind.map(|kind| describe::treasure_rolled(kind, content, &mut Dice::new(seed, Stream::Decoration(0))));
    let (more, things) = rolled.unwrap_or((Gold(0), Vec::new()));
    let gold = Some(Gold(gold.0.saturating_add(more.0))).filter(|gold| gold.0 > 0).map(|gold| gold.to_string());
    let things = items.iter().map(|id| (id, 1)).chain(things.iter().map(|(id, count)| (id, *count)));
    let all: Vec<_> = gold.into_iter().chain(things.map(|(id, count)| thing(id, count, content))).collect();
    (!all.is_empty()).then(|| listed(&all))
}
