// The part of a board that changes: digits, pencil marks, conflicts, and what a hint picks out.
import type { Cell, Description, Link, Mark, Spotlight } from "ninefold";
import { circle, path, text } from "./ink";
import {
  type Point,
  SIDE,
  arrowHead,
  centre,
  corner,
  keyOf,
  outline,
  squares,
  through,
  toward,
} from "./plane";

export interface Contents {
  clues: string;
  /** The clues and the digits that were added. */
  entries?: string;
  marks?: number[][];
  /** The cells that are at fault. */
  faults?: Cell[];
  spotlight?: Spotlight;
  chains?: Link[][];
}

/** Where each pencil mark stands in its cell. */
class MarkGrid {
  readonly size: number;
  readonly #across: number;
  readonly #start: Point;
  readonly #pitch: Point;

  constructor({ symbols, shapes }: Description) {
    // A cage's outline and sum take the rim of a cell.
    const [top, rim] = shapes.some(({ shape }) => shape === "cage") ? [16, 7] : [4, 4];
    this.#across = Math.ceil(Math.sqrt(symbols.length));
    const down = Math.ceil(symbols.length / this.#across);
    this.#start = [rim, top];
    this.#pitch = [(SIDE - 2 * rim) / this.#across, (SIDE - top - rim) / down];
    this.size = Math.min(...this.#pitch, 17);
  }

  at(mark: Mark): Point {
    const [x, y] = corner(mark);
    const [column, row] = [
      (mark.digit - 1) % this.#across,
      Math.floor((mark.digit - 1) / this.#across),
    ];
    return [
      x + this.#start[0] + this.#pitch[0] * (column + 0.5),
      y + this.#start[1] + this.#pitch[1] * (row + 0.5),
    ];
  }
}

/** The player's marks in each cell, or else the small digits that the puzzle prints there. */
export function shownMarks({ cells, shapes }: Description, { marks }: Contents): number[][] {
  const printed = new Map(
    shapes.flatMap((own) => (own.shape === "digits" ? [[keyOf(own.cell), own.digits]] : [])),
  );
  return cells.map((cell, index) =>
    marks?.[index]?.length ? marks[index] : (printed.get(keyOf(cell)) ?? []),
  );
}

/** What lies behind the lines. */
export function drawTints({ spotlight, faults = [] }: Contents): SVGElement[] {
  return [
    path("area", squares(spotlight?.area ?? [])),
    path("pattern", squares(spotlight?.pattern ?? [])),
    path("fault", squares([...faults, ...(spotlight?.wrong ?? [])])),
  ];
}

export function drawContents(description: Description, contents: Contents): SVGElement[] {
  const { clues, entries = clues, faults = [], spotlight, chains = [] } = contents;
  const [grid, marks] = [new MarkGrid(description), shownMarks(description, contents)];
  const symbol = (digit: number): string => description.symbols.charAt(digit - 1);
  const placed = new Set(spotlight?.place.map(keyOf));
  const written = description.cells.flatMap((cell, index) => {
    const entry = entries.charAt(index);
    if (entry !== ".")
      return [text(clues[index] === "." ? "digit entry" : "digit clue", centre(cell), entry)];
    // A chain's arrows end at marks, so there the marks stay.
    if (placed.has(keyOf(cell)) && chains.length === 0) return [];
    return (marks[index] ?? []).map((digit) =>
      text("mark", grid.at({ ...cell, digit }), symbol(digit), grid.size),
    );
  });
  const flags = [...faults, ...(spotlight?.wrong ?? [])].map(flag);
  if (!spotlight) return [...written, ...flags];
  const toPlace = (mark: Mark): SVGElement[] =>
    chains.length > 0
      ? [circle("ring", grid.at(mark), grid.size * 0.6)]
      : [
          circle("ring", centre(mark), SIDE * 0.4),
          text("digit told", centre(mark), symbol(mark.digit)),
        ];
  return [
    path("area-edge", outline(spotlight.area, 1)),
    ...spotlight.pattern.map((cell) => path("pattern-edge", outline([cell], 2.5))),
    ...chains.flatMap((chain) => arrows(chain, grid)),
    ...written,
    ...flags,
    ...spotlight.blockers.map((cell) => circle("ring blocker", centre(cell), SIDE * 0.38)),
    ...spotlight.place.flatMap(toPlace),
    ...spotlight.remove.map((mark) => cross(grid.at(mark), grid.size * 0.42)),
  ];
}

/** A corner that is turned down, so that a fault shows without colour. */
function flag(cell: Cell): SVGElement {
  const [x, y] = corner(cell);
  return path("flag", `M${x + SIDE} ${y}v17l-17 -17z`);
}

function cross([x, y]: Point, arm: number): SVGElement {
  return path(
    "cross",
    [arm, -arm]
      .map((rise) =>
        through([
          [x - arm, y - rise],
          [x + arm, y + rise],
        ]),
      )
      .join(""),
  );
}

function arrows(chain: Link[], grid: MarkGrid): SVGElement[] {
  return chain.flatMap((link) =>
    link.follows.flatMap((cause) => {
      const [from, to] = [grid.at(chain[cause] as Link), grid.at(link)];
      const [start, tip] = [toward(from, to, grid.size * 0.45), toward(to, from, grid.size * 0.45)];
      return [
        path(link.holds ? "link" : "link denied", through([start, tip])),
        path("link", arrowHead(tip, from, 6)),
      ];
    }),
  );
}
