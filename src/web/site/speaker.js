// Plays the game's samples. Music is queued a little ahead in short buffers, end to end, which needs
// no AudioWorklet and outlasts a slow frame. A running AudioContext keeps the processor awake, so
// it is suspended after a silence.

const sampleRate = 48000; // From sound/voices.hpp. Buffers at the context's rate join exactly.
const idleTime = 2500; // Milliseconds; longer than the longest sound.
const refillTime = 100; // Milliseconds.
const leastQueued = 0.4; // Seconds of music.
const fadeTime = 0.05; // Seconds in which stopped music loses two thirds of its level.

/** @type {AudioContext | undefined} */
let context;
let idleTimer = 0;
let refillTimer = 0;

/**
 * The music that is playing: where it goes, and the context's time when the queue will run out.
 * @type {{ output: GainNode, end: number } | undefined}
 */
let music;

function wake() {
  context ??= new AudioContext({ sampleRate });
  context.resume().catch(() => {}); // With no sound device, the game is silent.
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => context?.suspend().catch(() => {}), idleTime);
  return context;
}

/** Some browsers start sound only while they are handling a key or a touch. */
export function listenForPermission() {
  for (const type of ["keydown", "pointerup"]) addEventListener(type, wake, { once: true });
}

/** @param {Float32Array} samples left and right in turn */
function sourceOf(samples) {
  const length = samples.length / 2;
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate });
  for (const ear of [0, 1]) {
    const channel = buffer.getChannelData(ear);
    for (let i = 0; i < length; ++i) channel[i] = samples[2 * i + ear];
  }
  return new AudioBufferSourceNode(wake(), { buffer });
}

/** Plays sound effects at once. @param {Float32Array} samples */
export function play(samples) {
  if (!context) return;
  const source = sourceOf(samples);
  source.connect(context.destination);
  source.start();
}

/** Plays music after all that is queued. @param {Float32Array} samples */
export function queueMusic(samples) {
  if (!context) return;
  if (!music) {
    music = { output: new GainNode(context), end: 0 };
    music.output.connect(context.destination);
  }
  const source = sourceOf(samples);
  // A 128th of a second is a whole number of samples, and adds up with no rounding.
  if (music.end <= context.currentTime) music.end = Math.ceil(context.currentTime * 128 + 6) / 128;
  source.connect(music.output);
  source.start(music.end);
  music.end += samples.length / 2 / sampleRate;
}

/**
 * Fills the queue, and goes on doing so until the game wants silence. Call it whenever the game
 * may have changed its mind.
 * @param {Game} game
 */
export function streamMusic(game) {
  if (!context) return;
  clearTimeout(refillTimer);
  const queued = Math.max(0, (music?.end ?? 0) - context.currentTime);
  if (!document.hidden && game.ask("stream_music", leastQueued - queued)) {
    refillTimer = setTimeout(() => streamMusic(game), refillTime);
  } else {
    music?.output.gain.setTargetAtTime(0, context.currentTime, fadeTime);
    music = undefined;
  }
}
