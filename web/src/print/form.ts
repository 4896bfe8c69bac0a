import type { Layout } from "ninefold/print";
import { button, fill, html } from "../dom";
import type { Order } from "../engine/calls";
import {
  type Option,
  checkbox,
  countInput,
  field,
  fileButton,
  seedInput,
  select,
  tick,
} from "../parts/fields";
import { KindFields } from "../parts/kind";
import { languageNamed, today } from "../words";

export const MOST_PUZZLES = 2000;
const RISING = "rising";
const PAPERS: Option[] = [
  ["a4", "A4"],
  ["a5", "A5"],
  ["letter", "US Letter"],
  ["6x9", "6×9 in"],
  ["8.5x11", "8.5×11 in"],
];
const PER_PAGE: Option[] = [
  ["", "Automatic"],
  ["1", "1"],
  ["2", "2"],
  ["4", "4"],
  ["6", "6"],
];

/** What each kind of document starts with. A book needs 24 pages to be bound. */
const KINDS = { worksheet: { count: 6, paper: "a4" }, book: { count: 60, paper: "6x9" } };

/** Equal shares of easy, medium and hard, or of those that are on offer. */
function risingMix(count: number, offered: string[]): string {
  const levels = ["easy", "medium", "hard"].filter((level) => offered.includes(level));
  const shares = levels.map((level, index) => [level, Math.ceil((count - index) / levels.length)]);
  return shares
    .filter(([, share]) => share)
    .map((share) => share.join("="))
    .join(",");
}

/** What to print, and how. */
export class PrintForm {
  readonly element: HTMLFormElement;
  readonly #onChange: () => void;
  readonly #title = html("input", { value: "Sudoku" });
  readonly #seed = seedInput(today());
  readonly #count = countInput(KINDS.worksheet.count, MOST_PUZZLES);
  readonly #kind = new KindFields("easy", [[RISING, "Easy to hard"]], true);
  readonly #paper = select(PAPERS);
  readonly #perPage = select(PER_PAGE);
  readonly #language = select(
    LANGUAGES.map((code) => languageNamed(code)),
    "en",
  );
  readonly #answers = checkbox(true);
  readonly #largePrint = checkbox();
  readonly #generated = html(
    "fieldset",
    { class: "fields", "aria-label": "New puzzles" },
    field("Seed", this.#seed),
    field("Count", this.#count),
    ...this.#kind.elements,
  );
  readonly #own = html("div", { class: "actions" });
  #isBook = false;
  #file: File | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    const kinds = [this.#kindChoice("worksheet", "Worksheet"), this.#kindChoice("book", "Book")];
    this.element = html(
      "form",
      { class: "card stack", oninput: onChange, onsubmit: (event) => event.preventDefault() },
      html(
        "div",
        { class: "segments", role: "radiogroup", "aria-label": "What to print" },
        ...kinds,
      ),
      field("Title", this.#title),
      this.#generated,
      this.#own,
      html(
        "div",
        { class: "fields" },
        field("Paper", this.#paper),
        field("Per page", this.#perPage),
        field("Language", this.#language),
      ),
      html(
        "div",
        { class: "actions" },
        tick("Answers", this.#answers),
        tick("Large print", this.#largePrint),
      ),
    );
    this.#showSource();
  }

  get source(): Order | File {
    const [count, chosen] = [this.#count.valueAsNumber, this.#kind.chosen];
    if (chosen.level === RISING) chosen.level = risingMix(count, this.#kind.levels);
    return this.#file ?? { request: { seed: this.#seed.value, ...chosen }, count };
  }

  get layout(): Layout {
    return {
      title: this.#title.value,
      paper: this.#paper.value,
      perPage: Number(this.#perPage.value) || undefined,
      language: this.#language.value,
      answers: this.#answers.checked,
      largePrint: this.#largePrint.checked,
      book: this.#isBook,
      worksheet: !this.#isBook,
    };
  }

  /** What is wrong with the first field that cannot be used. */
  get fault(): string | undefined {
    const input = this.element.querySelector<HTMLInputElement>("input:invalid");
    return input ? `${input.labels?.[0]?.textContent}: ${input.validationMessage}` : undefined;
  }

  #kindChoice(kind: keyof typeof KINDS, label: string): HTMLElement {
    const oninput = (): void => {
      const left = KINDS[this.#isBook ? "book" : "worksheet"];
      this.#isBook = kind === "book";
      // What the user has set stays.
      if (this.#count.valueAsNumber === left.count) this.#count.valueAsNumber = KINDS[kind].count;
      if (this.#paper.value === left.paper) this.#paper.value = KINDS[kind].paper;
    };
    return tick(
      label,
      html("input", { type: "radio", name: "kind", checked: kind === "worksheet", oninput }),
    );
  }

  #use(file: File | undefined): void {
    this.#file = file;
    this.#showSource();
    this.#onChange();
  }

  #showSource(): void {
    this.#generated.disabled = this.#generated.hidden = this.#file !== undefined;
    if (this.#file)
      fill(
        this.#own,
        html("span", {}, `Puzzles from ${this.#file.name}`),
        button("Use new puzzles", () => this.#use(undefined)),
      );
    else
      fill(
        this.#own,
        fileButton("Use my own file", (file) => this.#use(file)),
      );
  }
}
