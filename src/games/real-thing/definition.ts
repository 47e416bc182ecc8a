import type { GameDefinition } from "../../engine/game.ts";
import { COMPLICATIONS, INJURIES, REAL_THING_STATS } from "../../engine/schema/constants.ts";
import { CONDITION_PENALTIES } from "./character/rules.ts";

export const THE_REAL_THING: GameDefinition = {
  id: "real-thing",
  stats: REAL_THING_STATS,
  harmTrack: "wounds",
  // A full track brings a move of its own, and nobody dies by the rules.
  harmRule: { whenFull: () => undefined, changesFor: (_, { marks }) => [marks], xpOnDeath: 0 },
  publicCounters: [],
  hitQualities: [],
  namelessFoeHarm: 1,
  statusEffects: CONDITION_PENALTIES,
  forwardLasts: "scene",
  xpPerSession: 0,
  actorTypes: { character: "player", npc: "foe" },
  villainType: "",
  itemTypes: ["move"],
  houseRules: ["trackLength"],
  packs: { startingMoves: "real-thing-moves", moves: ["real-thing-moves"], reference: "real-thing-rules" },
  hasPlainRecord: true,
  textRoot: "REAL_THING",
  classes: ["amw-sober"],
  contentTypes: ["move"],
  ownChoices: {
    stat: REAL_THING_STATS,
    stats: REAL_THING_STATS,
    track: ["wounds", "stress"],
    counter: ["discoveries"],
    status: ["incapacitated", ...INJURIES, ...COMPLICATIONS],
    offeredOn: ["wounds-full", "stress-full", "friend-harm"],
    mode: ["required"],
  },
};
