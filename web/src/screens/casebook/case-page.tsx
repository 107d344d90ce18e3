// One page of the casebook: a case that she solved, whose ending plays again.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Ending } from "../../ending/ending.tsx";
import type { Casebook, CasebookPage } from "../../host/types.ts";
import { language, say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { hush } from "../../speech/voice.ts";
import { Recap } from "../result/details.tsx";
import { looksOf } from "./mysteries.tsx";
import "./case-page.css";

interface Props {
  book: Casebook;
  page: CasebookPage;
  onClose: () => void;
}

export function CasePage({ book, page, onClose }: Props) {
  const looks = useMemo(() => looksOf(book, page), [page.case]);
  const [recapIsOpen, setRecapOpen] = useState(false);
  /** Opening the recap skips to the ending's last scene, or it would play on unseen. */
  const [skips, setSkips] = useState(0);
  useLayoutEffect(() => hush, []);
  const [code, round] = page.game.split(" ");
  const date = new Date(page.at).toLocaleDateString(language.code, { dateStyle: "long" });
  const title = say("casebook.solved-on", { date });
  const openRecap = () => {
    setSkips(skips + 1);
    setRecapOpen(true);
  };
  return (
    <Dialog class="case-page" label={title} onCancel={onClose}>
      <header>
        <Button
          data-key="close"
          label={say("page.close")}
          icon="icon-back"
          class="round go"
          onTap={onClose}
        />
        <h2>{title}</h2>
        {page.has_table && (
          <Button
            data-key="recap"
            label={say("page.recap")}
            icon="icon-chart"
            class="round"
            onTap={openRecap}
          />
        )}
      </header>
      <Ending key={skips} looks={looks} answer={page.answer} skipped={skips > 0} />
      {recapIsOpen && <Recap code={code} round={+round} onClose={() => setRecapOpen(false)} />}
    </Dialog>
  );
}
