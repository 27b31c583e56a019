//! The front end for C and C++. What real compilers say of the programs is checked in tests/compilers.

mod common;
mod outcomes;

use dungeon_dp_machine::front::MissingImport;
use dungeon_dp_machine::{Language, Limit, Problem};
use outcomes::outcome;

/// A solution with `before` on line 1 and `body` on line 3.
fn solution(language: Language, before: &str, body: &str) -> String {
    if language == Language::C {
        format!("{before}\nint calculateMinimumHP(int** d, int m, int* n) {{\n{body}\n}}")
    } else {
        let header = "class Solution { public: int calculateMinimumHP(vector<vector<int>>& d) {";
        format!("{before}\n{header}\n{body}\n}} }};")
    }
}

fn assert_table(language: Language, table: &str) {
    outcomes::assert_table(language, table, |before, body| solution(language, before, body));
}

#[test]
fn programs_print_what_the_real_compilers_do() {
    common::assert_programs("cpp");
    common::assert_programs("c");
}

#[test]
fn slips_in_cpp_end_with_their_reason_and_line() {
    assert_table(Language::Cpp, include_str!("outcomes/cpp.txt"));
}

#[test]
fn slips_in_c_end_with_their_reason_and_line() {
    assert_table(Language::C, include_str!("outcomes/c.txt"));
}

#[test]
fn the_solution_may_have_any_name_and_needs_no_class() {
    let function = "int need(const vector<vector<int>> rooms, int floor = 4) { return floor; }";
    assert_eq!(outcome(Language::Cpp, function), "4");
    assert_eq!(
        outcome(Language::Cpp, &format!("namespace a {{ struct B {{ {function} }}; }}")),
        "4"
    );
    assert_eq!(
        outcome(Language::Cpp, &format!("class B {{ {function} }};")),
        "invalid private on 1"
    );
    assert_eq!(outcome(Language::Cpp, "int need(int room) { return 1; }"), "invalid no-entry on 0");
}

#[test]
fn a_macro_fails_on_the_line_of_its_use() {
    let source = solution(
        Language::Cpp,
        "#define NEED(room) \\\n (INT_MAX \\\n - room)",
        "return NEED(d[0][0]);",
    );
    assert_eq!(outcome(Language::Cpp, &source), "failure overflow on 5");
}

#[test]
fn short_sources_cannot_ask_for_endless_work() {
    let chain = |first: &str, next: fn(usize) -> String| {
        (1..60).map(next).fold(first.to_owned(), |source, line| source + "\n" + &line) + "\n"
    };
    let sources = [
        (chain("#define M0 1", |n| format!("#define M{n} M{0} + M{0}", n - 1)), "return M59;"),
        (
            chain("struct S0 { int a; };", |n| format!("struct S{n} {{ S{} a, b; }};", n - 1)),
            "S59 s; return 1;",
        ),
        (
            chain("using T0 = int;", |n| format!("using T{n} = pair<T{0}, T{0}>;", n - 1)),
            "T59 t; return 1;",
        ),
        ("template <class T> auto f(T x) { return f(vector<T>{x}); }".to_owned(), "return f(1);"),
        ("int f(int x = f()) { return x; }".to_owned(), "return f();"),
    ];
    for (before, body) in sources {
        let error =
            common::answer(Language::Cpp, &solution(Language::Cpp, &before, body)).unwrap_err();
        let is_refused = matches!(
            *error.problem,
            Problem::Unsupported(_)
                | Problem::Limit(Limit::SourceSize { .. } | Limit::SourceDepth { .. })
        );
        assert!(is_refused, "{body} gives {error:?}");
    }
}

#[test]
fn a_header_of_the_students_own_is_passed_over_and_may_hold_anything() {
    let includes =
        "#include \"stdio.h\"\n#include <vector>\n// #include <a.h>\n#include \"my/all.h\"";
    let missing = Language::Cpp.missing_imports(includes);
    assert_eq!(missing, [MissingImport { line: 4, name: "my/all.h".into() }]);
    for (body, with, without) in [
        ("return 3;", "3", "3"),
        ("return bigValue;", "unsupported bigValue on 3", "invalid undeclared on 3"),
        ("EACH(i, 3) return i;", "unsupported EACH(i, 3) return i; on 3", "invalid syntax on 3"),
    ] {
        let ending = |before| outcome(Language::Cpp, &solution(Language::Cpp, before, body));
        assert_eq!([ending("#include \"all.h\""), ending("#include <math.h>")], [with, without]);
    }
}

#[test]
fn a_method_runs_without_the_class_that_a_header_or_the_judge_declares() {
    let method =
        |class| format!("int {class}::calculateMinimumHP(vector<vector<int>>& d) {{ return 4; }}");
    assert_eq!(outcome(Language::Cpp, &method("Solution")), "4");
    assert_eq!(outcome(Language::Cpp, &format!("#include \"Game.h\"\n{}", method("Game"))), "4");
    assert_eq!(outcome(Language::Cpp, &method("Game")), "invalid undeclared on 1");
}

#[test]
fn a_method_keeps_a_class_that_it_may_need() {
    let method =
        "int Solution::calculateMinimumHP(vector<vector<int>>& d) { return max(best, 1); }";
    let ending = |before| outcome(Language::Cpp, &format!("{before}\nint best = 2; {method}"));
    let class =
        "struct Solution final { int best = 7, calculateMinimumHP(vector<vector<int>>&); };";
    assert_eq!(ending(class.to_owned()), "7");
    let with = |member| ending(format!("#include \"Solution.h\"\n{member}"));
    assert_eq!(with("void Solution::demo() {}"), "2");
    for member in
        ["Solution::Solution() { best = 7; }", "int Solution::max(int a, int b) { return b; }"]
    {
        assert_eq!(with(member), "unsupported #include \"Solution.h\" on 1", "{member}");
    }
}
