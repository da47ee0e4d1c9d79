import "./browser.js";
import assert from "node:assert/strict";
import test from "node:test";
import { bestVoice, sentences } from "../../take5/ui/web/table/voice.js";

const SOUNDS = "\n− → minus\n+ → plus\n1 Karte → eine Karte\n";

for (const [text, spoken] of [
  ["Die 15 kommt hinter die 14. Die 3 nicht.", ["Die 15 kommt hinter die 14", "Die 3 nicht."]],
  ["Nimm 21 und 26: 6 Hornochsen.", ["Nimm 21 und 26, 6 Hornochsen."]],
  ["Lerne 6\u00a0nimmt! in 0.5 Minuten! Los?", ["Lerne 6 nimmt! in 0.5 Minuten!", "Los?"]],
  ["Schnaps\u00adzahlen: −5 · 1 + 2 …", ["Schnapszahlen: minus 5, 1 plus 2 …"]],
  ["1 Karte, 21 Karte, 1 Karten", ["eine Karte, 21 Karte, 1 Karten"]],
  ["Rangée 2\u202f: 6 têtes\u202f! Et 14.", ["Rangée 2, 6 têtes !", "Et 14"]],
  ["✓", []],
]) {
  test(`a voice gets "${text}" so that it sounds right`, () => assert.deepEqual(sentences(text, SOUNDS), spoken));
}

test("the voice is on the device, speaks the language, and is the visitor's own kind if there is one", () => {
  const voice = (voiceURI, lang, localService = true) => ({ voiceURI, lang, localService, default: !localService });
  const voices = [voice("cloud", "nl-NL", false), voice("com.apple.eloquence.Eddy", "en-GB"), voice("us", "en_US"), voice("au", "en-AU"), voice("frr", "frr")];
  const found = [["en", "en-AU"], ["en", "en-GB"], ["nl", "nl-NL"], ["fr", "fr"]].map(([lang, region]) => bestVoice(voices, lang, region)?.voiceURI);
  assert.deepEqual(found, ["au", "us", undefined, undefined]);
});
