import "./browser.js";
import assert from "node:assert/strict";
import test from "node:test";
import { say, setLanguage } from "../../take5/ui/web/runtime/dom.js";

test("a text gets its values, and the form that fits its count", () => {
  assert.equal(say("unit.row", { row: 2 }), "Row 2");
  assert.deepEqual([1, 7].map((count) => say("unit.heads", { count })), ["1 head", "7 heads"]);
});

test("the catalogue says which other numbers are singular", () => {
  globalThis.document = { documentElement: {} };
  setLanguage("fr");
  assert.deepEqual([0, 10].map((count) => say("unit.heads", { count })), ["0 tête de bœuf", "10 têtes de bœuf"]);
  setLanguage("en");
});

test("a mistyped key names itself", () => {
  assert.throws(() => say("unit.rwo"), /"unit\.rwo"/);
});
