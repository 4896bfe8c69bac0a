// The part of a board that never changes: its lines, and the library's shapes for its constraints.
import type { Cell, Description, Shape } from "ninefold";
import { circle, path, text } from "./ink";
import {
  type Point,
  SIDE,
  arrowHead,
  centre,
  corner,
  outline,
  squares,
  through,
  toward,
} from "./plane";

type Of<Name> = Extract<Shape, { shape: Name }>;

const CAGE_INSET = 4.5;
const BULB = SIDE * 0.38;

export function drawRules({ cells, units, shapes }: Description): SVGElement[] {
  const ofKind = (kind: string): Cell[][] =>
    units.filter((unit) => unit.kind === kind).map((unit) => unit.cells);
  return [
    ...ofKind("diagonal").map(diagonal),
    ...shapes.flatMap(underLines),
    path("thin", squares(cells)),
    path(
      "thick",
      ofKind("region")
        .map((region) => outline(region))
        .join(""),
    ),
    ...shapes.flatMap(overLines),
  ];
}

function underLines(shape: Shape): SVGElement[] {
  switch (shape.shape) {
    case "shading":
      return [path("shading", squares(shape.cells))];
    case "circle":
      return [circle("grey", centre(shape.cell), BULB)];
    case "square": {
      const [[x, y], half] = [centre(shape.cell), BULB * 0.95];
      return [path("grey", `M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}z`)];
    }
    case "diagonal":
      return [diagonal(shape.cells)];
    case "line":
      return line(shape);
    default:
      return [];
  }
}

function overLines(shape: Shape): SVGElement[] {
  switch (shape.shape) {
    case "cage":
      return [path("cage", outline(shape.cells, CAGE_INSET)), ...sum(shape)];
    case "line":
      return sum(shape);
    case "sign":
      return [sign(shape)];
    case "outside":
      return outside(shape);
    default:
      return [];
  }
}

function ends(cells: Cell[]): [Point, Point] {
  return [centre(cells[0] as Cell), centre(cells.at(-1) as Cell)];
}

function diagonal(cells: Cell[]): SVGElement {
  const [[first, last], half] = [ends(cells), SIDE * Math.SQRT1_2];
  return path("diagonal", through([toward(first, last, -half), toward(last, first, -half)]));
}

function sum({ cells, sum }: Of<"cage" | "line">): SVGElement[] {
  const [x, y] = corner(cells[0] as Cell);
  return sum === null ? [] : [text("sum", [x + 3.5, y + 10], String(sum))];
}

function line({ cells, style }: Of<"line">): SVGElement[] {
  const points = cells.map(centre);
  const [first, second] = points as [Point, Point];
  switch (style) {
    case "thermometer":
      return [path("thermometer", through(points)), circle("grey", first, BULB)];
    case "arrow": {
      const [before, last] = points.slice(-2) as [Point, Point];
      const tip = toward(last, before, -SIDE * 0.25);
      const shaft = through([toward(first, second, BULB), ...points.slice(1), tip]);
      return [path("arrow", shaft + arrowHead(tip, before, 11)), circle("arrow", first, BULB)];
    }
    case "hollow":
      return [path("rim", through(points)), path("hollow", through(points))];
    case "zigzag":
      return [path("arrow", through(zigzag(points)))];
    case "dotted":
      return [path("dotted", through(points))];
  }
}

function zigzag(points: Point[]): Point[] {
  const TEETH = 6;
  return points.flatMap((from, index) => {
    const to = points[index + 1];
    if (!to) return [from];
    const pitch = Math.hypot(to[0] - from[0], to[1] - from[1]) / TEETH;
    return Array.from({ length: TEETH }, (_, tooth) =>
      toward(from, to, pitch * (tooth + 0.5), tooth % 2 ? 5 : -5),
    );
  });
}

function sign({ cells, sign }: Of<"sign">): SVGElement {
  const [first, second] = ends(cells);
  const middle = toward(first, second, SIDE / 2);
  switch (sign) {
    case "white-dot":
    case "black-dot":
      return circle(sign, middle, 6.5);
    case "less":
      return path("less", arrowHead(toward(middle, first, 5), second, 10));
    default:
      return text("letter", middle, sign.toUpperCase());
  }
}

function outside({ cells, step: [rows, columns], sum }: Of<"outside">): SVGElement[] {
  const inside = centre(cells[0] as Cell);
  const at: Point = [inside[0] - columns * SIDE, inside[1] - rows * SIDE];
  const tip = toward(at, inside, SIDE * 0.62);
  const arrow = through([toward(at, inside, SIDE * 0.32), tip]) + arrowHead(tip, at, 7);
  return [text("letter", at, String(sum)), path("less", arrow)];
}
