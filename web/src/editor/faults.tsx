// Why a sketch cannot be looked into yet.
import type { JSX } from "preact";
import type { Survey } from "../engine/surveying";
import { Button } from "../parts/buttons";
import { Cause, Message } from "../parts/message";
import { say } from "../words";
import { capitalised } from "../words/names";
import { without } from "./edits";
import { goTo } from "./list";
import type { Pen } from "./pen";
import { BLANK, ruleOf } from "./sketch";

export function Faults({ pen, survey }: { pen: Pen; survey: Survey }): JSX.Element {
  const [{ regionFault, refusals }, { pad }] = [survey, pen];
  const count = (pad.sketch.rules.regions ?? "").split(BLANK).length - 1;
  // The user may already be drawing the next rule, so the message must not scroll the page.
  const refusal = ({ text, cause }: Survey["refusals"][number]): JSX.Element => (
    <Message key={text} staysPut>
      <p class="lead">{say("ruleRefused")}</p>
      <Cause text={capitalised(cause)} />
      <div class="actions">
        <Button onClick={() => goTo(pen, ruleOf(text))}>{say("changeRule")}</Button>
        <Button onClick={() => pad.change(without(pad.sketch, ruleOf(text)))}>
          {say("deleteRule")}
        </Button>
      </div>
    </Message>
  );
  return (
    <>
      {/* Regions are unfinished for as long as they are being drawn, so that is no alarm. */}
      <div role="status">
        {regionFault && (
          <div class="card warnings">
            <p class="lead">{say("regionsUnfinished")}</p>
            {count > 0 && <p>{say("cellsWithoutRegion", { count })}</p>}
            {count === 0 && <Cause text={capitalised(regionFault)} />}
          </div>
        )}
      </div>
      {refusals.slice(0, 1).map(refusal)}
    </>
  );
}
