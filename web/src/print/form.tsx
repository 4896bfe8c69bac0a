import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { type Query, setFields } from "../address";
import { Button, FileButton } from "../parts/buttons";
import {
  CountField,
  type Option,
  SeedField,
  Segments,
  Select,
  TextField,
  Tick,
} from "../parts/fields";
import { type Upload, upload } from "../parts/files";
import { KindFields } from "../parts/kind";
import { type Key, language, say } from "../words";
import { languageName } from "../words/names";
import {
  type Choices,
  LETTERS,
  MOST_PUZZLES,
  PICTURES,
  RISING,
  ownFont,
  ownPictures,
  ownPuzzles,
  usualLetters,
} from "./choices";

const PAPERS: Option[] = [
  ["a4", "A4"],
  ["a3", "A3"],
  ["a5", "A5"],
  ["letter", "US Letter"],
  ["6x9", "6×9 in"],
  ["8.5x11", "8.5×11 in"],
];

function worded(...options: [value: string, label: Key][]): Option[] {
  return options.map(([value, label]) => [value, say(label)]);
}

/** A file that stands in for something of the page's own. */
function OwnFile(props: {
  file: Signal<Upload | undefined>;
  words: [choose: Key, chosen: Key, drop: Key];
}): JSX.Element {
  const {
    file,
    words: [choose, chosen, drop],
  } = props;
  return (
    <div class="actions" data-keeps-focus>
      {file.value && <span>{say(chosen, { name: file.value.name })}</span>}
      {file.value && <Button onClick={() => (file.value = undefined)}>{say(drop)}</Button>}
      <FileButton label={say(choose)} onFile={(given) => (file.value = upload(given))} />
    </div>
  );
}

function OwnPictures(): JSX.Element {
  const count = ownPictures.value.length;
  return (
    <div class="actions" data-keeps-focus>
      {count > 0 && <span>{say("picturesChosen", { count })}</span>}
      <FileButton
        label={say("choosePictures")}
        accept="image/jpeg,image/png,image/webp"
        multiple
        onFile={(...files) => (ownPictures.value = files.map(upload))}
      />
    </div>
  );
}

export function Form({ choices }: { choices: Choices }): JSX.Element {
  // The seed goes along, so that the address means the same puzzles tomorrow.
  const change = (fields: Query): void => setFields({ seed: choices.seed, ...fields });
  const field = (name: keyof Choices) => ({
    value: choices[name],
    onChange: (value: string) => change({ [name]: value }),
  });
  const tick = (name: keyof Choices) => ({
    value: choices[name] !== "",
    onChange: (isOn: boolean) => change({ [name]: isOn ? "true" : "" }),
  });
  const reseed = (): void =>
    change({ seed: String(crypto.getRandomValues(new Uint32Array(1))[0]) });
  const perPage = ["1", "2", "4", "6"].map((count): Option => [count, count]);
  return (
    <form class="card stack" noValidate onSubmit={(event) => event.preventDefault()}>
      <Segments
        label={say("whatToPrint")}
        options={worded(["worksheet", "worksheet"], ["book", "book"])}
        {...field("document")}
      />
      <TextField label={say("title")} {...field("title")} />
      {!ownPuzzles.value && (
        <fieldset class="fields" aria-label={say("newPuzzles")}>
          <CountField label={say("numberOfPuzzles")} most={MOST_PUZZLES} {...field("count")} />
          <KindFields
            kind={{ level: choices.level, variant: choices.variant, size: choices.size }}
            otherLevels={worded([RISING, "easyToHard"])}
            prefersDesigned
            onChange={change}
          />
          <SeedField {...field("seed")} />
          <Button onClick={reseed}>{say("differentPuzzles")}</Button>
        </fieldset>
      )}
      <OwnFile file={ownPuzzles} words={["useOwnFile", "puzzlesFrom", "useNewPuzzles"]} />
      <div class="fields">
        <Select label={say("paper")} options={PAPERS} {...field("paper")} />
        <Select
          label={say("perPage")}
          options={[...worded(["", "automatic"]), ...perPage]}
          {...field("perPage")}
        />
        <Select
          label={say("printLanguage")}
          options={Object.keys(NAMES).map((code) => [code, languageName(code, language())])}
          {...field("language")}
        />
        <Select
          label={say("contents")}
          options={worded(
            ["both", "withAnswers"],
            ["puzzles", "puzzlesOnly"],
            ["answers", "answersOnly"],
          )}
          {...field("contents")}
        />
        {!choices.hideLevel && <TextField label={say("ownLevelName")} {...field("levelName")} />}
        <Select
          label={say("symbols")}
          options={worded(
            ["digits", "symbolDigits"],
            ["numbers", "symbolNumbers"],
            [LETTERS, "symbolLetters"],
            ["shapes", "symbolShapes"],
            ["colours", "symbolColours"],
            [PICTURES, "symbolPictures"],
          )}
          {...field("symbols")}
        />
        {choices.symbols === LETTERS && (
          <TextField
            label={say("ownLetters")}
            placeholder={usualLetters(choices)}
            {...field("letters")}
          />
        )}
      </div>
      {choices.symbols === PICTURES && <OwnPictures />}
      <Tick label={say("cutOuts")} {...tick("cutOuts")} />
      <Tick label={say("hideLevel")} {...tick("hideLevel")} />
      <Tick label={say("largePrint")} {...tick("largePrint")} />
      <OwnFile file={ownFont} words={["useOwnFont", "fontFrom", "useUsualFont"]} />
    </form>
  );
}
