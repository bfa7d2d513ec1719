interface ShownPicture {
  name: string;
  url: string;
  description: string;
  isUsed?: boolean;
}

/** What companion/boxes/pictures/ answers, and what sending.js adds. */
interface PictureAnswer extends Partial<ShownPicture> {
  pictures?: ShownPicture[];
  ticket?: string;
  note?: string;
  fault?: string;
  isAway?: boolean;
}
