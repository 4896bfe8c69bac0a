import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../words";
import { IconButton } from "./buttons";
import { isCount } from "./fields";

interface Props {
  page: number;
  pages: number;
  onTurn: (page: number) => unknown;
}

/** Back, forward, and a jump to any page. */
export function Pager({ page, pages, onTurn }: Props): JSX.Element {
  // The field's own text, which may be half typed and so no page number yet.
  const [typed, setTyped] = useState(String(page));
  useEffect(() => setTyped(String(page)), [page]);
  const type = (text: string): void => {
    setTyped(text);
    if (isCount(text, pages)) onTurn(Number(text));
  };
  const turn = (icon: "earlier" | "later", label: string, to: number): JSX.Element => (
    <IconButton
      {...{ icon, label }}
      repeats
      isUsable={to >= 1 && to <= pages}
      onClick={() => onTurn(to)}
    />
  );
  return (
    <div class="pager">
      {turn("earlier", say("previousPage"), page - 1)}
      <input
        inputmode="numeric"
        aria-label={say("page")}
        value={typed}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(String(page))}
      />
      <span>{say("ofPages", { pages })}</span>
      {turn("later", say("nextPage"), page + 1)}
    </div>
  );
}
