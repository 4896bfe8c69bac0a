import type { Query } from "./address";

/** One of the site's four places. It is built at its first visit, and keeps its state after that. */
export interface Place {
  element: HTMLElement;
  enter?(query: Query): void;
  leave?(): void;
}
