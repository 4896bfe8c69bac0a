import type { JSX } from "preact";
import { Select } from "../parts/fields";
import { named } from "../parts/kind";
import { say } from "../words";
import { sizeName } from "../words/names";
import type { Pen } from "./pen";
import { JIGSAW_SIZES, hasBoxes } from "./sketch";
import { REGIONS } from "./tools";

/** A classic board also has the sizes that only a jigsaw can fill. */
function sizesOf(variant: string): number[] {
  const boxed = Object.keys(PLAIN_BOARDS[variant] ?? {}).map(Number);
  const all = new Set([...boxed, ...(variant === "classic" ? JIGSAW_SIZES : [])]);
  return [...all].sort((a, b) => a - b);
}

/** The lists of the plain boards that can be drawn on. */
export function BoardFields({ pen }: { pen: Pen }): JSX.Element {
  const { variant, size } = pen.pad.sketch.rules;
  const choose = (name: string, wanted: number): void => {
    pen.settle();
    pen.pad.chooseBoard(name, sizesOf(name).includes(wanted) ? wanted : 9);
    pen.region.value = 1;
    if (!hasBoxes(pen.pad.sketch.rules)) pen.take(REGIONS);
  };
  return (
    <div class="fields">
      <Select
        label={say("variant")}
        value={variant}
        options={named("variants", [...new Set([...Object.keys(PLAIN_BOARDS), variant])])}
        onChange={(name) => choose(name, size)}
      />
      <Select
        label={say("size")}
        value={String(size)}
        options={sizesOf(variant).map((own) => [String(own), sizeName(own)])}
        onChange={(own) => choose(variant, Number(own))}
      />
    </div>
  );
}
