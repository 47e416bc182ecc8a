import type { Page } from "@playwright/test";
import { run } from "../../play/faults/field.ts";

export interface Outcome {
  /** By the actor's name. A job that is all or nothing never leaves these half way. */
  numbers: Record<string, unknown>;
  [part: string]: unknown;
}

/**
 * What a table would notice of the world, by name, since ids differ from one try to the next. What a pitch rolls is
 * only there or not, and its notes on what is stored elsewhere do not count. Slates are left out: they are notices, and play goes on without one.
 */
export const outcomeOn = (page: Page) =>
  run<Outcome>(
    page,
    `const nameOf = (actor) => (actor?.system.phase === "casting" ? actor.name === "Untitled Picture" : actor?.name);
    const nameAt = (uuid) => nameOf(uuid && fromUuidSync(uuid, { strict: false }) || undefined);
    const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
    const liveIn = (ledger) => sorted(Object.values(ledger).filter(({ undone }) => !undone)
      .flatMap(({ changes = [], offers = [], posted }) => [...changes.map(({ op }) => op), ...offers.map(() => "offer"), posted?.title ?? []].flat()));
    const itemOf = ({ name, system: { fate, lead, mvp, starPower, movieIndex, unsaved } }) =>
      [name, fate, lead, mvp, starPower, movieIndex, unsaved].join();
    const movieOf = ({ system }) => ({
      phase: system.phase, script: system.script.name, number: system.number, hasTagline: system.tagline !== "",
      lead: game.actors.get(system.lead)?.name, villain: nameAt(system.villain.uuid),
      cast: system.stars.map(({ id, name }) => [name, system.cast[id].character, system.cast[id].move, system.cast[id].kit].join()),
      credits: system.wrapped?.cast.map(({ name, img, awards }) => [name, img, awards.map(({ why }) => why)].join()),
    });
    const outlineOf = ({ flags }) => {
      const { drafts = {}, ideas = {} } = flags["amw-first-blood"]?.outline ?? {};
      return [Object.keys(drafts).filter((key) => drafts[key] && !/^(pitch-(title|tagline|villain)$|drawn-)/.test(key)).sort(), Object.keys(ideas).sort()];
    };
    return {
      game: game.settings.get("amw-first-blood", "game"),
      story: liveIn(game.settings.get("amw-first-blood", "story")),
      users: game.users.filter(({ isGM }) => !isGM).map((user) => [user.name, user.character?.name].join()),
      numbers: Object.fromEntries(game.actors.filter(({ type }) => type !== "movie").map(({ name, system }) => [name, system.state.counters])),
      actors: sorted(game.actors.map((actor) => [
        nameOf(actor), actor.type, actor.type === "movie" ? movieOf(actor) : [actor.img, actor.prototypeToken.name],
        actor.system.state.movieIndex, actor.system.unsaved, actor.system.playbook?.slug, actor.system.stats, actor.system.scheme,
        liveIn(actor.system.ledger), actor.items.map(itemOf).sort(),
      ])),
      items: sorted(game.items.map(({ name, system }) => [name, system.text, system.unsaved])),
      outlines: sorted(game.user.isGM ? game.journal.map(outlineOf) : []),
      cards: sorted(game.messages.filter(({ type }) => type === "card").map(({ system }) => [system.content?.title, system.unsaved])),
      tokens: sorted(game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ name, texture }) => [name, texture.src]))),
      packs: sorted(await Promise.all(game.packs.filter(({ metadata }) => metadata.packageType === "world").map(async (pack) =>
        [pack.collection, pack.locked, (await pack.getIndex({ fields: ["system.format"] })).map(({ system }) => system?.format)]))),
    };`,
  );
