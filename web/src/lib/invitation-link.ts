// Reading the link of an invitation through a relay.

const LINK = /(?:^|\/)([A-Z]{4,20})-([0-9a-f]{64})-([0-9a-f]{32})(?![0-9a-f])/;

/** The path that opens an invitation, if the text holds a whole one. */
export function invitationPath(text: string) {
  const read = readInvitation(text);
  return read && `/invited/${read.code}-${read.host}-${read.secret}`;
}

/** From such a link, or its last part. Null if it is not whole. */
export function readInvitation(text: string) {
  const [, code, host, secret] = text.match(LINK) ?? [];
  return code ? { code, host, secret } : null;
}
