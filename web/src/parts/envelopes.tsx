// On the first page: an envelope for each mystery that has come by post, with its sender's face.

import { api } from "../host/api.ts";
import type { Sender } from "../host/types.ts";
import { whoPlays } from "../lib/children.ts";
import { waitingEnvelopes } from "../lib/envelopes.ts";
import { randomId } from "../lib/saved.ts";
import { say, utter } from "../lib/text.ts";
import { Drawing } from "../pictures/picture.tsx";
import { useScanNames } from "../scan/names.ts";
import { Control } from "./buttons.tsx";
import { offerNextStep } from "./ladder.tsx";
import { openNewTable, personOf } from "./play-case.ts";
import "./envelopes.css";

export function Envelopes() {
  const waiting = waitingEnvelopes();
  useScanNames((key) => (key.startsWith("envelope ") ? utter("post.say-arrived") : undefined));
  if (!waiting.length) return null;
  return (
    <ul class="envelopes">
      {waiting.map(([id, { link, sender }]) => (
        <li key={id}>
          <Control class="envelope" data-key={`envelope ${id}`} onTap={() => play(link)}>
            <EnvelopePicture sender={sender} />
            <span>{fromWhom(sender)}</span>
          </Control>
        </li>
      ))}
    </ul>
  );
}

const play = (link: string) =>
  openNewTable(async () => {
    const child = whoPlays();
    if (!(await offerNextStep(child))) return null;
    const wanted = { id: randomId(), link, person: personOf(child) };
    return (await api("POST /api/post/play", wanted)).code;
  });

export const fromWhom = ({ name }: Sender) =>
  name ? say("post.from", { name }) : say("case-link.title");

/** Drawn here and not on a sheet, so that the first page waits for nothing more. */
export const EnvelopePicture = ({ sender }: { sender: Sender }) => (
  <svg class="inked envelope-picture" viewBox="0 0 240 150" aria-hidden="true">
    <rect x={2} y={2} width={236} height={146} rx={14} fill="#fffdf6" />
    <g fill="none" stroke-width={7} stroke-linecap="butt" stroke-dasharray="14 30">
      <rect x={7} y={7} width={226} height={136} rx={9} stroke="#e5484d" />
      <rect x={7} y={7} width={226} height={136} rx={9} stroke="#3d84d6" stroke-dashoffset={22} />
    </g>
    <path d="M14 136L90 72M226 136L150 72" stroke="#d9c3a5" />
    <path d="M7 6Q10 2 16 2H224Q230 2 233 6L120 100Z" fill="#ffe3e0" />
    <circle cx={120} cy={80} r={54} fill="#bfe6f7" />
    <g transform="translate(120 80) scale(.98) translate(-50 -51)" stroke="none">
      <Drawing name={sender.face} />
    </g>
    <g transform="translate(152 98) rotate(12) scale(.42)">
      <Drawing name="icon-heart" />
    </g>
  </svg>
);
