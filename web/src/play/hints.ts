import type { Description, Hint, Step } from "ninefold";
import type { Contents } from "../board";
import { keyOf } from "../board/plane";
import { button, fill, html } from "../dom";
import { cellsInPlay, drawnChains, stepText } from "../parts/steps";

const LAST_STAGE = 2;

/** A hint that is told a stage at a time. */
export class HintPanel {
  readonly element = html("section", { class: "card hint", "aria-label": "Hint", hidden: true });
  readonly #words = html("div");
  readonly #next = button("", () => this.advance(), "primary");
  readonly #onChange: (words: string) => void;
  readonly #onApply: (steps: Step[]) => void;
  #hint: Hint | undefined;
  #stage: 0 | 1 | 2 = 0;

  /** `onChange` hears what the panel now says. */
  constructor(onChange: (words: string) => void, onApply: (steps: Step[]) => void) {
    [this.#onChange, this.#onApply] = [onChange, onApply];
    fill(
      this.element,
      this.#words,
      html(
        "div",
        { class: "actions" },
        this.#next,
        button("Close", () => this.close()),
      ),
    );
  }

  get isOpen(): boolean {
    return this.#hint !== undefined;
  }

  open(hint: Hint): void {
    [this.#hint, this.#stage] = [hint, 0];
    this.#show();
  }

  /** Tells more. After the last stage, it makes the move. */
  advance(): void {
    if (this.#stage < LAST_STAGE) {
      this.#stage++;
      this.#show();
    } else if (this.#hint?.hint === "step") this.#onApply([this.#hint, ...this.#hint.then]);
    else this.close();
  }

  close(): void {
    this.#hint = undefined;
    this.#show();
  }

  /** The board with as much of the hint as has been told. */
  drawnOn(contents: Contents, { cells }: Description): Contents {
    const hint = this.#hint;
    if (!hint) return contents;
    let spotlight = hint.spotlights[this.#stage];
    const isWhole = hint.hint === "step" && this.#stage === LAST_STAGE;
    const chains = isWhole ? drawnChains(hint) : [];
    const inPlay = cellsInPlay(spotlight, chains);
    if (isWhole)
      spotlight = { ...spotlight, place: [hint, ...hint.then].flatMap((step) => step.place) };
    const marks = cells.map(
      (cell, index) => (inPlay.has(keyOf(cell)) ? hint.candidates : contents.marks)?.[index] ?? [],
    );
    return { ...contents, spotlight, chains, marks };
  }

  #show(): void {
    const [hint, isLast] = [this.#hint, this.#stage === LAST_STAGE];
    this.element.hidden = !hint;
    if (hint) {
      const further =
        isLast && hint.hint === "step"
          ? hint.then.map((step) => stepText(`Then: ${step.text}`))
          : [];
      fill(
        this.#words,
        html("h2", {}, `Hint ${this.#stage + 1} of 3`),
        stepText(hint.stages[this.#stage]),
        ...further,
      );
      this.#next.textContent = !isLast ? "Tell me more" : hint.hint === "step" ? "Do it" : "Got it";
      this.element.scrollIntoView({ block: "nearest" });
    }
    this.#onChange(hint ? this.#words.innerText : "");
  }
}
