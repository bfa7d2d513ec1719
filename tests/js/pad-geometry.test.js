import assert from "node:assert/strict";
import { test } from "node:test";
import {
  flipped,
  matrix,
  pinched,
  scaledDown,
  sheetSize,
  shifted,
  toFrame,
  toSheet,
  turned,
  UPRIGHT,
  ZOOMS,
  zoomed,
} from "../../static/pad/geometry.js";

const FRAME = [800, 600];
const TOP_LEFT = [-500, -250];

const lying = (pose) => ({ size: [1000, 500], pose: { ...UPRIGHT, ...pose } });
const EVERY_WAY = [0, 1, 2, 3].flatMap((turns) =>
  [false, true].map((mirrored) => lying({ turns, mirrored, zoom: 2.5, centre: [40, -30] })),
);

function assertNear(found, wanted) {
  assert.ok(Math.hypot(found[0] - wanted[0], found[1] - wanted[1]) < 1e-6, `${found} is not ${wanted}`);
}

function repeat(times, sheet, move) {
  return times ? repeat(times - 1, lying(move(sheet)), move) : sheet;
}

test("a sheet just fits its frame, upright or on its side", () => {
  assertNear(toFrame(lying(), FRAME, TOP_LEFT), [0, 100]);
  assertNear(toFrame(lying({ turns: 1 }), FRAME, TOP_LEFT), [550, 0]);
});

test("a line is painted under the finger, however the sheet lies", () => {
  for (const sheet of EVERY_WAY) {
    const [x, y] = toSheet(sheet, FRAME, [123, 456]);
    const [a, b, c, d, e, f] = matrix(sheet, FRAME);
    assertNear([a * x + c * y + e, b * x + d * y + f], [123, 456]);
  }
});

test("turning is clockwise on the screen, and mirroring swaps left and right", () => {
  for (const sheet of EVERY_WAY) {
    const above = toSheet(sheet, FRAME, [400, 200]);
    const [x, y] = toFrame(lying(turned(sheet.pose)), FRAME, above);
    assert.deepEqual([x > 400, Math.round(y)], [true, 300]);
    assertNear(toFrame(lying(flipped(sheet.pose)), FRAME, toSheet(sheet, FRAME, [300, 200])), [500, 200]);
  }
});

test("an arrow looks the way that it points, however the sheet lies", () => {
  for (const sheet of EVERY_WAY) {
    assertNear(shifted(sheet, FRAME, [0, -1]).centre, toSheet(sheet, FRAME, [400, 100]));
  }
});

test("the arrows reach a corner at every zoom, and never push the sheet out of sight", () => {
  for (const zoom of ZOOMS) {
    const sheet = repeat(30, lying({ zoom }), (each) => shifted(each, FRAME, [-1, -1]));
    const [x, y] = toFrame(sheet, FRAME, TOP_LEFT);
    assert.ok(x >= 0 && x <= 400 && y >= 0 && y <= 300, `${[x, y]} at ${zoom}`);
  }
});

test("zooming stops at its limits, and zooming out brings the sheet back to the middle", () => {
  assert.equal(repeat(9, lying(), (sheet) => zoomed(sheet, FRAME, "in")).pose.zoom, 6);
  assert.equal(repeat(9, lying(), (sheet) => zoomed(sheet, FRAME, "out")).pose.zoom, 0.5);
  const pose = zoomed(lying({ zoom: 1.3, centre: [100, 50] }), FRAME, "out");
  assert.equal(pose.zoom, 1);
  assertNear(pose.centre, [0, 0]);
});

test("what is pinched stays under both fingers", () => {
  const along = (y, ...across) => across.map((x) => [x, y]);
  const [from, to] = [along(300, 300, 400), along(350, 250, 450)];
  for (const sheet of EVERY_WAY) {
    const after = lying(pinched(sheet, FRAME, from, to));
    for (const finger of [0, 1]) assertNear(toFrame(after, FRAME, toSheet(sheet, FRAME, from[finger])), to[finger]);
  }
});

test("two fingers on one spot leave a pose that can be painted", () => {
  const { zoom, centre } = pinched(lying(), FRAME, [FRAME, FRAME], [FRAME, FRAME]);
  assert.ok([zoom, ...centre].every(Number.isFinite));
});

test("a blank sheet takes the shape of its frame", () => {
  assert.deepEqual(sheetSize(FRAME), [1000, 750]);
  assert.deepEqual(sheetSize(FRAME, turned(UPRIGHT)), [750, 1000]);
});

test("a huge photo is scaled down, a small one is left, and a sliver keeps a pixel", () => {
  assert.deepEqual(scaledDown([6000, 8000], 2400), [1800, 2400]);
  assert.deepEqual(scaledDown([60, 80], 2400), [60, 80]);
  assert.deepEqual(scaledDown([9000, 1], 2400), [2400, 1]);
});
