// The steps in which things get their names and pictures: suspects, clues and furniture.

import { language, say } from "../../lib/text.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { openOverlay, Panel } from "../../parts/dialog.tsx";
import { notice } from "../../parts/notice.tsx";
import type { BaseColour } from "../../pictures/bases.ts";
import type { Row } from "../../pictures/case.ts";
import { COLOURS } from "../../pictures/colours.ts";
import { pluralOf, type ThingGroup } from "./draft.ts";
import { followsPicture, isPieces, rangeOf } from "./edits.ts";
import { ConfessionsCard } from "./ending.tsx";
import { Card, focusOnceDrawn, PictureButton, ProblemNote, TextBox, TextField } from "./fields.tsx";
import { tidy } from "./ids.ts";
import { limits } from "./limits.ts";
import type { OpenDraft } from "./open-draft.ts";
import { nameOfPicture } from "./palette.ts";
import { pickPicture } from "./picker.tsx";

const LONGEST_NAME = 40;
const LONGEST_ARTICLE = 12;

type Props = { open: OpenDraft };

export const SuspectsStep = ({ open }: Props) => (
  <>
    <Card name="characters">
      <Things open={open} group="characters" />
    </Card>
    <ConfessionsCard open={open} />
  </>
);

export const FurnitureStep = ({ open }: Props) => (
  <Card name="furniture">
    <Things open={open} group="furniture" />
  </Card>
);

export const CluesStep = ({ open }: Props) => (
  <>
    <Clues open={open} colour="white" />
    <Card name="marker">
      <Things open={open} group="marker" />
    </Card>
    <Clues open={open} colour="yellow" />
  </>
);

function Clues({ open, colour }: Props & { colour: BaseColour }) {
  const { name } = open.looks.kind(colour);
  return (
    <Card name={colour}>
      <div class="kinds">
        {(["one", "many"] as const).map((number) => (
          <TextField
            open={open}
            place={`${number} ${colour}`}
            label={say(`maker.${number}`)}
            value={open.looks.words.noun(open.draft.kinds[colour][number]).name}
            placeholder={name && pluralOf(name)}
            longest={LONGEST_NAME}
            lowerCase
            edit={(text) => ({ do: "name-kind", colour, number, text })}
          />
        ))}
      </div>
      <Things open={open} group={colour} />
    </Card>
  );
}

function Things({ open, group }: Props & { group: ThingGroup }) {
  const items = group === "marker" ? [open.looks.marker] : open.looks.rows[group];
  const things = open.draft.things[group];
  const pick = (index: number, title: string) =>
    pickPicture(
      { title, group, chosen: things[index].picture, used: picturesIn(open, group) },
      (picture) => {
        open.apply({ do: "repaint", group, index, picture });
        if (followsPicture(things[index], group)) askForName(group, index, picture);
      },
    );
  return (
    <>
      <ul class="things">
        {items.map((item, index) => {
          const what = called(group, index);
          const label = say("maker.picture-of", { what });
          return (
            <li>
              <PictureButton
                data-key={`picture ${group} ${index}`}
                label={label}
                picture={item.picture}
                onTap={() => pick(index, label)}
              />
              <TextBox
                open={open}
                place={`name ${group} ${index}`}
                label={say("maker.name-of", { what })}
                value={tidy(things[index].name) && item.name}
                longest={LONGEST_NAME}
                lowerCase={group !== "characters"}
                edit={(name) => ({ do: "rename", group, index, name })}
              />
              {group === "characters" && <ColourButton open={open} index={index} />}
              {group !== "marker" && <RemoveButton open={open} row={group} index={index} />}
              <ProblemNote open={open} place={`name ${group} ${index}`} />
            </li>
          );
        })}
      </ul>
      {group !== "marker" && <AddButton open={open} row={group} />}
      {/* A guessed article is put right here, as the case's translation of that name. */}
      <details class="forms">
        <summary data-key={`forms ${group}`}>{say("maker.forms")}</summary>
        <p>{say("maker.forms-about")}</p>
        <div class="things">
          {items.map(({ given: name, phrase }, index) => (
            <TextBox
              open={open}
              place={`form ${group} ${index}`}
              label={say("maker.form-of", { name: called(group, index) })}
              value={ownPhrase(open, name)}
              placeholder={phrase}
              longest={LONGEST_NAME + LONGEST_ARTICLE}
              lowerCase
              edit={(phrase) => ({ do: "rephrase", name, phrase })}
            />
          ))}
        </div>
      </details>
    </>
  );
}

function AddButton({ open, row }: Props & { row: Row }) {
  const count = open.draft.things[row].length;
  const { fewest, most } = rangeOf(open.draft, row);
  const label = say(isPieces(row) ? `maker.add-${row}` : "maker.add");
  const add = () =>
    pickPicture({ title: label, group: row, used: picturesIn(open, row) }, (picture) => {
      open.apply({ do: "add", row, picture });
      askForName(row, count, picture);
    });
  return (
    <div class="buttons">
      <Button
        data-key={`add ${row}`}
        label={label}
        icon="icon-add"
        class="add"
        disabled={count >= most}
        onTap={add}
      />
      <small>
        {say("maker.how-many", { count, fewest, most })} {isPieces(row) && say("maker.new-board")}
      </small>
    </div>
  );
}

function RemoveButton({ open, row, index }: Props & { row: Row; index: number }) {
  const clues = () => [...open.draft.things.white, ...open.draft.things.yellow];
  const remove = () => {
    const [before, { words }] = [clues(), open.looks];
    open.apply({ do: "remove", row, index });
    const lost = isPieces(row) && before.find((clue) => !clues().includes(clue));
    if (!lost) return;
    const { name } = words.noun(tidy(lost.name) || say("maker.nameless"));
    notice(say("maker.clue-went-too", { name }), "guide");
  };
  return (
    <Button
      data-key={`remove ${row} ${index}`}
      label={say("maker.remove", { what: called(row, index) })}
      icon="icon-remove"
      class="round"
      disabled={open.draft.things[row].length <= rangeOf(open.draft, row).fewest}
      onTap={remove}
    />
  );
}

function ColourButton({ open, index }: Props & { index: number }) {
  const title = say("maker.colour-of", { number: index + 1 });
  const chosen = open.looks.rows.characters[index].colour;
  const pick = () =>
    openOverlay((close) => (
      <Panel title={title} onClose={close} forGrownUps>
        <div class="choices">
          {limits.colours.map((colour) => (
            <Control
              data-key={`colour:${colour}`}
              class="button tile"
              aria-pressed={COLOURS[colour] === chosen}
              onTap={() => {
                close();
                open.apply({ do: "recolour", index, colour });
              }}
            >
              <span class="blob" style={{ background: COLOURS[colour] }} />
              {say(`maker.colour-${colour}`)}
            </Control>
          ))}
        </div>
      </Panel>
    ));
  return (
    <Control
      data-key={`colour ${index}`}
      class="button round"
      aria-label={title}
      title={title}
      onTap={pick}
    >
      <span class="blob" style={{ background: chosen }} />
    </Control>
  );
}

const called = (group: ThingGroup, index: number) =>
  say(`maker.one-of-${group}`, { number: index + 1 });

const picturesIn = (open: OpenDraft, group: ThingGroup) =>
  open.draft.things[group].map(({ picture }) => picture);

function ownPhrase({ draft }: OpenDraft, name: string) {
  const words = draft.display.translations?.[language.code] ?? {};
  return Object.hasOwn(words, name) ? words[name] : "";
}

/** Puts the caret in the name of a thing whose new picture gives it none. */
function askForName(group: ThingGroup, index: number, picture: string) {
  if (nameOfPicture(picture, group)) return;
  focusOnceDrawn(
    `name ${group} ${index}`,
    (box) => box instanceof HTMLInputElement && box.select(),
  );
}
