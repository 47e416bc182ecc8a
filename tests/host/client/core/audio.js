import { track } from "./activity.js";
import { fault, strict } from "./faults.js";
import { environment } from "./state.js";

const CHANNELS = ["music", "environment", "interface"];

const sounds = [];
let unlock;
const firstGesture = new Promise((resolve) => (unlock = resolve));

/** Nothing is heard. A sound plays until it is stopped, or until a test ends it. */
const audio = {
  locked: true,

  /** As in Foundry, a sound that is asked for before the user's first gesture is kept, and played then. */
  async play(src, { context, volume = 1, loop = false } = {}) {
    if (audio.locked) await firstGesture;
    await track(environment.readText(src).catch(() => fault(`There is no sound at ${src}`)));
    const sound = { src, volume, loop, channel: context?.channel ?? "music", playing: true };
    sounds.push(sound);
    return strict("a Sound", {
      get playing() {
        return sound.playing;
      },
      stop: async () => void (sound.playing = false),
    });
  },
};

// The channels do not exist until the first gesture.
for (const channel of CHANNELS) audio[channel] = undefined;

export function unlockAudio() {
  if (!audio.locked) return;
  audio.locked = false;
  for (const channel of CHANNELS) audio[channel] = { channel };
  unlock();
}

export const gameAudio = strict("game.audio", audio);

/** For tests, as `standIn.speakers`. */
export const speakers = {
  sounds,
  finish() {
    for (const sound of sounds) sound.playing = false;
  },
};
