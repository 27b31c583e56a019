//! Seeded damage to the test programs: whatever a front end is given, nothing panics or hangs.
//!
//! `FUZZ_ROUNDS` sets how many damaged copies are made of each program.

mod common;

use fastrand::Rng;

/// Words, numbers and single marks, each with the space after it.
fn tokens(source: &str) -> Vec<&str> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut starts = vec![0];
    for ((_, before), (at, letter)) in source.char_indices().zip(source.char_indices().skip(1)) {
        if !(letter.is_whitespace() || is_word(before) && is_word(letter)) {
            starts.push(at);
        }
    }
    starts.push(source.len());
    starts.windows(2).map(|ends| &source[ends[0]..ends[1]]).collect()
}

/// Most changes swap a token for one of its kind, so that the grammar lets them through to the front end.
fn damaged(source: &str, rng: &mut Rng) -> String {
    let kind = |token: &str| {
        token.chars().next().map(|first| (first.is_alphanumeric(), "(){}[];,\"'".contains(first)))
    };
    let mut tokens = tokens(source);
    for _ in 0..rng.usize(1..=2) {
        let at = rng.usize(..tokens.len());
        match rng.u8(..10) {
            0 => drop(tokens.drain(at..tokens.len().min(at + rng.usize(1..4)))),
            1 => tokens.insert(at, tokens[rng.usize(..tokens.len())]),
            2 => tokens[at] = ["0 ", "-1 ", "2147483647 ", "\"骑\" ", "1e9 "][rng.usize(..5)],
            _ => {
                let alike: Vec<_> = tokens
                    .iter()
                    .copied()
                    .filter(|other| kind(other) == kind(tokens[at]))
                    .collect();
                tokens[at] = alike[rng.usize(..alike.len())];
            }
        }
    }
    tokens.concat()
}

fn fuzz(folder: &str) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(60, |rounds| rounds.parse().unwrap());
    let mut compiled = 0;
    for (path, language, source) in common::programs(folder) {
        for seed in 0..rounds {
            let source = damaged(&source, &mut Rng::with_seed(seed));
            // A recording's limit ends an endless loop long before the limit on steps would.
            let attempt = || {
                let mut machine = common::load(language, &source).ok()?;
                let recording = machine.record(&common::CLASSIC, 3, 100_000);
                let has_ended = recording.ending == dungeon_dp_machine::Ending::Returned;
                Some(has_ended.then(|| machine.run(&common::CLASSIC, 3)))
            };
            let result = std::panic::catch_unwind(attempt);
            compiled += usize::from(
                result
                    .unwrap_or_else(|_| panic!("{}, seed {seed}:\n{source}", path.display()))
                    .is_some(),
            );
        }
    }
    assert!(compiled > 0, "no damaged program reached the machine");
}

#[test]
fn java() {
    fuzz("java");
}

#[test]
fn go() {
    fuzz("go");
}

#[test]
fn cpp() {
    fuzz("cpp");
}

#[test]
fn c() {
    fuzz("c");
}
