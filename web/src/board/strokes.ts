// The part of a board that never changes: the library's display list, as SVG.
import type { Stroke } from "ninefold";
import { svg } from "../dom";
import { through } from "./plane";

/** The style sheet gives each tone its colour. */
export function drawStroke(stroke: Stroke): SVGElement {
  const element = drawForm(stroke);
  element.dataset.tone = stroke.tone;
  return element;
}

function drawForm(stroke: Stroke): SVGElement {
  switch (stroke.form) {
    case "lines":
      return svg("path", {
        class: "stroked",
        d: stroke.segments.map(through).join(""),
        "stroke-width": stroke.width,
        "stroke-linecap": "square",
        "stroke-dasharray": stroke.dashes?.join(" "),
        "stroke-dashoffset": stroke.dashes ? stroke.dashes[0] / 2 : undefined,
      });
    case "path":
      return svg("path", {
        class: "stroked",
        d: through(stroke.points),
        "stroke-width": stroke.width,
      });
    case "squares": {
      const square = `h${stroke.side}v${stroke.side}h${-stroke.side}z`;
      const d = stroke.corners.map((corner) => through([corner]) + square).join("");
      return svg("path", { class: "filled", d });
    }
    case "discs": {
      const discs = stroke.centres.map(([cx, cy]) => svg("circle", { cx, cy, r: stroke.radius }));
      return svg("g", { class: "filled" }, ...discs);
    }
    case "ring": {
      const [[cx, cy], r] = [stroke.centre, stroke.radius];
      return svg("circle", { class: "stroked", cx, cy, r, "stroke-width": stroke.width });
    }
    case "text": {
      const [[x, y], weight] = [stroke.centre, stroke.bold ? 700 : 550];
      const look = { "font-size": stroke.size, "font-weight": weight };
      return svg("text", { class: "filled", x, y, ...look }, stroke.text);
    }
  }
}
