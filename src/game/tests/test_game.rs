//! `TestGame` is a campaign on a small map, whose dice and components a test can set.

use std::sync::{Arc, LazyLock};

use bevy::ecs::prelude::*;

use crate::{
    content::{Condition, Content, Gold, Options, Rations, Skill},
    dice::{Dice, Roll, Stream},
    files,
    game::{
        describe,
        engine::{ActorKind, Campaign},
        model::{
            Character, CombatState, Command, Conditions, CurrentWeather, Dying, EncounterStep, EquipSlot, Event, Fight,
            FightEnding, GroundItems, Health, HitPoints, Identification, ItemId, ItemKnowledge, ItemState, Journey,
            Life, Meeting, Monster, Refusal, RollPurpose, Scenario, Step, Supplies, Until, WildernessStep,
        },
        rules::{
            character::{creation::SheetData, skills, spell_slots},
            combat::battle,
            dungeon::dungeon_context::DungeonContext,
            items::equipping,
            wilderness::raiding,
        },
        view::{KnownActor, View},
    },
    region::{HexNumber, Site},
    source::Source,
};

/// With these faces, the weather does not change and there is no encounter.
pub const QUIET: [u32; 2] = [6, 20];
/// These faces are like `QUIET`, and the party also does not get lost.
pub const SAFE: [u32; 3] = [6, 6, 20];
/// With these faces, the party wins the initiative by 6 to 1.
pub const PARTY_FIRST: [u32; 2] = [6, 1];
pub const FOES_FIRST: [u32; 2] = [1, 6];

const WELL: &str = r#"{"well": (name: "well", icon: "rock", sign: "Damp.", found: ["A well."], scene: (text: "Deep.", choices: [
    (label: "Climb", test: Check(Strength, Normal), good: ("{who} is rich.", [Gain(Gold("1d6"))]), bad: ("{who} slips.", [Hurt("1d4"), LoseMiles(3)])),
    (label: "Sing", needs: Spell(["sleep"]), good: ("Hush.", [Feat])),
    (label: "Dig", needs: Item(["spade"]), good: ("Mud.", [])),
    (label: "Look", test: Skill(Searching), good: ("{who} sees.", [Item("rope")]), bad: ("Dark.", [])),
    (label: "Drink", test: Save(Spells), good: ("Sweet.", [Gain(Gold("1d6"))]), bad: ("Foul.", [])),
]))}"#;
const TOLL: &str = r#"{"toll": (title: "A toll", icon: "rock", pressing: true, scene: (text: "Pay.", choices: [
    (label: "Pay", needs: Gold(5), good: ("Paid.", [])), (label: "Refuse", good: ("Trouble.", [Meet("thug", 1)])),
]))}"#;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| content(false));
static WITH_DEEDS: LazyLock<Arc<Content>> = LazyLock::new(|| content(true));

/// Returns data with fixed test creatures, so that tuning the shipped ones affects no test, and with a party that rolls
/// few dice.
fn content(deeds: bool) -> Arc<Content> {
    let creature = |(id, nature, rider, more): (&str, &str, &str, &str)| {
        let hit_dice = if id == "titan" { 12 } else { 1 };
        let morale = if id == "thug" { 7 } else { 12 };
        let sling = if id == "slinger" { r#"(name: "sling", verb: "slings", damage: "1d4", range: 16)"# } else { "" };
        format!(
            r#""{id}": (name: "{id}", plural: "{id}s", icon: "rat", nature: {nature}, hit_dice: "{hit_dice}d8",
            armour_class: 12, speed: 90, morale: {morale}, most: 8, terrains: [], weight: 1, about: "",
            sightings: ["There."], signs: ["Prints."],
            attacks: [(name: "blow", verb: "strikes", damage: "1d20", rider: {rider}), {sling}], {more}),"#
        )
    };
    let creatures = [
        ("thug", "People", "None", r#"sayings: ["Well?"], trades: true, purse: "1d6""#),
        ("robber", "People", "None", r#"sayings: ["Pay."], bargains: true"#),
        ("hound", "Predator", "None", ""),
        ("ox", "Beast", "None", ""),
        ("titan", "Beast", "None", ""),
        ("jackal", "Beast", "None", "tactics: Pack"),
        ("slinger", "People", "None", "tactics: Skirmish"),
        ("were", "Beast", "None", "harmed_by: Silver"),
        ("mender", "Beast", "None", "regenerates: 3"),
        ("chiller", "Undead", "Paralysis", ""),
        ("leech", "Undead", r#"Drain("1d6", Constitution)"#, ""),
        ("asp", "Beast", "Poison", ""),
        ("wasp", "Beast", r#"Venom("1d6")"#, ""),
        ("krait", "Beast", "DeadlyPoison", ""),
    ];
    let hazards = r#"{"scarp": (name: "scarp", icon: "rock", grade: Rough, terrains: [], met: ["Met."], passed: ["Over."],
        failed: ["Down."], harm: Injury(victims: One, avoid: Check(Strength, Hard), damage: "1d6"))}"#;
    // The thief's class skills are given to a "rogue" class instead, so that the thief rolls no extra dice.
    let shipped = include_str!("../../../assets/data/classes.ron");
    let thief = &shipped[shipped.find("\"thief\"").unwrap()..shipped.find("\"dwarf\"").unwrap()];
    let unskilled: String = thief.lines().filter(|line| !line.contains("skill")).collect();
    let classes = shipped.replace(thief, &format!("{unskilled} {}", thief.replace("\"thief\"", "\"rogue\"")));
    let classes = if deeds { classes } else { classes.replace("[Deeds]", "[]") };
    let party = include_str!("../../../assets/data/party.ron").replace(r#", "silver-dagger""#, "");
    let custom = [
        Source::new("creatures.ron", format!("{{{}}}", creatures.map(creature).concat())),
        Source::new("hazards.ron", hazards),
        Source::new("features.ron", WELL),
        Source::new("scenes.ron", TOLL),
        Source::new("classes.ron", classes),
        Source::new(
            "campaign.ron",
            include_str!("../../../assets/data/campaign.ron")
                .replace("parting_scenes: 2", "parting_scenes: 0")
                .replace("laid_out: 6, stakes: 3", "laid_out: 0, stakes: 0")
                .replace("stories: true", "stories: false"),
        ),
        // Every threat has the same strengths, and its first stage on time.
        Source::new(
            "threats.ron",
            ["Guard", "Lieutenants", "Outposts"]
                .into_iter()
                .fold(include_str!("../../../assets/data/threats.ron").to_owned(), |text, reliance| {
                    text.replace(&format!("relies_on: {reliance}"), "relies_on: Ward")
                }),
        ),
        Source::new("party.ron", party),
        // Wayside scenes are turned off, because they would add a die roll to each encounter.
        Source::new("rules.ron", include_str!("../../../assets/data/rules.ron").replace("scenes: 2", "scenes: 0")),
    ];
    Content::with_custom(custom.into()).unwrap()
}

pub struct TestGame(pub Campaign);

/// Gives a caster the slots of its level, with the first spells that would fit.
pub fn fill_slots(character: &mut Character, content: &Content) {
    let Character { slots, book, career, abilities, .. } = character;
    spell_slots::fill(slots, book, (career, abilities), content, |_| 1);
}

pub fn hex(number: &str) -> HexNumber {
    number.parse().unwrap()
}

pub fn rolls(events: &[Event], wanted: RollPurpose) -> Vec<&Roll> {
    let of_purpose = events.iter().filter_map(|event| match event {
        Event::Roll { purpose, roll, .. } if *purpose == wanted => Some(roll),
        _ => None,
    });
    of_purpose.collect()
}

/// Returns the kinds of the events that are not rolls.
pub fn kinds(events: &[Event]) -> Vec<&'static str> {
    events.iter().map(crate::journal::kind_of).filter(|&kind| kind != "roll").collect()
}

impl TestGame {
    /// Makes a map of 11 by 11 hexes of one terrain, with the party in the middle at 0606. `more` is added to the
    /// region's file.
    pub fn of(letter: char, more: &str) -> Self {
        Self::on(&vec![letter.to_string().repeat(11); 11], &format!(r#"start: "0606", {more}"#), 1)
    }

    pub fn on(rows: &[String], more: &str, seed: u64) -> Self {
        let text = format!("(version: 1, stock: false, terrain: {rows:?}, {more})");
        let region = files::read_region(&Source::new("scene.ron", text), &CONTENT).unwrap().region;
        let mut game = Self(Campaign::begin(Scenario::new(region, &CONTENT, seed), CONTENT.rules.options).0);
        game.weather("overcast");
        game
    }

    /// Makes the fighter roll the mighty deed die, which is turned off in other tests.
    pub fn with_deeds(self) -> Self {
        Self(Campaign::resume(Scenario { content: WITH_DEEDS.clone(), ..self.0.scenario().clone() }, self.0.snapshot()))
    }

    pub fn choices(&self) -> Vec<String> {
        self.view().choices().iter().map(ToString::to_string).collect()
    }

    pub fn change(&mut self, id: &str, edit: impl FnOnce(&mut Character)) {
        self.edit(id, |actor| {
            let mut character = actor.components::<SheetData>().to_character();
            edit(&mut character);
            actor.insert(character);
        });
    }

    /// Puts an item in a character's pack.
    pub fn give(&mut self, id: &str, kind: &str) -> ItemId {
        let content = self.0.scenario().content.clone();
        let kind = kind.into();
        let item = &content.items[&kind];
        let measure = ItemState::of_new(item, &mut Dice::new(0, Stream::Play));
        let thing = self.0.runner.world.resource_mut::<GroundItems>().new_item(&kind, measure);
        let number = thing.id;
        self.change(id, |character| character.equipment.add(thing));
        number
    }

    /// This is like `give`, but the item is already identified.
    pub fn give_known(&mut self, id: &str, kind: &str) -> ItemId {
        self.0.runner.world.resource_mut::<ItemKnowledge>().kinds.insert(kind.into(), Identification::Known);
        self.give(id, kind)
    }

    pub fn wear(&mut self, id: &str, kind: &str, place: EquipSlot) {
        let thing = self.give_known(id, kind);
        let content = self.0.scenario().content.clone();
        self.change(id, |character| {
            equipping::put_on(&mut character.equipment, thing, &content.items[kind], place, &content)
        });
    }

    pub fn view(&self) -> View<'_> {
        self.0.view()
    }

    fn with_dice(&mut self, faces: &[u32], act: impl FnOnce(&mut Campaign) -> Vec<Event>) -> Vec<Event> {
        let before = self.0.runner.world.resource::<Dice>().clone();
        self.0.runner.world.resource_mut::<Dice>().queue(faces);
        let events = act(&mut self.0);
        let thrown = events.iter().filter_map(|event| match event {
            Event::Roll { purpose, roll, .. } => Some((purpose, &roll.faces)),
            _ => None,
        });
        assert!(
            *self.0.runner.world.resource::<Dice>() == before,
            "queued {faces:?}, but threw {:?}",
            thrown.collect::<Vec<_>>()
        );
        events
    }

    /// The command must throw exactly these faces.
    pub fn play(&mut self, line: &str, faces: &[u32]) -> Vec<Event> {
        self.with_dice(faces, |campaign| campaign.submit(&Command::parse(line, |_| None).unwrap()).unwrap())
    }

    /// Plays a command with these faces first. Every later die shows 6, or its highest face if that is lower.
    pub fn rigged(&mut self, line: &str, faces: &[u32]) -> Vec<Event> {
        let before = self.0.runner.world.resource::<Dice>().clone();
        self.0.runner.world.resource_mut::<Dice>().queue(&[faces, &[6; 99]].concat());
        let events = self.obey(line);
        self.0.runner.world.insert_resource(before);
        events
    }

    /// Returns a game in the first room of a dungeon that has these rooms and lies in the start hex.
    pub fn below(rooms: &str) -> Self {
        let site = format!(r#"(kind: "cave", hidden: false, dungeon: (kind: "cave", rooms: {{{rooms}}}))"#);
        let mut game = Self::of('.', &format!(r#"hexes: {{"0606": (sites: [{site}])}}"#));
        game.rigged("enter", &[]);
        game
    }

    pub fn room(&self) -> Option<u16> {
        self.view().dungeon().map(|depths| depths.here.0)
    }

    /// Wins the current encounter without any attacks.
    pub fn win(&mut self, ending: FightEnding) -> Vec<Event> {
        battle::end_fight(&mut self.0.runner.world.resource_mut(), ending);
        self.0.run_steps();
        self.0.take_events()
    }

    pub fn refusal(&mut self, line: &str) -> Refusal {
        let before = self.0.snapshot();
        let refusal = self.0.submit(&Command::parse(line, |_| None).unwrap()).unwrap_err();
        assert_eq!(self.0.snapshot(), before, "a refusal changed the campaign");
        refusal
    }

    pub fn run(&mut self, step: impl Into<Step>, faces: &[u32]) -> Vec<Event> {
        self.with_dice(faces, |campaign| {
            campaign.runner.push(step);
            campaign.run_steps();
            campaign.take_events()
        })
    }

    /// Returns the named figure from a command's preview.
    pub fn figure(&self, line: &str, name: &str) -> String {
        let figures = describe::preview(&self.view(), &Command::parse(line, |_| None).unwrap()).figures;
        figures.into_iter().find(|figure| figure.0 == name).unwrap().1
    }

    pub fn actor<T>(&self, id: &str, read: impl FnOnce(&KnownActor) -> T) -> T {
        read(self.view().actors.get(id.parse().unwrap()).unwrap())
    }

    pub fn hp(&self, id: &str) -> i32 {
        self.actor(id, |actor| actor.health.hit_points.now)
    }

    pub fn status(&self, id: &str) -> String {
        self.actor(id, |actor| actor.status().to_string())
    }

    pub fn edit(&mut self, id: &str, change: impl FnOnce(&mut EntityWorldMut)) {
        let entity = self.view().state.actors().get(id.parse().unwrap()).unwrap().entity;
        change(&mut self.0.runner.world.entity_mut(entity));
        self.0.refresh();
    }

    pub fn set_life(&mut self, id: &str, life: Life) {
        self.edit(id, |actor| actor.get_mut::<Health>().unwrap().life = life);
    }

    pub fn set_hit_points(&mut self, id: &str, hit_points: HitPoints) {
        self.edit(id, |actor| actor.get_mut::<Health>().unwrap().hit_points = hit_points);
    }

    pub fn give_condition(&mut self, id: &str, condition: Condition, until: Until) {
        self.edit(id, |actor| actor.get_mut::<Conditions>().unwrap().give(condition, until));
    }

    /// Turns a foe into another kind of creature, which keeps its place and its hit points.
    pub fn turn_into(&mut self, id: &str, kind: &str) {
        let mut snapshot = self.0.snapshot();
        let foe = snapshot.actors.iter_mut().find(|actor| actor.id.to_string() == id).unwrap();
        foe.kind = ActorKind::Monster(Monster::of_kind(kind.into()));
        self.0.restore(snapshot);
    }

    pub fn skill(&self, id: &str, skill: Skill) -> u8 {
        skills::odds(self.view().state.adventurers().get(id.parse().unwrap()).unwrap(), skill, self.view().content()).0
    }

    pub fn lair_here(&self) -> Option<&Site> {
        raiding::lair_here(self.0.scenario(), self.0.runner.world.resource(), self.view().at())
    }

    pub fn below_ground(&self) -> DungeonContext<'_> {
        DungeonContext::of(&self.view().state).unwrap()
    }

    /// At 0 hit points or fewer, the character is unconscious but not bleeding.
    pub fn set_hp(&mut self, id: &str, now: i32) {
        self.edit(id, |actor| {
            let mut health = actor.get_mut::<Health>().unwrap();
            health.hit_points.now = now;
            if now <= 0 {
                health.life = Life::Dying(Dying::Stable);
            }
        });
    }

    pub fn party<T: Resource<Mutability = bevy::ecs::component::Mutable>>(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.0.runner.world.resource_mut::<T>());
        self.0.refresh();
    }

    /// Returns a game in a settlement of this kind, whose party has this much gold.
    pub fn in_a(kind: &str, gold: u32) -> Self {
        let mut game = Self::of('.', &format!(r#"hexes: {{"0606": (name: "Home", sites: [(kind: "{kind}")])}}"#));
        game.party(|supplies: &mut Supplies| supplies.gold = Gold(gold));
        game
    }

    /// Moves the party straight to a hex, without any time passing.
    pub fn go(&mut self, at: &str, faces: &[u32]) -> Vec<Event> {
        self.party(|journey: &mut Journey| journey.at = hex(at));
        self.run(Step::Wilderness(WildernessStep::Arrive(hex(at))), faces)
    }

    /// Gives the first answer to each question, until none is left.
    pub fn answer_all(&mut self) {
        while self.view().question().is_some() {
            self.obey(&self.choices()[0]);
        }
    }

    /// Submits a command without fixing the dice.
    pub fn obey(&mut self, line: &str) -> Vec<Event> {
        self.0.submit(&Command::parse(line, |_| None).unwrap()).unwrap()
    }

    pub fn gold(&self) -> u32 {
        self.view().supplies.gold.0
    }

    pub fn xp(&self, id: &str) -> u32 {
        self.actor(id, |actor| actor.sheet.unwrap().career.xp)
    }

    /// Enters the lair in this hex, and wins without any attacks.
    pub fn clear_the_lair(&mut self) -> Vec<Event> {
        let site = self.lair_here().unwrap().clone();
        let meeting = Meeting {
            creature: site.lair.clone().unwrap(),
            count: 1,
            lair: Some(site.reference(self.view().at())),
            party_aware: true,
        };
        self.beat(meeting)
    }

    pub fn beat(&mut self, meeting: Meeting) -> Vec<Event> {
        self.0.runner.push(Step::Encounter(EncounterStep::Meet(meeting)));
        self.0.run_steps();
        self.win(FightEnding::Victory)
    }

    pub fn food(&mut self, rations: u32) {
        self.party(|supplies: &mut Supplies| supplies.food = Rations(rations));
    }

    pub fn weather(&mut self, id: &str) {
        self.0.runner.world.insert_resource(CurrentWeather(id.into()));
    }

    pub fn options(&mut self, change: impl FnOnce(&mut Options)) {
        change(&mut self.0.runner.world.resource_mut::<Options>());
        self.0.refresh();
    }

    /// Each foe has 8 hit points. `faces` are for surprise, distance and reaction.
    pub fn meet(&mut self, creature: &str, count: u8, faces: &[u32]) -> Vec<Event> {
        let meeting = Meeting { creature: creature.into(), count, lair: None, party_aware: false };
        self.run(Step::Encounter(EncounterStep::Meet(meeting)), &[&vec![8; count.into()], faces].concat())
    }

    /// Starts an encounter at 120 yards in which nobody is surprised. `reaction` gives the faces of the two reaction
    /// dice.
    pub fn meeting(creature: &str, count: u8, reaction: [u32; 2]) -> Self {
        let mut game = Self::of('.', "");
        game.meet(creature, count, &[&vec![10; 4 + usize::from(count)][..], &[3; 4], &reaction].concat());
        game
    }

    /// Starts a fight on a bare field, at the point where spells are declared for the first round. Anyone who is not in
    /// `places` stands far from the other side.
    pub fn fight(creature: &str, count: u8, places: &[(&str, &str)]) -> Self {
        let mut game = Self::meeting(creature, count, [3, 3]);
        game.play("fight", &[]);
        game.field().tiles.clear();
        for (id, at) in places {
            game.place(id, at);
        }
        game
    }

    pub fn field(&mut self) -> &mut crate::game::Field {
        &mut self.0.runner.world.resource_mut::<Fight>().into_inner().field
    }

    pub fn place(&mut self, id: &str, at: &str) {
        self.edit(id, |actor| {
            actor.get_mut::<CombatState>().unwrap().position = Some(hex(at));
        });
    }

    /// Every character who has yet to act passes. `faces` are for the rolls that follow.
    pub fn pass_the_rest(&mut self, faces: &[u32]) -> Vec<Event> {
        for _ in 1..self.view().actors.party().filter(|actor| actor.is_ready()).count() {
            self.play("pass", &[]);
        }
        self.play("pass", faces)
    }
}
