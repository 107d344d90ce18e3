// One idea on a card: one large picture, and under it the line-up of that picture's own row.

import type { ExplainedSlip, Idea } from "../host/types.ts";
import { classes } from "../lib/classes.ts";
import { utter } from "../lib/text.ts";
import { OnBase } from "../parts/base.tsx";
import type { Line } from "../parts/guide.tsx";
import { Crayon } from "../parts/notepad.tsx";
import { colourUnder } from "../pictures/bases.ts";
import type { Marks } from "../pictures/case.ts";
import { inMood } from "../pictures/names.ts";
import { Picture } from "../pictures/picture.tsx";
import type { CardView, Content } from "./content.ts";
import { EmptyBase } from "./empty-base.tsx";
import { markOnTap } from "./questions.tsx";

/** An idea, and the piece that gave it. */
export interface Page {
  /** `plain` only shows what is under the piece, and `doubt` a picture that was marked by mistake. */
  kind: Idea["kind"] | "plain" | "doubt";
  piece: string | null;
  picture: string | null;
  /** Without it, the line-up is as the notepad has it. */
  left?: string[];
}

const namesAnswer = ({ kind }: Page) => kind === "culprit" || kind === "last-one";

export function ideaParts(view: CardView, page: Page): Pick<Content, "stage" | "mark" | "pad"> {
  const { kind, piece, picture } = page;
  const stage = <Hero key={`${kind} ${piece} ${picture}`} view={view} page={page} />;
  if (!picture) return { stage };
  const byHand = kind !== "last-one" && view.desk.own_marks;
  const marks = byHand || marksAfter(view, page);
  const rows = [view.looks.onNotepad(picture).row];
  const pad = {
    rows,
    lineUp: picture,
    marks,
    byHand: !!byHand,
    onTap: byHand ? markOnTap(view, picture) : undefined,
  };
  // A large cross would say "not the answer", just when the words say that it may be.
  return { stage, mark: kind === "doubt" ? "" : (marks[picture] ?? "to-do"), pad };
}

/** The page on which a slip can be put right. */
export function slipPage({ desk }: CardView, { picture, slip, piece }: ExplainedSlip): Page {
  if (slip === "wrong") return { kind: "doubt", piece: null, picture };
  const cleared = picture.startsWith("characters/") ? "innocent" : "label";
  return { kind: desk.notepad.caught === picture ? "culprit" : cleared, piece, picture };
}

export function slipLine(
  { looks, desk }: CardView,
  { picture, slip }: ExplainedSlip,
  late: boolean,
): Line {
  const missed = desk.notepad.caught === picture ? "circle" : late ? "missed" : "cross";
  const thing = looks.onNotepad(picture);
  return {
    ...utter(`guide.mark-${slip === "wrong" ? "wrong" : missed}`, { thing }),
    pictures: [slip === "wrong" ? "icon-undo" : "icon-pencil", thing.picture],
    pose: slip === "wrong" || late ? "guide-think" : "guide",
  };
}

function marksAfter({ looks, desk }: CardView, page: Page): Marks {
  const { picture, left } = page;
  if (!left || !picture) return desk.notepad.marks;
  const marks: Marks = namesAnswer(page) ? { [picture]: "circle" } : {};
  for (const { row, id } of looks.rows[looks.onNotepad(picture).row])
    if (!left.includes(id)) marks[`${row}/${id}`] = "cross";
  return marks;
}

function Hero({ view, page }: { view: CardView; page: Page }) {
  const { large, aside, how } = arrange(view, page);
  const item = page.picture ? view.looks.onNotepad(page.picture) : null;
  const row = item ? view.looks.rows[item.row] : [];
  // How far along its line-up the picture stands, from -0.5 to 0.5.
  const from = item ? (row.indexOf(item) + 0.5) / row.length - 0.5 : 0;
  return (
    <div
      class={classes("idea", how)}
      data-idea={page.kind}
      data-under={page.piece ?? undefined}
      style={{ "--from": from }}
    >
      {aside && <div class="aside">{aside}</div>}
      <div class="hero">
        {large}
        <Crayon mark="cross" fresh />
        <Crayon mark="circle" fresh />
        <Picture name="icon-pencil" class="to-do" />
      </div>
    </div>
  );
}

function arrange(view: CardView, page: Page) {
  const [{ looks, desk }, { kind }] = [view, page];
  const piece = page.piece ? looks.piece(page.piece) : null;
  const under = piece && looks.under(piece.id, desk.sightings[piece.id]);
  const found =
    piece &&
    under &&
    (under === looks.blank ? (
      <EmptyBase view={view} piece={piece} />
    ) : (
      <OnBase item={under} colour={colourUnder(piece)} />
    ));
  const item = page.picture ? looks.onNotepad(page.picture) : null;
  const mood = kind === "innocent" ? "relieved" : namesAnswer(page) && "sheepish";
  const large = item && <OnBase item={mood ? { ...item, picture: inMood(item, mood) } : item} />;
  if (mood) return { large, aside: kind === "culprit" && found, how: "forward" };
  if (!piece) return { large, aside: kind === "doubt" && <Picture name="icon-question" /> };
  return { large: found, aside: <Picture name={inMood(piece, "surprised")} />, how: "tipped" };
}
