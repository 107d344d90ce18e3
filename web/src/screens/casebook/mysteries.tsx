// The casebook's mysteries: all their covers, and for one of them its line-up and her pages.

import { useState } from "preact/hooks";
import { EndingPicture } from "../../ending/ending.tsx";
import type { Casebook, CasebookMystery, CasebookPage } from "../../host/types.ts";
import { classes } from "../../lib/classes.ts";
import { say, titleOf, utter, wordsOf } from "../../lib/text.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { CaseCover } from "../../parts/case-cover.tsx";
import type { Line } from "../../parts/guide.tsx";
import { itemOf, Looks, named } from "../../pictures/looks.ts";
import { inMood } from "../../pictures/names.ts";
import { Picture } from "../../pictures/picture.tsx";
import { useScanNames } from "../../scan/names.ts";
import "./mysteries.css";

const PAGES_AT_ONCE = 6;

export const looksOf = ({ cases }: Casebook, page: CasebookPage) =>
  new Looks(named(cases[page.case]));

const suspectsOf = ({ card, line_up }: CasebookMystery) =>
  line_up.map(({ who, game }, index) => {
    const item = itemOf(card.display, "characters", who, index);
    return { item, game, picture: game ? inMood(item, "sheepish") : item.picture };
  });

const CoverOf = ({ book, mystery }: { book: Casebook; mystery: CasebookMystery }) => (
  <CaseCover card={mystery.card} cards={book.mysteries.map(({ card }) => card)} />
);

export function Contents({ book, onOpen }: { book: Casebook; onOpen: (ref: string) => void }) {
  useScanNames((key) => {
    const { display } = book.mysteries.find(({ card }) => key === `case ${card.ref}`)?.card ?? {};
    return display?.question ? wordsOf(display).sentence(display.question) : undefined;
  });
  return (
    <ul class="book-contents">
      {book.mysteries.map((mystery) => {
        const [{ card, pages }, suspects] = [mystery, suspectsOf(mystery)];
        const count = suspects.filter(({ game }) => game).length;
        return (
          <li key={card.ref} data-theme={card.display.theme ?? "plain"}>
            <Control
              data-key={`case ${card.ref}`}
              class={classes("case-file", !pages.length && "unsolved")}
              aria-label={say("casebook.tally", {
                title: titleOf(card),
                count,
                all: suspects.length,
              })}
              onTap={() => onOpen(card.ref)}
            >
              <CoverOf book={book} mystery={mystery} />
              <span class="culprits">
                {suspects.map(({ picture, game }) => (
                  <Picture name={picture} class={game ? undefined : "shadow"} />
                ))}
              </span>
            </Control>
          </li>
        );
      })}
    </ul>
  );
}

interface MysteryProps {
  book: Casebook;
  mystery: CasebookMystery;
  onOpen: (game: string) => void;
  onReply: (line: Line) => void;
  onBack: () => void;
}

export function Mystery({ book, mystery, onOpen, onReply, onBack }: MysteryProps) {
  const [{ card, pages }, suspects] = [mystery, suspectsOf(mystery)];
  const [first, setFirst] = useState(0);
  const shown = pages.slice(first, first + PAGES_AT_ONCE);
  useScanNames((key) => {
    const suspect = suspects.find(({ item }) => key === `suspect ${item.id}`);
    if (suspect) return utter(suspect.game ? "scan.thing" : "scan.this", { thing: suspect.item });
    const page = shown.find(({ game }) => key === `solved ${game}`);
    return page && looksOf(book, page).answerSpeech(page.answer);
  });
  const turn = (key: "newer" | "older", to: number) => (
    <Button
      data-key={key}
      label={say(`casebook.${key}`)}
      icon="icon-next"
      class="round"
      disabled={to < 0 || to >= pages.length}
      onTap={() => setFirst(to)}
    />
  );
  return (
    <div class="book-spread" data-theme={card.display.theme ?? "plain"}>
      <section>
        <header>
          <Button
            data-key="back"
            label={say("page.back")}
            icon="icon-back"
            class="round"
            onTap={onBack}
          />
          <h2>{titleOf(card)}</h2>
          <CoverOf book={book} mystery={mystery} />
        </header>
        <div class="culprits">
          {suspects.map(({ item, picture, game }) => (
            <Control
              data-key={`suspect ${item.id}`}
              aria-label={
                game ? say("casebook.caught", { name: item }) : say("casebook.not-caught")
              }
              onTap={() =>
                game
                  ? onOpen(game)
                  : onReply({ ...utter("casebook.to-come"), pictures: ["somebody"] })
              }
            >
              <Picture name={picture} class={game ? undefined : "shadow"} />
            </Control>
          ))}
        </div>
      </section>
      <section>
        {pages.length ? (
          <div class="snapshots">
            {shown.map((page) => (
              <Snapshot looks={looksOf(book, page)} page={page} onTap={() => onOpen(page.game)} />
            ))}
          </div>
        ) : (
          <Picture name="guide-think" class="no-snapshots" />
        )}
        {pages.length > PAGES_AT_ONCE && (
          <div class="buttons">
            {turn("newer", first - PAGES_AT_ONCE)}
            {turn("older", first + PAGES_AT_ONCE)}
          </div>
        )}
      </section>
    </div>
  );
}

function Snapshot({ looks, page, onTap }: { looks: Looks; page: CasebookPage; onTap: () => void }) {
  return (
    <Control
      data-key={`solved ${page.game}`}
      class="snapshot"
      aria-label={looks.answerSentence(page.answer)}
      onTap={onTap}
    >
      <EndingPicture looks={looks} answer={page.answer} />
    </Control>
  );
}
