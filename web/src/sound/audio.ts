/** The page's one audio context, and the two voices that every sound is made of. */

let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

// Browsers let a page make sound only once it has been touched.
for (const touch of ["pointerup", "keydown"]) {
  addEventListener(touch, () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

/** Times are in seconds from now, and pitches in hertz. */
interface Voice {
  at?: number;
  length: number;
  volume: number;
  /** The pitch glides through these. For noise it is the middle of the band that is heard. */
  pitches: number[];
  /** How long it takes to swell. Without it, the sound is struck. */
  attack?: number;
}

function glide(pitch: AudioParam, pitches: number[], start: number, length: number): void {
  for (const [index, value] of pitches.entries()) {
    const time = start + (length * index) / Math.max(pitches.length - 1, 1);
    if (index) pitch.exponentialRampToValueAtTime(value, time);
    else pitch.setValueAtTime(value, time);
  }
}

/** Plays the source through the filter, and returns when it starts. */
function sound(source: AudioScheduledSourceNode, filter: AudioNode, voice: Voice): number {
  const { context } = source;
  const { at = 0, length, volume, attack = 0.003 } = voice;
  const start = context.currentTime + at;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + attack)
    .linearRampToValueAtTime(volume, start + Math.min(3 * attack, 0.7 * length))
    .exponentialRampToValueAtTime(0.001, start + length);
  source.connect(filter).connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
  return start;
}

/** A pitched sound. `mouth` glides the filter that turns a buzz into a vowel. */
export function tone(voice: Voice & { wave?: OscillatorType; mouth?: number[] }): void {
  if (audio?.state !== "running") return;
  const source = new OscillatorNode(audio, { type: voice.wave ?? "sine" });
  const filter = new BiquadFilterNode(audio, { frequency: 9000, Q: voice.mouth ? 7 : 0 });
  const start = sound(source, filter, voice);
  glide(source.frequency, voice.pitches, start, voice.length);
  glide(filter.frequency, voice.mouth ?? [], start, voice.length);
}

/** A burst of noise. The higher `ring` is, the more it sounds like a knock on wood. */
export function noise(voice: Voice & { ring?: number }): void {
  if (audio?.state !== "running") return;
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", Q: voice.ring ?? 0.8 });
  glide(filter.frequency, voice.pitches, sound(source, filter, voice), voice.length);
}
