// The drawing pad, which both games use.

type Point = [x: number, y: number];

type Size = [width: number, height: number];

/** How a sheet lies on the screen. It is turned first, and then mirrored. */
interface Pose {
  /** Quarter turns clockwise, from 0 to 3. */
  turns: number;
  mirrored: boolean;
  /** At 1 the whole sheet just fits. */
  zoom: number;
  /** The point of the sheet that is in the middle of the screen. */
  centre: Point;
}

/** Its measures are in the sheet's units. */
interface Stroke {
  colour: string;
  width: number;
  points: Point[];
}

/** Its longer side is 1,000 units, and its middle is 0, 0. */
interface Sheet {
  size: Size;
  pose: Pose;
  strokes: Stroke[];
  /** Its name in the PhotoStore. */
  photo?: string;
}

/** Browsers store these, so a newer script may meet an older one's. */
interface Drawing {
  /** The story or the action that it belongs to. */
  about: string;
  sheet: Sheet;
  /** The sheet that was last cleared or replaced. */
  previous?: Sheet;
}

/** What tracing paper adds to a plain Pad. */
interface PadOwner {
  /** Paints what lies under the lines, in the sheet's units. */
  underlay(pen: CanvasRenderingContext2D): void;
  /** Stores whatever belongs with the drawing, or rejects. */
  keep(): Promise<void>;
  changed(): void;
}

/** Whom `followFingers` tells. The points are in CSS pixels from the canvas's corner. */
interface FingerWatcher {
  begin(at: Point): Stroke;
  extend(stroke: Stroke, to: Point): void;
  takeBack(stroke: Stroke): void;
  pinch(from: Point[], to: Point[]): void;
  lifted(): void;
}

/** Small enough to store. */
interface Photo {
  jpeg: ArrayBuffer;
  shape: Size;
}

/** A picture of the box, as a page shows it. */
interface Traceable {
  image: HTMLImageElement;
  shape: Size;
}
