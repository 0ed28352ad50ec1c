// The console's buzzer.

import { signal } from "@preact/signals";
import { recall, remember } from "../shell/storage";

/** A square wave is harsh. */
const LOUDNESS = 0.08;
/** A note that began or ended more suddenly would click. */
const FADE_SECONDS = 0.002;

export const isMuted = signal(recall("muted") === "yes");

let buzzer: { context: AudioContext; wave: OscillatorNode; volume: GainNode } | undefined;
let sounding = { hertz: 0, gain: 0 };

export function toggleMute() {
  isMuted.value = !isMuted.value;
  remember("muted", isMuted.value ? "yes" : "no");
}

/** A browser lets sound start only from a key or a touch, so call this from those. */
export function wakeSound() {
  if (!buzzer) {
    const context = new AudioContext();
    const wave = new OscillatorNode(context, { type: "square" });
    const volume = new GainNode(context, { gain: 0 });
    wave.connect(volume).connect(context.destination);
    wave.start();
    buzzer = { context, wave, volume };
  }
  if (buzzer.context.state !== "running") buzzer.context.resume();
}

/** `volume` is the console's setting, from 0 to 1. */
export function sound(hertz = 0, volume = 1) {
  const gain = hertz && !isMuted.peek() ? LOUDNESS * volume : 0;
  if (!buzzer || (hertz === sounding.hertz && gain === sounding.gain)) return;
  sounding = { hertz, gain };
  if (gain) buzzer.wave.frequency.value = hertz;
  buzzer.volume.gain.setTargetAtTime(gain, buzzer.context.currentTime, FADE_SECONDS);
}
