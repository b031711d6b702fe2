/** Every sound is made from the three voices of `Synth`. `at` and `seconds` are on the audio clock. */

const SILENT = 0.0001;
/** A steelpan's note is tuned with its octave and twelfth, which bloom just after the strike. */
const PAN_PARTIALS = [
  { ratio: 1, level: 1, attack: 0.004 },
  { ratio: 2.003, level: 0.55, attack: 0.025 },
  { ratio: 3.01, level: 0.18, attack: 0.012 },
];

let noise: AudioBuffer | undefined;

export class Synth {
  constructor(
    private readonly audio: BaseAudioContext,
    private readonly start: number,
    private readonly volume: number,
  ) {}

  /** A steelpan note, in semitones above middle C. */
  pan(at: number, note: number, { level = 0.22, seconds = 0.6 } = {}): void {
    for (const partial of PAN_PARTIALS) {
      const frequency = 261.63 * 2 ** (note / 12) * partial.ratio;
      this.#sound(new OscillatorNode(this.audio, { frequency }), at, seconds, level * partial.level, partial.attack);
    }
  }

  /** A drum, or anything heavy: a tone that falls. */
  thump(at: number, frequency: number, { level = 0.5, seconds = 0.18 } = {}): void {
    const tone = new OscillatorNode(this.audio, { type: "triangle", frequency });
    tone.frequency.setValueAtTime(frequency, this.start + at);
    tone.frequency.exponentialRampToValueAtTime(frequency / 2.5, this.start + at + seconds);
    this.#sound(tone, at, seconds, level, 0.003);
  }

  /** Card on cloth, chalk on slate, rubble: noise around a frequency, which glides to `to`. */
  rustle(at: number, from: number, { to = from, level = 0.5, seconds = 0.07, attack = 0.003 } = {}): void {
    if (!noise) {
      noise = this.audio.createBuffer(1, this.audio.sampleRate, this.audio.sampleRate);
      noise.copyToChannel(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1), 0);
    }
    const filter = new BiquadFilterNode(this.audio, { type: "bandpass", frequency: from, Q: 1.1 });
    filter.frequency.setValueAtTime(from, this.start + at);
    filter.frequency.exponentialRampToValueAtTime(to, this.start + at + seconds);
    const source = new AudioBufferSourceNode(this.audio, { buffer: noise, loop: true });
    this.#sound(source, at, seconds, level, attack, source.connect(filter));
  }

  #sound(
    source: AudioScheduledSourceNode,
    at: number,
    seconds: number,
    level: number,
    attack: number,
    output: AudioNode = source,
  ): void {
    const begins = this.start + at;
    const envelope = new GainNode(this.audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, begins);
    envelope.gain.linearRampToValueAtTime(level * this.volume, begins + attack);
    envelope.gain.exponentialRampToValueAtTime(SILENT, begins + seconds);
    output.connect(envelope).connect(this.audio.destination);
    source.start(begins);
    source.stop(begins + seconds);
  }
}
