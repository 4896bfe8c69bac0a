import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { past } from "../editor/history";
import { gridOf, sketchOf, takesRules } from "../editor/sketch";
import type { Completed } from "../engine/drafting";
import { Job } from "../engine/job";
import { Button } from "../parts/buttons";
import { type Option, Select } from "../parts/fields";
import { symmetries, named } from "../parts/kind";
import { Status } from "../parts/status";
import { type Key, say } from "../words";
import type { Draft } from "./draft";

const completing = new Job<Completed>();
const wishes = signal({ level: "", symmetry: "none", variant: "" });

function Options({ takesShapes }: { takesShapes: boolean }): JSX.Element {
  const list = (name: keyof typeof wishes.value, label: Key, options: Option[]): JSX.Element => (
    <Select
      label={say(label)}
      value={wishes.value[name]}
      options={options}
      onChange={(value) => (wishes.value = { ...wishes.value, [name]: value })}
    />
  );
  const additions: Option[] = [
    ["", say("group-givens")],
    ...named("variants", COMPLETING_VARIANTS),
  ];
  return (
    <section class="card controls">
      <h2>{say("completeTitle")}</h2>
      <div class="fields wishes">
        {list("level", "level", [["", say("anyLevel")], ...named("levels", CHOICES.levels)])}
        {list("symmetry", "symmetry", symmetries())}
        {takesShapes && list("variant", "completeWith", additions)}
      </div>
    </section>
  );
}

/** The button, its progress and its options. `isReady` tells whether the library has accepted the draft. */
export function useCompleting(
  draft: Draft,
  isReady: boolean,
): Record<"button" | "status" | "options", JSX.Element> {
  const [{ pen, seed }, { pad }] = [draft, draft.pen];
  const { level, symmetry } = wishes.value;
  const variant = takesRules(pad.sketch) ? wishes.value.variant : "";
  const keyNow = (): string => JSON.stringify([seed, pad.sketch, wishes.value]);
  const key = keyNow();
  // Any change of the draft ends the search, whose result would overwrite that change.
  useEffect(() => completing.keepOnly(key), [key]);
  useEffect(() => () => completing.keepOnly(undefined), []);

  const complete = async (): Promise<void> => {
    pen.settle();
    const [asked, history] = [keyNow(), draft.work.value];
    if (completing.stateAt(asked)?.is === "running") return;
    const own = past(history).findLast(({ completion }) => completion === undefined) ?? pad.sketch;
    const request = { seed, symmetry, level: level || undefined, variant: variant || undefined };
    const origin = JSON.stringify([gridOf(own), request]);
    const last = history.grids.findLast((it) => it.origin === origin)?.completion ?? -1;
    const made = await completing.run(asked, (engine) =>
      engine.call("complete", gridOf(own), request, last + 1),
    );
    if (made && keyNow() === asked)
      pad.change({ ...sketchOf(made.puzzle), completion: made.index, origin });
  };
  const button = (
    <Button look="primary" isUsable={isReady} onClick={complete}>
      {say(pad.sketch.completion === undefined ? "complete" : "completeAgain")}
    </Button>
  );
  const status = (
    <Status
      job={completing}
      at={key}
      doing="completing"
      failure="completeFailed"
      onRetry={complete}
    />
  );
  return { button, status, options: <Options takesShapes={takesRules(pad.sketch)} /> };
}
