//! The boundary and the simd128 kernel, run in wasm by `wasm-bindgen-test`.

use js_sys::{Array, JSON, Reflect};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use super::api::{self, TraceHandle};
use super::scene::Scene;
use crate::generate::Generator;

const CLASSIC: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

fn js(expression: &str) -> JsValue {
    js_sys::eval(&format!("({expression})")).unwrap()
}

fn typed<T: Tsify>(expression: &str) -> Ts<T> {
    Ts::new_unchecked(js(expression))
}

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn get(value: &JsValue, name: &str) -> JsValue {
    Reflect::get(value, &name.into()).unwrap()
}

#[wasm_bindgen_test]
fn both_forms_of_grid_are_solved_exactly() {
    assert_eq!(api::min_health(&js(CLASSIC)), Ok(7.0));
    assert_eq!(
        api::min_health(&js("{ rows: 3, cols: 3, cells: new Int32Array(9).fill(-1e9) }")),
        Ok(5_000_000_001.0)
    );
    assert_eq!(
        json(&get(&get(&api::solve(&js(CLASSIC)).unwrap(), "route"), "health")),
        "[7,5,2,5,6,1]"
    );
}

#[wasm_bindgen_test]
fn steps_are_plain_objects_with_null_past_the_edge() {
    let trace = TraceHandle::new(&js(CLASSIC), "table").unwrap();
    assert_eq!(
        json(&trace.at(1)),
        r#"{"kind":"fill","row":2,"col":1,"room":30,"right":6,"down":null,"chosen":"right","value":1}"#
    );
    assert_eq!(json(&trace.at(13)), r#"{"kind":"move","row":2,"col":2,"health":1}"#);
    assert!(trace.at(14).is_null());
}

#[wasm_bindgen_test]
fn bad_grids_say_what_and_where() {
    for (grid, code, room) in [
        ("[]", "empty", "null"),
        ("[[]]", "empty", "null"),
        ("null", "not-a-grid", "null"),
        ("[1, 2]", "not-a-grid", r#"{"row":0,"col":0}"#),
        ("[[1, 2], [3]]", "ragged", r#"{"row":1,"col":1}"#),
        ("[[1, 0.5]]", "not-an-integer", r#"{"row":0,"col":1}"#),
        ("[[1], [NaN]]", "not-a-number", r#"{"row":1,"col":0}"#),
        ("[['3']]", "not-a-number", r#"{"row":0,"col":0}"#),
        ("[[Object.create(null)]]", "not-a-number", r#"{"row":0,"col":0}"#),
        ("[[-Infinity]]", "out-of-range", r#"{"row":0,"col":0}"#),
        ("[[2 ** 32]]", "out-of-range", r#"{"row":0,"col":0}"#),
        ("[new Array(4097).fill(0)]", "too-large", "null"),
        (
            "{ rows: 1, cols: 2, cells: Int32Array.of(0, 1e9 + 1) }",
            "out-of-range",
            r#"{"row":0,"col":1}"#,
        ),
        ("{ rows: 2, cols: 2, cells: Int32Array.of(0) }", "cell-count", "null"),
        ("{ rows: 2 ** 32 + 1, cols: 1, cells: Int32Array.of(0) }", "too-large", "null"),
        ("{ rows: 1.5, cols: 1, cells: Int32Array.of(0) }", "not-a-grid", "null"),
        ("{ rows: 1, cols: 1, cells: [0] }", "not-a-grid", "null"),
    ] {
        let problem = api::min_health(&js(grid)).unwrap_err();
        assert_eq!(
            (get(&get(&problem, "cause"), "code"), json(&get(&problem, "room"))),
            (code.into(), room.into()),
            "{grid}"
        );
    }
    assert!(TraceHandle::new(&js(CLASSIC), "magic").is_err());
}

#[wasm_bindgen_test]
fn a_refused_edit_leaves_the_scene_as_it_was() {
    let mut scene = Scene::new(&js(CLASSIC)).unwrap();
    assert!(scene.set_room(0, 0, &js("1e10")).is_err() && scene.load(&js("[[1], []]")).is_err());
    assert_eq!(to_json(scene.min_health()), "7");
    scene.set_room(0, 0, &js("-12")).unwrap();
    assert_eq!(to_json(scene.min_health()), "17");
}

#[wasm_bindgen_test]
fn a_scene_reads_boards_areas_formats_and_moves() {
    let mut scene = Scene::new(&js(CLASSIC)).unwrap();
    let area = typed("{ row: 1, col: 2, rows: 9, cols: 1 }");
    let cells = Array::from(&scene.cells(typed("'needs'"), area).unwrap());
    assert_eq!(json(&cells.iter().map(|cell| get(&cell, "value")).collect::<Array>()), "[5,6]");
    assert_eq!(scene.write(typed("'link'")).unwrap(), "-2,-3,3;-5,-10,1;10,30,-5");
    let walk = scene.walk(typed("{ health: 7, moves: ['right', 'right'] }")).unwrap();
    assert_eq!(json(&get(&walk, "health")), "[7,5,2,5]");
}

#[wasm_bindgen_test]
fn a_quiz_may_end_at_infinity_and_a_malformed_log_is_refused() {
    let mut scene = Scene::new(&js(CLASSIC)).unwrap();
    let mut length = |changes: &str| {
        let log =
            format!("{{ method: 'table', first: 0, last: Infinity, actions: [], {changes} }}");
        scene.quiz(typed(&log)).ok().map(|view| json(&get(&view, "length")))
    };
    assert_eq!(length("actions: [{ kind: 'hint' }]").as_deref(), Some("14"));
    assert_eq!(length("last: 2 ** 32").as_deref(), Some("14"));
    for changes in
        ["method: 'magic'", "first: -1", "first: 0.5", "last: NaN", "actions: [{ kind: 'answer' }]"]
    {
        assert_eq!(length(changes), None, "{changes}");
    }
}

fn to_json(number: f64) -> String {
    json(&number.into())
}

#[wasm_bindgen_test]
fn a_seed_gives_the_same_dungeon_as_it_does_natively() {
    assert_eq!(
        Generator::new(174).dungeon(2, 3, -9..=9).unwrap().to_rows(),
        [[1, 4, -1], [4, 3, 8]]
    );
}
