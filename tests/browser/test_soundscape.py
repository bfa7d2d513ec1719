"""Nobody can listen in a test, so the ward is rendered from a seed and measured."""

from math import log10

import pytest

from tests.browser.device import Device

RATE = 16_000

# `repeat` is the greatest likeness of four seconds to any later four, from 0 to 1.
MEASURE = """async ({ rate, seconds, played, seed }) => {
    const { soundscape } = await import("/static/campaigns/atmosphere/soundscape.js");
    const { tensionAt } = await import("/static/campaigns/atmosphere/tension.js");
    const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    const audio = new OfflineAudioContext(2, seconds * rate, rate);
    soundscape(audio, audio.destination, random)(seconds, tensionAt(played));
    const buffer = await audio.startRendering();

    const tablet = new OfflineAudioContext(1, buffer.length, rate);
    const source = new AudioBufferSourceNode(tablet, { buffer });
    const noBass = () => new BiquadFilterNode(tablet, { type: "highpass", frequency: 300, Q: -3 });
    source.connect(noBass()).connect(noBass()).connect(tablet.destination);
    source.start();
    const small = (await tablet.startRendering()).getChannelData(0);

    const power = (samples) => samples.reduce((sum, each) => sum + each * each, 0) / samples.length;
    const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);

    // Convolving with a stretch played backwards correlates the whole with that stretch, at every lag.
    const stretch = small.slice(4 * rate, 8 * rate);
    const backwards = new AudioBuffer({ length: stretch.length, sampleRate: rate });
    backwards.copyToChannel(stretch.toReversed(), 0);
    const comparing = new OfflineAudioContext(1, small.length, rate);
    const whole = new AudioBuffer({ length: small.length, sampleRate: rate });
    whole.copyToChannel(small, 0);
    const again = new AudioBufferSourceNode(comparing, { buffer: whole });
    again.connect(new ConvolverNode(comparing, { buffer: backwards, disableNormalization: true }))
        .connect(comparing.destination);
    again.start();
    const likeness = (await comparing.startRendering()).getChannelData(0);

    return {
        power: power(buffer.getChannelData(0)),
        small: power(small),
        peak: Math.max(peak(buffer.getChannelData(0)), peak(buffer.getChannelData(1))),
        itself: peak(likeness.slice(7.9 * rate, 8.1 * rate)) / (power(stretch) * stretch.length),
        repeat: peak(likeness.slice(9 * rate)) / (power(stretch) * stretch.length),
    };
}"""


def test_it_is_quiet_never_clips_never_repeats_and_grows_toward_the_hour(open_device, server):
    page = Device(open_device(), server).page
    start, half, hour, morning = heard = [
        page.evaluate(MEASURE, {"rate": RATE, "seconds": 40, "played": minutes * 60, "seed": 7})
        for minutes in (0, 35, 60, 600)
    ]

    for each in heard:
        assert -34 < 10 * log10(each["power"]) < -21  # dBFS at full volume
        assert 20 * log10(each["peak"]) < -3
        assert each["small"] > each["power"] / 3  # a tablet's speaker has no bass
        assert each["itself"] == pytest.approx(1, abs=0.01)
        assert each["repeat"] < 0.15
    assert start["power"] < half["power"] < hour["power"]
    assert 10 * log10(hour["power"] / start["power"]) > 3
    assert morning["power"] < half["power"]
