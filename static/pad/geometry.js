// Where a sheet lies in its frame. A point of the frame is in CSS pixels from its top left corner.

const LONGER_SIDE = 1000;
// Half size shows what was written in the margins before the sheet was turned.
export const ZOOMS = [0.5, 1, 1.5, 2.5, 4, 6];
const [LEAST_ZOOM, MOST_ZOOM] = [Math.min(...ZOOMS), Math.max(...ZOOMS)];

/** @type {Pose} */
export const UPRIGHT = { turns: 0, mirrored: false, zoom: 1, centre: [0, 0] };

/** @typedef {Pick<Sheet, "size" | "pose">} Lying */

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {Point} point @param {number} turns @returns {Point} */
const rotate = ([x, y], turns) => (turns % 4 ? rotate([-y, x], turns - 1) : [x, y]);

/** @param {Size} size @param {Pose} pose @returns {Size} */
const asTurned = ([width, height], { turns }) => (turns % 2 ? [height, width] : [width, height]);

/** @param {Point} one @param {Point} two */
export const distance = (one, two) => Math.hypot(one[0] - two[0], one[1] - two[1]);

/** @param {Point} one @param {Point} two @returns {Point} */
const between = (one, two) => [(one[0] + two[0]) / 2, (one[1] + two[1]) / 2];

/** @param {Size} frame */
const middleOf = (frame) => between([0, 0], frame);

/** @param {Size} shape @returns {Size} The size of a sheet that has this shape when it lies in this pose. */
export function sheetSize(shape, pose = UPRIGHT) {
  const scale = LONGER_SIDE / Math.max(...shape);
  return asTurned([shape[0] * scale, shape[1] * scale], pose);
}

/** @param {Size} size @param {number} longest @returns {Size} In whole pixels, and never enlarged. */
export function scaledDown(size, longest) {
  const scale = Math.min(1, longest / Math.max(...size));
  return [Math.max(1, Math.round(size[0] * scale)), Math.max(1, Math.round(size[1] * scale))];
}

/** @param {Lying} sheet @param {Size} frame */
export function pixelsPerUnit({ size, pose }, frame) {
  const [width, height] = asTurned(size, pose);
  return pose.zoom * Math.min(frame[0] / width, frame[1] / height);
}

/** @param {Lying} sheet @param {Size} frame @param {Point} point @returns {Point} */
export function toFrame(sheet, frame, point) {
  const { turns, mirrored, centre } = sheet.pose;
  const scale = pixelsPerUnit(sheet, frame);
  const [x, y] = rotate([point[0] - centre[0], point[1] - centre[1]], turns);
  return [frame[0] / 2 + (mirrored ? -x : x) * scale, frame[1] / 2 + y * scale];
}

/** @param {Lying} sheet @param {Size} frame @param {Point} point @returns {Point} */
export function toSheet(sheet, frame, point) {
  const { turns, mirrored, centre } = sheet.pose;
  const scale = pixelsPerUnit(sheet, frame);
  const [across, down] = [(point[0] - frame[0] / 2) / scale, (point[1] - frame[1] / 2) / scale];
  const [x, y] = rotate([mirrored ? -across : across, down], 4 - turns);
  return [centre[0] + x, centre[1] + y];
}

/** `toFrame`, as a canvas takes it.
 * @param {Lying} sheet @param {Size} frame @returns {[number, number, number, number, number, number]} */
export function matrix(sheet, frame) {
  const [x, y] = toFrame(sheet, frame, [0, 0]);
  const [across, down] = [toFrame(sheet, frame, [1, 0]), toFrame(sheet, frame, [0, 1])];
  return [across[0] - x, across[1] - y, down[0] - x, down[1] - y, x, y];
}

/** Clockwise as the player sees it, which in a mirror is the other way. @param {Pose} pose @returns {Pose} */
export const turned = (pose) => ({ ...pose, turns: (pose.turns + (pose.mirrored ? 3 : 1)) % 4 });

/** @param {Pose} pose @returns {Pose} */
export const flipped = (pose) => ({ ...pose, mirrored: !pose.mirrored });

/** Zooms, and brings what was at `from` to `to`. The sheet cannot be pushed out of sight, and comes back to the
 * middle as it is zoomed out.
 * @param {Lying} sheet @param {Size} frame @param {number} zoom @param {Point} from @param {Point} to @returns {Pose} */
function carried(sheet, frame, zoom, from, to) {
  const { size } = sheet;
  const pose = { ...sheet.pose, zoom: clamp(zoom, LEAST_ZOOM, MOST_ZOOM) };
  const [held, there] = [toSheet(sheet, frame, from), toSheet({ size, pose }, frame, to)];
  const reach = clamp(pose.zoom - 1, 0, 1) / 2;
  /** @param {0 | 1} axis */
  const along = (axis) => clamp(pose.centre[axis] + held[axis] - there[axis], -size[axis] * reach, size[axis] * reach);
  return { ...pose, centre: [along(0), along(1)] };
}

/** @param {Lying} sheet @param {Size} frame @param {"in" | "out"} way */
export function zoomed(sheet, frame, way) {
  const { zoom } = sheet.pose;
  const next = way === "in" ? ZOOMS.find((step) => step > zoom) : ZOOMS.findLast((step) => step < zoom);
  return carried(sheet, frame, next ?? zoom, middleOf(frame), middleOf(frame));
}

/** Looks a third of the frame further. @param {Lying} sheet @param {Size} frame @param {Point} direction */
export function shifted(sheet, frame, [across, down]) {
  const [x, y] = middleOf(frame);
  return carried(sheet, frame, sheet.pose.zoom, [x + (across * frame[0]) / 3, y + (down * frame[1]) / 3], [x, y]);
}

/** Follows two fingers. @param {Lying} sheet @param {Size} frame @param {Point[]} from @param {Point[]} to */
export function pinched(sheet, frame, from, to) {
  const spread = distance(to[0], to[1]) / Math.max(1, distance(from[0], from[1]));
  return carried(sheet, frame, sheet.pose.zoom * spread, between(from[0], from[1]), between(to[0], to[1]));
}
