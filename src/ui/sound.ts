import { afterPaint } from './motion.ts';
import { soundOn } from './settings.ts';

/** A short tone or, with no pitch, a rustle of noise. Times are in seconds. */
interface SoundPart {
  readonly hertz?: number;
  readonly at?: number;
  readonly length: number;
  readonly volume: number;
}

const SOUNDS = {
  card: [{ length: 0.07, volume: 0.1 }],
  shuffle: [0, 0.06, 0.12, 0.18, 0.24, 0.3].map((at) => ({ at, length: 0.05, volume: 0.07 })),
  score: [
    { length: 0.06, volume: 0.08 },
    { hertz: 660, at: 0.04, length: 0.16, volume: 0.04 },
    { hertz: 880, at: 0.12, length: 0.22, volume: 0.04 },
  ],
  chips: [
    { hertz: 2600, length: 0.03, volume: 0.04 },
    { hertz: 3100, at: 0.05, length: 0.04, volume: 0.03 },
  ],
  knock: [
    { hertz: 190, length: 0.07, volume: 0.2 },
    { length: 0.02, volume: 0.07 },
  ],
  strike: [
    { hertz: 130, length: 0.12, volume: 0.24 },
    { length: 0.06, volume: 0.14 },
  ],
  turn: [
    { hertz: 784, length: 0.25, volume: 0.08 },
    { hertz: 1047, at: 0.14, length: 0.4, volume: 0.08 },
  ],
  end: [523, 659, 784, 1047].map((hertz, step) => ({
    hertz,
    at: step * 0.11,
    length: 0.4,
    volume: 0.04,
  })),
} satisfies Record<string, readonly SoundPart[]>;

export type Sound = keyof typeof SOUNDS;

const SILENT = 0.0001;
const RUSTLE_HERTZ = 2400;
/** Longer than any rustle. */
const NOISE_SECONDS = 0.1;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

function makeNoise({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: Math.ceil(NOISE_SECONDS * sampleRate), sampleRate });
  const samples = new Float32Array(buffer.length).map(() => 2 * Math.random() - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

function rustle(audio: AudioContext, output: AudioNode): AudioScheduledSourceNode {
  noise ??= makeNoise(audio);
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', frequency: RUSTLE_HERTZ });
  source.connect(filter).connect(output);
  return source;
}

function tone(audio: AudioContext, frequency: number, output: AudioNode): AudioScheduledSourceNode {
  const source = new OscillatorNode(audio, { type: 'triangle', frequency });
  source.connect(output);
  return source;
}

function play(audio: AudioContext, { hertz, at = 0, length, volume }: SoundPart): void {
  const start = audio.currentTime + at;
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(SILENT, start + length);
  fade.connect(audio.destination);
  const source = hertz === undefined ? rustle(audio, fade) : tone(audio, hertz, fade);
  source.start(start);
  source.stop(start + length);
}

/** Opens the audio device, once sound is on and the browser allows it. */
export function prepareSound(): AudioContext | undefined {
  // Firefox tells only from version 120 on.
  const isTooEarly = 'userActivation' in navigator && !navigator.userActivation.hasBeenActive;
  if (!soundOn.get() || isTooEarly) return undefined;
  context ??= new AudioContext();
  // After a call, Safari has it as `interrupted` and may refuse for a while.
  if (context.state !== 'running') context.resume().catch(() => undefined);
  return context;
}

export function playNow(sound: Sound): void {
  const audio = prepareSound();
  if (audio) for (const note of SOUNDS[sound]) play(audio, note);
}

/** A hidden tab does not paint, so its sounds would all come at once on its return. */
export function playSound(sound: Sound): void {
  if (!document.hidden) afterPaint(() => playNow(sound));
}
