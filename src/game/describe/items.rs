//! Items as the party knows them, and what each action with one would do.

use super::{
    preview::{Preview, name_of},
    spells,
};
use crate::{
    content::{ClassAbility, ClassSkill, Content, Form, Item, Uses},
    english::{counted, listed},
    game::{
        model::{Career, Identification, ItemAction, ItemId, ItemInstance, ItemState},
        rules::{
            commands::item_actions,
            common::class_skills,
            dungeon::{dungeon_context::DungeonContext, wandering_monsters},
            items::inventory::{Inventory, KnownItems},
            magic::spell_books,
            town::{sage, selling},
            wilderness::encounter_checks,
        },
        view::{KnownActor, View},
    },
};

pub fn item_name(view: &View, id: ItemId) -> String {
    view.item(id).map(|item| KnownItems::of(&view.state).name(item)).unwrap_or_default()
}

/// Adds what is plain to see, whatever else the item is.
fn add_outward_figures(preview: &mut Preview, data: &Item, plus: i8) {
    let bonus = if plus == 0 { String::new() } else { format!("{plus:+}") };
    match data.form {
        Form::Weapon { damage, range, reach, two_handed, silver, .. } => {
            preview.figure("Damage", format!("{damage}{bonus}"));
            if let Some(range) = range {
                preview.figure("Range", counted(range.into(), "hex", "hexes"));
            }
            let traits =
                [(reach, "Strikes from two hexes away."), (two_handed, "Takes both hands."), (silver, "Silver.")];
            preview.reasons.extend(traits.into_iter().filter(|(has, _)| *has).map(|(_, says)| says.into()));
        }
        Form::Armour(class, _) => preview.figure("Armour class", class.saturating_add_signed(plus)),
        Form::Shield => preview.figure("Armour class", format!("{:+}", plus.saturating_add(1))),
        Form::Helmet => preview.reasons.push("Takes one critical hit, and is −1 to surprise.".into()),
        _ => {}
    }
}

pub fn add_known_figures(preview: &mut Preview, view: &View, data: &Item, plus: i8) {
    add_outward_figures(preview, data, plus);
    if let Some(power) = &data.power {
        spells::add_power(preview, view, power, None);
    }
    if let Form::Weapon { bane: Some(nature), .. } = data.form {
        preview.reasons.push(format!("Damage is enhanced twice against {}.", nature.plural()));
    }
    if !data.grants.is_empty() {
        let grants: Vec<_> = data.grants.iter().map(|condition| condition.in_full()).collect();
        preview.reasons.push(format!("Its wearer is {}.", listed(&grants)));
    }
    preview.reasons.extend(data.cursed.then(|| "Cursed: once on, it stays on.".into()));
}

/// Its brief says where it is worn, or what is known of it.
pub fn item(view: &View, id: ItemId) -> Preview {
    let content = view.content();
    let Some(item) = view.item(id) else { return Preview::default() };
    let data = item.data(content);
    let identification = KnownItems::of(&view.state).identification(item);
    let (state, about) = match identification {
        Identification::Unknown if data.written_spell().is_some() => ("unread".into(), "There is a spell in it."),
        Identification::Unknown => {
            ("unknown".into(), "It is unknown until it is tried, or identified in a settlement.")
        }
        Identification::Sensed if data.magical => ("magical".into(), "There is magic in it, for good or ill."),
        Identification::Sensed => ("not magical".into(), "There is no magic in it."),
        Identification::Known => {
            let state = match item.state {
                ItemState::Charges(0) => "spent until dawn".into(),
                ItemState::Charges(_) if data.uses == Uses::Daily => "once a day".into(),
                ItemState::Charges(charges) => counted(charges, "charge", "charges"),
                _ if data.is_valuable() => item.worth(content).to_string(),
                _ => String::new(),
            };
            (state, data.about.as_str())
        }
    };
    let mut preview = Preview::new(item_name(view, id), item.slot.map_or(state, |slot| slot.to_string()), about);
    if identification == Identification::Known {
        add_known_figures(&mut preview, view, data, if data.form == Form::Shield { item.plus() } else { data.plus });
        preview.figure("Weight", item.weight(content));
        preview.figure("Sells for", selling::offer_for(item, content));
    } else {
        add_outward_figures(&mut preview, data, 0);
        preview.figure("Weight", item.weight(content));
    }
    preview
}

pub fn action(view: &View, id: ItemId, action: ItemAction) -> Preview {
    let content = view.content();
    let Some(instance) = view.item(id) else { return Preview::default() };
    let known = view.known_item(id);
    let name = item_name(view, id);
    match action {
        ItemAction::Equip if view.acting().is_some() => {
            Preview::new(format!("Draw {name}"), "takes no time", item(view, id).label())
        }
        ItemAction::Equip if known.is_none() => {
            Preview::new("Try it", "", "To wear or wield it is to know it. If it is cursed, it will not come off.")
        }
        ItemAction::Equip => Preview::new("Equip", "", "Whatever is in its place goes into the pack."),
        ItemAction::OffHand => {
            Preview::new("Off hand", "", "With two weapons and no shield, the higher damage die counts.")
        }
        ItemAction::Stow => Preview::new("Stow", "", "Into the pack, where it counts toward a slowing load."),
        ItemAction::Give(to) => Preview::new(format!("To {}", name_of(view, to)), "", "Hand it over."),
        ItemAction::Drop => Preview::new("Leave here", "", "It stays here until it is fetched."),
        ItemAction::Take if let Some(bearer) = view.bearer_of(id) => Preview::new(
            format!("Take up {name}"),
            format!("from {}", bearer.name),
            "Go to the fallen friend and wield their weapon. It takes the move, and leaves the attack.",
        ),
        ItemAction::Take => Preview::new("Pick up", "", "Whoever has most room takes it, or as many coins as will go."),
        ItemAction::Sell => Preview::new(
            "Sell",
            known.map(|_| selling::offer_for(instance, content).to_string()).unwrap_or_default(),
            "",
        ),
        ItemAction::Identify => Preview::new(
            format!("Identify {name}"),
            sage::identifying_fee(instance, content),
            "The sage will know what it is.",
        ),
        ItemAction::Sense => {
            let preview =
                Preview::new("Sense magic", "10 minutes", "A touch tells whether it is magical, and no more.");
            let career =
                career_of_doer(view, id, action).filter(|career| !career.has(ClassAbility::SensesMagic, content));
            with_class_skill(preview, career, ClassSkill::DetectMagic, content)
        }
        ItemAction::Read => {
            let preview = Preview::new("Read", "10 minutes", "Learn what spell it holds.");
            with_class_skill(preview, career_of_doer(view, id, action), ClassSkill::ReadMagic, content)
        }
        ItemAction::Copy => copying(view, known),
        ItemAction::Use(target) => using(view, instance, target.and_then(|target| view.actors.get(target))),
    }
}

fn career_of_doer<'a>(view: &View<'a>, id: ItemId, action: ItemAction) -> Option<&'a Career> {
    let doer = item_actions::doer(&view.state, &Inventory::of(&view.state), id, action).ok()?;
    Some(view.actors.get(doer)?.sheet?.career)
}

fn with_class_skill(mut preview: Preview, career: Option<&Career>, skill: ClassSkill, content: &Content) -> Preview {
    if let Some(check) = career.and_then(|career| class_skills::check(career, skill, content)) {
        preview.figure("Success", check.chance());
    }
    preview
}

fn copying(view: &View, known: Option<&Item>) -> Preview {
    let hours = known
        .and_then(|data| spell_books::hours_to_copy(data, view.content()))
        .map(|hours| counted(hours, "hour", "hours"));
    let about = "Into a spell book. It fails only if it is interrupted, and can be tried again.";
    let mut preview = Preview::new("Copy", hours.unwrap_or_default(), about);
    match DungeonContext::of(&view.state) {
        Some(below) if wandering_monsters::is_sealed(&below) => {
            preview.reasons.push("Nothing can wander in here.".into())
        }
        Some(_) => preview.reasons.push("Something may wander by, unless every door is spiked shut.".into()),
        None => preview.figures.extend(
            encounter_checks::interruption(&view.travel()).map(|check| ("Interrupted", check.chance().to_string())),
        ),
    }
    preview
}

fn using(view: &View, instance: &ItemInstance, target: Option<&KnownActor>) -> Preview {
    let known = view.known_item(instance.id);
    let power = known.and_then(|data| data.power.as_ref());
    let is_a_potion = instance.data(view.content()).form == Form::Potion;
    let name = item_name(view, instance.id);
    let title = match target {
        Some(target) if power.is_none_or(|power| power.aim.has_a_target()) => format!("{name} on {}", target.name),
        Some(_) => name,
        None if is_a_potion => "Drink".into(),
        None if known.is_some() => "Use".into(),
        None => "Try it".into(),
    };
    match known.zip(power) {
        None if is_a_potion => Preview::new(title, "", "Whatever it does, it will do."),
        None => Preview::new(title, "", "It is pointed at nothing, and may use up a charge, but then it is known."),
        Some((data, power)) => {
            let brief = target.map(|_| item(view, instance.id).brief).unwrap_or_default();
            let mut preview = Preview::new(title, brief, &data.about);
            spells::add_power(&mut preview, view, power, target);
            preview
        }
    }
}
