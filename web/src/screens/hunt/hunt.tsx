// A treasure hunt to print. The grown-up chooses the answer and the places, and Python the cards.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api, Refusal } from "../../host/api.ts";
import type { HuntLimits } from "../../host/types.ts";
import { say } from "../../lib/text.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { fetchCase, Looks } from "../../pictures/looks.ts";
import { Picture } from "../../pictures/picture.tsx";
import { loadArt } from "../../pictures/sheets.ts";
import { Preview, PrintButton, readyToPrint } from "../paper/preview.tsx";
import { AnswerPicker, useAnswerChoice } from "./answer-picker.tsx";
import { type Card, cardLeaves } from "./cards.tsx";
import { invitationLeaves } from "./invitations.tsx";
import { notepadLeaves } from "./notepads.tsx";
import { type Place, PRESENT, placesFor, USUAL } from "./places.ts";
import { PlanLeaf } from "./plan.tsx";

const [USUAL_CHILDREN, MOST_CHILDREN] = [4, 20];

/** Python's reply to one choice of answer and places. */
type Planned = { answer: string[]; places: Place[]; cards?: Card[]; refusal?: Refusal };

export async function open(ref: string) {
  const [data, limits] = await Promise.all([
    fetchCase(ref),
    api("GET /api/cases/*/hunt", ref),
    readyToPrint(),
    loadArt(["house", "moods"]),
  ]);
  return <Hunt caseRef={ref} looks={new Looks(data)} limits={limits} />;
}

function Hunt({ caseRef, looks, limits }: { caseRef: string; looks: Looks; limits: HuntLimits }) {
  const offered = useMemo(() => placesFor(looks.rows.furniture), [looks]);
  const choice = useAnswerChoice();
  const { answer } = choice;
  const [places, setPlaces] = useState(offered.slice(0, Math.min(USUAL, limits.most)));
  const [children, setChildren] = useState(USUAL_CHILDREN);
  const [planned, setPlanned] = useState<Planned | null>(null);
  useEffect(() => {
    let wanted = true;
    if (answer) plan(caseRef, looks, answer, places).then((it) => wanted && setPlanned(it));
    return () => {
      wanted = false;
    };
  }, [answer, places]);
  const shown = answer && planned;
  const leaves = useMemo(() => (shown ? leavesOf(looks, shown, children) : []), [shown, children]);
  // The pages on show are out of date until Python has answered.
  const stale = shown?.answer !== answer || shown?.places !== places;
  useGlow(stale ? [] : ["print"]);
  const count = (key: string, sign: string, to: number) => (
    <Control
      class="button round"
      data-key={key}
      data-repeats=""
      aria-label={say(`hunt.${key}`)}
      disabled={to < 1 || to > MOST_CHILDREN}
      onTap={() => setChildren(to)}
    >
      {sign}
    </Control>
  );
  return (
    <Screen name="hunt" title={say("hunt.title")} theme={looks.display.theme}>
      <TopBar title={say("hunt.title")} back />
      <div class="page">
        <div class="hunt-steps">
          <Section title={looks.title} about={say("hunt.about")}>
            <AnswerPicker looks={looks} {...choice} />
          </Section>
          <Section title={say("hunt.places")} about={say("hunt.places-about", { ...limits })}>
            <PlacePicker
              offered={offered}
              chosen={places}
              most={limits.most}
              onChoose={setPlaces}
            />
          </Section>
          <Section title={say("hunt.children")} about={say("hunt.children-about")}>
            <div class="buttons">
              {count("fewer", "−", children - 1)}
              <strong class="count">{children}</strong>
              {count("more", "+", children + 1)}
            </div>
          </Section>
        </div>
        <div class="paper-options">
          <p role="status">
            {shown
              ? (shown.refusal?.message ?? say("hunt.ready", { count: leaves.length }))
              : say("hunt.answer-first")}
          </p>
          <div class="buttons" inert={stale}>
            {leaves.length > 0 && <PrintButton />}
            {shown?.refusal?.code === "offline" && (
              <Button
                data-key="retry"
                label={say("hunt.retry")}
                icon="icon-again"
                onTap={() => setPlaces([...places])}
              />
            )}
          </div>
        </div>
        <Preview>{leaves}</Preview>
      </div>
    </Screen>
  );
}

async function plan(
  ref: string,
  looks: Looks,
  answer: string[],
  places: Place[],
): Promise<Planned> {
  const byId = Object.fromEntries(places.map((place) => [place.id, place]));
  try {
    const sent = await api("POST /api/cases/*/hunt", ref, {
      answer,
      places: places.map(({ id }) => id),
    });
    const cards = sent.cards.map(({ found_at, crosses, leads_to }) => ({
      foundAt: found_at === null ? undefined : byId[found_at],
      crosses: crosses.map((it) => looks.onNotepad(it)),
      leadsTo: byId[leads_to],
    }));
    return { answer, places, cards };
  } catch (error) {
    if (error instanceof Refusal) return { answer, places, refusal: error };
    throw error;
  }
}

function leavesOf(looks: Looks, { answer, cards }: Planned, children: number) {
  if (!cards) return [];
  return [
    <PlanLeaf looks={looks} answer={answer} cards={cards} />,
    ...cardLeaves(looks, answer, cards),
    ...notepadLeaves(looks, cards.length, children),
    ...invitationLeaves(looks, children),
  ];
}

const Section = ({
  title,
  about,
  children,
}: {
  title: string;
  about: string;
  children: ComponentChildren;
}) => (
  <section>
    <h2>{title}</h2>
    <p class="about">{about}</p>
    {children}
  </section>
);

interface PlacePickerProps {
  offered: Place[];
  /** In the order of the hunt. */
  chosen: Place[];
  most: number;
  onChoose: (places: Place[]) => void;
}

const PlacePicker = ({ offered, chosen, most, onChoose }: PlacePickerProps) => (
  <div class="choices places" role="group" aria-label={say("hunt.places")}>
    {offered.map((place) => {
      const number = chosen.indexOf(place) + 1;
      return (
        <Button
          class="tile"
          data-key={`place ${place.id}`}
          data-one-of="place"
          label={place.name}
          icon={place.picture}
          pressed={number > 0}
          disabled={!number && chosen.length >= most}
          onTap={() => onChoose(number ? chosen.toSpliced(number - 1, 1) : [...chosen, place])}
        >
          {number > 0 && <span class="order">{number}</span>}
          {place === chosen.at(-1) && <Picture name={PRESENT} class="present" />}
        </Button>
      );
    })}
  </div>
);
