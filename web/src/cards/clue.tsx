// The clue card: tipping a piece up, then what that teaches, one idea to a page.

import type { OpenPeek } from "../host/types.ts";
import { settings } from "../lib/saved.ts";
import { inTurn, say, utter } from "../lib/text.ts";
import { Slots } from "../parts/base.tsx";
import { Button } from "../parts/buttons.tsx";
import type { Line } from "../parts/guide.tsx";
import { lessonLine } from "../parts/lesson.ts";
import { colourUnder } from "../pictures/bases.ts";
import { Picture } from "../pictures/picture.tsx";
import { missLine } from "../screens/play/asking.ts";
import { instruct, knows, movesOn, pagesWait, teaching } from "../screens/play/instructions.ts";
import { lastChance } from "../screens/play/narration.ts";
import { isMouse } from "../screens/table/view.ts";
import { play, type Tune } from "../speech/sound.ts";
import { isAsked, isShared, myMove, secretOf, wantsHelp } from "../table/facts.ts";
import { AccuseButton, UndoButton } from "./buttons.tsx";
import type { CardView, Content } from "./content.ts";
import { ideaParts, type Page, slipLine, slipPage } from "./idea.tsx";
import { inviteToAccuse } from "./notepad.tsx";
import { praise, toMark, whichIsLeft, whoHadIt } from "./questions.tsx";

/** How long a page stays before the next comes by itself. A head start goes quickly. */
const PAGE_MS = { one: 2400, several: 1400, last: 3200, unlifted: 600 };

export function clue(view: CardView): Content {
  const { card, desk, game, session } = view;
  const { seat, checked } = card;
  const peeks = secretOf(view)?.peeks ?? [];
  if (card.page === 0) return unlifted(view, peeks[0].piece);

  const pages = peeks.flatMap((peek) => pagesOf(view, peek, peeks.length > 1));
  const [sure, herMove] = [inviteToAccuse(view), myMove(view) === seat];
  const count = pages.length + (sure || (game.last_chance && herMove) ? 1 : 0);
  const number = Math.min(card.page, count);
  const [page, last] = [pages.at(number - 1), number === count];
  const toCome = pages.slice(number).flatMap((it) => (it.kind === "last-one" ? [] : it.picture));
  const slip = desk.notepad.slips.find((it) => it.slip === "wrong" || !toCome.includes(it.picture));
  const turn = () => turnTo(view, number + 1, pages[number]?.kind === "label" ? "lift" : "found");
  const goOn = () => {
    if (slip && !checked) session.dispatch({ type: "slip-shown" });
    else if (!last) turn();
    else if (herMove && game.phase === "end") session.play("end");
    else session.closeCard();
  };
  const key = last ? "done" : "next";
  // The youngest would tap it to see what happens, and be out.
  const mayGuess = view.shown.seats[seat].step > 1 && !view.shown.solo?.guided;
  const toNotepad = (
    <Button
      data-key="notepad"
      label={say("page.notepad")}
      icon="icon-notepad"
      class="round"
      onTap={() => session.openCard("notepad", seat)}
    />
  );
  const frame: Pick<Content, "dots" | "buttons"> = {
    dots: [number, count],
    buttons: (
      <>
        {toNotepad}
        <UndoButton view={view} />
        {last && (mayGuess || !page) && <AccuseButton view={view} />}
        <Button
          data-key={key}
          label={say(`page.${key}`)}
          icon="icon-next"
          class="go"
          onTap={goOn}
        />
      </>
    ),
  };
  if (slip && (checked || wantsHelp(view, seat))) {
    const here = page?.picture === slip.picture && slip.slip === "missed";
    const question = toMark(view, slip.picture);
    const line = missLine(view, question) ?? { ...slipLine(view, slip, checked), pictures: [] };
    const parts = ideaParts(view, here ? page : slipPage(view, slip));
    return { ...frame, ...parts, line, next: [slip.picture], question };
  }
  if (!page) return { ...frame, ...invite(view, sure) };
  const asks = page.kind === "last-one" ? whichIsLeft : page.kind === "culprit" && whoHadIt;
  const asking = asks && page.picture && asks(view, page.picture);
  if (asking) return { ...frame, ...asking, buttons: toNotepad };
  // Behind a curtain, it is for her to say when the others may look again.
  const turns = last ? movesOn(view, seat) && !isShared(view) : true;
  const ms = PAGE_MS[last ? "last" : peeks[0].kind === "head-start" ? "several" : "one"];
  const after = turns && !slip && !pagesWait(view, seat) ? { ms, turn: goOn } : undefined;
  const again = peeks.some((it) => it.again && it.piece === page.piece);
  const line = lineFor(view, page, again);
  return { ...frame, ...ideaParts(view, page), line, next: after ? [] : [key], after };
}

/** The last page, for a player who is sure or whose team has no more turns. */
function invite(view: CardView, sure?: Line): Content {
  const answer = sure && !isAsked(view, view.card.seat, "accuse") && view.desk.answer;
  return {
    line: sure ? { ...sure, pictures: [] } : lastChance(),
    next: [sure ? "accuse" : "done"],
    stage: (
      <div class="solved">
        <Slots parts={answer ? view.looks.answer(answer) : [null, null, null]} />
      </div>
    ),
  };
}

function pagesOf({ looks, desk }: CardView, { piece, again }: OpenPeek, brief: boolean): Page[] {
  if (again || !Object.hasOwn(desk.clues, piece)) {
    const under = looks.under(piece, desk.sightings[piece]);
    const isLabel = looks.rows[under.row].includes(under);
    return [{ kind: "plain", piece, picture: isLabel ? `${under.row}/${under.id}` : null }];
  }
  const ideas = desk.clues[piece];
  // Among several pieces, a pawn that hid a label gets no second page just to say that it is clear.
  const aside = brief && !desk.own_marks && ideas.length > 1 && ideas.at(-1)?.kind === "innocent";
  return ideas.slice(0, aside ? -1 : undefined).map((idea) => ({ ...idea, piece }));
}

function unlifted(view: CardView, id: string): Content {
  const piece = view.looks.piece(id);
  const [colour, { seat }] = [colourUnder(piece), view.card];
  const tip = () => turnTo(view, 1, "lift");
  const byItself = knows(view, seat, "tip") && settings().moveOn && !pagesWait(view, seat);
  return {
    line: instruct(view, seat, "tip", teaching("tip", { piece })),
    ...(byItself ? { after: { ms: PAGE_MS.unlifted, turn: tip } } : { next: ["tip"] }),
    stage: (
      <button
        type="button"
        class="unlifted"
        data-key="tip"
        aria-label={say("page.lift", { piece: piece.phrase })}
        onClick={tip}
      >
        <span class={`on-base ${colour}`} />
        <Picture name={piece.picture} class="figure" />
        <Picture name={`hidden:${colour}`} class="badge" />
      </button>
    ),
  };
}

/** `again` is whether she had looked under the page's piece before. */
function lineFor(view: CardView, { kind, piece: id, picture }: Page, again: boolean): Line {
  const { looks, desk } = view;
  const piece = looks.piece(id ?? "");
  const thing = looks.under(piece.id, desk.sightings[piece.id]);
  const [gaps, blank] = [
    { piece, pawn: piece, thing, marker: looks.marker },
    thing === looks.blank,
  ];
  const line = (name: string, pose?: Line["pose"]) => ({ ...teaching(name, gaps), pose });
  const lesson = desk.lessons.find(({ row, id }) => `${row}/${id}` === picture);
  if (lesson && picture && (kind === "last-one" || kind === "culprit"))
    return praise(view, picture, { ...lessonLine(looks, lesson), pictures: [] });
  if (kind === "innocent") return line(blank ? "found-blank-characters" : "innocent");
  if (kind === "nothing") return line("found-blank-furniture", "guide-think");
  if (kind === "marker") return line("found-plainly", "guide-cheer");
  if (kind === "plain" && again)
    return line(blank ? "found-again-blank" : "found-again", "guide-think");
  if (blank) return line("found-blank-furniture");
  if (kind !== "label" || !wantsHelp(view, view.card.seat)) return line("found-plainly");
  const shows = isMouse(view, view.card.seat);
  return shows ? inTurn(line("found"), utter("guide.mouse-crosses")) : line("found");
}

function turnTo({ session }: CardView, page: number, tune: Tune) {
  play(tune);
  session.dispatch({ type: "page-turned", page });
}
