//! The field of a fight in the open: a layout that suits the place and the hour, with some scenery scattered on it.

use crate::{
    content::{Content, FieldLayout, FieldOccasion, Id, Prop, Season, Terrain, WayKind, WeatherOverlay},
    dice::Dice,
    game::{
        model::{Field, Tile},
        rules::wilderness::travel_context::TravelContext,
    },
    region::HexNumber,
};

/// A layout that leaves less room than this is passed over.
const LEAST_OPEN_HEXES: usize = 60;

/// The more particular a layout's occasion is, the likelier it is when that holds.
fn weight(layout: &FieldLayout, travel: &TravelContext, is_in_camp: bool, is_a_raid: bool) -> u32 {
    let TravelContext { scenario, journey, map, .. } = *travel;
    let ways = &scenario.region.ways;
    let veil = travel.weather.veil;
    let (holds, weight) = match &layout.when {
        FieldOccasion::Camp => (is_in_camp, 1),
        _ if is_in_camp => (false, 0),
        FieldOccasion::Anywhere => (true, 2),
        FieldOccasion::River => (ways.has(journey.at, WayKind::River), 4),
        FieldOccasion::Road => (ways.has_road_or_trail(journey.at), 3),
        FieldOccasion::Winter => (scenario.season(travel.clock) == Season::Winter, 3),
        FieldOccasion::Snow => (veil == Some(WeatherOverlay::Snow), 8),
        FieldOccasion::Rain => (veil == Some(WeatherOverlay::Downpour), 6),
        FieldOccasion::Site(kinds) => {
            let is_here = scenario
                .sites(journey.at)
                .iter()
                .any(|site| kinds.contains(&site.kind) && map.has_found(journey.at, site));
            (is_here, if is_a_raid { 200 } else { 5 })
        }
    };
    let suits_the_ground = layout.terrains.is_empty() || layout.terrains.contains(scenario.terrain_id(journey.at));
    weight * u32::from(holds && suits_the_ground)
}

pub fn choose_layout<'c>(
    travel: &TravelContext<'c>,
    is_in_camp: bool,
    is_a_raid: bool,
    dice: &mut Dice,
) -> Option<&'c Id<FieldLayout>> {
    let weighted =
        travel.content.battlefields.iter().map(|(id, layout)| (id, weight(layout, travel, is_in_camp, is_a_raid)));
    let lots: Vec<_> = weighted.flat_map(|(id, weight)| std::iter::repeat_n(id, weight as usize)).collect();
    let is_laid_out = dice.die(6) <= travel.content.campaign.fights.laid_out.0.into();
    dice.pick(&lots).copied().filter(|_| is_laid_out)
}

/// Fills in whatever cannot be reached from the largest stretch of open ground, and gives the size of that.
fn fill_pockets(field: &mut Field) -> usize {
    let mut left: Vec<_> = Field::hexes().filter(|&at| field.is_open(at)).collect();
    let mut stretches = Vec::new();
    while let Some(&start) = left.first() {
        let walks = field.walks_from(start);
        stretches.push(left.extract_if(.., |at| walks.steps_to(*at).is_some()).collect::<Vec<_>>());
    }
    stretches.sort_by_key(Vec::len);
    let largest = stretches.pop().map_or(0, |stretch| stretch.len());
    for at in stretches.into_iter().flatten() {
        field.tiles.insert(at, Tile::Obstacle);
        field.scenery.remove(&at);
    }
    largest
}

/// Any layout may be turned upside down, and one that is not a site's may also be turned left for right.
pub fn from_layout(id: &Id<FieldLayout>, terrain: &Id<Terrain>, content: &Content, dice: &mut Dice) -> Field {
    let layout = &content.battlefields[id];
    let is_upside_down = dice.die(2) == 1;
    let is_mirrored = dice.die(2) == 1 && !matches!(layout.when, FieldOccasion::Site(_));
    let mut field = Field { layout: Some(id.clone()), ..Field::bare(terrain) };
    for at in Field::hexes() {
        let column = if is_mirrored { Field::COLUMNS + 1 - at.column } else { at.column };
        // Even columns lie half a hex lower, so they turn about another line.
        let row = if is_upside_down { (Field::ROWS + at.column % 2 - at.row).max(1) } else { at.row };
        let letter = layout.rows[row as usize - 1].chars().nth(column as usize - 1);
        let hex = letter.and_then(|letter| content.field_hex(letter)).unwrap_or_default();
        field.tiles.extend(hex.does.map(|does| (at, does.into())));
        field.scenery.extend(hex.scenery.map(|kind| (at, kind.clone())));
    }
    if fill_pockets(&mut field) < LEAST_OPEN_HEXES { Field::bare(terrain) } else { field }
}

fn lay_a_stream(field: &mut Field, free: &[HexNumber], dice: &mut Dice) {
    let mut column = Field::COLUMNS / 2 + dice.die(3).cast_signed() - 1;
    for row in 1..=Field::ROWS {
        let next = column + dice.die(3).cast_signed() - 2;
        let bed = [column, next].map(|column| HexNumber::new(column, row)).into_iter().filter(|hex| free.contains(hex));
        field.tiles.extend(bed.map(|hex| (hex, Tile::Prop(Prop::Stream))));
        column = next;
    }
}

/// Nothing solid is put beside anything else solid, so every open hex can still be reached. A layout gets only a little.
pub fn scatter(field: &mut Field, taken: &[HexNumber], content: &Content, dice: &mut Dice) {
    let rules = &content.rules.fights;
    let Terrain { cover, props, .. } = &content.terrains[&field.terrain];
    let mut free: Vec<_> =
        Field::hexes().filter(|hex| !taken.contains(hex) && !field.scenery.contains_key(hex)).collect();
    dice.shuffle(&mut free);
    let props = if field.layout.is_some() { &[][..] } else { props };
    if props.contains(&Prop::Stream) && dice.die(2) == 1 {
        lay_a_stream(field, &free, dice);
    }
    let count_of = |prop| match prop {
        Prop::Sand => 14,
        Prop::Branch => 10,
        Prop::Ledge => 7,
        Prop::Stream => 0,
    };
    let share = if field.layout.is_some() { 4 } else { 1 };
    let usual = [(Tile::Obstacle, rules.obstacles.of(*cover) / share), (Tile::Cover, rules.screens.of(*cover) / share)];
    for (tile, count) in props.iter().map(|&prop| (Tile::Prop(prop), count_of(prop))).chain(usual) {
        let mut places = free.iter().copied();
        for _ in 0..count {
            let place = places
                .find(|&hex| !field.tiles.contains_key(&hex) && (!tile.is_solid() || field.is_open_all_round(hex)));
            field.tiles.extend(place.map(|hex| (hex, tile)));
        }
    }
}
