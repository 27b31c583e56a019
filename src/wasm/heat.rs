//! Painting a heat map on a canvas.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::heat::{HeatScale, Rgb};

/// A [`HeatScale`]. Colours are given as `0xRRGGBB`.
#[wasm_bindgen]
pub struct HeatPainter(HeatScale);

#[wasm_bindgen]
impl HeatPainter {
    #[wasm_bindgen(constructor)]
    pub fn new(low: u32, middle: u32, high: u32, is_skewed: bool) -> Self {
        Self(HeatScale::new([rgb(low), rgb(middle), rgb(high)], is_skewed))
    }

    #[wasm_bindgen(js_name = addLook)]
    pub fn add_look(&mut self, colour: Option<u32>, opacity: u8) {
        self.0.add_look(colour.map(rgb), opacity);
    }

    /// Paints one pixel for each cell, in rows of `width`.
    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        values: &[f64],
        looks: &[u8],
        width: u32,
        low: f64,
        high: f64,
    ) -> Result<(), JsValue> {
        let pixels = self.0.pixels(values, looks, low..=high);
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?;
        context.put_image_data(&image, 0.0, 0.0)
    }
}

fn rgb(colour: u32) -> Rgb {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}
