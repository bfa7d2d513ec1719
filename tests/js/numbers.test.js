import assert from "node:assert/strict";
import { test } from "node:test";
import { readList, withPlainDigits } from "../../static/boxes/numbers.js";

test("digits of any script become plain ones, and the rest is left alone", () => {
  assert.equal(withPlainDigits("０４２９ ٠٤٢٩ ०४२९ 𝟘𝟜𝟚𝟡 ab"), "0429 0429 0429 0429 ab");
});

test("a list may be parted by spaces, lines, commas, semicolons or slashes", () => {
  assert.deepEqual(readList(" 1001 1002\r\n1003,1004; 1005/1006\t").cards, [
    "1001",
    "1002",
    "1003",
    "1004",
    "1005",
    "1006",
  ]);
});

test("what a spreadsheet does to a number is undone", () => {
  assert.deepEqual(readList("58 58.0 58.00 '0058").cards, ["0058", "0058", "0058", "0058"]);
});

test("cards that run together are cut into fours", () => {
  assert.deepEqual(readList("00581234").cards, ["0058", "1234"]);
});

test("unreadable words are named, and the rest is kept", () => {
  assert.deepEqual(readList("1001 12345 58.5 -58 card 1002"), {
    cards: ["1001", "1002"],
    unreadable: ["12345", "58.5", "-58", "card"],
  });
});

test("an empty list has no cards", () => {
  assert.deepEqual(readList(" \n"), { cards: [], unreadable: [] });
});
