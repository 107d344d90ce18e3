// A draft is a case as a person thinks of it: names and pictures, no ids, and maybe unfinished.
// Browsers keep drafts, so their shape is a stored format: later releases must read it.

import type { AppearanceData, CaseDraft } from "../../host/types.ts";
import { language, say, titleOf, wordsOf } from "../../lib/text.ts";
import type { BaseColour } from "../../pictures/bases.ts";
import type { CaseData, Display, HouseRules, Row } from "../../pictures/case.ts";
import { type Item, itemOf, Looks } from "../../pictures/looks.ts";
import { canDraw } from "../../pictures/names.ts";
import { idsFor, keptId, type Named, tidy } from "./ids.ts";
import { limits } from "./limits.ts";

export type ThingGroup = Row | "marker";

export interface Thing extends Named, Omit<AppearanceData, "name"> {
  /** The space on which a suspect starts. */
  start?: string;
  /** What the spaces call a piece of furniture. Without it, they use the id that it came with. */
  onBoard?: string;
}

export type Draft = Readonly<{
  format: 1;
  title: Named;
  die: CaseData["die"];
  rules: CaseData["rules"];
  house_rules: HouseRules;
  /** What the clues of a colour are. `many` is empty for the usual plural. */
  kinds: Record<BaseColour, { one: string; many: string }>;
  things: Record<ThingGroup, Thing[]>;
  spaces: CaseData["spaces"];
  display: Omit<Display, Row | "white_plural" | "yellow_plural">;
}>;

export function draftOf(data: CaseData, house_rules: HouseRules): Draft {
  const looks = new Looks(data);
  const { characters, furniture, white, yellow, white_plural, yellow_plural, ...display } =
    looks.display;
  const thing = ({ row, id, given: name, picture }: Item): Thing => {
    const given = Object.entries(looks.display[row] ?? {}).find(([key]) => key === id)?.[1];
    // A drawing that came with the id must stay when a new name changes the id.
    return { ...(canDraw(picture) && { picture }), ...given, name, was: { name, id } };
  };
  const kind = (one: string, many = "") => {
    const usual = looks.words.noun(many).name === pluralOf(looks.words.noun(one).name);
    return { one, many: usual ? "" : many };
  };
  return {
    format: 1,
    title: { name: data.title, was: { name: data.title, id: data.id } },
    die: data.die,
    rules: data.rules,
    house_rules,
    kinds: {
      white: kind(data.white.name, white_plural),
      yellow: kind(data.yellow.name, yellow_plural),
    },
    things: {
      characters: looks.rows.characters.map((item, index) => ({
        ...thing(item),
        start: data.characters[index].start,
      })),
      furniture: looks.rows.furniture.map(thing),
      white: looks.rows.white.map(thing),
      yellow: looks.rows.yellow.map(thing),
      marker: [thing(looks.marker)],
    },
    spaces: data.spaces,
    display,
  };
}

export function copyOf(draft: Draft): Draft {
  const title = tidy(draft.title.name);
  const name = say("maker.copy", { title: titleOf({ title, display: draft.display }) });
  // The maker cannot change a drawn story, which would soon be untrue of the copy. Nor has a
  // copy a box.
  const display = { ...draft.display, story: undefined, boxed: undefined };
  return { ...draft, display, title: { name: name.length > limits.longest_text ? title : name } };
}

/** The body of a request that saves it. */
export const toSave = (draft: Draft): CaseDraft => ({ case: caseOf(draft), all_named: true });

export const looksOf = (draft: Draft) => new Looks(caseOf(draft));

/** Even an unfinished draft gives a case that can be drawn. */
export function caseOf(draft: Draft): CaseData {
  const { title, die, rules, house_rules, kinds, things, spaces, display } = draft;
  const characters = idsFor(things.characters, "suspect", things.furniture.map(keptId));
  const furniture = idsFor(things.furniture, "furniture", characters);
  const labels = [...things.white, ...things.yellow].map(keptId);
  const [marker] = idsFor(things.marker, "marker", [limits.blank, ...labels]);
  const white = idsFor(things.white, "label", [limits.blank, marker]);
  const yellow = idsFor(things.yellow, "label", [limits.blank, marker]);
  const renamed = new Map(
    things.furniture.map(({ onBoard, was }, index) => [onBoard ?? was?.id, furniture[index]]),
  );
  const plural = (colour: BaseColour) => {
    const one = tidy(kinds[colour].one);
    // A kind that is translated has its plural worked out in each language.
    const own = wordsOf(display).noun(one).name === one;
    return tidy(kinds[colour].many) || (own ? pluralOf(one) : undefined);
  };
  return withTranslations(display.translations ?? {}, {
    format: 1,
    id: idsFor([title], "my-case", limits.built_in)[0],
    title: tidy(title.name),
    die,
    rules,
    house_rules,
    white: { name: tidy(kinds.white.one), marker, labels: white },
    yellow: { name: tidy(kinds.yellow.one), labels: yellow },
    characters: things.characters.map(({ start = "" }, at) => ({ id: characters[at], start })),
    furniture: furniture.map((id) => ({ id })),
    spaces: spaces.map((space) =>
      space.furniture ? { ...space, furniture: renamed.get(space.furniture) } : space,
    ),
    display: {
      ...display,
      translations: undefined,
      question: tidy(display.question ?? "") || undefined,
      answer: tidy(display.answer ?? "") || undefined,
      who_starts: tidy(display.who_starts ?? "") || undefined,
      white_plural: plural("white"),
      yellow_plural: plural("yellow"),
      characters: listed("characters", things.characters, characters),
      furniture: listed("furniture", things.furniture, furniture),
      white: listed("white", [...things.white, ...things.marker], [...white, marker]),
      yellow: listed("yellow", things.yellow, yellow),
    },
  });
}

/** Drops translations that are empty or no longer used. */
function withTranslations(all: Record<string, Record<string, string>>, data: CaseData): CaseData {
  const written = JSON.stringify(data);
  const tables = Object.entries(all).flatMap(([code, words]) => {
    const used = Object.entries(words).filter(
      ([own, it]) => it && written.includes(JSON.stringify(own)),
    );
    return used.length ? [[code, Object.fromEntries(used)] as const] : [];
  });
  if (!tables.length) return data;
  return { ...data, display: { ...data.display, translations: Object.fromEntries(tables) } };
}

export const pluralOf = (one: string) => language.grammar.plural(tidy(one));

/** A row's part of `[display]`. A picture that follows from its id is left out. */
function listed(row: Row, things: Thing[], ids: string[]) {
  const entries = things.map((thing, index) => {
    const { name, picture, colour, at, toy, voice, reason, amends, gift } = thing;
    const usual = itemOf({}, row, ids[index], index);
    const entry: AppearanceData = {
      name: tidy(name) || say("maker.nameless"),
      picture: picture === usual.picture ? undefined : picture,
      colour,
      at,
      toy,
      voice,
      reason: tidy(reason ?? "") || undefined,
      amends: tidy(amends ?? "") || undefined,
      gift,
    };
    return [ids[index], entry] as const;
  });
  return Object.fromEntries(entries);
}
