// The part of a board that never changes: the library's display list, as SVG.
import type { Stroke } from "ninefold";
import type { JSX } from "preact";
import { through } from "./plane";

/** The style sheet gives each tone its colour. */
export function drawStroke(stroke: Stroke): JSX.Element {
  const filled = { class: "filled", "data-tone": stroke.tone };
  const stroked = { ...filled, class: "stroked" };
  switch (stroke.form) {
    case "lines":
      return (
        <path
          {...stroked}
          d={stroke.segments.map(through).join("")}
          stroke-width={stroke.width}
          stroke-linecap="square"
          stroke-dasharray={stroke.dashes?.join(" ")}
          stroke-dashoffset={stroke.dashes ? stroke.dashes[0] / 2 : undefined}
        />
      );
    case "path":
      return <path {...stroked} d={through(stroke.points)} stroke-width={stroke.width} />;
    case "squares": {
      const square = `h${stroke.side}v${stroke.side}h${-stroke.side}z`;
      return <path {...filled} d={stroke.corners.map((it) => through([it]) + square).join("")} />;
    }
    case "discs":
      return (
        <g {...filled}>
          {stroke.centres.map(([cx, cy]) => (
            <circle cx={cx} cy={cy} r={stroke.radius} />
          ))}
        </g>
      );
    case "ring": {
      const [cx, cy] = stroke.centre;
      return <circle {...stroked} cx={cx} cy={cy} r={stroke.radius} stroke-width={stroke.width} />;
    }
    case "text": {
      const [x, y] = stroke.centre;
      return (
        <text {...filled} x={x} y={y} font-size={stroke.size} font-weight={stroke.bold ? 700 : 550}>
          {stroke.text}
        </text>
      );
    }
  }
}
