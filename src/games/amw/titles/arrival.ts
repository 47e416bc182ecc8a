// Tells a player who they are in this movie, since Quick start may have chosen all of it for them.

import figureStyles from "../../../../styles/amw/figure.css?inline";
import styles from "../../../../styles/amw/titles/arrival.css?inline";
import { sortedItems } from "../../../foundry/models/inventory.ts";
import { localize } from "../../../foundry/text.ts";
import { genreOf } from "../box/genre-rules.ts";
import type { Movie, Star } from "../documents.ts";
import { figureView } from "../figures/view.ts";
import { sceneryFor } from "../scenery/rules.ts";
import { sceneryView } from "../scenery/view.ts";
import { openGreeting } from "./greeting.ts";

/** It is told only once, so the player gets time to read it even if the others play on. */
const STAY = { leastMs: 8000, mostMs: 30_000 };

export async function showArrival(star: Star, movie: Movie, character: string): Promise<void> {
  const genre = genreOf(movie.system.script.img);
  const moves = sortedItems(star)
    .flatMap((item) => (item.isType("move") ? [item.system.content] : []))
    .filter(({ category }) => category === "playbook");
  const view = {
    set: sceneryView(sceneryFor("", genre, movie.system.script), "dusk").back,
    figure: figureView({
      img: star.img ?? "",
      seed: star.uuid,
      genre,
      side: "hero",
      mood: "snarl",
      faces: "right",
    }),
    headline: localize("AMW.Arrival.youAre", { name: star.name }),
    part: localize("AMW.Arrival.part", { playbook: star.system.playbook.name, character }),
    // One that is rolled gives them something to do.
    move: moves.find(({ rolls }) => rolls.length > 0) ?? moves[0],
  };
  await openGreeting("amw/titles/arrival", view, figureStyles + styles, STAY);
}
