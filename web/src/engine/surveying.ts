// What can be drawn of rules that are unfinished, or that the library refuses.
import { type Description, type Rules, describe } from "ninefold";

export interface Survey {
  /** The board, without what is refused. */
  description: Description;
  /** Why the regions are refused. */
  regionFault?: string;
  /** The text of each rule that is refused, with the cause. */
  refusals: { text: string; cause: string }[];
}

function attempt(rules: Rules): Description | string {
  try {
    return describe(rules);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return (error as Error).message;
  }
}

function faultOf(rules: Rules): string | undefined {
  const result = attempt(rules);
  return typeof result === "string" ? result : undefined;
}

/** Boxes stand in for refused regions, or rows at a size that has no boxes. */
function standIn(board: Rules): Rules {
  const boxed = { ...board, regions: undefined };
  const rows = Array.from({ length: board.size }, (_, row) => `${row + 1}`.repeat(board.size));
  return faultOf(boxed) ? { ...board, regions: rows.join("") } : boxed;
}

function withoutRegions(description: Description): Description {
  const { units, drawing } = description;
  const strokes = drawing.strokes.filter(({ rule, tone }) => rule !== null || tone !== "thick");
  return {
    ...description,
    units: units.filter(({ kind }) => kind !== "region"),
    drawing: { ...drawing, strokes },
  };
}

export function survey(rules: Rules): Survey {
  const whole = attempt(rules);
  if (typeof whole !== "string") return { description: whole, refusals: [] };
  // The name of a variant may itself ask for regions or for constraints.
  const variant = ["jigsaw", "killer"].includes(rules.variant) ? "custom" : rules.variant;
  const bare = { ...rules, variant, constraints: undefined };
  const regionFault = rules.regions && faultOf(bare);
  const board = regionFault ? standIn(bare) : bare;
  const [texts, refusals] = [rules.constraints?.split("; ") ?? [], [] as Survey["refusals"]];
  const kept = texts.filter((text) => {
    const cause = faultOf({ ...board, constraints: text });
    if (cause) refusals.push({ text, cause });
    return !cause;
  });
  const description = describe({ ...board, constraints: kept.join("; ") });
  // Some rules depend on the regions, and cannot be judged before those are.
  if (regionFault) return { description: withoutRegions(description), regionFault, refusals: [] };
  return { description, refusals };
}
