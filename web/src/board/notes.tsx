// Where the small digits of a cell stand.
import type { Cell, Description, Mark } from "ninefold";
import type { JSX } from "preact";
import type { SmallDigits } from "./contents";
import { type Point, SIDE, corner } from "./plane";

/** In the order in which corner notes take them: the corners, the sides, and then between those. */
const RIM: Point[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [0.5, 0],
  [0.5, 1],
  [0, 0.5],
  [1, 0.5],
  [0.25, 0],
  [0.75, 0],
  [0.25, 1],
  [0.75, 1],
];

/** The room in a cell, in which each candidate has a place of its own. */
export class MarkGrid {
  readonly size: number;
  readonly #symbols: string;
  readonly #across: number;
  readonly #start: Point;
  readonly #room: Point;
  readonly #pitch: Point;

  constructor({ symbols, shapes }: Description) {
    // A cage's outline and sum take the rim of a cell.
    const [top, rim] = shapes.some(({ shape }) => shape === "cage") ? [16, 7] : [4, 4];
    this.#symbols = symbols;
    this.#across = Math.ceil(Math.sqrt(symbols.length));
    this.#start = [rim, top];
    this.#room = [SIDE - 2 * rim, SIDE - top - rim];
    const down = Math.ceil(symbols.length / this.#across);
    this.#pitch = [this.#room[0] / this.#across, this.#room[1] / down];
    this.size = Math.min(...this.#pitch, 17);
  }

  at(mark: Mark): Point {
    const [column, row] = [
      (mark.digit - 1) % this.#across,
      Math.floor((mark.digit - 1) / this.#across),
    ];
    return this.#within(mark, this.#pitch[0] * (column + 0.5), this.#pitch[1] * (row + 0.5));
  }

  /** With `isCandidates`, notes have their places in the grid unless corner notes need those. */
  draw(cell: Cell, { printed, notes, corners }: SmallDigits, isCandidates: boolean): JSX.Element[] {
    if (notes.length === 0 && corners.length === 0) return this.#inGrid(cell, printed, "printed");
    if (isCandidates && corners.length === 0 && printed.length === 0)
      return this.#inGrid(cell, notes, "");
    // Printed digits keep the middle, and the player's notes then go round them.
    const [middle, around] =
      printed.length > 0 ? [printed, [...notes, ...corners]] : [notes, corners];
    const isCrowded = middle.length > 0 && around.length > 0;
    return [
      ...this.#inCentre(cell, middle, printed.length > 0 ? "printed" : "centre", isCrowded),
      ...this.#atRim(cell, [...new Set(around)]),
    ];
  }

  #within(cell: Cell, across: number, down: number): Point {
    const [x, y] = corner(cell);
    return [x + this.#start[0] + across, y + this.#start[1] + down];
  }

  #text(look: string, [x, y]: Point, digits: number[], size: number): JSX.Element {
    return (
      <text class={`mark ${look}`} x={x} y={y} font-size={size}>
        {digits.map((digit) => this.#symbols.charAt(digit - 1)).join("")}
      </text>
    );
  }

  #inGrid(cell: Cell, digits: number[], look: string): JSX.Element[] {
    return digits.map((digit) => this.#text(look, this.at({ ...cell, digit }), [digit], this.size));
  }

  #inCentre(cell: Cell, digits: number[], look: string, isCrowded: boolean): JSX.Element[] {
    const [width, height] = this.#room;
    const lines = Math.ceil(Math.sqrt(digits.length / (isCrowded ? 6 : 4)));
    const inLine = Math.ceil(digits.length / lines);
    const size = Math.min(19, width / (0.62 * inLine), height / (lines + (isCrowded ? 1.7 : 0)));
    return Array.from({ length: lines }, (_, line) => {
      const place = this.#within(cell, width / 2, height / 2 + (line - (lines - 1) / 2) * size);
      return this.#text(look, place, digits.slice(line * inLine, (line + 1) * inLine), size);
    });
  }

  /** The digits rise in reading order, whichever places they take. */
  #atRim(cell: Cell, digits: number[]): JSX.Element[] {
    if (digits.length > RIM.length) return this.#inGrid(cell, digits, "corner");
    const [[width, height], size] = [this.#room, Math.min(this.#room[1] / 3, 15)];
    const places = RIM.slice(0, digits.length).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    const sorted = digits.toSorted((a, b) => a - b);
    return places.map(([x, y], index) => {
      const place = this.#within(
        cell,
        size * 0.4 + x * (width - size * 0.8),
        size / 2 + y * (height - size),
      );
      return this.#text("corner", place, sorted.slice(index, index + 1), size);
    });
  }
}
