// Who died in a scene, and who did it. A killer is named only if a public hit of theirs did the killing.

import { groupBy, partition, sumBy, uniqBy } from "es-toolkit";
import { isSameName } from "../identity.ts";
import type { CardEntries } from "../ledger/card-entries.ts";
import type { SceneSummary } from "../ledger/story.ts";
import type { SetRole } from "../schema/constants.ts";
import { membersOf } from "../set/members.ts";
import { castOf, isVillain, screenName, type ActorSnapshot } from "../snapshots.ts";
import type { Blow } from "./blows.ts";
import { crowdOf, draft, heroesAmong, namesOf, person, weaponOf } from "./draft.ts";
import type { Draft, Footage } from "./draft.ts";
import { withoutAside } from "./short-names.ts";

interface Fallen {
  readonly uuid: string;
  readonly name: string;
  readonly count: number;
  readonly actor: ActorSnapshot | undefined;
  readonly role: SetRole | "hero";
  /** The hit that killed them, or for a hero the last one that they took in the scene. */
  readonly blow: Blow | undefined;
  /** The card of that hit, and the card of the death itself. */
  readonly cards: readonly CardEntries[];
}

/** A star and the Villain die by a button, after the last hit. Only the Lead's can finish the Villain. */
function fatalBlow(
  actor: ActorSnapshot | undefined,
  entry: string,
  taken: readonly Blow[],
): Blow | undefined {
  const last = taken.at(-1);
  if (!actor || actor.side === "player") return last;
  if (isVillain(actor)) return last?.isByLead ? last : undefined;
  return taken.find(({ receipt }) => receipt === entry);
}

function fallenOf({ uuid, name, count, entry }: SceneSummary["deaths"][number], footage: Footage): Fallen {
  const { production, world, blows, cards, summary } = footage;
  const members = membersOf(production);
  // A death that the Director entered by hand has only a name.
  const listed = [...production.cast, ...members.map((member) => member.uuid)];
  const actor = uuid
    ? world.find(uuid)
    : listed.map(world.find).findLast((each) => each && screenName(each) === name);
  const member = members.find((each) => each.uuid === (actor?.uuid ?? uuid));
  const isHero = actor ? actor.side === "player" : summary.cast.includes(name);
  const role = isHero ? "hero" : actor && isVillain(actor) ? "villain" : (member?.role ?? "thug");
  const taken = blows.filter(({ victim }) => victim === uuid);
  const blow = fatalBlow(actor, entry, taken);
  const own = cards.filter(({ holder, card }) => holder.uuid === uuid && card.posted.kind === "death");
  return {
    uuid,
    name: actor ? footage.nameOf(actor) : withoutAside(name),
    count,
    actor,
    role,
    blow,
    cards: [...(blow ? [blow.card] : []), ...own.map(({ card }) => card)],
  };
}

const factsOf = (fallen: readonly Fallen[]): { about: string[]; cards: CardEntries[] } => ({
  about: fallen.map(({ uuid }) => uuid),
  cards: fallen.flatMap(({ cards }) => cards),
});

const blowsOf = (fallen: readonly Fallen[]): Blow[] => fallen.flatMap(({ blow }) => blow ?? []);

const VILLAIN_DEATHS = { gun: "villainShot", unarmed: "villainBeaten", other: "villainKilled" };

function villainDeath(villain: Fallen, footage: Footage): Draft {
  const heroes = heroesAmong(blowsOf([villain]));
  const phrase = heroes.length > 0 ? VILLAIN_DEATHS[weaponOf(blowsOf([villain]))] : "villainDies";
  const others = [person(villain.name)];
  return draft(
    footage,
    { kind: "villainDeath", key: villain.uuid, heroes, others, ...factsOf([villain]) },
    (say) => say(phrase, { hero: namesOf(heroes, footage), villain: villain.name }),
  );
}

/** Under Not Tommy, No! a castmate's move brings the death, and no hit does. */
function killerOf({ actor, blow }: Fallen, { summary, world }: Footage): ActorSnapshot | undefined {
  const entry = summary.deaths.find(({ uuid }) => uuid === actor?.uuid)?.entry ?? "";
  const sender = world.find(actor?.ledger[entry]?.from ?? "");
  return sender && sender.uuid !== actor?.uuid ? sender : blow?.attacker;
}

function heroDeaths(dead: readonly Fallen[], footage: Footage): Draft[] {
  const [first] = dead;
  if (!first) return [];
  const killer = dead.length === 1 ? killerOf(first, footage) : undefined;
  const others = dead.map(({ name }) => person(name));
  const hero = footage.book.list(dead.map(({ name }) => name));
  return [
    draft(footage, { kind: "heroDeath", others, ...factsOf(dead) }, (say) => {
      if (!killer) return say(dead.length > 1 ? "heroesDie" : "heroDies", { hero });
      const name = footage.nameOf(killer);
      if (killer.side === "player") return say("heroKilledByFriend", { hero, killer: name });
      if ((killer.storedIn?.count ?? 1) > 1)
        return say("heroOverrun", { hero, crowd: footage.book.plural(name) });
      // A star may choose to die of less than a mortal wound.
      const isMortal = (first.actor?.state.counters.harm ?? 0) >= (first.actor?.tracks.harm ?? Infinity);
      return say(isMortal ? "heroKilled" : "heroFalls", { hero, killer: name });
    }),
  ];
}

/** A doom that has been paid off. The lover may be only a name on a card, and so be in no list of the dead. */
function doomedLovers(fallen: readonly Fallen[], footage: Footage): { draft: Draft; name: string }[] {
  const { production, world, cards, earlier } = footage;
  const withSheets = membersOf(production).flatMap(({ actor }) => world.find(actor) ?? []);
  return footage.paid.flatMap(({ debt, hero, whom, paidBy, row }) => {
    if (debt.payoff !== "doom" || !hero) return [];
    const name = withoutAside(whom);
    const isCalled = (other: string): boolean => isSameName(withoutAside(other), name);
    const wasMourned = earlier.some(
      ({ kind, others }) => kind === "loss" && others.some((other) => isCalled(other.name)),
    );
    // Anyone who has a sheet dies only by their own button, and that death has its own sentence.
    const hasSheet = [...castOf(production.uuid, world), ...withSheets].map(screenName).some(isCalled);
    if (hasSheet || wasMourned) return [];
    const { about } = factsOf(fallen.filter((dead) => isCalled(dead.name)));
    const paid = cards.map(({ card }) => card).filter(({ key }) => key === paidBy);
    const others = name ? [person(name)] : [];
    const facts = { kind: "loss", key: row.id, heroes: [hero], others, about, cards: paid } as const;
    const slots = { hero: footage.nameOf(hero), whom: name };
    const phrase = !name ? "unnamedLoverAvenged" : paidBy ? "loverAvenged" : "loverLost";
    return [{ name, draft: draft(footage, facts, (say) => say(phrase, slots)) }];
  });
}

function friendsLost(dead: readonly Fallen[], footage: Footage): Draft[] {
  if (dead.length === 0) return [];
  const others = dead.map(({ name }) => person(name));
  const phrase = dead.length > 1 ? "friendsDie" : dead[0]?.role === "lover" ? "loverDies" : "friendDies";
  const names = footage.book.list(others.map(({ name }) => name));
  return [draft(footage, { kind: "loss", others, ...factsOf(dead) }, (say) => say(phrase, { dead: names }))];
}

/** For the dead who have names, and for crowds: with no known killer, one, one who shot them, and several. */
const KILLINGS = {
  kill: { nobody: "foesDie", other: "kill", gun: "killShot", many: "killByMany" },
  crowd: { nobody: "crowdDies", other: "crowd", gun: "crowdShot", many: "crowdByMany" },
};

function killing(kind: keyof typeof KILLINGS, key: string, dead: readonly Fallen[], footage: Footage): Draft {
  const { book } = footage;
  const heroes = heroesAmong(blowsOf(dead));
  const others = Object.entries(groupBy(dead, ({ name }) => name)).map(([name, same]) => ({
    name,
    count: sumBy(same, ({ count }) => count),
  }));
  const isOne = sumBy(others, ({ count }) => count) === 1;
  const { nobody, many, gun, other } = KILLINGS[kind];
  const byOne = kind === "crowd" && isOne ? "straggler" : weaponOf(blowsOf(dead)) === "gun" ? gun : other;
  const phrase = heroes.length > 1 ? many : heroes.length === 1 ? byOne : isOne ? "foeDies" : nobody;
  return draft(footage, { kind, key, heroes, others, ...factsOf(dead) }, (say) => {
    const names = others.map((each) => (kind === "crowd" ? crowdOf(each, book, say) : each.name));
    return say(phrase, { hero: namesOf(heroes, footage), dead: book.list(names) });
  });
}

/** Two killers get a sentence each for the dead who have names. Any more share one, and so do those of a crowd. */
function killings(dead: readonly Fallen[], footage: Footage): Draft[] {
  const isCrowd = ({ role, name, count }: Fallen): boolean =>
    role === "horde" || count > 1 || dead.filter((other) => other.name === name).length > 1;
  const [crowds, named] = partition(dead, isCrowd);
  const killerKey = (fallen: Fallen): string => heroesAmong(blowsOf([fallen]))[0]?.uuid ?? "";
  const byWhetherKnown = (fallen: Fallen): string => (killerKey(fallen) ? "heroes" : "");
  const groups = (kind: "kill" | "crowd", all: Fallen[], keyOf: typeof killerKey): Draft[] =>
    Object.entries(groupBy(all, keyOf)).map(([key, group]) => killing(kind, key, group, footage));
  return [
    ...groups("kill", named, uniqBy(named, killerKey).length > 2 ? byWhetherKnown : killerKey),
    ...groups("crowd", crowds, byWhetherKnown),
  ];
}

export function deathDrafts(footage: Footage): Draft[] {
  const fallen = footage.summary.deaths.map((death) => fallenOf(death, footage));
  const doomed = uniqBy(doomedLovers(fallen, footage), ({ name }) => name);
  const rest = fallen.filter((dead) => !doomed.some(({ name }) => isSameName(name, dead.name)));
  const withRole = (...roles: Fallen["role"][]): Fallen[] => rest.filter(({ role }) => roles.includes(role));
  return [
    ...withRole("villain").map((dead) => villainDeath(dead, footage)),
    ...heroDeaths(withRole("hero"), footage),
    ...doomed.map((lover) => lover.draft),
    ...friendsLost(withRole("ally", "lover"), footage),
    ...killings(withRole("thug", "henchman", "horde"), footage),
  ];
}
