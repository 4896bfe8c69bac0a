import type { GradedFile } from "ninefold/files";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/buttons";
import { download } from "../parts/files";
import { Cause, Message, useInView } from "../parts/message";
import { numeral, say } from "../words";
import { capitalised, nameOf } from "../words/names";
import { type Row, Rows, valueOf } from "./rows";
import { Single } from "./single";
import { statusName } from "./verdict";

interface Bins {
  caption: string;
  bins: [string, number][];
  name: (label: string) => string;
}

function Histogram({ caption, bins, name }: Bins): JSX.Element | null {
  const most = Math.max(...bins.map(([, count]) => count));
  if (bins.length === 0) return null;
  return (
    <table class="histogram">
      <caption>{caption}</caption>
      <tbody>
        {bins.map(([label, count]) => (
          <tr key={label}>
            <th scope="row">{name(label)}</th>
            <td>
              <span class="bar" style={{ "--share": count / most }} />
              {numeral(count)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `week.12.csv.gz` gives `week.12-graded.csv`. */
function gradedName(name: string): string {
  return `${name.replace(/(\.[a-z]\w*)?(\.gz)?$/i, "")}-graded.csv`;
}

function Many({ name, graded }: { name: string; graded: GradedFile }): JSX.Element {
  const { count, rows, stats, csv } = graded;
  const [shown, show] = useState<Row>();
  return (
    <div class="stack">
      <div class="spread" ref={useInView<HTMLDivElement>()}>
        <h2>{say("rowsIn", { count, name })}</h2>
        <Button look="primary" onClick={() => download(gradedName(name), "text/csv", csv)}>
          {say("downloadCsv")}
        </Button>
      </div>
      {rows.length < count && <Message>{say("tooManyRows", { shown: rows.length })}</Message>}
      <Rows graded={graded} onShow={show} />
      {shown?.grid && <Single grid={shown.grid} note={valueOf(graded, shown, "note")} />}
      <div class="charts">
        <Histogram
          caption={say("effort")}
          bins={stats.effort}
          name={(label) => label.replace("..", "–")}
        />
        <div class="stack">
          <Histogram
            caption={say("level")}
            bins={stats.level}
            name={(label) => nameOf("levels", label)}
          />
          <Histogram caption={say("status")} bins={stats.status} name={statusName} />
        </div>
      </div>
    </div>
  );
}

/** A whole text or file, graded. */
export function Report({ name, graded }: { name: string; graded: GradedFile }): JSX.Element {
  const [only] = graded.rows;
  if (graded.count > 1) return <Many {...{ name, graded }} />;
  const note = only ? valueOf(graded, only, "note") : "";
  if (only?.grid) return <Single grid={only.grid} note={note} />;
  return (
    <Message>
      <p class="lead">{say("noPuzzleFound")}</p>
      {note && <Cause text={capitalised(note)} />}
    </Message>
  );
}
