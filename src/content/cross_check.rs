//! This module checks that data entries agree with one another, so that the rules code can rely on them.

use strum::VariantArray;

use super::{
    Aim, Catalog, Condition, Content, CreatureType, Effect, Form, Power, PremadeCharacter, Season, Topic, TreasureLot,
    UnknownId, creature::Creature,
};

const LARGEST_PARTY: usize = 6;
/// Each foe in a fight is labelled with a letter from A to Z.
const LARGEST_GROUP: u8 = 26;
const MOST_FINDS: i32 = 100;
const MOST_MILES: u32 = 100;

pub(super) struct DataError {
    pub file: &'static str,
    pub entry: String,
    /// This text is searched for in the file to find the line to report.
    pub culprit: String,
    pub cause: String,
}

pub(super) struct FieldError {
    culprit: String,
    cause: String,
}

impl From<UnknownId> for FieldError {
    fn from(unknown: UnknownId) -> Self {
        Self { cause: unknown.to_string(), culprit: format!("\"{}\"", unknown.id) }
    }
}

impl FieldError {
    pub(super) fn of(self, file: &'static str, entry: String) -> DataError {
        DataError { file, entry, culprit: self.culprit, cause: self.cause }
    }
}

pub(super) fn require(holds: bool, field: &str, cause: &str) -> Result<(), FieldError> {
    if holds { Ok(()) } else { Err(FieldError { culprit: field.into(), cause: format!("{field} {cause}") }) }
}

pub(super) fn each<T>(
    file: &'static str,
    catalog: &Catalog<T>,
    check: impl Fn(&T) -> Result<(), FieldError>,
) -> Result<(), DataError> {
    catalog.iter().try_for_each(|(id, entry)| check(entry).map_err(|fault| fault.of(file, format!("\"{id}\""))))
}

pub(super) fn check_placeholders(lines: &[String], slots: &[&str]) -> Result<(), FieldError> {
    let used = lines.iter().flat_map(|line| line.split('{').skip(1));
    used.map(|rest| rest.split('}').next().unwrap_or(rest)).try_for_each(|slot| {
        require(slots.contains(&slot), &format!("{{{slot}}}"), &format!("is not among its slots, {slots:?}"))
    })
}

impl Content {
    pub(super) fn cross_check(&self) -> Result<(), DataError> {
        self.check_terrain_data()?;
        self.check_creatures_and_features()?;
        self.check_dungeons()?;
        self.check_battlefields()?;
        self.check_rules().map_err(|fault| fault.of("rules.ron", "the rules".into()))?;
        each("classes.ron", &self.classes, |class| {
            require(class.bands.first().is_some_and(|band| band.from == 1), "bands", "must start from level 1")?;
            require(
                !class.kits.is_empty() && !class.portraits.is_empty(),
                "kits",
                "and portraits must each list at least one",
            )?;
            self.items.check(class.kits.iter().flatten())?;
            self.spells.check(class.knacks.iter().map(|knack| &knack.spell))?;
            require(
                class.knacks.iter().all(|knack| self.spells[&knack.spell].level == 0),
                "knacks",
                "must be spells of level 0",
            )?;
            require((1..=36).contains(&class.last_level), "last_level", "must be 1 to 36")
        })?;
        each("spells.ron", &self.spells, |spell| {
            check_placeholders(&spell.prose, &["who", "whom"])?;
            require(spell.level <= 6, "level", "must be 0 to 6")?;
            require(
                spell.power.works_in_combat() || spell.power.works_outside_combat(),
                "effects",
                "suit neither a fight nor the trail",
            )?;
            self.check_power(&spell.power)
        })?;
        self.check_items_and_treasure()?;
        self.check_scenes()?;
        self.check_lore()?;
        self.generation.check(self).map_err(|fault| fault.of("generation.ron", "the file".into()))?;
        for &topic in Topic::VARIANTS {
            let lines = self.prose.get(&topic).map_or(&[][..], |lines| lines);
            require(!lines.is_empty(), "this topic", "is missing")
                .and_then(|()| check_placeholders(lines, topic.slots()))
                .map_err(|fault| fault.of("prose.ron", format!("{topic:?}")))?;
        }
        require((1..=LARGEST_PARTY).contains(&self.party.members.len()), "members", "must number 1 to 6")
            .map_err(|fault| fault.of("party.ron", "the party".into()))?;
        self.party.members.iter().try_for_each(|member| {
            self.check_member(member).map_err(|fault| fault.of("party.ron", format!("\"{}\"", member.name)))
        })
    }

    fn check_terrain_data(&self) -> Result<(), DataError> {
        each("terrain.ron", &self.terrains, |terrain| {
            require((1..=MOST_MILES).contains(&terrain.miles.0), "miles", "must be 1 to 100")?;
            require(terrain.difficulty.0 <= 5, "difficulty", "must be 0 to 5")?;
            let sharing = self.terrains.values().filter(|other| other.letter == terrain.letter);
            require(sharing.count() == 1, "letter", "is another terrain's too")?;
            require(terrain.letter != '_' && !terrain.letter.is_whitespace(), "letter", "cannot be a space or _")
        })?;
        each("weather.ron", &self.weathers, |weather| {
            require(weather.extra_miles.0 <= MOST_MILES, "extra_miles", "must be 0 to 100")?;
            let covered = |&season| self.weathers.values().any(|any| any.weight_in(season) > 0);
            require(Season::VARIANTS.iter().all(covered), "seasons", "leave a season with no weather")?;
            Ok(self.weathers.check(&weather.drifts_to)?)
        })?;
        each("hazards.ron", &self.hazards, |hazard| Ok(self.terrains.check(&hazard.terrains)?))?;
        each("vocabulary.ron", &self.vocabulary, |meaning| {
            self.terrains.check(meaning.land.iter().chain(&meaning.colour))?;
            Ok(self.features.check(&meaning.place)?)
        })
    }

    fn check_creatures_and_features(&self) -> Result<(), DataError> {
        let check_creature = |creature: &Creature| {
            require((1..=LARGEST_GROUP).contains(&creature.most), "most", "must be 1 to 26")?;
            require((2..=12).contains(&creature.morale), "morale", "must be 2 to 12")?;
            require((-10..=10).contains(&creature.temper.0), "temper", "must be -10 to 10")?;
            require((-10..=10).contains(&creature.dexterity.0), "dexterity", "must be -10 to 10")?;
            let armed = creature.attacks.iter().any(|attack| attack.range.is_none());
            require(armed || creature.nature == CreatureType::Harmless, "attacks", "must include a melee one")?;
            require(creature.turned_as.is_none_or(|column| (1..=9).contains(&column)), "turned_as", "must be 1 to 9")?;
            self.creatures.check(&creature.follower)?;
            self.treasures.check(creature.carries.iter().chain(&creature.hoard))?;
            for known in &creature.powers {
                require(
                    known.power.aim.is_hostile() && known.power.works_in_combat(),
                    "powers",
                    "must be aimed at foes, in a fight",
                )?;
                self.check_power(&known.power)?;
            }
            Ok(self.terrains.check(&creature.terrains)?)
        };
        each("creatures.ron", &self.creatures, check_creature)?;
        each("leaders.ron", &self.leaders, |leader| {
            require((1..=999).contains(&leader.hit_points), "hit_points", "must be 1 to 999")?;
            require((1..=30).contains(&leader.hit_dice), "hit_dice", "must be 1 to 30")?;
            Ok(self.creatures.check([&leader.like])?)
        })?;
        each("leaders.ron", &self.leaders_as_creatures, check_creature)?;
        each("features.ron", &self.features, |feature| {
            self.terrains.check(&feature.terrains)?;
            Ok(self.creatures.check(&feature.dwellers)?)
        })
    }

    fn check_items_and_treasure(&self) -> Result<(), DataError> {
        each("items.ron", &self.items, |item| {
            self.spells.check(item.written_spell())?;
            require((-5..=5).contains(&item.plus), "plus", "must be -5 to 5")?;
            require(item.weight <= self.rules.characters.greatest_load, "weight", "is more than anyone can carry")?;
            let passing = |condition: &Condition| {
                condition.is_helpless() || matches!(condition, Condition::Fleeing | Condition::Invisible)
            };
            require(!item.grants.iter().any(passing), "grants", "cannot be helplessness, fear or invisibility")?;
            let Some(power) = &item.power else { return Ok(()) };
            require(item.form != Form::Potion || power.aim == Aim::Friend, "aim", "must be Friend for a potion")?;
            require(
                power.works_in_combat() || power.works_outside_combat(),
                "effects",
                "suit neither a fight nor the trail",
            )?;
            self.check_power(power)
        })?;
        each("treasure.ron", &self.treasures, |treasure| {
            require(!treasure.lots.is_empty(), "lots", "must list at least one")?;
            treasure.lots.iter().try_for_each(|(percent, lots)| {
                require(
                    (1..=100).contains(percent) && !lots.is_empty(),
                    "lots",
                    "each need a chance of 1 to 100, and something in them",
                )?;
                lots.iter().try_for_each(|lot| match lot {
                    TreasureLot::Coins(_, coin) => {
                        self.items.check([coin])?;
                        require(self.items[coin].form == Form::Coin, "Coins", "must name a coin")
                    }
                    TreasureLot::Drawn(dice, _) => {
                        require(dice.greatest() <= MOST_FINDS, "Drawn", "must come to 100 at most")
                    }
                })
            })
        })
    }

    fn check_power(&self, power: &Power) -> Result<(), FieldError> {
        require(!power.effects.is_empty(), "effects", "must list at least one")?;
        require(power.range > 0 || !power.aim.is_hostile(), "range", "must be 1 or more for what is aimed at foes")?;
        let weathers =
            power.effects.iter().filter_map(|effect| if let Effect::Weather(id) = effect { Some(id) } else { None });
        Ok(self.weathers.check(weathers)?)
    }

    fn check_rules(&self) -> Result<(), FieldError> {
        let rules = &self.rules;
        let paces = rules.characters.speed_steps.iter().flat_map(|step| [step.brisk, step.classic]);
        require(paces.min().is_some_and(|least| least.0 > 0), "speed_steps", "need at least a mile a day")?;
        self.classes.check([&rules.fights.monsters_save_as])?;
        self.terrains.check([&rules.finds.plain_land])?;
        self.items.check([&rules.finds.gold])?;
        self.spells.check([&rules.characters.in_every_book])?;
        self.treasures.check([
            &rules.finds.small_hoard,
            &rules.finds.curio,
            &rules.story.strangers_purse,
            &rules.dungeons.hoard,
            &rules.dungeons.deep_hoard,
        ])?;
        let least_charged = u32::from(rules.towns.friends_percent.min(rules.towns.enemies_percent));
        require(
            rules.prices.resale_percent <= least_charged,
            "resale_percent",
            "cannot be more than a market charges its friends",
        )?;
        require(rules.prices.resale_percent <= 100, "resale_percent", "must be 0 to 100")?;
        require(rules.fights.unarmed.range.is_none(), "unarmed", "must be a melee attack")?;
        require(!self.terrains[&rules.finds.plain_land].water, "plain_land", "cannot be water")
    }

    fn check_member(&self, member: &PremadeCharacter) -> Result<(), FieldError> {
        self.classes.check([&member.class])?;
        self.items.check(&member.gear)?;
        self.spells.check(&member.spells)?;
        let class = &self.classes[&member.class];
        let level = class.level_for(member.xp);
        let rolls = usize::from(level.min(9)) - 1;
        require(
            member.hit_die_rolls.len() <= rolls,
            "hit_die_rolls",
            &format!("can list only {rolls} at level {level}"),
        )?;
        let points = self.rules.skill_points(member.abilities.intelligence);
        require(member.skills.len() == points, "skills", &format!("must list {points}, one for each point"))
    }
}
