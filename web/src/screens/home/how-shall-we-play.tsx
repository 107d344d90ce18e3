// The one question after a cover: with the computer, a quick game, or together.

import type { OfferedCase } from "../../host/types.ts";
import { children, chosenChild } from "../../lib/children.ts";
import { inTurn, say, titleOf, utter } from "../../lib/text.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { CaseCover } from "../../parts/case-cover.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { Guide } from "../../parts/guide.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { useScanNames } from "../../scan/names.ts";
import "./how-shall-we-play.css";

export type Way = OfferedCase["ways"][number];

interface Props {
  card: OfferedCase;
  cards: OfferedCase[];
  onChoose: (way: Way) => unknown;
  onClose: () => void;
}

export function HowShallWePlay({ card, cards, onChoose, onClose }: Props) {
  const { ways } = card;
  const keyOf = (way: Way) =>
    ({ alone: "computer", guided: "computer", quick: `quick ${card.ref}`, together: "together" })[
      way
    ];
  const face = children()[chosenChild() ?? ""]?.face ?? "person";
  const pictures = {
    alone: [face, "rookie"],
    guided: [face, "guide"],
    quick: ["icon-rocket"],
    together: ["team"],
  };
  const question = utter("guide.how-shall-we-play");
  const spoken = inTurn(question, ...ways.map((way) => utter(`guide.play-${way}`)));
  useGlow([keyOf(ways[0])]);
  useScanNames((key) => {
    const way = ways.find((it) => keyOf(it) === key);
    return way && utter(`guide.play-${way}`);
  });
  return (
    <Dialog
      class="how-shall-we-play"
      data-theme={card.display.theme ?? "plain"}
      label={titleOf(card)}
      onCancel={onClose}
      onTapOutside={onClose}
    >
      <header>
        <CaseCover card={card} cards={cards} />
        <Button
          data-key="close"
          label={say("page.close")}
          icon="icon-back"
          class="round"
          onTap={onClose}
        />
        <h2>{titleOf(card)}</h2>
      </header>
      <Guide line={question} spoken={spoken} nudge />
      <div class="ways">
        {ways.map((way) => (
          <Control class="button" data-key={keyOf(way)} onTap={() => onChoose(way)}>
            <div class="pictures">
              {pictures[way].map((name) => (
                <Picture name={name} />
              ))}
            </div>
            <span>{say(`page.play-${way}`)}</span>
          </Control>
        ))}
      </div>
    </Dialog>
  );
}
