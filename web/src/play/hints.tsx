// A hint is told a stage at a time, and at its last stage a step at a time.
import type { Hint, Scene } from "ninefold";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Contents } from "../board/contents";
import { keyOf } from "../board/plane";
import { useResult } from "../engine/job";
import { Button } from "../parts/buttons";
import { LessonLink, StepText, drawnChains } from "../parts/steps";
import { language, say } from "../words";
import type { Session } from "./session";

const LAST_STAGE = 2;

/** As much of a hint as has been told. */
export interface Shown {
  hint: Hint;
  stage: 0 | 1 | 2;
  /** At the last stage, the position of the step among the scenes. */
  step: number;
  scene: Scene | undefined;
  isAllTold: boolean;
}

export function hintKey({ told, view }: Session): string | undefined {
  return told.value === undefined ? undefined : language() + view.value.saved;
}

function shownOf(session: Session): Shown | undefined {
  const [hint, told = 0] = [session.hints.resultAt(hintKey(session)), session.told.value];
  if (!hint) return undefined;
  const [stage, step] = [
    Math.min(told, LAST_STAGE) as Shown["stage"],
    Math.max(told - LAST_STAGE, 0),
  ];
  const isLast = stage === LAST_STAGE;
  const scene = hint.hint === "step" ? hint.scenes[isLast ? step : hint.hardest] : undefined;
  return { hint, stage, step, scene, isAllTold: isLast && step + 1 >= hint.scenes.length };
}

export function useHint(session: Session): Shown | undefined {
  const hint = useResult(session.hints, hintKey(session), (engine) =>
    engine.call("hint", session.view.value.saved, language()),
  );
  useEffect(() => hint && session.noteHint(), [hint]);
  return shownOf(session);
}

/** Opens a hint, or tells more of it. After its last step, it makes the move. */
export function advance(session: Session): void {
  const [{ told, view }, shown] = [session, shownOf(session)];
  if (told.value === undefined) told.value = view.value.isSolved ? undefined : 0;
  else if (!shown) return;
  else if (!shown.isAllTold) told.value++;
  else {
    told.value = undefined;
    if (shown.scene) session.make(["apply", shown.hint.scenes.map(({ step }) => step)]);
  }
}

/** The cells that a picture reasons about show their candidates. The others keep the player's notes. */
export function withHint(session: Session, { hint, stage, scene }: Shown): Contents {
  const contents = session.contents.value;
  const whole = stage === LAST_STAGE ? scene : undefined;
  const spotlight = whole?.spotlight ?? hint.spotlights[stage];
  const chains = whole ? drawnChains(whole.step) : [];
  const inPlay = new Set([...spotlight.pattern, ...spotlight.remove, ...chains.flat()].map(keyOf));
  const { candidates } = scene ?? hint;
  const marks = session.description.cells.map(
    (cell, index) => (inPlay.has(keyOf(cell)) ? candidates : contents.marks)?.[index] ?? [],
  );
  return { ...contents, spotlight, chains, marks };
}

export function HintPanel({ session, shown }: { session: Session; shown: Shown }): JSX.Element {
  const { hint, stage, step, scene, isAllTold } = shown;
  const [count, isLast, { told }] = [hint.scenes.length, stage === LAST_STAGE, session];
  const text = isLast && scene ? scene.step.text : hint.stages[stage];
  const more = isAllTold ? (scene ? "doIt" : "gotIt") : isLast ? "nextStep" : "tellMore";
  // The buttons stand above the text, so that they stay in one place from step to step.
  return (
    <section class="card hint" aria-label={say("hint")}>
      <div class="actions">
        <Button look="primary" onClick={() => advance(session)}>
          {say(more)}
        </Button>
        <Button isUsable={stage > 0} repeats onClick={() => (told.value = (told.value ?? 1) - 1)}>
          {say("back")}
        </Button>
        <Button onClick={() => (told.value = undefined)}>{say("close")}</Button>
      </div>
      <div aria-live="polite">
        <h2>
          {isLast && count > 1
            ? say("stepOf", { number: step + 1, count })
            : say("hintStage", { number: stage + 1 })}
        </h2>
        <StepText text={hint.hint === "step" && stage === 0 ? `${text}\n${hint.lesson}` : text} />
      </div>
      {scene && <LessonLink technique={scene.step.technique} />}
    </section>
  );
}
