// The larger parts of the library, which are fetched when they are first used.
import { loaded } from "./protocol";

export function drafts(): Promise<typeof import("ninefold/drafts")> {
  return loaded(import("ninefold/drafts"));
}

export function files(): Promise<typeof import("ninefold/files")> {
  return loaded(import("ninefold/files"));
}

export function print(): Promise<typeof import("ninefold/print")> {
  return loaded(import("ninefold/print"));
}

export function scanner(): Promise<typeof import("ninefold/scan")> {
  return loaded(import("ninefold/scan"));
}
