//! The known wrong solutions, as programs whose answers a student's can be matched against.

use serde::Serialize;

use super::cases::SMALL;
use crate::edit::Axis;
use crate::solve::{ALIVE, forward_pairs};
use crate::{Direction, Dungeon, Method, Position, min_health, trace};

/// A wrong solution that people write. One that a [`Method`] animates has that method's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mistake {
    /// A forward table with one pair of need and total per room.
    Forward,
    /// A forward table that picks the previous room by its need alone.
    ForwardByNeed,
    /// Stepping to the larger neighbour.
    Greedy,
    /// Pricing the route with the largest total.
    BestSum,
    /// Moving in four directions.
    FourDirections,
    /// Counting only the best final total.
    FinalTotal,
    /// Adding up damage and ignoring potions.
    IgnoresPotions,
    /// Taking the column count from the row count.
    SquareOnly,
    /// A binary search that stops at 2000.
    CappedSearch,
    /// No floor of 1 along the last row and column.
    NoEdgeFloor,
    /// A floor of 0 on the last column.
    ZeroFloorColumn,
    /// No floor at all.
    ForgotFloor,
    /// Adding the room instead of subtracting it.
    AddedRoom,
    /// Taking the larger neighbour in the table.
    LargerNeighbour,
    /// Counting 0 health as alive.
    ZeroIsAlive,
}

/// What a wrong program answers; `None` where it would crash, or take too long to know.
type Model = fn(&Dungeon) -> Option<i64>;

/// Some mistakes are written in more than one way.
const MODELS: &[(Mistake, Model)] = &[
    (Mistake::Forward, |d| trace(d, Method::Forward).answer()),
    (Mistake::ForwardByNeed, forward_by_need),
    (Mistake::ForwardByNeed, |d| forward_by_need(&d.transposed().ok()?)),
    (Mistake::Greedy, |d| trace(d, Method::Greedy).answer()),
    (Mistake::Greedy, |d| trace(&d.transposed().ok()?, Method::Greedy).answer()),
    (Mistake::BestSum, |d| trace(d, Method::BestSum).answer()),
    (Mistake::BestSum, |d| trace(&d.transposed().ok()?, Method::BestSum).answer()),
    (Mistake::FourDirections, four_directions),
    (Mistake::FinalTotal, |d| Some(backward(d, Inputs::raw).max(ALIVE))),
    (Mistake::IgnoresPotions, |d| Some(backward(d, |cell| cell.next - cell.room.min(0)))),
    (Mistake::SquareOnly, square_only),
    (Mistake::CappedSearch, |d| {
        Some(Some(min_health(d)).filter(|&need| need <= 2000).unwrap_or(-1))
    }),
    (Mistake::NoEdgeFloor, |d| {
        Some(backward(d, |cell| cell.floored_if(cell.last_row == cell.last_col)))
    }),
    (Mistake::NoEdgeFloor, |d| {
        Some(backward(d, |cell| cell.floored_if(!cell.last_row && !cell.last_col)))
    }),
    (Mistake::ZeroFloorColumn, |d| {
        Some(backward(d, |cell| cell.raw().max((!cell.last_col || cell.last_row).into())))
    }),
    (Mistake::ZeroFloorColumn, |d| {
        Some(backward(d, |cell| cell.raw().max((!cell.last_col).into())))
    }),
    (Mistake::ForgotFloor, |d| Some(backward(d, Inputs::raw))),
    (Mistake::ForgotFloor, |d| {
        Some(backward(d, |cell| cell.floored_if(cell.last_row && cell.last_col)))
    }),
    (Mistake::AddedRoom, |d| Some(backward(d, |cell| (cell.next + cell.room).max(ALIVE)))),
    (Mistake::LargerNeighbour, |d| Some(backward(d, |cell| (cell.larger - cell.room).max(ALIVE)))),
    (Mistake::ZeroIsAlive, |d| Some(min_health(d) - 1)),
    (Mistake::ZeroIsAlive, |d| Some(backward(d, |cell| cell.raw().max(0)))),
];

/// The models that have agreed with a solution so far.
pub(super) struct Suspects(Vec<Suspect>);

struct Suspect {
    mistake: Mistake,
    model: Model,
    /// It has predicted a wrong answer. A model that has only agreed on right ones shows nothing.
    implicated: bool,
}

impl Suspects {
    pub(super) fn everyone() -> Self {
        Self(
            MODELS
                .iter()
                .map(|&(mistake, model)| Suspect { mistake, model, implicated: false })
                .collect(),
        )
    }

    /// Clears the models that disagree. `given` is `None` where the solution gave no integer.
    pub(super) fn observe(&mut self, dungeon: &Dungeon, given: Option<i64>, expected: i64) {
        self.0.retain_mut(|suspect| {
            let Some(predicted) = (suspect.model)(dungeon) else { return true };
            suspect.implicated |= predicted != expected;
            given == Some(predicted)
        });
    }

    pub(super) fn culprit(&self) -> Option<Mistake> {
        let mut left =
            self.0.iter().filter(|suspect| suspect.implicated).map(|suspect| suspect.mistake);
        left.next().filter(|&first| left.all(|other| other == first))
    }
}

/// What a backward table has to hand when it fills a cell.
struct Inputs {
    room: i64,
    /// The smaller and the larger of the neighbours; both 1 in the princess's room.
    next: i64,
    larger: i64,
    last_row: bool,
    last_col: bool,
}

impl Inputs {
    fn raw(&self) -> i64 {
        self.next - self.room
    }

    fn floored_if(&self, floored: bool) -> i64 {
        if floored { self.raw().max(ALIVE) } else { self.raw() }
    }
}

fn backward(dungeon: &Dungeon, rule: fn(&Inputs) -> i64) -> i64 {
    let mut table = vec![0; dungeon.rooms().len()];
    for at in dungeon.positions().rev() {
        let [right, down] =
            Direction::BOTH.map(|way| dungeon.next(at, way).map(|next| table[dungeon.index(next)]));
        table[dungeon.index(at)] = rule(&Inputs {
            room: dungeon.room(at),
            next: right.into_iter().chain(down).min().unwrap_or(ALIVE),
            larger: right.max(down).unwrap_or(ALIVE),
            last_row: down.is_none(),
            last_col: right.is_none(),
        });
    }
    table[0]
}

/// Picks the previous room before adding this one, left on a tie.
fn forward_by_need(dungeon: &Dungeon) -> Option<i64> {
    forward_pairs(dungeon, |before, _| (before.need, 0)).last().map(|pair| pair.need)
}

fn square_only(dungeon: &Dungeon) -> Option<i64> {
    let square = dungeon.without(Axis::Cols, dungeon.rows()..usize::MAX)?;
    (square.rows() == square.cols()).then(|| min_health(&square))
}

fn four_directions(dungeon: &Dungeon) -> Option<i64> {
    fn need(dungeon: &Dungeon, at: Position, visited: u32) -> Option<i64> {
        let visited = visited | 1 << dungeon.index(at);
        let neighbours = Direction::BOTH
            .into_iter()
            .flat_map(|way| [dungeon.next(at, way), at.before(way)])
            .flatten();
        let unvisited = neighbours.filter(|&next| visited & 1 << dungeon.index(next) == 0);
        let next = if at == dungeon.princess() {
            ALIVE
        } else {
            unvisited.filter_map(|next| need(dungeon, next, visited)).min()?
        };
        Some((next - dungeon.room(at)).max(ALIVE))
    }
    (dungeon.rooms().len() <= SMALL).then(|| need(dungeon, Position::ENTRANCE, 0))?
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Verdict, check};

    #[test]
    fn the_models_give_the_published_wrong_answers() {
        let published: [(Mistake, &[&[i32]], i64); 10] = [
            (Mistake::Forward, &[&[0, -1, 2, -1], &[0, 0, 0, -2]], 3),
            (Mistake::ForwardByNeed, &[&[0, 1], &[0, -1]], 2),
            (Mistake::Greedy, &[&[0, 0, 0], &[0, -1, 0]], 2),
            (Mistake::FourDirections, &[&[0, 0, 1], &[0, 1, -2]], 1),
            (Mistake::FinalTotal, &[&[-1, 1]], 1),
            (Mistake::IgnoresPotions, &[&[1, -1]], 2),
            (Mistake::SquareOnly, &[&[0, -1]], 1),
            (Mistake::CappedSearch, &[&[-1000, -1000]], -1),
            (Mistake::NoEdgeFloor, &[&[0, -1, 0], &[-1, 1, 0]], 1),
            (Mistake::ZeroFloorColumn, &[&[1], &[0]], 0),
        ];
        for (mistake, rows, wrong) in published {
            let dungeon = Dungeon::new(rows.len(), rows[0].len(), rows.concat()).unwrap();
            let (_, model) = MODELS.iter().find(|(other, _)| *other == mistake).unwrap();
            assert_eq!(model(&dungeon), Some(wrong), "{mistake:?}");
        }
    }

    #[test]
    fn each_way_of_writing_a_mistake_has_its_own_answers() {
        let dungeons =
            ["5", "5,0", "5;0", "5,0;0,0", "-5,-1"].map(|text| crate::read::link(text).unwrap());
        let answers = |mistake| -> Vec<_> {
            let models = MODELS.iter().filter(|(other, _)| *other == mistake);
            models
                .map(|(_, model)| dungeons.each_ref().map(|dungeon| model(dungeon).unwrap_or(99)))
                .collect()
        };
        assert_eq!(answers(Mistake::NoEdgeFloor), [[1, -4, -4, 1, 7], [-4, -4, -4, 1, 7]]);
        assert_eq!(answers(Mistake::ZeroFloorColumn), [[1, 1, 0, 1, 7], [0, 1, 0, 1, 7]]);
        assert_eq!(answers(Mistake::ForgotFloor), [[-4, -4, -4, -4, 7], [1, -4, -4, -4, 7]]);
        assert_eq!(answers(Mistake::AddedRoom), [[6, 6, 6, 6, 1]]);
        assert_eq!(answers(Mistake::LargerNeighbour), [[1, 1, 1, 1, 7]]);
        assert_eq!(answers(Mistake::ZeroIsAlive), [[0, 0, 0, 0, 6], [0, 0, 0, 0, 7]]);
        assert_eq!(answers(Mistake::SquareOnly), [[1, 1, 99, 1, 6]]);
        assert_eq!(answers(Mistake::FourDirections), [[1, 1, 1, 1, 7]]);
    }

    #[test]
    fn no_mistake_is_named_while_several_fit() {
        let mut suspects = Suspects::everyone();
        suspects.observe(&crate::read::link("1").unwrap(), Some(0), 1);
        assert_eq!(suspects.culprit(), None);
    }

    #[test]
    fn every_model_is_caught_small_and_told_from_the_others() {
        for &(mistake, model) in MODELS {
            let Verdict::Failed(failure) = check(|dungeon| model(dungeon).ok_or(())) else {
                panic!("{mistake:?} passed")
            };
            assert_eq!(failure.mistake, Some(mistake));
            assert!(failure.dungeon.rooms().len() <= 12, "{mistake:?}");
        }
    }
}
