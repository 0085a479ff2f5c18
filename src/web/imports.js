// The functions of imports.hpp. Emscripten copies them into serpiente.js.

addToLibrary({
  browser_put_pixels: (pixels, x, y, width, height) => {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
    Module.browser.putPixels(new ImageData(bytes, width, height), x, y);
  },
  browser_use_icon: (pixels, side) => {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * side * side);
    Module.browser.useIcon(new ImageData(bytes, side, side));
  },
  browser_use_font: (bytes, size) => Module.browser.useFont(HEAPU8.slice(bytes, bytes + size)),
  browser_play: (samples, count) =>
    Module.browser.play(new Float32Array(HEAPU8.buffer, samples, 2 * count)),
  browser_queue_music: (samples, count) =>
    Module.browser.queueMusic(new Float32Array(HEAPU8.buffer, samples, 2 * count)),
  browser_copy: (text, request) => Module.browser.copy(UTF8ToString(text), request),
  browser_share: (text, link, request) =>
    Module.browser.share(UTF8ToString(text), UTF8ToString(link), request),
  browser_download: (name, bytes, size) =>
    Module.browser.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)),
  browser_confirm_stored: (path, request) =>
    Module.browser.confirmStored(UTF8ToString(path), request),
  browser_connect: () => Module.browser.connect(),
  browser_send: (message) => Module.browser.send(UTF8ToString(message)),
  browser_disconnect: () => Module.browser.disconnect(),
  browser_visit: (link) => location.assign(UTF8ToString(link)),
  browser_can_vibrate: () => "vibrate" in navigator,
  browser_vibrate: (milliseconds) => navigator.vibrate(milliseconds),
  browser_key_label: (name) => Module.browser.keyLabel(UTF8ToString(name)).codePointAt(0) ?? 0,
  browser_show_view: (json) => Module.browser.showView(JSON.parse(UTF8ToString(json))),
  browser_show_files: (json) => Module.browser.showFiles(JSON.parse(UTF8ToString(json))),
});
