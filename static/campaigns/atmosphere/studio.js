// What the ward's sounds are made with: chance, noise, filters and the echo of a corridor.

const NOISE_SECONDS = 7;
const ECHO_SECONDS = 2.2;

export class Studio {
  /** @param {BaseAudioContext} audio @param {AudioNode} near where sounds go @param {() => number} random */
  constructor(audio, near, random) {
    this.audio = audio;
    this.near = near;
    this.random = random;
    this.hiss = this.#noiseBuffer(NOISE_SECONDS, () => 1);
    const echo = this.#noiseBuffer(ECHO_SECONDS, (share) => Math.exp(-6 * share));
    /** Where sounds go to be heard from down the corridor. */
    this.far = this.gain(1.6);
    this.far.connect(this.gain(0.35)).connect(near);
    this.far
      .connect(this.filter("lowpass", 2600))
      .connect(new ConvolverNode(audio, { buffer: echo }))
      .connect(near);
  }

  /** @param {number} least @param {number} most */
  between(least, most) {
    return least + (most - least) * this.random();
  }

  /** @param {number} gain */
  gain(gain) {
    return new GainNode(this.audio, { gain });
  }

  /** @param {BiquadFilterType} type @param {number} frequency */
  filter(type, frequency, sharpness = 0.7) {
    return new BiquadFilterNode(this.audio, { type, frequency, Q: sharpness });
  }

  /** @param {OscillatorType} type @param {number} frequency @param {number} at */
  tone(type, frequency, at, seconds = Infinity) {
    const tone = new OscillatorNode(this.audio, { type, frequency });
    tone.start(at);
    if (seconds < Infinity) tone.stop(at + seconds);
    return tone;
  }

  /** @param {number} at */
  noise(at, seconds = Infinity) {
    const noise = new AudioBufferSourceNode(this.audio, { buffer: this.hiss, loop: true });
    noise.start(at, this.between(0, NOISE_SECONDS));
    if (seconds < Infinity) noise.stop(at + seconds);
    return noise;
  }

  // A gain that rises to `peak` and dies away.
  /** @param {number} at @param {number} peak @param {number} seconds */
  stroke(at, peak, seconds, rise = 0.004) {
    const stroke = this.gain(0);
    stroke.gain.setValueAtTime(0, at).linearRampToValueAtTime(peak, at + rise);
    stroke.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
    return stroke;
  }

  // A place down the corridor, to the left or the right.
  somewhere() {
    const place = new StereoPannerNode(this.audio, { pan: this.between(-0.8, 0.8) });
    place.connect(this.far);
    return place;
  }

  /** @param {number} seconds @param {(share: number) => number} level */
  #noiseBuffer(seconds, level) {
    const { sampleRate } = this.audio;
    const buffer = new AudioBuffer({ length: Math.round(seconds * sampleRate), sampleRate });
    const samples = buffer.getChannelData(0);
    // As loud in the audible band at any sample rate.
    const peak = Math.sqrt(sampleRate / 48_000);
    for (let n = 0; n < samples.length; n++) samples[n] = this.between(-peak, peak) * level(n / samples.length);
    return buffer;
  }
}
