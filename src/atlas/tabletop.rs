//! The map as a picture for a virtual tabletop: no legend or margin, and small enough to be uploaded.

use emath::{Pos2, Vec2};

use super::{
    ExportOptions, ExportOutput, Program, Subject,
    fonts::Borrowed,
    map::{Framing, Sheet},
    raster,
};
use crate::{
    art::page::{Page, RADIUS},
    region::{HexNumber, Orientation},
};

/// Most players' graphics cards take a texture of this size.
const LONGEST_SIDE: f32 = 8192.0;
const SMALLEST_HEX: u16 = 20;
const ROLL20_HEX: u16 = 70;

pub(super) struct Board {
    pub png: Vec<u8>,
    pub size: Vec2,
    /// A hex is so many pixels from side to side.
    pub hex_pixels: u16,
    page: Page,
    corner: Pos2,
}

fn scale(hex_pixels: u16) -> f32 {
    f32::from(hex_pixels) / (RADIUS * 3_f32.sqrt())
}

impl Board {
    /// Its hexes are as large as was asked for, or else as large as the program's limits allow.
    pub fn of(subject: &Subject, edition: &ExportOptions, program: Program) -> Result<Self, String> {
        let (framing, wanted, most_bytes) = match program {
            Program::Roll20 => (Framing::WholeFirstHex, ROLL20_HEX, 10_000_000),
            _ => (Framing::Bare, edition.hex_pixels, 25_000_000),
        };
        let sheet = Sheet::of(subject, edition, Sheet::extent(subject, edition), framing);
        let fonts = Borrowed::for_print(subject).0;
        let largest = wanted.min((LONGEST_SIDE / sheet.frame.size().max_elem() / scale(1)) as u16);
        for hex_pixels in std::iter::successors(Some(largest), |pixels| Some(pixels * 4 / 5))
            .take_while(|&pixels| pixels >= SMALLEST_HEX)
        {
            let png = raster::of_sheet(&sheet, scale(hex_pixels), edition, &fonts)?;
            if png.len() <= most_bytes {
                let size = (sheet.frame.size() * scale(hex_pixels)).ceil();
                return Ok(Self { png, size, hex_pixels, page: sheet.page, corner: sheet.frame.min });
            }
        }
        Err(format!("the map is too large for {program}, even at {SMALLEST_HEX} pixels a hex"))
    }

    pub fn centre(&self, at: HexNumber) -> Vec2 {
        (self.page.place(at) - self.corner) * scale(self.hex_pixels)
    }
}

pub fn png(subject: &Subject, edition: &ExportOptions, program: Program) -> Result<ExportOutput, String> {
    let (region, board) = (&subject.region, Board::of(subject, edition, program)?);
    let is_flat = region.layout.orientation == Orientation::Flat;
    let (size, pixels, first) = (board.size, board.hex_pixels, region.ground.origin());
    let settings = match program {
        Program::Roll20 => {
            let page = size * f32::from(ROLL20_HEX) / f32::from(pixels);
            let grid = if is_flat { "Hex (H)" } else { "Hex (V)" };
            format!(
                "Grid: {grid}, cell size 70 px. Make the page and the picture {:.0} × {:.0} px, with the picture at the top left.",
                page.x, page.y
            )
        }
        Program::Owlbear => {
            let (grid, centre) = (if is_flat { "Horizontal" } else { "Vertical" }, board.centre(first));
            format!(
                "Grid: Hex {grid}; size {pixels} px. Line it up with the middle of {first}, at {:.1}, {:.1} px.",
                centre.x, centre.y
            )
        }
        _ => format!("{} The scene is {} × {} px.", raster::grid_settings(region, pixels), size.x, size.y),
    };
    let warning = (!subject.for_players).then(|| "This is the GM's map, which shows what is hidden.".into());
    Ok(ExportOutput { bytes: board.png, notes: [settings].into_iter().chain(warning).collect() })
}
