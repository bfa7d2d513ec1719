// What the scripts of a table's page pass to each other, whatever the game.

/** A move on its way to the server. Browsers store these, so a newer script may meet an older one's. */
interface Tap {
  /** Sent as `request_id`, by which the server knows a repeat. */
  id: string;
  /** The address that it is posted to. */
  action: string;
  /** The form's fields, URL-encoded. */
  fields: string;
  /** The page that it was made on. */
  device: string;
  /** The version of the table that was on show. */
  seen: string | number;
  /** When it was made, by this device's clock. */
  at: number;
  label: string;
  /** Undo skips it, as it does a pause. */
  passedOver: boolean;
  /** Why it was not counted. With this it stays on the device, and is not sent. */
  why?: string;
  /** For a code whose question is still open: the sheet's serial when that was last on show. */
  askedAt?: number;
}

type Outcome = "made" | "stale" | "refused" | "failed";

/** What an attempt to send found out. `gone` means that the table is no longer at this address. */
interface Contact {
  reached: boolean;
  gone: boolean;
}

/** Where a Queue sends its taps. */
interface TapServer {
  hasToken(): boolean;
  renewToken(): Promise<unknown>;
  /** Gives the answer's status. With no answer, it gives 0 or rejects. */
  send(tap: Tap): Promise<number>;
}

/** Whom a Queue tells how its taps fare. */
interface QueueWatcher {
  changed(): void;
  tried(contact: Contact): void;
  answered(tap: Tap, outcome: Outcome): void;
}

/** One tab to the others: it takes the stream, gives it up, or passes on what it heard there. */
type TabMessage = { claim: number } | { free: true } | { streamUrl: string; data: string };

type Note = [hertz: number, delaySeconds: number, lengthSeconds: number];

interface Tune {
  wave: OscillatorType;
  notes: Note[];
  /** It rings like a bell. */
  fades?: boolean;
}
