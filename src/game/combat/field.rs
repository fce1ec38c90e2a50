//! The ground that a fight is on, and where each side starts.

use std::collections::BTreeMap;

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Fight, Fitting, Murk, Position};
use crate::{
    content::{Id, Prop, Speed, Terrain},
    dice::{Dice, Stream},
    game::{
        Clock, Setting, Side,
        character::Actors,
        dungeon::Underworld,
        encounter::Encounter,
        steps::{Step, Steps, take_step},
        wilderness::{Fatigue, Journey, Sky},
    },
    region::{HexNumber, Layout, Orientation, Parity},
};

const WIDEST_START: u32 = 12;
const NARROWEST_START: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Tile {
    /// Blocks movement and sight.
    Obstacle,
    /// Shelters whoever stands in it from missiles.
    Cover,
    #[strum(to_string = "{0}")]
    Prop(Prop),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub terrain: Id<Terrain>,
    pub tiles: BTreeMap<HexNumber, Tile>,
    /// Empty out of doors.
    pub fittings: BTreeMap<HexNumber, Fitting>,
}

impl Field {
    pub const COLUMNS: i32 = 17;
    pub const ROWS: i32 = 11;
    pub const LAYOUT: Layout = Layout { orientation: Orientation::Flat, shifted: Parity::Even };

    pub fn hexes() -> impl Iterator<Item = HexNumber> {
        (1..=Self::COLUMNS).flat_map(|column| (1..=Self::ROWS).map(move |row| HexNumber::new(column, row)))
    }

    pub fn contains(at: HexNumber) -> bool {
        (1..=Self::COLUMNS).contains(&at.column) && (1..=Self::ROWS).contains(&at.row)
    }

    pub fn distance(from: HexNumber, to: HexNumber) -> u32 {
        Self::LAYOUT.distance(from, to)
    }

    pub fn has(&self, tile: Tile, at: HexNumber) -> bool {
        self.tiles.get(&at) == Some(&tile)
    }

    pub fn is_open(&self, at: HexNumber) -> bool {
        Self::contains(at) && !matches!(self.tiles.get(&at), Some(Tile::Obstacle | Tile::Prop(Prop::Ledge)))
    }

    /// The same from either end.
    pub fn has_sight(&self, a: HexNumber, b: HexNumber) -> bool {
        let mut line = Self::LAYOUT.axial(a.min(b)).line_to(Self::LAYOUT.axial(a.max(b)));
        line.all(|hex| !self.has(Tile::Obstacle, Self::LAYOUT.number(hex)))
    }

    /// No two obstacles touch, so every open hex can be reached.
    fn scatter(setting: &Setting, terrain: &Id<Terrain>, taken: &[HexNumber], mut dice: Dice) -> Self {
        let (rules, cover) = (&setting.content.rules.fights, setting.content.terrains[terrain].cover);
        let mut free: Vec<_> = Self::hexes().filter(|hex| !taken.contains(hex)).collect();
        dice.shuffle(&mut free);
        let mut field = Self { terrain: terrain.clone(), tiles: BTreeMap::new(), fittings: BTreeMap::new() };
        let props = &setting.content.terrains[terrain].props;
        if props.contains(&Prop::Stream) && dice.die(2) == 1 {
            let mut column = Self::COLUMNS / 2 + dice.die(3).cast_signed() - 1;
            for row in 1..=Self::ROWS {
                let next = column + dice.die(3).cast_signed() - 2;
                let bed = [column, next]
                    .map(|column| HexNumber::new(column, row))
                    .into_iter()
                    .filter(|hex| free.contains(hex));
                field.tiles.extend(bed.map(|hex| (hex, Tile::Prop(Prop::Stream))));
                column = next;
            }
        }
        let scattered = props.iter().map(|&prop| {
            (
                Tile::Prop(prop),
                match prop {
                    Prop::Sand => 14,
                    Prop::Branch => 10,
                    Prop::Ledge => 7,
                    Prop::Stream => 0,
                },
            )
        });
        for (tile, count) in
            scattered.chain([(Tile::Obstacle, rules.obstacles.of(cover)), (Tile::Cover, rules.screens.of(cover))])
        {
            let solid = matches!(tile, Tile::Obstacle | Tile::Prop(Prop::Ledge));
            let mut places = free.iter();
            for _ in 0..count {
                let fits = |hex: &&HexNumber| {
                    !field.tiles.contains_key(hex)
                        && (!solid || Self::LAYOUT.neighbours(**hex).into_iter().all(|beside| field.is_open(beside)))
                };
                let place = places.find(fits).copied();
                field.tiles.extend(place.map(|hex| (hex, tile)));
            }
        }
        field
    }
}

/// Hexes of the field, a bit each.
#[derive(Default)]
pub struct HexSet([u16; Field::COLUMNS as usize]);

impl HexSet {
    pub fn insert(&mut self, at: HexNumber) {
        if Field::contains(at) {
            self.0[at.column as usize - 1] |= 1 << at.row;
        }
    }

    pub fn contains(&self, at: HexNumber) -> bool {
        Field::contains(at) && self.0[at.column as usize - 1] & 1 << at.row != 0
    }
}

/// Places along a front and then in the ranks behind it, from the middle outward.
fn ranks(front: i32, backward: i32, abreast: usize) -> impl Iterator<Item = HexNumber> {
    let rank = move |depth| {
        let rows = [0, -1, 1, -2, 2, -3, 3, -4, 4].into_iter().take(abreast);
        rows.map(move |offset| HexNumber::new(front + backward * depth, Field::ROWS / 2 + 1 + offset))
    };
    (0..).flat_map(rank)
}

pub fn take_the_field(
    mut steps: ResMut<Steps>,
    (setting, clock, sky, underworld): (Res<Setting>, Res<Clock>, Res<Sky>, Res<Underworld>),
    encounter: Option<Res<Encounter>>,
    actors: Actors,
    party: Single<(&Journey, &mut Fatigue)>,
    mut commands: Commands,
) {
    take_step!(steps, Step::BeginFight);
    let Some(encounter) = encounter else { return };
    let ((journey, mut fatigue), company) = (party.into_inner(), actors.company());
    fatigue.disturbed = true;
    let gap = (encounter.yards / Speed::YARDS_A_HEX).clamp(NARROWEST_START, WIDEST_START).cast_signed();
    let front = (Field::COLUMNS - gap) / 2 + 1;
    let mut party = company.in_file();
    party.sort_by_key(|actor| !actor.is_able());
    let foes: Vec<_> = company.side(Side::Foes).collect();
    let abreast = party.len().div_ceil(3).max(2);
    let foes_abreast = if foes.len() > 15 { 9 } else { 5 };
    let (field, places, murk) = match &journey.below {
        Some(delve) => {
            let (field, open) = Field::of_room(
                &underworld.dungeons[&delve.site],
                delve,
                party.len() + foes.len(),
                journey.ground(&setting),
            );
            let places = open[..party.len()].iter().rev().chain(&open[open.len() - foes.len()..]).copied().collect();
            (field, places, delve.meeting.is_some_and(|meeting| meeting.dark).then_some(Murk::Dark))
        }
        None => {
            let places: Vec<_> = ranks(front, -1, abreast)
                .take(party.len())
                .chain(ranks(front + gap, 1, foes_abreast).take(foes.len()))
                .collect();
            let occasion = u64::from(clock.day() * 24 + clock.hour()) << 48 ^ journey.at.as_seed();
            let field = Field::scatter(
                &setting,
                setting.terrain_id(journey.at),
                &places,
                Dice::new(setting.seed, Stream::Generation(occasion)),
            );
            (
                field,
                places,
                setting.content.weathers[&sky.0]
                    .blinding
                    .then_some(Murk::Weather)
                    .or(clock.watch().is_dark().then_some(Murk::Night)),
            )
        }
    };
    for (actor, at) in party.into_iter().chain(foes).zip(places) {
        commands.entity(actor.entity).insert(Position(at));
    }
    commands.insert_resource(Fight {
        round: 0,
        field,
        morale: Default::default(),
        loyalty: Default::default(),
        murk,
        turning_barred: Vec::new(),
        began_ready: Vec::new(),
        terms: None,
        is_a_chase: false,
    });
    steps.push(Step::Round);
}
