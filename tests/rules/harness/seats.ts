import { mapValues } from "es-toolkit";
import type { Seat } from "../../../src/games/amw/casting/rules.ts";

/** A call sheet on which these stars have taken these Script moves. */
export const seatsTaking = (moves: Record<string, string>): Record<string, Seat> =>
  mapValues(moves, (move) => ({ order: 0, character: "", move, kit: "", highlight: "", relationship: "" }));
