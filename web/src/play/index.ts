import type { Request } from "ninefold";
import { type Query, address, gridOfQuery } from "../address";
import { type Child, fill, html } from "../dom";
import type { OpenedGame } from "../engine/calls";
import { Cancelled, type Engine } from "../engine/client";
import { Broken } from "../engine/protocol";
import { KindFields } from "../parts/kind";
import { message } from "../parts/message";
import { Work } from "../parts/work";
import type { Place } from "../place";
import { sentence, today } from "../words";
import * as saves from "./saves";
import { Table } from "./table";

const USUAL_LEVEL = "medium";

/** One puzzle has one address, however its options are ordered. */
function addressOf(query: Query): string {
  return address(
    "play",
    Object.fromEntries(Object.entries(query).sort(([a], [b]) => (a < b ? -1 : 1))),
  );
}

function heading({ seed, index = "0", puzzle }: Query): [title: string, detail: string] {
  if (puzzle !== undefined) return ["Your puzzle", ""];
  const date = /^\d{4}-\d\d-\d\d$/.test(seed ?? "") ? new Date(`${seed}T12:00`) : undefined;
  const day = date?.getTime()
    ? date.toLocaleDateString("en-GB", { dateStyle: "long" })
    : `Seed ${seed}`;
  if (index !== "0") return [`Puzzle ${Number(index) + 1 || ""}`, day];
  return [seed === today() ? "Today's puzzle" : "Puzzle 1", day];
}

function newGame(engine: Engine, query: Query): Promise<OpenedGame> {
  if (query.puzzle !== undefined) return engine.call("gameOfGrid", gridOfQuery(query));
  const { index = "0", ...request } = query;
  return engine.call("gameOfRequest", request as unknown as Request, Number(index));
}

class Play implements Place {
  readonly element: HTMLElement;
  readonly #title = html("div", { class: "title" });
  readonly #clock = html("div");
  readonly #kind = new KindFields(USUAL_LEVEL);
  readonly #work = new Work();
  readonly #warning = html("div");
  readonly #seat = html("div");
  #query: Query = {};
  #table: Table | undefined;
  #hasStorageWarning = false;

  constructor() {
    const picker = html(
      "div",
      { class: "picker", onchange: () => this.#pick() },
      ...this.#kind.elements,
    );
    const head = html("div", { class: "play-head" }, this.#title, this.#clock, picker);
    this.element = html(
      "section",
      { class: "play" },
      head,
      this.#warning,
      this.#work.element,
      this.#seat,
    );
    document.addEventListener("visibilitychange", () => this.#watch());
    addEventListener("pagehide", () => this.leave());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#catchUp());
    addEventListener("storage", ({ key }) => {
      if (key === saves.keyOf(addressOf(this.#query))) this.#catchUp();
    });
    document.addEventListener("keydown", (event) => {
      if (this.element.isConnected && !(event.target instanceof HTMLSelectElement))
        this.#table?.press(event);
    });
  }

  enter(asked: Query): void {
    const isWhole = "seed" in asked || "puzzle" in asked;
    const query = isWhole ? asked : { seed: today(), level: USUAL_LEVEL, ...asked };
    history.replaceState(null, "", addressOf(query));
    if (this.#table && addressOf(query) === addressOf(this.#query)) this.#watch();
    else void this.#open(query);
  }

  leave(): void {
    if (this.#table) this.#table.isWatched = false;
  }

  #watch(): void {
    if (this.#table) this.#table.isWatched = this.element.isConnected && !document.hidden;
  }

  /** Another tab may have played on, and this one must not save its older game over that. */
  #catchUp(): void {
    this.#table?.abandon();
    void this.#open(this.#query);
  }

  #pick(): void {
    location.hash = addressOf({ seed: this.#query.seed ?? today(), ...this.#kind.chosen });
  }

  async #open(query: Query): Promise<void> {
    this.leave();
    this.#table?.abandon();
    [this.#query, this.#table, this.#hasStorageWarning] = [query, undefined, false];
    const [title, detail] = heading(query);
    const name = html("h1", { tabindex: -1 }, title);
    fill(this.#title, name, html("p", { class: "quiet" }, detail));
    if (this.#seat.contains(document.activeElement)) name.focus();
    for (const part of [this.#clock, this.#warning, this.#seat]) fill(part);

    const remedy = html("a", { href: address("play") }, "Play today's puzzle");
    const task = { doing: "Making the puzzle", failure: "This address gives no puzzle", remedy };
    const found = await this.#work.run(task, async (engine) => {
      const restored = await this.#restore(engine, addressOf(query));
      return restored ?? { game: await newGame(engine, query), seconds: 0 };
    });
    if (!found) return;

    const { game, seconds } = found;
    this.#kind.choose(game.grade.level, game.grid.rules.variant, game.grid.rules.size);
    const keep = (save: saves.Save): void => this.#keep(addressOf(query), save);
    this.#table = new Table(game, {
      work: this.#work,
      seconds,
      keep,
      another: () => this.#another(),
    });
    fill(this.#clock, this.#table.clock);
    fill(this.#seat, this.#table.element);
    this.#watch();
  }

  async #restore(
    engine: Engine,
    at: string,
  ): Promise<{ game: OpenedGame; seconds: number } | undefined> {
    try {
      const save = saves.load(at);
      return save && { game: await engine.call("restoreGame", save.game), seconds: save.seconds };
    } catch (error) {
      if (error instanceof Cancelled || error instanceof Broken) throw error;
      saves.setAside(at);
      fill(
        this.#warning,
        message(`Your saved game cannot be read: ${sentence(error)} The puzzle starts afresh.`),
      );
      return undefined;
    }
  }

  #keep(at: string, save: saves.Save): void {
    try {
      saves.store(at, save);
    } catch {
      if (this.#hasStorageWarning) return;
      this.#hasStorageWarning = true;
      fill(
        this.#warning,
        message("This browser's storage is full or switched off, so a reload will lose the game."),
      );
    }
  }

  #another(): Child {
    const { index = "0", ...request } = this.#query;
    const href =
      "puzzle" in request
        ? address("play")
        : addressOf({ ...request, index: String(Number(index) + 1) });
    return html("a", { class: "button", href }, "Another puzzle");
  }
}

export function playPlace(): Place {
  return new Play();
}
