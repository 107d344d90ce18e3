// This device's switches: voice, sound, the story, finishing, speed and language.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { changeSettings, settings } from "../lib/saved.ts";
import { language, say, utter } from "../lib/text.ts";
import { isScanning } from "../scan/scan.ts";
import { voiceMissing, wakeVoice } from "../speech/voice.ts";
import { Button, Choices, Control, Field } from "./buttons.tsx";
import { Panel } from "./dialog.tsx";
import { behindTheDoor, DoorButton } from "./door.tsx";

const SWITCHES = [
  ["voice", "icon-voice"],
  ["sound", "icon-sound"],
  ["story", "icon-book"],
  ["finish", "icon-accuse"],
] as const;
const SPEEDS = ["slow", "walk", "fast"] as const;

interface Props {
  /** More buttons for the panel, which `close` closes. */
  extras?: (close: () => void) => ComponentChildren;
}

export function SettingsButton({ extras }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [label, close] = [say("page.settings"), () => setOpen(false)];
  const open = () => setOpen(true);
  return (
    <>
      <Button
        data-key="settings"
        label={label}
        icon="icon-settings"
        class="round"
        // A child whose switch is the whole screen will touch it by chance.
        onTap={() => (isScanning.value ? behindTheDoor(open) : open())}
      />
      {isOpen && (
        <Panel title={label} class="settings" spoken={utter("guide.for-grown-ups")} onClose={close}>
          <Switches />
          <Speed />
          <LanguagePicker />
          {voiceMissing.value && <p class="small-print">{say("device.voice-missing")}</p>}
          <div class="buttons">
            {extras?.(close)}
            {isScanning.value && <DoorButton />}
          </div>
        </Panel>
      )}
    </>
  );
}

const Switches = () => (
  <div class="choices">
    {SWITCHES.map(([name, icon]) => (
      <Button
        data-key={name}
        label={say(`page.${name}`)}
        icon={icon}
        class="tile switch"
        pressed={settings()[name]}
        onTap={() => {
          changeSettings({ [name]: !settings()[name] });
          wakeVoice(); // this tap may be the first with the voice on
        }}
      />
    ))}
  </div>
);

const Speed = () => (
  <Field label={say("page.speed")}>
    <Choices
      name="speed"
      label={say("page.speed")}
      chosen={settings().speed}
      options={SPEEDS.map((it) => ({ value: it, label: say(`page.${it}`), icon: `icon-${it}` }))}
      onChoose={(speed) => changeSettings({ speed })}
    />
  </Field>
);

/** Each language goes by its own name, for someone who cannot read the present one. */
function LanguagePicker() {
  const choose = (code: string) => {
    changeSettings({ language: code });
    // Whatever was on the screen, a game included, comes back by itself.
    if (code !== language.code) location.reload();
  };
  return (
    <Field label={say("page.language")}>
      <div class="choices" role="group" aria-label={say("page.language")}>
        {Object.entries(language.catalogue.languages).map(([code, name]) => (
          <Control
            data-key={`language:${code}`}
            class="button"
            lang={code}
            aria-pressed={code === language.code}
            onTap={() => choose(code)}
          >
            {name}
          </Control>
        ))}
      </div>
    </Field>
  );
}
