// What a wrong accuser alone may see: under the pawn that they named, and the two middle bases.

import type { AccusedPart } from "../host/types.ts";
import { say, utter } from "../lib/text.ts";
import { OnBase } from "../parts/base.tsx";
import { Crayon } from "../parts/notepad.tsx";
import type { Row } from "../pictures/case.ts";
import { ANSWER_ROWS, type Looks } from "../pictures/looks.ts";
import { Picture } from "../pictures/picture.tsx";
import { BackButton } from "./buttons.tsx";
import type { CardView, Content } from "./content.ts";

export function wrong(view: CardView): Content {
  const { looks, shown, desk } = view;
  const speech = utter(shown.may_speak_secrets ? "guide.wrong-look" : "guide.wrong-look-secret");
  return {
    line: { ...speech, pictures: ["icon-eye"], pose: "guide-oops" },
    next: ["done"],
    stage: desk.accusation?.map((part, index) => (
      <Said looks={looks} row={ANSWER_ROWS[index]} part={part} />
    )),
    buttons: (
      <BackButton
        view={view}
        data-key="done"
        label={say("page.done")}
        icon="icon-next"
        class="go"
      />
    ),
  };
}

/** What was said, above what was there. */
function Said({ looks, row, part }: { looks: Looks; row: Row; part: AccusedPart }) {
  const [said, isPerson] = [looks.get(row, part.said), row === "characters"];
  const found = isPerson
    ? looks.under(part.said, part.found ?? "")
    : looks.get(row, part.found ?? "");
  const mark = isPerson ? looks.rows.white.includes(found) && "cross" : "circle";
  const label = say(isPerson ? "page.said-who" : "page.said-label", {
    said: said.phrase,
    thing: found.phrase,
  });
  return (
    <div class="said" role="img" aria-label={label}>
      <span class="marked">
        <Picture name={said.picture} />
        <Crayon mark={part.right ? "circle" : "cross"} />
      </span>
      <Picture name="icon-down" />
      <span class="seen">
        <OnBase item={found} />
        {mark && <Crayon mark={mark} />}
      </span>
    </div>
  );
}
