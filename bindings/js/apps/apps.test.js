// Run in a copy of this folder, with the tarball installed. No app has any setting for the package.
import assert from "node:assert/strict";
import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";

const HOST = "127.0.0.1";
const ninefold = (words) =>
  execFileSync(process.env.NINEFOLD ?? "ninefold", words.split(" "), { stdio: "pipe" }).toString();
const CLUES = ninefold("generate --seed daily --level hard --format lines").trim();
const HINT = JSON.parse(ninefold(`hint ${CLUES} --format jsonl`)).text;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
});
after(() => browser.close());

/** The arguments with which `execFile` or `spawn` runs one of the installed tools in an app's folder. */
function tool(app, line) {
  const [name, ...words] = line.split(" ");
  const env = { ...process.env, CLUES, NEXT_TELEMETRY_DISABLED: "1" };
  const program = join(import.meta.dirname, "node_modules/.bin", name);
  return [program, words, { cwd: join(import.meta.dirname, app), env, encoding: "utf8" }];
}

async function freePort() {
  const probe = createServer().listen(0, HOST);
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts a server for the time of the test, and gives its address. */
async function serve(context, app, line) {
  const port = await freePort();
  const [program, words, options] = tool(app, `${line} ${HOST} --port ${port}`);
  const server = spawn(program, words, { ...options, stdio: ["pipe", "ignore", "inherit"] });
  context.after(() => server.kill());
  const address = `http://${HOST}:${port}/`;
  while (!(await fetch(address).catch(() => false))) {
    assert.equal(server.exitCode, null, `${line} has ended`);
    await setTimeout(100);
  }
  return address;
}

async function assertShowsPuzzle(address) {
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  await page.goto(address);
  assert.equal(await page.textContent("#hint"), HINT);
  assert.equal(await page.textContent("#clues"), CLUES);
  await page.close();
}

for (const flag of ["--turbopack", "--webpack"]) {
  test(`Next.js with ${flag}, on the server and in the client`, async (context) => {
    execFileSync(...tool("next", `next build ${flag}`));
    const address = await serve(context, "next", "next start --hostname");
    await assertShowsPuzzle(address);
    const csv = await (await fetch(`${address}api?seed=7`)).text();
    assert.equal(csv, ninefold("generate --seed 7"));
  });
}

test("Vite, built and in development", async (context) => {
  execFileSync(...tool("vite", "vite build"));
  await assertShowsPuzzle(await serve(context, "vite", "vite preview --host"));
  await assertShowsPuzzle(await serve(context, "vite", "vite --host"));
});

test("esbuild makes one script for a page, which needs no server", async () => {
  execFileSync(...tool("esbuild", "esbuild inline.js --bundle --outdir=out --log-level=warning"));
  await assertShowsPuzzle(new URL("esbuild/index.html", import.meta.url).href);
});

test("esbuild makes one file for Node, which needs no package", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [source, format, name] of [
    ["server.js", "esm", "app.mjs"],
    ["server.js", "cjs", "app.cjs"],
    ["required.cjs", "cjs", "app.cjs"],
  ]) {
    const flags = `--bundle --platform=node --format=${format} --log-level=warning`;
    execFileSync(...tool("esbuild", `esbuild ${source} ${flags} --outfile=out/${name}`));
    copyFileSync(join(import.meta.dirname, "esbuild/out", name), join(folder, name));
    assert.equal(
      execFileSync(process.execPath, [join(folder, name)])
        .toString()
        .trim(),
      CLUES,
    );
  }
});

test("Jest, as Node and as a browser", () => {
  for (const environment of ["node", "jsdom"]) {
    execFileSync(...tool("jest", `jest --env=${environment}`));
  }
});

test("TypeScript finds the types for import and for require", () => {
  execFileSync(...tool("types", "tsc"));
});
