// A board to draw givens, regions and rules on. Set and Rate each add their own panels.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Board } from "../board";
import type { Contents } from "../board/contents";
import type { Survey } from "../engine/surveying";
import { Button, IconButton } from "../parts/buttons";
import { leaveFocus } from "../parts/keypad";
import { Status } from "../parts/status";
import { say } from "../words";
import { BoardFields } from "./boards";
import { Faults } from "./faults";
import { pressAnywhere, pressOnBoard } from "./keys";
import { RuleList } from "./list";
import { type Marking, Overlay, Regions } from "./overlay";
import type { Pen } from "./pen";
import { PenPointer } from "./pointer";
import { blank, ruleOf } from "./sketch";
import { Groups, Keys } from "./toolbox";
import { helpFor } from "./tools";
import { Typist } from "./typist";
import { type Surveyed, remarksOf, surveying, withMargin, withRegionColours } from "./view";

interface Props {
  pen: Pen;
  surveyed: Surveyed;
  contents: Contents;
  markings?: Marking[];
  /** From the top: beside undo, among the buttons, below them, after the help, and after the rules. */
  headline?: ComponentChildren;
  action?: ComponentChildren;
  status?: ComponentChildren;
  children?: ComponentChildren;
  end?: ComponentChildren;
  /** For Enter on the board, when it finishes no rule. */
  onEnter?: () => void;
  onClear?: () => void;
}

type Parts = Props & { survey: Survey; markings: Marking[]; typist: Typist };

function Sheet({ pen, survey, markings, typist, onEnter, contents: given }: Parts): JSX.Element {
  const [{ sketch, selection }, { group, gesture }] = [pen.pad, pen.tool];
  const pointer = useMemo(() => new PenPointer(pen), [pen]);
  const description = useMemo(
    () => (group === "outside" ? withMargin(survey.description) : survey.description),
    [survey, group],
  );
  const showsRegions = Boolean(survey.regionFault) || (group === "regions" && sketch.rules.regions);
  const contents = {
    ...(showsRegions ? withRegionColours(given, sketch) : given),
    remarks: remarksOf(pen, description, markings),
  };
  const press = (event: KeyboardEvent): void => {
    if (!(event.target as Element).closest("[role=grid]")) return;
    pressOnBoard(event, typist, description.symbols);
    if (event.key === "Enter" && gesture === "type") onEnter?.();
  };
  return (
    <div class="editor-sheet" onKeyDownCapture={press} onPointerDown={() => typist.interrupt()}>
      <Board
        {...{ description, contents, selection }}
        label={say("clues")}
        pointer={gesture === "type" || gesture === "switch" ? undefined : pointer}
      >
        {showsRegions && <Regions sketch={sketch} />}
        <Overlay {...{ pen, markings }} />
      </Board>
    </div>
  );
}

function Controls(props: Parts): JSX.Element {
  const { pen, survey, surveyed, markings, typist } = props;
  const [{ pad }, { description }] = [pen, survey];
  const fault = survey.regionFault ? "regionsUnfinished" : survey.refusals[0] && "ruleRefused";
  const clear = (): void => {
    pen.drop();
    pad.change(blank(pad.sketch.rules));
    pad.selection.focus(0);
    props.onClear?.();
  };
  const travel = (name: "undo" | "redo", step: -1 | 1): JSX.Element => (
    <IconButton
      icon={name}
      label={say(name)}
      repeats
      isUsable={pad.canTravel(step) || (step < 0 && pen.trace.value.length > 0)}
      onClick={() => pen.travel(step)}
    />
  );
  return (
    <div class="controls editor-controls" data-keeps-focus>
      <div class="controls" onMouseDown={leaveFocus}>
        <div class="top-line">
          <div>{fault ? <p class="headline lead">{say(fault)}</p> : props.headline}</div>
          {travel("undo", -1)}
          {travel("redo", 1)}
        </div>
        <Groups pen={pen} />
        <Keys {...{ typist, description }} />
        <div class="actions">
          {props.action}
          {pen.tool.group === "givens" && (
            <Button repeats onClick={() => typist.enter()}>
              {say("blank")}
            </Button>
          )}
          <Button onClick={clear}>{say("clearAll")}</Button>
        </div>
      </div>
      {props.status}
      <Faults {...{ pen, survey }} />
      <p class="quiet">
        {say(helpFor(pen.tool))}
        {!["givens", "grid"].includes(pen.tool.group) && (
          <span class="keys">{say("drawingKeys")}</span>
        )}
      </p>
      {props.children}
      <BoardFields pen={pen} />
      <RuleList {...{ pen, markings }} description={surveyed.isFresh ? description : undefined} />
      {props.end}
    </div>
  );
}

export function Editor(props: Props): JSX.Element {
  const { pen, surveyed } = props;
  const [survey, typist] = [surveyed.shown, useMemo(() => new Typist(pen), [pen])];
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener("keydown", (event) => pressAnywhere(event, pen), listening);
    return () => listening.abort();
  }, [pen]);
  const rules = survey?.refusals.map(({ text }) => ruleOf(text)) ?? [];
  const markings: Marking[] = [...(props.markings ?? []), { look: "refused", givens: [], rules }];
  const remedy = <Button onClick={() => pen.travel(-1)}>{say("undo")}</Button>;
  return (
    <>
      <Status
        job={surveying}
        at={survey && surveying.stateAt(surveyed.key)?.is === "running" ? undefined : surveyed.key}
        doing="loading"
        failure="drawFailed"
        remedy={remedy}
      />
      {survey && (
        <div class="beside">
          <Sheet {...{ ...props, survey, markings, typist }} />
          <Controls {...{ ...props, survey, markings, typist }} />
        </div>
      )}
    </>
  );
}
