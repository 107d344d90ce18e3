import { expect, test } from "vitest";
import rules from "../../../src/cluejr/text/es/language.json?raw";
import { Language } from "./language.ts";

test("a caption that ends in another sentence begins with a capital, and a label does not", () => {
  const spanish = new Language("es", JSON.parse(`{"language": ${rules}}`));
  const name = spanish.grammar.noun("el gato");
  const answer = { text: "¡Ha sido el loro!", phrases: [] };
  expect(spanish.caption("{name} dice: {answer}", { name, answer })).toBe(
    "El gato dice: ¡Ha sido el loro!",
  );
  expect(spanish.caption("{name}, tachado", { name })).toBe("el gato, tachado");
});
