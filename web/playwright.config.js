import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const PORT = 4319;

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
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    },
  },
  projects: [
    {
      name: "phone",
      use: { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true },
    },
    { name: "desktop", use: { viewport: { width: 1280, height: 860 } } },
  ],
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${PORT} --strictPort`,
    url: `http://127.0.0.1:${PORT}/`,
  },
});
