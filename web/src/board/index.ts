import type { Cell, Description } from "ninefold";
import { fill, html, svg } from "../dom";
import { type Contents, drawContents, drawTints } from "./contents";
import { path } from "./ink";
import { contentLabels, ruleLabels } from "./labels";
import { SIDE, keyOf, outline, squares } from "./plane";
import { drawStroke } from "./strokes";

export type { Contents };

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A drawing, with a clear grid of cells over it for pointers, keyboards and screen readers. */
export class Board {
  readonly element: HTMLElement;
  readonly #description: Description;
  readonly #ruleLabels: string[][];
  readonly #indices: Map<string, number>;
  readonly #targets: HTMLElement[];
  readonly #layers = { near: svg("g"), tints: svg("g"), contents: svg("g"), cursor: svg("g") };
  #contents: Contents | undefined;
  #selected: number | undefined;

  constructor(description: Description, label: string) {
    const { cells, rows, columns, drawing } = description;
    this.#description = description;
    this.#ruleLabels = ruleLabels(description);
    this.#indices = new Map(cells.map((cell, index) => [keyOf(cell), index]));
    this.#targets = cells.map((cell, index) => this.#target(cell, index));

    const margin = drawing.margin + 0.5;
    const [width, height] = [columns * SIDE + 2 * margin, rows * SIDE + 2 * margin];
    const { near, tints, contents, cursor } = this.#layers;
    const layers = [
      path("paper", squares(cells)),
      near,
      tints,
      ...drawing.strokes.map(drawStroke),
      contents,
      cursor,
    ];
    const picture = svg(
      "svg",
      { viewBox: `${-margin} ${-margin} ${width} ${height}`, "aria-hidden": "true" },
      ...layers,
    );

    const lines = Array.from({ length: rows }, () => html("div", { role: "row" }));
    cells.forEach((cell, index) =>
      lines[cell.row - 1]?.append(this.#targets[index] as HTMLElement),
    );
    const grid = html("div", { role: "grid", "aria-label": label }, ...lines);
    grid.onkeydown = (event) => this.steer(event);

    const board = html("div", { class: "board" }, picture, grid);
    board.style.setProperty("--columns", String(columns));
    board.style.setProperty("--shape", String(columns / rows));
    board.style.setProperty("--margin", `${(100 * margin) / height}% ${(100 * margin) / width}%`);
    this.element = html("div", { class: "board-frame" }, board);
  }

  get selected(): Cell | undefined {
    return this.#selected === undefined ? undefined : this.#description.cells[this.#selected];
  }

  /** The place of the selected cell's symbol in a grid. */
  get selectedIndex(): number | undefined {
    return this.#selected;
  }

  /** What a screen reader says of the selected cell. */
  get selectedLabel(): string {
    return this.#targets[this.#selected ?? 0]?.ariaLabel ?? "";
  }

  show(contents: Contents): void {
    this.#contents = contents;
    fill(this.#layers.tints, ...drawTints(contents));
    fill(this.#layers.contents, ...drawContents(this.#description, contents));
    contentLabels(this.#description, contents).forEach((words, index) => {
      const [target, label] = [
        this.#targets[index],
        [...words, ...(this.#ruleLabels[index] ?? [])].join(", "),
      ];
      if (target && target.ariaLabel !== label) target.ariaLabel = label;
    });
    this.#drawSelection();
  }

  focus(index = this.#selected ?? 0): void {
    this.#targets[index]?.focus();
  }

  /** Moves the selection for an arrow key, round the edge and over any gaps. */
  steer(event: KeyboardEvent): void {
    const [step, { rows, columns }] = [STEPS[event.key], this.#description];
    if (!step || event.defaultPrevented || event.altKey || event.metaKey) return;
    event.preventDefault();
    let cell = this.selected;
    if (!cell) return this.focus();
    const wrapped = (line: number, count: number): number => ((line + count - 1) % count) + 1;
    do
      cell = {
        row: wrapped(cell.row + step[0], rows),
        column: wrapped(cell.column + step[1], columns),
      };
    while (!this.#indices.has(keyOf(cell)));
    this.focus(this.#indices.get(keyOf(cell)));
  }

  #target(cell: Cell, index: number): HTMLElement {
    const target = html("div", {
      role: "gridcell",
      tabindex: index === 0 ? 0 : -1,
      "aria-colindex": cell.column,
    });
    target.style.gridColumn = String(cell.column);
    target.onfocus = target.onclick = () => this.#select(index);
    return target;
  }

  #select(index: number): void {
    this.#selected = index;
    this.#targets.forEach((target, own) => {
      target.tabIndex = own === index ? 0 : -1;
      target.ariaSelected = own === index ? "true" : null;
    });
    this.#drawSelection();
  }

  #drawSelection(): void {
    const [cell, { cells, units }] = [this.selected, this.#description];
    if (!cell || !this.#contents) return;
    const { clues, entries = clues, spotlight } = this.#contents;
    const symbol = entries[this.#selected ?? 0];
    const near = units.filter((unit) => unit.cells.some((own) => keyOf(own) === keyOf(cell)));
    const same = cells.filter((_, index) => symbol !== "." && entries[index] === symbol);
    const tints = [
      path("near", squares(near.flatMap((unit) => unit.cells))),
      path("same", squares([cell, ...same])),
    ];
    // These would be taken for part of a hint.
    fill(this.#layers.near, ...(spotlight ? [] : tints));
    fill(this.#layers.cursor, path("cursor", outline([cell], 1.5)));
  }
}
