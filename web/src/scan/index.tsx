// Rate's source for pictures.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Engine } from "../engine/client";
import { Job, useResult } from "../engine/job";
import { Button, FileButton } from "../parts/buttons";
import { type Upload, isCutShort } from "../parts/files";
import { Message } from "../parts/message";
import { Status } from "../parts/status";
import { type Key, say } from "../words";
import { Check } from "./check";
import { canReadClipboard, givePicture, pasteFromClipboard, picture } from "./given";
import { usePhotoAddress } from "./photo";
import { Reading } from "./reading";

const scanning = new Job<Reading[]>();
/** The grid that the user has chosen, where a picture has several. */
const chosen = signal<Reading | undefined>(undefined);

async function scan(engine: Engine, given: Upload): Promise<Reading[]> {
  const bytes = await given.bytes;
  if (isCutShort(bytes)) throw new Error("the picture is over 64 MiB");
  return (await engine.call("scanPicture", bytes)).map((found) => new Reading(found));
}

function Ways(): JSX.Element {
  const [trouble, setTrouble] = useState<Key>();
  useEffect(() => setTrouble(undefined), [picture.value]);
  const paste = (): Promise<void> =>
    pasteFromClipboard().then(
      (isPasted) => setTrouble(isPasted ? undefined : "clipboardEmpty"),
      () => setTrouble("clipboardRefused"),
    );
  // A desktop's browser opens no camera for a file.
  const hasCamera = matchMedia("(any-pointer: coarse)").matches;
  return (
    <>
      <div class="actions">
        {hasCamera && (
          <FileButton
            label={say("takePhoto")}
            accept="image/*"
            capture="environment"
            onFile={givePicture}
          />
        )}
        <FileButton label={say("choosePicture")} accept="image/*" onFile={givePicture} />
        {canReadClipboard() && <Button onClick={paste}>{say("pastePicture")}</Button>}
      </div>
      {!picture.value && <p class="quiet">{say("pictureHelp")}</p>}
      {trouble && <Message>{say(trouble)}</Message>}
    </>
  );
}

function Thumbnail(props: { reading: Reading; number: number; isChosen: boolean }): JSX.Element {
  const { reading, number, isChosen } = props;
  return (
    <Button isPressed={isChosen} onClick={() => (chosen.value = reading)}>
      <img src={usePhotoAddress(reading)} alt="" width="64" height="64" />
      {say("gridNumbered", { number })}
    </Button>
  );
}

export function Pictured(): JSX.Element {
  const given = picture.value;
  const readings = useResult(scanning, given?.key, (engine) => scan(engine, given!));
  const reading = readings?.find((own) => own === chosen.value) ?? readings?.[0];
  return (
    <>
      <div class="card stack" data-keeps-focus>
        <Ways />
        <Status job={scanning} at={given?.key} doing="scanning" failure="scanFailed" />
        {readings?.length === 0 && (
          <Message>
            <p class="lead">{say("noGridFound")}</p>
            <p>{say("noGridAdvice")}</p>
          </Message>
        )}
        {readings && readings.length > 1 && (
          <div class="actions thumbnails" role="group" aria-label={say("gridsFound")}>
            {readings.map((own, index) => (
              <Thumbnail reading={own} number={index + 1} isChosen={own === reading} />
            ))}
          </div>
        )}
      </div>
      {reading && <Check key={reading} reading={reading} />}
    </>
  );
}
