// The rows of a graded file, a page at a time.
import type { GradedFile } from "ninefold/files";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../parts/buttons";
import { type Option, Select, TextField } from "../parts/fields";
import { Pager } from "../parts/pager";
import { numeral, say } from "../words";
import { nameOf } from "../words/names";

const ON_A_PAGE = 25;
/** What was found comes first, and the long grids last, so that it can be seen without scrolling. */
const [FIRST, LAST] = [
  ["sheet", "status", "level", "note"],
  ["puzzle", "solution", "regions", "constraints"],
];

export type Row = GradedFile["rows"][number];

export function valueOf({ columns }: GradedFile, row: Row, column: string): string {
  return row.values[columns.indexOf(column)] ?? "";
}

export function Rows({
  graded,
  onShow,
}: {
  graded: GradedFile;
  onShow: (row: Row) => void;
}): JSX.Element {
  const { columns, rows, stats } = graded;
  const noted = useMemo(() => rows.filter((row) => valueOf(graded, row, "note") !== ""), [graded]);
  const [{ shown, search, page }, setView] = useState({ shown: "", search: "", page: 1 });
  const listed = useMemo(() => {
    const kept =
      shown === "noted"
        ? noted
        : rows.filter((row) => !shown || valueOf(graded, row, "level") === shown);
    const wanted = search.trim().toLowerCase();
    return kept.filter(({ values }) =>
      values.some((value) => value.toLowerCase().includes(wanted)),
    );
  }, [graded, shown, search]);
  const pages = Math.max(Math.ceil(listed.length / ON_A_PAGE), 1);

  const counted = (value: string, name: string, count: number): Option => [
    value,
    `${name} (${numeral(count)})`,
  ];
  const options = [
    counted("", say("allRows"), rows.length),
    counted("noted", say("rowsWithProblem"), noted.length),
    ...stats.level.map(([level, count]) => counted(level, nameOf("levels", level), count)),
  ];
  const others = columns.filter((name) => ![...FIRST, ...LAST].includes(name));
  const order = [...FIRST, ...others, ...LAST].filter((name) => columns.includes(name));
  const line = (row: Row): JSX.Element => {
    const number = row.place.slice(row.place.lastIndexOf(":") + 1);
    return (
      <tr>
        <th scope="row">
          {row.grid ? (
            <Button label={say("showLine", { number })} onClick={() => onShow(row)}>
              {number}
            </Button>
          ) : (
            number
          )}
        </th>
        {order.map((name) => (
          <td class={name === "note" ? "note" : undefined}>{valueOf(graded, row, name)}</td>
        ))}
      </tr>
    );
  };
  return (
    <>
      {noted.length > 0 && (
        <div class="card warnings spread" role="status">
          {say("problemCount", { count: noted.length })}
          <Button onClick={() => setView({ shown: "noted", search: "", page: 1 })}>
            {say("showThem")}
          </Button>
        </div>
      )}
      <div class="fields">
        <Select
          label={say("show")}
          value={shown}
          options={options}
          onChange={(own) => setView({ shown: own, search, page: 1 })}
        />
        <TextField
          label={say("search")}
          value={search}
          onChange={(own) => setView({ shown, search: own, page: 1 })}
        />
      </div>
      <div class="spread">
        <p class="quiet" role="status">
          {say("rowCount", { count: listed.length })} · {say("chooseLine")}
        </p>
        <Pager {...{ page, pages }} onTurn={(own) => setView({ shown, search, page: own })} />
      </div>
      <div class="scroller" role="region" aria-label={say("rows")} tabindex={0}>
        <table class="rows">
          <thead>
            <tr>
              {[say("line"), ...order].map((name) => (
                <th scope="col">{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>{listed.slice((page - 1) * ON_A_PAGE, page * ON_A_PAGE).map(line)}</tbody>
        </table>
      </div>
    </>
  );
}
