import { plainPath } from "../engine/picture-path.ts";
import { actorAt, idOf, itemAt, update, updateActors, type Data } from "../foundry/document-calls.ts";
import { AmwActor } from "../foundry/documents/actor.ts";
import { placeItems } from "../foundry/embedded-items.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { addEffect, duplicate } from "../foundry/trial-calls.ts";
import { deleting } from "../foundry/versions.ts";
import { found, same, type Checks } from "./check.ts";
import { anActor } from "./trial-documents.ts";

const BY_HAND = { why: "byHand" };

export const DATA_CHECKS: Checks = {
  async "code.once"() {
    same((await anActor("extra")) instanceof AmwActor, true);
  },

  async "create.defaults"() {
    const { items, img, name, prototypeToken: token, ownership } = await anActor("star");
    const hasFace = plainPath(img).startsWith(`systems/${SYSTEM_ID}/assets/faces/`);
    same(
      [items.size > 0, hasFace, token.actorLink, token.name, token.texture.src, token.bar1.attribute],
      [true, true, true, name, img, "harm"],
    );
    same(ownership["default"], CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED);
  },

  async "create.chosen"() {
    const npc = await anActor("npc", { system: { stress: { max: 11 } } });
    same([npc.system.stress.max, npc.prototypeToken.bar2.attribute], [11, "stress"]);
  },

  async "create.copy"() {
    const star = await anActor("star");
    await star.deleteEmbeddedDocuments("Item", star.items.map(idOf));
    same((await duplicate(star))?.items.size, 0);
  },

  async "update.cleaning"() {
    const movie = await anActor("movie");
    await update(movie, { system: { act: 99, wrapCount: 1.6 } });
    await update(movie, { system: { wrapCount: 2 } });
    same([movie.system.act, movie.system.wrapCount], [3, 2]);
  },

  async "update.number"() {
    const star = await anActor("star");
    await update(star, { "system.harm.value": 2 });
    same([star.system.harm.value, star._source.system.harm.value], [2, 0]);
    await updateActors(new Map([[star, { "system.harm.value": 0 }]]));
    same(star.system.harm.value, 0);
  },

  /** A key that Foundry added would make the Movie refuse a player's write. */
  async "update.keys"() {
    const movie = await anActor("movie");
    const seen: string[] = [];
    const hook = Hooks.on("preUpdateActor", (actor: unknown, changes: object) => {
      if (actor !== movie) return;
      const { system = {}, ...rest } = foundry.utils.diffObject(movie._source, changes) as Data;
      seen.push(...Object.keys(rest).filter((key) => key !== "_stats"), ...Object.keys(system as Data));
    });
    await movie.adjustCamaraderie(1).finally(() => Hooks.off("preUpdateActor", hook));
    same(seen, ["log"]);
  },

  async "update.seat"() {
    const [movie, star] = [await anActor("movie"), await anActor("star")];
    await update(movie, { system: { cast: { [idOf(star)]: { order: 1 } } } });
    await update(movie, { system: { cast: { [idOf(star)]: { kit: "kept" } } } });
    const { order, kit, move } = found(movie.system.cast[idOf(star)], "seat");
    same([order, kit, move], [1, "kept", ""]);
  },

  async "ledger.merge"() {
    const star = await anActor("star");
    const write = (log: Data): Promise<void> => update(star, { system: { log } });
    await Promise.all([write({ a: { seq: 1 } }), write({ b: { seq: 2 } })]);
    await write({ a: { undone: true } });
    same(star.system.ledger, { a: { seq: 1, undone: true }, b: { seq: 2 } });
  },

  async "ledger.delete"() {
    const star = await anActor("star", { system: { log: { a: { seq: 1 }, b: { seq: 2 } } } });
    await update(star, { system: { log: deleting(["a"]) } });
    same(star.system.ledger, { b: { seq: 2 } });
  },

  /** Unless it is marked as given by the rules, a new item loses its `entryId`. */
  async "items.given"() {
    const star = await anActor("star");
    const before = star.items.size;
    const _id = foundry.utils.randomID();
    await placeItems(star, [{ _id, type: "gear", name: star.name, system: { entryId: "kept" } }]);
    await placeItems(star, [{ _id, name: "changed" }]);
    const item = found(star.items.get(_id), _id);
    same([star.items.size - before, item.entryId, item.name], [1, "kept", "changed"]);
  },

  async "actor.import"() {
    const [from, into] = [await anActor("star"), await anActor("star")];
    await from.adjust("harm", 2, BY_HAND);
    await into.adjust("harm", 1, BY_HAND);
    await into.importFromJSON(JSON.stringify(from.toObject()));
    same([into.system.harm.value, into.items.size], [2, from.items.size]);
  },

  async "effect.stat"() {
    const star = await anActor("star");
    await addEffect(star, "system.stats.muscles", 1);
    same([star.system.stats.muscles, star._source.system.stats.muscles], [1, 0]);
  },

  async "uuid.missing"() {
    const id = foundry.utils.randomID();
    const uuids = [`Actor.${id}`, `Scene.${id}.Token.${id}.Actor.${id}`];
    same([...uuids.map(actorAt), await itemAt(`Item.${id}`)].filter(Boolean), []);
  },
};
