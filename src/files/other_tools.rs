//! This module recognises files that Sixmile cannot open as maps. Its messages say what each file is and what to do
//! instead.

use std::path::Path;

/// This many bytes are enough to include the keywords that identify each kind of file.
const BYTES_LOOKED_AT: usize = 1 << 20;

macro_rules! trace_it {
    ($what:literal, $picture:literal) => {
        concat!(
            "this is ",
            $what,
            ", which Sixmile cannot read. ",
            $picture,
            ", then lay that picture under a blank map in the workshop (sixmile edit) and paint over it"
        )
    };
}

const HEXFRIEND: &str = "this is a map from an early Hexfriend. Open it there, save it again, and open the new file";
const HEX_KIT: &str = trace_it!("a Hex Kit map", "Export it as a PNG");
const TILED: &str = trace_it!("a Tiled map", "Export it as an image");
const AZGAAR: &str =
    trace_it!("a map from Azgaar's Fantasy Map Generator", "Its cells are not hexes, so export it as a PNG");
const WONDERDRAFT: &str = trace_it!("a Wonderdraft or Dungeondraft map", "Export it as a PNG");
const ONE_PAGE_DUNGEON: &str = "this is a dungeon from Watabou's One Page Dungeon, and not a hex map. Choose a hex in \
    the workshop (sixmile edit), and drop it there";
const HEXOGRAPHER: &str =
    "this is a Hexographer 1 map. Import it from Worldographer's File menu, save it as .wxx, and open that";
const PICTURE: &str = "this is a picture: a binary file, with no hexes to read. Lay it under a blank map in the \
    workshop (sixmile edit) and paint over it";
const PDF: &str =
    "this is a PDF. Save its map as a PNG, then lay that under a blank map in the workshop (sixmile edit)";
const DOCUMENT: &str = "this is a word processor's document. Save it as plain text in UTF-8, and open that";
const OUR_JSON: &str = "this is Sixmile's JSON export, which is only for scripts. Open the file that it was made from, or export that to .ron";
const OUR_PAGE: &str = "this is a web page or a drawing, with no hexes to read. Open the map that it was made from";
const CRASH_REPORT: &str = "this is a crash report. To play it again: sixmile replay FILE";

/// The text is a JSON object that has these keys somewhere.
pub fn has_keys(text: &str, keys: &[&str]) -> bool {
    text.trim_start().starts_with('{') && keys.iter().all(|key| text.contains(&format!("\"{key}\"")))
}

/// The result is used only for a file that cannot be read as a map, so a rough match is enough.
pub fn recognise(name: &str, bytes: &[u8]) -> Option<&'static str> {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(BYTES_LOOKED_AT)]);
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let has_keys = |keys: &[&str]| has_keys(text, keys);
    let first_field = text.lines().next().and_then(|line| line.split_once('|')).map(|fields| fields.0);
    let is_a_version = |field: &str| field.contains('.') && field.split('.').all(|part| part.parse::<u16>().is_ok());
    Some(match &*super::extension(Path::new(name)) {
        _ if has_keys(&["hexarray"]) => HEXFRIEND,
        _ if has_keys(&["infoLayer"]) => HEX_KIT,
        _ if has_keys(&["rects", "doors"]) => ONE_PAGE_DUNGEON,
        _ if has_keys(&["shifted", "hexes", "start"]) => OUR_JSON,
        _ if has_keys(&["tilewidth"]) || text.starts_with('<') && text.contains("tilewidth=") => TILED,
        _ if first_field.is_some_and(is_a_version) || has_keys(&["info", "mapName"]) => AZGAAR,
        _ if imagesize::blob_size(bytes).is_ok() || bytes.starts_with(b"\x89PNG") => PICTURE,
        _ if text.starts_with("%PDF") => PDF,
        _ if text.starts_with("{\\rtf") => DOCUMENT,
        "hxm" => HEXOGRAPHER,
        "wonderdraft_map" | "dungeondraft_map" => WONDERDRAFT,
        "gif" | "webp" | "bmp" | "tif" | "tiff" => PICTURE,
        "doc" | "docx" | "odt" => DOCUMENT,
        "html" | "htm" | "svg" => OUR_PAGE,
        "report" => CRASH_REPORT,
        _ => return None,
    })
}
