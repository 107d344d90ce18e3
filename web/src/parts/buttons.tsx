// The page's buttons. Each has a picture, for a player who cannot read, and a name.

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../lib/classes.ts";
import { Picture } from "../pictures/picture.tsx";
import { play } from "../speech/sound.ts";

export interface ControlProps
  extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "ref" | "role"> {
  "data-key": string;
  onTap: () => unknown;
  class?: string;
}

/** A button with any content, which clicks softly. */
export const Control = ({ onTap, ...props }: ControlProps) => (
  <button
    // A finger that went down on one control must not come up on another.
    key={props["data-key"]}
    type="button"
    {...props}
    onClick={() => {
      play("tap");
      onTap();
    }}
  />
);

export interface ButtonProps extends ControlProps {
  label: string;
  icon: string;
  /** Such as `big`, `go` or `tile`. `round` shows the picture alone. */
  class?: string;
  /** For a switch, or one of several choices. */
  pressed?: boolean;
}

export function Button({ label, icon, class: kind, pressed, children, ...props }: ButtonProps) {
  const round = kind?.includes("round");
  return (
    <Control
      class={classes("button", kind)}
      aria-pressed={pressed}
      {...(round && { "aria-label": label, title: label })}
      {...props}
    >
      <Picture name={icon} />
      {!round && <span>{label}</span>}
      {children}
    </Control>
  );
}

interface ChoicesProps<T> {
  /** Each button's key is this, a colon and its value. */
  name: string;
  label: string;
  chosen: T | null | undefined;
  options: { value: T; label: string; icon: string; disabled?: boolean }[];
  onChoose: (value: T) => unknown;
  class?: string;
}

/** One of a few, chosen by picture. */
export function Choices<T>({
  name,
  label,
  chosen,
  options,
  onChoose,
  class: kind = "tile",
}: ChoicesProps<T>) {
  return (
    <div class="choices" role="group" aria-label={label}>
      {options.map(({ value, ...option }) => (
        <Button
          {...option}
          data-key={`${name}:${value}`}
          data-one-of={name}
          class={kind}
          pressed={value === chosen}
          onTap={() => onChoose(value)}
        />
      ))}
    </div>
  );
}

/** A heading over some controls. */
export const Field = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <div class="field">
    <h3>{label}</h3>
    {children}
  </div>
);

interface FileButtonProps extends Omit<ButtonProps, "onTap" | "icon"> {
  onFile: (file: File) => unknown;
  icon?: string;
  /** Only for a kind that tablets know: they grey out the files of any other. */
  accept?: string;
  capture?: "environment";
}

export function FileButton({
  onFile,
  icon = "icon-upload",
  accept,
  capture,
  ...props
}: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const chosen = async ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const [file] = currentTarget.files ?? [];
    if (file) await onFile(file);
    // So that the same file, once mended, counts as a change.
    currentTarget.value = "";
  };
  return (
    <>
      <input type="file" hidden accept={accept} capture={capture} ref={input} onChange={chosen} />
      <Button icon={icon} {...props} onTap={() => input.current?.click()} />
    </>
  );
}
