import { choices } from "ninefold";
import { languages } from "ninefold/print";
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

export default defineConfig({
  // The site works from any folder of any host.
  base: "./",
  define: { CHOICES: choices(), LANGUAGES: languages() },
  plugins: [ownHostOnly, offline()],
  build: { assetsInlineLimit: 0 },
  worker: { format: "es" },
  server: { fs: { allow: [".", "../bindings/js"] } },
});
