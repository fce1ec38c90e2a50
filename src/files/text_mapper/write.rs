//! A region as a Text Mapper map, in the words of its Gnomeyland tiles where there are any.

use crate::{
    content::{Content, Meaning},
    region::{HexNumber, Orientation, Parity, Region},
};

const GNOMEYLAND: [(&str, &str); 14] = [
    ("plains", "light-green grass"),
    ("farmland", "soil fields"),
    ("coast", "sand coast"),
    ("forest", "green forest"),
    ("deep-forest", "dark-green fir-forest"),
    ("jungle", "dark-green jungle"),
    ("hills", "light-grey hill"),
    ("mountains", "white mountains"),
    ("barrens", "dust barren"),
    ("desert", "sand desert"),
    ("tundra", "white tundra"),
    ("swamp", "grey swamp"),
    ("lake", "water lake"),
    ("sea", "ocean"),
];

/// In whichever quotes leave its own alone.
fn label(name: Option<&str>) -> String {
    let Some(name) = name.map(|name| name.replace(char::is_control, " ")) else { return String::new() };
    let literal = if name.contains('|') { "name=" } else { "" };
    if name.contains('"') { format!(" {literal}“{name}”") } else { format!(" {literal}\"{name}\"") }
}

fn point(at: &HexNumber) -> String {
    let number = at.to_string();
    if number.contains('.') { number + ".00" } else { number }
}

pub fn write(region: &Region, content: &Content) -> String {
    let word_for = |wanted: &dyn Fn(&Meaning) -> bool, id: &str| {
        content
            .vocabulary
            .iter()
            .filter(|(_, meaning)| wanted(meaning))
            .map(|(word, _)| word.as_str())
            .min_by_key(|&word| word != id)
    };
    let options = [
        (region.layout.orientation == Orientation::Pointy, "option horizontal"),
        (region.layout.shifted == Parity::Odd, "option swap-even-odd"),
    ];
    let hexes = region.ground.hexes().map(|(at, terrain)| {
        let usual = GNOMEYLAND.iter().find(|known| known.0 == terrain.as_str()).map(|known| known.1);
        let land = usual
            .or_else(|| word_for(&|meaning| meaning.land.as_ref() == Some(terrain), terrain.as_str()))
            .unwrap_or(terrain.as_str());
        let places = region.sites(at).iter().filter_map(|site| {
            word_for(
                &|meaning| meaning.place.as_ref() == Some(&site.kind) && meaning.land.is_none(),
                site.kind.as_str(),
            )
        });
        let words: Vec<_> = [land].into_iter().chain(places).collect();
        format!("{at} {}{}", words.join(" "), label(region.keys.get(&at).and_then(|key| key.any_name())))
    });
    let ways = region.ways.all().iter().filter(|way| way.hexes.len() > 1).map(|way| {
        format!(
            "{} {}{}",
            way.hexes.iter().map(point).collect::<Vec<_>>().join("-"),
            way.kind,
            label(way.name.as_deref())
        )
    });
    let lines = options
        .into_iter()
        .filter(|option| option.0)
        .map(|option| option.1.into())
        .chain(hexes)
        .chain(ways)
        .chain(["include gnomeyland.txt".into()]);
    lines.map(|line| line + "\n").collect()
}
