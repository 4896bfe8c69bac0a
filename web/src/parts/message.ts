import { type Child, html } from "../dom";
import { icon } from "./icons";

/** Something went wrong. A screen reader says it at once. */
export function message(text: string, ...more: Child[]): HTMLElement {
  return html(
    "div",
    { class: "message", role: "alert" },
    icon("warning"),
    html("div", {}, html("p", {}, text), ...more),
  );
}
