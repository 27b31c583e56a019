//! The Java front end: what it runs, refuses and declines.

mod common;

use dungeon_dp_machine::Language::Java;
use serde_json::{Value, json};

/// A solution whose body starts on line 2, with more members after it.
fn solution(body: &str, members: &str) -> String {
    format!(
        "class Solution {{ public int calculateMinimumHP(int[][] d) {{\n{body}\n}}\n{members}\n}}"
    )
}

/// The line, and the reason's code or the unsupported construct.
fn problem(source: &str) -> (Value, Value, Value) {
    let diagnostic = json!(common::answer(Java, source).expect_err(source));
    let (kind, reason) = (&diagnostic["problem"]["kind"], &diagnostic["problem"]["reason"]);
    (kind.clone(), reason.get("code").unwrap_or(reason).clone(), diagnostic["line"].clone())
}

fn assert_problems(kind: &str, cases: &[(&str, &str, u32)]) {
    for (body, code, line) in cases {
        let source = solution(body, "int field; static int helper(int x) { return x; }");
        assert_eq!(problem(&source), (json!(kind), json!(code), json!(line)), "{body}");
    }
}

#[test]
fn programs_print_what_the_real_compiler_prints() {
    common::assert_programs("java");
}

#[test]
fn refuses_what_javac_refuses() {
    assert_problems(
        "invalid",
        &[
            ("int x = 1\nreturn x;", "missing", 2),
            ("return dp[0];", "undeclared", 2),
            ("return min(1, 2);", "undeclared", 2),
            ("bool b = true; return 1;", "undeclared", 2),
            ("int i = 0;\nfor (int i = 0; ;) {}", "redeclared", 3),
            ("return 1e9;", "type-mismatch", 2),
            ("long x = 1;\nreturn Math.max(x, 1);", "type-mismatch", 3),
            ("if (d[0][0]) return 1; return 0;", "type-mismatch", 2),
            ("List<int> list; return 0;", "type-mismatch", 2),
            ("return d[0] + 1;", "operands", 2),
            ("return d[0][0][0];", "operands", 2),
            ("return d.length();", "no-member", 2),
            ("return Integer.MAX;", "no-member", 2),
            ("return Math.max(1, 2, 3);", "arguments", 2),
            ("return helper(1, 2);", "arguments", 2),
            ("return;", "value-count", 2),
            ("final int x = 1; x++; return x;", "not-assignable", 2),
            ("if (d.length > 0) return 1;", "missing-return", 3),
            ("while (true) { break; }", "missing-return", 3),
            ("int x;\nfor (int[] row : d) x = 1;\nreturn x;", "unassigned", 4),
            ("int x;\nif (d == null && (x = 1) > 0) return x;\nreturn x;", "unassigned", 4),
            ("return 1;;", "unreachable", 2),
            ("return 2147483648;", "constant-range", 2),
            ("return 1;\nreturn 2;", "unreachable", 3),
            ("int x = 0; x++;\nArrays.sort(d, (a, b) -> x); return 0;", "captured-changes", 3),
            ("break;", "misplaced", 2),
            ("d[0][0] + 1; return 0;", "misplaced", 2),
        ],
    );
    let from_static = solution("return 0;", "int field; static int helper() { return field; }");
    assert_eq!(problem(&from_static), (json!("invalid"), json!("needs-instance"), json!(4)));
    assert_eq!(problem("class Solution {}").1, "no-entry");
}

#[test]
fn fails_where_the_real_program_throws() {
    assert_problems(
        "failure",
        &[
            ("return 1 +\nd[3][0];", "index", 3),
            ("int[][] dp = new int[2][];\nreturn dp[0].length;", "null", 3),
            ("Integer[] memo = new Integer[1];\nreturn memo[0];", "null", 3),
            ("return 1 / field;", "division-by-zero", 2),
            ("return new int[d[0][0]].length;", "negative-size", 2),
            ("Queue<Integer> queue = new LinkedList<>();\nreturn queue.remove();", "empty", 3),
            ("Arrays.fill(d, -1); return 0;", "thrown", 2),
            ("throw new IllegalStateException(\"no\");", "thrown", 2),
        ],
    );
}

#[test]
fn declines_what_it_cannot_run_exactly() {
    assert_problems(
        "unsupported",
        &[
            ("try { return 1; } finally {}", "try", 2),
            ("return BigInteger.ONE.intValue();", "BigInteger.ONE", 2),
            ("Object o = d; return 0;", "Object", 2),
            ("Integer a = 1000, b = 1000;\nreturn a == b ? 1 : 0;", "Integer == Integer", 3),
            (
                "Set<Integer> set = new HashSet<>();\nfor (int x : set) return x; return 0;",
                "for (… : HashSet)",
                3,
            ),
            ("return \"骑士\".length();", "\"骑\"", 2),
        ],
    );
}

#[test]
fn code_that_is_never_called_is_no_reason_to_decline() {
    let members = "enum Move { RIGHT, DOWN } Random random = new Random(); void debug() { try {} finally {} }";
    assert_eq!(common::answer(Java, &solution("return 7;", members)), Ok(7));
    assert_eq!(
        problem(&solution("debug(); return 7;", members)),
        (json!("unsupported"), json!("try"), json!(4))
    );
}

#[test]
fn calls_the_method_that_is_no_helper_whatever_its_name() {
    let source = "class Game { static class Knight {
        static int corner(int[][] d) { return d[0][0]; }
        int solve(int[][] d) { return 1 - corner(d); } } }";
    assert_eq!(common::answer(Java, source), Ok(3));
}

#[test]
fn an_escape_outside_quotes_is_declined() {
    assert_problems("unsupported", &[("int \\u0061 = 3; return a;", "\\u", 2)]);
}

#[test]
fn only_imports_from_outside_the_library_are_missing() {
    let imports = "import java.util.*;\n// import a.B;\nimport static org.junit.Assert.*;";
    let missing: Vec<_> =
        Java.missing_imports(imports).into_iter().map(|it| (it.line, it.name)).collect();
    assert_eq!(missing, [(3, "org.junit.Assert.*".to_owned())]);
}
