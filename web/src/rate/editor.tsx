// A board to type clues into. Once it has been rated, every change is rated too.
import { signal } from "@preact/signals";
import type { Description } from "ninefold";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board";
import { Selection } from "../board/selection";
import { Job, useResult } from "../engine/job";
import { Button } from "../parts/buttons";
import { Select } from "../parts/fields";
import { Keypad, leaveFocus, typedDigit } from "../parts/keypad";
import { named } from "../parts/kind";
import { Status } from "../parts/status";
import { say } from "../words";
import { sizeName } from "../words/names";
import { chooseBoard, desk, type, typedGrid, undoTyping } from "./desk";
import { useVerdict } from "./verdict";

export const isRated = signal(false);
export const selection = new Selection();
const describing = new Job<Description>();

function BoardFields(): JSX.Element {
  const { variant, size } = typedGrid().rules;
  const sizesOf = (name: string): string[] => Object.keys(PLAIN_BOARDS[name] ?? { [size]: 0 });
  const choose = (name: string, wanted: string): void => {
    chooseBoard({ variant: name, size: sizesOf(name).includes(wanted) ? Number(wanted) : 9 });
  };
  return (
    <div class="fields">
      <Select
        label={say("variant")}
        value={variant}
        options={named("variants", [...new Set([...Object.keys(PLAIN_BOARDS), variant])])}
        onChange={(name) => choose(name, String(size))}
      />
      <Select
        label={say("size")}
        value={String(size)}
        options={sizesOf(variant).map((own) => [own, sizeName(own)])}
        onChange={(own) => choose(variant, own)}
      />
    </div>
  );
}

function Typing({ description }: { description: Description }): JSX.Element {
  const grid = typedGrid();
  const { found, contents, panel } = useVerdict(grid, isRated.value);
  // The first verdict comes into view. Later ones must not move the board under a typing finger.
  const [controls, isSeen] = [useRef<HTMLDivElement>(null), useRef(false)];
  useEffect(() => {
    if (found && !isSeen.current)
      controls.current?.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
    isSeen.current = isRated.value && (isSeen.current || Boolean(found));
  }, [found]);
  /** While the cursor stands where typing has left it, the cell that Backspace takes back. */
  const behind = useRef<{ cursor: number; cell: number }>(undefined);

  const write = (cell: number, digit: number, cursor: number, next: number): void => {
    const clues = [...typedGrid().clues].with(cell, description.symbols[digit - 1] ?? ".");
    type({ ...grid, clues: clues.join("") });
    behind.current = { cursor, cell: Math.max(next, 0) };
    selection.focus(cursor);
  };
  const last = grid.clues.length - 1;
  const here = (): number => Math.min(selection.cursor ?? 0, last);
  const enter = (digit: number): void => write(here(), digit, Math.min(here() + 1, last), here());
  const takeBack = (): void => {
    const unprompted = typedGrid().clues[here()] === "." ? Math.max(here() - 1, 0) : here();
    const cell = behind.current?.cursor === here() ? behind.current.cell : unprompted;
    write(cell, 0, cell, cell - 1);
  };
  const press = (event: KeyboardEvent): void => {
    const typed = event.ctrlKey ? undefined : typedDigit(event, description.symbols);
    if (event.key === "Enter") isRated.value = true;
    else if (event.key === "Backspace") takeBack();
    else if (event.key === "Delete") write(here(), 0, here(), here() - 1);
    else if (event.key === "z" && (event.ctrlKey || event.metaKey)) undoTyping();
    else if (typed || event.key === " ") enter(typed?.digit ?? 0);
    else return void (behind.current = undefined);
    event.preventDefault();
  };
  const clear = (): void => {
    type({ ...grid, clues: ".".repeat(last + 1) });
    isRated.value = false;
    selection.focus(0);
  };
  return (
    <div class="beside">
      <div onKeyDown={press} onPointerDown={() => (behind.current = undefined)}>
        <Board {...{ description, contents, selection }} label={say("clues")} />
      </div>
      <div class="controls" ref={controls} data-keeps-focus>
        <div class="controls" onMouseDown={leaveFocus}>
          <Keypad symbols={description.symbols} repeats onDigit={enter} />
          <div class="actions">
            {!isRated.value && (
              <Button look="primary" onClick={() => (isRated.value = true)}>
                {say("rateGrid")}
              </Button>
            )}
            <Button repeats onClick={() => enter(0)}>
              {say("blank")}
            </Button>
            <Button repeats isUsable={desk.value.grids.length > 0} onClick={undoTyping}>
              {say("undo")}
            </Button>
            <Button onClick={clear}>{say("clearAll")}</Button>
          </div>
        </div>
        {panel}
        <BoardFields />
        <p class="quiet">{say("typingHelp")}</p>
      </div>
    </div>
  );
}

export function Editor(): JSX.Element {
  const { rules } = typedGrid();
  const key = JSON.stringify(rules);
  const fresh = useResult(describing, key, (engine) => engine.call("describe", rules));
  // The last board stays for the moment that the next one takes, so that the lists keep the focus.
  const shown = useRef(fresh);
  shown.current = fresh ?? shown.current;
  const remedy = <Button onClick={undoTyping}>{say("undo")}</Button>;
  return (
    <>
      <Status job={describing} at={key} doing="loading" failure="rateFailed" remedy={remedy} />
      {shown.current && <Typing description={shown.current} />}
    </>
  );
}
