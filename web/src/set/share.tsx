import type { Grid } from "ninefold";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { addressOfGrid } from "../address";
import type { Engine } from "../engine/client";
import { Job } from "../engine/job";
import { Button } from "../parts/buttons";
import { Field, TextField } from "../parts/fields";
import { download } from "../parts/files";
import { Status } from "../parts/status";
import { language, say } from "../words";
import type { Draft } from "./draft";

const TYPES = { png: "image/png", svg: "image/svg+xml", pdf: "application/pdf" };
type Form = keyof typeof TYPES;

const [linking, drawing] = [new Job<string>(), new Job<BlobPart>()];

/** A link to follow, or to copy from its field. */
function Link({ label, name, href }: Record<"label" | "name" | "href", string>): JSX.Element {
  return (
    <div class="link-line">
      <Field label={label}>
        {(named) => (
          <input {...named} readOnly value={href} onFocus={(it) => it.currentTarget.select()} />
        )}
      </Field>
      <a
        class="button"
        href={href}
        target={href.startsWith(location.origin) ? undefined : "_blank"}
        rel="noreferrer"
      >
        {name}
      </a>
    </div>
  );
}

interface Props {
  draft: Draft;
  /** There is none until the library has accepted the draft. */
  grid: Grid | undefined;
  isUnique: boolean;
}

export function Share({ draft, grid, isUnique }: Props): JSX.Element {
  const { title } = draft.work.value;
  const key = grid && JSON.stringify([grid, title]);
  useEffect(() => [linking, drawing].forEach((job) => job.keepOnly(key)), [key]);
  const link = linking.resultAt(key);
  const makeLink = (): unknown =>
    grid && key && linking.run(key, (engine) => engine.call("link", grid, title));
  const asked = useRef<Form>("png");
  const save = async (form: Form): Promise<void> => {
    asked.current = form;
    if (!grid || !key) return;
    const layout = { title: title || undefined, language: language(), perPage: 1 };
    const draw = async (engine: Engine): Promise<BlobPart> =>
      form === "pdf"
        ? (await engine.call("pdf", [grid], layout)).bytes
        : engine.call("picture", grid, form);
    const content = await drawing.run(key, draw);
    if (content) download(`${title.trim() || "sudoku"}.${form}`, TYPES[form], content);
  };
  return (
    <section class="card stack" data-keeps-focus>
      <h2>{say("share")}</h2>
      <TextField
        label={say("title")}
        value={title}
        onChange={(it) => draft.change({ title: it })}
      />
      <div class="actions">
        <Button isUsable={Boolean(grid)} onClick={makeLink}>
          SudokuPad
        </Button>
        {(["png", "svg", "pdf"] as const).map((form) => (
          <Button
            key={form}
            isUsable={form === "pdf" ? isUnique : Boolean(grid)}
            onClick={() => save(form)}
          >
            {form.toUpperCase()}
          </Button>
        ))}
      </div>
      <Status job={linking} at={key} doing="loading" failure="shareFailed" />
      <Status
        job={drawing}
        at={key}
        doing="loading"
        failure="shareFailed"
        onRetry={() => save(asked.current)}
      />
      {link && <Link label={say("sudokuPadLink")} name={say("open")} href={link} />}
      {grid && isUnique ? (
        <Link
          label={say("playLink")}
          name={say("playIt")}
          href={new URL(addressOfGrid(grid), location.href).href}
        />
      ) : (
        <p class="quiet">{say("shareAbout")}</p>
      )}
    </section>
  );
}
