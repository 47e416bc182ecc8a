import { moveCard } from "../../engine/cards/compose.ts";
import { readCard } from "../../engine/cards/read.ts";
import { settle } from "../../engine/cards/take.ts";
import type { GameDefinition, Side } from "../../engine/game.ts";
import { baselineState } from "../../engine/ledger/replay.ts";
import { planRoll } from "../../engine/rolls/plan.ts";
import type { Tier } from "../../engine/schema/constants.ts";
import type { Move } from "../../engine/schema/move.ts";
import {
  afterWrites,
  BLANK_PROFILE,
  type ActorSnapshot,
  type WorldSnapshot,
} from "../../engine/snapshots.ts";
import { stableId } from "../../engine/stable-id.ts";
import { houseRules } from "../../foundry/settings.ts";
import { localize } from "../../foundry/text.ts";
import { gameNamed } from "../../games/definitions.ts";
import { cardView } from "../../ui/cards/card-view.ts";
import type { CardView } from "../../ui/cards/read-only-view.ts";

const DICE: Record<Tier, number[]> = { strong: [5, 6], weak: [4, 4], miss: [2, 3] };

const SAMPLE_TRACK = 5;
const SAMPLE_ATTACK = 2;

function sampleActor(role: string, definition: GameDefinition, side: Side): ActorSnapshot {
  return {
    ...BLANK_PROFILE,
    uuid: `sample-${role}`,
    name: localize(`AMW.Workshop.Sample.${role}`),
    game: definition,
    side,
    kind: Object.keys(definition.actorTypes).find((type) => definition.actorTypes[type] === side) ?? "",
    owned: true,
    production: "sample-movie",
    cast: side === "production" ? ["sample-you", "sample-friend"] : [],
    ledger: {},
    baseline: baselineState(),
    state: baselineState(),
    tracks: side === "production" ? {} : { [definition.harmTrack]: SAMPLE_TRACK, stress: SAMPLE_TRACK },
    attack: side === "foe" || !definition.itemTypes.includes("gear") ? SAMPLE_ATTACK : null,
  };
}

/** The card that a roll would post, made by the same rules, at a table that exists nowhere else. */
export async function sampleCard(move: Move, tier: Tier): Promise<CardView> {
  const definition = gameNamed(move.game);
  const actor = sampleActor("you", definition, "player");
  const foe = sampleActor("foe", definition, "foe");
  const all = [
    actor,
    foe,
    sampleActor("friend", definition, "player"),
    sampleActor("movie", definition, "production"),
  ];
  const world: WorldSnapshot = {
    rules: houseRules(),
    userId: "",
    isDirector: false,
    cardHolders: () => [],
    postedAt: () => 0,
    find: (uuid) => all.find((each) => each.uuid === uuid),
  };
  const context = { key: stableId("sample"), actor, world, foes: [foe.uuid] };
  const [option] = move.rolls;
  const plan = option && planRoll(actor, world, { ...option, move, foes: context.foes, modifier: 0 });
  const card = {
    ...moveCard(context, move, plan && { ...option, plan, dice: DICE[tier] }),
    message: "",
    seenBy: [],
    isBlind: false,
  };
  const posted = readCard(card, world);
  const state = posted && readCard(card, afterWrites(world, settle(posted)));
  if (!state) throw new Error("The sample card has lost its actor");
  return {
    ...(await cardView(state, { fold: "open", isLatest: true, isInUse: false, sender: "" })),
    sections: [],
    canAdjust: false,
    canFold: false,
  };
}
