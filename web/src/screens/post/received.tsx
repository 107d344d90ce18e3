// For a grown-up: the mysteries that have come by post, and a way to paste another.

import { envelopes } from "../../lib/envelopes.ts";
import { say, titleOf } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { confirm } from "../../parts/confirm.tsx";
import { EnvelopePicture, fromWhom } from "../../parts/envelopes.tsx";
import "../../parts/chosen-answers.css";

export function ReceivedEnvelopes() {
  const all = Object.entries(envelopes.read());
  if (!all.length) return null;
  return (
    <section class="chosen-answers">
      <h2>{say("post.received")}</h2>
      <p>{say("post.received-about")}</p>
      <ul>
        {all.map(([id, { sender, title }]) => (
          <li key={id}>
            <div class="cover">
              <EnvelopePicture sender={sender} />
            </div>
            <strong>
              {fromWhom(sender)} · {titleOf({ title })}
            </strong>
            <div class="buttons">
              <Button
                data-key={`discard-envelope ${id}`}
                label={say("post.discard")}
                icon="icon-remove"
                onTap={() => discard(id)}
              />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

async function discard(id: string) {
  const question = say("post.discard-question");
  const [yes, no] = [say("post.discard"), say("page.keep")];
  if (!(await confirm({ question, yes, no, icon: "icon-remove" }))) return;
  const { [id]: _, ...rest } = envelopes.read();
  envelopes.write(rest);
}
