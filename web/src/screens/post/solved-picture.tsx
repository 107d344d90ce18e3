// A picture of a solved mystery, for a child to send back to whoever sent it.

import { useEffect, useRef, useState } from "preact/hooks";
import { EndingPicture } from "../../ending/ending.tsx";
import { children } from "../../lib/children.ts";
import { download } from "../../lib/files.ts";
import { say, utter } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { openOverlay, Panel } from "../../parts/dialog.tsx";
import { loadPhotos } from "../../pictures/photos.ts";
import { Drawing } from "../../pictures/picture.tsx";
import { imageOf } from "../../pictures/raster.ts";
import { loadArt, loadEndingArt, loadPlaces } from "../../pictures/sheets.ts";
import type { GameView } from "../table/view.ts";
import "./solved-picture.css";

/** The picture's size in its own units, and the pixels to each. */
const [WIDTH, HEIGHT, SCALE] = [440, 470, 2.5];

export async function offerSolvedPicture(view: GameView) {
  const { display } = view.looks;
  await Promise.all([
    loadEndingArt(),
    loadArt(["family"]),
    loadPlaces(display),
    loadPhotos(display),
  ]);
  openOverlay((close) => (
    <Panel title={say("post.send-back")} spoken={utter("post.say-send-back")} onClose={close}>
      <SolvedPicture view={view} />
    </Panel>
  ));
}

function SolvedPicture({ view }: { view: GameView }) {
  const { looks, game, shown } = view;
  const [answer, [{ name, child, finish }]] = [game.ending?.answer ?? [], shown.seats];
  const isHers = finish === "named" || !!game.outcome?.winners.includes(0);
  const words = {
    title: looks.title,
    credit: isHers && name ? say("post.solved-by", { name }) : say("post.solved"),
    answer: looks.answerSentence(answer),
  };
  const drawn = useRef<SVGSVGElement>(null);
  // Made beforehand, since a share sheet opens only within the tap itself.
  const [made, setMade] = useState<{ file: File; url: string }>();
  useEffect(() => {
    if (drawn.current) paint(drawn.current, words).then(setMade);
  }, []);
  const files = made ? [made.file] : [];
  return (
    <>
      {made ? (
        <img class="solved-picture" src={made.url} alt={Object.values(words).join(" ")} />
      ) : (
        <svg ref={drawn} class="solved-picture" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
          <Frame face={children()[child ?? ""]?.face ?? "person"} />
          <svg x={20} y={62} width={400} height={300} aria-hidden>
            <EndingPicture looks={looks} answer={answer} />
          </svg>
          <rect class="inked" x={20} y={62} width={400} height={300} rx={2} fill="none" />
        </svg>
      )}
      <div class="buttons">
        {made && navigator.canShare?.({ files }) && (
          <Button
            data-key="share"
            label={say("device.send")}
            icon="icon-envelope"
            class="go"
            // It rejects when the sheet is closed with nothing sent.
            onTap={() => navigator.share({ files }).catch(() => {})}
          />
        )}
        <Button
          data-key="save-picture"
          label={say("post.save-picture")}
          icon="icon-download"
          disabled={!made}
          onTap={() => made && download(new Response(made.file), made.file.name)}
        />
      </div>
    </>
  );
}

const Frame = ({ face }: { face: string }) => (
  <>
    <rect width={WIDTH} height={HEIGHT} fill="#fff6e3" />
    <g fill="none" stroke-width={18} stroke-dasharray="20 45">
      <rect width={WIDTH} height={HEIGHT} stroke="#e5484d" />
      <rect width={WIDTH} height={HEIGHT} stroke="#3d84d6" stroke-dashoffset={32.5} />
    </g>
    <g transform="translate(18 372) scale(.8)">
      <Drawing name={face} />
    </g>
    <g transform="translate(70 416) scale(.38)">
      <Drawing name="icon-magnifier" />
    </g>
  </>
);

/** The words are drawn by the canvas, as an SVG image cannot use the page's typeface. */
async function paint(svg: SVGSVGElement, words: Record<"title" | "credit" | "answer", string>) {
  const [width, height] = [WIDTH * SCALE, HEIGHT * SCALE];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser has no memory left for a canvas.");
  pen.drawImage(await imageOf(svg, width, height), 0, 0);
  pen.scale(SCALE, SCALE);
  pen.fillStyle = "#4a2f27";
  pen.textAlign = "center";
  const write = (text: string, size: number, x: number, y: number, room: number) => {
    pen.font = `600 ${size}px Fredoka, sans-serif`;
    pen.fillText(text, x, y, room);
  };
  write(words.title, 23, WIDTH / 2, 45, 400);
  write(words.credit, 26, 268, 400, 300);
  for (const [row, line] of inTwoLines(words.answer).entries())
    write(line, 16, 268, 425 + row * 19, 300);
  const url = canvas.toDataURL("image/jpeg", 0.92);
  const bytes = Uint8Array.from(atob(url.split(",")[1]), (it) => it.charCodeAt(0));
  return { url, file: new File([bytes], `${say("post.file-name")}.jpg`, { type: "image/jpeg" }) };
}

function inTwoLines(text: string) {
  const middle = text.indexOf(" ", text.length / 2 - 3);
  return middle < 0 ? [text] : [text.slice(0, middle), text.slice(middle + 1)];
}
