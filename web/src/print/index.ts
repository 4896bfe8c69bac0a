import type { Grid } from "ninefold";
import type { Preview } from "ninefold/print";
import { button, download, fill, html, setUsable } from "../dom";
import type { Engine } from "../engine/client";
import { message } from "../parts/message";
import { Work } from "../parts/work";
import type { Place } from "../place";
import { capitalised, sentence } from "../words";
import { MOST_PUZZLES, PrintForm } from "./form";

const INTRODUCTION =
  "Sheets to hand out, or the inside of a book that is ready for print on demand.";
/** The preview waits for a pause in typing. */
const PAUSE_MS = 200;

class Print implements Place {
  readonly element: HTMLElement;
  readonly #form = new PrintForm(() => this.#previewSoon());
  readonly #previewing = new Work();
  /** It is apart from the previews, so that none of them can overtake it. */
  readonly #downloading = new Work();
  readonly #picture = html("img", { class: "sheet", alt: "" });
  readonly #number = html("span", { role: "status" });
  readonly #back = button("Back", () => this.#turn(-1));
  readonly #next = button("Next", () => this.#turn(1));
  readonly #warnings = html("div");
  readonly #shown = html("div", { class: "stack", hidden: true });
  #page = 1;
  #pages = 1;
  #pause: number | undefined;
  /** A change of layout needs no new puzzles. */
  #kept: { key: string | File; grids: Grid[]; warnings: string[] } | undefined;

  constructor() {
    const pager = html("div", { class: "actions" }, this.#back, this.#number, this.#next);
    const bar = html(
      "div",
      { class: "spread" },
      pager,
      button("Download PDF", () => this.#download(), "primary"),
    );
    fill(this.#shown, bar, this.#warnings, this.#picture);
    const head = html(
      "div",
      { class: "title" },
      html("h1", {}, "Print"),
      html("p", { class: "quiet" }, INTRODUCTION),
    );
    const preview = html(
      "div",
      { class: "stack" },
      this.#previewing.element,
      this.#downloading.element,
      this.#shown,
    );
    this.element = html(
      "section",
      { class: "stack" },
      head,
      html("div", { class: "print" }, this.#form.element, preview),
    );
    void this.#preview();
  }

  #previewSoon(): void {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.#preview(), PAUSE_MS);
  }

  #turn(step: number): void {
    this.#page = Math.min(Math.max(this.#page + step, 1), this.#pages);
    void this.#preview();
  }

  async #preview(): Promise<void> {
    clearTimeout(this.#pause);
    const remedy = button("Try again", () => this.#preview());
    const task = { doing: "Setting the pages", failure: "This cannot be printed", remedy };
    const preview = await this.#previewing.run(task, async (engine) => {
      try {
        const { layout } = this.#form;
        return await engine.call("preview", await this.#grids(engine), layout, this.#page);
      } catch (error) {
        // The last picture would be taken for that of these options.
        this.#shown.hidden = true;
        throw error;
      }
    });
    if (preview) this.#show(preview);
  }

  async #grids(engine: Engine): Promise<Grid[]> {
    const { fault, source } = this.#form;
    if (fault) throw new Error(fault);
    const key = source instanceof File ? source : JSON.stringify(source);
    if (this.#kept?.key !== key)
      this.#kept = { key, ...(await engine.call("gridsToPrint", source, MOST_PUZZLES)) };
    return this.#kept.grids;
  }

  #show({ svg, page, pages, warnings }: Preview): void {
    [this.#page, this.#pages] = [page, pages];
    URL.revokeObjectURL(this.#picture.src);
    this.#picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    this.#picture.alt = `Preview of page ${page}`;
    this.#number.textContent = `Page ${page} of ${pages}`;
    setUsable(this.#back, page > 1);
    setUsable(this.#next, page < pages);
    const ofRows = this.#kept?.warnings.map(sentence) ?? [];
    const ofLayout = warnings.map((warning) => capitalised(sentence(warning)));
    fill(this.#warnings, ...[...ofRows, ...ofLayout].map((warning) => message(warning)));
    this.#shown.hidden = false;
  }

  async #download(): Promise<void> {
    const { layout } = this.#form;
    const task = { doing: "Making the PDF", failure: "This cannot be printed" };
    const pdf = await this.#downloading.run(task, async (engine) =>
      engine.call("pdf", await this.#grids(engine), layout),
    );
    if (pdf) download(layout.book ? "book.pdf" : "worksheet.pdf", "application/pdf", pdf.bytes);
  }
}

export function printPlace(): Place {
  return new Print();
}
