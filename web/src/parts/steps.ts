import type { Link, Spotlight, Step } from "ninefold";
import { html } from "../dom";
import { language } from "./language";
import { keyOf } from "../board/plane";

/** A chain has a line for each branch, which the style keeps. */
export function stepText(text: string): HTMLElement {
  return html("p", { class: "step", lang: language() }, text);
}

/** A proof that is only summed up has too many links to draw. */
export function drawnChains(step: Step): Link[][] {
  return step.is_summary ? [] : step.chains;
}

/** The cells whose candidates a picture must show to be understood. */
export function cellsInPlay({ pattern, remove }: Spotlight, chains: Link[][]): Set<string> {
  return new Set([...pattern, ...remove, ...chains.flat()].map(keyOf));
}
