// How often each kind of click is tried, in each game.

import { sample } from "es-toolkit";
import * as clicks from "./clicks.ts";
import type { Client } from "./client.ts";
import * as table from "./table-clicks.ts";
import type { Game } from "./worlds.ts";

export type Chooser = (client: Client) => clicks.Click | undefined;

/** Only two of the six tabs can direct. */
export const directing =
  (direction: table.Direction): Chooser =>
  (client) => {
    const movie = client.game.user.isGM && sample(clicks.openMovies(client));
    return movie ? direction(client, movie) : undefined;
  };

/** A story is a world setting, which Foundry replaces whole. So only one tab writes it, and has no twin. */
const narrating =
  (direction: table.Direction): Chooser =>
  (client) => {
    const click = client.user === "Director" ? directing(direction)(client) : undefined;
    return click && { ...click, isFresh: true };
  };

const IN_BOTH: [Chooser, number][] = [
  [clicks.roll, 15],
  [clicks.takeHit, 6],
  [clicks.answer, 28],
  [clicks.deliver, 24],
  [clicks.react, 24],
  [clicks.release, 6],
  [table.step, 2],
  [table.type, 2],
  [table.undoEdit, 3],
  [directing(table.duplicate), 3],
  [directing(table.clearChat), 1],
  [directing(table.deleteCard), 1],
  [directing(table.changeOwner), 2],
  [directing(table.deleteStar), 1],
];

const IN_A_MOVIE: [Chooser, number][] = [
  [clicks.spendHold, 6],
  [table.improve, 2],
  [table.nearDeath, 3],
  [table.tick, 3],
  [table.changeGear, 3],
  [directing(table.cut), 9],
  [directing(table.undoCut), 3],
  [directing(table.wrap), 2],
  [table.takeBackWrap, 20],
  [directing(table.deleteCopy), 2],
  [directing(table.bringVillainOn), 30],
  [directing(table.changeVillain), 5],
  [directing(table.deleteVillain), 1],
];

const IN_A_STORY: [Chooser, number][] = [
  [clicks.reroll, 12],
  [table.face, 2],
  [narrating(table.cut), 12],
  [narrating(table.undoCut), 4],
  [narrating(table.endStory), 2],
  [narrating(table.moveNpc), 12],
  [directing(table.changeRating), 4],
];

const weighted = (weights: [Chooser, number][]): Chooser[] =>
  weights.flatMap(([chooser, weight]) => Array<Chooser>(weight).fill(chooser));

export const CHOOSERS: Record<Game, Chooser[]> = {
  amw: weighted([...IN_BOTH, ...IN_A_MOVIE]),
  "real-thing": weighted([...IN_BOTH, ...IN_A_STORY]),
};
