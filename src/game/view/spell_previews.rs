//! What a spell would do and to whom, and the odds of turning undead.

use super::{Preview, View};
use crate::{
    content::{Condition, Effect, Lasting, Nature, Power},
    dice::Chance,
    english::{capitalised, counted, listed},
    game::{
        Actor, Incantation, Price, Side,
        magic::{self, Turning},
    },
};

impl View<'_> {
    pub(super) fn preview_spell(&self, wanted: &Incantation, target: Option<&Actor>) -> Preview {
        let content = self.content();
        let Some(spell) = content.spells.get(&wanted.spell) else { return Preview::default() };
        let caster = self.acting().or_else(|| self.caster_of(wanted, target.map(|target| target.id)).ok());
        let on = target.filter(|_| spell.power.aim.has_a_target()).map(|target| format!(" on {}", target.name));
        let price = wanted.price.as_ref().map(|price| match price {
            Price::Spell(spell) => content.spells.get(spell).map_or(String::new(), |spell| spell.name.clone()),
            Price::Blood => caster
                .and_then(|caster| caster.sheet)
                .map_or(String::new(), |sheet| format!("{} HP", content.classes[&sheet.career.class].hit_die)),
        });
        let brief = price
            .as_ref()
            .map_or(caster.map_or(String::new(), |caster| caster.name.to_string()), |price| format!("costs {price}"));
        let brief = match caster.filter(|_| wanted.by.is_some() && price.is_some()) {
            Some(caster) => format!("{}, {brief}", caster.name),
            None => brief,
        };
        let mut preview = Preview::new(format!("{}{}", spell.name, on.unwrap_or_default()), brief, &spell.about);
        preview.figures.extend(price.map(|price| ("Price", price)));
        let knack =
            caster.and_then(|caster| caster.class_check(magic::knack_skill(caster, &wanted.spell, content)?, content));
        if let Some(check) = knack {
            preview.figure("Works", check.chance());
        }
        self.add_power(&mut preview, &spell.power, target);
        if target.is_none() && self.battle().is_some() {
            preview.reasons.push("It is lost, and any price with it, if the caster is hit first.".into());
        }
        preview
    }

    pub(super) fn add_power(&self, preview: &mut Preview, power: &Power, target: Option<&Actor>) {
        for effect in &power.effects {
            match *effect {
                Effect::Heal(dice) => preview.figure("Heals", dice),
                Effect::HealALevel(points) => preview.figure("Heals", format!("{points} a level")),
                Effect::Damage(dice, _) => preview.figure("Damage", dice),
                Effect::DamageALevel(dice, _) => preview.figure("Damage", format!("{dice} a level")),
                Effect::Give(condition, lasting) => preview.figure(
                    "Leaves",
                    format!(
                        "{condition}, {}",
                        match lasting {
                            Lasting::Rounds(rounds) => counted(rounds.into(), "round", "rounds"),
                            Lasting::Fight => "the fight".into(),
                            Lasting::Hours(hours) => format!("{hours} hours"),
                        }
                    ),
                ),
                _ => {}
            }
        }
        if let Some(target) = target.filter(|_| power.aim.is_hostile()) {
            let caught = self
                .acting()
                .map(|user| magic::caught(power, user, target, &self.company, self.content()))
                .unwrap_or_default();
            let friends: Vec<_> =
                caught.iter().filter(|caught| caught.sheet.is_some()).map(|friend| friend.name).collect();
            let limit = power.hit_dice.map(|dice| format!(", up to {dice} hit dice")).unwrap_or_default();
            preview.figure("Catches", format!("{}{limit}", caught.len()));
            preview.brief = format!("catches {}", caught.len());
            preview.reasons.extend((!friends.is_empty()).then(|| format!("It would catch {} too.", listed(&friends))));
            if let Some(kind) = power.save {
                preview.figure("It saves", target.save(kind).chance());
            }
        }
    }

    /// The table is shown only for kinds that the party has tried to turn before.
    pub(super) fn preview_turning(&self, priest: &Actor) -> Preview {
        let about = "One d20 for them all. On a success 2d6 hit dice flee, weakest first. After a failure there is no new try for ten minutes, which outlasts any fight.";
        let mut preview = Preview::new("Turn undead", "untried", about);
        let mut kinds: Vec<_> = self
            .company
            .able(Side::Foes)
            .filter(|foe| !foe.is(Condition::Fleeing))
            .filter_map(|foe| foe.monster)
            .map(|foe| &foe.kind)
            .collect();
        kinds.sort();
        kinds.dedup();
        let mut best = None;
        for (id, kind) in kinds
            .into_iter()
            .map(|id| (id, &self.content().creatures[id]))
            .filter(|(_, kind)| kind.nature == Nature::Undead)
        {
            let entry = self
                .survey
                .chart
                .turning_tried
                .contains(id)
                .then(|| magic::turning_for(magic::turning_level(priest, self.options, self.content()), kind));
            best = best.max(entry.map(|entry| match entry {
                Turning::Impossible => Chance::NEVER,
                Turning::Needs(least) => Chance::new((21 - least).into(), 20),
                Turning::Turned | Turning::Damaged => Chance::CERTAIN,
            }));
            preview.reasons.push(format!(
                "{}: {}.",
                capitalised(&kind.plural),
                entry.map_or("never yet tried".into(), |entry| entry.to_string())
            ));
        }
        if let Some(chance) = best {
            preview.brief = chance.to_string();
        }
        preview
    }
}
