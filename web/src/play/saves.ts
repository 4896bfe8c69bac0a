// Games in the browser's storage, each under its address.

const PREFIX = "ninefold.game ";
const VERSION = 1;
/** Storage is small, so only the games that were played last are kept. */
const MOST_GAMES = 100;

export interface Save {
  /** What the library's `Game.save` wrote. */
  game: string;
  seconds: number;
}

interface Stored extends Save {
  version: number;
  /** In milliseconds from 1970. */
  played: number;
}

export function keyOf(address: string): string {
  return PREFIX + address;
}

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // The first move says that storage is refused.
    return null;
  }
}

function parse(text: string): Stored {
  const { version, game, seconds, played } = (JSON.parse(text) ?? {}) as Partial<Stored>;
  if (typeof version === "number" && version > VERSION)
    throw new Error("a later version of this page saved it");
  if (
    version !== VERSION ||
    typeof game !== "string" ||
    typeof seconds !== "number" ||
    !(seconds >= 0)
  ) {
    throw new Error("parts of it are missing");
  }
  return { version, game, seconds, played: Number(played) };
}

/** Throws if the save is damaged. */
export function load(address: string): Save | undefined {
  const text = stored(keyOf(address));
  return text === null ? undefined : parse(text);
}

/** Throws if the browser refuses. */
export function store(address: string, save: Save): void {
  const isNew = stored(keyOf(address)) === null;
  localStorage.setItem(
    keyOf(address),
    JSON.stringify({ version: VERSION, ...save, played: Date.now() }),
  );
  if (isNew) forgetOldest();
}

/** Keeps a save that cannot be read, where a new game will not overwrite it. */
export function setAside(address: string): void {
  try {
    localStorage.setItem(`ninefold.unreadable ${address}`, stored(keyOf(address)) ?? "");
    localStorage.removeItem(keyOf(address));
  } catch {
    // Storage is full. The first move says so.
  }
}

function forgetOldest(): void {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const dated = keys.flatMap((key) => {
    try {
      return [{ key, played: parse(stored(key) ?? "").played }];
    } catch {
      // It is reported when its puzzle is opened.
      return [];
    }
  });
  for (const { key } of dated.sort((a, b) => b.played - a.played).slice(MOST_GAMES))
    localStorage.removeItem(key);
}
