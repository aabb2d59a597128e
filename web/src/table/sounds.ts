/** Quiet sounds, made on the spot: filtered noise for cards, soft sine bells for news. */
import { settings } from "../settings.svelte";

let audio: AudioContext | undefined;
let noise: AudioBuffer;

/** Browsers allow sound only once the player has touched the page, so call this from a touch or a key. */
export function wakeSound(): void {
  if (!settings.sound) return;
  if (!audio) {
    audio = new AudioContext();
    noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  if (audio.state !== "running") void audio.resume();
}

function envelope(context: AudioContext, at: number, attack: number, length: number, volume: number) {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(volume, at + attack);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + length);
  gain.connect(context.destination);
  return gain;
}

function rustle(context: AudioContext, delay: number, pitch: number, length: number, volume: number) {
  const at = context.currentTime + delay;
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q: 0.8 }))
    .connect(envelope(context, at, length / 5, length, volume));
  source.start(at, Math.random() / 5, length);
}

function bells(context: AudioContext, pitches: number[], length: number, volume: number) {
  pitches.forEach((frequency, place) => {
    const at = context.currentTime + 0.11 * place;
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(envelope(context, at, 0.008, length, volume));
    tone.start(at);
    tone.stop(at + length);
  });
}

const SOUNDS = {
  deal(context) {
    for (let card = 0; card < 7; card++) rustle(context, 0.06 * card, 2600, 0.07, 0.12);
  },
  play(context) {
    rustle(context, 0, 2200, 0.1, 0.1);
    rustle(context, 0.09, 600, 0.06, 0.35);
  },
  gather: (context) => rustle(context, 0, 1400, 0.28, 0.12),
  bid: (context) => bells(context, [440], 0.14, 0.06),
  turn: (context) => bells(context, [659, 988, 659], 0.7, 0.14),
  refuse: (context) => bells(context, [196, 175], 0.14, 0.08),
  made: (context) => bells(context, [587, 880], 0.6, 0.06),
  missed: (context) => bells(context, [392, 330], 0.5, 0.05),
  won: (context) => bells(context, [523, 659, 784, 1047], 1.1, 0.06),
} satisfies Record<string, (context: AudioContext) => void>;

export type Sound = keyof typeof SOUNDS;

export function sound(name: Sound): void {
  if (settings.sound && audio?.state === "running") SOUNDS[name](audio);
}
