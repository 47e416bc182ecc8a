// The Villain's part in a scene, short of dying: an entrance, the wounds taken and the wounds given.

import { uniq } from "es-toolkit";
import { membersOf } from "../set/members.ts";
import { isVillain, type ActorSnapshot } from "../snapshots.ts";
import { appearancesIn } from "./appearances.ts";
import { draft, heroesAmong, namesOf, person, weaponOf, type Draft, type Footage } from "./draft.ts";

/** For one blow, and for several. */
const WOUNDS = {
  gun: ["woundShot", "woundShotOften"],
  unarmed: ["woundPunch", "woundPunchOften"],
  other: ["wound", "woundOften"],
} as const;

function entrance(villain: ActorSnapshot, footage: Footage): Draft[] {
  const { earlier, book } = footage;
  if (earlier.some(({ about }) => about.includes(villain.uuid))) return [];
  const { uuid } = villain;
  // In full, since the recap takes it from here.
  const others = [person(book.publicName(uuid))];
  return [
    draft(footage, { kind: "entrance", key: uuid, others, about: [uuid] }, (say) =>
      say("entrance", { villain: footage.nameOf(villain) }),
    ),
  ];
}

function wounds(villain: ActorSnapshot, deaths: readonly Draft[], footage: Footage): Draft[] {
  const { uuid } = villain;
  const death = deaths.find(({ kind, about }) => kind === "villainDeath" && about.includes(uuid));
  // The sentence of the death says all there is to say of the killer.
  const blows = footage.blows.filter(
    ({ victim, attacker }) =>
      victim === uuid && attacker?.side === "player" && !death?.about.includes(attacker.uuid),
  );
  const heroes = heroesAmong(blows);
  if (heroes.length === 0) return [];
  const name = footage.nameOf(villain);
  const others = [{ name, count: blows.length }];
  const cards = blows.map(({ card }) => card);
  const phrase = heroes.length > 1 ? "woundByMany" : WOUNDS[weaponOf(blows)][blows.length > 1 ? 1 : 0];
  const hasSurvived = !death && footage.scene.endedBy !== "";
  const slots = { hero: namesOf(heroes, footage), villain: name, count: footage.book.number(blows.length) };
  return [
    draft(footage, { kind: "wound", key: uuid, heroes, others, about: [uuid], cards }, (say) =>
      say(hasSurvived ? "woundSurvived" : "woundAlone", { deed: say(phrase, slots), villain: name }),
    ),
  ];
}

function heroesHurt(villain: ActorSnapshot, footage: Footage): Draft[] {
  const { uuid } = villain;
  const blows = footage.blows.filter(({ attacker }) => attacker?.uuid === uuid);
  const heroes = uniq(blows.map(({ victim }) => victim))
    .filter((victim) => !footage.summary.deaths.some((dead) => dead.uuid === victim))
    .flatMap((victim) => footage.world.find(victim) ?? [])
    .filter(({ side }) => side === "player");
  if (heroes.length === 0) return [];
  const name = footage.nameOf(villain);
  const cards = blows.map(({ card }) => card);
  return [
    draft(footage, { kind: "hurt", key: uuid, heroes, others: [person(name)], about: [uuid], cards }, (say) =>
      say("hurt", { hero: namesOf(heroes, footage), villain: name }),
    ),
  ];
}

export function villainDrafts(footage: Footage, deaths: readonly Draft[]): Draft[] {
  const { production, scene, blows, world, summary, book } = footage;
  const listed = membersOf(production).map(({ uuid }) => uuid);
  const onSet = appearancesIn(production, scene).filter(
    ({ uuid, name }) =>
      listed.includes(uuid) && [name, book.publicName(uuid)].some((each) => summary.present.includes(each)),
  );
  const fighting = blows.flatMap(({ victim, attacker }) => [victim, attacker?.uuid ?? ""]);
  return uniq([...onSet.map(({ uuid }) => uuid), ...fighting])
    .flatMap((uuid) => world.find(uuid) ?? [])
    .filter(isVillain)
    .flatMap((villain) => [
      ...entrance(villain, footage),
      ...wounds(villain, deaths, footage),
      ...heroesHurt(villain, footage),
    ]);
}
