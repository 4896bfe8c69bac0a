// A tool for each kind of rule that the library has.
import type { RuleKind } from "ninefold/drafts";
import type { Key } from "../words";
import { type Rule, type Sketch, takesRegions, takesRules } from "./sketch";

export const GROUPS = [
  "givens",
  "regions",
  "cages",
  "lines",
  "dots",
  "cells",
  "outside",
  "grid",
] as const;
export type Group = (typeof GROUPS)[number];

/** How a tool takes its cells. */
export type Gesture =
  | "type" // One at a time, in reading order.
  | "paint" // Any cells, which join a region.
  | "stamp" // Any cells, each of which gets a rule of its own.
  | "area" // Any cells, in no order.
  | "list" // Any cells, in order.
  | "line" // Each cell touches the last.
  | "edge" // Two cells side by side.
  | "corner" // The four cells around a corner.
  | "straight" // A row or a column, from one end.
  | "diagonal" // A diagonal, from one end.
  | "switch"; // No cells.

export interface Tool extends Pick<RuleKind, "name" | "number" | "fewest" | "mayRepeat"> {
  group: Group;
  gesture: Gesture;
}

const BY_LAYOUT: Record<RuleKind["layout"], [Group, Gesture]> = {
  grid: ["grid", "switch"],
  set: ["cells", "area"],
  pair: ["dots", "edge"],
  path: ["lines", "line"],
  "whole-line": ["outside", "straight"],
};

/** The kinds that are drawn in another way than their layout tells. */
const BY_NAME: Record<string, [Group, Gesture]> = {
  cage: ["cages", "area"],
  clone: ["cages", "list"],
  arrow: ["lines", "line"],
  renban: ["lines", "line"],
  sum: ["lines", "line"],
  quad: ["cells", "corner"],
  odd: ["cells", "stamp"],
  even: ["cells", "stamp"],
  "index-row": ["cells", "stamp"],
  "index-column": ["cells", "stamp"],
};

/** These lead their groups. */
const COMMON = ["cage", "thermo", "arrow", "white", "black", "odd", "even", "sandwich"];

function toolsFor(kind: RuleKind): Tool[] {
  const [group, gesture] = BY_NAME[kind.name] ?? BY_LAYOUT[kind.layout];
  const tool = { ...kind, group, gesture };
  // A sum along a whole diagonal is a little killer.
  return kind.name === "sum" ? [tool, { ...tool, group: "outside", gesture: "diagonal" }] : [tool];
}

const NO_RULE = { name: "", number: "none", fewest: 1, mayRepeat: false } as const;
export const GIVENS: Tool = { ...NO_RULE, group: "givens", gesture: "type" };
export const REGIONS: Tool = { ...NO_RULE, group: "regions", gesture: "paint" };

const rank = ({ name }: RuleKind): number => [...COMMON, name].indexOf(name);
const TOOLS = [
  GIVENS,
  REGIONS,
  ...RULE_KINDS.toSorted((a, b) => rank(a) - rank(b)).flatMap(toolsFor),
];

export function toolsIn(group: Group): Tool[] {
  return TOOLS.filter((tool) => tool.group === group);
}

export function toolsOf({ kind }: Pick<Rule, "kind">): Tool[] {
  return TOOLS.filter(({ name }) => name === kind);
}

export function groupsFor(sketch: Sketch): Group[] {
  if (!takesRules(sketch)) return ["givens"];
  return GROUPS.filter((group) => group !== "regions" || takesRegions(sketch));
}

export function needsValue({ number }: Tool): boolean {
  return number === "required" || number === "digits";
}

export function helpFor({ name, gesture }: Tool): Key {
  return name === "marks" || name === "less" ? `help-${name}` : `help-${gesture}`;
}
