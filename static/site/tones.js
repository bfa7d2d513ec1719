// Sounds made by Web Audio, with no files to load.

/** @type {AudioContext | null} */
let audio = null;

// Browsers start audio only from a tap or a key. Call this from one, for the sounds that come later.
export function wake() {
  audio ??= window.AudioContext && new AudioContext();
  return audio?.resume();
}

// This may pause the device's music, so call it only when a sound is wanted.
export function ignoreSilentSwitch() {
  // eslint-disable-next-line floor/scripts -- it is asked for first
  if (navigator.audioSession) navigator.audioSession.type = "playback";
}

/** @param {Tune} tune */
export function sound({ wave, notes, fades = false }) {
  if (audio?.state !== "running") return;
  ignoreSilentSwitch();
  for (const [frequency, delay, length] of notes) {
    const [from, until] = [audio.currentTime + delay, audio.currentTime + delay + length];
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, from).linearRampToValueAtTime(0.3, from + 0.01);
    if (fades) volume.gain.exponentialRampToValueAtTime(0.001, until);
    else volume.gain.setTargetAtTime(0, until - 0.06, 0.015);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(until);
  }
}
