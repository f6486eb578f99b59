/** The sound of a bean on wood: a short knock, synthesised. */

/** @import { Hole } from "../python/protocol.js" */
import { settings } from "../storage/settings.js";

const LOUDNESS = 0.12;
const SECONDS = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Hole} hole A store is larger than a pit, and sounds lower. */
export function playBeanSound(hole) {
  if (!settings.sound || !audio) return;
  const now = audio.currentTime;
  const pitch = (typeof hole === "number" ? 820 : 430) * (0.9 + Math.random() * 0.2);
  const knock = new OscillatorNode(audio, { type: "triangle" });
  knock.frequency.setValueAtTime(pitch, now).exponentialRampToValueAtTime(pitch / 2, now + SECONDS);
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(LOUDNESS, now).exponentialRampToValueAtTime(0.001, now + SECONDS);
  knock.connect(fade).connect(audio.destination);
  knock.start(now);
  knock.stop(now + SECONDS);
}

// Browsers let sound start only during a click or a key press.
for (const gesture of ["click", "keydown"]) {
  document.addEventListener(gesture, () => {
    if (!settings.sound || !window.AudioContext) return;
    audio ??= new AudioContext();
    void audio.resume();
  });
}
