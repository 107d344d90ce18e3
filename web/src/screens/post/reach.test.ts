import { expect, test } from "vitest";
import { isNearbyOnly } from "./reach.ts";

test.each([
  ["localhost:8000", true],
  ["127.0.0.1", true],
  ["192.168.1.20:8000", true],
  ["172.20.0.4", true],
  ["family.local", true],
  ["172.32.0.4", false],
  ["10.example.org", false],
  ["example.org", false],
])("%s", (host, nearby) => expect(isNearbyOnly(`http://${host}/#post=x`)).toBe(nearby));
