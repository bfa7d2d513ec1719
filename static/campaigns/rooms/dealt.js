// A room's dealt pieces. The server says who holds which, and this turns over those of this device.

import { closest, find, findAll, need, say } from "../../site/elements.js";
import { heldUp, waiting } from "../../tables/outbox.js";
import { fieldOf, isMove } from "../../tables/queue.js";

/** @typedef {{ number: number, element: HTMLDetailsElement, others: number, isMine: boolean }} Piece */

/** @param {string} key @param {string} fresh @returns {string} What is stored there, which is `fresh` at first. */
function kept(key, fresh) {
  try {
    localStorage[key] ??= fresh;
    return localStorage[key];
  } catch {
    return fresh;
  }
}

const holder = kept("holder", crypto.getRandomValues(new Uint32Array(2)).join("-"));

/** @param {HTMLElement} room @param {Tap[]} taps */
const lastTapIn = (room, taps) =>
  taps.findLast((tap) => isMove(tap, "hold") && fieldOf(tap, "envelope") === room.dataset.dealt);

/** With this device's taps that are not saved yet. @param {HTMLElement} room @returns {Piece[]} */
function piecesIn(room) {
  const tap = lastTapIn(room, waiting());
  // The server may deal a different one, so the one asked for is shown only once the answer is slow.
  const hoped = tap && lastTapIn(room, heldUp()) ? fieldOf(tap, "another") : "";
  const taken = tap && [...fieldOf(tap, "pieces").split(" "), hoped];
  return findAll("[data-piece]", HTMLDetailsElement, room).map((element) => {
    const { piece = "", holders = "" } = element.dataset;
    const all = holders.split(" ").filter(Boolean);
    const isMine = taken ? taken.includes(piece) : all.includes(holder);
    return { number: Number(piece), element, others: all.filter((each) => each !== holder).length, isMine };
  });
}

/** At random, so that phones that are cut off do not all pick the same. @param {Piece[]} pieces */
function leastHeld(pieces) {
  const left = pieces.filter((piece) => !piece.isMine);
  const fewest = Math.min(...left.map((piece) => piece.others));
  const best = left.filter((piece) => piece.others === fewest);
  return best[Math.floor(Math.random() * best.length)];
}

/** @param {HTMLElement} room @param {Piece[]} pieces @param {Piece} [another] */
function hold(room, pieces, another) {
  const form = need("form", HTMLFormElement, room);
  const fields = { holder, pieces: pieces.map((piece) => piece.number).join(" "), another: another?.number ?? "" };
  for (const [name, value] of Object.entries(fields)) {
    need(`[name=${name}]`, HTMLInputElement, form).value = String(value);
  }
  need("[type=submit]", HTMLElement, form).click();
}

/** @param {HTMLElement} within @param {Record<string, boolean>} conditions */
function showIf(within, conditions) {
  for (const [name, holds] of Object.entries(conditions)) {
    for (const each of findAll(`[data-if=${name}]`, HTMLElement, within)) each.hidden = !holds;
  }
}

/** @param {HTMLElement} room */
function showHand(room) {
  const pieces = piecesIn(room);
  for (const { element, others, isMine } of pieces) {
    element.open = isMine;
    showIf(element, {
      free: !isMine && !others,
      theirs: !isMine && others > 0,
      mine: isMine && !others,
      shared: isMine && others > 0,
    });
  }
  const free = pieces.filter((piece) => !piece.isMine && !piece.others).length;
  const mine = pieces.filter((piece) => piece.isMine).length;
  say(need(".free-count", HTMLElement, room), String(free));
  showIf(room, { "some-free": free > 0, more: mine < pieces.length, holding: mine > 0 });
}

/** A device that has put its pieces back, such as a tablet in the middle, is left alone. @param {HTMLElement} room */
function dealOnFirstLook(room) {
  const hasHadOne = room.dataset.dealtTo?.split(" ").includes(holder) || lastTapIn(room, waiting());
  if (!hasHadOne) hold(room, [], leastHeld(piecesIn(room)));
}

const looks = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting && target instanceof HTMLElement) dealOnFirstLook(target);
  }
});

function show() {
  for (const room of findAll("[data-dealt]")) {
    showHand(room);
    looks.observe(room);
  }
}

document.addEventListener("click", (event) => {
  const room = closest(event, "[data-dealt]");
  const button = closest(event, "summary, [data-deal]");
  if (!room || !button) return;
  event.preventDefault();
  const pieces = piecesIn(room);
  const mine = pieces.filter((piece) => piece.isMine);
  const turned = pieces.filter((piece) => piece.isMine !== (piece.element === button.parentElement));
  const { deal } = button.dataset;
  if (deal === "another") hold(room, mine, leastHeld(pieces));
  else if (deal) hold(room, deal === "all" ? pieces : []);
  else hold(room, turned);
  if (button.hidden) find("summary", HTMLElement, room)?.focus({ preventScroll: true });
});

show();
document.addEventListener("outbox:changed", show);
document.addEventListener("table:shown", show);
