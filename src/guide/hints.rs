//! This module defines the hints for a new player, and when each is shown.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::game::{Mode, Question, View, describe};

/// The more urgent hints are listed first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
pub enum Hint {
    Dying,
    Shield,
    Round,
    Acting,
    Encounter,
    Aftermath,
    Scene,
    Dungeon,
    Retreat,
    Lost,
    Camp,
    Hunger,
    Miles,
    Straying,
    Treasure,
    Leads,
    Odds,
}

impl Hint {
    pub fn is_due(self, view: &View) -> bool {
        let has_a_scene = describe::scene(view).is_some() && view.plain_way().is_none();
        let is_on_the_trail = view.mode() == Mode::Wilderness && !has_a_scene;
        match self {
            Self::Dying => view.acting().is_some() && view.actors.party().any(|hero| hero.health.is_bleeding()),
            Self::Shield => view.blow_landing().is_some(),
            Self::Round => view.question() == Some(Question::DeclareSpells),
            Self::Acting => view.acting().is_some(),
            Self::Encounter => view.mode() == Mode::Encounter,
            Self::Aftermath => view.mode() == Mode::Aftermath,
            Self::Scene => view.question().is_none() && has_a_scene,
            Self::Dungeon => view.mode() == Mode::Dungeon,
            Self::Retreat => {
                view.mode() == Mode::Dungeon && view.retreat_odds().is_some_and(|retreat| retreat.route.len() > 1)
            }
            Self::Lost => is_on_the_trail && view.is_lost(),
            Self::Camp => is_on_the_trail && view.needs_rest(),
            Self::Hunger => is_on_the_trail && !view.is_in_town() && view.days_of_food() < 2,
            Self::Miles => is_on_the_trail && view.miles_left() < view.miles_a_day(),
            Self::Straying => is_on_the_trail && !view.is_in_town() && view.ways(view.at()).next().is_none(),
            Self::Treasure => is_on_the_trail && view.supplies.found.0 > 0,
            Self::Leads => is_on_the_trail && view.is_in_town() && view.last_fight_odds().is_some(),
            Self::Odds => is_on_the_trail,
        }
    }

    /// Returns the hint's title and its text.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Leads => (
                "Where to begin",
                "The threat is far too strong yet. Click the first lead on the left to see the way, and ask at the inn for paid work. Treasure brought home buys levels, and each clue weakens the threat.",
            ),
            Self::Odds => (
                "Look before you leap",
                "Point at any hex or button to see its cost and odds. Right-click a button, or press F1 over it, for the rule behind it.",
            ),
            Self::Miles => (
                "Miles",
                "Each move takes four hours and some of the day's miles, shown by the boot prints above. Roads are cheap and woods dear. Miles renew at dawn.",
            ),
            Self::Straying => (
                "Off the road",
                "With no road, river or landmark to follow, any move may lose the way. A hex shows the chance when you point at it.",
            ),
            Self::Lost => (
                "Lost",
                "The turn and its miles are wasted, and the party stays where it was. Press Find the way. If the miles run out first, camp, and finish in the morning.",
            ),
            Self::Camp => (
                "Time to camp",
                "Press Camp to sleep until dawn. Sleep heals, and brings back spells and miles. Each character eats a ration a day.",
            ),
            Self::Hunger => {
                ("Food is short", "Forage or hunt for more, or turn back to a settlement. The hungry do not heal.")
            }
            Self::Treasure => (
                "Treasure",
                "Gold that is found earns experience once it reaches a settlement, and far more than fighting does.",
            ),
            Self::Encounter => (
                "An encounter",
                "Not everything wants a fight. Weigh their number and their mood, and point at each approach for its odds.",
            ),
            Self::Round => (
                "A fight",
                "A spell must be declared before the round begins. Or press Fight on, and the party fights by itself until someone is in danger.",
            ),
            Self::Acting => (
                "Your turn",
                "The character on gold acts. Click a foe to attack, or a pale hex to move. Until a die is rolled, the button under the journal takes a step back.",
            ),
            Self::Shield => (
                "Shield or skin",
                "A shield can be splintered to stop a blow whole. It is then gone, so keep it for one that would fell its bearer.",
            ),
            Self::Dying => (
                "A friend is dying",
                "The fallen lose a hit point a round, and die at −10. Click them to give aid, which stops the bleeding.",
            ),
            Self::Aftermath => {
                ("Bind wounds now", "A healer's kit helps only straight after a fight. Sleep heals too, for nothing.")
            }
            Self::Scene => (
                "A choice",
                "Each choice shows its odds. Unless the matter is pressing you can go back to the map, and look again later.",
            ),
            Self::Dungeon => (
                "Below ground",
                "A turn here is ten minutes, and each burns the torch. Search a room whose description sounds wrong, and listen before a door.",
            ),
            Self::Retreat => (
                "The way out",
                "Walk out room by room, or Retreat in one roll. Each tick on the card betters its odds, up to 5-in-6. Point at a cross to see what it needs. A failed retreat can cost a life.",
            ),
        }
    }
}
