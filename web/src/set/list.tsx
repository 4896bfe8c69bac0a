import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { address, setFields } from "../address";
import { present } from "../editor/history";
import { gridOf } from "../editor/sketch";
import { Button, IconButton } from "../parts/buttons";
import { Pager } from "../parts/pager";
import { say } from "../words";
import { boardName, dateName } from "../words/names";
import { begin, close } from "./draft";
import { type SavedDraft, faultOf, randomName } from "./format";
import { Open } from "./open";
import { loadAll, onChange, remove, store } from "./store";

const ON_A_PAGE = 5;
/** Every draft is read with its history, so the list waits for a pause in drawing. */
const PAUSE_MS = 300;

function useDrafts(): SavedDraft[] {
  const [drafts, setDrafts] = useState<SavedDraft[]>([]);
  useEffect(() => {
    let timer: number | undefined;
    const read = (): void => void loadAll().then(setDrafts);
    const stop = onChange(() => {
      clearTimeout(timer);
      timer = setTimeout(read, PAUSE_MS);
    });
    read();
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
  return drafts;
}

function nameOf(saved: SavedDraft): string {
  return faultOf(saved) ? say("status-unreadable") : saved.title.trim() || say("untitled");
}

function detailOf(saved: SavedDraft): string {
  const fault = faultOf(saved);
  if (fault) return say(fault);
  const when = dateName(new Date(saved.edited), {
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "numeric",
  });
  return `${boardName(gridOf(present(saved)).rules)} · ${when}`;
}

/** The saved drafts, and the ways to a new one. */
export function Drafts({ current }: { current: string | undefined }): JSX.Element {
  const drafts = useDrafts();
  const [asked, setPage] = useState(1);
  // A deleted draft stays in the list for the visit, so that it can be brought back.
  const [deleted, setDeleted] = useState<SavedDraft[]>([]);
  const others = (list: SavedDraft[], id: string): SavedDraft[] =>
    list.filter((it) => it.id !== id);
  const all = [...drafts, ...deleted.filter(({ id }) => !drafts.some((it) => it.id === id))];
  const pages = Math.ceil(all.length / ON_A_PAGE);
  const page = Math.min(asked, pages);
  const discard = async (id: string): Promise<void> => {
    const saved = await remove(id);
    if (saved) setDeleted((list) => [saved, ...others(list, id)]);
    if (id === current) setFields({ draft: randomName() });
    close(id);
  };
  const restore = async (saved: SavedDraft): Promise<void> => {
    await store(saved);
    close(saved.id);
  };
  const item = (saved: SavedDraft): JSX.Element =>
    drafts.includes(saved) ? (
      <>
        <a href={address("set", { draft: saved.id })} aria-current={saved.id === current}>
          {nameOf(saved)} <span class="quiet">{detailOf(saved)}</span>
        </a>
        <IconButton
          icon="delete"
          label={say("deleteNamed", { name: nameOf(saved) })}
          onClick={() => discard(saved.id)}
        />
      </>
    ) : (
      <>
        <span role="status">{say("draftDeleted", { name: nameOf(saved) })}</span>
        <Button onClick={() => restore(saved)}>{say("bringBack")}</Button>
      </>
    );
  return (
    <section class="card stack drafts" tabindex={-1}>
      <div class="spread">
        <h2>{say("drafts")}</h2>
        <Button onClick={begin}>{say("newDraft")}</Button>
      </div>
      <Open />
      {all.length === 0 && <p class="quiet">{say("noDrafts")}</p>}
      <ul class="game-list" aria-label={say("drafts")}>
        {all.slice((page - 1) * ON_A_PAGE, page * ON_A_PAGE).map((saved) => (
          <li key={saved.id} data-keeps-focus>
            {item(saved)}
          </li>
        ))}
      </ul>
      {pages > 1 && <Pager {...{ page, pages }} onTurn={setPage} />}
    </section>
  );
}
