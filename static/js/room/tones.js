// The sounds themselves, which are made of fading sine waves.

/** @typedef {[hertz: number, start: number, seconds: number, volume: number]} Note */

/** @satisfies {Record<string, Note[]>} */
// prettier-ignore
const SOUNDS = {
  // Wood on wood: a few short partials that are not in tune with each other.
  move: [[210, 0, 0.09, 0.16], [570, 0, 0.05, 0.1], [1330, 0, 0.025, 0.05]],
  turn: [[784, 0.09, 0.3, 0.04]],
  lowTime: [[988, 0, 0.12, 0.08], [988, 0.16, 0.12, 0.08], [988, 0.32, 0.12, 0.08]],
  win: [[523, 0.12, 0.5, 0.06], [659, 0.24, 0.5, 0.06], [784, 0.36, 0.8, 0.06]],
  end: [[523, 0.12, 0.5, 0.06], [392, 0.3, 0.8, 0.06]],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** A note that began at its full volume would click. */
const ATTACK_SECONDS = 0.003;
const SILENCE = 0.0001;

/** @type {AudioContext | undefined} */
let audio;

/** A browser allows sound only once the page has been used, so this is for a click or a key to call. */
export function wakeAudio() {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * Plays a sound now or not at all.
 * @param {Sound} sound
 */
export function play(sound) {
  if (audio?.state !== "running") return;
  for (const [frequency, delay, seconds, volume] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const wave = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
    wave.connect(envelope).connect(audio.destination);
    wave.start(start);
    wave.stop(start + seconds);
  }
}
