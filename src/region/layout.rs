//! This is the only module that converts between printed hex numbers and hex geometry.

use hexx::{Hex, HexOrientation, OffsetHexMode};
use serde::{Deserialize, Serialize};

use super::HexNumber;

#[derive(Debug, Clone, Copy, Default, PartialEq, Hash, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Orientation {
    #[default]
    Flat,
    Pointy,
}

/// This says which columns sit lower. On a map with pointy tops, it says which rows sit to the right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Hash, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Parity {
    #[default]
    Even,
    Odd,
}

/// These are the eight compass points. A hex has neighbours in six of them, depending on the layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    pub fn short(self) -> &'static str {
        ["n", "ne", "e", "se", "s", "sw", "w", "nw"][self as usize]
    }
}

/// In these axial coordinates, y runs down the page, as row numbers do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    pub orientation: Orientation,
    pub shifted: Parity,
}

/// The steps go clockwise from the upper left. Ties between neighbours are broken in this order.
const STEPS: [Hex; 6] =
    [Hex::new(-1, 0), Hex::new(0, -1), Hex::new(1, -1), Hex::new(1, 0), Hex::new(0, 1), Hex::new(-1, 1)];

impl Layout {
    pub fn hex_orientation(self) -> HexOrientation {
        match self.orientation {
            Orientation::Flat => HexOrientation::Flat,
            Orientation::Pointy => HexOrientation::Pointy,
        }
    }

    fn offset_mode(self) -> OffsetHexMode {
        match self.shifted {
            Parity::Even => OffsetHexMode::Even,
            Parity::Odd => OffsetHexMode::Odd,
        }
    }

    pub fn axial(self, at: HexNumber) -> Hex {
        Hex::from_offset_coordinates([at.column, at.row], self.offset_mode(), self.hex_orientation())
    }

    pub fn number(self, hex: Hex) -> HexNumber {
        let [column, row] = hex.to_offset_coordinates(self.offset_mode(), self.hex_orientation());
        HexNumber { column, row }
    }

    pub fn neighbours(self, at: HexNumber) -> [HexNumber; 6] {
        let centre = self.axial(at);
        STEPS.map(|step| self.number(centre + step))
    }

    pub fn neighbour(self, at: HexNumber, toward: Direction) -> Option<HexNumber> {
        self.neighbours(at).into_iter().find(|&next| self.bearing(at, next) == toward)
    }

    /// Moves a hex as far, and in the same direction, as from one other hex to a second.
    pub fn shifted_as(self, hex: HexNumber, [from, to]: [HexNumber; 2]) -> HexNumber {
        self.number(self.axial(hex) + self.axial(to) - self.axial(from))
    }

    pub fn distance(self, from: HexNumber, to: HexNumber) -> u32 {
        self.axial(from).unsigned_distance_to(self.axial(to))
    }

    /// Returns every hex within `radius` of the centre, nearest first, including the centre.
    pub fn within(self, centre: HexNumber, radius: u32) -> impl Iterator<Item = HexNumber> {
        self.axial(centre).spiral_range(0..=radius).map(move |hex| self.number(hex))
    }

    /// The line includes both of its ends.
    pub fn line(self, from: HexNumber, to: HexNumber) -> impl Iterator<Item = HexNumber> {
        let nearer = move |&at: &HexNumber| {
            self.neighbours(at).into_iter().filter(|_| at != to).min_by_key(|&next| {
                let [ahead, whole] = [next, from].map(|hex| self.axial(to) - self.axial(hex));
                (self.distance(next, to), (ahead.x * whole.y - ahead.y * whole.x).abs())
            })
        };
        std::iter::successors(Some(from), nearer)
    }

    /// Returns the nearest of the eight compass points, using only integer arithmetic.
    pub fn bearing(self, from: HexNumber, to: HexNumber) -> Direction {
        let Hex { x: q, y: r } = self.axial(to) - self.axial(from);
        // The ratio 15 : 26 is close to 1 : √3.
        let (east, south) = match self.orientation {
            Orientation::Flat => (26 * q, 15 * (q + 2 * r)),
            Orientation::Pointy => (15 * (2 * q + r), 26 * r),
        };
        // The ratio 5 : 12 is close to the tangent of 22.5°, which is half the angle between compass points.
        let leaning = |along: i32, across: i32| if along.abs() * 12 < across.abs() * 5 { 0 } else { along.signum() };
        match (leaning(east, south), leaning(south, east)) {
            (1, -1) => Direction::NorthEast,
            (1, 0) => Direction::East,
            (1, 1) => Direction::SouthEast,
            (0, 1) => Direction::South,
            (-1, 1) => Direction::SouthWest,
            (-1, 0) => Direction::West,
            (-1, -1) => Direction::NorthWest,
            _ => Direction::North,
        }
    }

    /// Returns the cheapest path, without its first hex. `cost` returns `None` for a step that is impossible.
    pub fn route(
        self,
        from: HexNumber,
        to: HexNumber,
        cost: impl Fn(HexNumber, HexNumber) -> Option<u32>,
    ) -> Option<Vec<HexNumber>> {
        let step = |a: Hex, b: Hex| if a == b { Some(0) } else { cost(self.number(a), self.number(b)) };
        let path = hexx::algorithms::a_star(self.axial(from), self.axial(to), step)?;
        Some(path.into_iter().skip(1).map(|hex| self.number(hex)).collect())
    }

    /// Returns a phrase such as "5 hexes north-east".
    pub fn directions(self, from: HexNumber, to: HexNumber) -> String {
        match self.distance(from, to) {
            0 => "here".into(),
            hexes => format!("{} {}", crate::english::counted(hexes, "hex", "hexes"), self.bearing(from, to)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, *};

    fn next(layout: Layout, from: &str, toward: Direction) -> Option<String> {
        layout.neighbour(from.parse().unwrap(), toward).map(|at| at.to_string())
    }

    #[test]
    fn even_columns_sit_lower_by_their_printed_number() {
        let layout = Layout::default();
        assert_eq!(next(layout, "0101", SouthEast).unwrap(), "0201");
        assert_eq!(next(layout, "0201", SouthEast).unwrap(), "0302");
        assert_eq!(next(layout, "-01-01", SouthEast).unwrap(), "00-01");
        assert_eq!(next(layout, "-02-01", NorthEast).unwrap(), "-01-01");
        assert_eq!(next(layout, "0101", East), None);
    }

    #[test]
    fn parity_and_orientation_change_the_neighbours() {
        let odd = Layout { shifted: Parity::Odd, ..Layout::default() };
        assert_eq!(next(odd, "0101", NorthEast).unwrap(), "0201");
        let pointy = Layout { orientation: Orientation::Pointy, ..Layout::default() };
        assert_eq!(next(pointy, "0101", East).unwrap(), "0201");
        assert_eq!(next(pointy, "0101", SouthEast).unwrap(), "0102");
        assert_eq!(next(pointy, "0101", North), None);
    }
}
