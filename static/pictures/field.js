// The picture field of pictures/field.html. To the workshop it is a hidden input, which fires `change`,
// and a description, which is saved like any other field.

import { closest, findAll, need, say } from "../site/elements.js";
import { ask, upload } from "./sending.js";

/** @type {ShownPicture} */
const NONE = { name: "", url: "", description: "" };

class PictureField extends HTMLElement {
  /** The one before, for a slip of the finger. */
  #last = NONE;
  /** @type {ShownPicture[]} */
  #choices = [];
  #turn = 0;

  /** @type {Record<string, (button: HTMLElement) => void>} */
  #actions = {
    upload: () => this.#file.click(),
    browse: (button) => (button.getAttribute("aria-expanded") === "true" ? this.#showChoices(false) : this.#browse()),
    choose: (button) => this.#choose(this.#choices[Number(button.dataset.place)]),
    remove: () => this.#choose(NONE),
    "put-back": () => this.#choose(this.#last),
  };

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      const button = closest(event, "[data-do]");
      if (button) this.#actions[button.dataset.do ?? ""](button);
    });
    this.addEventListener("change", (event) => event.target === this.#file && this.#takeFile(event));
    this.addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
    this.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.classList.add("is-under-a-file");
    });
    this.addEventListener("dragleave", () => this.classList.remove("is-under-a-file"));
  }

  get #name() {
    return need("[type=hidden]", HTMLInputElement, this);
  }
  get #file() {
    return need("[type=file]", HTMLInputElement, this);
  }
  get #text() {
    return need("textarea", HTMLTextAreaElement, this);
  }
  get #thumbnail() {
    return need("img", HTMLImageElement, this);
  }
  /** @param {string} name */
  #part(name) {
    return need(`[data-part=${name}]`, HTMLElement, this);
  }

  /** @param {Event} event */
  #takeFile(event) {
    event.stopPropagation();
    const [file] = this.#file.files ?? [];
    if (file) this.#add(file);
    this.#file.value = ""; // or the same file could not be tried again
  }

  /** @param {Event} event @param {DataTransfer | null} transfer */
  receive(event, transfer) {
    this.classList.remove("is-under-a-file");
    const [file] = transfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    this.#add(file);
  }

  /** @param {File} file */
  async #add(file) {
    const turn = ++this.#turn;
    this.#tell({ status: this.dataset.adding });
    this.setAttribute("aria-busy", "true");
    const answer = await upload(this, file, false);
    if (turn !== this.#turn) return;
    if (answer.fault) {
      this.removeAttribute("aria-busy");
      this.#tell(answer);
      this.#part("library").hidden = Boolean(answer.isAway);
    } else this.#choose({ ...NONE, ...answer });
  }

  async #browse() {
    const { pictures = [], fault } = await ask(this, this.dataset.choices ?? "");
    this.#tell({ fault, status: fault || pictures.length ? "" : this.dataset.noChoices });
    this.#choices = pictures;
    const { content } = need("template", HTMLTemplateElement, this);
    const items = pictures.map(({ name, url, isUsed }, place) => {
      const item = document.importNode(content, true);
      need("button", HTMLElement, item).dataset.place = String(place);
      need("img", HTMLImageElement, item).src = url;
      need("span", HTMLElement, item).textContent = name;
      need("small", HTMLElement, item).hidden = Boolean(isUsed);
      return item;
    });
    need("ul", HTMLElement, this).replaceChildren(...items);
    this.#showChoices(pictures.length > 0);
  }

  /** @param {boolean} isOpen */
  #showChoices(isOpen) {
    this.#part("choices").hidden = this.#part("library").hidden = !isOpen;
    need("[data-do=browse]", HTMLElement, this).setAttribute("aria-expanded", String(isOpen));
    if (isOpen) this.#part("choices").scrollIntoView({ block: "nearest" });
  }

  /** @param {ShownPicture} picture */
  #choose(picture) {
    const hadFocus = this.contains(document.activeElement);
    this.#turn += 1;
    this.#showChoices(false);
    this.#tell({});
    if (picture.name !== this.#name.value) this.#show(picture);
    this.removeAttribute("aria-busy");
    // The button that was pressed may have gone.
    if (hadFocus) need("[data-do=upload]", HTMLElement, this).focus({ preventScroll: true });
  }

  /** @param {ShownPicture} picture */
  #show({ name, url, description }) {
    this.#last = { name: this.#name.value, url: this.#thumbnail.src, description: this.#text.value };
    this.#part("put-back").hidden = !this.#last.name;
    this.#part("chosen").hidden = !name;
    if (url) this.#thumbnail.src = url;
    this.#name.value = name;
    this.#text.value = description;
    Object.assign(this.#text.dataset, { field: `picture:${name}:description`, seen: description });
    this.#name.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** @param {{ status?: string, fault?: string }} words */
  #tell({ status = "", fault = "" }) {
    say(this.#part("status"), status);
    say(this.#part("fault"), fault);
  }
}

customElements.define("picture-field", PictureField);

/**
 * The first field in sight, in the smallest part of the page that has one and holds this element.
 * @param {Element | null} element @returns {PictureField | undefined}
 */
function fieldNear(element) {
  if (!element || element instanceof PictureField) return element ?? undefined;
  const inSight = findAll("picture-field", PictureField, element).find((field) => field.offsetParent);
  return inSight ?? fieldNear(element.parentElement);
}

document.addEventListener("paste", (event) => {
  // A word processor puts a picture of the words beside them.
  const isWords = closest(event, "input, textarea") && event.clipboardData?.types.includes("text/plain");
  if (!isWords) fieldNear(document.activeElement)?.receive(event, event.clipboardData);
});
