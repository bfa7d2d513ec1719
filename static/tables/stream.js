// The entry for following a server: keeping the screen live.
//
// A browser has six connections to a server for all its tabs, and a stream holds one for good. So only the
// tab used last has a stream. It passes on what it hears, and any other visible tab also polls.

import "./leaving.js";
import { leave, poll, showOnline } from "./connection.js";
import { queue } from "./outbox.js";
import { setServerTime, show, tableUrl } from "./screen.js";

const TICK_MS = 1000;
const POLL_MS = 2000;
const SILENCE_MS = 25_000; // two heartbeats missed
const SLEPT_MS = 5000;

const streamUrl = `${tableUrl}events?html=${document.documentElement.lang}`;
const tabs = window.BroadcastChannel && new BroadcastChannel("streams");

/** @type {EventSource | null} */
let stream = null;
let claim = 0; // when this tab last asked for the stream; 0 while another tab has it
let heardAt = 0;
let tickedAt = Date.now();
let polls = 0; // under way

function heard() {
  heardAt = Date.now();
  showOnline(true);
}

function closeStream() {
  stream?.close();
  stream = null;
}

function openStream() {
  closeStream();
  heardAt = Date.now();
  let isFirst = true;
  stream = new EventSource(streamUrl);
  stream.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
    heard();
    show(data, isFirst);
    tabs?.postMessage({ streamUrl, data });
    if (isFirst) queue.flush();
    isFirst = false;
  };
  stream.addEventListener("heartbeat", (/** @type {MessageEvent<string>} */ { data }) => {
    heard();
    setServerTime(Number(data));
  });
  stream.addEventListener("gone", () => {
    closeStream();
    leave();
  });
  // The browser's own retry gives up for good after a 502, and does not say why. A poll finds out.
  stream.onerror = closeStream;
}

async function catchUp() {
  polls++;
  if (await poll()) {
    heard();
    if (claim && !stream && !document.hidden) openStream();
  }
  polls--;
}

function takeStream() {
  if (document.hidden) return;
  claim = Date.now() + Math.random();
  tabs?.postMessage({ claim });
  openStream();
}

function giveUpStream() {
  if (claim) tabs?.postMessage({ free: true });
  claim = 0;
  closeStream();
}

tabs?.addEventListener("message", (/** @type {MessageEvent<TabMessage>} */ { data: message }) => {
  if ("claim" in message && message.claim > claim) {
    claim = 0;
    closeStream();
  } else if ("free" in message && !claim) {
    takeStream();
  } else if ("data" in message && message.streamUrl === streamUrl) {
    show(message.data);
  }
});

// iOS drops a background stream without a word, so silence and a gap in our own ticking both mean: reconnect.
setInterval(() => {
  const now = Date.now();
  const slept = Math.abs(now - tickedAt) > SLEPT_MS;
  tickedAt = now;
  if (document.hidden) return;
  if (slept || now - heardAt > SILENCE_MS) closeStream();
  if (!polls && !stream && (claim || slept || now - heardAt >= POLL_MS)) catchUp();
}, TICK_MS);

document.addEventListener("visibilitychange", () => (document.hidden ? giveUpStream() : takeStream()));
addEventListener("pageshow", (event) => event.persisted && takeStream());
addEventListener("pagehide", giveUpStream);
addEventListener("focus", () => claim || takeStream());
addEventListener("online", takeStream);
// A server on this very machine stays within reach with no network, so ask it rather than assume.
addEventListener("offline", () => {
  closeStream();
  catchUp();
});
addEventListener("DOMContentLoaded", takeStream);
