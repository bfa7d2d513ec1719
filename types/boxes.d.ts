// Typing in the backs of a deck. A card is named by its four digits.

/** A deck as the server has it. */
interface Deck {
  size: number | null;
  numbers: string[];
  /** By card, the story that it begins. */
  stories: Record<string, number>;
}

interface SavedDeck extends Deck {
  /** By card, why the server did not take its change. */
  refusals: Record<string, string>;
}

type Verdict = {
  name: "first" | "repeat" | "full" | "disorder" | "added";
  card: string;
  story?: number;
  previous?: string;
  isFlag?: boolean;
  adds?: boolean;
};

interface Flag {
  words: string;
  /** The other card that may be the mistyped one. */
  previous?: string;
}

/** Why a batch of changes was not saved. */
type Trouble = "away" | "refused";

interface SaverOptions {
  url: string;
  csrfToken: string;
  onSaved(deck: SavedDeck): void;
  onFailed(): void;
}
