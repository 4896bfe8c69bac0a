import type { Grid } from "ninefold";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board";
import { sketchOf } from "../editor/sketch";
import { GIVENS } from "../editor/tools";
import { Button } from "../parts/buttons";
import { Cause, Message } from "../parts/message";
import { say } from "../words";
import { capitalised } from "../words/names";
import { change } from "./desk";
import { isRated, pen } from "./editor";
import { useVerdict } from "./verdict";

/** One row of a text or a file. Its `note` may say more than its grid does, as of rules that were not read. */
export function Single({ grid, note }: { grid: Grid; note: string }): JSX.Element {
  const edit = (): void => {
    pen.take(GIVENS);
    pen.pad.change(sketchOf(grid));
    change({ source: "grid" });
    isRated.value = true;
    pen.pad.selection.focus(0);
  };
  const { found, contents, panel } = useVerdict(
    grid,
    true,
    <Button onClick={edit}>{say("edit")}</Button>,
  );
  const diagnosis = found?.outcome.status === "unique" ? "" : (found?.outcome.note ?? "");
  const remark = note.replace(diagnosis, "").replace(/^; /, "");
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => found && element.current?.scrollIntoView({ block: "nearest" }), [found]);
  return (
    <div class="beside" ref={element}>
      <div>
        {found && (
          <Board description={found.description} contents={contents} label={say("ratedGrid")} />
        )}
      </div>
      <div class="controls" data-keeps-focus>
        {found && remark && (
          <Message>
            {/may carry a rule/.test(remark) && <p>{say("unreadRules")}</p>}
            <Cause text={capitalised(remark)} />
          </Message>
        )}
        {panel}
      </div>
    </div>
  );
}
