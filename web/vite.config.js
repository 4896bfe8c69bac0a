import { choices, describe } from "ninefold";
import { completingVariants, ruleKinds } from "ninefold/drafts";
import { languages, names } from "ninefold/print";
import { defineConfig } from "vite";
import { offline } from "./offline/plugin.js";

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; base-uri 'none'";

/** The browser then refuses any other host. The development server needs inline styles. */
const ownHostOnly = {
  name: "own-host-only",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

/** A board that needs regions or constraints of its own cannot be described by its name. */
function cellsOf(variant, size) {
  try {
    return [[size, describe({ variant, size }).cells.length]];
  } catch {
    return [];
  }
}

const CHOICES = choices();
const NAMES = Object.fromEntries(languages().map((code) => [code, names(code)]));
const PLAIN_BOARDS = Object.fromEntries(
  CHOICES.variants
    .map(({ variant, sizes }) => [variant, sizes.flatMap((size) => cellsOf(variant, size))])
    .filter(([, sizes]) => sizes.length > 0)
    .map(([variant, sizes]) => [variant, Object.fromEntries(sizes)]),
);

export default defineConfig({
  // The site works from any folder of any host.
  base: "./",
  define: {
    CHOICES,
    NAMES,
    PLAIN_BOARDS,
    RULE_KINDS: ruleKinds(),
    COMPLETING_VARIANTS: completingVariants(),
  },
  plugins: [ownHostOnly, offline()],
  build: { assetsInlineLimit: 0 },
  worker: { format: "es" },
  server: { fs: { allow: [".", "../bindings/js"] } },
});
