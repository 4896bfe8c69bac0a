import type { Description, Grid } from "ninefold";
import { type Child, button, fill, html } from "../dom";
import { checkbox, field, fileButton, select, tick } from "../parts/fields";
import { sizesOf, variantSelect } from "../parts/kind";
import { language } from "../parts/language";
import { message } from "../parts/message";
import { Work } from "../parts/work";
import type { Place } from "../place";
import { editor } from "./editor";
import { noticeList, report } from "./report";
import { verdict } from "./verdict";

const SHOWN_ROWS = 200;
const INTRODUCTION =
  "See whether a puzzle is sound, and how hard it is. Nothing leaves your device.";
const PLACEHOLDER =
  "One puzzle or many, in any layout, or a link. Or drop a CSV, text, JSON or spreadsheet file here.";

class Rate implements Place {
  readonly element: HTMLElement;
  readonly #text = html("textarea", {
    rows: 4,
    placeholder: PLACEHOLDER,
    spellcheck: "false",
    autocapitalize: "off",
  });
  readonly #variant = variantSelect();
  readonly #size = select(sizesOf("classic"), "9");
  readonly #se = checkbox(true);
  readonly #work = new Work();
  readonly #single = html("div");
  readonly #many = html("div");

  constructor() {
    const actions = html(
      "div",
      { class: "actions" },
      html("button", { class: "primary" }, "Rate"),
      fileButton("Choose a file", (file) => void this.#grade(file)),
      button("Type in a grid", () => this.#typeIn()),
    );
    const options = html(
      "div",
      { class: "fields" },
      field("Variant, unless stated", this.#variant),
      field("Size to type in", this.#size),
      tick("Rate every row of a file", this.#se),
    );
    const form = html(
      "form",
      { class: "card stack" },
      field("Puzzles", this.#text),
      actions,
      html("details", {}, html("summary", {}, "Options"), options),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      void this.#grade(this.#text.value);
    };
    const head = html(
      "div",
      { class: "title" },
      html("h1", {}, "Rate"),
      html("p", { class: "quiet" }, INTRODUCTION),
    );
    this.element = html(
      "section",
      { class: "stack" },
      head,
      form,
      this.#work.element,
      this.#single,
      this.#many,
    );
    this.#takeDrops(form);
  }

  #takeDrops(target: HTMLElement): void {
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => {
        if (!this.element.isConnected || !event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        target.classList.toggle("receiving", type === "dragover");
        const files = type === "drop" ? [...event.dataTransfer.files] : [];
        if (files.length > 1) fill(this.#work.element, message("Drop one file at a time."));
        else if (files[0]) void this.#grade(files[0]);
      });
    }
  }

  async #grade(input: string | File): Promise<void> {
    for (const part of [this.#single, this.#many]) fill(part);
    const name = typeof input === "string" ? "text" : input.name;
    const graded = await this.#work.run(
      { doing: "Grading", failure: "This cannot be read" },
      (engine) =>
        engine.call("gradeInput", input, this.#variant.value, this.#se.checked, SHOWN_ROWS),
    );
    if (!graded) return;
    const grid = graded.rows[0]?.grid;
    if (graded.count > 1)
      this.#present(
        this.#many,
        report(name, graded, (own) => void this.#examine(own)),
      );
    else if (grid)
      await this.#examine(grid, graded.rows[0]?.values.includes("unique") && noticeList(graded));
    else fill(this.#single, message("No puzzle was found.", noticeList(graded)));
  }

  async #examine(grid: Grid, notices?: Child): Promise<void> {
    const found = await this.#work.run(
      { doing: "Rating", failure: "This cannot be rated" },
      (engine) => engine.call("examine", grid),
    );
    if (!found) return;
    const task = { doing: "Solving step by step", failure: "The steps cannot be shown" };
    const scenes = () => this.#work.run(task, (engine) => engine.call("scenes", grid, language()));
    this.#present(
      this.#single,
      notices,
      verdict(found, { scenes, edit: () => this.#edit(grid, found.description) }),
    );
  }

  async #typeIn(): Promise<void> {
    const rules = { size: Number(this.#size.value), variant: this.#variant.value };
    const task = { doing: "Loading", failure: "This grid cannot be typed in" };
    const description = await this.#work.run(task, (engine) => engine.call("describe", rules));
    if (description)
      this.#edit({ clues: ".".repeat(description.cells.length), rules }, description);
  }

  #edit(grid: Grid, description: Description): void {
    this.#present(
      this.#single,
      editor(grid, description, (typed) => void this.#examine(typed)),
    );
  }

  #present(where: HTMLElement, ...children: Child[]): void {
    fill(where, ...children);
    (where.querySelector("h2") ?? where.querySelector<HTMLElement>("[role=gridcell]"))?.focus({
      preventScroll: true,
    });
    where.scrollIntoView({ block: "nearest" });
  }
}

export function ratePlace(): Place {
  return new Rate();
}
