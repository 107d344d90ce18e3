// This device's switches: voice, sound, the story, finishing, and how fast the computer's turns are shown.

import { h } from "../lib/dom.js";
import { changeSettings, settings } from "../lib/saved.ts";
import { language, say, utter } from "../lib/text.ts";
import { wakeVoice } from "../speech/voice.ts";
import { button, choices, control, field } from "./buttons.old.js";
import { openPanel, sayWayBack } from "./dialog.old.js";

const SPEEDS = /** @type {const} */ (["slow", "walk", "fast"]);

/** @param {(close: () => void) => import("../lib/dom.js").Child} [extras] More for the panel. */
export function settingsButton(extras) {
  const label = say("page.settings");
  return button({
    key: "settings",
    label,
    icon: "icon-settings",
    kind: "round",
    onTap: () => open(extras),
  });
}

/** @param {(close: () => void) => import("../lib/dom.js").Child} [extras] */
function open(extras) {
  const panel = openPanel(say("page.settings"));
  panel.element.classList.add("settings");
  /** @param {Partial<import("../lib/saved.ts").Settings>} changes */
  const change = (changes) => {
    changeSettings(changes);
    wakeVoice();
    draw();
  };
  /** @param {"voice" | "sound" | "story" | "finish"} name */
  const toggle = (name, icon = `icon-${name}`) =>
    button({
      key: name,
      label: say(`page.${name}`),
      icon,
      kind: "tile.switch",
      pressed: settings()[name],
      onTap: () => change({ [name]: !settings()[name] }),
    });
  const draw = () =>
    panel.draw(settings(), () => [
      h(
        "div.choices",
        null,
        toggle("voice"),
        toggle("sound"),
        toggle("story", "icon-book"),
        toggle("finish", "icon-accuse"),
      ),
      field(
        say("page.speed"),
        choices({
          key: "speed",
          label: say("page.speed"),
          chosen: settings().speed,
          options: SPEEDS.map((value) => ({
            value,
            label: say(`page.${value}`),
            icon: `icon-${value}`,
          })),
          onChoose: (speed) => change({ speed }),
        }),
      ),
      languagePicker(),
      h("div.buttons", null, extras?.(panel.close)),
    ]);
  draw();
  sayWayBack(utter("guide.for-grown-ups"));
}

/** Each language goes by its own name, for someone who cannot read the present one. */
function languagePicker() {
  /** @type {[code: string, name: string][]} */
  const offered = Object.entries(language.catalogue.languages);
  /** @param {string} code */
  const choose = (code) => {
    changeSettings({ language: code });
    // Whatever was on the screen, a game included, comes back by itself.
    if (code !== language.code) location.reload();
  };
  const buttons = offered.map(([code, name]) =>
    control(
      "button",
      { key: `language:${code}`, lang: code, "aria-pressed": code === language.code },
      () => choose(code),
      name,
    ),
  );
  const label = say("page.language");
  return field(label, h("div.choices", { role: "group", "aria-label": label }, buttons));
}
