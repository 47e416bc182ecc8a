import type { GameDefinition } from "../../engine/game.ts";
import { AMW_STATS } from "../../engine/schema/constants.ts";
import { HARM_RULE } from "./harm/rules.ts";

const ROLLED_STATS = [...AMW_STATS, "camaraderie", "primary"];

export const ACTION_MOVIE_WORLD: GameDefinition = {
  id: "amw",
  stats: AMW_STATS,
  harmTrack: "harm",
  harmRule: HARM_RULE,
  publicCounters: ["harm", "ticks"],
  hitQualities: ["ap", "deadly", "s-harm"],
  namelessFoeHarm: 2,
  statusEffects: {},
  forwardLasts: "movie",
  xpPerSession: 1,
  actorTypes: { star: "player", villain: "foe", extra: "foe", movie: "production" },
  villainType: "villain",
  // Roles are made by casting.
  itemTypes: ["move", "gear", "playbook", "script"],
  houseRules: [
    "unarmedHarm",
    "smoothPointPerHit",
    "disputedPicksOnWeakHit",
    "deadShareCamaraderieXp",
    "automaticResultsTick",
    "xpCarriesOver",
  ],
  packs: { startingMoves: "basic-moves", moves: ["basic-moves", "moves"], reference: "rules" },
  hasPlainRecord: false,
  textRoot: "AMW",
  classes: [],
  contentTypes: ["script", "playbook", "move", "gear", "villain"],
  ownChoices: {
    stat: ROLLED_STATS,
    stats: ROLLED_STATS,
    track: ["harm"],
    counter: ["camaraderie", "xp", "ticks", "starPower"],
    status: ["lead", "ensemble"],
    lasts: ["session"],
    oncePer: ["session"],
    from: ["own-harm"],
    against: ["villain", "not-villain"],
    offeredOn: ["cast", "movie-end", "death", "castmate-death"],
    category: ["playbook", "script"],
    kind: ["payout", "die", "spare", "gear", "owe"],
  },
};
