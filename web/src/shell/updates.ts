// Working offline, and moving to a new version of the site.
import { signal } from "@preact/signals";

/**
 * The service worker is registered after this delay, so that the first puzzle loads before the rest
 * of the site.
 */
const DELAY_MS = 1000;

/** Once a new version is ready, the function that moves to it. */
export const update = signal<(() => void) | undefined>(undefined);

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  let [isControlled, isAsked] = [workers.controller !== null, false];
  workers.addEventListener("controllerchange", () => {
    // Reload only if this tab asked for the update. If another did, this one may be in use, so
    // offer it.
    if (isAsked) location.reload();
    else if (isControlled) update.value = () => location.reload();
    isControlled = true;
  });
  const registration = await workers.register("service-worker.js");
  const offer = (): void => {
    const { waiting } = registration;
    if (!waiting || !workers.controller) return;
    update.value = () => {
      isAsked = true;
      waiting.postMessage("take over");
    };
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // A page on a phone may stay open for weeks, so look for updates on each return. Offline, that
  // fails harmlessly.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** Where this is refused, the page works online. */
export function workOffline(): void {
  if (import.meta.env.PROD && "serviceWorker" in navigator)
    setTimeout(() => void register().catch(console.warn), DELAY_MS);
}
