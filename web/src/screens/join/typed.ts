// What someone has typed or pasted into the box for joining.

const LINK = /\/(?:t|join)\/([a-z]+)\/?(?:\?[^\s#]*)?(?:#pass(?:=|%3D)([\w-]+))?/i;

/** A link may come inside a whole message. `fragment` is a hand-over pass, if it has one. */
export function readTyped(text: string) {
  const [, code, pass] = text.match(LINK) ?? [];
  const fragment = pass ? `#pass=${pass}` : "";
  if (code) return { code, fragment, isLink: true };
  return { code: text.replace(/[^a-z]/gi, "").slice(0, 40) || "-", fragment, isLink: false };
}

/** The path that opens a mystery, if the text holds a link to one. */
export function mysteryPath(text: string) {
  const path = text
    .replace(/#(case|post)%3D/i, "#$1=")
    .match(/\/(#(?:case|post)=[\w.\s-]+|c\/[\w%:-]+(?=\s|$))/)?.[1];
  return path && `/${path.replace(/\s/g, "")}`;
}
