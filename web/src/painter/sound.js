// Short, soft sounds, made on the spot by ZzFX.

/**
 * @typedef {{ pitch: number, release: number, volume?: number, after?: number, noise?: number,
 *   slide?: number, lowPass?: number }} Note
 */

/** @type {(pitch: number, after?: number, volume?: number) => Note} */
const knock = (pitch, after = 0, volume = 0.8) => ({
  pitch,
  after,
  volume,
  release: 0.035,
  noise: 0.6,
  slide: -6,
});
/** @type {(pitch: number, after?: number, release?: number) => Note} */
const chime = (pitch, after = 0, release = 0.28) => ({ pitch, after, release, volume: 0.5 });
/** @type {(after?: number) => Note} */
const swish = (after = 0) => ({
  pitch: 900,
  after,
  release: 0.07,
  volume: 0.3,
  noise: 40,
  lowPass: 2600,
});

/** @type {Record<string, Note[]>} by the names in scenes/scene.py */
const SOUNDS = {
  rattle: [0, 45, 95, 130, 185, 225].map((after, n) => knock(420 + 90 * (n % 3), after, 0.4)),
  die: [knock(760), knock(880, 110, 0.5), knock(820, 190, 0.25)],
  hop: [knock(520, 0, 0.55)],
  place: [knock(300)],
  capture: [knock(240), { pitch: 520, after: 40, release: 0.22, slide: -3, volume: 0.45 }],
  card: [swish()],
  shuffle: [0, 55, 105, 150, 190, 230, 270].map((after) => swish(after)),
  chips: [0, 60, 105].map((after, n) => knock(1900 + 250 * n, after, 0.3)),
  good: [chime(659), chime(880, 90)],
  bad: [chime(294), chime(220, 150, 0.4)],
  pencil: [0, 70, 130].map((after) => ({ ...swish(after), pitch: 1700, volume: 0.16 })),
  tick: [knock(1250, 0, 0.6)],
  buzz: [{ pitch: 196, release: 0.2, volume: 0.6, noise: 0.2 }, chime(392, 0, 0.2)],
  splash: [
    { ...swish(), release: 0.45, lowPass: 1500 },
    { ...chime(380, 30, 0.12), slide: 9 },
  ],
  shot: [{ ...swish(), release: 0.18, volume: 0.55, lowPass: 900 }, knock(130)],
  chirp: [0, 110, 190].map((after) => ({ ...chime(1900, after, 0.06), slide: 22, volume: 0.25 })),
  whoosh: [{ ...swish(), release: 0.3, volume: 0.2, lowPass: 1300 }],
  win: [chime(523), chime(659, 130), chime(784, 260), chime(1047, 400, 0.8)],
};

/** Half the usual, which is plenty for these notes and halves the time to make one. */
const SAMPLE_RATE = 22_050;

/** @type {typeof import("zzfx").ZZFX | undefined} */
let synth;
/** @type {Map<Note, Float32Array>} */
const samples = new Map();
/** @type {Set<number>} */
const timers = new Set();

/** Opening the output and making the sounds hold the page up, so neither is left to a tap. */
export async function openSound() {
  if (!globalThis.AudioContext) return;
  // Without its code there is silence, and the games go on.
  synth = (await import("zzfx").catch(() => null))?.ZZFX;
  if (synth) synth.sampleRate = SAMPLE_RATE;
  // The short ones come first, while the synthesizer's code is still slow.
  const notes = Object.values(SOUNDS).flat();
  makeInTurn(notes.sort((a, b) => a.release - b.release));
}

/** @param {Note[]} notes */
function makeInTurn([note, ...others]) {
  if (!synth || !note) return;
  const sound = [note.volume, 0, note.pitch, 0.002, 0.004, note.release, 0, 1, note.slide];
  sound[13] = note.noise;
  sound[20] = -(note.lowPass ?? 0);
  samples.set(note, new Float32Array(synth.buildSamples(...sound)));
  setTimeout(makeInTurn, 0, others);
}

/** Whether the page has been out of sight since the output was opened. */
let wasHidden = false;
document.addEventListener("visibilitychange", () => {
  wasHidden ||= document.hidden && Boolean(synth);
});

/** Browsers allow sound only after a gesture. */
function wake() {
  if (!synth) return;
  // On iOS an output that was in the background may stay mute, whatever state it reports.
  if (wasHidden) {
    wasHidden = false;
    synth.audioContext.close().catch(() => {});
    synth.audioContext = new AudioContext();
  }
  if (synth.audioContext.state !== "running") synth.audioContext.resume().catch(() => {});
}

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);

/**
 * @param {[number, string][]} sounds each with its time in the scene
 * @param {number} pace Infinity where nothing moves, so that only the last is heard
 */
export function play(sounds, pace) {
  for (const [time, name] of pace === Infinity ? sounds.slice(-1) : sounds) {
    for (const note of SOUNDS[name]) {
      const timer = setTimeout(
        () => {
          timers.delete(timer);
          sound(note);
        },
        time / pace + (note.after ?? 0),
      );
      timers.add(timer);
    }
  }
}

/** One knock of the dice inside a cup that is being rattled. */
export function rattleOnce() {
  sound(SOUNDS.rattle[Math.floor(Math.random() * SOUNDS.rattle.length)]);
}

export function hush() {
  for (const timer of timers) clearTimeout(timer);
  timers.clear();
}

/** @param {Note} note */
function sound(note) {
  const made = samples.get(note);
  if (made && synth?.audioContext.state === "running") synth.playSamples([made]);
}
