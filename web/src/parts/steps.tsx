import type { Link, Scene, Step } from "ninefold";
import type { JSX } from "preact";
import { address } from "../address";
import type { Contents } from "../board/contents";
import { say } from "../words";
import { nameOf } from "../words/names";

/** A chain has a line for each branch, which the style keeps. A long text scrolls by itself. */
export function StepText({ text }: { text: string }): JSX.Element {
  return (
    <p key={text} class="step" tabindex={0}>
      {text}
    </p>
  );
}

/** With `isShort`, its text is only the technique's name. */
export function LessonLink(props: { technique: string; isShort?: boolean }): JSX.Element {
  const [{ technique, isShort }, name] = [props, nameOf("techniques", props.technique)];
  return (
    <a href={address("lesson", { technique })}>
      {isShort ? name : say("lessonOn", { technique: name })}
    </a>
  );
}

/** A proof that is only summed up has too many links to draw. */
export function drawnChains(step: Step): Link[][] {
  return step.is_summary ? [] : step.chains;
}

/** A step on its board, with every candidate. */
export function contentsOf(
  clues: string,
  { step, entries, candidates, spotlight }: Scene,
): Contents {
  return {
    clues,
    entries,
    marks: candidates,
    areMarksFilled: true,
    spotlight,
    chains: drawnChains(step),
  };
}
