//! What holds for `parse` whatever the text.
#![cfg(not(target_arch = "wasm32"))]

use dungeon_dp::{Warning, parse};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Pieces that mean something to the reader, divided by `¦`. Random characters rarely get far.
const PIECES: &str = "0¦1¦2¦3¦-5¦1 ¦2 ¦1,¦2,¦000¦1e9¦.¦...¦-¦+¦*¦,¦;¦|¦ ¦ ¦\t¦\n¦\n¦\n¦\r¦[¦[¦]¦]¦(¦)¦{¦}¦\"¦:¦=¦#¦//¦/*¦*/¦\
    x¦row¦M¦(K)¦<¦<table>¦<tr>¦<td>¦<!--¦&¦&#¦&minus;¦\\¦\\\\¦\\begin{a}¦−¦５¦，¦龙¦\u{200b}¦\u{feff}";

fn jumbles() -> impl Strategy<Value = String> {
    let piece = prop::sample::select(PIECES.split('¦').collect::<Vec<_>>());
    prop::collection::vec(piece, 0..24).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_read_or_refused(text in prop_oneof![1 => any::<String>(), 4 => jumbles()]) {
        if let Ok(reading) = parse(&text) {
            let asks = matches!(reading.warnings.first(), Some(Warning::SeveralReadings { .. }));
            prop_assert_eq!(asks, !reading.alternatives.is_empty());
        }
    }

    /// An empty cell at the top or bottom of a single column is only a margin.
    #[test]
    fn a_spoilt_cell_or_row_never_passes_in_silence(
        (rows, cols) in (3..6_usize, 1..5_usize),
        rooms in prop::collection::vec(-99..-1_i32, 20),
        separator in prop::sample::select(vec![",", "\t", ";", " | "]),
        spoilt in prop::sample::select(vec!["", "(7)", "<7", "7%", "?"]),
        (place, whole_row) in (any::<prop::sample::Index>(), any::<bool>()),
    ) {
        let place = place.index(rows * cols);
        let is_outer_row = [0, rows - 1].contains(&(place / cols));
        let is_margin = (cols == 1 || whole_row) && is_outer_row;
        prop_assume!(!is_margin || spoilt.contains('7'));
        let cell = |index: usize| {
            let is_spoilt = index == place || whole_row && index / cols == place / cols;
            if is_spoilt { spoilt.to_owned() } else { rooms[index].to_string() }
        };
        let line = |row| (0..cols).map(|col| cell(row * cols + col)).collect::<Vec<_>>().join(separator);
        let text = (0..rows).map(line).collect::<Vec<_>>().join("\n");
        prop_assert!(!parse(&text).is_ok_and(|reading| reading.warnings.is_empty()), "{text}");
    }

    #[test]
    fn a_literal_that_is_cut_off_is_refused(
        rows in prop::collection::vec(prop::array::uniform3(-99..99), 1..4),
        cut in any::<prop::sample::Index>(),
    ) {
        let text = format!("{rows:?}");
        prop_assert!(parse(&text[..cut.index(text.len())]).is_err());
    }
}
