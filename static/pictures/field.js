// The picture field of pictures/field.html. To its form it is one hidden input, which fires `change`.

import { closest, findAll, need, say } from "../site/elements.js";
import { Description, unsavedFor } from "./description.js";
import { ask, upload } from "./sending.js";

/** @type {ShownPicture} */
const NONE = { name: "", url: "", description: "" };

class PictureField extends HTMLElement {
  /** @type {Description | undefined} */
  #description;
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
    "keep-mine": () => this.#settle(this.#text.value),
    "take-theirs": () => this.#settle(this.#description?.theirs ?? ""),
  };

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      const button = closest(event, "[data-do]");
      if (button) this.#actions[button.dataset.do ?? ""](button);
    });
    for (const type of ["input", "change"]) this.addEventListener(type, (event) => this.#edited(event));
    this.addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
    this.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.classList.add("is-under-a-file");
    });
    this.addEventListener("dragleave", () => this.classList.remove("is-under-a-file"));
  }

  connectedCallback() {
    // Its children may not have been parsed yet.
    queueMicrotask(() => this.#resumeTyping());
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
  #edited(event) {
    // The workshop saves a description along with its own fields.
    if (event.target === this.#name || closest(event, "textarea[data-field]")) return;
    event.stopPropagation();
    if (event.target === this.#text) {
      if (event.type === "input") this.#describing().type(this.#text.value);
      else this.#description?.save();
    } else if (event.type === "change") {
      const [file] = this.#file.files ?? [];
      if (file) this.#add(file);
      this.#file.value = ""; // or the same file could not be tried again
    }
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
    this.#part("clash").hidden = true;
    if (url) this.#thumbnail.src = url;
    this.#name.value = name;
    this.#text.value = this.#text.defaultValue = description;
    this.#description = undefined;
    this.#resumeTyping();
    this.#announce();
  }

  #resumeTyping() {
    const description = unsavedFor(this.dataset.describe ?? "", this.#name.value);
    if (!description) return;
    this.#text.value = description.typed;
    this.#follow(description);
    this.#showClash();
  }

  #describing() {
    if (this.#description?.name === this.#name.value) return this.#description;
    const url = this.dataset.describe ?? "";
    return this.#follow(
      new Description(url, this.#name.value, this.#text.defaultValue, (sent) => ask(this, url, sent)),
    );
  }

  /** @param {Description} description */
  #follow(description) {
    this.#description = description;
    description.onAnswer = (answer) => {
      if (description !== this.#description) return;
      this.#tell(answer);
      this.#showClash();
      if (!description.isStuck) this.#announce();
    };
    return description;
  }

  #showClash() {
    const theirs = this.#description?.theirs;
    this.#part("clash").hidden = theirs === undefined;
    say(need("q", HTMLElement, this), theirs ?? "");
  }

  /** @param {string} text */
  #settle(text) {
    this.#text.value = text;
    this.#description?.settle(text);
    this.#showClash();
    this.#text.focus();
  }

  /** @param {{ status?: string, fault?: string }} words */
  #tell({ status = "", fault = "" }) {
    say(this.#part("status"), status);
    say(this.#part("fault"), fault);
  }

  #announce() {
    this.#name.dispatchEvent(new Event("change", { bubbles: true }));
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
