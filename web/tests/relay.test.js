// A host and its guests, over a real relay behind the proxy of `tests/support/relay.py`.

import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { getPublicKey } from "nostr-tools/pure";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { Endpoint } from "../src/host/relay/endpoint.ts";
import { Guest } from "../src/host/relay/guest.ts";
import { Host } from "../src/host/relay/host.ts";

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const QUICK = {
  ...{
    gather: 4,
    follow: 30,
    pace: 20,
    acknowledge: 30,
    retry: 200,
    longestRetry: 600,
    slowCall: 600,
  },
  ...{ probe: 60_000, patience: 30_000, silence: 60_000 },
};
const until = (check) => vi.waitFor(check, { timeout: 50_000, interval: 10 });
const newKey = () => randomBytes(32).toString("hex");
const publicKey = (key) => getPublicKey(Buffer.from(key, "hex"));
const note = (text) => JSON.stringify({ type: "note", text });
const table = (steps, more) =>
  JSON.stringify({ type: "table", round: 1, game: { steps }, ...more });

let relay, address, name;
let opened = [];

beforeAll(async () => {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  relay = spawn(".venv/bin/python", ["-m", "tests.support.relay"], { cwd });
  address = `${await once(relay.stdout, "data")}`.trim();
});
afterAll(() => relay.stdin.end());
afterEach(() => {
  for (const end of opened) end.close();
  [opened, name] = [[], undefined];
});

/** The frames that this test's devices have sent to the relays whose path has `part` in it. */
async function frames(part = "") {
  const seen = await (await fetch(`${address.replace("ws", "http")}/seen`)).json();
  return seen.filter(([path]) => path.startsWith(name) && path.includes(part)).map(([, it]) => it);
}
const events = async (part) =>
  (await frames(part)).map(JSON.parse).flatMap(([kind, it]) => (kind === "EVENT" ? it : []));

function options(paths, more) {
  name ??= `/${randomBytes(4).toString("hex")}`;
  const urls = paths.map((path) => address + name + path);
  return { urls, timing: QUICK, backOffMs: [300, 2000], ...more };
}

/** Its application sends every message back, and answers a request with its body. */
function startHost(paths = [""], { key = newKey(), ...more } = {}) {
  const host = { key, sockets: [], heard: [] };
  const application = {
    connect(guest, secret) {
      const socket = { guest, secret, tell: (data) => socket.onmessage?.({ data }) };
      socket.close = () => (socket.isClosed = true);
      socket.send = (text) => host.heard.push(text) && socket.tell(text);
      host.sockets.push(socket);
      queueMicrotask(() => socket.onopen());
      return socket;
    },
    request: async (_, __, ___, body) => new Response(body),
  };
  const onStatus = (status) => (host.status = status);
  host.end = new Host(key, application, options(paths, { onStatus, ...more }));
  opened.push(host.end);
  return host;
}

function startGuest(hostKey, paths = [""], more = {}) {
  const guest = { key: newKey(), heard: [] };
  const onStatus = (status) => (guest.status = status);
  guest.end = new Guest(guest.key, publicKey(hostKey), options(paths, { onStatus, ...more }));
  guest.connect = () => {
    guest.socket = guest.end.connect("the-secret");
    guest.socket.onmessage = ({ data }) => guest.heard.push(data);
    guest.socket.onclose = guest.connect;
  };
  guest.connect();
  opened.push(guest.end);
  return guest;
}

async function pair(paths, hostOptions, guestOptions) {
  const host = startHost(paths, hostOptions);
  await until(() => expect(host.status).toBe("ready"));
  const guest = startGuest(host.key, paths, guestOptions);
  await until(() => expect(host.sockets).toHaveLength(1));
  return { host, guest };
}

async function echo(guest, text) {
  guest.socket.send(note(text));
  await until(() => expect(guest.heard).toContain(note(text)));
}

test("messages come once and in order, though events are lost, repeated and late", async () => {
  const { host, guest } = await pair(["/drop-35/repeat-40/delay-150"]);
  const sent = Array.from({ length: 40 }, (_, number) => note(`${number}`));
  for (const [number, text] of sent.entries()) {
    guest.socket.send(text);
    if (number % 5 === 4) await until(() => expect(host.heard).toContain(text));
  }
  await until(() => expect(guest.heard).toEqual(sent));
  expect(host.heard).toEqual(sent);
});

test("a large message goes in events that a relay takes, and is compressed if it can be", async () => {
  const { guest } = await pair(["/drop-15"]);
  const photo = `${randomBytes(90_000).toString("base64")}${'é🎂"'.repeat(9000)}`;
  expect(await (await guest.end.request("GET", "/photo", photo)).text()).toBe(photo);
  const sizes = (await frames()).map((text) => Buffer.byteLength(text));
  expect(Math.max(...sizes)).toBeLessThan(65_536);
  await echo(guest, "crumbs ".repeat(20_000));
  const later = (await frames()).slice(sizes.length);
  expect(Math.min(...later.map((text) => text.length))).toBeLessThan(2000);
  expect(later.join("").length).toBeLessThan(140_000);
});

test("the relay sees only ephemeral events that hold nothing readable", async () => {
  const { host, guest } = await pair();
  await echo(guest, "Grandma");
  await echo(guest, "Grandma ".repeat(500));
  const all = await events();
  const decoded = all.map(({ content }) => Buffer.from(content, "base64").toString("latin1"));
  const everything = [...(await frames()), ...decoded].join();
  for (const secret of ["Grandma", "the-secret", "parts", host.key, guest.key])
    expect(everything).not.toContain(secret);
  for (const { kind, tags } of all) {
    expect(Math.floor(kind / 10_000)).toBe(2);
    expect(tags).toEqual([["p", expect.stringMatching(/^[0-9a-f]{64}$/)]]);
  }
});

test("each guest is known by her own key, and hears only what is hers", async () => {
  const { host, guest } = await pair();
  const other = startGuest(host.key);
  await until(() => expect(host.sockets).toHaveLength(2));
  await echo(guest, "one");
  await echo(other, "two");
  expect(host.sockets.map((it) => it.guest)).toEqual([guest.key, other.key].map(publicKey));
  expect([guest.heard, other.heard]).toEqual([[note("one")], [note("two")]]);
});

test("what is not a packet is ignored", async () => {
  const { host, guest } = await pair();
  let isReady = false;
  const listener = { onPacket() {}, onStatus: () => (isReady = true) };
  const stranger = new Endpoint(newKey(), options([""]), listener);
  opened.push(stranger.relays);
  await until(() => expect(isReady).toBe(true));
  stranger.relays.send(publicKey(host.key), "hello");
  for (const text of ["{", "{}", "AAAA", '{"from":"a","to":null,"parts":[null]}'])
    stranger.send(publicKey(host.key), text);
  await until(async () =>
    expect((await events()).filter((it) => it.content === "hello")).toHaveLength(1),
  );
  await echo(guest, "still here");
  expect(host.sockets).toHaveLength(1);
});

test("a tap costs two events, a ping none, and a host alone sends none", async () => {
  const timing = { ...QUICK, acknowledge: 1000, retry: 20_000, longestRetry: 20_000 };
  const host = startHost([""], { timing });
  await until(() => expect(host.status).toBe("ready"));
  expect(await events()).toEqual([]);
  const guest = startGuest(host.key, [""], { timing });
  await until(() => expect(host.sockets).toHaveLength(1));
  await echo(guest, "first");
  const before = (await events()).length;
  guest.socket.send('{"type":"ping"}');
  for (let tap = 0; tap < 10; tap++) await echo(guest, `${tap}`);
  expect((await events()).length - before).toBe(20);
  expect(guest.heard).toContain('{"type":"pong"}');
});

test("an answer waits for the table that follows it", async () => {
  const timing = { ...QUICK, follow: 20_000, retry: 20_000, longestRetry: 20_000 };
  const { host, guest } = await pair([""], { timing });
  await echo(guest, "first");
  const fromHost = async () => (await events()).filter((it) => it.pubkey === publicKey(host.key));
  const before = (await fromHost()).length;
  host.sockets[0].tell('{"type":"done"}');
  await new Promise((resolve) => setTimeout(resolve, 10 * QUICK.gather));
  host.sockets[0].tell(table(1));
  await until(() => expect(guest.heard.slice(1)).toEqual(['{"type":"done"}', table(1)]));
  expect(await fromHost()).toHaveLength(before + 1);
});

test("of a burst, each step's latest table is sent; and of a long one, the last few", async () => {
  const { host, guest } = await pair();
  const news = table(2, { news: { what: "moved" } });
  const [a, b, c, d] = [table(1), table(1, { watchers: 1 }), table(2), table(2, { watchers: 1 })];
  for (const text of [a, b, news, c, d]) host.sockets[0].tell(text);
  await until(() => expect(guest.heard).toEqual([b, news, d]));
  for (let steps = 3; steps <= 100; steps++) host.sockets[0].tell(table(steps));
  await until(() => expect(guest.heard.at(-1)).toBe(table(100)));
  expect(guest.heard.length).toBeLessThan(24);
});

test("a relay that throttles is left alone for a while, and another carries on", async () => {
  const slow = { backOffMs: [60_000, 60_000] };
  const { guest } = await pair(["/rate-0", "/free"], slow, slow);
  for (let tap = 0; tap < 10; tap++) await echo(guest, `${tap}`);
  expect((await events("/rate")).length).toBeLessThan(8);
  expect((await events("/free")).length).toBeGreaterThan(20);
});

test("nothing is lost when the only relay throttles", async () => {
  const { host, guest } = await pair(["/rate-2"]);
  for (const text of "abcd") await echo(guest, text);
  expect(host.heard).toEqual([..."abcd"].map(note));
});

test("clocks may be ten minutes out, either way", async () => {
  const out = (minutes) => ({ now: () => Date.now() + minutes * 60_000 });
  for (const minutes of [10, -10])
    await echo((await pair([""], out(minutes), out(-minutes))).guest, "hi");
});

test("a guest is told that her host is away, and is connected again when it is back", async () => {
  const { host, guest } = await pair();
  host.end.close();
  await until(() => expect(guest.status).toBe("away"));
  expect((await guest.end.request("GET", "/photo", "")).ok).toBe(false);
  const back = startHost([""], { key: host.key });
  await until(() => expect(back.sockets).toHaveLength(1));
  await echo(guest, "again");
  expect([guest.status, back.heard]).toEqual(["here", [note("again")]]);
});

test("events that a relay sends again after the host's reload reach no application", async () => {
  const { host, guest } = await pair();
  await echo(guest, "once");
  const earlier = await events();
  for (const end of opened) end.close();
  const back = startHost([""], { key: host.key });
  await until(() => expect(back.status).toBe("ready"));
  const socket = new WebSocket(`${address}/again`);
  opened.push(socket);
  await once(socket, "open");
  for (const event of earlier) {
    socket.send(JSON.stringify(["EVENT", event]));
    await once(socket, "message");
  }
  const later = startGuest(host.key);
  await until(() => expect(back.sockets).not.toEqual([]));
  await echo(later, "new");
  expect([back.sockets.length, back.heard]).toEqual([1, [note("new")]]);
  // The old call did arrive, and was answered.
  const toOldGuest = (all) => all.filter(({ tags }) => tags[0][1] === publicKey(guest.key)).length;
  expect(toOldGuest(await events())).toBeGreaterThan(toOldGuest(earlier) + 1);
});

test("an end that vanishes without a word is missed by the other", async () => {
  const timing = { ...QUICK, probe: 200, patience: 1500, silence: 1500 };
  const { host, guest } = await pair([""], { timing }, { timing });
  const silenced = vi.spyOn(Endpoint.prototype, "send").mockImplementation(() => {});
  await until(() => expect([guest.status, host.sockets[0].isClosed]).toEqual(["away", true]));
  silenced.mockRestore();
  await until(() => expect(guest.status).toBe("here"));
});

test("a guest is told when every relay refuses", async () => {
  const guest = startGuest(newKey(), ["/refuse-1/a", "/refuse-1/b"]);
  await until(() => expect(guest.status).toBe("no-relay"));
});

test("an end that closes ends its subscription while its socket is still open", async () => {
  const host = startHost();
  await until(() => expect(host.status).toBe("ready"));
  host.end.close();
  const kinds = async () => (await frames()).map((it) => JSON.parse(it)[0]);
  await vi.waitFor(async () => expect(await kinds()).toEqual(["REQ", "CLOSE"]), 5000);
});
