// A straightened picture with its reading. The classes are styled in scan.css.
import type { Cell } from "ninefold";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { SIDE, corner, outline } from "../board/plane";
import { BLANK } from "../editor/sketch";
import type { Reading } from "./reading";

/** The side of a label. It keeps to a corner, so that the digit in the picture can be compared with it. */
const LABEL = 25;

export function usePhotoAddress({ found: { photo } }: Reading): string {
  const address = useMemo(() => URL.createObjectURL(photo), [photo]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return address;
}

function Label(props: { look: string; x: number; y: number; text: string }): JSX.Element {
  const { look, x, y, text } = props;
  return (
    <g class={look}>
      <rect {...{ x, y }} width={LABEL} height={LABEL} rx={look === "read-entry" ? LABEL / 2 : 3} />
      <text x={x + LABEL / 2} y={y + LABEL / 2}>
        {text}
      </text>
    </g>
  );
}

/** It has a rim, so that it shows on any picture. */
function Frame({
  look,
  cells,
  inset,
}: {
  look: string;
  cells: Cell[];
  inset: number;
}): JSX.Element {
  const d = cells.map((cell) => outline([cell], inset)).join("");
  return (
    <>
      <path class="frame-rim" d={d} />
      <path class={look} d={d} />
    </>
  );
}

/** It covers a board. `faults` are the cells that the verdict blames. */
export function Photo({ reading, faults }: { reading: Reading; faults: Cell[] }): JSX.Element {
  const { cells, rows, columns } = reading.found.description;
  const cellsAt = (places: number[]): Cell[] => places.flatMap((place) => cells[place] ?? []);
  const doubtful = cellsAt(reading.doubtful.value);
  const digit = (cell: Cell, index: number): JSX.Element | null => {
    const [[x, y], text] = [corner(cell), reading.entries.value.charAt(index)];
    const look = reading.clues.value[index] === BLANK ? "read-entry" : "read-clue";
    return text === BLANK ? null : <Label {...{ look, text }} x={x + 1} y={y + 1} />;
  };
  const sign = (look: string, text: string, down: number, cell: Cell): JSX.Element => {
    const [x, y] = corner(cell);
    return <Label {...{ look, text }} x={x + SIDE - LABEL} y={y + down} />;
  };
  return (
    <g class="photo">
      <image href={usePhotoAddress(reading)} width={columns * SIDE} height={rows * SIDE} />
      <Frame look="frame-fault" cells={faults} inset={3} />
      <Frame look="frame-doubt" cells={doubtful} inset={3} />
      <Frame look="cursor" cells={cellsAt(reading.selection.cells.value)} inset={0} />
      {cells.map(digit)}
      {faults.map((cell) => sign("read-fault", "!", 0, cell))}
      {doubtful.map((cell) => sign("read-doubt", "?", SIDE - LABEL, cell))}
    </g>
  );
}
