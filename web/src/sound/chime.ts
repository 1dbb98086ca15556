import { tone } from "./audio";

const NOTES = [659, 988];

/** Two bell-like notes. */
export function chime(): void {
  for (const [index, pitch] of NOTES.entries()) {
    tone({ at: index * 0.14, length: 0.7, volume: 0.18, pitches: [pitch] });
  }
}
