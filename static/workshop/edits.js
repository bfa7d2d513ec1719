// What has been typed and is not saved yet. There is no page in here.

const LONGEST_BATCH = 20;

export class Edits {
  /** @type {Map<string, Edit>} */
  waiting;
  /** @type {Edit[]} Sent with no answer. It goes again as it was, or newer typing would clash with it. */
  inDoubt;

  /** @param {{ waiting?: Edit[], inDoubt?: Edit[] }} kept */
  constructor({ waiting = [], inDoubt = [] } = {}) {
    this.waiting = new Map(waiting.map((edit) => [edit.field, edit]));
    this.inDoubt = inDoubt;
  }

  toJSON() {
    return { waiting: this.all, inDoubt: this.inDoubt };
  }

  get all() {
    return [...this.waiting.values()];
  }

  get ready() {
    return this.all.filter((edit) => !edit.stuck && !edit.isHalfTyped);
  }

  get hasMoreToSend() {
    return this.inDoubt.length + this.ready.length > 0;
  }

  /** Typing on may mend a refusal, but only a choice ends a conflict. @param {Edit} edit */
  type(edit) {
    const { seen, stuck } = this.waiting.get(edit.field) ?? edit;
    this.waiting.set(edit.field, { ...edit, seen, stuck: stuck?.state === "conflict" ? stuck : undefined });
  }

  finishTyping() {
    for (const edit of this.all) edit.isHalfTyped = false;
  }

  nextBatch() {
    if (!this.inDoubt.length) this.inDoubt = this.ready.slice(0, LONGEST_BATCH).map((edit) => ({ ...edit }));
    return this.inDoubt;
  }

  /** @param {EditResult[]} results One for each edit of the batch. */
  answered(results) {
    for (const [place, sent] of this.inDoubt.entries()) {
      const [edit, result] = [this.waiting.get(sent.field), results[place]];
      if (!edit) continue;
      const isAsSent = edit.value === sent.value;
      if (result.state === "saved" && isAsSent) this.waiting.delete(sent.field);
      else if (result.state === "saved") edit.seen = result.value;
      else if (result.state === "conflict" || isAsSent) edit.stuck = result;
    }
    this.inDoubt = [];
  }

  /** @param {string} field */
  keepMine(field) {
    const edit = this.waiting.get(field);
    if (edit?.stuck) Object.assign(edit, { seen: edit.stuck.value, stuck: undefined });
  }

  /** @param {string} field */
  drop(field) {
    this.waiting.delete(field);
  }
}
