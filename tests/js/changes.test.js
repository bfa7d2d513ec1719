import assert from "node:assert/strict";
import { test } from "node:test";
import { CHUNK_BYTES, ChangeWatcher } from "../../asylum/offline/worker/changes.js";

const NAME = "asylum.sqlite3";
const PATH = `/data/${NAME}`;

/** As much of Emscripten's file system as the watcher meets. */
function fileSystem() {
  const nodes = new Map();
  const resize = (node, size) => {
    const contents = new Uint8Array(size + 100);
    contents.set(node.contents.subarray(0, Math.min(size, node.usedBytes)));
    Object.assign(node, { contents, usedBytes: size });
  };
  return {
    nodes,
    resize,
    analyzePath: (path) => ({ object: nodes.get(path) ?? null }),
    unlink: (path) => nodes.delete(path),
    writeFile: (path, contents) => nodes.set(path, { contents, usedBytes: contents.length }),
    write({ node, position }, from, offset, length, at = position) {
      resize(node, Math.max(node.usedBytes, at + length));
      node.contents.set(from.subarray(offset, offset + length), at);
    },
  };
}

function watching(size) {
  const system = fileSystem();
  const watcher = new ChangeWatcher(system);
  watcher.lay(new Map([[NAME, new Uint8Array(size)]]));
  return { system, watcher };
}

test("a small write to a large file changes only the chunks that it touches", () => {
  const { system, watcher } = watching(600 * CHUNK_BYTES);
  assert.deepEqual(watcher.take(), []);
  system.write({ node: system.nodes.get(PATH), position: 0 }, Uint8Array.of(1, 2), 0, 2, 8 * CHUNK_BYTES - 1);
  const [change, ...others] = watcher.take();
  assert.deepEqual([change.chunkCount, [...change.chunks.keys()], others], [600, [7, 8], []]);
  assert.deepEqual(watcher.take(), []);
});

test("laying the stored files again forgets what was written, and files that were not stored", () => {
  const { system, watcher } = watching(10);
  system.writeFile("/data/cookies.json", Uint8Array.of(1));
  watcher.lay(new Map([[NAME, Uint8Array.of(5)]]));
  assert.deepEqual([[...system.nodes.keys()], watcher.take()], [[PATH], []]);
});

test("whatever is written, cut short, replaced or deleted, the stored chunks add up to the file", () => {
  let seed = 15;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const someBytes = () => new Uint8Array(1 + random(2 * CHUNK_BYTES)).fill(1 + random(255));
  const { system, watcher } = watching(0);
  const stored = [];
  for (let request = 0; request < 300; request++) {
    for (let step = random(4); step > 0; step--) {
      const [node, bytes, kind] = [system.nodes.get(PATH), someBytes(), random(10)];
      if (!node || kind === 0) system.writeFile(PATH, bytes);
      else if (kind === 1) system.unlink(PATH);
      else if (kind === 2) system.resize(node, random(node.usedBytes + 1));
      else system.write({ node, position: random(node.usedBytes + 1) }, bytes, 0, bytes.length);
    }
    for (const { chunks, chunkCount } of watcher.take()) {
      for (const [index, chunk] of chunks) stored[index] = chunk;
      stored.length = chunkCount;
    }
    const { contents = new Uint8Array(), usedBytes } = system.nodes.get(PATH) ?? {};
    assert.ok(Buffer.concat(stored).equals(contents.subarray(0, usedBytes)), `after request ${request}`);
  }
});
