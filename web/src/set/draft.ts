// The drafts that this tab has opened. Each change is saved at once.
import { batch, signal } from "@preact/signals";
import { address, route, setFields } from "../address";
import { Pad } from "../editor/pad";
import { Pen } from "../editor/pen";
import { type Fault, type SavedDraft, VERSION, type Work, faultOf, randomName } from "./format";
import { load, loadAll, onChange, store } from "./store";

const NOTHING: Work = { title: "", grids: [], undone: 0 };

/** By id. Where storage is refused, they still last for the visit. */
export const opened = signal(new Map<string, Draft | Fault>());

function register(id: string, draft: Draft | Fault | undefined): void {
  const all = new Map(opened.value);
  if (draft) all.set(id, draft);
  else all.delete(id);
  opened.value = all;
}

export class Draft {
  readonly work = signal(NOTHING);
  readonly trouble = signal<"draftUnsaved" | "draftCopied" | undefined>(undefined);
  readonly pen = new Pen(
    new Pad({ read: () => this.work.value, write: (history) => this.change(history) }),
  );
  /** Its first id, which stays if it becomes a copy. */
  readonly seed: string;
  #id: string;
  #stamp: string | undefined;
  #written = NOTHING;
  #writing = Promise.resolve();

  constructor(id: string, saved?: SavedDraft) {
    this.seed = this.#id = id;
    if (saved) this.#adopt(saved);
  }

  change(parts: Partial<Work>): void {
    this.work.value = { ...this.work.value, ...parts };
    this.#writing = this.#writing.then(() => this.#write());
  }

  /** Takes what another tab has written, unless this one has work of its own to save. */
  catchUp(stamp: string): void {
    this.#writing = this.#writing.then(async () => {
      const saved = stamp === this.#stamp ? undefined : await load(this.#id);
      const isNews = saved && !faultOf(saved) && saved.stamp !== this.#stamp;
      if (isNews && this.work.value === this.#written) this.#adopt(saved);
    });
  }

  #adopt({ title, warnings, grids, undone, stamp }: SavedDraft): void {
    this.work.value = this.#written = { title, warnings, grids, undone };
    this.#stamp = stamp;
  }

  async #write(): Promise<void> {
    const [work, stamp] = [this.work.value, randomName()];
    if (work === this.#written) return;
    const record = (): SavedDraft => ({
      version: VERSION,
      id: this.#id,
      ...work,
      edited: Date.now(),
      stamp,
    });
    try {
      while (!(await store(record(), this.#stamp))) this.#becomeCopy();
      [this.#written, this.#stamp] = [work, stamp];
      if (this.trouble.value === "draftUnsaved") this.trouble.value = undefined;
    } catch {
      this.trouble.value = "draftUnsaved";
    }
  }

  /** Two tabs have changed one draft at once, and both are kept. */
  #becomeCopy(): void {
    const old = this.#id;
    this.#id = randomName();
    batch(() => {
      register(old, undefined);
      register(this.#id, this);
      this.trouble.value = "draftCopied";
      if (route.value.query.draft === old) setFields({ draft: this.#id });
    });
  }
}

onChange((id, stamp) => {
  const draft = opened.value.get(id);
  if (stamp && draft instanceof Draft) draft.catchUp(stamp);
});

/** An id that has no draft gives an empty one. */
export async function open(id: string): Promise<void> {
  const saved = await load(id);
  if (!opened.value.has(id)) register(id, (saved && faultOf(saved)) ?? new Draft(id, saved));
}

export function close(id: string): void {
  register(id, undefined);
}

/** Goes to a new draft. It is saved from its first change on. */
export function begin(): Draft {
  const draft = new Draft(randomName());
  register(draft.seed, draft);
  location.hash = address("set", { draft: draft.seed });
  return draft;
}

/** The id of the draft that was last edited, or else a new one. */
export async function latest(): Promise<string> {
  return (await loadAll()).find((saved) => !faultOf(saved))?.id ?? randomName();
}
