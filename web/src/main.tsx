import { render } from "preact";
import { App } from "./shell/app";
import { actOnceOnDoubleClicks, keepFocus } from "./shell/manners";
import { workOffline } from "./shell/updates";
import { startLanguage } from "./words";

actOnceOnDoubleClicks();
keepFocus();
void startLanguage().then(() => render(<App />, document.querySelector("#app") as HTMLElement));
workOffline();
