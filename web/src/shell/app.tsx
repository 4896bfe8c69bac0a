import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Query, address, route } from "../address";
import { Games } from "../games";
import { Lesson } from "../lesson";
import { Make } from "../make";
import { Button } from "../parts/buttons";
import { Message } from "../parts/message";
import { Play } from "../play";
import { Print } from "../print";
import { Rate } from "../rate";
import { Setting } from "../set";
import { type Key, say } from "../words";
import { Settings } from "./settings";
import { update } from "./updates";

type Place = [name: Key, view: FunctionComponent<{ query: Query }>];

const IN_MENU: Place[] = [
  ["play", Play],
  ["games", Games],
  ["rate", Rate],
  ["set", Setting],
  ["make", Make],
  ["print", Print],
];
const PLACES: Place[] = [...IN_MENU, ["lesson", Lesson]];

/** Coming back to a place finds the same puzzle or form there. */
const lastQueries = new Map<string, Query>();

function NotFound(): JSX.Element {
  return (
    <section class="stack">
      <h1>{say("notFound")}</h1>
      <Message>
        <p>{say("nothingHere")}</p>
        <a href={address("play")}>{say("playToday")}</a>
      </Message>
    </section>
  );
}

export function App(): JSX.Element {
  const { place, query } = route.value;
  const [name, View]: Place = PLACES.find(([own]) => own === place) ?? ["notFound", NotFound];
  lastQueries.set(name, query);
  document.title = `${say(name)} · ninefold`;
  useLayoutEffect(() => scrollTo(0, 0), [name]);
  return (
    <>
      <header class="masthead">
        <a class="brand" href={address("play")} aria-label={say("home")}>
          <img src="icon.svg" alt="" width="26" height="26" />
          <span>ninefold</span>
        </a>
        <nav aria-label={say("places")}>
          {IN_MENU.map(([own]) => (
            <a
              key={own}
              href={address(own, lastQueries.get(own))}
              aria-current={own === name ? "page" : undefined}
            >
              {say(own)}
            </a>
          ))}
        </nav>
        <Settings />
      </header>
      <main tabindex={-1}>
        <View query={query} />
        <div role="status">
          {update.value && (
            <div class="update card spread">
              {say("newVersion")}
              <Button look="primary" onClick={update.value}>
                {say("reload")}
              </Button>
            </div>
          )}
        </div>
      </main>
    </>
  );
}
