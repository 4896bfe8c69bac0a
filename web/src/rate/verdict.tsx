// One grid, with its grade or with what is wrong.
import type { Grid, Outcome, Scene } from "ninefold";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOfGrid } from "../address";
import type { Contents } from "../board/contents";
import { keyOf } from "../board/plane";
import { Job, useResult } from "../engine/job";
import type { Examined } from "../engine/rating";
import { Button } from "../parts/buttons";
import { Cause } from "../parts/message";
import { Status } from "../parts/status";
import { LessonLink, contentsOf } from "../parts/steps";
import { type Key, language, numeral, say } from "../words";
import { boardName, capitalised, nameOf } from "../words/names";
import { Walk } from "./walk";

const [examining, walking] = [new Job<Examined>(), new Job<Scene[]>()];

export function statusName(status: string): string {
  return say(`status-${status}` as Key);
}

function Facts({ grid, grade, rated }: Examined): JSX.Element {
  const rows: [Key, ComponentChildren][] = [
    ["rules", boardName(grid.rules)],
    ["clues", numeral(grid.clues.replaceAll(".", "").length)],
  ];
  if (grade) rows.push(["level", nameOf("levels", grade.level)], ["effort", numeral(grade.effort)]);
  // Sudoku Explainer has no scale for a puzzle with constraints.
  if (grade && !grid.rules.constraints && (!rated || rated.technique))
    rows.push(["rating", rated ? rated.se.toFixed(1) : say("tooHardToRate")]);
  if (rated?.technique)
    rows.push(["hardestStep", <LessonLink technique={rated.technique} isShort />]);
  return (
    <dl class="facts">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{say(name)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Diagnosis({
  outcome,
  symbols,
}: {
  outcome: Outcome;
  symbols: string;
}): JSX.Element | null {
  if (outcome.status === "unique") return null;
  const { cure, note } = outcome;
  if (language() === "en") return <Cause text={capitalised(note)} />;
  const digit = symbols.charAt((cure?.digit ?? 0) - 1);
  return (
    <>
      {cure && <p>{say("cure", { digit, cell: keyOf(cure) })}</p>}
      <div class="quiet">
        <Cause text={capitalised(note)} />
      </div>
    </>
  );
}

function diagnosed(clues: string, outcome: Outcome | undefined): Contents {
  if (!outcome || outcome.status === "unique") return { clues };
  const place = outcome.cure ? [outcome.cure] : [];
  return {
    clues,
    spotlight: { area: [], pattern: [], blockers: [], remove: [], wrong: outcome.cells, place },
  };
}

export interface Verdict {
  found: Examined | undefined;
  /** What to show on the board, and beside it. */
  contents: Contents;
  panel: JSX.Element;
  /** Whether the contents are a step or the answer. */
  showsSolve: boolean;
  hideSolve: () => void;
}

/** The grid is examined unless `isWanted` is false. `more` are further buttons, and `moreToPlay` those for a sound puzzle. */
export function useVerdict(
  grid: Grid,
  isWanted: boolean,
  more?: ComponentChildren,
  moreToPlay?: ComponentChildren,
): Verdict {
  const key = isWanted ? JSON.stringify(grid) : undefined;
  const found = useResult(examining, key, (engine) => engine.call("examine", grid));
  // The answer, or the number of a step. It holds only for the grid that it was chosen for.
  const [chosen, choose] = useState<{ key?: string; view: "answer" | number }>();
  const view = found && chosen?.key === key ? chosen?.view : undefined;
  const show = (view: "answer" | number): void => choose({ key, view });
  const walkKey = typeof view === "number" ? `${language()} ${key}` : undefined;
  const scenes = useResult(walking, walkKey, (engine) => engine.call("scenes", grid, language()));
  const scene = typeof view === "number" ? scenes?.[view - 1] : undefined;

  const outcome = found?.outcome;
  const solution =
    outcome?.status === "unique" && outcome.solution !== grid.clues ? outcome.solution : undefined;
  const contents = scene
    ? contentsOf(grid.clues, scene)
    : { ...diagnosed(grid.clues, outcome), entries: view === "answer" ? solution : undefined };
  const panel = (
    <>
      <Status job={examining} at={key} doing="examining" failure="rateFailed" />
      <Status job={walking} at={walkKey} doing="solving" failure="stepsFailed" />
      {scenes && typeof view === "number" && <Walk scenes={scenes} number={view} onStep={show} />}
      <div class="stack verdict" role="status">
        {found && <h2>{statusName(found.outcome.status)}</h2>}
        {found && <Diagnosis outcome={found.outcome} symbols={found.description.symbols} />}
      </div>
      {found && <Facts {...found} />}
      {found && (
        <div class="actions">
          {solution && (
            <>
              <Button onClick={() => show(1)}>{say("stepThrough")}</Button>
              <Button
                isPressed={view === "answer"}
                onClick={() => (view === "answer" ? choose(undefined) : show("answer"))}
              >
                {say("answer")}
              </Button>
              <a class="button" href={addressOfGrid(grid)}>
                {say("playIt")}
              </a>
              {moreToPlay}
            </>
          )}
          {more}
        </div>
      )}
      {found?.grade && (
        <p class="quiet">{say(grid.rules.constraints ? "effortAbout" : "ratingAbout")}</p>
      )}
    </>
  );
  const showsSolve = view === "answer" || Boolean(scene);
  return { found, contents, panel, showsSolve, hideSolve: () => choose(undefined) };
}
