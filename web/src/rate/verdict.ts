import type { Scene } from "ninefold";
import { addressOfGrid } from "../address";
import { Board } from "../board";
import { type Child, button, fill, html } from "../dom";
import type { Examined } from "../engine/calls";
import { capitalised, rulesName, sentence, title } from "../words";
import { walk } from "./walk";

const STATUSES = {
  unique: "One solution",
  multiple: "Several solutions",
  none: "No solution",
  clash: "Clues clash",
  "gave-up": "Too hard to search",
};

interface Actions {
  scenes: () => Promise<Scene[] | undefined>;
  edit: () => void;
}

function facts({ grid, grade, rated }: Examined): HTMLElement {
  const rows = [
    ["Rules", rulesName(grid.rules)],
    ["Clues", String(grid.clues.replaceAll(".", "").length)],
  ];
  if (grade)
    rows.push(["Level", title(grade.level)], ["Effort", grade.effort.toLocaleString("en")]);
  if (typeof rated === "string") rows.push(["Rating", capitalised(rated)]);
  else if (rated?.technique)
    rows.push(["Rating", rated.se.toFixed(1)], ["Hardest step", rated.technique]);
  return html(
    "dl",
    { class: "facts" },
    ...rows.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value))),
  );
}

/** One grid, with its grade or with what is wrong. */
export function verdict(found: Examined, actions: Actions): HTMLElement {
  const { grid, description, outcome } = found;
  const [board, solve] = [new Board(description, "The rated grid"), html("div")];
  const parts: Child[] = [];
  if (outcome.status === "unique") {
    board.show({ clues: grid.clues });
    const stepThrough = async (): Promise<void> => {
      const scenes = await actions.scenes();
      if (scenes) fill(solve, walk(board, grid.clues, scenes));
      solve.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    };
    const showAnswer = (): void => {
      fill(solve);
      board.show({ clues: grid.clues, entries: outcome.solution });
    };
    const play = html("a", { class: "button", href: addressOfGrid(grid) }, "Play it");
    if (grid.clues !== outcome.solution)
      parts.push(
        button("Step through", stepThrough, "primary"),
        button("Answer", showAnswer),
        play,
      );
  } else {
    const { cells, cure } = outcome;
    const spotlight = {
      area: [],
      pattern: [],
      blockers: [],
      wrong: cells,
      place: cure ? [cure] : [],
      remove: [],
    };
    board.show({ clues: grid.clues, spotlight });
  }
  const controls = html(
    "div",
    { class: "controls" },
    solve,
    html("h2", { tabindex: -1 }, STATUSES[outcome.status]),
    outcome.status !== "unique" && html("p", {}, capitalised(sentence(outcome.note))),
    facts(found),
    html("div", { class: "actions" }, ...parts, button("Edit", actions.edit)),
    found.grade &&
      html(
        "p",
        { class: "quiet" },
        "On a 9×9, effort is roughly a practised player's seconds. A classic puzzle's rating is on the Sudoku Explainer scale.",
      ),
  );
  return html("div", { class: "beside" }, board.element, controls);
}
