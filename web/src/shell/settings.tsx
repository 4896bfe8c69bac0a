// The theme and the language.
import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../parts/buttons";
import { Options } from "../parts/fields";
import { Icon } from "../parts/icons";
import { recall, remember } from "../preferences";
import { chooseLanguage, language, say } from "../words";
import { languageName } from "../words/names";

const system = matchMedia("(prefers-color-scheme: dark)");
const [chosen, isSystemDark] = [signal(recall("theme")), signal(system.matches)];
system.onchange = () => (isSystemDark.value = system.matches);

/** The page follows the system's theme until one is chosen. */
function isDark(): boolean {
  return chosen.value ? chosen.value === "dark" : isSystemDark.value;
}

effect(() => {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
});

export function Settings(): JSX.Element {
  const switchTheme = (): void =>
    void remember("theme", (chosen.value = isDark() ? "light" : "dark"));
  return (
    <div class="settings">
      <div class="language" title={say("modelMade")}>
        <Icon name="language" />
        <select
          aria-label={say("language")}
          value={language()}
          onChange={(event) => void chooseLanguage(event.currentTarget.value).catch(console.warn)}
        >
          <Options options={CHOICES.languages.map((code) => [code, languageName(code, code)])} />
        </select>
      </div>
      <IconButton
        icon="theme"
        label={say("darkTheme")}
        isPressed={isDark()}
        onClick={switchTheme}
      />
    </div>
  );
}
