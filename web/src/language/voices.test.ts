import { expect, test } from "vitest";
import { inVoice, splitVoice, voicesOf } from "./voices.ts";

test("a suspect who names no voice gets one that no other has", () => {
  expect(voicesOf([{}, { voice: "bright" }, {}])).toEqual(["booming", "bright", "warm"]);
});

test("a suspect's line is one clip, and a device does not read out the name of her voice", () => {
  const { phrases } = inVoice("shy", { text: "Oh! Sorry.", phrases: ["Oh!", "Sorry."] });
  expect(phrases.map(splitVoice)).toEqual([{ voice: "shy", words: "Oh! Sorry." }]);
  expect(splitVoice("[Tom] wins!")).toEqual({ voice: undefined, words: "[Tom] wins!" });
});
