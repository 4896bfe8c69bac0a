import type { Scene } from "ninefold";
import type { JSX } from "preact";
import { Button } from "../parts/buttons";
import { useInView } from "../parts/message";
import { LessonLink, StepText } from "../parts/steps";
import { say } from "../words";

interface Props {
  scenes: Scene[];
  /** From 1. */
  number: number;
  onStep: (number: number) => void;
}

/** Goes through a solve, a step at a time. */
export function Walk({ scenes, number, onStep }: Props): JSX.Element {
  const [step, count] = [scenes[number - 1]?.step, scenes.length];
  const ratings = scenes.map(({ step }) => step.rating);
  return (
    <div class="card walk" ref={useInView<HTMLDivElement>()}>
      <div class="actions">
        <Button look="primary" repeats isUsable={number < count} onClick={() => onStep(number + 1)}>
          {say("next")}
        </Button>
        <Button repeats isUsable={number > 1} onClick={() => onStep(number - 1)}>
          {say("back")}
        </Button>
        <Button onClick={() => onStep(ratings.indexOf(Math.max(...ratings)) + 1)}>
          {say("hardest")}
        </Button>
      </div>
      <input
        type="range"
        aria-label={say("step")}
        min={1}
        max={count}
        value={number}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <div aria-live="polite">
        <h2>{say("stepOf", { number, count })}</h2>
        <StepText text={step?.text ?? ""} />
      </div>
      {step && <LessonLink technique={step.technique} />}
    </div>
  );
}
