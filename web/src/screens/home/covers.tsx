// The first page's covers, each with a bookmark if a game of it is unfinished.

import type { OfferedCase, TableCard } from "../../host/types.ts";
import { children, chosenChild } from "../../lib/children.ts";
import { classes } from "../../lib/classes.ts";
import { hasDraft } from "../../lib/drafts.ts";
import { say, titleOf } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Control } from "../../parts/buttons.tsx";
import { CaseCover } from "../../parts/case-cover.tsx";
import { Cover, Picture } from "../../pictures/picture.tsx";
import type { Arrangement } from "./arrange.ts";
import "./covers.css";

export function Covers({
  arranged,
  onChoose,
}: {
  arranged: Arrangement;
  onChoose: (card: OfferedCase) => void;
}) {
  const cards = arranged.covers.map(({ card }) => card);
  return (
    <ul class="covers">
      {arranged.otherGames.map((table) => (
        <OtherGame key={table.code} table={table} />
      ))}
      {arranged.covers.map(({ card, bookmark, isLarge }) => (
        <li
          key={card.ref}
          class={classes(isLarge && "large")}
          data-theme={card.display.theme ?? "plain"}
        >
          <Control class="book" data-key={`case ${card.ref}`} onTap={() => onChoose(card)}>
            <CaseCover card={card} cards={cards} />
            <span>{titleOf(card)}</span>
            {hasDraft(card.ref) && (
              <small class="older-version">{say("maker.older-version")}</small>
            )}
          </Control>
          {bookmark && (
            <Control class="bookmark" {...opening(bookmark)} aria-label={nameOf(bookmark)}>
              <Ribbon table={bookmark} />
            </Control>
          )}
        </li>
      ))}
    </ul>
  );
}

/** There is no case to start anew, so the whole cover opens the game. */
const OtherGame = ({ table }: { table: TableCard }) => (
  <li data-theme={table.display.theme ?? "plain"}>
    <Control class="book" {...opening(table)} aria-label={nameOf(table)}>
      <Cover name={table.display.cover} />
      <span>{titleOf(table)}</span>
      <div class="bookmark">
        <Ribbon table={table} />
      </div>
    </Control>
  </li>
);

const opening = ({ code }: TableCard) => ({
  "data-key": `table ${code}`,
  onTap: () => go(`/t/${code}`),
});

const nameOf = (table: TableCard) =>
  [
    `${say("page.carry-on")} ${titleOf(table)}`,
    ...table.seats.flatMap(({ name }) => name ?? []),
  ].join(" · ");

/** It shows whose game it is. */
function Ribbon({ table }: { table: TableCard }) {
  const child = table.children.find((id) => id === chosenChild()) ?? table.children[0];
  const face = children()[child]?.face;
  return (
    <>
      <svg class="ribbon" viewBox="0 0 40 60" preserveAspectRatio="none" aria-hidden="true">
        <path class="inked" d="M2 2h36v56l-18-9-18 9z" />
      </svg>
      {face && <Picture name={face} />}
      <Picture name="icon-play" class={classes(face && "beside-face")} />
    </>
  );
}
