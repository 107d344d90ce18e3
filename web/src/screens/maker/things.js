// The steps in which things get their names and pictures: suspects, clues and furniture.

import { isTime } from "../../language/grammar.ts";
/** @import { Child } from "../../lib/dom.js" */
/** @import { Colour, Row } from "../../types.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Group, Thing } from "./draft.js" */
import { find, h } from "../../lib/dom.js";
import { language, say } from "../../lib/text.ts";
import { button, control } from "../../parts/buttons.old.js";
import { openGrownUpsPanel } from "../../parts/dialog.old.js";
import { notice } from "../../parts/notice.old.js";
import { COLOURS } from "../../pictures/plain.old.js";
import { pluralOf } from "./draft.js";
import { card, pictureButton, problemNote, textBox, textField } from "./fields.js";
import { tidy } from "./ids.js";
import { nameOfPicture, timeIn } from "./palette.js";
import { pickPicture } from "./picker.js";
import { addThing, rangeOf, recolour, removeThing } from "./pieces.js";

const LONGEST_NAME = 40;
const LONGEST_ARTICLE = 12;

/** @param {Bench} bench */
export const suspectsStep = (bench) =>
  card(
    "characters",
    row(bench, "characters", (index) => colourButton(bench, index)),
  );

/** @param {Bench} bench */
export const furnitureStep = (bench) => card("furniture", row(bench, "furniture"));

/** @param {Bench} bench */
export const cluesStep = (bench) => [
  labels(bench, "white"),
  card("marker", list(bench, "marker")),
  labels(bench, "yellow"),
];

/** @param {Bench} bench @param {"white" | "yellow"} colour */
function labels(bench, colour) {
  /** @param {"one" | "many"} number */
  const kind = (number) =>
    textField(bench, {
      key: `${number} ${colour}`,
      label: say(`maker.${number}`),
      value: bench.looks.words.noun(bench.draft.kinds[colour][number]).name,
      longest: LONGEST_NAME,
      otherwise: () => {
        const { name } = bench.looks.kind(colour);
        return name && pluralOf(name);
      },
      set: (draft, text) => Object.assign(draft.kinds[colour], { [number]: text }),
    });
  return card(colour, h("div.kinds", null, kind("one"), kind("many")), row(bench, colour));
}

/**
 * A list that can be made longer or shorter.
 * @param {Bench} bench @param {Row} group @param {(index: number) => Child} [extra]
 */
function row(bench, group, extra) {
  const count = bench.draft.things[group].length;
  const { fewest, most } = rangeOf(bench.draft, group);
  const isPiece = group === "characters" || group === "furniture";
  const label = say(isPiece ? `maker.add-${group}` : "maker.add");
  /** @param {number} index */
  const remove = (index) =>
    button({
      key: `remove ${group} ${index}`,
      label: say("maker.remove", { what: say(`maker.one-of-${group}`, { number: index + 1 }) }),
      icon: "icon-remove",
      kind: "round",
      disabled: count <= fewest,
      onTap: () =>
        bench.edit((draft) => {
          for (const clue of removeThing(draft, group, index)) {
            const { name } = bench.looks.words.noun(tidy(clue.name) || say("maker.nameless"));
            notice(say("maker.clue-went-too", { name }), "guide");
          }
        }),
    });
  const add = () =>
    pickPicture({ title: label, group, used: used(bench, group) }, (picture) => {
      const name = nameOfPicture(picture, group);
      bench.edit((draft) => addThing(draft, group, { name, picture }));
      if (!name) askForName(`${group} ${count}`);
    });
  const [things, forms] = list(bench, group, (index) => [extra?.(index), remove(index)]);
  const disabled = count >= most;
  return [
    things,
    h(
      "div.buttons",
      null,
      button({ key: `add ${group}`, label, icon: "icon-add", kind: "add", disabled, onTap: add }),
      h(
        "small",
        null,
        say("maker.how-many", { count, fewest, most }),
        isPiece && [" ", say("maker.new-board")],
      ),
    ),
    forms,
  ];
}

/** @param {string} key */
function askForName(key) {
  const box = /** @type {HTMLInputElement | null} */ (find(`name ${key}`));
  box?.focus();
  box?.select();
}

/** @param {Bench} bench @param {Group} group @param {(index: number) => Child} [extra] */
function list(bench, group, extra) {
  /** @param {number} index */
  const look = (index) =>
    group === "marker" ? bench.looks.marker : bench.looks.rows[group][index];
  /** @param {Thing} thing @param {number} index */
  const item = (thing, index) => {
    const key = `${group} ${index}`;
    const what = say(`maker.one-of-${group}`, { number: index + 1 });
    const label = say("maker.picture-of", { what });
    const pick = () =>
      pickPicture(
        {
          title: label,
          group,
          chosen: bench.draft.things[group][index].picture,
          used: used(bench, group),
        },
        (picture) => {
          const unnamed = followsPicture(bench.draft.things[group][index], group);
          bench.edit((draft) => repaint(draft.things[group][index], group, picture));
          if (unnamed && !nameOfPicture(picture, group)) askForName(key);
        },
      );
    return h(
      "li",
      null,
      pictureButton(bench, `picture ${key}`, () => ({ label, name: look(index).picture }), pick),
      textBox(bench, {
        key: `name ${key}`,
        label: say("maker.name-of", { what }),
        value: tidy(thing.name) && look(index).name,
        longest: LONGEST_NAME,
        set: (draft, name) => rename(draft.things[group][index], name),
      }),
      extra?.(index),
      problemNote(bench, `name ${key}`),
    );
  };
  return [h("ul.things", null, bench.draft.things[group].map(item)), forms(bench, group, look)];
}

/**
 * Where a guessed article is put right. A correction is the case's translation of that name.
 * @param {Bench} bench @param {Group} group
 * @param {(index: number) => import("../../pictures/looks.ts").Look} look
 */
function forms(bench, group, look) {
  const code = language.code;
  /** @param {Thing} _ @param {number} index */
  const box = (_, index) =>
    textBox(bench, {
      key: `form ${group} ${index}`,
      label: say("maker.form-of", { name: say(`maker.one-of-${group}`, { number: index + 1 }) }),
      value: bench.draft.display.translations?.[code]?.[look(index).given] ?? "",
      longest: LONGEST_NAME + LONGEST_ARTICLE,
      otherwise: () => look(index).phrase,
      set: ({ display }, phrase) => {
        const words = { ...display.translations?.[code], [look(index).given]: tidy(phrase) };
        display.translations = { ...display.translations, [code]: words };
      },
    });
  return h(
    "details.forms",
    null,
    h("summary", { key: `forms ${group}` }, say("maker.forms")),
    h("p", null, say("maker.forms-about")),
    h("div.things", null, bench.draft.things[group].map(box)),
  );
}

/** @param {Bench} bench @param {Group} group */
const used = (bench, group) => bench.draft.things[group].map(({ picture }) => picture);

/** Whether its name only says what its picture is. @param {Thing} thing @param {Group} group */
function followsPicture({ name, picture = "" }, group) {
  return (
    ["", nameOfPicture(picture, group)].includes(tidy(name)) ||
    (isTime(picture) && timeIn(name) !== "")
  );
}

/** @param {Thing} thing @param {Group} group @param {string} picture */
function repaint(thing, group, picture) {
  if (followsPicture(thing, group)) thing.name = nameOfPicture(picture, group) || thing.name;
  thing.picture = picture;
}

/** A clock shows the time that is typed. @param {Thing} thing @param {string} name */
function rename(thing, name) {
  if (isTime(thing.picture ?? "")) thing.picture = timeIn(name) || thing.picture;
  thing.name = name;
}

/** @param {Bench} bench @param {number} index */
function colourButton(bench, index) {
  const title = say("maker.colour-of", { number: index + 1 });
  const chosen = bench.looks.rows.characters[index].colour;
  const open = () => {
    const panel = openGrownUpsPanel(title);
    /** @param {[string, string]} entry */
    const option = ([colour, paint]) =>
      control(
        "button.tile",
        { key: `colour:${colour}`, "aria-pressed": paint === chosen },
        () => {
          panel.close();
          bench.edit((draft) => recolour(draft, index, /** @type {Colour} */ (colour)));
        },
        blob(paint),
        say(`maker.colour-${colour}`),
      );
    panel.draw(null, () => h("div.choices", null, Object.entries(COLOURS).map(option)));
  };
  const props = { key: `colour ${index}`, "aria-label": title, title };
  return control("button.round", props, open, blob(chosen));
}

/** @param {string} paint */
const blob = (paint) => h("span.blob", { style: { background: paint } });
