import { SYSTEM_ID } from "../../foundry/system.ts";
import { unwatch, watch } from "../windows/redraw.ts";

/** The sting that began last, and whether another is still loading. */
let latest: { readonly playing: boolean; stop(): unknown } | undefined;
let isLoading = false;

/**
 * A sting that is due while another sounds is left out, since it would be late by the time its turn came. One that is
 * playing stops as soon as `isWanted` turns false.
 */
export async function play(name: string, isWanted: () => boolean): Promise<void> {
  // Until the user's first gesture Foundry would queue the sound, and play it then.
  if (game.audio.locked || isLoading || latest?.playing || !isWanted()) return;
  isLoading = true;
  // The channel applies the user's interface volume, so this one is full.
  const options = { volume: 1, loop: false, context: game.audio.interface };
  try {
    latest = await game.audio.play(`systems/${SYSTEM_ID}/assets/sounds/${name}.wav`, options);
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
