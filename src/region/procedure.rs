//! How a GM runs travel at the table. The default is the house rules, which solo play always uses.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    content::{Content, Id, Miles, Season, Terrain, WayKind},
    dice::{Check, DiceExpr, Goal},
    english::counted,
};

const MINUTES_A_DAY: u32 = 24 * 60;
/// The game's data gives its miles for a hex of this size.
const USUAL_HEX_MILES: u16 = 6;
/// Odds are worked out by trying every fall of the dice.
const MOST_FALLS: u64 = 10_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Procedure {
    pub hex_miles: u16,
    /// The day has so many, all of one length, and the last `dark_watches` of them are the night.
    pub watches: u8,
    pub dark_watches: u8,
    /// They are in order from dawn. A watch that has none, or an empty one, goes by its hour alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub watch_names: Vec<String>,
    /// A party that has not rested for eight hours is exhausted at dawn.
    pub needs_sleep: bool,
    pub travel: TravelRules,
    pub encounters: Checks,
    /// An encounter is so far off. Without these dice, the house rules' are rolled.
    pub yards: Option<DiceExpr>,
    /// Some encounters are only signs, as is the first with anything too strong for the country.
    pub has_signs: bool,
    /// Where no table of the GM's is in use, half of what is met comes from the lairs and factions near by.
    pub lairs_roam: bool,
    /// Reaction takes no account of a creature's temper, and a group is surprised together, on 1 or 2 on a d6.
    pub meets_plainly: bool,
    pub lost: Checks,
    /// A party that strays goes the wrong way without knowing it. Otherwise it stays in its hex.
    pub veers: bool,
    /// A party cannot stray along a river or toward a landmark. Roads and trails are always safe.
    pub has_natural_guides: bool,
    /// A success changes the weather.
    pub weather: Checks,
    /// The region's table of this name gives the new weather, if there is one. Unless `weather` has odds, it is rolled
    /// every time.
    pub weather_table: Option<String>,
    /// These take the place of that table in their seasons.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub weather_tables_by_season: BTreeMap<Season, String>,
    /// It has what a row of that table does, by the row's words.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub weather_effects: BTreeMap<String, WeatherEffect>,
    /// Without these, each member rolls the skill.
    pub foraging: Option<Gathering>,
    pub hunting: Option<Gathering>,
    pub rations_a_day: u8,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stores: Vec<OwnStore>,
    /// If it has faces, it is rolled in each turn.
    pub event_die: Vec<EventFace>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TravelRules {
    pub unit: TravelUnit,
    /// A new party has so many units to spend in a day.
    pub a_day: u16,
    pub takes: TurnLength,
    /// Without these, a hex costs its terrain's miles, at the region's scale.
    pub costs: Option<ByGround>,
    pub road_percent: Option<u8>,
    /// It is added on entering a hex that has a river, except by a road, by a trail or along the river.
    pub river_cost: u16,
    pub weather_slows: bool,
    /// Foraging and hunting may have their own.
    pub tasks_cost: TaskCost,
    /// The day after a forced march has no travel.
    pub rests_after_a_march: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, VariantArray)]
pub enum TravelUnit {
    Miles,
    Points,
    /// A turn pays only one of these.
    Watches,
}

/// How long a move or a task takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, VariantArray)]
pub enum TurnLength {
    #[strum(to_string = "A watch")]
    Watch,
    /// It takes as much of the daylight as it does of the day's travel.
    #[strum(to_string = "Its share of the day")]
    Share,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, VariantArray)]
pub enum Often {
    #[default]
    #[strum(to_string = "Each watch")]
    EachTurn,
    #[strum(to_string = "Each hex")]
    EachHex,
    #[strum(to_string = "Each hex and night")]
    EachHexAndNight,
    #[strum(to_string = "Once a day")]
    Daily,
    #[strum(to_string = "Each day and night")]
    DayAndNight,
    Never,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Checks {
    pub when: Often,
    /// Without these, the house rules' dice are rolled.
    pub odds: Option<Odds>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Odds {
    pub dice: DiceExpr,
    pub at_most: ByGround,
}

/// A number for each terrain. Easy ground is that of up to 6 miles in the game's data, and rough ground of up to 9.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByGround {
    pub easy: u16,
    pub rough: u16,
    pub hard: u16,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub except: BTreeMap<Id<Terrain>, u16>,
}

/// One roll is made for the whole party.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gathering {
    pub odds: Odds,
    pub rations: DiceExpr,
    pub costs: TaskCost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, VariantArray)]
pub enum TaskCost {
    /// It is done on the move.
    Nothing,
    /// It takes the time, and none of the day's travel.
    #[strum(to_string = "A watch, no travel")]
    Watch,
    /// It takes as much of the day's travel as a watch of daylight does, whatever the ground.
    #[strum(to_string = "A watch of travel")]
    TravelWatch,
    #[strum(to_string = "As the hex")]
    Hex,
    #[strum(to_string = "The day")]
    Day,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WeatherEffect {
    /// It is added to the cost of a hex.
    pub cost: u8,
    /// It is added to the number that loses the way.
    pub lost: u8,
    pub stops_travel: bool,
}

/// Something that a party counts besides its food and gold. So much of it is used up at each dawn.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OwnStore {
    pub name: String,
    pub a_head: u8,
    pub for_all: u8,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventFace {
    pub brings: EventKind,
    /// The GM is told this.
    #[serde(default)]
    pub text: String,
    /// It comes to nothing in the night.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_by_day: bool,
    /// Spoilage takes so many rations. Without these dice, it takes one for each member.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rations: Option<DiceExpr>,
}

impl EventFace {
    pub fn new(brings: EventKind, text: &str) -> Self {
        Self { brings, text: text.into(), only_by_day: false, rations: None }
    }

    pub fn in_words(&self) -> String {
        match self.brings {
            _ if !self.text.trim().is_empty() => self.text.clone(),
            EventKind::Words => "Nothing happens.".into(),
            kind => format!("{kind}."),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, VariantArray)]
pub enum EventKind {
    Encounter,
    Signs,
    Weather,
    Lost,
    Spoilage,
    #[strum(to_string = "Only words")]
    Words,
}

impl Default for TravelRules {
    fn default() -> Self {
        Self {
            unit: TravelUnit::Miles,
            a_day: 24,
            takes: TurnLength::Watch,
            costs: None,
            road_percent: None,
            river_cost: 0,
            weather_slows: true,
            tasks_cost: TaskCost::Hex,
            rests_after_a_march: true,
        }
    }
}

impl Default for Procedure {
    fn default() -> Self {
        Self {
            hex_miles: USUAL_HEX_MILES,
            watches: 6,
            dark_watches: 2,
            watch_names: Vec::new(),
            needs_sleep: true,
            travel: TravelRules::default(),
            encounters: Checks::default(),
            yards: None,
            has_signs: true,
            lairs_roam: true,
            meets_plainly: false,
            lost: Checks::default(),
            veers: false,
            has_natural_guides: true,
            weather: Checks::default(),
            weather_table: None,
            weather_tables_by_season: BTreeMap::new(),
            weather_effects: BTreeMap::new(),
            foraging: None,
            hunting: None,
            rations_a_day: 1,
            stores: Vec::new(),
            event_die: Vec::new(),
        }
    }
}

impl ByGround {
    pub fn new([easy, rough, hard]: [u16; 3]) -> Self {
        Self { easy, rough, hard, except: BTreeMap::new() }
    }

    pub fn of(&self, terrain: &Terrain, content: &Content) -> u16 {
        let is_it = |id: &Id<Terrain>| content.terrains.get(id).is_some_and(|own| std::ptr::eq(own, terrain));
        match (self.except.iter().find(|(id, _)| is_it(id)), terrain.miles.0) {
            (Some((_, &number)), _) => number,
            (None, ..=6) => self.easy,
            (None, 7..=9) => self.rough,
            (None, _) => self.hard,
        }
    }
}

impl Odds {
    pub fn on_a_d6(at_most: [u16; 3]) -> Self {
        Self { dice: DiceExpr::D6, at_most: ByGround::new(at_most) }
    }

    pub fn check(&self, terrain: &Terrain, content: &Content) -> Check {
        Check::new(self.dice, Goal::AtMost(self.at_most.of(terrain, content).into()))
    }
}

impl Often {
    /// It goes by the clock, and not by what the party does.
    pub fn is_by_the_day(self) -> bool {
        matches!(self, Self::Daily | Self::DayAndNight)
    }
}

impl TravelUnit {
    /// Gives such as "9 miles" or "1 point".
    pub fn counted(self, Miles(amount): Miles) -> String {
        match self {
            Self::Miles => counted(amount, "mile", "miles"),
            Self::Points => counted(amount, "point", "points"),
            Self::Watches => counted(amount, "watch", "watches"),
        }
    }

    pub fn short(self) -> &'static str {
        ["mi", "pt", "w"][self as usize]
    }
}

impl Procedure {
    pub const WATCHES: [u8; 8] = [1, 2, 3, 4, 6, 8, 12, 24];
    pub const MOST_FACES: usize = 20;
    pub const MOST_STORES: usize = 8;

    pub fn house_rules() -> &'static Self {
        static HOUSE_RULES: LazyLock<Procedure> = LazyLock::new(Procedure::default);
        &HOUSE_RULES
    }

    pub fn is_the_house_rules(&self) -> bool {
        self == Self::house_rules()
    }

    pub fn minutes_a_watch(&self) -> u32 {
        MINUTES_A_DAY / u32::from(self.watches)
    }

    /// Watches are counted from 0 at dawn.
    pub fn name_of_watch(&self, watch: usize) -> Option<&str> {
        self.watch_names.get(watch).map(|name| name.trim()).filter(|name| !name.is_empty())
    }

    pub fn minutes_of_daylight(&self) -> u32 {
        self.minutes_a_watch() * u32::from(self.watches - self.dark_watches)
    }

    /// Gives some miles of the game's data in this procedure's unit. A point or a watch stands for six of them.
    pub fn scaled(&self, Miles(miles): Miles) -> Miles {
        let each = if self.travel.unit == TravelUnit::Miles { self.hex_miles } else { 1 };
        Miles(miles.saturating_mul(each.into()).div_ceil(USUAL_HEX_MILES.into()))
    }

    /// Gives a watch's share of a day's travel.
    pub fn travel_in_a_watch(&self, a_day: Miles) -> Miles {
        match self.travel.unit {
            TravelUnit::Watches => Miles(1),
            _ => Miles(a_day.0.div_ceil((self.watches - self.dark_watches).into())),
        }
    }

    pub fn road_percent(&self, content: &Content) -> u8 {
        self.travel.road_percent.unwrap_or(content.rules.wilderness.road_cost_percent)
    }

    pub fn cost_to_enter(&self, terrain: &Terrain, way: Option<WayKind>, content: &Content) -> Miles {
        let costs = self.travel.costs.as_ref();
        let whole = costs.map_or_else(|| self.scaled(terrain.miles).0, |costs| costs.of(terrain, content).into());
        let percent = if way == Some(WayKind::Road) { self.road_percent(content) } else { 100 };
        Miles((whole.saturating_mul(percent.into()) / 100).max(1))
    }

    fn all_odds(&self) -> impl Iterator<Item = &Odds> {
        let checks = [&self.encounters, &self.lost, &self.weather].into_iter().flat_map(|checks| &checks.odds);
        checks.chain(self.foraging.iter().chain(&self.hunting).map(|gathering| &gathering.odds))
    }

    /// Drops each number that is given for a terrain.
    pub fn forget(&mut self, terrain: &Id<Terrain>) {
        let checks =
            [&mut self.encounters, &mut self.lost, &mut self.weather].into_iter().flat_map(|checks| &mut checks.odds);
        let odds = checks.chain(self.foraging.iter_mut().chain(&mut self.hunting).map(|gathering| &mut gathering.odds));
        for numbers in odds.map(|odds| &mut odds.at_most).chain(&mut self.travel.costs) {
            numbers.except.remove(terrain);
        }
    }

    pub fn check(&self, content: &Content) -> Result<(), String> {
        let numbers = self.all_odds().map(|odds| &odds.at_most).chain(&self.travel.costs);
        content
            .terrains
            .check(numbers.flat_map(|numbers| numbers.except.keys()))
            .map_err(|unknown| unknown.to_string())?;
        let has_few_falls = |odds: &Odds| u64::from(odds.dice.sides()).saturating_pow(odds.dice.count()) <= MOST_FALLS;
        let faults = [
            (!(1..=100).contains(&self.hex_miles), "a hex must be 1 to 100 miles across"),
            (!Self::WATCHES.contains(&self.watches), "a day must have 1, 2, 3, 4, 6, 8, 12 or 24 watches"),
            (self.dark_watches >= self.watches, "at least one watch must be in daylight"),
            (self.watch_names.len() > self.watches.into(), "there are more names than watches"),
            (!(1..=200).contains(&self.travel.a_day), "a day's travel must be 1 to 200"),
            (!self.all_odds().all(has_few_falls), "a check's dice may fall in at most 10,000 ways"),
            (self.event_die.len() > Self::MOST_FACES, "the event die may have at most 20 faces"),
            (self.stores.len() > Self::MOST_STORES, "a party may count at most 8 stores of your own"),
        ];
        faults.into_iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1.into()))
    }
}
