import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { say } from "../words";

export type Option = [value: string, label: string];

interface Props<T = string> {
  label: string;
  value: T;
  onChange: (value: T) => unknown;
}

/** What a field gives to its control. */
interface Named {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

export function Field(props: {
  label: string;
  fault?: string;
  children: (named: Named) => ComponentChildren;
}): JSX.Element {
  const [{ label, fault }, id] = [props, useId()];
  const named = { id, "aria-invalid": Boolean(fault), "aria-describedby": fault && `${id}-fault` };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {props.children(named)}
      {fault && (
        <p class="fault" role="alert" id={`${id}-fault`}>
          {fault}
        </p>
      )}
    </div>
  );
}

export function Options({ options }: { options: Option[] }): JSX.Element[] {
  return options.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

/** A value from an address may be none of the options. It is then shown as it is. */
export function Select({
  label,
  value,
  onChange,
  options,
}: Props & { options: Option[] }): JSX.Element {
  const isOffered = options.some(([own]) => own === value);
  return (
    <Field label={label}>
      {(named) => (
        <select {...named} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          <Options options={isOffered ? options : [...options, [value, value]]} />
        </select>
      )}
    </Field>
  );
}

export function TextField(
  props: Props & { fault?: string; placeholder?: string; suggestions?: string[] },
): JSX.Element {
  const { label, value, onChange, fault, placeholder, suggestions } = props;
  return (
    <Field label={label} fault={fault}>
      {(named) => (
        <>
          <input
            {...named}
            value={value}
            placeholder={placeholder}
            list={suggestions && `${named.id}-list`}
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          {suggestions && (
            <datalist id={`${named.id}-list`}>
              <Options options={suggestions.map((text) => [text, text])} />
            </datalist>
          )}
        </>
      )}
    </Field>
  );
}

export function SeedField({ value, onChange }: Omit<Props, "label">): JSX.Element {
  const fault = value === "" ? say("seedMissing") : undefined;
  return <TextField label={say("seed")} {...{ value, onChange, fault }} />;
}

export function isCount(text: string, most: number): boolean {
  return /^\d+$/.test(text.trim()) && Number(text) >= 1 && Number(text) <= most;
}

export function CountField({
  label,
  value,
  onChange,
  most,
}: Props & { most: number }): JSX.Element {
  return (
    <Field label={label} fault={isCount(value, most) ? undefined : say("countRange", { most })}>
      {(named) => (
        <input
          {...named}
          inputmode="numeric"
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function Tick({ label, value, onChange }: Props<boolean>): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        onChange={(it) => onChange(it.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** A few choices that are all in view. */
export function Segments({
  label,
  value,
  onChange,
  options,
}: Props & { options: Option[] }): JSX.Element {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map(([own, text]) => (
        <label key={own} class="tick">
          <input type="radio" name={name} checked={own === value} onChange={() => onChange(own)} />
          {text}
        </label>
      ))}
    </div>
  );
}
