import { signal } from "@preact/signals";
import type { GradedFile } from "ninefold/files";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Engine } from "../engine/client";
import { Job, useResult } from "../engine/job";
import { FileButton } from "../parts/buttons";
import { Field, type Option, Segments, Select, TextField, Tick } from "../parts/fields";
import { upload } from "../parts/files";
import { named } from "../parts/kind";
import { Message } from "../parts/message";
import { Status } from "../parts/status";
import { Pictured } from "../scan";
import { givePicture, isPicture, usePastedPictures } from "../scan/given";
import { say } from "../words";
import { change, desk, file, isUnsaved } from "./desk";
import { Typed } from "./editor";
import { Report } from "./report";

const MOST_ROWS = 100_000;
/** A change of an option waits for a pause in typing. */
const PAUSE_MS = 200;

const grading = new Job<GradedFile>();
/** The text as it was when Rate was pressed. Once it is edited, its result is no longer shown. */
const ratedText = signal<string | undefined>(undefined);

function choose(given: File): void {
  if (isPicture(given)) return givePicture(given);
  file.value = upload(given);
  change({ source: "file", puzzleColumn: "" });
}

/** A file may be dropped anywhere on the page. */
function useDrops(): "over" | "several" | undefined {
  const [state, setState] = useState<"over" | "several">();
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [first, second] = event.type === "drop" ? event.dataTransfer.files : [];
      setState(event.type === "dragover" ? "over" : second && "several");
      if (first && !second) choose(first);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, take, listening);
    return () => listening.abort();
  }, []);
  useEffect(() => setState(undefined), [desk.value]);
  return state;
}

function Reading({ columns }: { columns?: string[] }): JSX.Element {
  const { variant, puzzleColumn, ratesAll } = desk.value;
  return (
    <div class="fields">
      <Select
        label={say("variantUnlessStated")}
        value={variant}
        options={named(
          "variants",
          CHOICES.variants.map((offer) => offer.variant),
        )}
        onChange={(name) => change({ variant: name })}
      />
      <TextField
        label={say("puzzleColumn")}
        value={puzzleColumn}
        placeholder={say("automatic")}
        suggestions={columns}
        onChange={(name) => change({ puzzleColumn: name })}
      />
      <Tick
        label={say("rateEveryRow")}
        value={ratesAll}
        onChange={(isOn) => change({ ratesAll: isOn })}
      />
    </div>
  );
}

/** The pasted text, or else the file. */
function Given({ isText }: { isText: boolean }): JSX.Element {
  const { text, variant, puzzleColumn, ratesAll } = desk.value;
  const given = isText ? undefined : file.value;
  const name = given?.name ?? "text";
  const options = {
    name,
    variant,
    puzzleColumn: puzzleColumn.trim() || undefined,
    se: ratesAll,
    mostRows: MOST_ROWS,
  };
  const subject = isText ? (ratedText.value === text ? `text ${text}` : undefined) : given?.key;
  const key = subject && JSON.stringify(options) + subject;
  const grade = async (engine: Engine) =>
    engine.call("gradeInput", (await given?.bytes) ?? text, options);
  const graded = useResult(grading, key, grade, PAUSE_MS);
  const submit = (event: Event): void => {
    event.preventDefault();
    ratedText.value = text;
  };
  return (
    <>
      <form class="card stack" onSubmit={submit} data-keeps-focus>
        {isText && (
          <Field label={say("puzzles")}>
            {(own) => (
              <textarea
                {...own}
                rows={4}
                placeholder={say("pasteHelp")}
                spellcheck={false}
                autocapitalize="off"
                value={text}
                onInput={(event) => change({ text: event.currentTarget.value })}
              />
            )}
          </Field>
        )}
        <div class="actions">
          {isText ? (
            <button class="primary">{say("rateIt")}</button>
          ) : (
            <FileButton label={say("chooseFile")} onFile={choose} />
          )}
          {!isText && <span class="quiet">{given?.name ?? say("fileHelp")}</span>}
        </div>
        <Status job={grading} at={key} doing="grading" failure="readFailed" />
        <Reading
          columns={graded?.columns.filter((own) => !["puzzle", "status", "note"].includes(own))}
        />
      </form>
      {graded && <Report key={key} {...{ name, graded }} />}
    </>
  );
}

function Source({ name }: { name: string }): JSX.Element {
  if (name === "grid") return <Typed />;
  if (name === "picture") return <Pictured />;
  return <Given isText={name !== "file"} />;
}

export function Rate(): JSX.Element {
  const [{ source }, dropping] = [desk.value, useDrops()];
  usePastedPictures();
  const sources: Option[] = [
    ["text", say("paste")],
    ["grid", say("typeIn")],
    ["file", say("file")],
    ["picture", say("picture")],
  ];
  return (
    <section class={dropping === "over" ? "stack receiving" : "stack"}>
      <div class="title">
        <h1>{say("rate")}</h1>
        <p class="quiet">{say("rateAbout")}</p>
      </div>
      <Segments
        label={say("whatToRate")}
        value={source}
        options={sources}
        onChange={(own) => change({ source: own })}
      />
      {dropping === "several" && <Message>{say("oneFileAtATime")}</Message>}
      {isUnsaved.value && <Message>{say("typingUnsaved")}</Message>}
      <Source name={source} />
    </section>
  );
}
