// Sending a mystery by post: its case, its answer and whom it is from; and then its link.

import { useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import type { CaseCard, PostLink } from "../../host/types.ts";
import { ROOT } from "../../lib/root.ts";
import { say, titleOf } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { CaseCover } from "../../parts/case-cover.tsx";
import { LinkToCopy } from "../../parts/case-link.tsx";
import { EnvelopePicture, fromWhom } from "../../parts/envelopes.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { report } from "../../parts/notice.tsx";
import { fetchCase, Looks } from "../../pictures/looks.ts";
import { loadArt } from "../../pictures/sheets.ts";
import { AnswerPicker, useAnswerChoice } from "../hunt/answer-picker.tsx";
import { loadLimits } from "../maker/limits.ts";
import { isNearbyOnly } from "./reach.ts";
import { SenderFields, sender } from "./sender.tsx";
import "./post.css";

export async function open(ref: string) {
  await loadArt(["maker"]);
  if (!ref) return <WhichCase cases={(await api("GET /api/home")).cases} />;
  const [data] = await Promise.all([fetchCase(ref), loadLimits()]);
  return <Send caseRef={ref} looks={new Looks(data)} />;
}

const WhichCase = ({ cases }: { cases: CaseCard[] }) => (
  <Screen name="send" title={say("post.title")}>
    <TopBar title={say("post.title")} back />
    <div class="page hunt-steps">
      <section>
        <p class="about">{say("post.about")}</p>
        <div class="cases-to-send">
          {cases.map((card) => (
            <Control data-key={`send ${card.ref}`} onTap={() => go(`/send/${card.ref}`)}>
              <CaseCover card={card} cards={cases} />
              {titleOf(card)}
            </Control>
          ))}
        </div>
        <div class="buttons">
          <Button
            data-key="make"
            label={say("page.make-new")}
            icon="icon-paint"
            onTap={() => go("/make")}
          />
        </div>
      </section>
    </div>
  </Screen>
);

function Send({ caseRef, looks }: { caseRef: string; looks: Looks }) {
  const [made, setMade] = useState<PostLink | null>(null);
  return (
    <Screen name="send" title={say("post.title")} theme={looks.display.theme}>
      <TopBar title={say("post.title")} back />
      <div class="page hunt-steps">
        {made ? (
          <Ready {...made} onAnother={() => setMade(null)} />
        ) : (
          <Choose caseRef={caseRef} looks={looks} onMade={setMade} />
        )}
      </div>
    </Screen>
  );
}

/** The answer is this component's state, and so leaves the screen with it. */
function Choose(props: { caseRef: string; looks: Looks; onMade: (made: PostLink) => void }) {
  const { caseRef, looks, onMade } = props;
  const choice = useAnswerChoice();
  const { answer } = choice;
  const send = () =>
    answer &&
    api("POST /api/post", { case: caseRef, answer, sender: sender.read() }).then(onMade, report);
  return (
    <section>
      <h2>{looks.title}</h2>
      <p class="about">{say("post.choose-answer")}</p>
      <AnswerPicker looks={looks} {...choice} />
      <div class="sign-and-send">
        <SenderFields />
        <Button
          data-key="send"
          label={say("post.send")}
          icon="icon-envelope"
          class="big go"
          disabled={!answer}
          onTap={send}
        />
      </div>
    </section>
  );
}

function Ready({ fragment, address, onAnother }: PostLink & { onAnother: () => void }) {
  const url = (address ?? ROOT) + fragment;
  const words = fromWhom(sender.read());
  // It rejects when the sheet is closed with nothing sent.
  const share = () => navigator.share({ text: words, url }).catch(() => {});
  return (
    <section class="ready-to-send" data-link={url}>
      <h2>{say("post.ready")}</h2>
      <div class="envelope">
        <EnvelopePicture sender={sender.read()} />
        <span>{words}</span>
      </div>
      <p class="about">{say("post.ready-about")}</p>
      {isNearbyOnly(url) && <p class="about">{say("post.nearby-only")}</p>}
      <LinkToCopy url={url}>
        {"share" in navigator && (
          <Button
            data-key="share"
            label={say("device.send")}
            icon="icon-next"
            class="go"
            onTap={share}
          />
        )}
      </LinkToCopy>
      <Button data-key="another" label={say("post.another")} icon="icon-again" onTap={onAnother} />
    </section>
  );
}
