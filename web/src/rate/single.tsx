import type { Grid } from "ninefold";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board";
import { Button } from "../parts/buttons";
import { Cause, Message } from "../parts/message";
import { say } from "../words";
import { capitalised } from "../words/names";
import { editGrid } from "./editor";
import { useVerdict } from "./verdict";

/** One row of a text or a file. Its `note` may say more than its grid does, as of rules that were not read. */
export function Single({ grid, note }: { grid: Grid; note: string }): JSX.Element {
  const { found, contents, panel } = useVerdict(
    grid,
    true,
    <Button onClick={() => editGrid(grid, true)}>{say("edit")}</Button>,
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
