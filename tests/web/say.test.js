import "./browser.js";
import assert from "node:assert/strict";
import test from "node:test";
import { say } from "../../take5/ui/web/runtime/dom.js";

test("a text gets its values, and the form that fits its count", () => {
  assert.equal(say("unit.row", { row: 2 }), "Row 2");
  assert.deepEqual([1, 7].map((count) => say("unit.heads", { count })), ["1 head", "7 heads"]);
});

test("a mistyped key names itself", () => {
  assert.throws(() => say("unit.rwo"), /"unit\.rwo"/);
});
