//! The costs and odds of what is done in an encounter, a fight and its aftermath.

use super::{Preview, View, previews::terms};
use crate::{
    content::{Effect, Id, SaveKind, Spell},
    dice::Check,
    game::{ActorId, Approach, Command, Deed, Mode, encounter::evasion, magic},
};

fn with_odds(mut preview: Preview, name: &'static str, check: Check) -> Preview {
    preview.figure(name, check.chance());
    preview.reasons.push(format!("Roll {}.", terms(check)));
    preview.brief = if preview.brief.is_empty() {
        check.chance().to_string()
    } else {
        format!("{} · {}", preview.brief, check.chance())
    };
    preview
}

impl View<'_> {
    fn name_of(&self, who: ActorId) -> &str {
        self.company.get(who).map_or("nobody", |actor| actor.name)
    }

    pub(super) fn preview_in_encounter(&self, command: &Command) -> Preview {
        match command {
            &Command::Approach(approach) => self.preview_approach(approach),
            Command::Fight if self.mode() == Mode::Combat => Preview::new(
                "Fight on",
                "until in danger",
                "The party fights by itself, and stops when a blow leaves someone at half their hit points or less. It declares no spells.",
            ),
            Command::Fight => Preview::new("Fight", "", "Whoever is surprised loses the first round."),
            Command::Retreat => self.preview_flight(),
            Command::Declare(id) => {
                let Some(spell) = self.content().spells.get(id) else { return Preview::default() };
                let caster = magic::caster_of(&self.company, id).map_or("", |caster| caster.name);
                Preview::new(&spell.name, caster, format!("{} It is lost if the caster is hit first.", spell.about))
            }
            Command::Ready => Preview::new("Begin the round", "no more spells", "Roll for initiative."),
            &Command::Select(who) => {
                Preview::new(format!("Act with {}", self.name_of(who)), "", "The party acts in any order.")
            }
            &Command::Deed(deed) => self.preview_deed(deed),
            Command::Cast(spell, target) => self.preview_spell(spell, *target),
            Command::Splinter => Preview::new(
                "Splinter the shield",
                "no damage",
                "The shield is gone, and armour class is 1 worse without it.",
            ),
            Command::Endure => {
                let left = self
                    .blow_landing()
                    .and_then(|blow| Some(self.company.get(blow.target)?.hit_points.less(blow.damage).now));
                Preview::new(
                    "Take the blow",
                    format!("leaves {} HP", left.unwrap_or(0)),
                    "Keep the shield for a worse one.",
                )
            }
            Command::Shields(order) => Preview::new(order.meaning(), "", "A standing order for shields."),
            &Command::Bind(who) => Preview::new(
                format!("Bind {}", self.name_of(who)),
                "1d4+1 HP",
                "One use of the healer's kit, once after each fight.",
            ),
            _ => Preview::new("Move on", "", "Wounds left unbound now must heal by rest."),
        }
    }

    fn preview_approach(&self, approach: Approach) -> Preview {
        let Some(parley) = self.parley() else { return Preview::default() };
        let speaker = parley.speaker().map_or("Nobody", |(speaker, _)| speaker.name);
        let (cost, about) = match approach {
            Approach::Leave => (String::new(), "Go on in peace.".into()),
            Approach::Talk if parley.encounter.mood.is_none() => {
                (String::new(), "Step out, and see how they react.".into())
            }
            Approach::Talk => (
                String::new(),
                format!(
                    "{speaker} speaks. It may mend their mood or, on 5 or less, sour it. Those at ease pass on news."
                ),
            ),
            Approach::Bribe => (parley.price().to_string(), "If it is not enough, they keep it and attack.".into()),
            Approach::Hide => {
                (String::new(), "Lie low, by the cover here and the dark. If found, the party can still run.".into())
            }
            Approach::DropFood => (
                parley.bait().to_string(),
                "Run, and leave them something better. If it fails, the party can still evade.".into(),
            ),
            Approach::DropCoin => (
                parley.price().to_string(),
                "Run, and leave them something better. If it fails, the party can still evade.".into(),
            ),
            Approach::Evade => {
                (String::new(), "Run for it, by numbers, speed and cover. If caught, the party must fight.".into())
            }
        };
        let mut preview = Preview::new(approach, &cost, about);
        if !cost.is_empty() {
            preview.figure("Cost", cost);
        }
        match parley.roll(approach) {
            Some(check) => with_odds(preview, "Success", check),
            None => preview,
        }
    }

    fn preview_flight(&self) -> Preview {
        let mut preview = Preview::new(
            "Flee",
            "",
            "Each who can run carries one of the fallen. A failure costs the party its round.",
        );
        let abandoned = self.company.fallen().count().saturating_sub(self.company.able_party().count());
        if abandoned > 0 {
            preview.figure("Left to die", abandoned);
        }
        with_odds(
            preview,
            "Escape",
            evasion(&self.company, self.pace(), self.setting().terrain(self.at()).cover, self.content()),
        )
    }

    fn preview_deed(&self, deed: Deed) -> Preview {
        let (Some(battle), Some(actor)) = (self.battle(), self.acting()) else { return Preview::default() };
        match deed {
            Deed::Step(_) => {
                Preview::new("Move here", "", "A hex beside a foe ends the move. The action is still to take.")
            }
            Deed::Close(foe) => {
                Preview::new(format!("Close on {}", self.name_of(foe)), "", "Move as near as this round allows.")
            }
            Deed::Pass => Preview::new("Pass", &**actor.name, "Do nothing more this round. A declared spell is kept."),
            Deed::Aid(friend) => {
                let preview = Preview::new(
                    format!("Aid {}", self.name_of(friend)),
                    "",
                    "Stop the bleeding. It restores no hit points.",
                );
                battle.aid_check().map_or(preview.clone(), |check| with_odds(preview, "Success", check))
            }
            Deed::Attack(foe) | Deed::Shoot(foe) => {
                let shooting = deed == Deed::Shoot(foe);
                let attack = actor.prowess.attacks.iter().find(|attack| attack.range.is_some() == shooting);
                let (Some(attack), Some(target)) = (attack, self.company.get(foe)) else { return Preview::default() };
                let odds = battle.odds(actor, attack, target);
                let title = format!("{} {}", if shooting { "Shoot" } else { "Attack" }, target.name);
                let mut preview =
                    with_odds(Preview::new(title, "", format!("With the {}.", attack.name)), "To hit", odds.to_hit);
                let bonus = if odds.damage_bonus.0 == 0 { String::new() } else { odds.damage_bonus.to_string() };
                preview.figure("Damage", format!("{}{bonus}", odds.damage));
                let notes = [
                    (odds.covered, "The target is in cover."),
                    (odds.long_range, "At long range the damage is impaired."),
                    (!shooting && !target.is_able(), "Against the helpless the damage is enhanced."),
                    (self.fatigue().exhausted, "The party is exhausted."),
                ];
                preview.reasons.extend(notes.into_iter().filter(|note| note.0).map(|note| note.1.into()));
                preview
            }
        }
    }

    fn preview_spell(&self, spell: &Id<Spell>, target: ActorId) -> Preview {
        let (Some(spell), Some(target)) = (self.content().spells.get(spell), self.company.get(target)) else {
            return Preview::default();
        };
        let mut preview = Preview::new(format!("{} on {}", spell.name, target.name), "", &spell.about);
        match spell.effect {
            Effect::Heal(dice) => {
                preview.figure("Heals", dice);
                (preview.title, preview.brief) = (format!("Heal {}", target.name), spell.name.clone());
            }
            Effect::Bolt(dice) => {
                preview.figure("Damage", dice);
                preview.brief = dice.to_string();
            }
            Effect::Sleep { hit_dice, .. } => {
                let caught = self
                    .battle()
                    .map_or(0, |battle| magic::drowsy(&self.company, battle.kind(), spell.effect, target).len());
                preview.figure("Can take", format!("{caught}, up to {hit_dice} hit dice"));
                preview.figure("Each saves", target.save(SaveKind::Spells).chance());
                preview.brief = format!("up to {caught}");
            }
        }
        preview
    }
}
