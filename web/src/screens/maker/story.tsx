// The first step: the title, the sentences, the ending, the cover and the wallpaper.

import type { ComponentChildren } from "preact";
import { find } from "../../lib/controls.ts";
import { say } from "../../lib/text.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { Cover } from "../../pictures/picture.tsx";
import { drawings } from "../../pictures/sheets.ts";
import type { Draft } from "./draft.ts";
import type { Edit } from "./edits.ts";
import { EndingCard } from "./ending.tsx";
import { Card, PictureButton, TextField } from "./fields.tsx";
import type { OpenDraft } from "./open-draft.ts";
import { pickPicture } from "./picker.tsx";
import { sampleAnswer } from "./preview.tsx";

/** A gap is shown as one sign, which cannot be misspelt and goes with one press of a key. */
const SIGNS = Object.entries({ "{who}": "👤", "{white}": "⚪", "{yellow}": "🟡" });
const THEMES = ["plain", "party", "playroom", "garden", "science", "sea"] as const;
const LONGEST_TITLE = 80;

const set = (changes: Draft["display"]): Edit => ({ do: "set-display", changes });

/** A sentence stays as it came, and so translated and recorded, until it is typed over. */
const shown = (open: OpenDraft, sentence = "") =>
  open.looks.words.text(sentence).replaceAll("|", "");

export function StoryStep({ open }: { open: OpenDraft }) {
  const { title, display } = open.draft;
  const { cover = "cover-plain", theme = "plain", who_starts_picture: starter = "die:5" } = display;
  const ownCover = !drawings("covers").includes(cover);
  const chooseCover = (cover: string) => open.apply(set({ cover }));
  const pickStarter = () =>
    pickPicture({ title: say("maker.who-starts-picture"), chosen: starter }, (who_starts_picture) =>
      open.apply(set({ who_starts_picture })),
    );
  return (
    <>
      <Card name="mystery">
        <TextField
          open={open}
          place="title"
          label={say("maker.title")}
          value={open.looks.words.text(title.name)}
          longest={LONGEST_TITLE}
          edit={(name) => ({ do: "retitle", name })}
        />
        <TextField
          open={open}
          place="question"
          label={say("maker.question")}
          value={shown(open, display.question)}
          placeholder={open.looks.question.text}
          sentence
          edit={(question) => set({ question })}
        />
        <Answer open={open} />
        <div class="with-picture">
          <PictureButton
            data-key="picture who-starts"
            label={say("maker.who-starts-picture")}
            picture={starter}
            onTap={pickStarter}
          />
          <TextField
            open={open}
            place="who-starts"
            label={say("maker.who-starts")}
            value={shown(open, display.who_starts)}
            placeholder={say("page.who-starts")}
            edit={(who_starts) => set({ who_starts })}
          />
        </div>
      </Card>
      <EndingCard open={open} />
      <Card name="cover">
        <div class="samples">
          {drawings("covers").map((name) => (
            <Sample name={name} chosen={name === cover} onTap={() => chooseCover(name)}>
              <Cover name={name} />
            </Sample>
          ))}
          <Sample
            name="cover-own"
            chosen={ownCover}
            onTap={() => pickPicture({ title: say("maker.cover"), chosen: cover }, chooseCover)}
          >
            <Cover name={ownCover ? cover : "icon-paint"} />
          </Sample>
        </div>
      </Card>
      <Card name="theme">
        <div class="samples">
          {THEMES.map((it) => (
            <Sample
              name={`theme-${it}`}
              chosen={it === theme}
              onTap={() => open.apply(set({ theme: it }))}
            >
              <span class="wallpaper" data-theme={it} />
            </Sample>
          ))}
        </div>
      </Card>
    </>
  );
}

function Answer({ open }: { open: OpenDraft }) {
  const kind = (colour: "white" | "yellow") =>
    open.looks.kind(colour).name || say(`word.${colour}`);
  const names = [say("maker.gap-who"), kind("white"), kind("yellow")];
  const withSigns = (text: string) =>
    SIGNS.reduce((it, [gap, sign]) => it.replaceAll(gap, sign), text);
  const withGaps = (text: string) =>
    SIGNS.reduce((it, [gap, sign]) => it.replace(new RegExp(`${sign}\ufe0f?`, "gu"), gap), text);
  const insert = (sign: string) => {
    const box = find("answer");
    if (!(box instanceof HTMLTextAreaElement)) return;
    box.setRangeText(sign, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input"));
    box.focus();
  };
  return (
    <div class="answer-field">
      <TextField
        open={open}
        place="answer"
        label={say("maker.answer")}
        value={withSigns(shown(open, open.draft.display.answer))}
        sentence
        edit={(typed) => ({ do: "retell", answer: withGaps(typed) })}
      />
      <div class="buttons" role="group" aria-label={say("maker.gaps")}>
        <small>{say("maker.gaps")}</small>
        {SIGNS.map(([gap, sign], part) => (
          <Button
            data-key={`gap ${gap}`}
            label={names[part]}
            icon={sign}
            onTap={() => insert(sign)}
          />
        ))}
      </div>
      <p class="example">{say("maker.example", { sentence: sampleAnswer(open.looks) })}</p>
    </div>
  );
}

interface SampleProps {
  name: string;
  chosen: boolean;
  onTap: () => unknown;
  children: ComponentChildren;
}

const Sample = ({ name, chosen, onTap, children }: SampleProps) => (
  <Control data-key={name} class="button sample" aria-pressed={chosen} onTap={onTap}>
    {children}
    <span>{say(`maker.${name}`)}</span>
  </Control>
);
