import type { JSX } from "preact";
import { type Query, address } from "../address";
import { Board } from "../board";
import { today } from "../days";
import { Job, useResult } from "../engine/job";
import type { lesson } from "../engine/playing";
import { Status } from "../parts/status";
import { StepText, contentsOf } from "../parts/steps";
import { language, say } from "../words";
import { nameOf } from "../words/names";

const teaching = new Job<Awaited<ReturnType<typeof lesson>>>();

function Techniques(): JSX.Element {
  return (
    <section class="stack">
      <h1>{say("techniques")}</h1>
      <ul class="techniques">
        {CHOICES.techniques.map((technique) => (
          <li key={technique}>
            <a href={address("lesson", { technique })}>{nameOf("techniques", technique)}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Taught({ technique }: { technique: string }): JSX.Element {
  const key = `${language()} ${technique}`;
  const taught = useResult(teaching, key, (engine) => engine.call("lesson", technique, language()));
  const all = <a href={address("lesson")}>{say("allTechniques")}</a>;
  return (
    <section class="stack">
      <div class="title">
        <h1>{nameOf("techniques", technique)}</h1>
        <p>{taught?.summary}</p>
      </div>
      <Status job={teaching} at={key} doing="loading" failure="lessonFailed" remedy={all} />
      {taught && (
        <div class="beside">
          <Board
            description={taught.description}
            contents={contentsOf(taught.grid.clues, taught.example)}
            label={say("example")}
          />
          <div class="controls prose">
            <h2>{say("lookFor")}</h2>
            <p>{taught.look_for}</p>
            <h2>{say("why")}</h2>
            <p>{taught.why}</p>
            <h2>{say("gives")}</h2>
            <p>{taught.gives}</p>
            <h2>{say("example")}</h2>
            <StepText text={taught.example.step.text} />
            <div class="actions">
              {CHOICES.practiceTechniques.includes(technique) && (
                <a class="button" href={address("play", { seed: today(), technique })}>
                  {say("practise")}
                </a>
              )}
              {all}
            </div>
          </div>
        </div>
      )}
    </section>
  );
}

export function Lesson({ query: { technique } }: { query: Query }): JSX.Element {
  return technique === undefined ? <Techniques /> : <Taught technique={technique} />;
}
