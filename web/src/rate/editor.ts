import type { Description, Grid } from "ninefold";
import { Board } from "../board";
import { button, html } from "../dom";
import { keypad, typedDigit } from "../parts/keypad";

/** A board to type clues into. Each one moves on to the next cell. */
export function editor(
  start: Grid,
  description: Description,
  rate: (grid: Grid) => void,
): HTMLElement {
  const [board, clues] = [new Board(description, "Clues"), [...start.clues]];
  const show = (): void => board.show({ clues: clues.join("") });
  const enter = (digit: number, step = 1): void => {
    const index = board.selectedIndex ?? 0;
    clues[index] = description.symbols[digit - 1] ?? ".";
    show();
    board.focus(Math.min(Math.max(index + step, 0), clues.length - 1));
  };
  const submit = (): void => rate({ clues: clues.join(""), rules: start.rules });
  board.element.onkeydown = (event) => {
    const typed = typedDigit(event, description.symbols);
    if (event.key === "Enter") submit();
    else if (event.key === " ") enter(0);
    else if (typed) enter(typed.digit, { Backspace: -1, Delete: 0 }[event.key]);
    else return;
    event.preventDefault();
  };
  const clear = (): void => {
    clues.fill(".");
    show();
  };
  show();
  const actions = [
    button("Rate this grid", submit, "primary"),
    button("Blank", () => enter(0)),
    button("Clear all", clear),
  ];
  const help = html(
    "p",
    { class: "quiet" },
    "Type the clues in reading order, with 0 or Space for a blank.",
  );
  const controls = html(
    "div",
    { class: "controls" },
    keypad(description.symbols, enter),
    html("div", { class: "actions" }, ...actions),
    help,
  );
  return html("div", { class: "beside" }, board.element, controls);
}
