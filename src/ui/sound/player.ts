import { SYSTEM_ID } from "../../foundry/system.ts";
import { unwatch, watch } from "../windows/redraw.ts";

interface Sound {
  readonly playing: boolean;
  stop(): unknown;
}

/** The sting that began last, and whether another is still loading. */
let latest: Sound | undefined;
let isLoading = false;

/** The channel applies the user's interface volume, so a sting's own is full. */
export function startSting(name: string, volume = 1): Promise<Sound> {
  const options = { volume, loop: false, context: game.audio.interface };
  return game.audio.play(`systems/${SYSTEM_ID}/assets/sounds/${name}.wav`, options);
}

/**
 * A sting that is due while another sounds is left out, since it would be late by the time its turn came. One that is
 * playing stops as soon as `isWanted` turns false.
 */
export async function play(name: string, isWanted: () => boolean): Promise<void> {
  // Until the user's first gesture Foundry would queue the sound, and play it then.
  if (game.audio.locked || isLoading || latest?.playing || !isWanted()) return;
  isLoading = true;
  try {
    latest = await startSting(name);
  } finally {
    isLoading = false;
  }
  const sound = latest;
  const silencer = {
    subject: null,
    redraw(): void {
      if (!sound.playing) unwatch(silencer);
      else if (!isWanted()) sound.stop();
    },
  };
  watch(silencer);
  silencer.redraw();
}
