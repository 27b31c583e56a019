//! The crate's released items, with their types. If this stops compiling, a user's program does too.

use std::error::Error as StdError;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::str::FromStr;

use dungeon_dp::{
    Cause, Direction, Dungeon, Error, Failure, Fill, Method, Mistake, Move, Place, Position,
    Reading, Solution, Step, Steps, Trace, Verdict, Warning, check, min_health, parse, solve,
    trace,
};

fn is_plain<T: Clone + Debug + PartialEq + Eq + Send + Sync>() {}
fn is_key<T: Copy + Hash + Eq>() {}
fn is_text<T: FromStr<Err = Error>>() {}
fn is_shown<T: Display>() {}
fn is_error<T: StdError>() {}
fn is_shared<T: Debug + Send + Sync>() {}
fn seeks<T: DoubleEndedIterator<Item = Step> + ExactSizeIterator + FusedIterator + Clone>() {}

#[test]
fn the_types_keep_their_traits() {
    is_plain::<(Dungeon, Error, Cause, Place, Position, Direction, Reading, Warning)>();
    is_plain::<(Method, Mistake, Step, Fill, Move, Verdict<()>, Failure<()>)>();
    is_key::<(Method, Position)>();
    is_text::<Dungeon>();
    is_text::<Method>();
    is_shown::<Method>();
    is_shown::<Warning>();
    is_error::<Error>();
    is_shared::<(Solution, Trace)>();
    seeks::<Steps<'_>>();
}

#[test]
fn the_functions_and_fields_keep_their_types() -> Result<(), Error> {
    let Reading { dungeon, warnings, alternatives, .. } = parse("[[-2,-3],[-5,1]]")?;
    assert_eq!((warnings, alternatives), (Vec::<Warning>::new(), Vec::<Dungeon>::new()));
    assert_eq!(dungeon, Dungeon::new(2, 2, vec![-2, -3, -5, 1])?);
    assert_eq!((dungeon.rows(), dungeon.cols(), dungeon.rooms()[2]), (2_usize, 2_usize, -5_i32));
    assert_eq!(dungeon.to_rows(), [[-2_i32, -3], [-5, 1]]);

    let solution: Solution = solve(&dungeon);
    assert_eq!((min_health(&dungeon), solution.min_health()), (6_i64, 6_i64));
    assert_eq!(solution.table(), [[6_i64, 4], [6, 1]]);
    assert_eq!((Dungeon::MAX_SIDE, Dungeon::MAX_VALUE), (4096_usize, 1_000_000_000_i32));
    assert_eq!((solution.route()[1], solution.health()[1]), (Position::new(0, 1), 4_i64));

    let table: Trace = trace(&dungeon, Method::default());
    assert_eq!((table.len(), table.answer(), table.iter().len()), (7_usize, Some(6_i64), 7));
    let Some(Step::Fill(Fill { row, col, room, right, down, chosen, value, .. })) = table.at(3)
    else {
        panic!("step 3 is a fill")
    };
    assert_eq!((row, col, room, value), (0_usize, 0_usize, -2_i64, 6_i64));
    assert_eq!((right, down, chosen), (Some(4_i64), Some(6_i64), Some(Direction::Right)));
    let last = (&table).into_iter().next_back();
    assert!(
        matches!(last, Some(step @ Step::Move(Move { row: 1, col: 1, health: 2, .. })) if step.kind() == "move")
    );

    let Err(Error { cause, room, place, .. }) = parse("[[1,2],[3]]") else {
        panic!("it is ragged")
    };
    assert_eq!(cause, Cause::Ragged { expected: 2, found: 1 });
    assert!(matches!(
        (room, place),
        (None | Some(Position { .. }), Some(Place { line: 1, column: _ }))
    ));

    let Verdict::Failed(Failure { dungeon, expected, actual, mistake, .. }) =
        check(|dungeon: &Dungeon| Ok::<i64, ()>(min_health(dungeon) - 1))
    else {
        panic!("it is one too low")
    };
    assert_eq!((dungeon.rooms(), expected, actual), (&[0][..], 1_i64, Ok(0)));
    assert_eq!(mistake, Some(Mistake::ZeroIsAlive));
    Ok(())
}

#[test]
fn the_methods_keep_their_names() {
    let names: Vec<_> = Method::ALL.iter().map(Method::to_string).collect();
    let released = "table edges-first deficit push rolling-row rolling-column recursion memo \
        binary-search frontier greedy best-sum forward";
    assert!(released.split(' ').all(|name| names.iter().any(|known| known == name)));
}
