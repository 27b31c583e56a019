//! Predict mode: the student fills the table, first in order and then freely, and walks the route.

mod log;

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

pub(crate) use self::log::QuizLog;
use super::counterexample::practice;
use super::slip::Slip;
use crate::trace::{Cell, CellSource, Explanation, Look, Measure, TablePlan};
use crate::{Direction, Dungeon, Position, Solution};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Question {
    /// What goes in this cell?
    Value {
        at: Position,
        explanation: Box<Explanation>,
    },
    /// Which cell can be filled next?
    Pick,
    /// Which way can he go from here?
    Turn {
        at: Position,
        health: i64,
    },
    Summary {
        asked: usize,
        unaided: usize,
        slips: Vec<Slip>,
        answer: Option<i64>,
    },
}

/// How the last attempt went.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Feedback {
    Filled { at: Position, value: i64, revealed: bool },
    Miscounted { given: i64, slip: Option<Slip> },
    Ready { at: Position },
    NotReady { at: Position, missing: Position },
    Survives { at: Position, health: i64 },
    Dies { at: Position, health: i64 },
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct QuizView {
    pub question: Question,
    pub feedback: Option<Feedback>,
    pub hints: usize,
    /// The next hint is the answer.
    pub last_hint: bool,
    pub measure: Measure,
    /// Cells filled plus rooms walked, and what that comes to in the end.
    pub done: usize,
    pub length: usize,
    pub route: Vec<Position>,
}

pub(crate) struct Quiz {
    solution: Arc<Solution>,
    plan: TablePlan,
    /// The quiz is over when this many steps are done.
    end: usize,
    /// How many cells are filled in the method's order, and how many will be.
    in_order: usize,
    in_order_goal: usize,
    /// The cells filled after those, and the one chosen next.
    picked: Vec<Position>,
    aim: Option<Position>,
    route: Vec<Position>,
    feedback: Option<Feedback>,
    hints: usize,
    /// The current question has had a wrong answer or a hint.
    aided: bool,
    asked: usize,
    unaided: usize,
    slips: Vec<Slip>,
}

impl Quiz {
    /// A quiz with `steps.start()` steps given, which ends when `steps.end()` are done.
    pub(crate) fn new(
        solution: Arc<Solution>,
        plan: TablePlan,
        steps: RangeInclusive<usize>,
    ) -> Self {
        let area = solution.dungeon().rooms().len();
        let end = (*steps.end()).min(area + solution.route().len());
        let start = (*steps.start()).min(end);
        let in_order = start.min(area);
        let mut quiz = Self {
            route: solution.route()[..start - in_order].to_vec(),
            solution,
            plan,
            end,
            in_order,
            // An excerpt asks for exactly the cells that its author chose.
            in_order_goal: if end < area { end } else { (in_order + area).div_ceil(2) },
            picked: Vec::new(),
            aim: None,
            feedback: None,
            hints: 0,
            aided: false,
            asked: 0,
            unaided: 0,
            slips: Vec::new(),
        };
        quiz.take_forced_moves();
        quiz
    }

    pub(crate) fn view(&self) -> QuizView {
        let question = self.question();
        QuizView {
            last_hint: self.hints == hints_before_answer(&question),
            question,
            feedback: self.feedback.clone(),
            hints: self.hints,
            measure: Measure::with_floor(self.plan.floor),
            done: self.done(),
            length: self.length(),
            route: self.route.clone(),
        }
    }

    /// The table, without any value that is still to be answered.
    pub(crate) fn cell_source(&self) -> CellSource<'_> {
        let asked = self.asked_cell();
        Box::new(move |at| match self.is_filled(at) {
            true => Cell::filled(self.plan.value(&self.solution, at)),
            false if asked == Some(at) => Cell::new(Look::Pending, None),
            false => Cell::BLANK,
        })
    }

    /// Judges a value for the cell that is asked; `None` if none is.
    pub(crate) fn answer(&mut self, given: i64) -> Option<bool> {
        let at = self.asked_cell()?;
        let fill = self.plan.fill(&self.solution, at);
        if given == fill.value {
            self.fill(at, false);
        } else {
            let slip = Slip::diagnose(&fill, self.plan.floor, given);
            self.slips.extend(slip.filter(|slip| !self.slips.contains(slip)));
            self.miss(Feedback::Miscounted { given, slip });
        }
        Some(given == fill.value)
    }

    /// Judges a room as the next cell to fill or the knight's next move, whichever is asked.
    pub(crate) fn choose(&mut self, at: Position) {
        match self.question() {
            _ if !self.dungeon().contains(at) => {}
            Question::Pick if !self.is_filled(at) => {
                if let Some(missing) = self.missing_input(at) {
                    return self.miss(Feedback::NotReady { at, missing });
                }
                self.aim = Some(at);
                self.pass(Feedback::Ready { at });
            }
            Question::Turn { at: from, health } if from.toward(at).is_some() => {
                if health < self.solution.need(at) {
                    return self.miss(Feedback::Dies { at, health });
                }
                self.route.push(at);
                self.pass(Feedback::Survives { at, health });
            }
            _ => {}
        }
    }

    /// Gives the next hint; the last one answers the question.
    pub(crate) fn hint(&mut self) {
        let question = self.question();
        self.aided = true;
        if self.hints < hints_before_answer(&question) {
            self.hints += 1;
            self.feedback = None;
            return;
        }
        match question {
            Question::Value { at, .. } => self.fill(at, true),
            Question::Pick => {
                let mut in_order = (self.in_order..self.area())
                    .map(|index| self.plan.order.position(self.dungeon(), index));
                if let Some(at) = in_order.find(|&at| !self.is_filled(at)) {
                    self.choose(at);
                }
            }
            Question::Turn { at, .. } => {
                if let Some(way) = self.plan.fill(&self.solution, at).chosen {
                    self.choose(at.after(way));
                }
            }
            Question::Summary { .. } => {}
        }
    }

    /// A new dungeon with many cells where this student's slips would show.
    pub(crate) fn practice(&self, seed: u32) -> Option<Dungeon> {
        practice(self.plan, &self.slips, seed)
    }

    fn question(&self) -> Question {
        if self.done() >= self.end {
            let answer = (self.filled() == self.area()).then(|| self.solution.min_health());
            return Question::Summary {
                asked: self.asked,
                unaided: self.unaided,
                slips: self.slips.clone(),
                answer,
            };
        }
        if let Some(at) = self.asked_cell() {
            let explanation = Box::new(self.plan.explain(&self.solution, at));
            return Question::Value { at, explanation };
        }
        let Some(&at) = self.route.last() else { return Question::Pick };
        let gained: i64 = self.route.iter().map(|&at| self.dungeon().room(at)).sum();
        Question::Turn { at, health: self.solution.min_health() + gained }
    }

    fn asked_cell(&self) -> Option<Position> {
        let next = (self.in_order < self.in_order_goal)
            .then(|| self.plan.order.position(self.dungeon(), self.in_order));
        next.or(self.aim)
    }

    fn fill(&mut self, at: Position, revealed: bool) {
        match self.aim.take() {
            Some(at) => self.picked.push(at),
            None => self.in_order += 1,
        }
        self.pass(Feedback::Filled { at, value: self.plan.value(&self.solution, at), revealed });
    }

    fn miss(&mut self, feedback: Feedback) {
        self.aided = true;
        self.feedback = Some(feedback);
    }

    fn pass(&mut self, feedback: Feedback) {
        self.asked += 1;
        self.unaided += usize::from(!self.aided);
        (self.hints, self.aided, self.feedback) = (0, false, Some(feedback));
        self.take_forced_moves();
    }

    /// Picking the last empty cell, entering the dungeon and following a wall are not questions.
    fn take_forced_moves(&mut self) {
        if self.filled() + 1 == self.area() && self.asked_cell().is_none() {
            self.aim = Some(Position::ENTRANCE);
        }
        while self.filled() == self.area() && self.done() < self.end {
            let ways = self
                .route
                .last()
                .map(|&at| Direction::BOTH.map(|way| self.dungeon().next(at, way)));
            match ways {
                None => self.route.push(Position::ENTRANCE),
                Some([Some(only), None] | [None, Some(only)]) => self.route.push(only),
                Some(_) => break,
            }
        }
    }

    fn missing_input(&self, at: Position) -> Option<Position> {
        Direction::BOTH
            .into_iter()
            .filter_map(|way| self.dungeon().next(at, way))
            .find(|&next| !self.is_filled(next))
    }

    fn is_filled(&self, at: Position) -> bool {
        self.plan.order.index(self.dungeon(), at) < self.in_order || self.picked.contains(&at)
    }

    fn dungeon(&self) -> &Dungeon {
        self.solution.dungeon()
    }

    fn area(&self) -> usize {
        self.dungeon().rooms().len()
    }

    fn filled(&self) -> usize {
        self.in_order + self.picked.len()
    }

    fn done(&self) -> usize {
        self.filled() + self.route.len()
    }

    fn length(&self) -> usize {
        self.area() + self.solution.route().len()
    }
}

/// A value has two hints (where to look, then the sum); the other questions have one.
fn hints_before_answer(question: &Question) -> usize {
    if matches!(question, Question::Value { .. }) { 2 } else { 1 }
}

#[cfg(test)]
mod tests;
