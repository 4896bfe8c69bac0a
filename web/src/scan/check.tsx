// One reading to check and correct, with its verdict once it can be trusted.
import type { JSX } from "preact";
import { Board } from "../board";
import { Button, IconButton } from "../parts/buttons";
import { Segments } from "../parts/fields";
import { Keypad, leaveFocus, typedDigit } from "../parts/keypad";
import { Cause, useInView } from "../parts/message";
import { editGrid } from "../rate/editor";
import { useVerdict } from "../rate/verdict";
import { say } from "../words";
import { capitalised } from "../words/names";
import { useHinting } from "./hint";
import { Photo } from "./photo";
import type { Reading } from "./reading";

function press(event: KeyboardEvent, reading: Reading): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const typed = typedDigit(event, reading.found.description.symbols);
  if (typed) reading.write(typed.digit);
  else if (event.key === " ") reading.isClue = !reading.isClue;
  else return;
  event.preventDefault();
}

function Corrections({ reading }: { reading: Reading }): JSX.Element {
  return (
    <div class="controls" onMouseDown={leaveFocus}>
      <Keypad symbols={reading.found.description.symbols} onDigit={(it) => reading.write(it)} />
      <div class="digit-kind">
        <Segments
          label={say("kindOfDigit")}
          value={reading.isClue ? "clue" : "entry"}
          options={[
            ["clue", say("kindClue")],
            ["entry", say("kindEntry")],
          ]}
          onChange={(kind) => (reading.isClue = kind === "clue")}
        />
        <IconButton icon="erase" label={say("erase")} onClick={() => reading.write(0)} />
      </div>
    </div>
  );
}

function Doubt({ cause }: { cause: string }): JSX.Element {
  return (
    <div class="card warnings" role="alert">
      <p class="lead">{say("readingUnsure")}</p>
      <Cause text={capitalised(cause)} />
    </div>
  );
}

export function Check({ reading }: { reading: Reading }): JSX.Element {
  const [{ grid, selection }, { description, entries, doubt }] = [reading, reading.found];
  const [isTrusted, doubtful] = [reading.isTrusted.value, reading.doubtful.value];
  const hinting = useHinting(reading);
  const edit = <Button onClick={() => editGrid(grid, isTrusted)}>{say("edit")}</Button>;
  const verdict = useVerdict(grid, isTrusted, edit, hinting.button);
  const faults = verdict.contents.spotlight?.wrong ?? [];
  const read = {
    clues: grid.clues,
    entries: reading.entries.value,
    faults,
    remarks: description.cells.map((_, at) => (doubtful.includes(at) ? [say("cellDoubtful")] : [])),
  };
  return (
    <div class="controls" ref={useInView<HTMLDivElement>()}>
      {!isTrusted && doubt && <Doubt cause={doubt} />}
      <div class="beside">
        <div onKeyDown={(event) => verdict.showsSolve || press(event, reading)}>
          <Board
            {...{ description, selection }}
            contents={verdict.showsSolve ? verdict.contents : read}
            label={say("readGrid")}
          >
            {!verdict.showsSolve && <Photo {...{ reading, faults }} />}
          </Board>
        </div>
        <div class="controls" data-keeps-focus>
          {verdict.showsSolve ? (
            <Button onClick={verdict.hideSolve}>{say("backToPicture")}</Button>
          ) : (
            <Corrections reading={reading} />
          )}
          <div class="controls" data-keeps-focus>
            {!isTrusted && (
              <div class="actions">
                <Button look="primary" onClick={() => reading.confirm()}>
                  {say("confirmReading")}
                </Button>
                {doubtful.length > 0 && (
                  <Button repeats onClick={() => reading.goToNextDoubt()}>
                    {say("nextDoubt")}
                  </Button>
                )}
                {edit}
              </div>
            )}
            {verdict.panel}
            {hinting.question}
            {entries !== reading.found.grid.clues && <p>{say("checkEntries")}</p>}
          </div>
          <p class="quiet">
            {say("readingHelp")} <span class="keys">{say("readingKeys")}</span>
          </p>
        </div>
      </div>
    </div>
  );
}
