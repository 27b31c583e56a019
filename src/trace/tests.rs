//! Most methods compute their steps and frames by arithmetic. Here the steps are replayed on plain
//! arrays, stacks and caches, to show that each is the algorithm that it claims to be.

use std::collections::HashMap;

use super::frame::{Criterion, Offered};
use super::*;
use crate::Direction::{self, Down, Right};
use crate::generate::Generator;
use crate::solve::Pair;

fn dungeons() -> impl Iterator<Item = Dungeon> {
    let shapes = [(1, 1), (1, 4), (4, 1), (2, 2), (3, 3), (2, 10), (10, 2), (4, 5)];
    shapes
        .into_iter()
        .flat_map(|(rows, cols)| Generator::new(174).dungeons(rows, cols, -6..=5).take(6))
}

/// Calls `check` after each step of the method's own work, with the number of steps done.
fn replay<S: Default>(method: Method, check: impl Fn(&mut S, &Dungeon, &Trace, Step, usize)) {
    for dungeon in dungeons() {
        let (trace, mut state) = (trace(&dungeon, method), S::default());
        assert!(
            dungeon
                .positions()
                .all(|at| trace.cell_source(0)(at) == Cell::BLANK && trace.origin(at, 0).is_none())
        );
        assert!(trace.outcome().work_steps > 0);
        for done in 1..=trace.outcome().work_steps {
            check(&mut state, &dungeon, &trace, trace.at(done - 1).unwrap(), done);
        }
    }
}

#[test]
fn a_cell_is_explained_by_a_step_whose_result_it_holds() {
    for method in [Method::Frontier, Method::Push] {
        replay(method, |(): &mut (), dungeon, trace, _, done| {
            for at in dungeon.positions() {
                let cell = trace.cell_source(done)(at);
                match trace.origin(at, done).map(|origin| origin.step) {
                    Some(Step::Weigh(weigh)) => {
                        assert_eq!((weigh.beaten_by, weigh.count), (None, cell.count));
                    }
                    Some(Step::Offer(offer)) => {
                        assert_eq!(Some(offer.arithmetic.value), cell.value);
                    }
                    Some(_) => assert_eq!(at, dungeon.princess()),
                    None => assert_eq!(cell, Cell::BLANK),
                }
            }
        });
    }
}

type Values = HashMap<Position, i64>;

fn assert_shows(trace: &Trace, dungeon: &Dungeon, done: usize, values: &Values) {
    for at in dungeon.positions() {
        assert_eq!(
            trace.cell_source(done)(at).value,
            values.get(&at).copied(),
            "{at} after {done}"
        );
        if values.contains_key(&at) {
            assert_eq!(trace.origin(at, done).unwrap().at, Some(at));
        }
        assert!(trace.algorithm.origin(at, done) < Some(done), "{at} after {done}");
    }
}

/// Checks a fill against the cells written so far, and writes it.
fn write(values: &mut Values, dungeon: &Dungeon, fill: Fill, floor: i64) {
    let [right, down] =
        Direction::BOTH.map(|way| dungeon.next(fill.at(), way).map(|next| values[&next]));
    let next = right.into_iter().chain(down).min().unwrap_or(floor);
    assert_eq!(
        (fill.right, fill.down, fill.value),
        (right, down, (next - dungeon.room(fill.at())).max(floor))
    );
    values.insert(fill.at(), fill.value);
}

#[test]
fn tables_read_only_what_they_have_written() {
    for method in [Method::Table, Method::EdgesFirst, Method::Deficit] {
        replay(method, |values: &mut Values, dungeon, trace, step, done| {
            match step {
                Step::Fill(fill) => write(values, dungeon, fill, 1),
                Step::Deficit(fill) => write(values, dungeon, fill, 0),
                Step::Candidates(step) => {
                    write(values, dungeon, step.fill, 1);
                    let via = |need: Option<i64>| (need.unwrap() - step.fill.room).max(1);
                    assert_eq!(
                        (step.via_right, step.via_down),
                        (via(step.fill.right), via(step.fill.down))
                    );
                }
                Step::AddOne { deficit, answer } => assert_eq!(
                    (deficit, Some(answer)),
                    (values[&Position::ENTRANCE], trace.answer())
                ),
                other => panic!("{other:?}"),
            }
            assert_shows(trace, dungeon, done, values);
            assert_eq!(trace.frame(done).cost, Cost { work: values.len(), memory: values.len() });
        });
    }
}

#[test]
fn each_table_has_its_own_order_and_cues() {
    let dungeon = Dungeon::new(3, 3, vec![0; 9]).unwrap();
    let order = |method| {
        let trace = trace(&dungeon, method);
        (1..=9)
            .map(|done| dungeon.index(trace.frame(done).explanation.unwrap().at.unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(order(Method::Table), [8, 7, 6, 5, 4, 3, 2, 1, 0]);
    assert_eq!(order(Method::EdgesFirst), [8, 7, 6, 5, 2, 4, 3, 1, 0]);
    assert_eq!(order(Method::Deficit), [8, 7, 6, 5, 2, 4, 1, 3, 0]);
    assert_eq!(order(Method::RollingColumn), [8, 5, 2, 7, 4, 1, 6, 3, 0]);
    let cues = [1, 2, 4, 6]
        .map(|done| trace(&dungeon, Method::EdgesFirst).frame(done).explanation.unwrap().cues);
    assert_eq!(
        cues,
        [["fill", "princess"], ["fill", "last-row"], ["fill", "last-col"], ["candidates", "inner"]]
    );
}

#[test]
fn push_keeps_the_lowest_offer_and_only_finished_cells_make_one() {
    replay(Method::Push, |values: &mut Values, dungeon, trace, step, done| {
        match step {
            Step::Fill(fill) => write(values, dungeon, fill, 1),
            Step::Offer(offer) => {
                assert_eq!(trace.cell_source(done - 1)(offer.from).look, Look::Filled);
                let (value, held) = (
                    (values[&offer.from] - dungeon.room(offer.at)).max(1),
                    values.get(&offer.at).copied(),
                );
                assert_eq!(
                    (offer.arithmetic.value, offer.held, offer.taken),
                    (value, held, held.is_none_or(|held| value < held))
                );
                values.insert(offer.at, held.unwrap_or(value).min(value));
                assert_eq!(offer.value, values[&offer.at]);
                let last = dungeon.next(offer.at, Right).unwrap_or(offer.from) == offer.from;
                assert_eq!(
                    trace.cell_source(done)(offer.at).look,
                    if last { Look::Filled } else { Look::Pending }
                );
            }
            other => panic!("{other:?}"),
        }
        assert_shows(trace, dungeon, done, values);
        assert_eq!(trace.frame(done).cost, Cost { work: done, memory: values.len() });
    });
}

#[test]
fn rolling_methods_need_only_their_array() {
    for (method, along) in [(Method::RollingRow, Right), (Method::RollingColumn, Down)] {
        replay(
            method,
            |array: &mut HashMap<usize, (Position, i64)>, dungeon, trace, step, done| {
                let Step::Overwrite(step) = step else { panic!("{step:?}") };
                let held = |slot| array.get(&slot).map(|&(_, value)| value);
                assert_eq!(
                    (step.fill.neighbour(along), step.fill.neighbour(along.other())),
                    (held(step.slot + 1), held(step.slot))
                );
                assert_eq!(step.old, held(step.slot));
                assert!(
                    matches!(trace.frame(done - 1).structure, Some(DataStructure::Array { next, .. }) if next == Some(step.slot))
                );
                array.insert(step.slot, (step.fill.at(), step.fill.value));
                let live = dungeon
                    .positions()
                    .filter(|&at| trace.cell_source(done)(at).look == Look::Filled);
                assert!(live.eq(
                    dungeon.positions().filter(|at| array.values().any(|(held, _)| held == at))
                ));
                let Some(DataStructure::Array { len, skipped, slots, written, next }) =
                    trace.frame(done).structure
                else {
                    panic!()
                };
                assert!(
                    (skipped..skipped + slots.len()).contains(&step.slot)
                        && written == Some(step.slot)
                );
                assert!(
                    slots
                        .iter()
                        .zip(skipped..)
                        .all(|(&value, slot)| value == array.get(&slot).map(|held| held.1))
                );
                assert_eq!(
                    (trace.frame(done).cost, next.is_none()),
                    (Cost { work: done, memory: len }, done == dungeon.rooms().len())
                );
            },
        );
    }
}

/// The textbook function, logging what it does.
fn need(
    dungeon: &Dungeon,
    at: Position,
    cache: &mut Option<Values>,
    log: &mut Vec<(&'static str, Position)>,
) -> i64 {
    if let Some(&value) = cache.as_ref().and_then(|cache| cache.get(&at)) {
        log.push(("recall", at));
        return value;
    }
    log.push(("call", at));
    let next = Direction::BOTH.into_iter().filter_map(|way| dungeon.next(at, way));
    let value = (next.map(|next| need(dungeon, next, cache, log)).min().unwrap_or(1)
        - dungeon.room(at))
    .max(1);
    log.push(("return", at));
    cache.as_mut().map(|cache| cache.insert(at, value));
    value
}

#[derive(Default)]
struct TopDown {
    log: Vec<(&'static str, Position)>,
    stack: Vec<Position>,
    visits: HashMap<Position, usize>,
    values: Values,
}

#[test]
fn top_down_methods_make_the_calls_of_the_real_recursion() {
    for (method, cached) in [(Method::Recursion, false), (Method::Memo, true)] {
        replay(
            method,
            |TopDown { log, stack, visits, values }: &mut TopDown, dungeon, trace, step, done| {
                if done == 1 {
                    need(dungeon, Position::ENTRANCE, &mut cached.then(Values::new), log);
                    assert_eq!(log.len(), trace.outcome().work_steps);
                }
                let (kind, room) = log[done - 1];
                *visits.entry(room).or_default() += usize::from(kind != "return");
                match step {
                    Step::Call { at, caller, visits: count } => {
                        assert_eq!(
                            (kind, at, caller, count),
                            ("call", room, stack.last().copied(), visits[&room])
                        );
                        stack.push(at);
                        values.remove(&at);
                    }
                    Step::Recall { at, caller, value } => assert_eq!(
                        (kind, at, Some(&caller), value),
                        ("recall", room, stack.last(), values[&room])
                    ),
                    Step::Return(fill) => {
                        assert_eq!((kind, fill.at(), stack.pop()), ("return", room, Some(room)));
                        write(values, dungeon, fill, 1);
                    }
                    other => panic!("{other:?}"),
                }
                assert_shows(trace, dungeon, done, values);
                for at in dungeon.positions() {
                    let cell = trace.cell_source(done)(at);
                    assert_eq!(
                        (cell.count, cell.look == Look::Pending),
                        (visits.get(&at).copied().unwrap_or(0), stack.contains(&at))
                    );
                }
                let (frame, skipped) = (trace.frame(done), stack.len().saturating_sub(8));
                assert_eq!(
                    frame.structure,
                    Some(DataStructure::Stack { skipped, calls: stack[skipped..].to_vec() })
                );
                let memory = stack.len() + if cached { values.len() } else { 0 };
                assert_eq!(frame.cost, Cost { work: visits.values().sum(), memory });
            },
        );
    }
}

#[derive(Default)]
struct Search {
    interval: Option<(i64, i64)>,
    guess: i64,
    alive: Values,
    flooded: usize,
    work: usize,
}

#[test]
fn binary_search_floods_each_guess_and_keeps_the_right_half() {
    replay(Method::BinarySearch, |search: &mut Search, dungeon, trace, step, done| {
        match step {
            Step::Guess(guess) => {
                let worst = i64::from(*dungeon.rooms().iter().min().unwrap()).min(0);
                let first =
                    (1, 1 - worst * i64::try_from(dungeon.rows() + dungeon.cols() - 1).unwrap());
                assert_eq!((guess.low, guess.high), *search.interval.get_or_insert(first));
                assert_eq!(guess.health, guess.low + (guess.high - guess.low) / 2);
                (search.guess, search.flooded, search.alive) = (guess.health, 0, Values::new());
            }
            Step::Reach(reach) => {
                let [left, above] =
                    Direction::BOTH.map(|way| search.alive.get(&reach.at.before(way)?).copied());
                let entering =
                    if search.flooded == 0 { Some(search.guess) } else { left.max(above) };
                let leaving = entering
                    .map(|health| health + dungeon.room(reach.at))
                    .filter(|&health| health > 0);
                assert_eq!(
                    (reach.at, reach.entering, reach.leaving),
                    (dungeon.position(search.flooded), entering, leaving)
                );
                assert_eq!(
                    reach.chosen.and_then(|way| if way == Right { left } else { above }),
                    left.max(above)
                );
                search.alive.extend(leaving.map(|health| (reach.at, health)));
                (search.flooded, search.work) = (search.flooded + 1, search.work + 1);
            }
            Step::Verdict(verdict) => {
                let (low, high) = search.interval.unwrap();
                assert_eq!(verdict.survived, search.alive.contains_key(&dungeon.princess()));
                assert_eq!(
                    trace.origin(dungeon.princess(), done).map(|origin| origin.step),
                    trace.at(done - 2)
                );
                assert_eq!(done == trace.outcome().work_steps, verdict.low == verdict.high);
                search.interval = Some(if verdict.survived {
                    (low, search.guess)
                } else {
                    (search.guess + 1, high)
                });
            }
            other => panic!("{other:?}"),
        }
        assert_shows(trace, dungeon, done, &search.alive);
        let Some(DataStructure::Interval { low, high, guess, .. }) = trace.frame(done).structure
        else {
            panic!()
        };
        let marked = if done == trace.outcome().work_steps { low } else { search.guess };
        assert_eq!((Some((low, high)), guess), (search.interval, Some(marked)));
        assert_eq!(trace.frame(done).cost, Cost { work: search.work, memory: search.flooded });
    });
}

/// The pair of every route from the entrance through `at`.
fn all_pairs(dungeon: &Dungeon, at: Position) -> Vec<Pair> {
    let earlier = Direction::BOTH
        .into_iter()
        .filter_map(|way| at.before(way))
        .flat_map(|from| all_pairs(dungeon, from));
    let start = (at == Position::ENTRANCE).then_some(Pair::START);
    earlier.chain(start).map(|pair| pair.after(dungeon.room(at))).collect()
}

#[test]
fn the_frontier_keeps_exactly_the_unbeaten_pairs() {
    replay(
        Method::Frontier,
        |offers: &mut HashMap<Position, Vec<Offered>>, dungeon, trace, step, done| {
            let Step::Weigh(step) = step else { panic!("{step:?}") };
            let here = offers.entry(step.at).or_default();
            here.push(Offered { pair: step.pair, kept: step.beaten_by.is_none() });
            assert_eq!(
                trace.frame(done).structure,
                Some(DataStructure::Pairs { skipped: 0, offers: here.clone() })
            );
            let kept: Vec<_> =
                here.iter().filter(|offer| offer.kept).map(|offer| offer.pair).collect();
            assert_eq!(
                (step.count, trace.cell_source(done)(step.at)),
                (kept.len(), Cell::of_pairs(&kept))
            );
            if !matches!(trace.at(done), Some(Step::Weigh(next)) if next.at == step.at) {
                let all = all_pairs(dungeon, step.at);
                let beats = |a: &Pair, b: &Pair| a != b && a.need <= b.need && a.total >= b.total;
                let mut unbeaten: Vec<_> = all
                    .iter()
                    .copied()
                    .filter(|pair| !all.iter().any(|other| beats(other, pair)))
                    .collect();
                unbeaten.sort_by_key(|pair| pair.need);
                unbeaten.dedup();
                assert_eq!(kept, unbeaten);
            }
            let held = offers.values().flatten().filter(|offer| offer.kept).count();
            assert_eq!(trace.frame(done).cost, Cost { work: done, memory: 2 * held });
        },
    );
}

#[test]
fn wrong_methods_show_what_they_keep() {
    for method in [Method::Greedy, Method::BestSum, Method::Forward] {
        replay(method, |values: &mut Values, dungeon, trace, step, done| {
            let (at, value, memory) = match step {
                Step::Choice(step) => (step.at, step.pair.need, 2),
                Step::KeepTotal(step) => (step.at, step.pair.total, done),
                Step::KeepPair(step) => (step.at, step.pair.need, 2 * done),
                other => panic!("{other:?}"),
            };
            values.insert(at, value);
            assert_shows(trace, dungeon, done, values);
            assert_eq!(trace.frame(done).cost, Cost { work: done, memory });
        });
    }
}

#[test]
fn a_loss_exists_exactly_when_the_answer_is_wrong_and_names_the_fatal_choice() {
    for &method in Method::ALL {
        let mut losses = 0;
        for dungeon in Generator::new(174).dungeons(3, 4, -5..=4).take(if method.is_wrong() {
            1500
        } else {
            5
        }) {
            let (trace, truth) = (trace(&dungeon, method), crate::min_health(&dungeon));
            assert_eq!(trace.loss().is_some(), trace.answer() != Some(truth));
            let Some(Loss { at, done, kept, dropped, criterion }) = trace.loss() else { continue };
            losses += 1;
            assert!(dropped.start == truth && kept.start > truth);
            assert!(match criterion {
                Criterion::NextRoom => kept.room >= dropped.room,
                Criterion::Total => kept.pair.total >= dropped.pair.total,
                Criterion::Need => kept.pair.need <= dropped.pair.need,
            });
            let explanation = trace.frame(done).explanation.unwrap();
            assert_eq!(explanation.at, Some(at));
            assert!(
                explanation
                    .sources
                    .iter()
                    .all(|source| source.at == if source.won { kept.via } else { dropped.via })
            );
        }
        assert_eq!(losses > 0, method.is_wrong(), "{method}");
    }
}

#[test]
fn a_frame_counts_the_rooms_walked() {
    let trace = trace(&Dungeon::new(2, 2, vec![0; 4]).unwrap(), Method::Table);
    assert_eq!([0, 4, 5, 7, 99].map(|done| trace.frame(done).walked), [0, 0, 1, 3, 3]);
}

fn classic(method: Method) -> Trace {
    trace(&Dungeon::new(3, 3, vec![-2, -3, 3, -5, -10, 1, 10, 30, -5]).unwrap(), method)
}

#[test]
fn a_step_names_the_neighbours_that_it_read_and_the_one_that_won() {
    let sources = |trace: Trace, done| {
        let sources = trace.frame(done).explanation.unwrap().sources;
        sources.iter().map(|source| (source.at.row, source.at.col, source.won)).collect::<Vec<_>>()
    };
    assert_eq!(sources(classic(Method::Table), 5), [(1, 2, false), (2, 1, true)]);
    assert_eq!(sources(classic(Method::BestSum), 8), [(2, 0, true), (1, 1, false)]);
    let level = Dungeon::new(2, 2, vec![0; 4]).unwrap();
    assert_eq!(sources(trace(&level, Method::BinarySearch), 5), [(1, 0, false), (0, 1, true)]);
}

#[test]
fn structures_start_as_the_listings_do_and_stay_centred() {
    let slots = vec![None, None, Some(1)];
    let array = DataStructure::Array { len: 3, skipped: 0, slots, written: None, next: Some(2) };
    assert_eq!(classic(Method::RollingRow).frame(0).structure, Some(array));
    let interval = DataStructure::Interval { bound: 51, low: 1, high: 51, guess: None };
    assert_eq!(classic(Method::BinarySearch).frame(0).structure, Some(interval));
    assert_eq!([0, 10, 19].map(|centre| frame::listed(20, centre)), [0..8, 6..14, 12..20]);
}

#[test]
fn a_limit_step_says_how_far_the_method_came() {
    let stop = |method, side| {
        let dungeon = Dungeon::new(side, side, vec![-1; side * side]).unwrap();
        let trace = trace(&dungeon, method);
        let cells = trace.cell_source(trace.len());
        let counts: Vec<_> =
            dungeon.positions().map(|at| cells(at).count).filter(|&count| count > 0).collect();
        let shown = Step::Limit {
            steps: STEP_LIMIT,
            rooms: counts.len(),
            peak: *counts.iter().max().unwrap(),
        };
        assert_eq!(trace.iter().next_back(), Some(shown));
    };
    stop(Method::Recursion, 12);
    (225..=228).for_each(|side| stop(Method::Frontier, side));
}

#[test]
fn three_methods_can_be_predicted_and_three_are_wrong() {
    let all =
        |test: fn(&Method) -> bool| Method::ALL.iter().copied().filter(test).collect::<Vec<_>>();
    assert_eq!(
        all(|method| method.plan().is_some()),
        [Method::Table, Method::EdgesFirst, Method::Deficit]
    );
    assert_eq!(all(|method| method.is_wrong()), [Method::Greedy, Method::BestSum, Method::Forward]);
    assert_eq!(format!("{:?}", classic(Method::Deficit)), "Trace { method: Deficit, len: 15, .. }");
}
