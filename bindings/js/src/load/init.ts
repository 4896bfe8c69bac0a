import { load } from "#load";
import type { Module, Source } from "../modules/module.js";

/** The function that a user calls to start this module. */
export function initOf(
  module: Pick<Module<never>, "start">,
  ownBytes: () => Uint8Array,
): (source?: Source) => Promise<void> {
  return (source) =>
    module.start(() =>
      typeof source === "string" || source instanceof URL
        ? load(source)
        : Promise.resolve(source ?? ownBytes()),
    );
}
