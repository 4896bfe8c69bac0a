// The rules of a sketch in words, with what has been found of each.
import type { Description } from "ninefold";
import type { JSX } from "preact";
import { Button, IconButton } from "../parts/buttons";
import { say } from "../words";
import { indexOf, without } from "./edits";
import { ruleName } from "./names";
import type { Marking } from "./overlay";
import type { Pen } from "./pen";
import { type Rule, idOf, ruleOf, rulesOf } from "./sketch";
import { isOnBoard } from "./traces";

/** Takes a rule in hand, and puts the keyboard on the board for its number. */
export function goTo(pen: Pen, rule: Rule): void {
  const first = rule.cells.find((cell) => isOnBoard(cell, pen.size));
  pen.choose(rule);
  pen.pad.selection.focus(first ? indexOf(first, pen.size) : pen.pad.cursor);
}

interface Props {
  pen: Pen;
  /** That of the sketch as it is now, once it has come. */
  description: Description | undefined;
  markings: Marking[];
}

export function RuleList({ pen, description, markings }: Props): JSX.Element | null {
  const [own, chosen] = [rulesOf(pen.pad.sketch), pen.chosen];
  const ids = new Set(own.map(idOf));
  const ofVariant = (description?.constraints ?? []).filter((it) => !ids.has(idOf(it)));
  const looks = new Map(markings.flatMap(({ look, rules }) => rules.map((it) => [idOf(it), look])));
  const finding = (rule: Rule): JSX.Element | undefined => {
    const look = looks.get(idOf(rule));
    return look && <span class={`finding ${look}`}>{say(`finding-${look}`)}</span>;
  };
  const row = (rule: Rule): JSX.Element => (
    <li>
      <Button isPressed={chosen && idOf(chosen) === idOf(rule)} onClick={() => goTo(pen, rule)}>
        {ruleName(rule)} {finding(rule)}
      </Button>
      <IconButton
        icon="delete"
        label={say("deleteNamed", { name: ruleName(rule) })}
        onClick={() => pen.pad.change(without(pen.pad.sketch, rule))}
      />
    </li>
  );
  const fixedRow = (rule: Rule): JSX.Element => (
    <li class="quiet">
      {ruleName(rule)} {finding(rule)}
    </li>
  );
  if (own.length + ofVariant.length === 0) return null;
  return (
    <section class="stack rule-list" data-keeps-focus>
      <h2>{say("rules")}</h2>
      <ul class="scroller" aria-label={say("rules")}>
        {own.map(row)}
        {ofVariant.map(({ text }) => fixedRow(ruleOf(text)))}
      </ul>
    </section>
  );
}
