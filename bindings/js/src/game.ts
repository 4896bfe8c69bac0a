import type { Game as Core } from "../wasm/engine.js";
import { gridJson, object, text, whole } from "./arguments.js";
import { languageOf } from "./languages.js";
import { engine } from "./modules/engine.js";
import type { Cell, GameState, Grid, GridLike, Hint, Mark, Step, Wording } from "./types.js";

/** The engine says which cells and digits a board has. This only keeps a number from wrapping. */
const LARGEST = 2 ** 31;

function cellOf(cell: Cell): [number, number] {
  const { row, column } = object("a cell", cell);
  return [whole("row", row, 0, LARGEST), whole("column", column, 0, LARGEST)];
}

function markOf(mark: Mark): [number, number, number] {
  return [...cellOf(mark), whole("digit", mark.digit, 0, LARGEST)];
}

/**
 * A puzzle being played. Each move tells whether it changed the board, which a move on a clue never
 * does. A cell or a digit that the board lacks is an error.
 */
export class Game {
  #core: Core;

  /** Throws unless the clues have exactly one solution. */
  constructor(puzzle: GridLike);
  /** @internal */
  constructor(core: Core);
  constructor(puzzle: GridLike | Core) {
    this.#core =
      puzzle instanceof engine.calls.Game ? puzzle : new engine.calls.Game(gridJson(puzzle));
  }

  /** The game that `save` wrote. A damaged save throws, and so does one of a later format. */
  static restore(saved: string): Game {
    return new Game(engine.calls.Game.restore(text("a saved game", saved)));
  }

  /** JSON that holds a format version, the puzzle, and every move, so that undo still works. */
  save(): string {
    return this.#core.save();
  }

  /** The clues and their rules. */
  grid(): Grid {
    return JSON.parse(this.#core.grid()) as Grid;
  }

  state(): GameState {
    return JSON.parse(this.#core.state()) as GameState;
  }

  /** Enters a digit, and rubs it out from the marks of the cell's peers. */
  place(mark: Mark): boolean {
    return this.#core.place(...markOf(mark));
  }

  /** Takes the digit out of a cell. An empty cell loses its pencil marks. */
  erase(cell: Cell): boolean {
    return this.#core.erase(...cellOf(cell));
  }

  /** Writes a pencil mark in an empty cell, or rubs it out. */
  toggleMark(mark: Mark): boolean {
    return this.#core.toggle_mark(...markOf(mark));
  }

  /** Gives every empty cell all its candidates as marks. From then on, hints reason from the marks. */
  fillMarks(): boolean {
    return this.#core.fill_marks();
  }

  /** Rubs out every mark. Later ones are the player's own notes, which hints ignore. */
  clearMarks(): boolean {
    return this.#core.clear_marks();
  }

  /** Makes the placements and removals of these steps, as one move. */
  apply(steps: readonly Step[]): boolean {
    const all = (key: "place" | "remove"): string =>
      JSON.stringify(steps.flatMap((step) => step[key]));
    return this.#core.apply(all("place"), all("remove"));
  }

  /** Goes back to the clues. This can be undone like any other move. */
  restart(): boolean {
    return this.#core.restart();
  }

  undo(): boolean {
    return this.#core.undo();
  }

  redo(): boolean {
    return this.#core.redo();
  }

  /** The filled cells of each conflict: two peers with one digit, or a constraint that cannot hold. */
  conflicts(): Cell[][] {
    return JSON.parse(this.#core.conflicts()) as Cell[][];
  }

  /** The digits that the entries leave for an empty cell, whatever its pencil marks are. */
  candidates(cell: Cell): number[] {
    return [...this.#core.candidates(...cellOf(cell))];
  }

  /** A mistake on the board, or else the shortest way to a digit. */
  hint(wording: Wording = {}): Hint {
    return JSON.parse(this.#core.hint(languageOf(wording))) as Hint;
  }
}
