// The findings in words.
import { signal } from "@preact/signals";
import type { Count, Parts } from "ninefold/drafts";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { keyOf } from "../board/plane";
import { briefName } from "../editor/names";
import { ruleOf } from "../editor/sketch";
import { Tick } from "../parts/fields";
import { Status } from "../parts/status";
import { recall, remember } from "../preferences";
import { statusName } from "../rate/verdict";
import { numeral, say } from "../words";
import { nameOf } from "../words/names";
import { type Findings, finding } from "./findings";

/**
 * The most givens and rules that a sentence names. The board and the list of rules show the rest.
 */
const MOST_NAMED = 8;

export const showsCandidates = signal(recall("candidates") !== "off");

function countName({ status, solutions, isExact }: Count): string {
  if (status !== "multiple") return statusName(status);
  return say(isExact ? "solutionCount" : "solutionsAtLeast", { count: solutions });
}

export function Headline(props: { found: Findings }): JSX.Element {
  const { count, grade } = props.found;
  const effort =
    grade && `${nameOf("levels", grade.level)} · ${say("effort")} ${numeral(grade.effort)}`;
  return (
    <p class="headline" role="status" data-status={count?.status}>
      {count && <strong>{countName(count)}</strong>} {effort}
      {!count && <span aria-hidden="true">…</span>}
    </p>
  );
}

function sizeOf({ clues, rules }: Parts): number {
  return clues.length + rules.length;
}

function listed({ clues, rules }: Parts, symbols: string): string {
  const names = [
    ...clues.map((it) => say("givenIn", { digit: symbols.charAt(it.digit - 1), cell: keyOf(it) })),
    ...rules.map(({ text }) => briefName(ruleOf(text))),
  ];
  return [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ["…"] : [])].join("; ");
}

interface Props {
  found: Findings;
  at?: string;
  symbols: string;
  isSurveyed: boolean;
}

export function Report(props: Props): JSX.Element {
  const [{ at, symbols }, { clash, spare, candidates }] = [props, props.found];
  const isUnique = props.found.count?.status === "unique";
  const unsettled = spare ? sizeOf(spare.unsettled) : 0;
  // It keeps its height while it waits, so that what is below it does not jump twice.
  const box = useRef<HTMLDivElement>(null);
  const minHeight = finding.resultAt(at) ? undefined : box.current?.offsetHeight;
  const isRunning = at !== undefined && (finding.stateAt(at)?.is ?? "running") === "running";
  const show = (isOn: boolean): void => {
    showsCandidates.value = isOn;
    remember("candidates", isOn ? "on" : "off");
  };
  return (
    <>
      <Tick label={say("trueCandidates")} value={showsCandidates.value} onChange={show} />
      <div
        class="findings"
        ref={box}
        style={{ minHeight: minHeight && `${minHeight}px` }}
        data-busy={isRunning || !props.isSurveyed}
      >
        {clash && (
          <p>
            <span class="finding clash">{say("clashAbout")}</span> {listed(clash, symbols)}
          </p>
        )}
        {spare && sizeOf(spare) > 0 && (
          <>
            <p>
              <span class="finding spare">{say("spareCount", { count: sizeOf(spare) })}</span>{" "}
              {listed(spare, symbols)}
            </p>
            <p class="quiet">{say("spareAbout")}</p>
          </>
        )}
        {isUnique && spare && sizeOf(spare) + unsettled === 0 && <p>{say("nothingSpare")}</p>}
        {unsettled > 0 && <p class="quiet">{say("unsettledCount", { count: unsettled })}</p>}
        {candidates === null && <p class="quiet">{say("candidatesUnknown")}</p>}
        <Status job={finding} at={at} doing="finding" failure="findingFailed" />
      </div>
    </>
  );
}
