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

    #[test]
    fn a_literal_that_is_cut_off_is_refused(
        rows in prop::collection::vec(prop::array::uniform3(-99..99), 1..4),
        cut in any::<prop::sample::Index>(),
    ) {
        let text = format!("{rows:?}");
        prop_assert!(parse(&text[..cut.index(text.len())]).is_err());
    }
}
