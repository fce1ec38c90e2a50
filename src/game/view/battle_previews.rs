//! The costs and odds of what is done in an encounter, a fight and its aftermath.

use super::{Preview, View, previews::terms};
use crate::{
    dice::{Chance, Check, Modifier},
    english::listed,
    game::{
        Actor, ActorId, Approach, Command, Deed, Incantation, MightyDeed, Mode, Prompt, character::KEEPS_ITS_PLUS,
        encounter::evasion,
    },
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
    pub(super) fn name_of(&self, who: ActorId) -> &str {
        self.company.get(who).map_or("nobody", |actor| actor.name)
    }

    pub(super) fn preview_in_encounter(&self, command: &Command) -> Preview {
        match command {
            Command::Approach(Approach::Bribe) if let Some(price) = self.battle().and_then(|battle| battle.terms()) => {
                Preview::new("Pay them off", price, "They keep their word, and the fight ends. It earns no XP.")
            }
            Command::Splinter if matches!(self.prompt(), Some(Prompt::Plus(_))) => {
                Preview::new("Give up a plus", "the save succeeds", "The shield is one plus the poorer for good.")
            }
            Command::Endure if matches!(self.prompt(), Some(Prompt::Plus(_))) => {
                Preview::new("Take it", "the save fails", "Keep the plus for something worse.")
            }
            Command::Splinter
                if self.blow_landing().and_then(|blow| self.company.get(blow.target)?.magic_shield()).is_some() =>
            {
                let preview = Preview::new(
                    "Catch it on the shield",
                    "no damage",
                    "A magic shield is not splintered, but may lose a plus. At +0 the next blow destroys it.",
                );
                with_odds(preview, "Keeps its plus", Check::d20(Modifier(0), KEEPS_ITS_PLUS))
            }
            &Command::Approach(approach) => self.preview_approach(approach),
            Command::Fight if self.prompt() == Some(&Prompt::Chase) => Preview::new(
                "Give chase",
                "for what they carry",
                "The turned run on, and fight only when they are cornered.",
            ),
            Command::Done
                if self.prompt() == Some(&Prompt::Chase)
                    || self.acting().is_some()
                    || self.prompt() == Some(&Prompt::Declare) =>
            {
                Preview::new("Let them go", "", "The fight is won, with all its experience.")
            }
            Command::Fight if self.mode() == Mode::Combat => Preview::new(
                "Fight on",
                "by itself",
                format!(
                    "The party fights by itself, and stops when a blow leaves someone at {}% of their hit points or less. It declares no spells.",
                    self.content().rules.fights.danger_percent
                ),
            ),
            Command::Fight => Preview::new("Fight", "", "Whoever is surprised loses the first round."),
            Command::Retreat => self.preview_flight(),
            Command::Declare(wanted) => self.preview_spell(wanted, None),
            Command::Ready => Preview::new("Begin the round", "no more spells", "Roll for initiative."),
            &Command::Select(who) => Preview::new("Act with", self.name_of(who), "The party acts in any order."),
            &Command::Deed(deed) => self.preview_deed(deed),
            Command::Cast(wanted, target) => self.preview_spell(wanted, self.company.get(*target)),
            Command::Prepare(_, _, spell) => self.preview_spell(&Incantation::plain(spell), None),
            &Command::MightyDeed(deed) => self.preview_mighty_deed(deed),
            &Command::Deathblow(foe) => {
                let fighter = if let Some(Prompt::Deathblow(strike)) = self.prompt() {
                    self.company.get(strike.attacker)
                } else {
                    None
                };
                Preview {
                    title: format!("Deathblow at {}", self.name_of(foe)),
                    ..self.preview_attack(fighter, Deed::Attack(foe), foe)
                }
            }
            Command::Helmet => Preview::new(
                "Let the helmet take it",
                "no damage",
                "A helmet absorbs one critical hit, and is then useless.",
            ),
            &Command::Treat(who) => Preview::new(
                format!("Treat {}", self.name_of(who)),
                "poison",
                "One use of the healer's kit wakes the poisoned at once.",
            ),
            Command::Done if self.mode() == Mode::Combat => Preview::new("Hold back", "", ""),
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
            Command::Standing(reaction, order) => {
                Preview::new(order.meaning(), "", format!("A standing order for {reaction}."))
            }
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
            Approach::Steal => (String::new(), "Lift a purse in passing. If it is noticed, they attack.".into()),
            Approach::Bribe if parley.kind().bargains => {
                (parley.price().to_string(), "They name their toll, and they honour it.".into())
            }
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
        let (roll, rescues) = (parley.roll(approach), parley.second_chances(approach));
        if roll.is_some() || !rescues.is_empty() {
            let chance =
                Chance::any(roll.map(Check::chance).into_iter().chain(rescues.iter().map(|(_, trial)| trial.chance())));
            preview.figure("Success", chance);
            preview.brief =
                if preview.brief.is_empty() { chance.to_string() } else { format!("{} · {chance}", preview.brief) };
            preview.reasons.extend(roll.map(|check| format!("Roll {}.", terms(check))));
            preview
                .reasons
                .extend(rescues.iter().map(|(skill, trial)| format!("{skill}, a class skill: {}.", trial.chance())));
        }
        preview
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
        let mut preview = match deed {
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
                battle.aid_check(actor).map_or(preview.clone(), |check| with_odds(preview, "Success", check))
            }
            Deed::Turn => self.preview_turning(actor),
            Deed::Attack(foe) | Deed::Shoot(foe) | Deed::Aim(foe) => self.preview_attack(Some(actor), deed, foe),
        };
        let blows = battle.check(actor, deed).map_or(0, |to| battle.parting_blows(actor, to).count());
        if blows > 0 {
            preview.figure("Parting blows", blows);
            preview.reasons.push("Only a withdrawal of one hex is safe.".into());
        }
        preview
    }

    fn preview_attack(&self, actor: Option<&Actor>, deed: Deed, foe: ActorId) -> Preview {
        let (shooting, aimed) = (deed != Deed::Attack(foe), deed == Deed::Aim(foe));
        let attack =
            actor.and_then(|actor| actor.prowess.attacks.iter().find(|attack| attack.range.is_some() == shooting));
        let (Some(battle), Some(actor), Some(attack), Some(target)) =
            (self.battle(), actor, attack, self.company.get(foe))
        else {
            return Preview::default();
        };
        let odds = battle.odds(actor, attack, target, aimed);
        let weapons: Vec<_> = battle.biting(actor, attack, target).map(|weapon| &weapon.name).collect();
        let (verb, about) = match deed {
            Deed::Aim(_) => {
                ("Aimed shot", "+2 to hit, but no move, and armour class is 2 worse until the next turn.".into())
            }
            _ if weapons.is_empty() => ("Attack", String::new()),
            _ => (if shooting { "Shoot" } else { "Attack" }, format!("With the {}.", listed(&weapons))),
        };
        let title = if aimed { verb.into() } else { format!("{verb} {}", target.name) };
        let mut preview = Preview::new(title, odds.chance(), about);
        preview.figures.extend(aimed.then(|| ("At", target.name.to_string())));
        preview.figure("To hit", odds.chance());
        let bonus = if odds.damage_bonus.0 == 0 { String::new() } else { odds.damage_bonus.to_string() };
        let damage: Vec<_> = odds.damage.iter().map(|(dice, _)| format!("{dice}{bonus}")).collect();
        preview.figure("Damage", damage.join(" or "));
        if attack.arrows {
            preview.figure("Arrows", self.supplies.arrows);
        }
        preview.reasons.push(format!("Roll {}.", terms(odds.to_hit(false))));
        preview.reasons.extend((damage.len() > 1).then(|| "Two weapons: the higher die counts.".into()));
        preview.reasons.extend(
            odds.deed_die.map(|die| format!("Mighty deed, {}: +1 to hit and damage, and a deed on a hit.", terms(die))),
        );
        preview.reasons.extend(
            battle
                .check(actor, deed)
                .is_ok_and(|to| battle.is_a_tumble(actor, to))
                .then(|| "A tumbling attack: double damage.".into()),
        );
        preview.reasons.extend(odds.reasons.into_iter().map(String::from));
        preview
    }

    fn preview_mighty_deed(&self, deed: MightyDeed) -> Preview {
        let (Some(battle), Some(Prompt::Deed(strike))) = (self.battle(), self.prompt()) else {
            return Preview::default();
        };
        let (Some(fighter), Some(target)) = (self.company.get(strike.attacker), self.company.get(strike.target)) else {
            return Preview::default();
        };
        let (title, about) = match deed {
            MightyDeed::Blind => {
                ("Blind with sand", "For two more rounds it attacks at a disadvantage, and is attacked with advantage.")
            }
            MightyDeed::Stunt => (
                "Stunt on the branch",
                "Swing into it. Through the next round it cannot move, and is −2 to attack and save.",
            ),
            MightyDeed::Rally => ("Rally the retainers", "Those who have broken turn and stand."),
            MightyDeed::Disarm => ("Disarm", "Its damage is impaired twice for the rest of the fight."),
            MightyDeed::CalledShot => {
                ("Called shot", "Through the next round it moves at half speed, and its damage is impaired.")
            }
            MightyDeed::Push if battle.has_a_drop_behind(fighter, target) => {
                ("Push off the ledge", "That is the end of it.")
            }
            MightyDeed::Push => ("Push", "Drive it back a hex."),
        };
        let chance = deed.save().map_or(Chance::CERTAIN, |kind| target.save(kind).chance().opposite());
        let mut preview = Preview::new(title, chance, about);
        preview.figure("Mighty deed", chance);
        preview
            .reasons
            .extend(deed.save().map(|kind| format!("It saves against {kind}, {}.", terms(target.save(kind)))));
        preview
    }
}
