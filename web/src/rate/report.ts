import type { Grid } from "ninefold";
import type { GradedFile } from "ninefold/files";
import { button, download, html } from "../dom";
import { counted, title } from "../words";

function histogram(caption: string, bins: [string, number][]): HTMLElement | false {
  const most = Math.max(...bins.map(([, count]) => count));
  const rows = bins.map(([label, count]) => {
    const bar = html("span", { class: "bar" });
    bar.style.setProperty("--share", String(count / most));
    const name = html("th", { scope: "row" }, title(label).replace("..", "–"));
    return html("tr", {}, name, html("td", {}, bar, count.toLocaleString("en")));
  });
  return (
    bins.length > 0 &&
    html("table", { class: "histogram" }, html("caption", {}, caption), html("tbody", {}, ...rows))
  );
}

function rowTable({ columns, rows }: GradedFile, show: (grid: Grid) => void): HTMLElement {
  // The grids are long, so they stand last, and what was found can be seen without scrolling.
  const isGrid = (position: number): number =>
    Number(["puzzle", "solution", "regions", "constraints"].includes(columns[position] ?? ""));
  const order = [...columns.keys()].sort((a, b) => isGrid(a) - isGrid(b));
  const head = ["Line", ...order.map((position) => columns[position])].map((name) =>
    html("th", { scope: "col" }, name),
  );
  const body = rows.map(({ place, values, grid }) => {
    const line = place.slice(place.lastIndexOf(":") + 1);
    const first = grid
      ? html(
          "button",
          { type: "button", "aria-label": `Show line ${line}`, onclick: () => show(grid) },
          line,
        )
      : line;
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, first),
      ...order.map((position) => html("td", {}, values[position])),
    );
  });
  const table = html(
    "table",
    { class: "rows" },
    html("thead", {}, html("tr", {}, ...head)),
    html("tbody", {}, ...body),
  );
  return html(
    "div",
    { class: "scroller", role: "region", "aria-label": "Rows", tabindex: 0 },
    table,
  );
}

export function noticeList({ notices }: GradedFile): HTMLElement | false {
  const items = notices.map(({ place, note, isWarning }) =>
    html("li", {}, `${place}: ${isWarning ? "warning: " : ""}${note}`),
  );
  return items.length > 0 && html("ul", { class: "notices" }, ...items);
}

/** A whole file, graded. */
export function report(name: string, graded: GradedFile, show: (grid: Grid) => void): HTMLElement {
  const { count, rows, stats, csv } = graded;
  const save = (): void => download(`${name.replace(/\..*$/, "")}-graded.csv`, "text/csv", csv);
  return html(
    "div",
    { class: "stack" },
    html(
      "div",
      { class: "spread" },
      html("h2", { tabindex: -1 }, `${counted(count, "row")} in ${name}`),
      button("Download CSV", save, "primary"),
    ),
    noticeList(graded),
    html(
      "div",
      { class: "charts" },
      histogram("Effort", stats.effort),
      html(
        "div",
        { class: "stack" },
        histogram("Level", stats.level),
        histogram("Status", stats.status),
      ),
    ),
    html(
      "p",
      { class: "quiet" },
      `${rows.length < count ? `The first ${counted(rows.length, "row")}; the CSV has them all. ` : ""}Choose a line to see its grid.`,
    ),
    rowTable(graded, show),
  );
}
