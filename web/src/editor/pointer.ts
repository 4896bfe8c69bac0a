// From a mouse or a finger to the pen.
import type { Cell } from "ninefold";
import type { Pointer, Spot } from "../board/pointer";
import { indexOf } from "./edits";
import type { Pen } from "./pen";
import { isOnBoard, isSame, moved } from "./traces";

/** A quick drag reports few places, so the way between them is looked at in steps of this part of a cell. */
const STEP = 0.1;
/** A tap this far from the middle of a cell means its edge. */
const NEAR_EDGE = 0.25;

function nearest({ row, column }: Spot): Cell {
  return { row: Math.round(row), column: Math.round(column) };
}

function offset(spot: Spot): Spot {
  return moved(spot, nearest(spot), -1);
}

/**
 * Whether a spot is in the diamond inscribed in its cell. A diagonal drag passes between the
 * diamonds of the two cells beside it, and so does not pick them.
 */
function isInDiamond(spot: Spot): boolean {
  const { row, column } = offset(spot);
  return Math.abs(row) + Math.abs(column) < 0.5;
}

function neighbourNear(spot: Spot): Cell | undefined {
  const { row, column } = offset(spot);
  const [down, across] = [Math.abs(row), Math.abs(column)];
  if (Math.max(down, across) < NEAR_EDGE) return undefined;
  const step =
    down > across ? { row: Math.sign(row), column: 0 } : { row: 0, column: Math.sign(column) };
  return moved(nearest(spot), step);
}

export class PenPointer implements Pointer {
  #spot: Spot = { row: 0, column: 0 };
  #cell: Cell = this.#spot;
  #isDrag = false;

  constructor(readonly pen: Pen) {}

  press(spot: Spot): void {
    [this.#spot, this.#cell, this.#isDrag] = [spot, nearest(spot), false];
  }

  move(to: Spot): void {
    const [from, { gesture }] = [this.#spot, this.pen.tool];
    const way = moved(to, from, -1);
    const steps = Math.ceil(Math.hypot(way.row, way.column) / STEP);
    this.#spot = to;
    if (gesture === "corner") return;
    for (let step = 1; step <= steps; step++) {
      const spot = moved(from, way, step / steps);
      if ((gesture !== "line" && gesture !== "diagonal") || isInDiamond(spot))
        this.#enter(nearest(spot));
    }
  }

  lift(): void {
    const { pen } = this;
    if (this.#isDrag) pen.lift();
    else this.#tap(this.#spot);
    const within = (line: number): number => Math.min(Math.max(line, 1), pen.size);
    const cursor = { row: within(this.#cell.row), column: within(this.#cell.column) };
    pen.pad.selection.focus(indexOf(cursor, pen.size));
  }

  #enter(cell: Cell): void {
    if (isSame(this.#cell, cell)) return;
    if (!this.#isDrag) this.pen.press(this.#cell);
    [this.#cell, this.#isDrag] = [cell, true];
    this.pen.reach(cell);
  }

  #tap(spot: Spot): void {
    const [{ pen }, cell, neighbour] = [this, this.#cell, neighbourNear(spot)];
    const { gesture, group } = pen.tool;
    const before = (line: number): number => Math.max(Math.floor(line), 1);
    if (group !== "outside" && !isOnBoard(cell, pen.size)) return;
    if (gesture === "corner")
      return pen.tap({ row: before(spot.row), column: before(spot.column) });
    const isFirst = gesture === "edge" && pen.trace.value.length === 0;
    if (!isFirst || !neighbour || !isOnBoard(neighbour, pen.size)) return pen.tap(cell);
    pen.press(cell);
    pen.reach(neighbour);
    pen.lift();
  }
}
