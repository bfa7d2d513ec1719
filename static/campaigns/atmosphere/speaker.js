// Playing the soundscape live. It has a context of its own, so that it can rest while a tune still sounds.

import { ignoreSilentSwitch } from "../../site/tones.js";
import { soundscape } from "./soundscape.js";

const AHEAD_SECONDS = 2;
const FADE_SECONDS = 0.6;

export class Speaker {
  #audio = new AudioContext({ latencyHint: "playback" });
  #level = new GainNode(this.#audio, { gain: 0 });
  #schedule = soundscape(this.#audio, this.#level);
  #volume = 0;
  #stopping = 0;

  constructor() {
    this.#level.connect(this.#audio.destination);
    this.#stopSoon();
  }

  // False before the first tap after a reload, and while iOS has it "interrupted", as by a call.
  get isAllowed() {
    return this.#audio.state === "running";
  }

  // Call this again and again, and from each tap, which is when a browser lets a held context go on.
  /** @param {number} volume from 0 to 1 @param {number} tension */
  play(volume, tension) {
    clearTimeout(this.#stopping);
    if (!this.isAllowed) this.#audio.resume().catch(() => {});
    if (!this.#volume) ignoreSilentSwitch();
    this.#fadeTo(volume);
    this.#schedule(this.#audio.currentTime + AHEAD_SECONDS, tension);
  }

  rest() {
    if (!this.#volume) return;
    this.#fadeTo(0);
    this.#stopSoon();
  }

  #stopSoon() {
    this.#stopping = setTimeout(() => this.#audio.suspend(), FADE_SECONDS * 1000);
  }

  /** @param {number} volume */
  #fadeTo(volume) {
    if (volume === this.#volume) return;
    this.#volume = volume;
    // Squared, as the ear hears a slider.
    this.#level.gain.setTargetAtTime(volume ** 2, this.#audio.currentTime, FADE_SECONDS / 5);
  }
}
