// The tools, and the keys of the one in hand.
import type { Description } from "ninefold";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button, IconButton } from "../parts/buttons";
import { Select, Tick } from "../parts/fields";
import { Keypad } from "../parts/keypad";
import { say } from "../words";
import { indexOf, put, without } from "./edits";
import { ruleName, toolName } from "./names";
import type { Pen } from "./pen";
import { hasBoxes, rulesOf, withRegions } from "./sketch";
import { type Group, type Tool, groupsFor, toolsIn } from "./tools";
import type { Typist } from "./typist";

const NUMERALS = "1234567890";

export function Groups({ pen }: { pen: Pen }): JSX.Element | null {
  const groups = groupsFor(pen.pad.sketch);
  // The last tool of each group, which is taken again when the group is chosen.
  const last = useRef<Partial<Record<Group, Tool>>>({}).current;
  last[pen.tool.group] = pen.tool;
  if (groups.length === 1) return null;
  return (
    <div class="toolbox" role="group" aria-label={say("whatToDraw")}>
      {groups.map((group) => (
        <Button
          key={group}
          isPressed={group === pen.tool.group}
          onClick={() => pen.take(last[group] ?? (toolsIn(group)[0] as Tool))}
        >
          {say(`group-${group}`)}
        </Button>
      ))}
    </div>
  );
}

function Switches({ pen }: { pen: Pen }): JSX.Element {
  const { pad } = pen;
  const tick = (tool: Tool): JSX.Element => {
    const rule = rulesOf(pad.sketch).find(({ kind }) => kind === tool.name);
    const fresh = { kind: tool.name, value: "", cells: [] };
    const flip = (): void => pad.change(rule ? without(pad.sketch, rule) : put(pad.sketch, fresh));
    return <Tick key={tool.name} label={toolName(tool)} value={Boolean(rule)} onChange={flip} />;
  };
  return <div class="switches">{toolsIn("grid").map(tick)}</div>;
}

function RegionKeys({ pen, description }: { pen: Pen; description: Description }): JSX.Element {
  const { sketch } = pen.pad;
  const copyBoxes = (): void => {
    const symbols: number[] = [];
    const boxes = description.units.filter(({ kind }) => kind === "region");
    for (const [index, { cells }] of boxes.entries())
      for (const cell of cells) symbols[indexOf(cell, pen.size)] = index + 1;
    pen.pad.change(withRegions(sketch, symbols.join("")));
  };
  const removeAll = (): void => pen.pad.change(withRegions(sketch, undefined));
  return (
    <>
      <Keypad
        symbols={description.symbols}
        mode="region"
        pressed={pen.region.value}
        onDigit={(region) => (pen.region.value = region)}
      />
      {hasBoxes(sketch.rules) && (
        <Button onClick={sketch.rules.regions ? removeAll : copyBoxes}>
          {say(sketch.rules.regions ? "backToBoxes" : "startFromBoxes")}
        </Button>
      )}
    </>
  );
}

/** The rule in hand, with the keys for its number. */
function RuleKeys({ pen, symbols }: { pen: Pen; symbols: string }): JSX.Element {
  const [rule, { number }] = [pen.inHand, pen.tool];
  const keys = number === "digits" ? symbols : NUMERALS;
  return (
    <>
      {number !== "none" && (
        <Keypad symbols={keys} repeats onDigit={(digit) => pen.type(keys.charAt(digit - 1))} />
      )}
      <div class="in-hand-line">
        <p role="status">{rule && ruleName(rule)}</p>
        <IconButton
          icon="erase"
          label={say("takeBack")}
          repeats
          isUsable={Boolean(rule)}
          onClick={() => pen.takeBack()}
        />
        <IconButton
          icon="delete"
          label={say("delete")}
          isUsable={Boolean(rule)}
          onClick={() => pen.discard()}
        />
        <Button isUsable={pen.canFinish} onClick={() => pen.finish()}>
          {say("done")}
        </Button>
      </div>
    </>
  );
}

export function Keys(props: { typist: Typist; description: Description }): JSX.Element {
  const [{ typist, description }, { pen }] = [props, props.typist];
  const [{ symbols }, { group }] = [description, pen.tool];
  if (group === "givens")
    return <Keypad symbols={symbols} repeats onDigit={(it) => typist.enter(symbols[it - 1])} />;
  if (group === "regions") return <RegionKeys {...{ pen, description }} />;
  const tools = toolsIn(group);
  return (
    <>
      {group === "grid" ? (
        <Switches pen={pen} />
      ) : (
        <div class="picker">
          <Select
            label={say("kindOfRule")}
            value={pen.tool.name}
            options={tools.map((tool) => [tool.name, toolName(tool)])}
            onChange={(name) => pen.take(tools.find((tool) => tool.name === name) ?? pen.tool)}
          />
        </div>
      )}
      {(group !== "grid" || pen.chosen) && <RuleKeys {...{ pen, symbols }} />}
    </>
  );
}
