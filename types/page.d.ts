// What a page has beyond the standard library: htmx, and the events by which its scripts hear of each other.

/** The part of htmx 2 that we use. */
declare const htmx: {
  config: { timeout: number };
  /** Rejects when no answer comes. Without a `target`, the answer goes to the `source`. */
  ajax(
    verb: "GET" | "POST",
    url: string,
    context: {
      source: Element;
      target?: Element;
      swap: "morph" | "innerHTML" | "outerHTML";
      headers?: Record<string, string>;
      values?: FormData | Record<string, string | number | string[]>;
    },
  ): Promise<void>;
  swap(target: Element, html: string, how: { swapStyle: "morph" }, options: { contextElement: Element }): void;
  process(added: Element): void;
  defineExtension(
    name: string,
    extension: {
      isInlineSwap(style: string): boolean;
      handleSwap(style: string, target: Element, fragment: DocumentFragment): boolean;
    },
  ): void;
};

/** Only Safari has these. */
interface Navigator {
  /** On iOS: whether the page was opened from the Home Screen. */
  standalone?: boolean;
  audioSession?: { type: "auto" | "playback" };
}

interface HTMLElementEventMap {
  "htmx:afterRequest": CustomEvent<{ xhr: XMLHttpRequest }>;
  "htmx:beforeSwap": CustomEvent<{ xhr: XMLHttpRequest }>;
}

/** Each event that `announce` sends to the document, with its detail. */
interface Announcements {
  "clock:ticked": { score: number };
  /** A new verdict's shape, "end", or "died" for a death that only a retrace told of. */
  "story:turned": string;
  "connection:changed": null;
  "outbox:changed": null;
  "server:reached": Contact;
  "table:shown": { changed: boolean };
  /** A tap that was made before a reload has no form. */
  "tap:answered": { tap: Tap; form?: HTMLFormElement; outcome: Outcome };
  "tap:made": { tap: Tap; form: HTMLFormElement };
  "tool:shown": null;
}

type AnnouncedEvents = { [Name in keyof Announcements]: CustomEvent<Announcements[Name]> };

interface DocumentEventMap extends AnnouncedEvents {}

interface WindowEventMap extends AnnouncedEvents {}

/** A click, as the guard against double taps remembers it. */
interface Touched {
  /** In milliseconds since this page began. */
  time: number;
  x: number;
  y: number;
  /** What the control under it would do. */
  means: string;
}

/** Gives the first element that matches both the selector and the class, or else `Missing`. */
type Finder<Missing> = <T extends Element = HTMLElement>(
  selector: string,
  kind?: new () => T,
  within?: ParentNode,
) => NoInfer<T> | Missing;

// iOS 15.4 has ES2022 and this, but not the rest of ES2023.
interface Array<T> {
  findLast(matches: (item: T) => boolean): T | undefined;
}
