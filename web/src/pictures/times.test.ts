import { expect, test } from "vitest";
import { withOwnSigns } from "./times.ts";

test("times in different hours keep their hours' signs", () => {
  const row = ["11:00", "12:00", "1:30", "ball"];
  expect(withOwnSigns(row)).toEqual(row);
});

test("times in one hour, or twelve hours apart, get signs that no other has", () => {
  expect(withOwnSigns(["7:00", "7:30", "19:00", "12:15"])).toEqual([
    "7:00",
    "clock:1:7:30",
    "clock:2:19:00",
    "12:15",
  ]);
});
