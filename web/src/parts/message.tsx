import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Key, say } from "../words";
import { sentence } from "../words/names";
import { Icon } from "./icons";

/** The element comes into view when it appears. */
export function useInView<E extends Element>(): RefObject<E | null> {
  const element = useRef<E>(null);
  useEffect(() => element.current?.scrollIntoView({ block: "nearest" }), []);
  return element;
}

/** Something went wrong. A screen reader says it at once. It comes into view, unless it `staysPut`. */
export function Message(props: { children: ComponentChildren; staysPut?: boolean }): JSX.Element {
  const [{ children, staysPut }, inView] = [props, useInView<HTMLDivElement>()];
  return (
    <div class="message" role="alert" ref={staysPut ? undefined : inView}>
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}

/** What the library has said, which is always in English. */
export function Cause({ text }: { text: string }): JSX.Element {
  return <p lang="en">{sentence(text)}</p>;
}

/** Errors that the page tells in its own words. Some also need the library's, for their details. */
const KNOWN: [RegExp, Key, needsDetails?: true][] = [
  [/^the engine did not load/, "notLoaded"],
  [/^no puzzle met the request/, "searchedInVain"],
  [/^a \d+x\d+ .* does not reach/, "levelOutOfReach"],
  [/^no font has/, "needsFont", true],
  [/too small in this layout/, "tooSmall", true],
  [/needs arithmetic|a rule lists digits/, "needsDigits"],
  [/puzzle column|puzzles in "/, "needsColumn", true],
  [/not a JPEG, PNG or WebP/, "pictureFormat"],
  [/^the picture is .*over \d+/, "pictureTooLarge", true],
  [/^the picture is damaged/, "pictureDamaged"],
];

export function Explanation({ error }: { error: Error }): JSX.Element {
  const [, key, needsDetails] = KNOWN.find(([pattern]) => pattern.test(error.message)) ?? [];
  return (
    <>
      {key && <p>{say(key)}</p>}
      {(!key || needsDetails) && <Cause text={error.message} />}
    </>
  );
}
