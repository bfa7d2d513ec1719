// A tune when someone gets free, and a chime when the table begins to wait for this phone.

import { play } from "./sound.js";

const CALLS = { free: "#winner", awaited: "[data-awaited]" };

const showing = () => Object.keys(CALLS).filter((name) => document.querySelector(CALLS[name]));

let before = showing();

document.addEventListener("table:shown", () => {
  const now = showing();
  for (const name of now) if (!before.includes(name)) play(name);
  before = now;
});
