//! Writes a run down as a Recording, whose format is in `docs/debugger.md`.

use std::collections::HashMap;
use std::rc::Rc;

use super::code::Note;
use super::heap::{Heap, Shape};
use super::limits;
use super::value::{BlockId, Value, narrow};
use crate::ir::{Function, Program};

/// One run on one dungeon.
#[derive(Debug, Default)]
pub struct Recording {
    /// Events end to end: a code, then its operands.
    pub events: Vec<f64>,
    /// Names and strings, which events give by index.
    pub texts: Vec<String>,
    /// How the run ended.
    pub ending: Ending,
}

/// How a recorded run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// With an answer.
    Returned,
    /// With a diagnostic, in its last statement.
    #[default]
    Crashed,
    /// At the limit on its events.
    Cut,
}

#[derive(Clone, Copy)]
enum Event {
    Statement,
    Get,
    Set,
    Read,
    Write,
    Test,
    Call,
    Return,
    List = 9,
    Map,
    Dungeon,
}

#[derive(Clone, Copy)]
enum Role {
    Local,
    Outer,
    Loop,
}

/// A value as it is recorded: its type, and its payload.
type Pair = [f64; 2];

const NUMBER: f64 = 0.0;
const OBJECT: f64 = 1.0;
const TEXT: f64 = 2.0;
const NULL: Pair = [4.0, 0.0];
const MISSING: Pair = [5.0, 0.0];
const OTHER: Pair = [6.0, 0.0];

pub struct Recorder {
    program: Rc<Program>,
    limit: usize,
    recording: Recording,
    text_indices: HashMap<String, u32>,
    objects: u32,
    /// The objects whose contents are being written, outermost first.
    opening: Vec<BlockId>,
}

impl Recorder {
    pub fn new(program: Rc<Program>, limit: usize) -> Self {
        Self {
            program,
            limit,
            recording: Recording::default(),
            text_indices: HashMap::new(),
            objects: 0,
            opening: Vec::new(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.recording.events.len() >= self.limit
    }

    pub fn finish(self, returned: bool) -> Recording {
        let ending = match returned {
            _ if self.is_full() => Ending::Cut,
            true => Ending::Returned,
            false => Ending::Crashed,
        };
        Recording { ending, ..self.recording }
    }

    pub fn dungeon(&mut self, heap: &mut Heap, dungeon: Value) {
        let [_, id] = self.value(heap, dungeon);
        self.emit(Event::Dungeon, &[id]);
    }

    pub fn note(&mut self, heap: &mut Heap, note: Note, function: &Function, registers: &[Value]) {
        match note {
            Note::Statement { first_line, last_line, depth } => {
                self.emit(Event::Statement, &[first_line.into(), last_line.into(), depth.into()]);
            }
            Note::Get { local } => {
                self.get(heap, &function.locals[usize::from(local)], registers[usize::from(local)]);
            }
            Note::Set { local, in_loop_header } => {
                let role = if in_loop_header { Role::Loop } else { Role::Local };
                self.set(
                    heap,
                    &function.locals[usize::from(local)],
                    role,
                    registers[usize::from(local)],
                );
            }
            Note::Test { held } => self.emit(Event::Test, &[held.into()]),
        }
    }

    pub fn call(&mut self, heap: &mut Heap, function: &Function, arguments: &[Value]) {
        if function.name.is_empty() {
            return;
        }
        let named = function.locals.iter().zip(arguments).filter(|(name, _)| !name.is_empty());
        let mut operands = vec![
            self.text(&function.name),
            function.line.into(),
            narrow(named.clone().count()).into(),
        ];
        for (name, &argument) in named {
            operands.push(self.text(name));
            operands.extend(self.value(heap, argument));
        }
        self.emit(Event::Call, &operands);
    }

    pub fn returned(&mut self, heap: &mut Heap, function: &Function, value: Value) {
        if !function.name.is_empty() {
            let value = self.value(heap, value);
            self.emit(Event::Return, &value);
        }
    }

    pub fn read(&mut self, heap: &mut Heap, block: BlockId, cell: usize) {
        let (program, value) = (self.program.clone(), heap[block].cells[cell]);
        match variable_name(&program, &heap[block].shape, cell) {
            Some(name) => self.get(heap, name, value),
            None => self.access(heap, Event::Read, block, cell, value),
        }
    }

    /// Comes before the cell changes. `depth` is that of the call that writes.
    pub fn write(
        &mut self,
        heap: &mut Heap,
        block: BlockId,
        cell: usize,
        value: Value,
        depth: usize,
    ) {
        let program = self.program.clone();
        let is_own = matches!(heap[block].shape, Shape::Variable { depth: own, .. } if own as usize == depth);
        match variable_name(&program, &heap[block].shape, cell) {
            Some(name) => {
                self.set(heap, name, if is_own { Role::Local } else { Role::Outer }, value);
            }
            None => self.access(heap, Event::Write, block, cell, value),
        }
    }

    pub fn failed_read(&mut self, heap: &mut Heap, sequence: Value, index: i64) {
        if let Ok((block, start, _)) = heap.extent(sequence) {
            self.absent(heap, block, Value::Int(start.saturating_add(index)));
        }
    }

    /// A list or map has been asked for a key that it lacks.
    pub fn absent(&mut self, heap: &mut Heap, block: BlockId, key: Value) {
        if let Some(id) = self.object(heap, block) {
            let key = self.key(heap, key);
            self.emit(Event::Read, &[id, key[0], key[1], MISSING[0], MISSING[1]]);
        }
    }

    /// Gives the contents of a list or map that has just been made, or has changed in many places.
    pub fn contents(&mut self, heap: &mut Heap, block: BlockId) {
        match heap[block].recorded_as {
            Some(id) => self.describe(heap, block, id),
            None => drop(self.object(heap, block)),
        }
    }

    fn get(&mut self, heap: &mut Heap, name: &str, value: Value) {
        if !name.is_empty() && (value.block().is_none() || matches!(value, Value::Text(_))) {
            let (name, value) = (self.text(name), self.value(heap, value));
            self.emit(Event::Get, &[name, value[0], value[1]]);
        }
    }

    fn set(&mut self, heap: &mut Heap, name: &str, role: Role, value: Value) {
        if !name.is_empty() {
            let (name, value) = (self.text(name), self.value(heap, value));
            self.emit(Event::Set, &[name, (role as u8).into(), value[0], value[1]]);
        }
    }

    fn access(&mut self, heap: &mut Heap, event: Event, block: BlockId, cell: usize, value: Value) {
        let (owner, key) = match heap[block].shape {
            Shape::Entry { .. } if cell == 0 => return,
            Shape::Entry { map } => (map, self.key(heap, heap[block].cells[0])),
            Shape::Record(record) => (block, self.field(record, cell)),
            _ => (block, [NUMBER, narrow(cell).into()]),
        };
        if let Some(id) = self.object(heap, owner) {
            let value = self.value(heap, value);
            self.emit(event, &[id, key[0], key[1], value[0], value[1]]);
        }
    }

    fn value(&mut self, heap: &mut Heap, value: Value) -> Pair {
        match value {
            #[expect(clippy::cast_precision_loss, reason = "the format rounds its numbers")]
            Value::Int(number) => [NUMBER, number as f64],
            Value::Float(number) => [NUMBER, number],
            Value::Null => NULL,
            Value::Unset(_) => MISSING,
            Value::Text(_) => [TEXT, self.text(&spelled(heap, value, 0))],
            Value::Closure { .. } => OTHER,
            // A reference to a variable shows as what the variable holds.
            Value::Pointer(block, offset)
                if matches!(heap[block].shape, Shape::Variable { .. } | Shape::Globals) =>
            {
                match usize::try_from(offset).ok().and_then(|cell| heap[block].cells.get(cell)) {
                    None | Some(Value::Pointer(..)) => OTHER,
                    Some(&held) => self.value(heap, held),
                }
            }
            Value::Object(block) | Value::Pointer(block, _) | Value::Slice { block, .. } => {
                self.object(heap, block).map_or(OTHER, |id| [OBJECT, id])
            }
        }
    }

    fn key(&mut self, heap: &mut Heap, key: Value) -> Pair {
        if let Value::Object(_) = key {
            [TEXT, self.text(&spelled(heap, key, 0))]
        } else {
            self.value(heap, key)
        }
    }

    fn field(&mut self, record: u32, cell: usize) -> Pair {
        let program = self.program.clone();
        [
            TEXT,
            self.text(program.records[record as usize].fields.get(cell).map_or("", String::as_str)),
        ]
    }

    /// The block's id, after its contents if it is new. An object inside itself, or very deep, is not followed.
    fn object(&mut self, heap: &mut Heap, block: BlockId) -> Option<f64> {
        if let Some(id) = heap[block].recorded_as {
            return Some(id.into());
        }
        let is_followed =
            matches!(heap[block].shape, Shape::List | Shape::Record(_) | Shape::Map(_));
        if !is_followed || self.opening.len() == limits::NESTING || self.opening.contains(&block) {
            return None;
        }
        self.opening.push(block);
        let (event, mut operands) = self.listing(heap, block);
        self.opening.pop();
        heap[block].recorded_as = Some(self.objects);
        operands[0] = self.objects.into();
        self.objects += 1;
        self.emit(event, &operands);
        Some(operands[0])
    }

    fn describe(&mut self, heap: &mut Heap, block: BlockId, id: u32) {
        let (event, mut operands) = self.listing(heap, block);
        operands[0] = id.into();
        self.emit(event, &operands);
    }

    /// The event that gives a block's contents, with its first operand left for the id.
    fn listing(&mut self, heap: &mut Heap, block: BlockId) -> (Event, Vec<f64>) {
        let cells = heap[block].cells.to_vec();
        heap.charge(cells.len());
        let mut operands = vec![0.0, 0.0];
        let (event, width) = match heap[block].shape.clone() {
            Shape::Map(entries) => {
                for entry in entries.into_values() {
                    operands.extend(self.key(heap, heap[entry].cells[0]));
                    operands.extend(self.value(heap, heap[entry].cells[1]));
                }
                (Event::Map, 4)
            }
            Shape::Record(record) => {
                for (cell, value) in cells.into_iter().enumerate() {
                    operands.extend(self.field(record, cell));
                    operands.extend(self.value(heap, value));
                }
                (Event::Map, 4)
            }
            _ => {
                for run in cells.chunk_by(|one, next| one == next) {
                    operands.push(narrow(run.len()).into());
                    operands.extend(self.value(heap, run[0]));
                }
                (Event::List, 3)
            }
        };
        operands[1] = narrow((operands.len() - 2) / width).into();
        (event, operands)
    }

    fn text(&mut self, text: &str) -> f64 {
        if let Some(&index) = self.text_indices.get(text) {
            return index.into();
        }
        let index = narrow(self.recording.texts.len());
        self.recording.texts.push(text.to_owned());
        self.text_indices.insert(text.to_owned(), index);
        index.into()
    }

    fn emit(&mut self, event: Event, operands: &[f64]) {
        if !self.is_full() {
            self.recording.events.push((event as u8).into());
            self.recording.events.extend(operands);
        }
    }
}

fn variable_name<'p>(program: &'p Program, shape: &Shape, cell: usize) -> Option<&'p str> {
    match *shape {
        Shape::Globals => Some(&program.globals[cell]),
        Shape::Variable { function, local, .. } => {
            Some(&program.functions[function as usize].locals[usize::from(local)])
        }
        _ => None,
    }
}

/// A text as far as it is worth showing, or a key such as `(1, 2)`.
fn spelled(heap: &Heap, value: Value, depth: usize) -> String {
    const MOST_BYTES: usize = 200;
    const MOST_PARTS: usize = 8;
    match value {
        Value::Int(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        Value::Object(block) if depth < 3 => {
            let parts = heap[block]
                .cells
                .iter()
                .take(MOST_PARTS)
                .map(|&part| spelled(heap, part, depth + 1));
            format!("({})", parts.collect::<Vec<_>>().join(", "))
        }
        _ => heap.text(value).map_or("?".into(), |bytes| {
            String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_BYTES)]).into_owned()
        }),
    }
}
