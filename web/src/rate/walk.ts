import type { Scene } from "ninefold";
import type { Board } from "../board";
import { button, fill, html, setUsable } from "../dom";
import { drawnChains, stepText } from "../parts/steps";

/** Shows a solve on the board, a step at a time. */
export function walk(board: Board, clues: string, scenes: Scene[]): HTMLElement {
  const words = html("div", { "aria-live": "polite" });
  const slider = html("input", {
    type: "range",
    min: 1,
    max: scenes.length,
    value: 1,
    "aria-label": "Step",
  });
  const show = (number: number): void => {
    const scene = scenes[number - 1];
    if (!scene) return;
    const { step, entries, candidates, spotlight } = scene;
    slider.valueAsNumber = number;
    setUsable(back, number > 1);
    setUsable(next, number < scenes.length);
    board.show({ clues, entries, marks: candidates, spotlight, chains: drawnChains(step) });
    const about = html(
      "p",
      { class: "quiet" },
      `${step.technique}, rated ${step.rating.toFixed(1)}`,
    );
    fill(words, html("h3", {}, `Step ${number} of ${scenes.length}`), about, stepText(step.text));
  };
  const back = button("Back", () => show(slider.valueAsNumber - 1));
  const next = button("Next", () => show(slider.valueAsNumber + 1), "primary");
  const ratings = scenes.map(({ step }) => step.rating);
  const hardest = button("Hardest", () => show(ratings.indexOf(Math.max(...ratings)) + 1));
  slider.oninput = () => show(slider.valueAsNumber);
  show(1);
  return html(
    "div",
    { class: "card walk" },
    html("div", { class: "actions" }, back, next, hardest),
    slider,
    words,
  );
}
