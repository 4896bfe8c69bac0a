import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const PORT = 4319;
const DESKTOP = { width: 1280, height: 860 };

/** The first of these programs that is installed. */
function program(...names) {
  const found = names.map((name) => `command -v ${name}`).join(" || ");
  return execSync(`${found} || true`, { encoding: "utf8" }).trim();
}

const chromium = { launchOptions: { executablePath: process.env.CHROMIUM ?? program("chromium") } };
const firefox = process.env.FIREFOX ?? program("firefox-esr", "firefox");

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    // Only the test of it should wait for the whole site to be stored.
    serviceWorkers: "block",
  },
  projects: [
    {
      name: "phone",
      use: { ...chromium, viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true },
    },
    { name: "desktop", testMatch: /hints|layout|notes/, use: { ...chromium, viewport: DESKTOP } },
    // Playwright 1.65 and later send a command that Firefox 153 lacks, so package.json asks for 1.64.
    firefox && {
      name: "firefox",
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: {
          executablePath: firefox,
          // Firefox asks its maker for settings and updates. With no names, it reaches no other host.
          firefoxUserPrefs: { "network.dns.disabled": true },
        },
        viewport: DESKTOP,
      },
    },
  ].filter(Boolean),
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${PORT} --strictPort`,
    url: `http://127.0.0.1:${PORT}/`,
  },
});
