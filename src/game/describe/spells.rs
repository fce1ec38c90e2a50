//! What a spell or another power would do and to whom, and the odds of turning undead.

use std::collections::BTreeSet;

use super::preview::{Preview, name_of};
use crate::{
    content::{ConditionDuration, Effect, Power},
    dice::{Chance, Check},
    english::{capitalised, counted, listed},
    game::{
        model::{CreatureKnowledge, PowerSource, Side, SpellChoice, SpellPrice},
        rules::{
            combat::{battle::Battle, tactics, turn_undead, turn_undead::Turning},
            common::{actor_queries::Fighter, class_skills, roster::Roster},
            magic::casting,
        },
        view::{KnownActor, Sheet, View},
    },
};

pub fn spell(view: &View, wanted: &SpellChoice, target: Option<&KnownActor>) -> Preview {
    let content = view.content();
    let Some(spell) = content.spells.get(&wanted.spell) else { return Preview::default() };
    let caster =
        view.state.acting().or_else(|| casting::caster_of(&view.state, wanted, target.map(|target| target.id)).ok());
    let caster = caster.and_then(|caster| view.actors.get(caster));
    let price = wanted.price.as_ref().map(|price| match price {
        SpellPrice::Spell(spell) => content.spells.get(spell).map_or(String::new(), |spell| spell.name.clone()),
        SpellPrice::Blood => caster
            .and_then(|caster| caster.class(content))
            .map_or(String::new(), |class| format!("{} HP", class.hit_die)),
    });
    let costs = if matches!(wanted.price, Some(SpellPrice::Spell(_))) { "uses up" } else { "costs" };
    let brief = match (caster, &price) {
        (Some(caster), Some(price)) if wanted.by.is_some() => format!("{}, {costs} {price}", caster.name),
        (_, Some(price)) => format!("{costs} {price}"),
        (_, None) => caster.map_or(String::new(), |caster| caster.name.to_string()),
    };
    let on = target.filter(|_| spell.power.aim.has_a_target()).map(|target| format!(" on {}", target.name));
    let mut preview = Preview::new(format!("{}{}", spell.name, on.unwrap_or_default()), brief, &spell.about);
    preview.figures.extend(price.map(|price| ("Price", price)));
    if let Some(Sheet { career, .. }) = caster.and_then(|caster| caster.sheet)
        && let Some(check) = casting::knack_skill(career, &wanted.spell, content)
            .and_then(|skill| class_skills::check(career, skill, content))
    {
        preview.figure("Works", check.chance());
    }
    add_power(&mut preview, view, &spell.power, target);
    if target.is_none() && view.is_fighting() {
        let fighter = view.state.fighters();
        let battle = Battle::of(&view.state);
        let user = caster.and_then(|caster| fighter.get(caster.id));
        let has_a_target =
            battle.zip(user).is_some_and(|(battle, user)| tactics::best_target(&battle, user, &spell.power).is_some());
        preview.reasons.extend((!has_a_target).then(|| "As things stand it has no good target.".into()));
        preview.reasons.push("It is lost, and any price with it, if the caster is hit first.".into());
    }
    preview
}

pub fn add_power(preview: &mut Preview, view: &View, power: &Power, target: Option<&KnownActor>) {
    for effect in &power.effects {
        match *effect {
            Effect::Heal(dice) => preview.figure("Heals", dice),
            Effect::HealALevel(points) => preview.figure("Heals", format!("{points} a level")),
            Effect::Damage(dice, _) => preview.figure("Damage", dice),
            Effect::DamageALevel(dice, _) => preview.figure("Damage", format!("{dice} a level")),
            Effect::Give(condition, lasting) => {
                let time = match lasting {
                    ConditionDuration::Rounds(rounds) => counted(rounds.into(), "round", "rounds"),
                    ConditionDuration::Fight => "the fight".into(),
                    ConditionDuration::Hours(hours) => format!("{hours} hours"),
                };
                preview.figure("Leaves", format!("{condition}, {time}"));
            }
            _ => {}
        }
    }
    let Some(target) = target.filter(|_| power.aim.is_hostile()) else { return };
    let caught = view.caught_by_power(power, target.id);
    let friends: Vec<_> =
        caught.iter().filter(|id| id.side() == Side::Party).map(|&friend| name_of(view, friend)).collect();
    let limit = power.hit_dice.map(|dice| format!(", up to {dice} hit dice")).unwrap_or_default();
    preview.figure("Catches", format!("{}{limit}", caught.len()));
    let of_the_party = (!friends.is_empty()).then(|| format!(", {} of them friends", friends.len()));
    preview.brief = format!("catches {}{}", caught.len(), of_the_party.unwrap_or_default());
    preview.reasons.extend((!friends.is_empty()).then(|| format!("It would catch {} too.", listed(&friends))));
    if let Some((kind, target)) = power.save.zip(view.state.fighters().get(target.id)) {
        preview.figure("It saves", target.save(kind).chance());
    }
}

/// Names what a magic shield could turn aside, such as "fiery breath, from the fire drake".
pub fn power_landing(view: &View) -> Option<String> {
    let content = view.content();
    let pending = view.state.steps.pending_power()?;
    let user = view.actors.get(pending.user)?;
    let name = match &pending.source {
        PowerSource::Spell(spell) => &content.spells.get(spell)?.name,
        PowerSource::Item(item) => &content.items.get(item)?.name,
        &PowerSource::Creature(index) => &user.kind(content)?.powers.get(index)?.name,
    };
    Some(format!("{name}, from {}", user.name))
}

/// The table is shown only for kinds that the party has tried to turn before.
pub fn turning(view: &View, priest: &Fighter, fighters: &Roster<Fighter>) -> Preview {
    let content = view.content();
    let about = "One d20 for them all. On a success 2d6 hit dice flee, weakest first. After a failure there is no new try for ten minutes, which outlasts any fight.";
    let mut preview = Preview::new("Turn undead", "untried", about);
    let level = priest.career.map_or(0, |career| turn_undead::turning_level(career, view.options, content));
    let kinds: BTreeSet<_> =
        turn_undead::unturned(fighters, content).filter_map(|(foe, _)| Some(&foe.monster?.kind)).collect();
    let mut best = None;
    for id in kinds {
        let kind = &content.creatures[id];
        let entry = view
            .state
            .resource::<CreatureKnowledge>()
            .turning_tried
            .contains(id)
            .then(|| turn_undead::against(kind, level));
        best = best.max(entry.map(|entry| entry.check().map_or(Chance::NEVER, Check::chance)));
        let needs = match entry {
            None => "never yet tried",
            Some(Turning::Impossible) => "impossible",
            Some(Turning::Needs(least)) => &format!("{least} or more"),
            Some(Turning::Turned) => "certain",
            Some(Turning::Damaged) => "certain, with damage",
        };
        preview.reasons.push(format!("{}: {needs}.", capitalised(&kind.plural)));
    }
    if let Some(chance) = best {
        preview.brief = chance.to_string();
    }
    preview
}
