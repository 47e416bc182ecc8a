import type { GameId } from "../engine/schema/constants.ts";
import type { GameData } from "../foundry/game-data.ts";
import type { GameInterface } from "../ui/game-interface.ts";
import { AMW_DATA, AMW_INTERFACE } from "./amw/register.ts";
import { REAL_THING_DATA, REAL_THING_INTERFACE } from "./real-thing/register.ts";

/** The list of games again, with what each adds to Foundry. `definitions.ts` is the half that stays pure. */
export const GAME_REGISTRATIONS: readonly { id: GameId; data: GameData; screens: GameInterface }[] = [
  { id: "amw", data: AMW_DATA, screens: AMW_INTERFACE },
  { id: "real-thing", data: REAL_THING_DATA, screens: REAL_THING_INTERFACE },
];
