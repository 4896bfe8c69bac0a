// A *trace* is the cells that have been picked for the next rule. That of an outside clue may begin
// off the board, in row or column 0 or `size` + 1.
import type { Cell } from "ninefold";
import { type Rule, idOf } from "./sketch";
import { type Tool, toolsOf } from "./tools";

export function isSame(a: Cell | undefined, b: Cell): boolean {
  return a?.row === b.row && a.column === b.column;
}

export function holds(cells: Cell[], cell: Cell): boolean {
  return cells.some((own) => isSame(own, cell));
}

export function isOnBoard({ row, column }: Cell, size: number): boolean {
  return Math.min(row, column) >= 1 && Math.max(row, column) <= size;
}

export function moved({ row, column }: Cell, step: Cell, times = 1): Cell {
  return { row: row + step.row * times, column: column + step.column * times };
}

function stepToward(from: Cell, to: Cell): Cell {
  return { row: Math.sign(to.row - from.row), column: Math.sign(to.column - from.column) };
}

/** Going back over a line shortens it, and a leap is filled in. */
function lineTo(line: Cell[], cell: Cell, mayRepeat: boolean): Cell[] {
  const last = line.at(-1);
  if (!last || isSame(last, cell)) return last ? line : [cell];
  const next = moved(last, stepToward(last, cell));
  if (isSame(line.at(-2), next)) return lineTo(line.slice(0, -1), cell, mayRepeat);
  return holds(line, next) && !mayRepeat ? line : lineTo([...line, next], cell, mayRepeat);
}

/** The trace once it has reached a cell. It is the same array if the cell cannot follow. */
export function extended({ gesture, mayRepeat }: Tool, trace: Cell[], cell: Cell): Cell[] {
  const [first] = trace;
  if (!first) return [cell];
  const [rows, columns] = [Math.abs(cell.row - first.row), Math.abs(cell.column - first.column)];
  const aimed = (isInLine: boolean): Cell[] => (isInLine && rows + columns ? [first, cell] : trace);
  if (gesture === "line") return lineTo(trace, cell, mayRepeat);
  if (gesture === "edge") return aimed(rows + columns === 1);
  if (gesture === "straight") return aimed(rows === 0 || columns === 0);
  if (gesture === "diagonal") return aimed(rows === columns);
  if (gesture === "corner") return [cell];
  return holds(trace, cell) ? trace : [...trace, cell];
}

/** An outside clue's cells. One cell at the rim is enough where only one way leads inward. */
function ray([first, second]: Cell[], isDiagonal: boolean, size: number): Cell[] {
  if (!first) return [];
  const inward = (line: number): number => (line <= 1 ? 1 : line >= size ? -1 : 0);
  const outside = (line: number): number => (line < 1 || line > size ? inward(line) : 0);
  const lead = isOnBoard(first, size) ? inward : outside;
  const step = second
    ? stepToward(first, second)
    : { row: lead(first.row), column: lead(first.column) };
  if (Math.abs(step.row) + Math.abs(step.column) !== (isDiagonal ? 2 : 1)) return [];
  const line = Array.from({ length: 2 * size + 1 }, (_, at) => moved(first, step, at - size));
  return line.filter((cell) => isOnBoard(cell, size));
}

/** The cells of the rule that a trace stands for. There are none until it has enough. */
export function cellsOf({ gesture, fewest }: Tool, trace: Cell[], size: number): Cell[] {
  const [first] = trace;
  if (gesture === "straight" || gesture === "diagonal")
    return ray(trace, gesture === "diagonal", size);
  if (gesture === "corner" && first) {
    const pair = (line: number): number[] => [0, 1].map((it) => Math.min(line, size - 1) + it);
    return pair(first.row).flatMap((row) => pair(first.column).map((column) => ({ row, column })));
  }
  if (trace.length < (gesture === "line" ? Math.max(fewest, 2) : fewest)) return [];
  return gesture === "area"
    ? trace.toSorted((a, b) => a.row - b.row || a.column - b.column)
    : trace;
}

/** The tool that draws a rule. */
export function toolOf(rule: Rule, size: number): Tool | undefined {
  const [usual, other] = toolsOf(rule);
  const isOthers =
    other && idOf({ ...rule, cells: cellsOf(other, rule.cells, size) }) === idOf(rule);
  return isOthers ? other : usual;
}
