// The entry for the first visit. The host has only the files that this page names, so it imports none.

const RETRY_MS = 5000;
const LOOK_MS = 200;

const root = document.documentElement;
const sections = [...document.querySelectorAll("main")];
const spoken = navigator.languages.map((tag) => sections.find((each) => each.lang === tag.split("-")[0]));
const page = spoken.find(Boolean) ?? sections[0];
let stage = "";

for (const section of sections) if (section !== page) section.remove();
page.hidden = false;
root.lang = page.lang;

/** @param {string} name */
function showStage(name) {
  stage = name;
  for (const part of page.querySelectorAll("[data-stage]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-stage~="${name}"]`));
  }
}

/** @param {string} name @param {string} words */
function fill(name, words) {
  for (const place of page.querySelectorAll(`[data-fill="${name}"]`)) place.textContent = words;
}

/** @param {number} bytes */
const megabytes = (bytes) =>
  (bytes / 1e6).toLocaleString(page.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {WorkerNews} news */
function hear(news) {
  if (stage === "ready") return; // it is about a later release
  if (news.is === "not-installed") {
    fill("cause", news.cause);
    showStage(news.forWantOfRoom ? "no-room" : "failed");
  } else if (news.is === "broken-off") {
    showStage(news.is);
  } else if ("done" in news) {
    Object.assign(page.querySelector("progress") ?? {}, { max: news.of, value: news.done });
    fill("amount", `${megabytes(news.done)} / ${megabytes(news.of)}`);
    showStage(news.is);
  }
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Says whether a worker has taken over.
async function install() {
  const registration = await navigator.serviceWorker.register(document.body.dataset.worker ?? "");
  // WebKit can fail to tell a page of a worker's changes of state.
  while (!registration.active && (registration.installing || registration.waiting)) await pause(LOOK_MS);
  return Boolean(registration.active);
}

async function keepTrying() {
  while (!(await install().catch(noteRefusal))) {
    await pause(RETRY_MS);
    if (["no-room", "failed", "unable"].includes(stage)) return;
    showStage("broken-off"); // also when the browser has stopped a slow download
  }
  showStage("ready");
  // Or the browser may clear the games when it wants room.
  navigator.storage?.persist?.();
}

/** @param {Error} error A TypeError is the network's. */
function noteRefusal(error) {
  showStage(error instanceof TypeError ? "broken-off" : "unable");
}

if (!isSecureContext) {
  showStage("insecure");
} else if (!navigator.serviceWorker || !window.WebAssembly || !window.DecompressionStream) {
  showStage("unable");
} else {
  navigator.serviceWorker.onmessage = ({ data }) => hear(data);
  showStage("downloading");
  keepTrying();
}
