// Notices each turn of the story once, on every device, and sets off its effect. A reload or a redraw has none.

import { find } from "../site/elements.js";
import { announce } from "../tables/screen.js";

const DARK_MS = 1500;

// `serial` rises with each card, error and solved puzzle, and falls on undo, which has no effect.
function standing() {
  const screen = find("#play, #over");
  const { serial, shape = "", question } = find("#news")?.dataset ?? {};
  const { about: story, deadEnds } = screen?.dataset ?? {};
  // Beside the box nobody types a fatal card, so a retrace is the first that the app hears of it.
  const mayDieUnseen = screen?.matches(".beside-box:not(.is-fatal)");
  return { screen: screen?.id, story, serial, shape, question, deadEnds, mayDieUnseen };
}

let before = standing();

/** @param {ReturnType<typeof standing>} now */
function turnTo(now) {
  if (now.story !== before.story || before.screen !== "play") return;
  if (now.screen === "over") return "end";
  if (before.mayDieUnseen && now.shape === "back" && Number(now.deadEnds) > Number(before.deadEnds)) return "died";
  if (Number(now.serial) > Number(before.serial)) return now.shape;
  if (now.serial === before.serial && now.question && now.question !== before.question) return "ask";
}

const padlock = () => import("./padlock.js").catch(() => {});

function dipLights() {
  const { classList } = document.documentElement;
  classList.add("lights-out");
  setTimeout(() => classList.remove("lights-out"), DARK_MS);
}

document.addEventListener("table:shown", () => {
  const now = standing();
  const turn = turnTo(now);
  before = now;
  if (turn) announce("story:turned", turn);
  // On a slow network the story may have moved on before the lock has arrived.
  if (turn === "right") padlock().then((loaded) => before.serial === now.serial && loaded?.springOpen());
  if (turn === "died") dipLights();
});
