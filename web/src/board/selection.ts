import { signal } from "@preact/signals";
import type { Description } from "ninefold";
import { keyOf } from "./plane";

export const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The chosen cells, by their places in a grid. The last one is the *cursor*. */
export class Selection {
  readonly cells = signal<number[]>([]);
  /** It changes whenever the cursor is to get the keyboard's focus. */
  readonly focusings = signal(0);

  get cursor(): number | undefined {
    return this.cells.value.at(-1);
  }

  choose(index: number, isAdded = false): void {
    this.cells.value = [...(isAdded ? this.cells.value.filter((it) => it !== index) : []), index];
  }

  focus(index: number, isAdded = false): void {
    this.choose(index, isAdded);
    this.focusings.value++;
  }

  /** Moves the cursor for an arrow key, round the edge and over any gaps. Shift adds to the cells. */
  steer(event: KeyboardEvent, { cells, rows, columns }: Description): void {
    const step = STEPS[event.key];
    if (!step || event.defaultPrevented || event.altKey || event.metaKey) return;
    event.preventDefault();
    let cell = cells[this.cursor ?? -1];
    if (!cell) return this.focus(0);
    const keys = cells.map(keyOf);
    const wrapped = (line: number, count: number): number => ((line + count - 1) % count) + 1;
    do
      cell = {
        row: wrapped(cell.row + step[0], rows),
        column: wrapped(cell.column + step[1], columns),
      };
    while (!keys.includes(keyOf(cell)));
    this.focus(keys.indexOf(keyOf(cell)), event.shiftKey);
  }
}
