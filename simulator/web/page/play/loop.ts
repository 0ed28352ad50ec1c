// Keeps the console running while its view is showing.

import { signal } from "@preact/signals";
import type { Player } from "gridcade";
import { eachFrame, paint } from "../shell/canvas";
import { chooseLanguage, language } from "../shell/language";
import { warn } from "../shell/notices";
import { pollGamepads } from "./gamepads";
import { listenToKeyboard } from "./keyboard";
import { guest, player } from "./session";
import { sound, wakeSound } from "./sound";

/** How much of each frame may go to skipping through a script, and in steps of how many ticks. */
const SKIP_MILLISECONDS = 12;
const SKIP_TICKS = 20;

/** What stands beside the console waits for this, so that the launcher shows first. */
export const hasPainted = signal(false);
export const isTyping = signal(false);
export const replayStage = signal<"playing" | "skipping" | "ended">("playing");

/** Gives the function that pauses it and stops. */
export function runConsole(canvas: HTMLCanvasElement): () => void {
  const listeners = new AbortController();
  const options = { signal: listeners.signal };
  listenToKeyboard(listeners.signal);
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, wakeSound, options);
  for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, pause, options);
  document.addEventListener("visibilitychange", () => document.hidden && pause(), options);

  let painted: Player | undefined;
  function pause() {
    player().pause();
    sound(undefined);
    painted = undefined;
  }

  const stopFrames = eachFrame((now) => {
    const running = player();
    pollGamepads();
    const hasSkipped = skip(running);
    if (running.advance(now) || hasSkipped || painted !== running) paint(canvas, running.pixels());
    if (!hasPainted.value) {
      performance.mark("launcher");
      setTimeout(() => {
        hasPainted.value = true;
      });
    }
    painted = running;
    sound(hasSkipped ? undefined : running.tone(), running.volume());
    follow(running);
  });
  return () => {
    stopFrames();
    listeners.abort();
    pause();
  };
}

function skip(running: Player): boolean {
  if (replayStage.value !== "skipping") return false;
  const end = performance.now() + SKIP_MILLISECONDS;
  while (!running.hasEnded() && performance.now() < end) running.skip(SKIP_TICKS);
  return true;
}

/** Brings the page into line with what has happened on the console. */
function follow(running: Player) {
  running.takeWarnings().forEach(warn);
  const isReplay = guest.value?.kind === "replay";
  isTyping.value = !isReplay && running.isTyping();
  if (running.hasEnded()) replayStage.value = "ended";
  if (!isReplay && running.language() !== language.value) chooseLanguage(running.language());
}

guest.subscribe(() => {
  replayStage.value = "playing";
});
