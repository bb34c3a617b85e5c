export const SAMPLE_RATE = 22_050;
const SAMPLES_PER_QUAVER = 4_500;

// Korobeiniki, a Russian folk song of the 1860s, a bar to a string. A note lasts one quaver, or as
// many as follow its colon. The accompaniment is our own.
const MELODY = [
  "E5:2 B4 C5 D5:2 C5 B4",
  "A4:2 A4 C5 E5:2 D5 C5",
  "B4:3 C5 D5:2 E5:2",
  "C5:2 A4:2 A4:4",
  "D5:3 F5 A5:2 G5 F5",
  "E5:3 C5 E5:2 D5 C5",
  "B4:2 B4 C5 D5:2 E5:2",
  "C5:2 A4:2 A4:4",
];
const BASS = [
  "E2 B2 E3 B2 E2 B2 G#2 B2",
  "A2 E3 A3 E3 A2 E3 C3 E3",
  "E2 B2 E3 B2 G#2 B2 E3 B2",
  "A2 E3 A3 E3 A2 E3 B2 C3",
  "D3 A3 F3 A3 D3 A3 F3 A3",
  "C3 G3 E3 G3 A2 E3 C3 E3",
  "E2 B2 E3 B2 G#2 B2 E3 B2",
  "A2 E3 C3 E3 A2:4",
];

/** A timbre: the loudness of each harmonic. Few harmonics keep it soft, and free of aliasing. */
type Timbre = readonly number[];
const REED: Timbre = [1, 0, 0.33, 0, 0.2, 0, 0.1];
const STRING: Timbre = [1, 0.5, 0.3, 0.15, 0.08];
const FLUTE: Timbre = [1, 0.15, 0.1];

const VERSES = [REED, STRING, FLUTE];
const VERSE_SAMPLES = MELODY.length * 8 * SAMPLES_PER_QUAVER;
const WAVE_STEPS = 1024;

function frequency(pitch: string): number {
  const semitone = "C D EF G A B".indexOf(pitch[0]!) + (pitch.includes("#") ? 1 : 0);
  return 440 * 2 ** (Number(pitch.at(-1)) - 4 + (semitone - 9) / 12);
}

function addVoice(verse: Int16Array, bars: readonly string[], timbre: Timbre, volume: number) {
  const wave = Float32Array.from({ length: WAVE_STEPS }, (_, step) =>
    timbre.reduce(
      (sum, gain, n) => sum + gain * Math.sin(((n + 1) * step * 2 * Math.PI) / WAVE_STEPS),
      0,
    ),
  );
  let start = 0;
  for (const note of bars.join(" ").split(" ")) {
    const [pitch = "", quavers = "1"] = note.split(":");
    const length = Number(quavers) * SAMPLES_PER_QUAVER;
    const stride = (frequency(pitch) * WAVE_STEPS) / SAMPLE_RATE;
    for (let i = 0; i < length; i++) {
      // Each note fades in and out, or it would click.
      const envelope = Math.min(i / 100, (length - i) / 700, 1) / (1 + i / 7000);
      verse[start + i]! += volume * envelope * wave[(i * stride) & (WAVE_STEPS - 1)]!;
    }
    start += length;
  }
}

/** The whole tune, as mono samples that loop. */
export function synthesise(): Int16Array {
  const samples = new Int16Array(VERSES.length * VERSE_SAMPLES);
  VERSES.forEach((timbre, index) => {
    const verse = samples.subarray(index * VERSE_SAMPLES);
    addVoice(verse, MELODY, timbre, 4200);
    addVoice(verse, BASS, STRING, 2400);
  });
  return samples;
}

/** A WAV file of the samples from `start` on. */
export function wavFile(samples: Int16Array, start: number): Buffer {
  const dataBytes = 2 * (samples.length - start);
  const file = Buffer.alloc(44 + dataBytes);
  const view = new DataView(file.buffer, file.byteOffset);
  file.write("RIFF....WAVEfmt ....................data");
  view.setUint32(4, 36 + dataBytes, true);
  view.setUint32(16, 16, true); // the size of the format
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, 2 * SAMPLE_RATE, true); // bytes a second
  view.setUint16(32, 2, true); // bytes a sample
  view.setUint16(34, 16, true); // bits a sample
  view.setUint32(40, dataBytes, true);
  for (let i = start; i < samples.length; i++)
    view.setInt16(44 + 2 * (i - start), samples[i]!, true);
  return file;
}
