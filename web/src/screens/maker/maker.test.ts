// Drafts, their ids, edits and saving, from the stored sample: a copy of Toy with no title.

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import sample from "../../../../tests/samples/drafts-format-1.json?raw";
import { api, Refusal } from "../../host/api.ts";
import { drafts } from "../../lib/drafts.ts";
import { loadText, say } from "../../lib/text.ts";
import { caseOf, copyOf, type Draft, draftOf, type ThingGroup } from "./draft.ts";
import { type Edit, edited, rangeOf } from "./edits.ts";
import { openDraft } from "./open-draft.ts";
import { readEmoji, readTime } from "./palette.ts";
import { adviceFor } from "./problems.ts";

vi.hoisted(() => {
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { documentElement: { dataset: {}, lang: "en" } });
});
vi.mock("../../lib/root.ts", () => ({ ROOT: new URL("https://game.test/"), asset: String }));
vi.mock("../../host/backend.ts", () => ({}));
vi.mock("../../host/api.ts", async (real) => ({ ...(await real<object>()), api: vi.fn() }));
vi.mock("./limits.ts", () => {
  const places = (count: number) => Array.from({ length: count }, (_, n) => n);
  const size = (suspects: number, furniture: number) => ({
    most_labels: { white: suspects, yellow: furniture + 1 },
    board: {
      spaces: places(furniture).map((n) => ({ id: `y${n}`, at: [n, 0], furniture: `${n}` })),
      starts: places(suspects).map((n) => `s${n}`),
      furniture: places(furniture).map((n) => [n, 1]),
    },
  });
  const sizes = places(7).flatMap((a) => places(7).map((b) => [`${a} ${b}`, size(a, b)]));
  const colours = ["red", "yellow", "white", "green", "blue", "purple", "pink"];
  const lengths = { longest_text: 300, longest_id: 64, longest_emoji: 16, fewest_labels: 3 };
  const ids = { built_in: ["cake"], built_in_lines: ["Crash!", "I sat on it."], blank: "blank" };
  return { limits: { ...lengths, ...ids, colours, sizes: Object.fromEntries(sizes) } };
});

const files = import.meta.glob<object>("../../../../src/cluejr/text/{,en/}*.json", {
  eager: true,
  import: "default",
});
const catalogue = Object.entries(files).flatMap(([path, entries]) => {
  const name = path.replace(/.*\/|\.json/g, "");
  return [[name, entries], ...Object.entries(entries).map(([key, it]) => [`${name}.${key}`, it])];
});
vi.stubGlobal("fetch", async () => Response.json(Object.fromEntries(catalogue)));
await loadText();

const frozen = (_: string, value: unknown) => Object.freeze(value);
const [TOY] = Object.values<Draft>(JSON.parse(sample, frozen));
const PHOTO = "data:image/jpeg;base64,AAAA";

const after = (...edits: Edit[]) => edits.reduce(edited, TOY);
const retitle = (name: string): Edit => ({ do: "retitle", name });
const rename = (group: ThingGroup, index: number, name: string): Edit => ({
  do: "rename",
  group,
  index,
  name,
});
const repaint = (group: ThingGroup, index: number, picture: string): Edit => ({
  do: "repaint",
  group,
  index,
  picture,
});
const REMOVE_SUSPECT: Edit = { do: "remove", row: "characters", index: 0 };
const idsOf = (pieces: { id: string }[]) => pieces.map(({ id }) => id);

describe("ids", () => {
  test("are made from names in any script, and are all different", () => {
    const names = ["Zoe\u0308", "दादी", "Sam", "Sam", "❤️", "Desk"];
    const made = caseOf(
      after(
        retitle("誰が食べた？"),
        ...names.map((name, index) => rename("characters", index, name)),
        rename("furniture", 0, "Sam"),
        rename("furniture", 2, "Mum’s \u202eсундук"),
        rename("white", 0, "Blank"),
        rename("marker", 0, "Ball"),
        rename("yellow", 0, "7:15"),
      ),
    );
    expect(made.id).toBe("誰が食べた");
    expect(idsOf(made.characters)).toEqual(["zoë", "दादी", "sam", "sam-2", "suspect", "desk-2"]);
    expect(idsOf(made.furniture).slice(0, 3)).toEqual(["sam-3", "desk", "mums-сундук"]);
    expect([made.white.labels[0], made.white.marker, made.yellow.labels[0]]).toEqual([
      "blank-2",
      "ball-2",
      "7:15",
    ]);
    expect(made.display.characters?.["sam-2"].name).toBe("Sam");
    expect(made.display.furniture?.["sam-3"].picture).toBe("pool-table");
    expect(made.spaces.flatMap((it) => it.furniture ?? []).sort()).toEqual(
      idsOf(made.furniture).sort(),
    );
  });

  test("avoid a built-in case's, and fit however long a name is", () => {
    expect(caseOf(after(retitle("Cake"))).id).toBe("cake-2");
    expect(caseOf(after(retitle("w".repeat(300)))).id.length).toBeLessThanOrEqual(64);
  });
});

describe("a draft", () => {
  test("gives the same case when it is saved and opened again", () => {
    const made = caseOf(after(retitle("Ours"), rename("white", 1, "kite"), REMOVE_SUSPECT));
    expect(caseOf(draftOf(made, TOY.house_rules))).toEqual(made);
  });

  test("is copied without its drawn story or its box", () => {
    const told = after({ do: "set-display", changes: { story: "toy", boxed: true } });
    expect(caseOf(told).display).toMatchObject({ story: "toy", boxed: true });
    expect(caseOf(copyOf(told)).display?.boxed).toBeUndefined();
    expect(caseOf(copyOf(told)).display?.story).toBeUndefined();
  });

  test("keeps its backdrop only while it keeps the board that it was drawn for", () => {
    const ship = after({ do: "set-display", changes: { backdrop: "ship-board" } });
    expect(caseOf(edited(ship, retitle("Ours"))).display?.backdrop).toBe("ship-board");
    expect(caseOf(edited(ship, REMOVE_SUSPECT)).display?.backdrop).toBeUndefined();
  });

  test("has a copy with a title of its own", () => {
    expect(caseOf(copyOf(after(retitle("Ours"))))).toMatchObject({
      id: "ours-copy",
      title: "Ours (copy)",
    });
  });

  test("drops a corrected phrase with the name that it was for", () => {
    const corrected = after(rename("white", 0, "kite"), {
      do: "rephrase",
      name: "kite",
      phrase: "a kite",
    });
    expect(caseOf(corrected).display.translations).toEqual({ en: { kite: "a kite" } });
    expect(
      caseOf(edited(corrected, rename("white", 0, "top"))).display.translations,
    ).toBeUndefined();
  });
});

describe("a picture", () => {
  test.each(["👨‍👩‍👧‍👦", "🇮🇪", "7️⃣", "👍🏽"])("may be the one emoji %s", (emoji) => {
    expect(readEmoji(emoji)).toBe(emoji);
  });

  test.each(["", "cat", "🦊🦊", "https://example.org/a.png", "<img src=x onerror=alert(1)>"])(
    "may not be %j",
    (text) => {
      expect([readEmoji(text), readTime(text)]).toEqual(["", ""]);
    },
  );

  test("brings its name, unless the thing has one of its own", () => {
    const { white } = after(
      rename("white", 0, "Bob"),
      repaint("white", 0, "7:15"),
      rename("white", 1, ""),
      repaint("white", 1, "7:15"),
    ).things;
    expect([white[0].name, white[1].name]).toEqual(["Bob", "7:15"]);
  });

  test("of a clock shows the time that is typed", () => {
    let draft = TOY;
    for (const [typed, shown] of [
      ["7:30", "7:30"],
      ["8.15 pm", "8:15"],
      ["at 19h05", "19:05"],
      ["9 o’clock", "9:00"],
      ["half past 7", "9:00"],
      ["25:70", "9:00"],
      ["０６：４５", "6:45"],
    ]) {
      draft = edited(draft, rename("yellow", 0, typed));
      expect(draft.things.yellow[0].picture).toBe(shown);
    }
    expect(adviceFor(draft)).toEqual([]);
  });
});

describe("removing a suspect drops the clue that holds the least work", () => {
  const names = TOY.things.white.map(({ name }) => name);
  const lost = (draft: Draft) =>
    draft.things.white.findIndex((it) => !edited(draft, REMOVE_SUSPECT).things.white.includes(it));

  test("which is the last, if none was touched", () => {
    expect(lost(TOY)).toBe(5);
  });

  test.each([
    ["a photo", repaint("white", 5, PHOTO)],
    ["an emoji that has no name", repaint("white", 5, "🇮🇪")],
    ["a name", rename("white", 5, "kite")],
  ])("and not one that was given %s, now or before it was saved", (_, edit) => {
    const draft = after(edit);
    expect(lost(draft)).toBe(4);
    expect(lost(draftOf(caseOf(draft), draft.house_rules))).toBe(4);
  });

  test("and a renamed one before a photo", () => {
    const photos = names.map((_, index) => repaint("white", index, PHOTO));
    expect(lost(after(rename("white", 0, "kite"), ...photos.slice(1)))).toBe(0);
  });

  test("but none while there is room", () => {
    const draft = after({ do: "remove", row: "white", index: 0 });
    expect(lost(draft)).toBe(-1);
    expect(rangeOf(edited(draft, REMOVE_SUSPECT), "white")).toEqual({ fewest: 3, most: 5 });
  });
});

test("a new suspect gets a free colour and a start, and a taken colour is swapped", () => {
  const grown = after(REMOVE_SUSPECT, { do: "add", row: "characters", picture: "baby-3" });
  expect(grown.things.characters[5]).toMatchObject({ name: "Baby", colour: "red", start: "s5" });
  const { characters } = edited(grown, { do: "recolour", index: 5, colour: "yellow" }).things;
  expect([characters[0].colour, characters[5].colour]).toEqual(["red", "yellow"]);
});

test("advice names what would muddle players", () => {
  const draft = after(
    { do: "set-display", changes: { answer: "{who} did it" } },
    rename("white", 1, "ball"),
    rename("furniture", 1, "table"),
    repaint("furniture", 1, "pool-table"),
  );
  expect(adviceFor(draft)).toEqual([
    { place: "answer", text: say("maker.no-gap") },
    { place: "name white 5", text: say("maker.same-name") },
    { place: "name furniture 1", text: say("maker.same-picture") },
  ]);
});

describe("an open draft", () => {
  let saves: { route: string; title: string }[];
  let answer: () => Promise<unknown>;

  beforeEach(() => {
    const storage = new Map<string, string>();
    vi.stubGlobal("localStorage", {
      getItem: (key: string) => storage.get(key),
      setItem: storage.set.bind(storage),
    });
    vi.useFakeTimers();
    [saves, answer] = [[], async () => ({ ref: "ours" })];
    const backend = async (
      route: string,
      ...values: { title?: string; case?: { title: string } }[]
    ) => {
      const body = values.at(-1);
      if (route.endsWith("check"))
        return { faults: body?.title ? [] : [{ place: "title", why: "no-title" }] };
      saves.push({ route, title: body?.case?.title ?? "" });
      return answer();
    };
    vi.mocked(api, { partial: true }).mockImplementation(vi.fn().mockImplementation(backend));
  });
  afterEach(() => void vi.clearAllTimers());

  const aWhile = () => vi.advanceTimersByTimeAsync(1000);
  const storedTitles = () => Object.values(drafts.read()).map(({ title }) => title.name);

  test("undoes all that was typed in one go, and ignores what changes nothing", () => {
    const open = openDraft(TOY, "");
    open.apply({ do: "set-side", side: 0, face: "yellow" });
    expect([open.canUndo, storedTitles()]).toEqual([false, []]);
    for (const text of ["O", "Ou", "Ours"]) open.apply(retitle(text), { key: "title", text });
    open.apply(REMOVE_SUSPECT);
    open.undo();
    expect(open.draft).toEqual(after(retitle("Ours")));
    open.undo();
    expect([open.draft, open.canUndo]).toEqual([TOY, false]);
  });

  test("waits in the browser while it has a fault, and is saved once that is mended", async () => {
    const open = openDraft(TOY, "");
    open.apply(REMOVE_SUSPECT);
    await aWhile();
    expect(open.saver.faults.value).toEqual([{ place: "title", text: say("maker.no-title") }]);
    expect([saves, storedTitles()]).toEqual([[], [""]]);
    open.apply(retitle("Ours"));
    await aWhile();
    expect([saves.length, storedTitles(), open.saver.key.value]).toEqual([1, [], "ours"]);
  });

  test("puts what is typed during a slow save into the same case", async () => {
    const open = openDraft(TOY, "");
    answer = () => new Promise((resolve) => setTimeout(resolve, 3000, { ref: "ours" }));
    open.apply(retitle("First"));
    await aWhile();
    open.apply(retitle("Second"));
    const saved = open.saver.save();
    await vi.advanceTimersByTimeAsync(3000);
    expect(storedTitles()).toEqual(["Second"]);
    await vi.advanceTimersByTimeAsync(3000);
    expect(await saved).toBe(true);
    expect(saves).toEqual([
      { route: "POST /api/cases", title: "First" },
      { route: "PUT /api/cases/*", title: "Second" },
    ]);
  });

  test("tells of a failed save, keeps the work, and tries again", async () => {
    const open = openDraft(TOY, "ours");
    answer = () => Promise.reject(new Refusal({}));
    open.apply(retitle("Ours"));
    await aWhile();
    expect(open.saver.failure.value).toContain(say("page.offline"));
    expect(storedTitles()).toEqual(["Ours"]);
    answer = async () => ({ ref: "ours" });
    await vi.advanceTimersByTimeAsync(5000);
    expect([open.saver.failure.value, storedTitles()]).toEqual(["", []]);
  });
});

describe("the ending", () => {
  const confess = (index: number, reason: string): Edit => ({
    do: "confess",
    index,
    changes: { reason },
  });
  const told = (words: string): Edit => ({
    do: "set-display",
    changes: { ending: [{ words }, { words }, { words }] },
  });
  const retell: Edit = { do: "retell", answer: "{who} took the kite." };
  const reasons = (draft: Draft) =>
    Object.values(caseOf(draft).display.characters ?? {}).flatMap(({ reason }) => reason ?? []);

  test("stays with a suspect who is renamed", () => {
    const draft = after(told("Crash!"), confess(0, "I sat on it."), rename("characters", 0, "Mum"));
    expect(caseOf(draft).display.characters?.mum.reason).toBe("I sat on it.");
    expect(caseOf(draft).display.ending).toHaveLength(3);
  });

  test("that was copied goes when the answer is rewritten, and her own words stay", () => {
    const copied = after(told("Crash!"), confess(0, "I sat on it."), confess(1, "Mine."), retell);
    expect([caseOf(copied).display.ending, reasons(copied)]).toEqual([undefined, ["Mine."]]);
    expect(caseOf(after(told("Whoosh!"), retell)).display.ending).toHaveLength(3);
  });
});
