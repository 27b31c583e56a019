//! What a program's runs on a few small dungeons show of its table, and of what that means.

use fastrand::Rng;

use super::fit;
use super::layout::Spot;
use super::table::{Shape, Table};
use super::vote::{Elected, elect};
use crate::Dungeon;
use crate::check::reading::TableReading;
use crate::check::run::{Run, TELLING};

/// Squares, for programs that only those suit; and tall and wide, to tell rows from columns.
const SHAPES: [(usize, usize); 16] = [
    (1, 1),
    (1, 1),
    (1, 4),
    (4, 1),
    (2, 2),
    (2, 2),
    (2, 3),
    (3, 2),
    (3, 3),
    (3, 3),
    (3, 3),
    (2, 4),
    (3, 4),
    (4, 3),
    (5, 3),
    (4, 4),
];

/// The dungeons to record a program on before it is studied. Each value tells its room.
pub(crate) fn probes() -> Vec<Dungeon> {
    let mut rng = Rng::with_seed(174);
    let probe = |(index, (rows, cols)): (usize, (usize, usize))| {
        let mut rooms: Vec<i32> = Vec::new();
        while rooms.len() < rows * cols {
            let moves_left = rows - 1 - rooms.len() / cols + cols - 1 - rooms.len() % cols;
            // In every other probe great potions and monsters take turns, so that the floor matters.
            let room = match index % 2 {
                0 => rng.i32(TELLING..=40) * if rng.u32(0..3) == 0 { 1 } else { -1 },
                _ if (moves_left + index / 2).is_multiple_of(2) => rng.i32(42..=70),
                _ => -rng.i32(TELLING..=40),
            };
            if !rooms.contains(&room) {
                rooms.push(room);
            }
        }
        Dungeon::new(rows, cols, rooms).ok()
    };
    SHAPES.into_iter().enumerate().filter_map(probe).collect()
}

pub(crate) struct Study {
    pub(super) shape: Option<Shape>,
    /// `None` if no reading fits, and then no value is judged.
    pub(super) reading: Option<TableReading>,
    /// The table is filled from the entrance, and the answer taken from the princess's cell.
    pub(super) is_forward: bool,
    pub(super) runs: Vec<Run>,
    /// One for each run, if there is a shape.
    pub(super) tables: Vec<Table>,
}

impl Study {
    /// `runs` are of the [`probes`].
    pub(crate) fn new(runs: Vec<Run>) -> Self {
        let candidates =
            elect(&runs).into_iter().filter_map(|elected| Candidate::new(elected, &runs));
        match candidates.min_by(|a, b| b.merit.total_cmp(&a.merit)) {
            Some(Candidate { shape, tables, reading, is_forward, .. }) => {
                Self { shape: Some(shape), reading, is_forward, runs, tables }
            }
            None => {
                Self { shape: None, reading: None, is_forward: false, runs, tables: Vec::new() }
            }
        }
    }

    pub(super) fn samples(&self) -> impl Iterator<Item = (&Run, &Table)> {
        self.runs.iter().zip(&self.tables)
    }
}

struct Candidate {
    shape: Shape,
    tables: Vec<Table>,
    reading: Option<TableReading>,
    is_forward: bool,
    merit: f64,
}

impl Candidate {
    fn new(Elected { shape, support }: Elected, runs: &[Run]) -> Option<Self> {
        let tables: Vec<_> = runs.iter().map(|run| Table::new(run, &shape)).collect();
        let samples: Vec<_> = runs.iter().zip(&tables).collect();
        let flows_forward = flows_forward(&samples);
        let is_plain = samples.iter().all(|&(run, table)| has_one_value_a_room(run, table));
        let fit = (is_plain && !flows_forward).then(|| fit::best(&samples)).flatten();
        if fit.is_none() && support < 0.5 {
            return None;
        }
        let is_forward =
            flows_forward && samples.iter().any(|&(run, table)| answers_from_princess(run, table));
        // A function's arguments are a surer guide than the keys of its memo.
        let merit =
            fit.map_or(support / 2.0 + f64::from(u8::from(is_forward)) / 4.0, |(_, score)| {
                1.0 + score
            }) + if shape.is_function() { 0.3 } else { 0.0 };
        Some(Self { shape, reading: fit.map(|(reading, _)| reading), tables, is_forward, merit })
    }
}

/// Whether rooms mostly take their values from the rooms before them.
fn flows_forward(samples: &[(&Run, &Table)]) -> bool {
    let (mut forward, mut backward) = (0, 0);
    for &(run, table) in samples {
        for &(step, at) in &table.entries {
            let entries =
                table.operands(run, step, Some(at)).into_iter().filter_map(|one| one.entry);
            for from in entries.filter_map(|entry| table.room_of(entry)).map(Spot::from) {
                forward += usize::from(from.leads_to(at.into()));
                backward += usize::from(Spot::from(at).leads_to(from));
            }
        }
    }
    forward > 3 * backward
}

/// Not so in a table of pairs, or in a search that carries the health so far as an argument.
fn has_one_value_a_room(run: &Run, table: &Table) -> bool {
    let mut surplus = (table.entries.iter())
        .map(|&(step, _)| table.layout.surplus(&run.places.coordinates(run.steps[step].place)));
    let first = surplus.next();
    surplus.all(|other| Some(other) == first)
}

/// A binary search also walks forward, but only tests where it ends.
fn answers_from_princess(run: &Run, table: &Table) -> bool {
    let Some(answer) = run.answer().filter(|_| run.dungeon().rooms().len() > 1) else {
        return false;
    };
    let operands = table.operands(run, answer, None).into_iter().filter(|one| !one.is_tested);
    operands.filter_map(|one| table.room_of(one.entry?)).any(|at| at == run.dungeon().princess())
}
