//! What grows and stands in each kind of country, and its colours in each season.

use ecolor::Color32;

use super::{
    drawing::Stamp,
    random::Random,
    tones::{Tones, Wash, rgb, shaded},
};
use crate::content::{ArtPart, Landscape, Season, Terrain};

/// A terrain, as far as it is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ground {
    pub landscape: Landscape,
    pub colour: Color32,
    pub is_water: bool,
    pub season: Season,
    /// It stands in each hex of the map, in place of the landscape's scenery.
    pub picture: Option<ArtPart>,
}

/// Each list names parts, and a part that is listed twice is twice as likely.
pub struct Scenery {
    pub trees: &'static [&'static str],
    /// This is the share of the ground that trees cover.
    pub woodedness: f32,
    /// These are hills, dunes or peaks.
    pub relief: &'static [&'static str],
    pub details: &'static [&'static str],
    pub obstacles: &'static [&'static str],
    pub cover: &'static [&'static str],
}

impl Ground {
    pub fn of(terrain: &Terrain, season: Season) -> Self {
        let (red, green, blue) = terrain.colour;
        Self {
            landscape: terrain.art,
            colour: Color32::from_rgb(red, green, blue),
            is_water: terrain.water,
            season,
            picture: terrain.picture,
        }
    }

    pub fn is_snowy(self) -> bool {
        self.season == Season::Winter
            && !self.is_water
            && !matches!(self.landscape, Landscape::Desert | Landscape::Jungle)
    }

    pub fn wash(self) -> Color32 {
        match self.season {
            _ if self.is_snowy() => self.colour.lerp_to_gamma(rgb(0xf4f4ee), 0.62),
            Season::Autumn if !self.is_water => self.colour.lerp_to_gamma(rgb(0xdcb46a), 0.18),
            _ => self.colour,
        }
    }

    pub fn scenery(self) -> Scenery {
        let open = Scenery {
            trees: &["oak", "oak", "birch"],
            woodedness: 0.03,
            relief: &[],
            details: &["tuft", "tuft", "tuft", "flowers"],
            obstacles: &["boulder"],
            cover: &["bush"],
        };
        let stony = Scenery { details: &["pebbles", "crack", "tuft"], cover: &["rocks"], ..open };
        let wooded = Scenery { woodedness: 0.95, details: &["fern", "tuft", "mushrooms"], obstacles: &["oak"], ..open };
        let mut scenery = match self.landscape {
            Landscape::Plains => open,
            Landscape::Farmland => Scenery {
                trees: &["fruit-tree", "oak"],
                woodedness: 0.07,
                obstacles: &["haystack"],
                cover: &["hedge", "sheaves"],
                ..open
            },
            Landscape::Coast => {
                Scenery { woodedness: 0.0, details: &["pebbles", "tuft"], cover: &["driftwood", "rocks"], ..open }
            }
            Landscape::Forest => Scenery { trees: &["oak", "oak", "oak", "oak", "birch"], ..wooded },
            Landscape::DeepForest => {
                Scenery { trees: &["pine"], woodedness: 1.0, obstacles: &["pine"], cover: &["bush", "log"], ..wooded }
            }
            Landscape::Jungle => Scenery {
                trees: &["jungle-tree", "jungle-tree", "palm"],
                woodedness: 1.0,
                obstacles: &["jungle-tree", "palm"],
                ..wooded
            },
            Landscape::Hills => Scenery {
                trees: &["pine", "oak"],
                relief: &["hill"],
                details: &["heather", "tuft"],
                cover: &["bush", "rocks"],
                ..open
            },
            Landscape::Mountains => Scenery { trees: &["pine"], relief: &["mountain"], ..stony },
            Landscape::Barrens => Scenery {
                trees: &["dead-tree"],
                woodedness: 0.06,
                relief: &["mesa"],
                cover: &["rocks", "thorn"],
                ..stony
            },
            Landscape::Desert => Scenery {
                trees: &["cactus"],
                relief: &["dune"],
                details: &["pebbles", "crack"],
                cover: &["thorn", "rocks"],
                ..stony
            },
            Landscape::Tundra => {
                Scenery { trees: &["snow-pine"], woodedness: 0.06, details: &["drift", "heather", "pebbles"], ..stony }
            }
            Landscape::Swamp => Scenery {
                trees: &["willow", "willow", "dead-tree"],
                woodedness: 0.2,
                details: &["tuft", "fern"],
                obstacles: &["willow"],
                cover: &["reeds"],
                ..open
            },
            Landscape::Lake | Landscape::Sea => {
                Scenery { woodedness: 0.0, details: &["ripple"], cover: &["reeds", "rocks"], ..open }
            }
        };
        if self.is_snowy() {
            let in_winter = |names: &'static [&'static str]| match names[0] {
                "pine" => &["snow-pine"][..],
                "oak" | "fruit-tree" => &["dead-tree", "dead-tree", "snow-pine"],
                _ => names,
            };
            scenery = Scenery {
                trees: in_winter(scenery.trees),
                obstacles: in_winter(scenery.obstacles),
                details: &["drift", "tuft"],
                ..scenery
            };
        }
        scenery
    }

    /// In autumn each tree turns in its own time.
    pub fn tones(self, random: &mut Random) -> Tones {
        let [green, gold, russet] = [[0xa9c172, 0x72934f], [0xe0b75c, 0xb98338], [0xd08a4a, 0xa35a33]];
        let leaves = match self.season {
            _ if self.landscape == Landscape::Jungle => green,
            Season::Spring => [0xb9d07e, 0x82a659],
            Season::Summer => green,
            Season::Autumn => random.one_of(&[gold, gold, russet, green]),
            Season::Winter => [0xd9dccb, 0x9fab96],
        };
        let turf = self.wash().lerp_to_gamma(rgb(0xcdd394), if self.is_snowy() { 0.0 } else { 0.4 });
        Tones::default().with(Wash::Leaves, leaves.map(rgb)).with(Wash::Turf, [turf, shaded(turf)])
    }

    /// Gives one of the named parts, in this ground's colours.
    pub fn stamp(self, names: &[&str], at: emath::Pos2, scale: f32, random: &mut Random) -> Stamp {
        let part = random.part(names);
        Stamp::new(part, at, scale).toned(self.tones(random).that_matter_to(part))
    }
}
