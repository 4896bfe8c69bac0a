import type { Description, Hint, Step } from "ninefold";
import type { Contents } from "../board";
import { keyOf } from "../board/plane";
import { button, fill, html } from "../dom";
import { languageSelect } from "../parts/language";
import { cellsInPlay, drawnChains, stepText } from "../parts/steps";

const LAST_STAGE = 2;

interface Listener {
  /** Hears what the panel now says. */
  onChange: (words: string) => void;
  onApply: (steps: Step[]) => void;
  /** The hint is wanted again, in another language. */
  onLanguage: () => void;
}

/** A hint that is told a stage at a time, and at its last stage a step at a time. */
export class HintPanel {
  readonly element = html("section", { class: "card hint", "aria-label": "Hint", hidden: true });
  readonly #words = html("div");
  readonly #next = button("", () => this.advance(), "primary");
  readonly #listener: Listener;
  #hint: Hint | undefined;
  #stage: 0 | 1 | 2 = 0;
  #step = 0;

  constructor(listener: Listener) {
    this.#listener = listener;
    const close = button("Close", () => this.close());
    const actions = [this.#next, close, languageSelect(listener.onLanguage)];
    fill(this.element, this.#words, html("div", { class: "actions" }, ...actions));
  }

  get isOpen(): boolean {
    return this.#hint !== undefined;
  }

  /** A hint that replaces an open one goes on from the same stage. */
  open(hint: Hint): void {
    if (!this.isOpen) [this.#stage, this.#step] = [0, 0];
    this.#hint = hint;
    this.#show();
  }

  /** Tells more. After the last step, it makes the move. */
  advance(): void {
    const steps = this.#hint?.scenes.map(({ step }) => step) ?? [];
    if (this.#stage < LAST_STAGE) this.#stage++;
    else if (this.#step + 1 < steps.length) this.#step++;
    else return steps.length > 0 ? this.#listener.onApply(steps) : this.close();
    this.#show();
  }

  close(): void {
    this.#hint = undefined;
    this.#show();
  }

  /** The board with as much of the hint as has been told. */
  drawnOn(contents: Contents, { cells }: Description): Contents {
    const [hint, isLast] = [this.#hint, this.#stage === LAST_STAGE];
    if (!hint) return contents;
    const scene =
      hint.hint === "step" ? hint.scenes[isLast ? this.#step : hint.hardest] : undefined;
    const spotlight = scene && isLast ? scene.spotlight : hint.spotlights[this.#stage];
    const chains = scene && isLast ? drawnChains(scene.step) : [];
    const inPlay = cellsInPlay(spotlight, chains);
    const { candidates } = scene ?? hint;
    const marks = cells.map(
      (cell, index) => (inPlay.has(keyOf(cell)) ? candidates : contents.marks)?.[index] ?? [],
    );
    return { ...contents, spotlight, chains, marks };
  }

  #show(): void {
    const [hint, isLast] = [this.#hint, this.#stage === LAST_STAGE];
    this.element.hidden = !hint;
    if (hint) {
      const [count, scene] = [hint.scenes.length, isLast ? hint.scenes[this.#step] : undefined];
      const place = isLast && count > 1 ? `, step ${this.#step + 1} of ${count}` : "";
      fill(
        this.#words,
        html("h2", {}, `Hint ${this.#stage + 1} of 3${place}`),
        stepText(scene?.step.text ?? hint.stages[this.#stage]),
        hint.hint === "step" && this.#stage === 0 && stepText(hint.lesson),
      );
      const ending = count > 0 ? "Do it" : "Got it";
      const more = isLast ? "Next step" : "Tell me more";
      this.#next.textContent = isLast && this.#step + 1 >= count ? ending : more;
      this.element.scrollIntoView({ block: "nearest" });
    }
    this.#listener.onChange(hint ? this.#words.innerText : "");
  }
}
