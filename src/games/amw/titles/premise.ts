// What the game is, for a newcomer. It stands at the left of the screen. Windows open beside the chat, so it covers
// neither the chat, nor Start, nor the star maker.

import styles from "../../../../styles/amw/titles/premise.css?inline";
import { localize } from "../../../foundry/text.ts";
import { openReference } from "../../../ui/chrome/reference.ts";
import { openGreeting } from "./greeting.ts";

const POINTS = ["actor", "roll", "lead", "big"] as const;

/** At most three times what it takes to read, since the user has a window to look at as well. */
const STAY = { leastMs: 0, mostMs: 90_000 };

export async function showPremise(): Promise<void> {
  const points = POINTS.map((point, place) => ({
    place,
    headline: localize(`AMW.Premise.${point}.headline`),
    text: localize(`AMW.Premise.${point}.text`),
  }));
  const view = { points, isDirector: game.user.isGM };
  const { element } = await openGreeting("amw/titles/premise", view, styles, STAY);
  element
    .querySelector("[data-action=readOn]")
    ?.addEventListener(
      "click",
      () => void openReference(game.user.isGM ? "your-first-time-directing" : "the-premise"),
    );
}
