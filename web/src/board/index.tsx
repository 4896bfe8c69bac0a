import type { Cell, Description } from "ninefold";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../parts/buttons";
import { language, say } from "../words";
import { type Contents, cellsInSpotlight } from "./contents";
import { contentLabels, ruleLabels } from "./labels";
import { Picture, margins } from "./picture";
import { SIDE, keyOf } from "./plane";
import { type Pointer, usePointer } from "./pointer";
import { Selection } from "./selection";

const ZOOM_STEP = 1.5;
/** Only a board with more rows or columns than this can be zoomed. */
const FEWEST_IN_VIEW = 9;

interface Props {
  description: Description;
  contents: Contents;
  label: string;
  /** For a board that is written on. */
  selection?: Selection;
  /** Whether dragging chooses several cells. */
  takesMany?: boolean;
  /** For a board that is drawn on, and what is drawn over it. */
  pointer?: Pointer;
  children?: ComponentChildren;
}

/** A picture, with a clear grid of cells over it for pointers, keyboards and screen readers. */
export function Board(props: Props): JSX.Element {
  const { description, contents, label, takesMany = false, pointer, children } = props;
  const { cells, rows, columns, extent } = description;
  const selection = useMemo(
    () => props.selection ?? new Selection(),
    [props.selection, description],
  );
  const [steps, setSteps] = useState(0);
  const mostSteps =
    extent > FEWEST_IN_VIEW ? 1 + Math.floor(Math.log(extent / 6) / Math.log(ZOOM_STEP)) : 0;
  const zoom = ZOOM_STEP ** Math.min(steps, mostSteps);
  const handlers = usePointer(pointer, description, zoom > 1);
  const frame = useRef<HTMLDivElement>(null);
  const target = (index: number | undefined): HTMLElement | null | undefined =>
    frame.current?.querySelector(`[data-index="${index}"]`);

  const focusings = selection.focusings.value;
  useLayoutEffect(() => {
    if (focusings > 0) target(selection.cursor)?.focus();
  }, [focusings]);

  const spotlit = contents.spotlight ? cellsInSpotlight(contents.spotlight).map(keyOf) : [];
  useLayoutEffect(() => {
    const middle = cells.findIndex((cell) => keyOf(cell) === spotlit[spotlit.length >> 1]);
    bringToMiddle(frame.current, target(middle < 0 ? selection.cursor : middle));
  }, [spotlit.join(), zoom]);

  const [before, after] = margins(description, contents);
  const [width, height] = [columns * SIDE + before + after, rows * SIDE + before + after];
  const inset = [before / height, after / width, after / height, before / width];
  const style = {
    "--columns": columns,
    "--shape": width / height,
    "--zoom": zoom,
    "--inset": inset.map((share) => `${100 * share}%`).join(" "),
  };
  return (
    <div class="board" style={style}>
      <div class="board-frame" data-zoomed={zoom > 1} ref={frame}>
        <div
          class="board-sheet"
          data-drags={(takesMany || Boolean(pointer)) && zoom === 1}
          {...handlers}
        >
          <Picture {...{ description, contents }} selected={selection.cells.value}>
            {children}
          </Picture>
          <Targets
            {...{ description, contents, label, selection, takesMany }}
            isZoomed={zoom > 1}
          />
        </div>
      </div>
      {mostSteps > 0 && (
        <div class="zoom">
          <IconButton
            icon="smaller"
            label={say("zoomOut")}
            repeats
            isUsable={zoom > 1}
            onClick={() => setSteps(Math.min(steps, mostSteps) - 1)}
          />
          <IconButton
            icon="larger"
            label={say("zoomIn")}
            repeats
            isUsable={steps < mostSteps}
            onClick={() => setSteps(steps + 1)}
          />
        </div>
      )}
    </div>
  );
}

/** Only the enlarged board moves, and not the page around it. */
function bringToMiddle(frame: HTMLElement | null, cell: HTMLElement | null | undefined): void {
  if (!frame || !cell) return;
  const [outer, inner] = [frame.getBoundingClientRect(), cell.getBoundingClientRect()];
  frame.scrollBy(
    inner.left + inner.width / 2 - (outer.left + outer.width / 2),
    inner.top + inner.height / 2 - (outer.top + outer.height / 2),
  );
}

function indexAt({ clientX, clientY }: MouseEvent): number | undefined {
  const text = document.elementFromPoint(clientX, clientY)?.getAttribute("data-index");
  return text ? Number(text) : undefined;
}

type TargetProps = Required<Omit<Props, "pointer" | "children">> & { isZoomed: boolean };

function Targets(props: TargetProps): JSX.Element {
  const { description, contents, label, selection, takesMany, isZoomed } = props;
  const rules = useMemo(() => ruleLabels(description), [description, language()]);
  const labels = contentLabels(description, contents);
  const selected = new Set(selection.cells.value);
  const isDragging = useRef(false);

  const press = (event: PointerEvent): void => {
    // On an enlarged board a finger scrolls, and only a tap chooses.
    const index = isZoomed && event.pointerType === "touch" ? undefined : indexAt(event);
    isDragging.current = takesMany && index !== undefined;
    const isAdded = takesMany && (event.shiftKey || event.ctrlKey || event.metaKey);
    if (index !== undefined) selection.choose(index, isAdded);
  };
  const drag = (event: PointerEvent): void => {
    isDragging.current &&= event.buttons > 0;
    const index = isDragging.current ? indexAt(event) : undefined;
    if (index !== undefined && index !== selection.cursor) selection.choose(index, true);
  };
  const reach = (index: number): void => {
    if (!selection.cells.value.includes(index)) selection.choose(index);
  };
  const target = (cell: Cell, index: number): JSX.Element => (
    <div
      role="gridcell"
      data-index={index}
      tabindex={index === (selection.cursor ?? 0) ? 0 : -1}
      aria-colindex={cell.column}
      aria-selected={selected.has(index)}
      aria-label={[...(labels[index] ?? []), ...(rules[index] ?? [])].join(", ")}
      style={{ gridColumn: cell.column }}
      onFocus={() => reach(index)}
      onClick={() => reach(index)}
    />
  );
  const lines = Array.from({ length: description.rows }, (): JSX.Element[] => []);
  description.cells.forEach((cell, index) => lines[cell.row - 1]?.push(target(cell, index)));
  return (
    <div
      role="grid"
      aria-label={label}
      aria-multiselectable={takesMany}
      onKeyDown={(event) => selection.steer(event, description)}
      onPointerDown={press}
      onPointerMove={drag}
    >
      {lines.map((line) => (
        <div role="row">{line}</div>
      ))}
    </div>
  );
}
