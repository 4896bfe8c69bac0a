import { button, download, fill, html } from "./dom";
import type { Order } from "./engine/calls";
import { countInput, field, seedInput, select } from "./parts/fields";
import { KindFields, named } from "./parts/kind";
import { Work } from "./parts/work";
import type { Place } from "./place";
import { counted, today } from "./words";

/** The CSV is held in memory. The command streams, and has no such limit. */
const MOST_PUZZLES = 100_000;
const SHOWN_ROWS = 12;
const FILE = "puzzles.csv";
const INTRODUCTION =
  "The same seed and options give the same puzzles for ever, here and on the command line.";

function quoted(word: string): string {
  return /^[\w.,:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

function commandFor({ request, count }: Order): string {
  // A value that starts with a dash would be taken for a flag.
  const flag = ([name, value]: [string, string]): string =>
    `--${name}${value.startsWith("-") ? "=" : " "}${quoted(value)}`;
  return ["ninefold generate", ...Object.entries(request).map(flag), `-n ${count} -o ${FILE}`].join(
    " ",
  );
}

function result(csv: string, count: number): HTMLElement {
  const save = button("Download CSV", () => download(FILE, "text/csv", csv), "primary");
  return html(
    "div",
    { class: "stack" },
    html(
      "div",
      { class: "spread" },
      html("div", { role: "status" }, html("h2", {}, counted(count, "puzzle"))),
      save,
    ),
    html(
      "pre",
      { class: "scroller", role: "region", "aria-label": "The start of the CSV", tabindex: 0 },
      csv.split("\n", SHOWN_ROWS + 1).join("\n"),
    ),
    count > SHOWN_ROWS &&
      html(
        "p",
        { class: "quiet" },
        `These are the first ${SHOWN_ROWS}. The download has them all.`,
      ),
  );
}

export function makePlace(): Place {
  const [seed, count] = [seedInput(today()), countInput(100, MOST_PUZZLES)];
  const kind = new KindFields("", [["", "Any"]]);
  const symmetry = select(CHOICES.symmetries.map(named));
  const [work, command, made] = [new Work(), html("code"), html("div")];
  const order = (): Order => ({
    request: {
      seed: seed.value,
      ...kind.chosen,
      ...(symmetry.value !== "none" && { symmetry: symmetry.value }),
    },
    count: count.valueAsNumber || 0,
  });
  const showCommand = (): void => {
    fill(command, commandFor(order()));
    // The last set would be taken for that of this command.
    fill(made);
  };

  const make = async (): Promise<void> => {
    const asked = order();
    fill(made);
    const task = { doing: "Making puzzles", failure: "The set cannot be made" };
    const csv = await work.run(task, (engine) => engine.call("makeCsv", asked));
    if (csv === undefined) return;
    fill(made, result(csv, asked.count));
    // The form may have changed meanwhile.
    fill(command, commandFor(asked));
  };
  const form = html(
    "form",
    { class: "card stack", oninput: showCommand },
    html(
      "div",
      { class: "fields" },
      field("Seed", seed),
      field("Count", count),
      ...kind.elements,
      field("Symmetry", symmetry),
    ),
    html(
      "figure",
      { class: "command" },
      html("figcaption", { class: "quiet" }, "The same set from a terminal"),
      command,
    ),
    html("div", { class: "actions" }, html("button", { class: "primary" }, "Make the set")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    void make();
  };

  showCommand();
  const head = html(
    "div",
    { class: "title" },
    html("h1", {}, "Make a set"),
    html("p", { class: "quiet" }, INTRODUCTION),
  );
  return { element: html("section", { class: "stack" }, head, form, work.element, made) };
}
