use super::*;
use crate::solve;

const CLASSIC: [[i32; 3]; 3] = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]];

fn quiz<const N: usize>(rows: &[[i32; N]], plan: TablePlan, steps: RangeInclusive<usize>) -> Quiz {
    let dungeon = Dungeon::new(rows.len(), N, rows.concat()).unwrap();
    Quiz::new(Arc::new(solve(&dungeon)), plan, steps)
}

fn at(row: usize, col: usize) -> Position {
    Position::new(row, col)
}

fn answer_all(quiz: &mut Quiz, values: &[i64]) {
    for &value in values {
        assert_eq!(quiz.answer(value), Some(true), "{value}");
    }
}

#[test]
fn goes_from_values_to_picks_to_turns_to_a_summary() {
    let mut quiz = quiz(&CLASSIC, TablePlan::ROW_BY_ROW, 0..=usize::MAX);
    assert_eq!(quiz.answer(5), Some(false));
    answer_all(&mut quiz, &[6, 1, 1, 5, 11]);
    assert_eq!((quiz.question(), quiz.answer(6)), (Question::Pick, None));
    quiz.choose(at(0, 1));
    assert_eq!(quiz.view().feedback, Some(Feedback::NotReady { at: at(0, 1), missing: at(0, 2) }));
    for (cell, value) in [(at(0, 2), 2), (at(0, 1), 5), (at(1, 0), 6), (at(0, 0), 7)] {
        quiz.choose(cell);
        answer_all(&mut quiz, &[value]);
    }
    assert_eq!(quiz.question(), Question::Turn { at: at(0, 0), health: 5 });
    quiz.choose(at(1, 0));
    assert_eq!(quiz.view().feedback, Some(Feedback::Dies { at: at(1, 0), health: 5 }));
    quiz.choose(at(0, 1));
    quiz.choose(at(0, 2));
    let view = quiz.view();
    assert_eq!((view.done, view.length), (14, 14));
    assert_eq!(
        view.question,
        Question::Summary {
            asked: 14,
            unaided: 11,
            slips: vec![Slip::ZeroIsAlive],
            answer: Some(7)
        }
    );
}

#[test]
fn the_costlier_neighbour_is_right_if_he_survives_it() {
    let mut quiz = quiz(&[[9, -3], [0, 0]], TablePlan::ROW_BY_ROW, 4..=usize::MAX);
    quiz.choose(at(0, 1));
    assert_eq!(quiz.view().route, [at(0, 0), at(0, 1), at(1, 1)]);
}

#[test]
fn rooms_that_are_no_answer_change_nothing() {
    let mut picking = quiz(&CLASSIC, TablePlan::ROW_BY_ROW, 5..=usize::MAX);
    answer_all(&mut picking, &[6, 2]);
    let mut turning = quiz(&CLASSIC, TablePlan::ROW_BY_ROW, 9..=usize::MAX);
    for quiz in [&mut picking, &mut turning] {
        let before = (quiz.question(), quiz.view().feedback);
        quiz.choose(at(2, 2));
        quiz.choose(at(0, 3));
        assert_eq!((quiz.question(), quiz.view().feedback), before);
    }
}

#[test]
fn hints_alone_finish_every_plan_and_show_nothing_early() {
    for plan in [TablePlan::ROW_BY_ROW, TablePlan::EDGES_FIRST, TablePlan::DEFICIT] {
        let mut quiz = quiz(&CLASSIC, plan, 0..=usize::MAX);
        // Nine values take three hints each; three picks and two turns take two.
        for _ in 0..9 * 3 + 5 * 2 {
            let shown = (0..9)
                .filter(|&index| quiz.cell_source()(at(index / 3, index % 3)).value.is_some())
                .count();
            assert_eq!(shown, quiz.filled());
            let view = quiz.view();
            quiz.hint();
            assert_eq!(quiz.question() != view.question, view.last_hint);
        }
        assert_eq!(
            quiz.question(),
            Question::Summary { asked: 14, unaided: 0, slips: vec![], answer: Some(7) }
        );
    }
}

#[test]
fn each_plan_asks_in_its_own_order_and_floor() {
    answer_all(&mut quiz(&CLASSIC, TablePlan::EDGES_FIRST, 0..=99), &[6, 1, 1, 5, 2]);
    answer_all(&mut quiz(&CLASSIC, TablePlan::DEFICIT, 0..=7), &[5, 0, 0, 4, 1, 10, 4]);
}

#[test]
fn an_excerpt_ends_without_giving_the_answer_away() {
    let mut quiz = quiz(&CLASSIC, TablePlan::ROW_BY_ROW, 3..=6);
    assert_eq!(quiz.cell_source()(at(1, 2)).look, Look::Pending);
    assert_eq!(quiz.cell_source()(at(1, 1)).look, Look::Blank);
    answer_all(&mut quiz, &[5, 11, 6]);
    assert!(quiz.practice(1).is_some());
    assert_eq!(
        quiz.question(),
        Question::Summary { asked: 3, unaided: 3, slips: vec![], answer: None }
    );
}

#[test]
fn an_excerpt_that_ends_with_the_table_does_not_walk() {
    let mut quiz = quiz(&CLASSIC, TablePlan::ROW_BY_ROW, 8..=9);
    answer_all(&mut quiz, &[7]);
    assert_eq!((quiz.view().done, quiz.view().route), (9, vec![]));
}
