// A board as SVG. Its classes are styled in board.css.
import type { Cell, Description, Link, Mark, Spotlight } from "ninefold";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Contents, smallDigits } from "./contents";
import { MarkGrid } from "./notes";
import {
  type Point,
  SIDE,
  arrowHead,
  centre,
  corner,
  keyOf,
  outline,
  squares,
  through,
  toward,
} from "./plane";
import { drawStroke } from "./strokes";

/** The room for the numbers of rows and columns. */
const NUMBERS = 24;

interface Props {
  description: Description;
  contents: Contents;
  selected: number[];
}

/**
 * The margins before the first cell and after the last. A step needs room for row and column
 * numbers.
 */
export function margins({ drawing }: Description, { spotlight }: Contents): [number, number] {
  return [drawing.margin + 0.5 + (spotlight ? NUMBERS : 0), drawing.margin + 0.5];
}

export function Picture(props: Props & { children?: ComponentChildren }): JSX.Element {
  const { description, contents, selected, children } = props;
  const { cells, rows, columns, drawing } = description;
  const { faults = [], spotlight, annotations = {} } = contents;
  const [before, after] = margins(description, contents);
  const [width, height] = [columns, rows].map((count) => count * SIDE + before + after);
  const strokes = useMemo(() => <g>{drawing.strokes.map(drawStroke)}</g>, [drawing]);
  const grid = useMemo(() => new MarkGrid(description), [description]);
  const wrong = [...faults, ...(spotlight?.wrong ?? [])];
  const chosen = selected.flatMap((index) => cells[index] ?? []);
  // The tints of a selection, and the player's colours, would be taken for part of a hint.
  return (
    <svg viewBox={`${-before} ${-before} ${width} ${height}`} aria-hidden="true">
      <path class="paper" d={squares(cells)} />
      {!spotlight && <Surroundings {...{ description, contents, selected }} />}
      {!spotlight &&
        cells.map((cell, index) => {
          const colour = annotations[index]?.colour;
          return colour ? <path class={`colour-${colour}`} d={squares([cell])} /> : null;
        })}
      <path class="area" d={squares(spotlight?.area ?? [])} />
      <path class="pattern" d={squares(spotlight?.pattern ?? [])} />
      <path class="fault" d={squares(wrong)} />
      {strokes}
      {spotlight && <Numbers {...{ rows, columns }} at={NUMBERS / 2 - before} />}
      {spotlight && <Argument {...{ spotlight, grid }} chains={contents.chains ?? []} />}
      <Digits {...{ description, contents, grid }} />
      {/* A corner is turned down, so that a fault shows without colour. */}
      {wrong.map(corner).map(([x, y]) => (
        <path class="flag" d={`M${x + SIDE} ${y}v17l-17 -17z`} />
      ))}
      {spotlight && <Result {...{ description, contents, spotlight, grid }} />}
      <path class="cursor" d={outline(chosen, 1.5)} />
      {children}
    </svg>
  );
}

/** One chosen cell shows its units, and the other cells with its digit. */
function Surroundings({ description, contents, selected }: Props): JSX.Element {
  const [{ cells, units }, { clues, entries = clues }] = [description, contents];
  const only = selected.length === 1 ? selected[0] : undefined;
  const [cell, symbol] = [cells[only ?? -1], entries[only ?? -1] ?? "."];
  const near = units.filter((unit) => cell && unit.cells.some((own) => keyOf(own) === keyOf(cell)));
  const isSame = (index: number): boolean =>
    selected.includes(index) || (symbol !== "." && entries[index] === symbol);
  return (
    <g>
      <path class="near" d={squares(near.flatMap((unit) => unit.cells))} />
      <path class="same" d={squares(cells.filter((_, index) => isSame(index)))} />
    </g>
  );
}

function Text({
  look,
  at: [x, y],
  text,
}: {
  look: string;
  at: Point;
  text: string | number;
}): JSX.Element {
  return (
    <text class={look} x={x} y={y}>
      {text}
    </text>
  );
}

function Numbers({
  rows,
  columns,
  at,
}: {
  rows: number;
  columns: number;
  at: number;
}): JSX.Element {
  const line = (count: number, place: (along: number) => Point): JSX.Element[] =>
    Array.from({ length: count }, (_, index) => (
      <Text look="number" at={place((index + 0.5) * SIDE)} text={index + 1} />
    ));
  return (
    <g>
      {line(rows, (y) => [at, y])}
      {line(columns, (x) => [x, at])}
    </g>
  );
}

type Drawn = Omit<Props, "selected"> & { grid: MarkGrid };

function Digits({ description, contents, grid }: Drawn): JSX.Element {
  const { clues, entries = clues, spotlight, chains = [], areMarksFilled = false } = contents;
  const small = smallDigits(description, contents);
  // A digit to be placed hides its cell's marks, unless there are chains, whose arrows end at
  // marks.
  const replaced = new Set(chains.length === 0 ? spotlight?.place.map(keyOf) : []);
  const inCell = (cell: Cell, index: number): JSX.Element[] => {
    const [text, own] = [entries.charAt(index), small[index]];
    if (text !== ".")
      return [
        <Text
          look={clues[index] === "." ? "digit entry" : "digit clue"}
          at={centre(cell)}
          text={text}
        />,
      ];
    if (!own || replaced.has(keyOf(cell))) return [];
    if (!spotlight) return grid.draw(cell, own, areMarksFilled);
    const printed = own.notes.length > 0 ? [] : own.printed;
    return grid.draw(cell, { printed, notes: own.notes, corners: [] }, true);
  };
  return <g>{description.cells.flatMap(inCell)}</g>;
}

/** What a step reasons from. */
function Argument(props: { spotlight: Spotlight; chains: Link[][]; grid: MarkGrid }): JSX.Element {
  const { spotlight, chains, grid } = props;
  const arrows = (link: Link, _: number, chain: Link[]): JSX.Element[] =>
    link.follows.flatMap((cause) => {
      const [from, to] = [grid.at(chain[cause] as Link), grid.at(link)];
      const [start, tip] = [toward(from, to, grid.size * 0.45), toward(to, from, grid.size * 0.45)];
      return [
        <path class={link.holds ? "link" : "link denied"} d={through([start, tip])} />,
        <path class="link" d={arrowHead(tip, from, 6)} />,
      ];
    });
  return (
    <g>
      <path class="area-edge" d={outline(spotlight.area, 1)} />
      <path class="pattern-edge" d={spotlight.pattern.map((it) => outline([it], 2.5)).join("")} />
      {chains.flatMap((chain) => chain.flatMap(arrows))}
      {spotlight.blockers.map((cell) => ring("ring blocker", centre(cell), SIDE * 0.38))}
    </g>
  );
}

/** What it places and removes. */
function Result({
  description,
  contents,
  spotlight,
  grid,
}: Drawn & { spotlight: Spotlight }): JSX.Element {
  const placed = (mark: Mark): JSX.Element[] =>
    contents.chains?.length
      ? [ring("ring", grid.at(mark), grid.size * 0.6)]
      : [
          ring("ring", centre(mark), SIDE * 0.4),
          <Text
            look="digit told"
            at={centre(mark)}
            text={description.symbols.charAt(mark.digit - 1)}
          />,
        ];
  const arm = grid.size * 0.42;
  const cross = ([x, y]: Point): JSX.Element => (
    <path
      class="cross"
      d={`M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`}
    />
  );
  return (
    <g>
      {spotlight.place.flatMap(placed)}
      {spotlight.remove.map((mark) => cross(grid.at(mark)))}
    </g>
  );
}

function ring(look: string, [cx, cy]: Point, r: number): JSX.Element {
  return <circle class={look} cx={cx} cy={cy} r={r} />;
}
