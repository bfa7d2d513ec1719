// A tune when someone gets free, and a chime when the table begins to wait for this device.

import { play } from "./sound.js";

/** @type {Record<string, "free" | "awaited">} */
const CALLS = {
  "#winner": "free",
  "[data-awaited]": "awaited",
  "[data-offered]": "awaited",
  "#asking .banner": "awaited",
};

const showing = () => Object.keys(CALLS).filter((selector) => document.querySelector(selector));

let before = showing();

document.addEventListener("table:shown", () => {
  const now = showing();
  const fresh = now.find((selector) => !before.includes(selector));
  before = now;
  if (!fresh) return;
  play(CALLS[fresh]);
  // What calls is at the top, and a player may have scrolled down to their gates.
  if (!document.activeElement?.matches("input")) scrollTo({ top: 0 });
});
