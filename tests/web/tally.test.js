import assert from "node:assert/strict";
import test from "node:test";
import { awaited, readEntries, readHeads, withEntries, withoutLastTerm, withTerm } from "../../take5/ui/web/pages/tally.js";

test("a number or a sum is read, and nothing else is guessed at", () => {
  for (const text of ["12", " 12 ", "012", "5+7", "5 + 7 +", "１２"]) assert.equal(readHeads(text), 12, text);
  for (const text of ["1 2", "1,2", "1.2", "-12", "1e1", "0x12", "twelve"]) assert.equal(readHeads(text), Number.NaN, text);
  assert.equal(readHeads(" "), null);
});

test("keys add to what is there, and the last can be taken back", () => {
  assert.deepEqual(["", "0", "12", "12+", "oops"].map((text) => withTerm(text, 5)), ["5", "5", "12+5", "12+5", "5"]);
  assert.deepEqual(["12+5", "12", ""].map(withoutLastTerm), ["12", "", ""]);
});

test("entries correct a deal or start the next, and leave the given sheet alone", () => {
  const deals = [[1, 2]];
  assert.deepEqual(withEntries(deals, [[0, 1, 9], [1, 0, 3], [1, 0, 4], [5, 0, 1]], 2), [[1, 9], [4, null]]);
  assert.deepEqual(deals, [[1, 2]]);
});

test("the turn goes round the table, past those who have an entry or have left", () => {
  assert.deepEqual(awaited([null, 0, null, null, null], [3], 2), [2, 4, 0]);
});

test("a damaged draft gives only its sound entries", () => {
  assert.deepEqual(["[[0,1,2],[0,1],[0,1,\"x\"]]", "{", "7"].map(readEntries), [[[0, 1, 2]], [], []]);
});
