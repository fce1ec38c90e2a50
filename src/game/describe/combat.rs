//! The costs and odds of what is done in a fight.

use super::{
    preview::{Preview, name_of, terms},
    spells,
};
use crate::game::model::Spendable;
use crate::game::model::StakeKind;
use crate::game::model::Thrift;
use crate::{
    content::Abilities,
    dice::Chance,
    english::listed,
    game::{
        model::{ActorId, CombatAction, Command, EquipSlot, MightyDeed, Prompt},
        rules::{
            combat::{
                attack, attack::Circumstance, battle::Battle, combat_actions, deeds, first_aid, fleeing, movement,
                shields, weapons,
            },
            common::actor_queries::Fighter,
            encounter::evasion,
        },
        view::{KnownActor, Question, View},
    },
};

pub fn fight(view: &View) -> Preview {
    if view.question() == Some(Question::Chase) {
        Preview::new("Give chase", "for what they carry", "The turned run on, and fight only when they are cornered.")
    } else if view.is_fighting() {
        let about = format!(
            "The party fights by itself, and stops when a blow leaves someone at {}% of their hit points or less. It casts spells {}, and uses potions and wands {}. It does not dodge, or go for what is at stake.",
            view.content().rules.fights.danger_percent,
            view.thrift(Spendable::Spells).meaning(),
            view.thrift(Spendable::Items).meaning()
        );
        let brief = match view.thrift(Spendable::Spells) {
            Thrift::Freely => "with spells",
            Thrift::Pressed => "spells if pressed",
            Thrift::Never => "no spells",
        };
        Preview::new("Fight on", brief, about)
    } else {
        let odds = view.odds_against();
        let looks = match odds {
            _ if odds < view.content().campaign.fights.pressed_percent => "looks easy",
            ..80 => "looks fair",
            80..130 => "looks hard",
            _ => "looks deadly",
        };
        let mut preview = Preview::new("Fight", looks, "Whoever is surprised loses the first round.");
        preview
            .reasons
            .push(format!("They have {odds}% of the party's strength, by their hit dice against its levels."));
        preview
    }
}

pub fn done(view: &View, command: &Command) -> Preview {
    match (command, view.question()) {
        (Command::Done, Some(Question::Chase | Question::Act(_) | Question::DeclareSpells)) => {
            Preview::new("Let them go", "", "The fight is won, with all its experience.")
        }
        (Command::Done, _) if view.is_fighting() => Preview::new("Hold back", "", ""),
        _ => Preview::new("Move on", "", "Wounds left unbound now must heal by rest."),
    }
}

pub fn splinter(view: &View) -> Preview {
    let has_a_plus = |bearer: &KnownActor| {
        bearer.is_able() && bearer.worn(EquipSlot::Shield).is_some_and(|shield| shield.plus() > 0)
    };
    match view.question() {
        Some(Question::Plus(_)) => {
            Preview::new("Give up a plus", "the save succeeds", "The shield is one plus the poorer for good.")
        }
        Some(Question::Shield(blow)) if view.actors.get(blow.target).is_some_and(has_a_plus) => {
            let about = "A magic shield is not splintered, but may lose a plus. At +0 the next blow destroys it.";
            Preview::new("Catch it on the shield", "no damage", about)
                .with_roll("Keeps its plus", shields::KEEPS_ITS_PLUS)
        }
        _ => Preview::new(
            "Splinter the shield",
            "no damage",
            "The shield is gone, and armour class is 1 worse without it.",
        ),
    }
}

pub fn endure(view: &View) -> Preview {
    if let Some(Question::Plus(_)) = view.question() {
        return Preview::new("Take it", "the save fails", "Keep the plus for something worse.");
    }
    let left = view
        .blow_landing()
        .and_then(|blow| Some(view.actors.get(blow.target)?.health.hit_points.less(blow.damage).now));
    Preview::new("Take the blow", format!("leaves {} HP", left.unwrap_or(0)), "Keep the shield for a worse one.")
}

pub fn flight(view: &View) -> Preview {
    let mut preview =
        Preview::new("Flee", "", "Each who can run carries one of the fallen. A failure costs the party its round.");
    let abandoned = view.actors.fallen().count().saturating_sub(view.actors.able_party().count());
    if abandoned > 0 {
        preview.figure("Left to die", abandoned);
    }
    let odds = match Battle::of(&view.state) {
        Some(battle) if fleeing::has_the_chest(&battle) => {
            return Preview {
                title: "Get out".into(),
                brief: "with the chest".into(),
                about: "No roll is needed.".into(),
                ..preview
            };
        }
        Some(battle) => fleeing::odds(&battle, view.pace()),
        None => evasion::odds(&view.state.fighters(), view.pace(), view.travel().terrain().cover, view.content()),
    };
    preview.with_roll("Escape", odds)
}

pub fn action(view: &View, action: CombatAction) -> Preview {
    let Some(battle) = &Battle::of(&view.state) else { return Preview::default() };
    let Some(actor) = view.state.acting().and_then(|who| battle.fighters.get(who)) else { return Preview::default() };
    let mut preview = match action {
        CombatAction::Step(to) if let Some(fallen) = view.fight().and_then(|fight| fight.occupant(to)) => Preview::new(
            format!("Drag {} back", name_of(view, fallen)),
            "",
            "The two change places. The action is still to take.",
        ),
        CombatAction::Step(_) => {
            Preview::new("Move here", "", "A hex beside a foe ends the move. The action is still to take.")
        }
        CombatAction::Close(foe) => {
            Preview::new(format!("Close on {}", name_of(view, foe)), "", "Move as near as this round allows.")
        }
        CombatAction::Pass => Preview::new("Pass", actor.name, "Do nothing more this round. A declared spell is kept."),
        CombatAction::Aid(friend) => {
            let preview = Preview::new(
                format!("Aid {}", name_of(view, friend)),
                "",
                "Stop the bleeding. It restores no hit points.",
            );
            let abilities = view.state.component::<Abilities>(actor);
            match abilities
                .and_then(|abilities| first_aid::odds(abilities, view.options, view.fatigue(), view.content()))
            {
                Some(check) => preview.with_roll("Success", check),
                None => preview,
            }
        }
        CombatAction::Seize => {
            let title = match battle.fight.stake.map(|stake| stake.kind) {
                Some(StakeKind::Captive { .. }) => "Free the captive",
                Some(StakeKind::Idol) => "Break the idol",
                _ => "Seize the chest",
            };
            Preview::new(title, "no roll", "It takes the round's action, from a hex beside it.")
        }
        CombatAction::TurnUndead => spells::turning(view, actor, &battle.fighters),
        CombatAction::Attack(foe) | CombatAction::Shoot(foe) | CombatAction::Aim(foe) => {
            strike(battle, actor, action, foe).unwrap_or_default()
        }
    };
    let blows =
        combat_actions::check(battle, actor, action).map_or(0, |to| movement::parting_blows(battle, actor, to).len());
    if blows > 0 {
        preview.figure("Parting blows", blows);
        preview.reasons.push("Only a withdrawal of one hex is safe.".into());
    }
    preview
}

fn strike(battle: &Battle, actor: &Fighter, action: CombatAction, foe: ActorId) -> Option<Preview> {
    let is_a_shot = action != CombatAction::Attack(foe);
    let is_aimed = action == CombatAction::Aim(foe);
    let weapon = actor.stats.attacks.iter().find(|attack| attack.range.is_some() == is_a_shot)?;
    let target = battle.fighters.get(foe)?;
    let odds = attack::odds(battle, actor, weapon, target, is_aimed);
    let harmful: Vec<_> = weapons::harmful(actor, weapon, target, battle.content).map(|weapon| &weapon.name).collect();
    let (title, about) = if is_aimed {
        ("Aimed shot".into(), "+2 to hit, but no move, and armour class is 2 worse until the next turn.".into())
    } else if harmful.is_empty() {
        (format!("Attack {}", target.name), String::new())
    } else {
        (
            format!("{} {}", if is_a_shot { "Shoot" } else { "Attack" }, target.name),
            format!("With the {}.", listed(&harmful)),
        )
    };
    let mut preview = Preview::new(title, "", about);
    preview.figures.extend(is_aimed.then(|| ("At", target.name.to_string())));
    preview.add_chance("To hit", odds.chance());
    let bonus = if odds.damage_bonus.0 == 0 { String::new() } else { odds.damage_bonus.to_string() };
    let damage: Vec<_> = odds.damage.iter().map(|(dice, _)| format!("{dice}{bonus}")).collect();
    preview.figure("Damage", damage.join(" or "));
    if weapon.arrows {
        preview.figure("Arrows", battle.arrows);
    }
    preview.reasons.push(format!("Roll {}.", terms(odds.to_hit(false))));
    preview.reasons.extend((damage.len() > 1).then(|| "Two weapons: the higher die counts.".into()));
    preview.reasons.extend(
        odds.deed_die.map(|die| format!("Mighty deed, {}: +1 to hit and damage, and a deed on a hit.", terms(die))),
    );
    if combat_actions::check(battle, actor, action).is_ok_and(|from| attack::is_a_tumble(actor, from, battle.content)) {
        preview.reasons.push("A tumbling attack: double damage.".into());
    }
    preview.reasons.extend(odds.circumstances.iter().map(Circumstance::to_string));
    Some(preview)
}

pub fn deathblow(view: &View, foe: ActorId) -> Preview {
    let blow = || {
        let Question::Deathblow { attacker, .. } = view.question()? else { return None };
        let battle = Battle::of(&view.state)?;
        strike(&battle, battle.fighters.get(attacker)?, CombatAction::Attack(foe), foe)
    };
    Preview { title: format!("Deathblow at {}", name_of(view, foe)), ..blow().unwrap_or_default() }
}

pub fn mighty_deed(view: &View, deed: MightyDeed) -> Preview {
    let (Some(battle), Some(&Prompt::MightyDeed(hit))) = (Battle::of(&view.state), view.state.prompt()) else {
        return Preview::default();
    };
    let Some((fighter, target)) = battle.sides_of(hit) else { return Preview::default() };
    let (title, about) = match deed {
        MightyDeed::Blind => {
            ("Blind with sand", "For two more rounds it attacks at a disadvantage, and is attacked with advantage.")
        }
        MightyDeed::Stunt => (
            "Stunt",
            "Swing, vault or leap into it. Through the next round it cannot move, and is −2 to attack and save.",
        ),
        MightyDeed::Rally => ("Rally the retainers", "Those who have broken turn and stand."),
        MightyDeed::Disarm => ("Disarm", "Its damage is impaired twice for the rest of the fight."),
        MightyDeed::CalledShot => {
            ("Called shot", "Through the next round it moves at half speed, and its damage is impaired.")
        }
        MightyDeed::Push if deeds::has_a_drop_behind(&battle, fighter, target) => {
            ("Push it over the edge", "That is the end of it.")
        }
        MightyDeed::Push => ("Push", "Drive it back a hex."),
    };
    let save = deeds::save_against(deed);
    let mut preview = Preview::new(title, "", about);
    preview.add_chance("Mighty deed", save.map_or(Chance::CERTAIN, |kind| target.save(kind).chance().opposite()));
    preview.reasons.extend(save.map(|kind| format!("It saves against {kind}, {}.", terms(target.save(kind)))));
    preview
}
