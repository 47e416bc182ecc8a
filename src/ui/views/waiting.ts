import { isUnsettled, waitingOn } from "../../engine/cards/settle.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { openCards } from "../../foundry/commands/answer.ts";
import { localize } from "../../foundry/text.ts";
import { cardTitle } from "../cards/card-view.ts";
import { costOf, reachOf } from "../cards/claims.ts";
import { hitSummary } from "../cards/hit-view.ts";
import { describe } from "./effects.ts";

/** Everything on recent cards that nobody has applied or turned down yet. */
export function waitingView(world: WorldSnapshot, production: string): object[] {
  return openCards(world, production).flatMap(({ message, reading }) => {
    const { card, actor } = reading;
    const title = cardTitle(card);
    // A Director's move is posted in the name of the star it falls on, who is not where it came from.
    const origin = (uuid: string | undefined): object => ({
      message: message.id,
      source: uuid === actor.uuid ? title : localize("AMW.Waiting.source", { title, name: actor.name }),
    });
    const sure = reading.steps
      .filter(({ standing }) => standing === "waiting")
      .map((step) => [step.step.effects.map((effect) => describe(effect)).join("; "), reachOf(step, reading)])
      .map((words) => words.filter(Boolean).join(" → "));
    const cost = reading.cost?.standing === "waiting" ? costOf(reading) : "";
    const unsettled = {
      ...origin(actor.uuid),
      name: actor.name,
      label: [...sure, cost].filter(Boolean).join("; ") || localize("AMW.Card.cost"),
      settles: actor.owned,
    };
    return [
      ...(isUnsettled(reading) ? [unsettled] : []),
      ...waitingOn(reading).map(({ part }) => ({
        ...origin(part.target?.uuid),
        ref: part.ref,
        name: part.target?.name,
        label:
          "reckoning" in part
            ? hitSummary(part, card)
            : part.effects.map((effect) => describe(effect, { bare: true })).join("; "),
        canApply: part.target?.owned,
      })),
    ];
  });
}
