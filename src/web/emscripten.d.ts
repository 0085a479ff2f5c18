// What Emscripten gives imports.js.

declare function addToLibrary(functions: Record<string, (...values: number[]) => unknown>): void;
declare function UTF8ToString(address: number): string;
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare const Module: { browser: Browser };
