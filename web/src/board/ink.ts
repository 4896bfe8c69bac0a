// The few things that a board is drawn with. Their classes are styled in board.css.
import { svg } from "../dom";
import type { Point } from "./plane";

export function path(kind: string, d: string): SVGElement {
  return svg("path", { class: kind, d });
}

export function circle(kind: string, [cx, cy]: Point, r: number): SVGElement {
  return svg("circle", { class: kind, cx, cy, r });
}

export function text(kind: string, [x, y]: Point, words: string, size?: number): SVGElement {
  return svg("text", { class: kind, x, y, "font-size": size }, words);
}
