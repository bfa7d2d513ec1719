// Sending several pictures under their own names, one at a time, so that no request and no canvas is large.

import { find, need, say } from "../site/elements.js";
import { upload } from "./sending.js";

class PictureUploads extends HTMLElement {
  #sent = 0;
  /** @type {Promise<void> | undefined} */
  #sending;

  constructor() {
    super();
    this.addEventListener("change", () => {
      this.#sending = this.#sendAll().finally(() => (this.#sending = undefined));
    });
    // Its form waits for the last picture.
    this.closest("form")?.addEventListener("submit", async (event) => {
      if (!this.#sending) return;
      event.preventDefault();
      await this.#sending;
      if (!find("li", HTMLElement, this)) this.closest("form")?.submit();
    });
  }

  async #sendAll() {
    const input = need("[type=file]", HTMLInputElement, this);
    const remarks = need("ul", HTMLElement, this);
    const files = [...(input.files ?? [])];
    const total = this.#sent + files.length;
    input.disabled = true;
    remarks.replaceChildren();
    for (const file of files) {
      this.#count(total);
      const { fault, note, ticket } = await upload(this, file, true);
      if (!fault) this.#sent += 1;
      if (ticket) this.append(element("input", { type: "hidden", name: "pictures", value: ticket }));
      if (fault || note) remarks.append(element("li", { textContent: `${file.name}: ${fault || note}` }));
    }
    this.#count(total);
    Object.assign(input, { disabled: false, value: "" });
    if (this.hasAttribute("data-reloads") && this.#sent) this.#showNewOnes(remarks.hasChildNodes());
  }

  /** @param {number} total */
  #count(total) {
    say(need("[role=status]", HTMLElement, this), `${this.dataset.progress} ${this.#sent} / ${total}`);
  }

  /** @param {boolean} hasRemarks They must be read first. */
  #showNewOnes(hasRemarks) {
    if (hasRemarks) need("a", HTMLElement, this).hidden = false;
    else location.reload();
  }
}

/** @param {string} tag @param {object} properties */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

customElements.define("picture-uploads", PictureUploads);
