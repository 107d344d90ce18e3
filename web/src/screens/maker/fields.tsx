// What the steps are made of: cards, text fields, and the line that says what is wrong with one.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { find } from "../../lib/controls.ts";
import { say } from "../../lib/text.ts";
import { Control } from "../../parts/buttons.tsx";
import { Picture } from "../../pictures/picture.tsx";
import type { Edit } from "./edits.ts";
import { limits } from "./limits.ts";
import type { OpenDraft } from "./open-draft.ts";

/** @param name In the catalogue, with its explanation. */
export const Card = ({ name, children }: { name: string; children: ComponentChildren }) => (
  <section class={`maker-card for-${name}`}>
    <header>
      <h2>{say(`maker.${name}`)}</h2>
      <p>{say(`maker.${name}-about`)}</p>
    </header>
    {children}
  </section>
);

interface TextProps {
  open: OpenDraft;
  /** Its key, by which problems name it too. */
  place: string;
  label: string;
  value: string;
  edit: (text: string) => Edit;
  /** What stands in if it is left empty. */
  placeholder?: string;
  longest?: number;
  /** It may need more than one line. */
  sentence?: boolean;
  /** It goes in the middle of sentences. */
  lowerCase?: boolean;
}

export function TextBox({ open, place, label, edit, sentence, ...props }: TextProps) {
  const value = open.typing?.key === place ? open.typing.text : props.value;
  const area = useRef<HTMLTextAreaElement>(null);
  // CSS has `field-sizing` for this, but not in the Safari of most tablets.
  useLayoutEffect(() => {
    const box = area.current;
    if (!box) return;
    const growToFit = () => {
      box.style.height = "auto";
      box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
    };
    growToFit();
    addEventListener("resize", growToFit);
    return () => removeEventListener("resize", growToFit);
  }, [value, props.placeholder]);
  const common = {
    "data-key": place,
    "aria-label": label,
    "aria-describedby": noteId(place),
    "aria-invalid": open.saver.faults.value.some((it) => it.place === place),
    value,
    placeholder: props.placeholder,
    maxLength: props.longest ?? limits.longest_text,
    autocomplete: "off",
    autocapitalize: props.lowerCase ? "none" : "sentences",
    dir: "auto",
    enterkeyhint: "done",
    onInput: ({ currentTarget: { value: text } }: { currentTarget: { value: string } }) =>
      open.apply(edit(text), { key: place, text }),
    onKeyDown: (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      event.currentTarget.blur();
    },
  } as const;
  return sentence ? <textarea ref={area} rows={1} {...common} /> : <input {...common} />;
}

/** A text box, with its label above and its problems below. */
export const TextField = (props: TextProps) => (
  <div class="text-field">
    {/* biome-ignore lint/a11y/noLabelWithoutControl: TextBox is the control. */}
    <label>
      <span>{props.label}</span>
      <TextBox {...props} />
    </label>
    <ProblemNote open={props.open} place={props.place} />
  </div>
);

export function ProblemNote({ open, place }: { open: OpenDraft; place: string }) {
  const faults = open.saver.faults.value.filter((it) => it.place === place);
  const advice = faults.length ? [] : open.advice.filter((it) => it.place === place);
  return (
    <div class="problem-note" id={noteId(place)} aria-live="polite">
      {faults.map(({ text }) => (
        <p>{text}</p>
      ))}
      {advice.map(({ text }) => (
        <p class="mild">{text}</p>
      ))}
    </div>
  );
}

interface PictureButtonProps {
  "data-key": string;
  label: string;
  picture: string;
  onTap: () => unknown;
}

/** A picture that is changed by tapping it. */
export const PictureButton = ({ label, picture, ...props }: PictureButtonProps) => (
  <Control class="picture-button" {...props}>
    <Picture name={picture} />
    <Picture name="icon-paint" class="badge" />
    <span class="unseen">{label}</span>
  </Control>
);

/** Call it after a change of state, whose drawing is an earlier microtask. */
export function focusOnceDrawn(key: string, then?: (control: HTMLElement) => void) {
  queueMicrotask(() => {
    const control = find(key);
    control?.focus();
    if (control) then?.(control);
  });
}

const noteId = (key: string) => `note-${key.replaceAll(" ", "-")}`;
