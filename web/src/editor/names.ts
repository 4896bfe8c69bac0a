import { keyOf } from "../board/plane";
import { say } from "../words";
import { capitalised, nameOf } from "../words/names";
import type { Rule } from "./sketch";
import type { Tool } from "./tools";

// The library's words for some rules tell their look or a part of a sentence, such as "grey circle" and
// "knight's move". A setter knows those by other names.
const AS_VARIANTS = ["anti-knight", "anti-king"];
const RENAMED = ["all-white", "all-black", "all-xv", "odd", "even", "less"] as const;
/** The article at the start of a rule's name, which most languages have and a label drops. */
const ARTICLE = /^(L’|(El|La|Le|Il|De|Het|Os|O|A) )/;

export function kindName(kind: string): string {
  const renamed = RENAMED.find((name) => name === kind);
  if (renamed) return say(`rule-${renamed}`);
  const name = nameOf(AS_VARIANTS.includes(kind) ? "variants" : "constraints", kind);
  return capitalised(name.replace(ARTICLE, ""));
}

export function toolName({ name, gesture }: Tool): string {
  return gesture === "diagonal" ? nameOf("variants", "little-killer") : kindName(name);
}

/** Such as "Cage 17 r1c1 r1c2". */
export function ruleName({ kind, value, cells }: Rule): string {
  return [kindName(kind), value, ...cells.map(keyOf)].filter(Boolean).join(" ");
}

/** With only the first cell of a long rule. */
export function briefName(rule: Rule): string {
  if (rule.cells.length <= 2) return ruleName(rule);
  return `${ruleName({ ...rule, cells: rule.cells.slice(0, 1) })}…`;
}
