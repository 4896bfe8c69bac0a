import { regionsOf } from "./edits";
import type { Pen } from "./pen";
import { BLANK, withRegions, withSymbol } from "./sketch";

/** Types givens in reading order, or regions if that is the pen's tool. */
export class Typist {
  /** While the cursor stands where typing has left it, the cell that Backspace takes back. */
  #behind: { cursor: number; cell: number } | undefined;

  constructor(readonly pen: Pen) {}

  enter(symbol = BLANK): void {
    const here = this.pen.pad.cursor;
    this.#write(here, symbol, Math.min(here + 1, this.#text.length - 1), here);
  }

  erase(): void {
    const here = this.pen.pad.cursor;
    this.#write(here, BLANK, here, here - 1);
  }

  takeBack(): void {
    const here = this.pen.pad.cursor;
    const unprompted = this.#text[here] === BLANK ? Math.max(here - 1, 0) : here;
    const cell = this.#behind?.cursor === here ? this.#behind.cell : unprompted;
    this.#write(cell, BLANK, cell, cell - 1);
  }

  /** For when the cursor is moved in any other way. */
  interrupt(): void {
    this.#behind = undefined;
  }

  get #text(): string {
    const { sketch } = this.pen.pad;
    return this.pen.tool.gesture === "paint" ? regionsOf(sketch) : sketch.clues;
  }

  #write(cell: number, symbol: string, cursor: number, next: number): void {
    const [{ pad, tool }, text] = [this.pen, withSymbol(this.#text, cell, symbol)];
    if (text !== this.#text)
      pad.change(
        tool.gesture === "paint"
          ? withRegions(pad.sketch, text)
          : { clues: text, rules: pad.sketch.rules },
      );
    this.#behind = { cursor, cell: Math.max(next, 0) };
    pad.selection.focus(cursor);
  }
}
