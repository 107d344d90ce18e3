// The stages in which help comes to a child who has been asked a question.

/** The question is put; it is said again; one wrong choice fades; the answer glows. */
export const [ASKED, REPEATED, NARROWED, SHOWN] = [0, 1, 2, 3] as const;
export type HelpStage = typeof ASKED | typeof REPEATED | typeof NARROWED | typeof SHOWN;

export const nextStage = (stage: HelpStage) => ([REPEATED, NARROWED, SHOWN, SHOWN] as const)[stage];
