// An answer is typed a round before it is due, and a phone may reload a sleeping tab in between.

const STORAGE_KEY = "puzzle-draft";

const question = () => document.getElementById("question")?.textContent;

document.addEventListener("input", ({ target }) => {
  if (target.id !== "answer") return;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ question: question(), text: target.value }));
  } catch {
    // Where storage is blocked, the draft lasts as long as the page.
  }
});

try {
  const draft = JSON.parse(sessionStorage.getItem(STORAGE_KEY));
  const field = document.getElementById("answer");
  if (field && draft?.question === question()) field.value = draft.text;
} catch {
  // As above.
}
