// The brass lock that springs open for a right code. It is decoration: the banner has already told the verdict.

import { find } from "../site/elements.js";

const SHOWN_MS = 1600;
const TALLEST = 220;

const DRAWING = `
<svg xmlns="http://www.w3.org/2000/svg" class="sprung-lock" viewBox="0 -14 120 154" aria-hidden="true">
  <linearGradient id="padlock-brass" x2="1" y2=".6">
    <stop stop-color="#f8e7b0"/><stop offset=".4" stop-color="#d9b263"/><stop offset="1" stop-color="#8a6626"/>
  </linearGradient>
  <g class="shackle" fill="none" stroke-linecap="round">
    <path d="M36 64V38a24 24 0 0 1 48 0v52" stroke="#2b1f0b" stroke-width="16"/>
    <path d="M36 64V38a24 24 0 0 1 48 0v52" stroke="url(#padlock-brass)" stroke-width="12"/>
    <path d="M34 46v-8a26 26 0 0 1 22-26" stroke="#fff8dc" stroke-width="2"/>
    <path d="M39 58h4" stroke="#2b1f0b" stroke-width="4"/>
  </g>
  <path d="M24 60h72q10 0 10 10v26c0 26-20 40-46 40S14 122 14 96V70q0-10 10-10z"
        fill="url(#padlock-brass)" stroke="#2b1f0b" stroke-width="2.5"/>
  <path d="M26 67h68q5 0 5 5v24c0 21-16 33-39 33S21 117 21 96V72q0-5 5-5z" fill="none" stroke="#7a5a20"/>
  <path d="M29 75h0m62 0h0M33 112h0m54 0h0" stroke="#6b4e1a" stroke-width="5" stroke-linecap="round"/>
  <circle cx="60" cy="97" r="20" fill="#b88f3e" stroke="#f8e7b0" stroke-width="1.5"/>
  <path d="M56 98a7.5 7.5 0 1 1 8 0l3 12H53z" fill="#17110a"/>
</svg>`;

const putAway = () => document.querySelector(".sprung-lock")?.remove();

// Over the keys, which have done their work. Where they are not on show, over the verdict's own shape.
function place() {
  const keys = find("#keypad")?.getBoundingClientRect();
  return keys?.height ? keys : document.querySelector("#news > .icon")?.getBoundingClientRect();
}

export function springOpen() {
  putAway();
  const box = place();
  if (!box?.height) return;
  const padlock = /** @type {SVGElement} */ (new DOMParser().parseFromString(DRAWING, "text/html").body.firstChild);
  Object.assign(padlock.style, {
    left: `${box.left + box.width / 2}px`,
    top: `${box.top + box.height / 2}px`,
    height: `${Math.min(Math.max(box.height, 56), TALLEST)}px`,
  });
  document.body.append(padlock);
  setTimeout(() => padlock.remove(), SHOWN_MS);
}

for (const next of ["pointerdown", "keydown", "story:turned"]) document.addEventListener(next, putAway);
