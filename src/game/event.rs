//! What happened. Events carry names, so that they can be told after their subjects are gone.

use super::{
    Action, ActorId, Clock, Ending, Handling, Likelihood, Merit, MightyDeed, Misfortune, Mood, Name, News, Policy,
    Purpose, Quest, Reaction, Refusal, Regard, Ruling, Service, Stage, Subject, Successor, Task, Twist, Wedge, Work,
    story::{FactionId, Rumour},
};
use crate::{
    content::{
        Ability, Class, ClassSkill, Condition, Creature, Danger, DoorKind, Feature, Gold, Hazard, Id, Item, Miles,
        Rations, Rider, Skill, Spell, Terrain, Trap, WayKind, Weather,
    },
    dice::{DiceExpr, Roll},
    region::{Direction, Heading, HexNumber, RoomNumber},
};

#[derive(Debug, Clone, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Roll {
        purpose: Purpose,
        who: Option<Name>,
        roll: Roll,
    },

    SetOut {
        place: String,
    },
    JourneyBegan {
        to: HexNumber,
    },
    Halted(Refusal),
    TurnBegan {
        clock: Clock,
        action: Action,
        at: HexNumber,
    },
    Unfinished,
    KeptCourse {
        who: Name,
    },
    BecameLost(Id<Terrain>),
    StillLost(Id<Terrain>),
    FoundWay {
        who: Name,
    },
    Glimpsed {
        terrain: Id<Terrain>,
        toward: Direction,
    },
    Moved {
        toward: Direction,
        by: Option<WayKind>,
    },
    Entered {
        at: HexNumber,
        terrain: Id<Terrain>,
    },
    Returned {
        place: String,
    },
    /// A region's own text for a hex.
    Described {
        name: Option<String>,
        text: Option<String>,
    },
    Found {
        kind: Id<Feature>,
        name: Option<String>,
        text: Option<String>,
    },
    Hinted(Id<Feature>),
    Sighted {
        kind: Id<Feature>,
        toward: Direction,
    },
    LairFound {
        creature: Id<Creature>,
        dwellers: String,
    },
    LairCleared(HexNumber),
    TaskDone {
        task: Task,
        who: Name,
        terrain: Id<Terrain>,
    },
    TaskFailed(Task),
    NothingHidden,
    Charted(Vec<(Direction, Id<Terrain>)>),

    HazardMet(Id<Hazard>),
    HazardPassed(Id<Hazard>),
    HazardFailed(Id<Hazard>),
    Gained(Goods),
    Lost(Goods),
    Paid(Gold),
    Sold {
        thing: String,
        price: Gold,
    },
    Looted(Vec<String>),
    LeftLying(Vec<String>),
    /// For a gift, `who` is the one who gets it.
    Handled {
        who: Name,
        thing: String,
        handling: Handling,
    },
    Used {
        who: Name,
        whom: Option<Name>,
        thing: String,
        item: Id<Item>,
        only_tried: bool,
    },
    Named {
        who: Name,
        thing: String,
        name: Name,
    },
    UsedUp(Id<Item>),
    Identified {
        looks: String,
        item: Id<Item>,
    },
    Sensed {
        who: Name,
        thing: String,
        magical: bool,
    },
    Baffled {
        who: Name,
        thing: String,
    },
    Cursed {
        who: Name,
    },
    Uncursed(Vec<Name>),
    Learnt {
        who: Name,
        spell: Id<Spell>,
    },
    NotLearnt {
        who: Name,
        spell: Id<Spell>,
    },
    BeganCopying,
    Interrupted {
        who: Name,
    },
    /// The marching order, and whether each keeps watch.
    Formed(Vec<(Name, bool)>),
    Camped {
        terrain: Id<Terrain>,
        lodged: bool,
    },
    Slept,
    WeatherChanged(Id<Weather>),
    DayBegan(Clock),
    Exhausted,
    ForcedMarch,
    RestDay,
    Hungry,
    Starving {
        who: Name,
    },
    Senseless,

    Signs(Id<Creature>),
    Warned,
    OnWatch {
        who: Name,
    },
    Met {
        creature: Id<Creature>,
        count: u8,
        /// Feet, below ground.
        yards: u32,
        below: bool,
    },
    Surprised(Vec<Name>),
    Unnoticed {
        them: Name,
    },
    Reacted {
        them: Name,
        mood: Mood,
    },
    Talked {
        who: Name,
        them: Name,
        shift: std::cmp::Ordering,
    },
    Said(Id<Creature>),
    Bribed {
        them: Name,
        taken: bool,
    },
    Distracted {
        them: Name,
        stopped: bool,
    },
    Hid {
        them: Name,
        unseen: bool,
    },
    Evaded {
        them: Name,
        escaped: bool,
    },
    Parted {
        them: Name,
    },

    RoundBegan(u32),
    Declared {
        who: Name,
        spell: Id<Spell>,
    },
    Initiative {
        first: Option<Name>,
    },
    Stepped {
        who: Name,
        toward: Option<Name>,
    },

    Missed {
        attacker: ActorId,
        who: Name,
        whom: Name,
        target: ActorId,
        helpless: bool,
        shot: bool,
    },
    Hit {
        who: Name,
        whom: Name,
        verb: String,
        critical: bool,
        damage: u32,
    },
    Hurt {
        who: Name,
        damage: u32,
    },
    Wounded {
        from: Option<ActorId>,
        target: ActorId,
        damage: u32,
        falls: bool,
    },
    Splintered {
        who: Name,
    },
    ShieldHeld {
        who: Name,
        plus_lost: bool,
    },
    PlusSpent {
        who: Name,
    },
    Terms {
        them: Name,
        price: Gold,
        in_a_fight: bool,
    },
    Improved {
        who: Name,
        skill: ClassSkill,
    },
    ShieldReadied {
        who: Name,
    },
    HelmetSplit {
        who: Name,
    },
    Ordered(Reaction, Policy),
    Aimed {
        who: Name,
    },
    Withdrew {
        who: Name,
    },
    MightyDeed {
        who: Name,
        whom: Name,
        deed: MightyDeed,
        resisted: bool,
        over_the_edge: bool,
    },
    Deathblow {
        who: Name,
    },
    Turned {
        who: Name,
        whom: Vec<Name>,
        away_for: u32,
        failed: bool,
    },
    Unleashed {
        who: Name,
        whom: Name,
        verb: String,
    },
    Affected {
        who: Vec<Name>,
        condition: Condition,
    },
    Freed {
        who: Vec<Name>,
        condition: Condition,
    },
    NoEffect,
    Skilled {
        who: Name,
        skill: ClassSkill,
    },
    CaughtStealing {
        them: Name,
    },
    Doubled {
        who: Name,
        tumbling: bool,
    },
    ShookOff {
        who: Name,
        rider: Rider,
    },
    /// With no damage, it kills.
    Envenomed {
        who: Name,
        damage: Option<u32>,
    },
    Treated {
        who: Name,
    },
    /// With no ability, it is experience that is lost.
    Drained {
        who: Name,
        ability: Option<Ability>,
        by: u32,
    },
    Regained {
        who: Name,
        ability: Ability,
    },
    Rose {
        who: Name,
        creature: Id<Creature>,
    },
    Raised(Vec<Name>),
    Restored(Vec<Name>),
    /// Each character's share, before any bonus.
    Experience(u32),
    Advanced {
        who: Name,
        level: u8,
        hit_points: i32,
        raise: Option<Ability>,
        learnt: Vec<Id<Spell>>,
    },
    Prepared {
        who: Name,
        spell: Id<Spell>,
        at_once: bool,
    },
    GaveUp {
        who: Name,
        spell: Id<Spell>,
    },
    PaidInBlood {
        who: Name,
        damage: u32,
    },
    Cast {
        who: Name,
        whom: Name,
        spell: Id<Spell>,
    },
    SpellLost {
        who: Name,
        spell: Id<Spell>,
    },

    Fell {
        who: Name,
    },
    FoeFell {
        who: Name,
    },
    Bled {
        who: Name,
        hit_points: i32,
    },
    Died {
        who: Name,
    },
    Aided {
        who: Name,
        whom: Name,
        stopped: bool,
    },
    Bound {
        who: Name,
    },
    Healed {
        who: Name,
        by: u32,
    },
    Woke {
        who: Name,
    },
    GaveChase,
    HeldFirm {
        them: Name,
    },
    LeftBehind {
        who: Name,
    },
    FightEnded {
        them: Name,
        ending: Ending,
    },
    TheEnd,

    /// With no teller, it is read or overheard.
    Heard {
        teller: Option<String>,
        subject: Subject,
        place: String,
        from: HexNumber,
        rumour: Rumour,
    },
    RumourAstray {
        text: String,
        toward: Direction,
    },
    RemainsFound,
    QuestOffered(Quest),
    QuestTaken(Quest),
    QuestAchieved(Quest),
    QuestFinished(Quest),
    Ventured(Danger),
    /// The opening is number 0.
    Clue {
        number: u8,
        from: HexNumber,
    },
    ThreatEnded,
    News(News),
    Hailed {
        faction: FactionId,
        regard: Regard,
        in_town: bool,
    },
    Swayed {
        faction: FactionId,
        regard: Regard,
    },
    Introduced {
        who: String,
    },
    MetAgain {
        who: String,
    },
    Posed(Stage),
    Chose {
        stage: Stage,
        choice: usize,
        who: Name,
        went_well: bool,
    },
    Charmed {
        who: Name,
        condition: Condition,
        hours: u16,
    },
    Retired,
    CarriedOn,
    NewParty(Clock),

    /// It was paid for on an earlier visit to the region.
    Repeated(super::character::Feat),
    Earned {
        merit: Merit,
        share: u32,
    },
    Succeeded {
        who: Name,
        whom: Name,
        class: Id<Class>,
        successor: Successor,
        /// None for one of a new party.
        at: Option<HexNumber>,
        xp: u32,
        forfeit: Gold,
        brought: Gold,
    },
    Tithed {
        who: Name,
        tithe: Gold,
    },
    Swapped {
        who: Name,
        raised: Ability,
        lowered: Ability,
    },
    Schooled {
        who: Name,
        skill: Skill,
    },
    Hired {
        who: Name,
    },
    Payday {
        wages: Gold,
        paid: bool,
    },
    Dismissed {
        who: Name,
    },
    Deserted {
        who: Name,
    },
    Buried {
        who: Name,
    },
    Stayed {
        at: HexNumber,
        from: Clock,
        days: u16,
    },
    Bought(Service),
    GuideHired {
        who: Name,
    },
    GuideLeft {
        who: Name,
    },
    LeftWithSmith {
        weapon: String,
        ready: Clock,
    },
    Silvered {
        who: Name,
        weapon: String,
    },
    Prayed {
        who: Name,
        spell: Id<Spell>,
    },
    Trained {
        who: Name,
        skill: Skill,
        went_well: bool,
        done: u8,
        toward: u8,
    },

    WayDown,
    WentBelow {
        clock: Clock,
        place: String,
        about: Option<String>,
    },
    /// With no name, it has yet to be seen.
    Reached {
        clock: Clock,
        way: Option<(Heading, DoorKind)>,
        number: RoomNumber,
        name: Option<String>,
        is_new: bool,
    },
    Beheld {
        text: Vec<String>,
        coffer: Option<String>,
        exit: bool,
    },
    CameOut(Clock),
    Slipped {
        who: Name,
        damage: u32,
    },
    Kindled {
        oil: bool,
        left: u32,
    },
    Benighted,
    Tended {
        lit: bool,
    },
    KeptQuiet,
    WorkDone {
        work: Work,
        who: Name,
    },
    WorkFailed(Work),
    FoundDoor {
        who: Name,
        heading: Heading,
    },
    FoundHoard {
        who: Name,
        coffer: String,
    },
    FoundTrap {
        who: Name,
        trap: Id<Trap>,
    },
    FoundNothing {
        sure: bool,
    },
    /// Each way that something is astir, and whether it has speech.
    Listened {
        who: Name,
        sounds: Vec<(Heading, bool)>,
    },
    Wedged {
        doors: Vec<(Heading, Wedge)>,
        left: u32,
    },
    Disarmed {
        who: Name,
        trap: Id<Trap>,
    },
    Sprung {
        who: Name,
        trap: Id<Trap>,
        dodged: bool,
    },
    Opened(String),
    Confided {
        room: String,
        door: bool,
    },
    RanOff {
        heading: Heading,
        for_help: bool,
    },
    HelpCame,
    Retreated {
        clean: bool,
    },
    /// Something that the party had not found lay on the way of its retreat.
    Overlooked {
        room: RoomNumber,
        what: super::Missed,
    },
    Befell {
        who: Name,
        misfortune: Misfortune,
        thing: Option<String>,
    },
    Ransomed {
        who: Name,
    },
    Rescued {
        who: Name,
    },
    BodyFound {
        who: Name,
    },
    TurnedUp {
        who: Name,
    },

    /// An entry of the region's own encounter table.
    Happened(String),
    Decreed(super::Fiat),
    Doomed {
        who: Name,
        row: usize,
    },
    Wrote(String),
    Pinned {
        at: HexNumber,
        text: String,
    },
    Threw {
        dice: DiceExpr,
        total: i32,
    },
    Answered {
        question: String,
        likelihood: Likelihood,
        yes: bool,
        twist: Twist,
    },
    Ruled {
        who: Option<Name>,
        ruling: Ruling,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goods {
    Food(Rations),
    Gold(Gold),
    Dressings(u32),
    Arrows(u32),
    Torches(u32),
    Oil(u32),
    Spikes(u32),
    /// Mules and mounts.
    Beasts(u32),
    Miles(Miles),
    Bearings,
    /// Newly mapped.
    Hexes(usize),
    Spells,
}
