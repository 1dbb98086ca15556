/** The table's sounds, made by the browser, so that no sound file is needed. */

import { noise, tone } from "./audio";

/** No two throws or hoofbeats are quite alike. */
const about = (value: number) => value * (0.9 + Math.random() * 0.2);

function knock(at: number, pitch: number, volume: number): void {
  noise({ at, length: 0.05, volume: volume * 2, pitches: [pitch * 2], ring: 4 });
  tone({ at, length: 0.07, volume: volume / 2, pitches: [pitch, pitch * 0.7] });
}

/** Each note is its semitones above the C in the middle of a piano, and its length. */
function bugle(notes: [number, number][]): void {
  let at = 0;
  for (const [semitones, length] of notes) {
    const pitch = 261.6 * 2 ** (semitones / 12);
    const voice = { at, length: length + 0.14, attack: length / 6, pitches: [pitch] };
    tone({ ...voice, volume: 0.05, wave: "sawtooth", mouth: [pitch * 2, pitch * 4, pitch * 2] });
    tone({ ...voice, volume: 0.07, wave: "triangle" });
    at += length;
  }
}

/** Each is given the seconds for which its event is on show. */
export const EFFECTS = {
  dice() {
    for (const [bounce, at] of [0, 0.05, 0.14, 0.2, 0.28, 0.33, 0.37, 0.4].entries()) {
      knock(at, about(1100), 0.26 - bounce * 0.025);
    }
  },
  hooves(seconds: number) {
    for (let stride = 0; stride < Math.max(seconds * 0.8 - 0.15, 0.3); stride += 0.3) {
      knock(stride, about(520), 0.16);
      knock(stride + 0.075, about(430), 0.14);
      knock(stride + 0.16, about(620), 0.24);
    }
  },
  cattle() {
    const pitch = about(125);
    const pitches = [pitch * 0.85, pitch * 1.1, pitch * 1.05, pitch * 0.75];
    const mouth = [220, 760, 620, 260];
    tone({ length: 0.85, volume: 0.13, attack: 0.18, wave: "sawtooth", pitches, mouth });
  },
  coins() {
    for (const at of [0, 0.07, 0.16, 0.21]) {
      const pitch = about(2500);
      tone({ at, length: 0.3, volume: 0.08, pitches: [pitch] });
      tone({ at, length: 0.16, volume: 0.05, pitches: [pitch * 1.59] });
    }
  },
  cards() {
    noise({ length: 0.17, volume: 0.2, attack: 0.04, pitches: [1400, 4200] });
    knock(0.15, 260, 0.14);
  },
  duel() {
    for (const at of [0, 0.22]) {
      noise({ at, length: 0.35, volume: 0.45, pitches: [2200, 260] });
      tone({ at, length: 0.16, volume: 0.22, pitches: [170, 50] });
    }
    tone({ at: 0.3, length: 0.45, volume: 0.05, attack: 0.03, pitches: [2900, 900] });
  },
  show: () =>
    bugle([
      [7, 0.12],
      [12, 0.12],
      [16, 0.12],
      [19, 0.34],
    ]),
  win: () =>
    bugle([
      [12, 0.13],
      [12, 0.13],
      [12, 0.13],
      [19, 0.36],
      [16, 0.18],
      [19, 0.18],
      [24, 0.7],
    ]),
};

export type Effect = keyof typeof EFFECTS;
