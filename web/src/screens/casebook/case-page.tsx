// One page of the casebook: a case that she solved, whose ending plays again.

import { useMemo, useState } from "preact/hooks";
import type { Casebook, CasebookMystery, CasebookPage } from "../../host/types.ts";
import { language, say } from "../../lib/text.ts";
import { Slots } from "../../parts/base.tsx";
import { Button } from "../../parts/buttons.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Guide } from "../../parts/guide.tsx";
import { Recap } from "../result/details.tsx";
import { looksOf, TurnButton } from "./mysteries.tsx";

interface Props {
  book: Casebook;
  mystery: CasebookMystery;
  page: CasebookPage;
  /** To the page of another game, or with none to close it. */
  onTurn: (game?: string) => void;
}

export function CasePage({ book, mystery: { pages }, page, onTurn }: Props) {
  const looks = useMemo(() => looksOf(book, page), [page.case]);
  const [showings, setShowings] = useState(0);
  const [recapIsOpen, setRecapOpen] = useState(false);
  const [code, round] = page.game.split(" ");
  const date = new Date(page.at).toLocaleDateString(language.code, { dateStyle: "long" });
  const turn = (to: "newer" | "older", other?: CasebookPage) =>
    pages.length > 1 && <TurnButton to={to} disabled={!other} onTap={() => onTurn(other?.game)} />;
  return (
    <Panel title={say("casebook.solved-on", { date })} class="case-page" onClose={() => onTurn()}>
      <div key={`${page.game} ${showings}`}>
        <Slots parts={looks.answer(page.answer)} />
        <Guide line={looks.answerSpeech(page.answer)} />
      </div>
      <div class="buttons">
        {turn("newer", pages[pages.indexOf(page) - 1])}
        <Button
          data-key="see-again"
          label={say("casebook.watch-again")}
          icon="icon-again"
          class="round go"
          onTap={() => setShowings(showings + 1)}
        />
        {turn("older", pages[pages.indexOf(page) + 1])}
        {page.has_table && (
          <Button
            data-key="recap"
            label={say("page.recap")}
            icon="icon-chart"
            class="round"
            onTap={() => setRecapOpen(true)}
          />
        )}
      </div>
      {recapIsOpen && <Recap code={code} round={+round} onClose={() => setRecapOpen(false)} />}
    </Panel>
  );
}
