import { actorAt, update } from "../foundry/document-calls.ts";
import { viewedLevel } from "../foundry/tokens/place.ts";
import { isV13 } from "../foundry/versions.ts";
import { eventually, found, same, type Checks } from "./check.ts";
import { aCharacter, anActor, aToken } from "./trial-documents.ts";

/** Foundry may rebuild an unlinked token's actor at any write, so it is looked up afresh each time. */
const extraOf = (token: TokenDocument.Implementation): Actor.OfType<"extra"> =>
  found(token.actor, "actor") as Actor.OfType<"extra">;

export const TOKEN_CHECKS: Checks = {
  async "token.unlinked"() {
    const base = await anActor("extra", { system: { harm: { max: 5 } } });
    const token = await aToken(base);
    same(actorAt(extraOf(token).uuid)?.isToken, true);
    await extraOf(token).modifyTokenAttribute("harm", 2, false, true);
    await extraOf(token).modifyTokenAttribute("harm", 1, true, true);
    same([extraOf(token).system.harm.value, base.system.harm.value], [3, 0]);
    await base.adjust("harm", 1, { why: "byHand" });
    same([extraOf(token).system.harm.value, base.system.harm.value], [3, 1]);
  },

  async "token.status"() {
    const token = await aToken(await anActor("extra"));
    await update(extraOf(token), { "system.harm.value": extraOf(token).system.harm.max });
    await eventually(() => extraOf(token).statuses.has("dead"), true);
  },

  async "token.follows"() {
    const actor = await aCharacter();
    const token = await aToken(actor, { isLinked: true });
    const name = `${actor.name} 2`;
    await update(actor, { name });
    await eventually(() => [actor.prototypeToken.name, token.name], [name, name]);
  },
};

/** Only V14 has levels, and only while a map is in view. The token is never stored. */
export function levelChecks(): Checks {
  const scene = canvas?.scene;
  if (isV13() || !scene) return {};
  return {
    async "token.level"() {
      const place = viewedLevel(scene);
      const token = await (await anActor("extra")).getTokenDocument(place, { parent: scene });
      const kept = ["level", "elevation"].map((field) => foundry.utils.getProperty(token, field));
      same(kept, [found(place.level, "level"), found(place.elevation, "elevation")]);
    },
  };
}
