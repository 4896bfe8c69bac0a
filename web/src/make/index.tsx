import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Query, setFields } from "../address";
import { today } from "../days";
import type { Order } from "../engine/documents";
import { Job } from "../engine/job";
import { Button } from "../parts/buttons";
import { CountField, SeedField, Select, isCount } from "../parts/fields";
import { download } from "../parts/files";
import { KindFields, optionsOf, symmetries } from "../parts/kind";
import { useInView } from "../parts/message";
import { Status } from "../parts/status";
import { say } from "../words";
import { FILE, commandFor } from "./command";

/** The CSV is held in memory. The command streams, and has no such limit. */
const MOST_PUZZLES = 100_000;
const SHOWN_ROWS = 12;

const making = new Job<string>();

function Result({ csv, count }: { csv: string; count: number }): JSX.Element {
  return (
    <div class="stack">
      <div class="spread" ref={useInView<HTMLDivElement>()}>
        <div role="status">
          <h2>{say("puzzleCount", { count })}</h2>
        </div>
        <Button look="primary" onClick={() => download(FILE, "text/csv", csv)}>
          {say("downloadCsv")}
        </Button>
      </div>
      <pre class="scroller" role="region" aria-label={say("startOfCsv")} tabindex={0}>
        {csv.split("\n", SHOWN_ROWS + 1).join("\n")}
      </pre>
      {count > SHOWN_ROWS && <p class="quiet">{say("firstRows", { shown: SHOWN_ROWS })}</p>}
    </div>
  );
}

export function Make({ query }: { query: Query }): JSX.Element {
  const { seed = today(), count = "100", symmetry = "none" } = query;
  const { level = "", variant = "classic", size = "9" } = query;
  const kind = { level, variant, size };
  const order: Order = {
    request: { seed, ...optionsOf(kind), ...(symmetry !== "none" && { symmetry }) },
    count: Number(count),
  };
  const key = seed !== "" && isCount(count, MOST_PUZZLES) ? commandFor(order) : undefined;
  useEffect(() => making.keepOnly(key), [key]);
  const csv = making.resultAt(key);
  const make = (event: Event): void => {
    event.preventDefault();
    if (key && making.stateAt(key)?.is !== "running" && !csv)
      void making.run(key, (engine) => engine.call("makeCsv", order));
  };
  // The seed goes along, so that the address means the same set tomorrow.
  const change = (fields: Query): void => setFields({ seed, ...fields });
  return (
    <section class="stack">
      <div class="title">
        <h1>{say("makeTitle")}</h1>
        <p class="quiet">{say("makeAbout")}</p>
      </div>
      <form class="card stack" noValidate onSubmit={make} data-keeps-focus>
        <div class="fields">
          <SeedField value={seed} onChange={(text) => change({ seed: text })} />
          <CountField
            label={say("numberOfPuzzles")}
            value={count}
            most={MOST_PUZZLES}
            onChange={(text) => change({ count: text })}
          />
          <KindFields kind={kind} otherLevels={[["", say("anyLevel")]]} onChange={change} />
          <Select
            label={say("symmetry")}
            value={symmetry}
            options={symmetries()}
            onChange={(name) => change({ symmetry: name })}
          />
        </div>
        {key && (
          <figure class="command">
            <figcaption class="quiet">{say("sameFromTerminal")}</figcaption>
            <code>{key}</code>
          </figure>
        )}
        <div class="actions">
          <button class="primary" aria-disabled={!key}>
            {say("makeTheSet")}
          </button>
        </div>
        <Status job={making} at={key} doing="makingPuzzles" failure="makeFailed" />
      </form>
      {csv && <Result csv={csv} count={order.count} />}
    </section>
  );
}
