// The functions that system_font.cpp calls. Emscripten copies them into serpiente.js.

addToLibrary({
  browser_measure_text: (text, size) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.font = `bold ${size}px sans-serif`;
    return context.measureText(UTF8ToString(text)).width;
  },
  browser_draw_text: (text, size, mask, x, y, width, height) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.font = `bold ${size}px sans-serif`;
    context.fillText(UTF8ToString(text), x, y);
    const { data } = context.getImageData(0, 0, width, height);
    for (let i = 0; i < width * height; i++) HEAPU8[mask + i] = data[4 * i + 3];
  },
});
