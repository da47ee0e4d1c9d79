import "./browser.js";
import assert from "node:assert/strict";
import test from "node:test";
import { storage } from "../../take5/ui/web/runtime/storage.js";

test("an earlier record keeps its version until the server has changed it", () => {
  const drafts = { name: ["typed", ""] };
  localStorage.setItem("take5", JSON.stringify({ version: 1, old: 5 }));
  storage.setDraft("name", drafts.name);
  assert.deepEqual(JSON.parse(JSON.stringify(storage.sent())), { version: 1, old: 5, drafts });
  storage.write({ version: 2, old: null, new: 5 });
  assert.deepEqual(storage.saved(), { version: 2, new: 5, drafts });
});
