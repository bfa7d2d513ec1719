// What the worker's modules pass to each other, and what they are given.

/** Written by building/site.py. */
declare const RELEASE: {
  base: string;
  hash: string;
  archives: Record<"runtime" | "libraries" | "app" | "assets", Archive>;
  /** The assets' media types, by their endings. */
  types: Record<string, string | null>;
};

/** Only for bundle.js. */
declare const process: { argv: string[] };

declare module "pyodide/pyodide.asm.mjs" {
  type Create = NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  type Module = Awaited<ReturnType<Create>> & { growMemory(size: number): void };
  export default function createModule(settings: object): Promise<Module>;
}

type Bytes = Uint8Array<ArrayBuffer>;
/** Files by name. */
type Files = Map<string, Bytes>;

interface Piece {
  hash: string;
  size: number;
}

interface Archive {
  hash: string;
  pieces: Piece[];
}

/** A request as bridge.py takes it. */
interface Asked {
  head: {
    method: string;
    url: string;
    headers: Record<string, string>;
    length: number;
    failure?: "refused" | "crashed";
  };
  body: Bytes;
}

type Answer = [status: number, headers: [string, string][], body: Bytes];

/** What has become of a file since it was stored. One that is gone has no chunks. */
interface Change {
  name: string;
  chunkCount: number;
  chunks: Map<number, Bytes>;
}

/** The part of Emscripten's file system that we use. */
interface FileSystem {
  analyzePath(path: string): { object: FileNode | null };
  mkdirTree(path: string): void;
  unlink(path: string): void;
  writeFile(path: string, content: Bytes, options: { canOwn: boolean }): void;
  write(stream: { node: FileNode; position: number }, from: Bytes, offset: number, length: number, at?: number): number;
}

interface FileNode {
  contents: Bytes;
  usedBytes: number;
}
