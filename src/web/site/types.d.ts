// The types that all the modules share. Files is the JSON from player_files.cpp.

type Game = import("./game.js").Game;

interface ListedFile {
  title: string;
  detail: string;
  date?: string;
  problem?: string;
  path: string;
}

interface Files {
  title: string;
  note: string;
  open: string;
  download: string;
  backUp: string;
  restore: string;
  openLink: string;
  pasteLink: string;
  close: string;
  unstored: string;
  groups: { heading: string; files: ListedFile[]; empty: string }[];
}

/** What imports.hpp asks for. */
interface Browser {
  putPixels(pixels: ImageData, x: number, y: number): void;
  useIcon(pixels: ImageData): void;
  useFont(bytes: Uint8Array<ArrayBuffer>): void;
  play(samples: Float32Array): void;
  queueMusic(samples: Float32Array): void;
  copy(text: string, request: number): void;
  share(text: string, link: string, request: number): void;
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  confirmStored(path: string, request: number): void;
  connect(): void;
  send(message: string): void;
  disconnect(): void;
  keyLabel(name: string): string;
  showView(view: View): void;
  showFiles(files: Files): void;
}

/** The files that the game sees, which are in memory. */
interface MemoryFiles {
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  analyzePath(path: string): { exists: boolean };
  stat(path: string): { mtime: Date };
  utime(path: string, accessed: number, modified: number): void;
  getPath(node: object): string;
  lookupPath(path: string): { node: { isFolder: boolean; contents: object } };
  write(stream: { node: object }, ...rest: unknown[]): number;
  rename(from: string, to: string): void;
  unlink(path: string): void;
}

interface Program {
  FS: MemoryFiles;
  ccall(name: string, result: "number", types: string[], values: unknown[]): number;
}
