//! Things as the party knows them, and what it could do with each.

use super::{Preview, View, previews::terms};
use crate::{
    content::{Ability, ClassSkill, Difficulty, Form, Gift, Id, Item, Spell, Uses},
    english::{counted, indefinite, listed},
    game::{
        Actor, Command, Handling, Measure, Place, Refusal, Thing, ThingId, Wares,
        gear::{Insight, Load},
        magic,
    },
};

/// What is plain to see, whatever else it is.
fn outward_figures(preview: &mut Preview, item: &Item, plus: i8) {
    let bonus = if plus == 0 { String::new() } else { format!("{plus:+}") };
    match item.form {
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

impl<'a> View<'a> {
    pub fn ground(&self) -> &'a [Thing] {
        self.caches.at(self.journey().spot())
    }

    pub fn loads(&self) -> Vec<Load> {
        self.stores().loads()
    }

    pub fn thing_name(&self, thing: &Thing) -> String {
        self.stores().appraiser.name(thing)
    }

    pub fn known_item(&self, id: ThingId) -> Option<&Item> {
        let stores = self.stores();
        stores.find(id).filter(|thing| stores.appraiser.knows(thing)).map(|thing| thing.item(self.content()))
    }

    pub fn icon_of(&self, id: ThingId) -> &str {
        // A wonder's icon shows what it does.
        let item = self.stores().find(id).map(|thing| thing.item(self.content()));
        item.filter(|item| item.form != Form::Wonder || self.known_item(id).is_some())
            .map_or("knapsack", |item| &item.icon)
    }

    fn add_item(&self, preview: &mut Preview, item: &Item, plus: i8) {
        outward_figures(preview, item, plus);
        if let Some(power) = &item.power {
            self.add_power(preview, power, None);
        }
        if let Form::Weapon { bane: Some(nature), .. } = item.form {
            preview.reasons.push(format!("Damage is enhanced twice against {}.", nature.plural()));
        }
        preview.reasons.extend((!item.grants.is_empty()).then(|| {
            format!("Its wearer is {}.", listed(&item.grants.iter().map(|charm| charm.in_full()).collect::<Vec<_>>()))
        }));
        preview.reasons.extend(item.cursed.then(|| "Cursed: once on, it stays on.".into()));
    }

    /// Its `brief` is where it is worn, or what is known of it.
    pub fn describe(&self, thing: &Thing) -> Preview {
        let (item, appraiser) = (thing.item(self.content()), self.stores().appraiser);
        let insight = appraiser.insight(thing);
        let (state, about) = match insight {
            Insight::Known => (String::new(), item.about.as_str()),
            Insight::Unknown if item.written_spell().is_some() => ("unread".into(), "There is a spell in it."),
            Insight::Unknown => ("unknown".into(), "It is unknown until it is tried, or identified in a settlement."),
            Insight::Sensed if item.magical => ("magical".into(), "There is magic in it, for good or ill."),
            Insight::Sensed => ("not magical".into(), "There is no magic in it."),
        };
        let brief = match thing.measure {
            _ if insight != Insight::Known => state,
            Measure::Charges(0) => "spent until dawn".into(),
            Measure::Charges(_) if item.uses == Uses::Daily => "once a day".into(),
            Measure::Charges(charges) => counted(charges, "charge", "charges"),
            _ if item.is_valuable() => thing.worth(self.content()).to_string(),
            _ => state,
        };
        let mut preview =
            Preview::new(appraiser.name(thing), thing.place.map_or(brief, |place| place.to_string()), about);
        match insight {
            Insight::Known => {
                self.add_item(&mut preview, item, if item.form == Form::Shield { thing.plus() } else { item.plus })
            }
            _ => outward_figures(&mut preview, item, 0),
        }
        preview.figure("Weight", thing.weight(self.content()));
        if insight == Insight::Known {
            preview.figure("Sells for", self.stores().offer_for(thing));
        }
        preview
    }

    /// All that it makes sense to ask of a thing, though some of it may be refused.
    pub fn errands_for(&self, thing: &Thing) -> Vec<Command> {
        use Handling::*;
        let gifts = self.company.living_party().map(|friend| Give(friend.id));
        let handlings =
            [Take, Use(None), Equip, OffHand, Stow, Sense, Read, Copy, Identify, Sell, Drop].into_iter().chain(gifts);
        let senseless = |handling| {
            let refusal = self.stores().errand(thing.id, handling).err();
            matches!(
                refusal,
                Some(Refusal::Pointless | Refusal::NotCarried | Refusal::NoSuchTarget | Refusal::NoMarket)
            )
        };
        handlings.filter(|&handling| !senseless(handling)).map(|handling| Command::Handle(thing.id, handling)).collect()
    }

    /// Each kind of thing that could be used now, on each whom it could be used on.
    pub(super) fn uses(&self) -> Vec<Command> {
        let bearers = self.company.party().filter(|bearer| self.acting().is_none_or(|acting| acting.id == bearer.id));
        let mut things: Vec<_> = bearers
            .flat_map(|bearer| bearer.things())
            .filter(|thing| thing.item(self.content()).power.is_some())
            .collect();
        things.sort_by_key(|thing| &thing.kind);
        things.dedup_by_key(|thing| &thing.kind);
        things.sort_by_key(|thing| thing.id.0);
        // Trying the unknown is for the pack, unless someone is dying for want of it.
        let worth_offering =
            |thing: &Thing, target: &Actor| self.known_item(thing.id).is_some() || target.dying.is_some();
        let uses = things.into_iter().flat_map(|thing| {
            let targets = self.company.iter().filter(move |target| worth_offering(thing, target));
            targets.map(|target| Command::Handle(thing.id, Handling::Use(Some(target.id))))
        });
        uses.filter(|command| self.check(command).is_ok()).collect()
    }

    /// The gear for sale here, and the spells that could be studied.
    pub fn stalls(&self) -> Vec<Command> {
        let Some(town) = self.town().filter(|_| self.prompt().is_none()) else { return Vec::new() };
        let mut sold: Vec<_> =
            self.content().items.iter().filter(|(_, item)| town.market.stocks(item, self.content())).collect();
        sold.sort_by_key(|(_, item)| (Place::of(item).is_none(), Place::of(item), item.price));
        let open = |spell: &&Id<Spell>| matches!(self.student_of(spell), Ok(_) | Err(Refusal::FailedToLearn(_)));
        let studies = self.content().spells.keys().filter(open).cloned().map(Command::Study);
        sold.into_iter().map(|(kind, _)| Command::Buy(Wares::Item(kind.clone()))).chain(studies).collect()
    }

    pub(super) fn preview_purchase(&self, wares: &Wares) -> Preview {
        let (stores, content) = (self.stores(), self.content());
        let (title, about) = match wares {
            Wares::Food => ("food".into(), format!("{} for each of the party.", content.rules.prices.food_a_head)),
            Wares::Kit => ("a healer's kit".into(), "It binds ten wounds.".into()),
            Wares::Torches => (
                "torches".into(),
                format!(
                    "Six, each good for {} turns below ground. The party has {}.",
                    content.rules.dungeons.torch_turns, self.supplies.torches
                ),
            ),
            Wares::Oil => (
                "oil".into(),
                format!(
                    "A flask burns for {} turns, in a lantern. The party has {}.",
                    content.rules.dungeons.lantern_turns, self.supplies.oil
                ),
            ),
            Wares::Spikes => {
                ("spikes".into(), format!("Twelve, for wedging doors. The party has {}.", self.supplies.spikes))
            }
            Wares::Arrows => ("arrows".into(), format!("A quiver of twenty. The party has {}.", self.supplies.arrows)),
            Wares::Item(kind) => {
                content.items.get(kind).map(|item| (indefinite(&item.name), item.about.clone())).unwrap_or_default()
            }
        };
        let mut preview = Preview::new(format!("Buy {title}"), stores.price(wares), about);
        if let Wares::Item(kind) = wares
            && let Some(item) = content.items.get(kind)
        {
            self.add_item(&mut preview, item, item.plus);
            preview.figure("Weight", item.weight);
            preview.figure("Price", stores.price(wares));
            preview.reasons.extend(stores.taker(item).map(|(taker, place)| match place {
                Some(_) => format!("{} will use it.", taker.name),
                None => format!("It goes in the pack of {}.", taker.name),
            }));
        }
        preview
    }

    pub(super) fn preview_study(&self, id: &Id<Spell>) -> Preview {
        let Some(spell) = self.content().spells.get(id) else { return Preview::default() };
        let cost =
            format!("{}, {}", magic::study_fee(spell, self.content()), counted(spell.level.into(), "day", "days"));
        let mut preview = Preview::new(format!("Study {}", spell.name), &cost, &spell.about);
        preview.figure("Cost", cost);
        if let Some((student, sheet)) = self.student_of(id).ok().and_then(|student| Some((student, student.sheet?))) {
            let check = sheet
                .check(Ability::Intelligence, Difficulty::Normal, &self.content().rules)
                .with(self.survey.fatigue.edge());
            preview.figure("Success", check.chance());
            preview.reasons.push(format!(
                "{} rolls {}. After a failure there is no new try until the next level.",
                student.name,
                terms(check)
            ));
        }
        preview
    }

    pub(super) fn preview_errand(&self, id: ThingId, handling: Handling) -> Preview {
        let (stores, content) = (self.stores(), self.content());
        let Some(thing) = stores.find(id) else { return Preview::default() };
        let (known, name) = (self.known_item(id), self.thing_name(thing));
        let doer = stores.errand(id, handling).ok().and_then(|errand| self.company.get(errand.by));
        let by_skill = |mut preview: Preview, skill| {
            if let Some(check) = doer.and_then(|doer| doer.class_check(skill, content)) {
                preview.figure("Success", check.chance());
            }
            preview
        };
        match handling {
            Handling::Equip if self.acting().is_some() => {
                Preview::new(format!("Draw {name}"), "takes no time", self.describe(thing).label())
            }
            Handling::Equip if known.is_none() => {
                Preview::new("Try it", "", "To wear or wield it is to know it. If it is cursed, it will not come off.")
            }
            Handling::Equip => Preview::new("Equip", "", "Whatever is in its place goes into the pack."),
            Handling::OffHand => {
                Preview::new("Off hand", "", "With two weapons and no shield, the higher damage die counts.")
            }
            Handling::Stow => Preview::new("Stow", "", "Into the pack, where it counts toward a slowing load."),
            Handling::Give(to) => Preview::new(format!("To {}", self.name_of(to)), "", "Hand it over."),
            Handling::Drop => Preview::new("Leave here", "", "It stays here until it is fetched."),
            Handling::Take if let Some((bearer, _)) = self.company.holding(id) => Preview::new(
                format!("Take up {name}"),
                format!("from {}", bearer.name),
                "Go to the fallen friend and wield their weapon. It takes the move, and leaves the attack.",
            ),
            Handling::Take => {
                Preview::new("Pick up", "", "Whoever has most room takes it, or as many coins as will go.")
            }
            Handling::Sell => {
                Preview::new("Sell", known.map(|_| stores.offer_for(thing).to_string()).unwrap_or_default(), "")
            }
            Handling::Identify => {
                Preview::new(format!("Identify {name}"), stores.fee(thing), "The sage will know what it is.")
            }
            Handling::Sense => {
                let preview =
                    Preview::new("Sense magic", "10 minutes", "A touch tells whether it is magical, and no more.");
                if doer.is_some_and(|doer| doer.has(Gift::SensesMagic, content)) {
                    preview
                } else {
                    by_skill(preview, ClassSkill::DetectMagic)
                }
            }
            Handling::Read => {
                by_skill(Preview::new("Read", "10 minutes", "Learn what spell it holds."), ClassSkill::ReadMagic)
            }
            Handling::Copy => {
                let hours = known
                    .and_then(Item::written_spell)
                    .map(|spell| counted(content.spells[spell].level.into(), "hour", "hours"));
                let mut preview = Preview::new(
                    "Copy",
                    hours.unwrap_or_default(),
                    "Into a spell book. It fails only if it is interrupted, and can be tried again.",
                );
                match self.below() {
                    Some(below) if below.is_sealed() => preview.reasons.push("Nothing can wander in here.".into()),
                    Some(_) => {
                        preview.reasons.push("Something may wander by, unless every door is spiked shut.".into())
                    }
                    None => preview
                        .figures
                        .extend(self.survey.interruption().map(|check| ("Interrupted", check.chance().to_string()))),
                }
                preview
            }
            Handling::Use(target) => {
                let target = target.and_then(|target| self.company.get(target));
                let on = target.filter(|_| {
                    known.and_then(|item| item.power.as_ref()).is_none_or(|power| power.aim.has_a_target())
                });
                let title = match on {
                    Some(target) => format!("{name} on {}", target.name),
                    None if target.is_some() => name,
                    None if thing.item(content).form == Form::Potion => "Drink".into(),
                    None => if known.is_some() { "Use" } else { "Try it" }.into(),
                };
                let Some((item, power)) = known.and_then(|item| Some((item, item.power.as_ref()?))) else {
                    let about = if thing.item(content).form == Form::Potion {
                        "Whatever it does, it will do."
                    } else {
                        "It is pointed at nothing, and may use up a charge, but then it is known."
                    };
                    return Preview::new(title, "", about);
                };
                let mut preview = Preview::new(
                    title,
                    if target.is_some() { self.describe(thing).brief } else { String::new() },
                    &item.about,
                );
                self.add_power(&mut preview, power, target);
                preview
            }
        }
    }
}
