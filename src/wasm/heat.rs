//! Painting a board whose rooms are too small for numbers. The cost follows the pixels.

use std::array;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::layer::{Area, Span};
use crate::trace::{Cell, CellSource, Look};

type Rgba = [u8; 4];

const SHADES: usize = 1023;
/// The steps from one colour of the ramp to the next.
const BLENDS: usize = 32;
const CLEAR: Rgba = [0; 4];
const GHOST_ALPHA: u8 = 80;

pub(super) struct Palette {
    ramp: [Rgba; SHADES],
    pending: Rgba,
    dead: Rgba,
    winning: Rgba,
    low: i64,
    /// Shades per unit of value, as a 52-bit fraction: a division per pixel would be too slow.
    slope: i64,
    range: i64,
}

impl Palette {
    /// `colours` are six RGBA values: low, middle, high, pending, dead and winning.
    /// A `skewed` ramp spends most of its colours on low values: a few cells along the walls
    /// need far more than all the rest.
    pub(super) fn new(colours: &[u8], span: Span, skewed: bool) -> Option<Self> {
        let &[low, middle, high, pending, dead, winning] = colours.as_chunks().0 else {
            return None;
        };
        let blends: [Rgba; 2 * BLENDS + 1] =
            array::from_fn(|step| match step.checked_sub(BLENDS) {
                None => blend(low, middle, step),
                Some(step) => blend(middle, high, step),
            });
        let (last, power, mut step) = (SHADES - 1, if skewed { 3 } else { 1 }, 0_usize);
        let ramp = array::from_fn(|shade| {
            while step.pow(power) * last < shade * (2 * BLENDS).pow(power) {
                step += 1;
            }
            blends[step]
        });
        let range = (span.high - span.low).max(1);
        let slope = (i64::try_from(SHADES).ok()? << 52) / (range + 1);
        Some(Self { ramp, pending, dead, winning, low: span.low, slope, range })
    }

    fn colour(&self, cell: &Cell<'_>) -> Rgba {
        let shade = |value: i64| {
            let shade =
                ((value - self.low).clamp(0, self.range) * self.slope + self.slope / 2) >> 52;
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

fn blend(from: Rgba, to: Rgba, part: usize) -> Rgba {
    let mix =
        |from: u8, to: u8| (usize::from(from) * (BLENDS - part) + usize::from(to) * part) / BLENDS;
    array::from_fn(|channel| u8::try_from(mix(from[channel], to[channel])).unwrap_or(u8::MAX))
}

/// One room per pixel of the canvas, skipping rooms where there are more of them than pixels.
pub(super) fn paint(
    context: &CanvasRenderingContext2d,
    sheet: &CellSource<'_>,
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
