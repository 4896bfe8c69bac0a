// Where things stand in the drawing of a board.
import type { Cell, Point } from "ninefold";

/** The side of a cell, as in the library's drawings. The style sheet's widths and type sizes are in the same unit. */
export const SIDE = 60;

export type { Point };

export function keyOf({ row, column }: Cell): string {
  return `r${row}c${column}`;
}

export function corner({ row, column }: Cell): Point {
  return [(column - 1) * SIDE, (row - 1) * SIDE];
}

export function centre({ row, column }: Cell): Point {
  return [(column - 0.5) * SIDE, (row - 0.5) * SIDE];
}

/** The point that lies `along` the way from one point to another, and so far `aside` of it. */
export function toward(from: Point, to: Point, along: number, aside = 0): Point {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  return [from[0] + dx * along - dy * aside, from[1] + dy * along + dx * aside];
}

export function through(points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

export function arrowHead(tip: Point, from: Point, length: number): string {
  return through([
    toward(tip, from, length, length * 0.6),
    tip,
    toward(tip, from, length, -length * 0.6),
  ]);
}

export function squares(cells: Cell[]): string {
  return cells.map((cell) => `M${corner(cell).join(" ")}h${SIDE}v${SIDE}h${-SIDE}z`).join("");
}

/** The edge of some cells, drawn so far inside it. */
export function outline(cells: Cell[], inset = 0): string {
  const keys = new Set(cells.map(keyOf));
  const sides = cells.flatMap((cell) => {
    const has = (dx: number, dy: number): boolean =>
      keys.has(keyOf({ row: cell.row + dy, column: cell.column + dx }));
    const [x, y] = centre(cell);
    const open = (
      [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ] as const
    ).filter(([dx, dy]) => !has(dx, dy));
    return open.map(([dx, dy]) => {
      const end = (sign: number): Point => {
        const [ax, ay] = [dy * sign, dx * sign];
        // A side stops short at an outer corner, and runs on at an inner one.
        const beyond = !has(ax, ay) ? -inset : has(ax + dx, ay + dy) ? inset : 0;
        const [out, along] = [SIDE / 2 - inset, SIDE / 2 + beyond];
        return [x + dx * out + ax * along, y + dy * out + ay * along];
      };
      return through([end(-1), end(1)]);
    });
  });
  return sides.join("");
}
