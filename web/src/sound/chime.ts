/** Two bell-like notes, made by the browser, so that no sound file is needed. */

const NOTES = [659, 988];

let audio: AudioContext | undefined;

// Browsers let a page make sound only once it has been touched.
for (const touch of ["pointerup", "keydown"]) {
  addEventListener(touch, () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

export function chime(): void {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + index * 0.14;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}
