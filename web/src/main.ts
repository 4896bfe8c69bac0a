import { address, currentAddress } from "./address";
import { fill, html } from "./dom";
import { makePlace } from "./make";
import { message } from "./parts/message";
import { themeButton } from "./parts/theme";
import type { Place } from "./place";
import { playPlace } from "./play";
import { printPlace } from "./print";
import { ratePlace } from "./rate";

function lostPlace(): Place {
  const home = html("a", { href: address("play") }, "Play today's puzzle");
  const element = html(
    "section",
    {},
    html("h1", {}, "Not found"),
    message("There is nothing at this address.", home),
  );
  return { element };
}

const lost = { name: "", label: "Not found", build: lostPlace };
const places = [
  { name: "play", label: "Play", build: playPlace },
  { name: "rate", label: "Rate", build: ratePlace },
  { name: "make", label: "Make a set", build: makePlace },
  { name: "print", label: "Print", build: printPlace },
];
const links = new Map(
  places.map(({ name, label }) => [name, html("a", { href: address(name) }, label)]),
);
const built = new Map<string, Place>();
const main = document.querySelector("main") as HTMLElement;
let shown: Place | undefined;

function route(): void {
  const { place: asked, query } = currentAddress();
  const { name, label, build } = places.find(({ name }) => name === asked) ?? lost;
  const place = built.get(name) ?? build();
  built.set(name, place);
  if (place !== shown) {
    shown?.leave?.();
    fill(main, place.element);
    scrollTo(0, 0);
    shown = place;
  }
  place.enter?.(query);
  document.title = `${label} · ninefold`;
  for (const [own, link] of links) link.ariaCurrent = own === name ? "page" : null;
  // Coming back to a place finds the same puzzle there.
  links.get(name)?.setAttribute("href", location.hash || address(name));
}

document
  .querySelector("header")
  ?.append(html("nav", { "aria-label": "Places" }, ...links.values()), themeButton());
addEventListener("hashchange", route);
route();

if (import.meta.env.PROD && "serviceWorker" in navigator) {
  // The first puzzle comes before the rest of the site. Where this is refused, the page works online.
  setTimeout(
    () => void navigator.serviceWorker.register("service-worker.js").catch(console.warn),
    1000,
  );
}
