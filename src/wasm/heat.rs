//! Painting a board whose rooms are too small for numbers. The cost follows the pixels.

use std::array;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::layer::{Area, Span};
use crate::trace::{Cell, Look, Sheet};

type Rgba = [u8; 4];

const SHADES: usize = 65;
const CLEAR: Rgba = [0; 4];
const GHOST_ALPHA: u8 = 80;

pub(super) struct Palette {
    ramp: [Rgba; SHADES],
    pending: Rgba,
    dead: Rgba,
    winning: Rgba,
    low: i64,
    /// Shades per unit of value, as a 56-bit fraction: a division per pixel would be too slow.
    slope: i64,
    range: i64,
}

impl Palette {
    /// `colours` are six RGBA values: low, middle, high, pending, dead and winning.
    pub(super) fn new(colours: &[u8], span: Span) -> Option<Self> {
        let &[low, middle, high, pending, dead, winning] = colours.as_chunks().0 else {
            return None;
        };
        let half = SHADES / 2;
        let ramp = array::from_fn(|shade| match shade.checked_sub(half) {
            None => blend(low, middle, shade, half),
            Some(shade) => blend(middle, high, shade, half),
        });
        let range = (span.high - span.low).max(1);
        let slope = (i64::try_from(SHADES).ok()? << 56) / (range + 1);
        Some(Self { ramp, pending, dead, winning, low: span.low, slope, range })
    }

    fn colour(&self, cell: &Cell<'_>) -> Rgba {
        let shade = |value: i64| {
            let shade =
                ((value - self.low).clamp(0, self.range) * self.slope + self.slope / 2) >> 56;
            self.ramp[usize::try_from(shade).unwrap_or(0)]
        };
        match (cell.look, cell.value.map(shade)) {
            (Look::Filled, Some(colour)) => colour,
            (Look::Ghost, Some([red, green, blue, _])) => [red, green, blue, GHOST_ALPHA],
            (Look::Pending, _) => self.pending,
            (Look::Dead, _) => self.dead,
            (Look::Winning, _) => self.winning,
            _ => CLEAR,
        }
    }
}

fn blend(from: Rgba, to: Rgba, part: usize, whole: usize) -> Rgba {
    let mix =
        |from: u8, to: u8| (usize::from(from) * (whole - part) + usize::from(to) * part) / whole;
    array::from_fn(|channel| u8::try_from(mix(from[channel], to[channel])).unwrap_or(u8::MAX))
}

/// One room per pixel of the canvas, skipping rooms where there are more of them than pixels.
pub(super) fn paint(
    context: &CanvasRenderingContext2d,
    sheet: &Sheet<'_>,
    area: Area,
    palette: &Palette,
) -> Result<(), JsValue> {
    let Some(canvas) = context.canvas() else { return Ok(()) };
    let (width, height) = (canvas.width() as usize, canvas.height() as usize);
    let mut pixels = Vec::with_capacity(width * height);
    area.sample(height, width, |at| pixels.push(palette.colour(&sheet(at))));
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), canvas.width())?;
    context.put_image_data(&image, 0.0, 0.0)
}
