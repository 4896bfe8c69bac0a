// From the keyboard to the pen and the typist.
import { STEPS } from "../board/selection";
import { typedDigit } from "../parts/keypad";
import { cellAt, indexOf } from "./edits";
import type { Pen } from "./pen";
import { rulesOf } from "./sketch";
import { holds, isOnBoard, moved } from "./traces";
import type { Typist } from "./typist";

type Action = (() => void) | undefined;

/** After a cage, the cursor goes to the first cell that has none. So a killer is typed in one pass. */
function finish(pen: Pen): void {
  const isNewCage = pen.tool.name === "cage" && !pen.chosen && pen.canFinish;
  pen.finish();
  if (!isNewCage) return;
  const { sketch, selection } = pen.pad;
  const caged = rulesOf(sketch).flatMap(({ kind, cells }) => (kind === "cage" ? cells : []));
  const next = [...sketch.clues].findIndex((_, index) => !holds(caged, cellAt(index, pen.size)));
  if (next >= 0) selection.focus(next);
}

function drawOn(pen: Pen, [row, column]: [number, number]): void {
  const from = cellAt(pen.pad.cursor, pen.size);
  const to = moved(from, { row, column });
  if (!isOnBoard(to, pen.size)) return;
  if (pen.trace.value.length === 0) pen.press(from);
  else pen.reach(from);
  pen.reach(to);
  if (pen.tool.gesture === "edge") pen.lift();
  pen.pad.selection.focus(indexOf(to, pen.size));
}

function drawing(event: KeyboardEvent, pen: Pen, symbols: string): Action {
  const [{ key }, { gesture, number }] = [event, pen.tool];
  const step = event.shiftKey ? STEPS[key] : undefined;
  const digit = typedDigit(event, symbols)?.digit;
  if (gesture !== "switch" && step) return () => drawOn(pen, step);
  if (gesture !== "switch" && key === " ") return () => pen.tap(cellAt(pen.pad.cursor, pen.size));
  if (key === "Enter" && pen.inHand) return () => finish(pen);
  if (key === "Escape") return () => pen.drop();
  if (gesture === "paint" && !pen.inHand) return undefined;
  if (key === "Backspace") return () => pen.takeBack();
  if (key === "Delete") return () => pen.discard();
  if (number === "digits") return digit ? () => pen.type(symbols.charAt(digit - 1)) : undefined;
  // Some keyboards have their digits under Shift.
  const numeral = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(event.code)?.[1];
  return numeral ? () => pen.type(numeral) : undefined;
}

function typing(event: KeyboardEvent, typist: Typist, symbols: string): Action {
  const typed = typedDigit(event, symbols);
  if (event.key === "Backspace") return () => typist.takeBack();
  if (event.key === "Delete") return () => typist.erase();
  if (typed || event.key === " ") return () => typist.enter(symbols[(typed?.digit ?? 0) - 1]);
  return undefined;
}

/** For a key on the board. One that is used has its default prevented. */
export function pressOnBoard(event: KeyboardEvent, typist: Typist, symbols: string): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { gesture } = typist.pen.tool;
  const drawn = gesture === "type" ? undefined : drawing(event, typist.pen, symbols);
  const typed = ["type", "paint"].includes(gesture) ? typing(event, typist, symbols) : undefined;
  if (drawn || !typed) typist.interrupt();
  if (drawn ?? typed) event.preventDefault();
  (drawn ?? typed)?.();
}

/** Undo and redo work wherever the focus is, except in a text, which has its own. */
export function pressAnywhere(event: KeyboardEvent, pen: Pen): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  if ((event.target as Element).closest("textarea, input:not([type])")) return;
  event.preventDefault();
  pen.travel(key === "z" && !event.shiftKey ? -1 : 1);
}
