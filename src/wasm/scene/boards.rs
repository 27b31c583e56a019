//! A scene's boards, as cells or as pixels.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::Scene;
use crate::solve::Flood;
use crate::trace::{Cell, CellSource};
use crate::tutor;
use crate::wasm::heat::{Palette, paint};
use crate::wasm::layer::{Area, Layer, LayerKind, Span};
use crate::wasm::{argument, to_js};

#[wasm_bindgen]
impl Scene {
    /// An area's cells, row after row.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn cells(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Layer")] layer: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Area")] area: JsValue,
    ) -> JsValue {
        let area = argument::area(&area).within(&self.dungeon);
        let (sheet, mut cells) = (self.cell_source(argument::layer(&layer)), Vec::new());
        area.sample(area.rows, area.cols, |at| cells.push(sheet(at)));
        to_js(&cells)
    }

    #[wasm_bindgen(unchecked_return_type = "Span")]
    pub fn span(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Layer")] layer: JsValue,
    ) -> JsValue {
        let (layer, area) = (argument::layer(&layer), Area::whole(&self.dungeon));
        let magnitude = i64::from(self.dungeon.magnitude());
        // Even ends put an empty room on the middle colour.
        let rooms =
            (layer.kind == LayerKind::Rooms).then_some(Span { low: -magnitude, high: magnitude });
        to_js(&rooms.unwrap_or_else(|| Span::of(&self.cell_source(layer), area)))
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        #[wasm_bindgen(unchecked_param_type = "Layer")] layer: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Area")] area: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Span")] span: JsValue,
        colours: &[u8],
    ) -> Result<(), JsValue> {
        let area = argument::area(&area).within(&self.dungeon);
        let layer = argument::layer(&layer);
        match Palette::new(colours, argument::span(&span), layer.kind != LayerKind::Rooms) {
            Some(palette) if area.rows * area.cols > 0 => {
                paint(context, &self.cell_source(layer), area, &palette)
            }
            _ => Ok(()),
        }
    }
}

impl Scene {
    fn cell_source(&mut self, Layer { kind, amount }: Layer) -> CellSource<'_> {
        if kind == LayerKind::Reach {
            self.derived.flood.take_if(|flood| flood.start() != amount);
            self.derived.flood.get_or_insert_with(|| Flood::new(&self.dungeon, amount));
        }
        match (kind, &self.derived.flood, &self.derived.quiz) {
            (LayerKind::Rooms, ..) => Box::new(|at| Cell::filled(self.dungeon.room(at))),
            (LayerKind::Needs, ..) => Box::new(|at| Cell::filled(self.solution().need(at))),
            (LayerKind::Trace, ..) => {
                self.trace().cell_source(usize::try_from(amount).unwrap_or(usize::MAX))
            }
            (LayerKind::Reach, Some(flood), _) => tutor::reach(self.solution(), flood),
            (LayerKind::Quiz, _, Some(quiz)) => quiz.cell_source(),
            _ => Box::new(|_| Cell::BLANK),
        }
    }
}
