import { svg } from "../dom";

const PATHS = {
  undo: "M9 6 4 11l5 5M4 11h10a5 5 0 0 1 0 10h-2",
  redo: "m15 6 5 5-5 5M20 11H10a5 5 0 0 0 0 10h2",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  notes: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  hint: "M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8z",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5v14l11-7z",
  theme: "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18v18M12 8l4-4M12 13l7-7M12 18l8.5-8.5",
  warning: "M12 3 2 20h20zM12 10v4M12 17v.1",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGSVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}
