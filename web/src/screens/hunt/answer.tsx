// A grown-up chooses the answer for one game, and goes on to its lobby.

import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { chooseAnswer } from "../../parts/play-case.ts";
import { fetchCase, Looks } from "../../pictures/looks.ts";
import { AnswerPicker, useAnswerChoice } from "./answer-picker.tsx";

export const open = async (ref: string) => (
  <Answer caseRef={ref} looks={new Looks(await fetchCase(ref))} />
);

function Answer({ caseRef, looks }: { caseRef: string; looks: Looks }) {
  const choice = useAnswerChoice();
  const { answer } = choice;
  const play = () => answer && chooseAnswer(caseRef, answer);
  useGlow(["play"]);
  return (
    <Screen name="answer" title={say("hunt.answer")} theme={looks.display.theme}>
      <TopBar title={say("hunt.answer")} back />
      <div class="page hunt-steps">
        <section>
          <h2>{looks.title}</h2>
          <p class="about">{say("hunt.answer-about")}</p>
          <AnswerPicker looks={looks} {...choice} />
          <div class="buttons">
            <Button
              data-key="play"
              label={say("page.play")}
              icon="icon-play"
              class="big go"
              disabled={!answer}
              onTap={play}
            />
          </div>
        </section>
      </div>
    </Screen>
  );
}
