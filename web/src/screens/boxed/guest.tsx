// Mrs. White or Dr. Orchid: printings of both editions differ. Only her name and picture change.

import { englishName, say, wordsOf } from "../../lib/text.ts";
import { Choices } from "../../parts/buttons.tsx";
import type { CaseData } from "../../pictures/case.ts";
import { Looks } from "../../pictures/looks.ts";

export type Guest = "white" | "orchid";
const GUESTS: Guest[] = ["white", "orchid"];

/** The suspect who may be either, if the case has one and is sold in a box. */
export function guestOf(looks: Looks) {
  if (!looks.display.boxed) return undefined;
  const found = looks.rows.characters.filter(({ picture, given }) =>
    GUESTS.some((guest) => picture === guest && given === englishName(guest)),
  );
  return found.length === 1 ? found[0] : undefined;
}

/** With no guest, the case is left as it is. */
export function looksWith(data: CaseData, guest: Guest | null) {
  const looks = new Looks(data);
  const id = guestOf(looks)?.id;
  if (!id || !guest) return looks;
  const changed = {
    name: englishName(guest),
    picture: guest,
    colour: guest === "white" ? "white" : "pink",
  } as const;
  const characters = { ...looks.display.characters, [id]: changed };
  return new Looks({ ...data, display: { ...looks.display, characters } });
}

export const GuestChoices = ({
  chosen,
  onChoose,
}: {
  chosen: string | null;
  onChoose: (guest: Guest) => unknown;
}) => (
  <Choices
    name="guest"
    label={say("boxed.which-guest")}
    chosen={GUESTS.find((it) => it === chosen) ?? null}
    options={GUESTS.map((value) => ({
      value,
      label: wordsOf().noun(englishName(value), true).name,
      icon: value,
    }))}
    onChoose={onChoose}
  />
);
