// Plays the mixer's samples. A running AudioContext keeps the processor awake, so it is suspended
// after a silence.

const idleTime = 3000; // Milliseconds; longer than the longest sound.

/** @type {AudioContext | undefined} */
let context;
let timer = 0;

function wake() {
  context ??= new AudioContext();
  context.resume().catch(() => {}); // With no sound device, the game is silent.
  clearTimeout(timer);
  timer = setTimeout(() => context?.suspend().catch(() => {}), idleTime);
  return context;
}

/** Some browsers start sound only while they are handling a key or a touch. */
export function listenForPermission() {
  for (const type of ["keydown", "pointerup"]) addEventListener(type, wake, { once: true });
}

/** @param {Float32Array<ArrayBuffer>} samples @param {number} rate */
export function play(samples, rate) {
  if (!context) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(wake(), { buffer });
  source.connect(context.destination);
  source.start();
}
