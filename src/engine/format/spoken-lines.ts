// Format 1 had no `takesLine`. A star's copy of the basic move for one liners gets it here, known by its shape
// and not by its name: it is the only basic move that rolls Swagger alone and has a pick that a house rule disputes.

import * as v from "valibot";
import type { Fields } from "./reshape.ts";

const isDisputed = v.looseObject({ disputed: v.literal(true) });

const oneLiner = v.looseObject({
  category: v.literal("basic"),
  rolls: v.strictTuple([v.looseObject({ stat: v.literal("swagger") })]),
  lists: v.array(v.looseObject({ options: v.array(v.unknown()) })),
});

export function withSpokenLines(system: Fields): Fields {
  if ("takesLine" in system || !v.is(oneLiner, system)) return system;
  const hasDisputedPick = system.lists.some(({ options }) => options.some((each) => v.is(isDisputed, each)));
  return hasDisputedPick ? { ...system, takesLine: true } : system;
}
