/** Real time: unlike `pause`, it is not shortened where motion is reduced. */
export const wait = (ms: number) => new Promise<null>((resolve) => setTimeout(resolve, ms, null));
