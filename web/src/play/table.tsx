import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board";
import { printedDigits } from "../board/contents";
import { contentLabels } from "../board/labels";
import { keyOf } from "../board/plane";
import { Job, useResult } from "../engine/job";
import { Button, IconButton } from "../parts/buttons";
import { leaveFocus } from "../parts/keypad";
import { Message } from "../parts/message";
import { Status } from "../parts/status";
import { language, say } from "../words";
import { clock } from "../words/names";
import { Controls } from "./controls";
import { HintPanel, hintKey, useHint, withHint } from "./hints";
import { press } from "./keys";
import type { Session } from "./session";

/** How often the clock is saved, since a tab can be killed with no warning. */
const KEEP_CLOCK_MS = 5000;

const translating = new Job<string[]>();

/** Runs the clock and takes the keys for as long as the game is in view. */
function useAttention(session: Session): void {
  useEffect(() => {
    const listening = new AbortController();
    const watch = (): void => void (session.isWatched = !document.hidden);
    document.addEventListener("visibilitychange", watch, listening);
    document.addEventListener("keydown", (event) => press(event, session), listening);
    addEventListener("pagehide", () => (session.isWatched = false), listening);
    const keeping = setInterval(() => document.hidden || session.keepClock(), KEEP_CLOCK_MS);
    watch();
    return () => {
      listening.abort();
      clearInterval(keeping);
      session.isWatched = false;
    };
  }, [session]);
}

export function Clock({ session }: { session: Session }): JSX.Element {
  const isPaused = session.isPaused.value;
  return (
    <div class="clock" onMouseDown={leaveFocus}>
      <span class="timer" role="timer" aria-label={say("time")}>
        {clock(session.timer.shown.value)}
      </span>
      <IconButton
        icon={isPaused ? "resume" : "pause"}
        label={say(isPaused ? "resumeTimer" : "pause")}
        isUsable={!session.view.value.isSolved}
        onClick={() => session.switchPause()}
      />
    </div>
  );
}

/** The rules in words. The English ones are shown until a translation has come. */
function Rules({ session: { game } }: { session: Session }): JSX.Element {
  const key = language() === "en" ? undefined : JSON.stringify([language(), game.grid.rules]);
  const own = useResult(translating, key, (engine) =>
    engine.call("howToPlay", game.grid.rules, language()),
  );
  return (
    <p class="quiet" lang={own ? undefined : "en"}>
      {(own ?? game.description.how_to_play).join(" ")}
    </p>
  );
}

/** After each action, a screen reader hears the chosen cell and any conflicts. */
function Spoken({ session }: { session: Session }): JSX.Element {
  const [cursor = -1] = session.selection.cells.peek().slice(-1);
  const cell = contentLabels(session.description, session.contents.value)[cursor]?.join(", ") ?? [];
  const conflicts = session.view.value.conflicts.map((cells) =>
    say("conflict", { cells: cells.map(keyOf).join(" ") }),
  );
  return (
    <p class="unseen" role="status">
      {[cell, conflicts].flat().join(". ")}
    </p>
  );
}

/** One game: its board and its controls. `another` is a link to the next puzzle. */
export function Table(props: { session: Session; another: ComponentChildren }): JSX.Element {
  const { session, another } = props;
  const [{ description, selection }, { isSolved, areMarksFilled }] = [session, session.view.value];
  useAttention(session);
  const hint = useHint(session);
  const [stage, controls] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  // Scroll to the hint and then to the board, so that the board wins if there is no room for both.
  useEffect(() => {
    if (!hint) return;
    controls.current?.querySelector(".hint")?.scrollIntoView({ block: "nearest" });
    stage.current?.scrollIntoView({ block: "nearest" });
  }, [hint && session.told.value]);

  if (session.isPaused.value)
    return (
      <div class="stage cover">
        <Button look="primary" onClick={() => session.switchPause()}>
          {say("resume")}
        </Button>
      </div>
    );
  const contents = hint ? withHint(session, hint) : session.contents.value;
  // A sukaku's marks are its clues, so they are neither filled in nor cleared.
  const areMarksGiven = areMarksFilled && printedDigits(description).every(Boolean);
  return (
    <>
      <div class="stage" ref={stage}>
        <Board {...{ description, contents, selection }} label={say("puzzle")} takesMany />
        {/* The card lies over the board, so the keys do not move under a second tap. */}
        <div role="status">
          {isSolved && (
            <div class="card solved">
              <h2>{say("solvedIn", { time: clock(session.timer.shown.value) })}</h2>
              {another}
            </div>
          )}
        </div>
      </div>
      <div class="controls" ref={controls} onMouseDown={leaveFocus} data-keeps-focus>
        {hint ? <HintPanel session={session} shown={hint} /> : <Controls session={session} />}
        <Status
          job={session.moving}
          at=""
          doing="moving"
          failure="moveFailed"
          onRetry={() => session.retry()}
        />
        <Status job={session.hints} at={hintKey(session)} doing="hinting" failure="hintFailed" />
        {session.isUnsaved.value && <Message>{say("storageRefused")}</Message>}
        <div class="actions">
          {!areMarksGiven && (
            <Button onClick={() => session.make([areMarksFilled ? "clearMarks" : "fillMarks"])}>
              {say(areMarksFilled ? "clearNotes" : "fillNotes")}
            </Button>
          )}
          <Button onClick={() => session.restart()}>{say("restart")}</Button>
          {another}
        </div>
        <Rules session={session} />
        <p class="quiet keys">{say("keys")}</p>
        <Spoken session={session} />
      </div>
    </>
  );
}
