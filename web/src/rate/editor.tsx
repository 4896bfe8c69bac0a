// A grid to type in. Once it has been rated, every change is rated too.
import { signal } from "@preact/signals";
import type { Grid } from "ninefold";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Editor } from "../editor";
import { Pad } from "../editor/pad";
import { Pen } from "../editor/pen";
import { sketchOf } from "../editor/sketch";
import { GIVENS } from "../editor/tools";
import { useSurvey } from "../editor/view";
import { Button } from "../parts/buttons";
import { say } from "../words";
import { change, desk } from "./desk";
import { useVerdict } from "./verdict";

const isRated = signal(false);
const pen = new Pen(new Pad({ read: () => desk.value, write: change }));

/** Goes to the editor with a grid from another source. */
export function editGrid(grid: Grid, ratesAtOnce: boolean): void {
  pen.take(GIVENS);
  pen.pad.change(sketchOf(grid));
  change({ source: "grid" });
  isRated.value = ratesAtOnce;
  pen.pad.selection.focus(0);
}

export function Typed(): JSX.Element {
  const surveyed = useSurvey(pen.pad.sketch);
  const { grid } = surveyed;
  const verdict = useVerdict(grid ?? pen.pad.sketch, isRated.value && Boolean(grid));
  const { found, contents, panel } = verdict;
  // The first verdict comes into view. Later ones must not move the board under a typing finger.
  const isSeen = useRef(false);
  useEffect(() => {
    if (found && !isSeen.current)
      document.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
    isSeen.current = isRated.value && (isSeen.current || Boolean(found));
  }, [found]);
  const rate = (): void => {
    pen.settle();
    isRated.value = true;
  };
  const headline = !isRated.value && (
    <Button look="primary" onClick={rate}>
      {say("rateGrid")}
    </Button>
  );
  return (
    <Editor
      {...{ pen, surveyed, contents, headline }}
      onEnter={rate}
      onClear={() => (isRated.value = false)}
    >
      {panel}
    </Editor>
  );
}
