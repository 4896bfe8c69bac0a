import type { ComponentChildren, JSX } from "preact";
import type { Job } from "../engine/job";
import { Broken, type Progress } from "../engine/protocol";
import { type Key, numeral, say } from "../words";
import { Button } from "./buttons";
import { Explanation, Message } from "./message";

interface Props {
  job: Job<unknown>;
  /** The key of what the view shows. */
  at: string | undefined;
  doing: Key;
  failure: Key;
  /** What to offer after a failure or a cancellation. */
  remedy?: ComponentChildren;
  /** For a job whose result is acted on, and not just shown. */
  onRetry?: () => unknown;
}

/** The progress of a job with its Cancel button, or why it has no result. */
export function Status({ job, at, doing, failure, remedy, onRetry }: Props): JSX.Element {
  const state = job.stateAt(at);
  const retry = <Button onClick={onRetry ?? (() => job.again())}>{say("tryAgain")}</Button>;
  return (
    <div class="status" data-keeps-focus>
      {state?.is === "running" && state.isSlow && (
        <Running doing={doing} progress={state.progress} cancel={() => job.cancel()} />
      )}
      {state?.is === "cancelled" && (
        <div class="actions">
          <p role="status">{say("cancelled")}</p>
          {retry}
          {remedy}
        </div>
      )}
      {state?.is === "failed" && (
        <Message>
          <p class="lead">{say(failure)}</p>
          <Explanation error={state.error} />
          <div class="actions">{state.error instanceof Broken ? retry : remedy}</div>
        </Message>
      )}
    </div>
  );
}

function Running(props: { doing: Key; progress?: Progress; cancel: () => void }): JSX.Element {
  const { done, total } = props.progress ?? {};
  const count = done && (total ? say("doneOfTotal", { done, total }) : numeral(done));
  return (
    <div class="progress">
      <span>
        <span role="status">{say(props.doing)}…</span> <span class="quiet">{count || ""}</span>
      </span>
      {done && total ? (
        <progress aria-label={say(props.doing)} value={done / total} />
      ) : (
        <progress key="endless" aria-label={say(props.doing)} />
      )}
      <Button onClick={props.cancel}>{say("cancel")}</Button>
    </div>
  );
}
