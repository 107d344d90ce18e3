import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connector } from "./connector.ts";

const connection = () => ({ close: vi.fn() });
type Connection = ReturnType<typeof connection>;
const opener = () => vi.fn<() => Promise<Connection>>(async () => connection());
const never = () => new Promise<Connection>(() => {});

/** How many milliseconds pass before `connect` fails. */
async function timeToFail(connector: Connector<Connection>) {
  const began = Date.now();
  let failedAt: number | undefined;
  connector.connect().catch(() => (failedAt = Date.now()));
  while (failedAt === undefined) await vi.advanceTimersByTimeAsync(10);
  return failedAt - began;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("an open that failed is tried again, and one that worked is shared", async () => {
  const open = opener().mockRejectedValueOnce(new Error("refused"));
  const connector = new Connector(open);
  await expect(connector.connect()).rejects.toThrow("refused");
  const [first, second] = await Promise.all([connector.connect(), connector.connect()]);
  expect(first).toBe(second);
  expect(open).toHaveBeenCalledTimes(2);
});

test("an open that is never answered is tried again", async () => {
  const connector = new Connector(opener().mockImplementationOnce(never));
  expect(await timeToFail(connector)).toBe(5000);
  await expect(connector.connect()).resolves.toBeDefined();
});

test("where no open is ever answered, only the first action waits long", async () => {
  const connector = new Connector(never);
  await timeToFail(connector);
  for (let action = 0; action < 200; action++) {
    expect(await timeToFail(connector)).toBeLessThanOrEqual(50);
  }
});

test("a late answer is used", async () => {
  const late = connection();
  const slow = () => new Promise<Connection>((resolve) => setTimeout(resolve, 6000, late));
  const connector = new Connector(slow);
  await timeToFail(connector);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await connector.connect()).toBe(late);
});

test("a dropped connection is replaced once, however many noticed", async () => {
  const connector = new Connector(opener());
  const old = await connector.connect();
  connector.drop(old);
  const next = await connector.connect();
  connector.drop(old);
  expect(next).not.toBe(old);
  expect(await connector.connect()).toBe(next);
  expect(next.close).not.toHaveBeenCalled();
});
