// Copying and sharing the summary. Over plain HTTP there is neither a clipboard API nor a share sheet, so
// the text is selected and copied the old way. If even that fails, it is left selected.

const summary = document.getElementById("summary");

function offerCopying(button, status) {
  button.hidden = false;
  button.addEventListener("click", () => {
    summary.focus();
    summary.setSelectionRange(0, summary.value.length);
    status.textContent = document.execCommand("copy") ? button.dataset.copied : button.dataset.selected;
  });
}

function offerSharing(button) {
  button.hidden = false;
  // Closing the share sheet rejects the promise, and needs no answer.
  button.addEventListener("click", () => navigator.share({ text: summary.value }).catch(() => {}));
}

if (summary) {
  offerCopying(document.getElementById("copy"), document.getElementById("copy-status"));
  if (navigator.share) offerSharing(document.getElementById("share"));
}
