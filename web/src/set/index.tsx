import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { type Query, route, setFields } from "../address";
import { Editor } from "../editor";
import { useSurvey } from "../editor/view";
import { Button } from "../parts/buttons";
import { Message } from "../parts/message";
import { say } from "../words";
import { useCompleting } from "./complete";
import { Draft, latest, open, opened } from "./draft";
import { markingsOf, useFindings, withCandidates } from "./findings";
import { Drafts } from "./list";
import { Warnings } from "./open";
import { Headline, Report, showsCandidates } from "./report";
import { Share } from "./share";

function Bench({ draft }: { draft: Draft }): JSX.Element {
  const { pen, trouble } = draft;
  const surveyed = useSurvey(pen.pad.sketch);
  const [{ grid }, description] = [surveyed, surveyed.shown?.description];
  const [found, key] = useFindings(grid);
  const plain = { clues: pen.pad.sketch.clues, faults: found.clash?.clues };
  const candidates = showsCandidates.value && found.candidates;
  const contents =
    candidates && description ? withCandidates(plain, candidates, description) : plain;
  const completing = useCompleting(draft, Boolean(grid) || !surveyed.isFresh);
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <>
      <Warnings draft={draft} />
      <Editor
        {...{ pen, surveyed, contents }}
        markings={markingsOf(found)}
        headline={<Headline found={found} />}
        action={completing.button}
        status={completing.status}
        end={<Share {...{ draft, grid }} isUnique={found.count?.status === "unique"} />}
      >
        {trouble.value && <Message>{say(trouble.value)}</Message>}
        <Report
          found={found}
          at={key}
          isSurveyed={surveyed.isFresh}
          symbols={description?.symbols ?? ""}
        />
        {completing.options}
      </Editor>
    </>
  );
}

export function Setting({ query }: { query: Query }): JSX.Element {
  const id = query.draft;
  const draft = id === undefined ? undefined : opened.value.get(id);
  useEffect(() => {
    const goTo = (last: string): unknown =>
      route.value.query === query && setFields({ draft: last });
    if (id === undefined) void latest().then(goTo);
    else if (!draft) void open(id);
  }, [query, draft]);
  return (
    <section class="stack setting">
      <div class="spread">
        <h1>{say("setTitle")}</h1>
        <Button onClick={() => document.querySelector<HTMLElement>(".drafts")?.focus()}>
          {say("open")}…
        </Button>
      </div>
      {typeof draft === "string" && (
        <Message>
          {say(draft)} {say("leftAsItIs")}
        </Message>
      )}
      {draft instanceof Draft && <Bench key={draft.seed} draft={draft} />}
      <Drafts current={id} />
    </section>
  );
}
