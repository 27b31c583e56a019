//! Tables of small solutions, each with how it ends.

use std::fmt::Write;

use dungeon_dp_machine::Language;

/// The answer, or the line with the reason's code or the construct that is unsupported.
pub fn outcome(language: Language, source: &str) -> String {
    match super::common::answer(language, source) {
        Ok(answer) => answer.to_string(),
        Err(diagnostic) => {
            let problem = serde_json::json!(diagnostic.problem);
            let code = problem["reason"]["code"].as_str().or(problem["reason"].as_str());
            format!(
                "{} {} on {}",
                problem["kind"].as_str().unwrap(),
                code.unwrap(),
                diagnostic.line
            )
        }
    }
}

/// Each line of a table is an [`outcome`], a body, and perhaps what comes before the solution.
/// `solution` makes a source of what comes before and the body. `⏎` is a line break.
pub fn assert_table(language: Language, table: &str, solution: impl Fn(&str, &str) -> String) {
    let mut wrong = String::new();
    for row in table.lines().filter(|row| !row.is_empty() && !row.starts_with("//")) {
        let mut cells = row.split(" ¦ ").map(|cell| cell.trim().replace('⏎', "\n"));
        let [expected, body, before] = [(); 3].map(|()| cells.next().unwrap_or_default());
        let found = outcome(language, &solution(&before, &body));
        if found != expected {
            writeln!(wrong, "{found}, not {row}").unwrap();
        }
    }
    assert!(wrong.is_empty(), "\n{wrong}");
}
