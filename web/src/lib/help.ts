// The stages in which help comes to a child who has been asked a question.

/** The question is put; it is said again; one wrong choice fades; the answer glows. */
export const [ASKED, REPEATED, NARROWED, SHOWN] = [0, 1, 2, 3] as const;
export type HelpStage = typeof ASKED | typeof REPEATED | typeof NARROWED | typeof SHOWN;

export const nextStage = (stage: HelpStage) => ([REPEATED, NARROWED, SHOWN, SHOWN] as const)[stage];

/**
 * The third stage fades a wrong choice that she has not crossed off. If she has crossed them all
 * off, none fades. To fade the only one that is left would be to tell her, so the answer glows.
 */
export function narrowing({ wrong, crossed = [] }: { wrong: string[]; crossed?: string[] }): {
  stage: HelpStage;
  fades: string | null;
} {
  const open = wrong.filter((key) => !crossed.includes(key));
  if (open.length > 1) return { stage: NARROWED, fades: open[0] };
  return { stage: wrong.length && !open.length ? NARROWED : SHOWN, fades: null };
}
