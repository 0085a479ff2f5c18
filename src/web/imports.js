// The functions of page.hpp. Emscripten copies them into serpiente.js.

addToLibrary({
  page_put_pixels: (pixels, x, y, width, height) => {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
    Module.page.putPixels(new ImageData(bytes, width, height), x, y);
  },
  page_use_icon: (pixels, side) => {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * side * side);
    Module.page.useIcon(new ImageData(bytes, side, side));
  },
  page_use_font: (bytes, size) => Module.page.useFont(HEAPU8.slice(bytes, bytes + size)),
  page_play: (samples, count, rate) =>
    Module.page.play(new Float32Array(HEAPU8.buffer, samples, count), rate),
  page_copy: (text, request) => Module.page.copy(UTF8ToString(text), request),
  page_confirm_stored: (path, request) => Module.page.confirmStored(UTF8ToString(path), request),
  page_key_label: (name) => Module.page.keyLabel(UTF8ToString(name)).codePointAt(0) ?? 0,
  page_show_view: (json) => Module.page.showView(JSON.parse(UTF8ToString(json))),
  page_show_files: (json) => Module.page.showFiles(JSON.parse(UTF8ToString(json))),
});
