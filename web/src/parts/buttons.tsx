import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icons";

interface Props {
  onClick: () => unknown;
  children?: ComponentChildren;
  look?: string;
  /** For a button whose content does not name it. */
  label?: string;
  isUsable?: boolean;
  isPressed?: boolean;
  /** Whether quick clicks each count. On any other button a double click acts once. */
  repeats?: boolean;
}

/** A disabled button would drop the keyboard's focus, so it only looks and sounds disabled. */
export function Button(props: Props): JSX.Element {
  const { onClick, children, look, label, isUsable = true, isPressed, repeats } = props;
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      aria-disabled={!isUsable}
      aria-pressed={isPressed}
      data-repeats={repeats}
      onClick={() => isUsable && void onClick()}
    >
      {children}
    </button>
  );
}

export function IconButton(props: Props & { icon: IconName; label: string }): JSX.Element {
  return (
    <Button look="plain" {...props}>
      <Icon name={props.icon} />
    </Button>
  );
}

interface FileProps {
  label: string;
  onFile: (file: File, ...others: File[]) => unknown;
  multiple?: boolean;
  accept?: string;
  /** The camera that a phone opens in place of its files. */
  capture?: "environment";
}

/** A button that asks for a file. The same file can be chosen twice. */
export function FileButton({ label, onFile, ...wanted }: FileProps): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const [file, ...others] = input.files ?? [];
    if (file) onFile(file, ...others);
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        {...wanted}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}
