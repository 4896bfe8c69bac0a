// What the editor draws over a board: regions, the rule in hand, and what has been found.
import type { Cell } from "ninefold";
import type { JSX } from "preact";
import { type Point, SIDE, centre, corner, outline, squares, through } from "../board/plane";
import { cellAt, regionsOf } from "./edits";
import type { Pen } from "./pen";
import { BLANK, type Rule, type Sketch } from "./sketch";
import type { Gesture } from "./tools";
import { moved, toolOf } from "./traces";

/** Givens and rules that are picked out, on the board and in the list. */
export interface Marking {
  look: "clash" | "spare" | "refused";
  givens: Cell[];
  rules: Rule[];
}

/** Each region of a sketch, by its symbol. */
function regionCells(sketch: Sketch): [string, Cell[]][] {
  const symbols = [...regionsOf(sketch)];
  const cellsWith = (symbol: string): Cell[] =>
    symbols.flatMap((own, index) => (own === symbol ? cellAt(index, sketch.rules.size) : []));
  return [...new Set(symbols)].filter((it) => it !== BLANK).map((it) => [it, cellsWith(it)]);
}

/** For regions that the library does not draw yet, or that are being painted. */
export function Regions({ sketch }: { sketch: Sketch }): JSX.Element {
  const all = [...sketch.clues].map((_, index) => cellAt(index, sketch.rules.size));
  const regions = regionCells(sketch);
  const numbers = ([symbol, cells]: [string, Cell[]]): JSX.Element[] =>
    cells.map(corner).map(([x, y]) => (
      <text class="region-number" x={x + SIDE - 10} y={y + SIDE - 11}>
        {symbol}
      </text>
    ));
  const edges = [all, ...regions.map(([, cells]) => cells)].map((cells) => outline(cells));
  return (
    <g>
      <path class="region-edge" d={edges.join("")} />
      {regions.flatMap(numbers)}
    </g>
  );
}

function middle(cells: Cell[]): Point {
  const mean = (axis: 0 | 1): number =>
    cells.reduce((sum, cell) => sum + centre(cell)[axis], 0) / cells.length;
  return [mean(0), mean(1)];
}

/** Where a rule has its number, its sign or its first step. */
function anchor(cells: Cell[], gesture: Gesture | undefined): Point | undefined {
  const [first, second] = cells;
  if (!first) return undefined;
  if (gesture === "corner") return middle(cells);
  if (gesture === "line" || gesture === "edge") return middle(cells.slice(0, 2));
  if (second && (gesture === "straight" || gesture === "diagonal"))
    return centre(moved(first, moved(second, first, -1), -1));
  const [x, y] = corner(first);
  return [x + 13, y + 12];
}

function Shape(props: { look: string; cells: Cell[]; gesture?: Gesture }): JSX.Element {
  const { look, cells, gesture } = props;
  const isLine = gesture === "line" || gesture === "diagonal";
  const points = cells.map(centre);
  return (
    <g class={look}>
      {/* The first point is there twice, so that a line of one cell shows as a dot. */}
      {isLine && <path class="band" d={through([...points.slice(0, 1), ...points])} />}
      {!isLine && <path class="wash" d={squares(cells)} />}
      {!isLine && <path class="rim" d={outline(cells, 4)} />}
    </g>
  );
}

function InHand({ pen }: { pen: Pen }): JSX.Element | null {
  const [rule, { gesture }] = [pen.inHand, pen.tool];
  const [x, y] = anchor(rule?.cells ?? [], gesture) ?? [];
  if (!rule || x === undefined || y === undefined) return null;
  const width = 12 + 13 * Math.max(rule.value.length, 1);
  const hasTag = rule.value !== "" || pen.tool.group === "outside";
  return (
    <>
      <Shape look="in-hand" cells={rule.cells} gesture={gesture} />
      {hasTag && (
        <g class="tag">
          <rect x={x - 13} y={y - 13} width={width} height={26} rx={6} />
          <text x={x - 13 + width / 2} y={y}>
            {rule.value || "?"}
          </text>
        </g>
      )}
    </>
  );
}

/** What is spare has a dashed ring, and a fault a whole ring or rim, so neither depends on its colour. */
function Marked({ look, givens, rules, size }: Marking & { size: number }): JSX.Element {
  const ring = ([cx, cy]: Point, r: number): JSX.Element => <circle {...{ cx, cy, r }} />;
  const mark = (rule: Rule): JSX.Element => {
    const gesture = toolOf(rule, size)?.gesture;
    const at = anchor(rule.cells, gesture);
    return (
      <>
        {at && look !== "spare" && <Shape look="at-fault" cells={rule.cells} gesture={gesture} />}
        {at &&
          (look === "spare" || gesture !== "area") &&
          ring(at, gesture === "corner" ? 23 : gesture === "area" ? 12 : 16)}
      </>
    );
  };
  return (
    <g class={`marked ${look}`}>
      {givens.map((cell) => ring(centre(cell), SIDE * 0.38))}
      {rules.map(mark)}
    </g>
  );
}

export function Overlay({ pen, markings }: { pen: Pen; markings: Marking[] }): JSX.Element {
  return (
    <>
      {markings.map((marking) => (
        <Marked {...marking} size={pen.size} />
      ))}
      <InHand pen={pen} />
    </>
  );
}
