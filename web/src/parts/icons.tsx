import type { JSX } from "preact";

const PATHS = {
  undo: "M9 6 4 11l5 5M4 11h10a5 5 0 0 1 0 10h-2",
  redo: "m15 6 5 5-5 5M20 11H10a5 5 0 0 0 0 10h2",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  hint: "M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8z",
  pause: "M9 6v12M15 6v12",
  resume: "M8 5v14l11-7z",
  larger: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m4.7 11.2L21 21M7.5 10.5h6M10.5 7.5v6",
  smaller: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m4.7 11.2L21 21M7.5 10.5h6",
  earlier: "m14 6-6 6 6 6",
  later: "m10 6 6 6-6 6",
  delete: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  language: "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3.5 9h17M3.5 15h17",
  theme: "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18v18M12 8l4-4M12 13l7-7M12 18l8.5-8.5",
  warning: "M12 3 2 20h20zM12 10v4M12 17v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
