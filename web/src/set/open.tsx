import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gridOfQuery, parseAddress } from "../address";
import { sketchOf } from "../editor/sketch";
import type { Engine } from "../engine/client";
import type { Read } from "../engine/drafting";
import { Job } from "../engine/job";
import { Button } from "../parts/buttons";
import { Field } from "../parts/fields";
import { Cause, Message } from "../parts/message";
import { Status } from "../parts/status";
import { say } from "../words";
import { capitalised } from "../words/names";
import { type Draft, begin } from "./draft";

const reading = new Job<Read>();

/** Reads a link to this page's Play view here, and passes any other text to the library. */
function read(engine: Engine, text: string): Promise<Read> {
  const { place, query } = parseAddress(/#\/play\?.*/.exec(text)?.[0].trim() ?? "#/none");
  if (place !== "play") return engine.call("readFirst", text);
  const { index = "0", ...request } = query;
  return query.puzzle === undefined
    ? engine.call("readRequest", { seed: "", ...request }, Number(index))
    : engine.call("readGrid", gridOfQuery(query));
}

/** Opens a link or a puzzle as a new draft. */
export function Open(): JSX.Element {
  const [text, setText] = useState("");
  const open = async (): Promise<void> => {
    const found = await reading.run(text, (engine) => read(engine, text));
    if (!found) return;
    const draft = begin();
    draft.pen.pad.change(sketchOf(found.grid));
    draft.change({ warnings: found.warnings });
    setText("");
  };
  return (
    <>
      <div class="link-line">
        <Field label={say("linkToOpen")}>
          {(named) => (
            <textarea
              {...named}
              rows={1}
              spellcheck={false}
              autocapitalize="off"
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          )}
        </Field>
        <Button isUsable={text.trim() !== ""} onClick={open}>
          {say("open")}
        </Button>
      </div>
      <Status job={reading} at={text} doing="loading" failure="readFailed" onRetry={open} />
    </>
  );
}

/** What could not be carried over into a draft. */
export function Warnings({ draft }: { draft: Draft }): JSX.Element | null {
  const { warnings = [] } = draft.work.value;
  if (warnings.length === 0) return null;
  return (
    <Message>
      <p class="lead">{say("notAllRead")}</p>
      {warnings.map((text) => (
        <Cause text={capitalised(text)} />
      ))}
      <div class="actions">
        <Button onClick={() => draft.change({ warnings: [] })}>{say("close")}</Button>
      </div>
    </Message>
  );
}
