// The dungeon, which stays in wasm memory, and all that follows from it.

import type { CellSource } from "../screen/screen.js";
import {
  type BoardQuery,
  type Direction,
  type FlatGrid,
  type Format,
  type Grid,
  type Method,
  type Position,
  type QuizLog,
  type Reserve,
  Scene,
} from "../wasm/internal.js";
import { galleryDungeon } from "./gallery.js";
import { memoised } from "./memoised.js";
import { building, type Work } from "./work.js";

/** One version of a dungeon. It only answers questions; an edit makes a new one. */
export class Dungeon {
  readonly #scene: () => Scene;
  /** Not a copy, which takes long on a large dungeon: it follows later edits, and is not to be changed. */
  readonly liveGrid: () => FlatGrid;

  constructor(scene: () => Scene, liveGrid: () => FlatGrid) {
    this.#scene = scene;
    this.liveGrid = liveGrid;
  }

  get rows(): number {
    return this.#scene().rows;
  }

  get cols(): number {
    return this.#scene().cols;
  }

  /** `undefined` outside the dungeon. */
  room({ row, col }: Position): number | undefined {
    return this.#scene().room(row, col);
  }

  write(format: Format): string {
    return this.#scene().write(format);
  }

  *resized(rows: number, cols: number): Work<FlatGrid> {
    return yield* building(this.#scene().resized(rows, cols));
  }

  /** A copy in which `removed` rows or columns from `start` give way to `inserted` empty ones. */
  *spliced(axis: "rows" | "cols", start: number, removed: number, inserted: number): Work<FlatGrid> {
    return yield* building(this.#scene().spliced(axis, start, removed, inserted));
  }

  /** The memory for a method, and for Walk if he `walks`, on `grid` or else on this dungeon. */
  reserve(method: Method, walks: boolean, grid?: FlatGrid): Reserve {
    return this.#scene().reserve(method, walks, grid);
  }

  readonly minHealth = memoised(() => this.#scene().minHealth());
  /** A round start health that is enough. */
  readonly ampleHealth = memoised(() => this.#scene().ampleHealth());
  readonly bestRoute = memoised(() => this.#scene().bestRoute());
  readonly rooms = memoised(() => this.#source("rooms"));
  /** The finished table. */
  readonly needs = memoised(() => this.#source("needs"));

  readonly trace = memoised((method: Method) => {
    const outcome = this.#scene().outcome(method);
    const board = memoised((done: number) => this.#source({ trace: { method, done } }));
    const finished = board(outcome.length);
    return {
      ...outcome,
      finished,
      board: (done: number) => (done <= outcome.workSteps ? board(done) : finished),
      frame: (done: number) => this.#scene().frame(method, done),
      /** The step that gave a cell what it shows. */
      origin: ({ row, col }: Position, done: number) => this.#scene().origin(method, row, col, done),
    };
  });

  readonly quiz = memoised((method: Method, first: number, last: number, actions: QuizLog["actions"]) => {
    const log = { method, first, last, actions };
    return {
      ...this.#scene().quiz(log),
      log,
      board: this.#source({ quiz: log }),
      /** A new dungeon with many cells where this student's slips would show. */
      practice: (seed: number) => this.#scene().practice(log, seed),
    };
  });

  readonly walk = memoised((health: number, moves: readonly Direction[]) =>
    this.#scene().walk({ health, moves: [...moves] }),
  );
  /** The most that he can leave each room with, from a start health. */
  readonly reach = memoised((health: number) => this.#source({ reach: { health } }));

  #source(query: BoardQuery): CellSource {
    return {
      rows: this.rows,
      cols: this.cols,
      cells: (area) => this.#scene().cells(query, area),
      sample: (area, height, width) => this.#scene().sample(query, area, height, width),
    };
  }
}

/** Puts a value in one room, or replaces the whole dungeon. */
export type Change = { at: Position; value: number } | { grid: FlatGrid };

/** Owns the wasm memory. Each change throws a `Problem` if Rust refuses it, and then changes nothing. */
export class DungeonEditor {
  current = this.#version();
  #loaded: Scene | undefined;
  /** The same rooms outside wasm memory, where Undo and the storage need them. An author's are copied on demand. */
  #grid: FlatGrid | undefined;

  /** The grid stays its giver's. */
  load(grid: Grid): void {
    this.#scene().load(grid);
    this.#grid = undefined;
    this.current = this.#version();
  }

  /** Returns the change that undoes it. A grid becomes ours, and is edited in place. */
  apply(change: Change): Change {
    if ("grid" in change) {
      const grid = this.current.liveGrid();
      this.load(change.grid);
      this.#grid = change.grid;
      return { grid };
    }
    const { at } = change;
    const value = this.current.room(at);
    this.#scene().setRoom(at.row, at.col, change.value);
    if (this.#grid && value !== undefined) this.#grid.cells[at.row * this.#grid.cols + at.col] = change.value;
    this.current = this.#version();
    return { at, value: value ?? 0 };
  }

  /** Frees the wasm memory. The dungeon comes back when it is next asked for. */
  unload(): void {
    this.#grid ??= this.#loaded?.grid();
    this.#loaded?.free();
    this.#loaded = undefined;
  }

  #scene(): Scene {
    this.#loaded ??= new Scene(this.#grid ?? galleryDungeon("classic"));
    return this.#loaded;
  }

  #version(): Dungeon {
    const liveGrid = () => {
      this.#grid ??= this.#scene().grid();
      return this.#grid;
    };
    return new Dungeon(() => this.#scene(), liveGrid);
  }
}
