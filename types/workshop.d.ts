// What the workshop's scripts hand to each other.

/** What was typed in one field, until it is saved. */
interface Edit {
  field: string;
  /** What was stored when the typing began. */
  seen: string;
  value: string;
  /** Names the field once its panel has been closed. */
  label: string;
  /** A number that lacks digits, say. It waits until its field is left. */
  isHalfTyped?: boolean;
  /** Why the server would not take it. It waits for the author. */
  stuck?: EditResult;
}

interface EditResult {
  state: "saved" | "conflict" | "refused";
  /** What is stored now. */
  value: string;
  message: string;
}

type SaveTrouble = "away" | "refused" | "gone";

interface HTMLElementEventMap {
  "htmx:configRequest": CustomEvent<{
    verb: string;
    path: string;
    formData: FormData;
    headers: Record<string, string>;
  }>;
}
