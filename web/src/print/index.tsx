import type { Layout, Pdf, Preview } from "ninefold/print";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Query } from "../address";
import type { Engine } from "../engine/client";
import type { Grids } from "../engine/documents";
import { Job, useResult } from "../engine/job";
import { Button, FileButton } from "../parts/buttons";
import { type Upload, download, upload } from "../parts/files";
import { Cause } from "../parts/message";
import { Pager } from "../parts/pager";
import { Status } from "../parts/status";
import { say } from "../words";
import { capitalised } from "../words/names";
import {
  MOST_PUZZLES,
  choicesOf,
  layoutOf,
  orderOf,
  ownFont,
  ownPictures,
  ownPuzzles,
} from "./choices";
import { Form } from "./form";

/** Work waits for a pause in typing. */
const PAUSE_MS = 200;

// Each has its own worker. So a change of layout leaves the puzzles to be finished, and no preview
// can overtake a download.
const [gathering, previewing, printing] = [new Job<Grids>(), new Job<Preview>(), new Job<Pdf>()];

async function withFiles(layout: Layout): Promise<Layout> {
  const read = async ({ bytes }: Upload): Promise<Uint8Array> => new Uint8Array(await bytes);
  const [font, pictures] = [ownFont.value, ownPictures.value];
  const takesPictures = layout.symbols === undefined && pictures.length > 0;
  const symbols = takesPictures ? await Promise.all(pictures.map(read)) : layout.symbols;
  return { ...layout, symbols, font: font && (await read(font)) };
}

function Sheet({ svg, page }: Preview): JSX.Element {
  const source = useMemo(
    () => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    [svg],
  );
  useEffect(() => () => URL.revokeObjectURL(source), [source]);
  return <img class="sheet" src={source} alt={say("previewOf", { page })} />;
}

/** `at` is the key of the puzzles and the layout. */
function Pages(props: {
  found: Grids;
  layout: Layout;
  at: string;
  page: number;
  onTurn: (page: number) => void;
}): JSX.Element {
  const { found, layout, at, page, onTurn } = props;
  // The last page stays while another of the same document is drawn.
  const [last, setLast] = useState<Preview>();
  const key = `${at} ${page}`;
  const draw = async (engine: Engine) =>
    engine.call("preview", found.grids, await withFiles(layout), page);
  const drawn = useResult(previewing, key, draw, last ? 0 : PAUSE_MS);
  useEffect(() => drawn && setLast(drawn), [drawn]);
  useEffect(() => printing.keepOnly(at), [at]);
  const preview = drawn ?? last;

  const save = async (): Promise<void> => {
    if (printing.stateAt(at)?.is === "running") return;
    const pdf = await printing.run(at, async (engine) =>
      engine.call("pdf", found.grids, await withFiles(layout)),
    );
    const name = (layout.book ? "book" : "worksheet") + (layout.answersOnly ? "-answers" : "");
    if (pdf) download(`${name}.pdf`, "application/pdf", pdf.bytes);
  };
  const warnings = [...found.warnings, ...(preview?.warnings.map(capitalised) ?? [])];
  return (
    <>
      <Status job={previewing} at={key} doing="settingPages" failure="printFailed" />
      {preview && (
        <>
          <div class="spread">
            <Pager page={Math.min(page, preview.pages)} pages={preview.pages} onTurn={onTurn} />
            <Button look="primary" onClick={save}>
              {say("downloadPdf")}
            </Button>
          </div>
          <Status job={printing} at={at} doing="makingPdf" failure="printFailed" onRetry={save} />
          <p class="quiet" role="status">
            {say("puzzleCount", { count: found.grids.length })} ·{" "}
            {say("pageCount", { count: preview.pages })}
          </p>
          {warnings.length > 0 && (
            <div class="card warnings" role="status">
              {warnings.map((text) => (
                <Cause text={text} />
              ))}
            </div>
          )}
          <Sheet {...preview} />
        </>
      )}
    </>
  );
}

export function Print({ query }: { query: Query }): JSX.Element {
  const choices = choicesOf(query);
  const [file, order, layout] = [ownPuzzles.value, orderOf(choices), layoutOf(choices)];
  const key = file?.key ?? (order && JSON.stringify(order));
  const gather = async (engine: Engine): Promise<Grids> =>
    file
      ? engine.call("readGrids", file.name, await file.bytes, MOST_PUZZLES)
      : engine.call("makeGrids", order!);
  const found = useResult(gathering, key, gather, PAUSE_MS);
  const at = JSON.stringify([key, layout, ownFont.value?.key, ownPictures.value[0]?.key]);
  const [page, setPage] = useState(1);
  const chooseAgain = file && (
    <FileButton label={say("chooseAgain")} onFile={(given) => (ownPuzzles.value = upload(given))} />
  );
  return (
    <section class="stack">
      <div class="title">
        <h1>{say("print")}</h1>
        <p class="quiet">{say("printAbout")}</p>
      </div>
      <div class="print">
        <Form choices={choices} />
        <div class="stack" data-keeps-focus>
          <Status
            job={gathering}
            at={key}
            doing={file ? "reading" : "makingPuzzles"}
            failure="printFailed"
            remedy={chooseAgain}
          />
          {found && <Pages key={at} {...{ found, layout, at, page }} onTurn={setPage} />}
        </div>
      </div>
    </section>
  );
}
