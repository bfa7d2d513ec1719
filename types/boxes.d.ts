// Typing in the backs of a deck. A card is named by its four digits.

/** A deck as the server has it. */
interface Deck {
  size: number | null;
  numbers: string[];
  /** By card, the story that it begins. */
  stories: Record<string, number>;
  /** The rest is a campaign's alone. This counts the box's own numbers, which players are not shown. */
  unnamed?: number;
  doubts?: Doubt[];
  /** Cards that the group has taken, though the deck is full without them. */
  lacks?: string[];
}

/** A card that was typed after a higher one. Either may be mistyped. */
interface Doubt {
  card: string;
  after: string;
}

/** A deck is "held" while something in it needs a second look. */
type DeckStage = "typing" | "held" | "complete";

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

/** Why a batch of changes was not saved. */
type Trouble = "away" | "refused";

interface SaverOptions {
  url: string;
  csrfToken: string;
  onSaved(deck: SavedDeck, batch: string[]): void;
  onFailed(): void;
}
