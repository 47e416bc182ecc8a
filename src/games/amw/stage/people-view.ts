import { range, sortBy } from "es-toolkit";
import { shownValue } from "../../../engine/effects/changes.ts";
import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { deathsIn } from "../../../engine/screenplay/deaths.ts";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import type { ListedMember } from "../../../engine/set/members.ts";
import { hasFallen, setTally } from "../../../engine/set/tally.ts";
import { castOf, screenName, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { counterName } from "../../../ui/views/effects.ts";
import type { Movie } from "../documents.ts";
import { presentIn } from "../set/model.ts";
import { isHostile } from "../set/rules.ts";
import type { Stature } from "./layout-rules.ts";

/** Someone in the scene, with only what this user may know of them. */
export interface Person extends Stature {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  /** A word under their name: "Lead", "Henchman", "Down" or "". */
  readonly note: string;
  readonly isDown: boolean;
  /** 0 if it is hidden from this user. */
  readonly harm: number;
  /** Whether each box of their harm track is marked. Empty if it is hidden, or they are down or a horde. */
  readonly boxes: readonly boolean[];
  /** For a horde: how many are standing. */
  readonly count: number | null;
  /** All of that in words. */
  readonly state: string;
}

type Facts = Omit<Person, "uuid" | "name" | "boxes" | "state"> & { readonly isHarmKnown: boolean };

function personFrom(actor: ActorSnapshot, { isHarmKnown, ...facts }: Facts): Person {
  const { note, count, isDown } = facts;
  const harm = isHarmKnown ? facts.harm : 0;
  const max = isHarmKnown && !isDown && count === null ? (actor.tracks.harm ?? 0) : 0;
  const state = [
    count !== null && !isDown && localize("AMW.Stage.standing", { count }),
    note,
    max > 0 && localize("AMW.Strip.track", { track: counterName("harm"), value: harm, max }),
  ];
  return {
    ...facts,
    harm,
    uuid: actor.uuid,
    name: screenName(actor),
    boxes: range(max).map((box) => box < harm),
    state: state.filter(Boolean).join(", "),
  };
}

function starOnStage(star: ActorSnapshot, world: WorldSnapshot): Person {
  const { dead } = star.state;
  const note = dead ? "AMW.Fate.died" : hasLeadRules(star, world) && "AMW.Status.lead";
  return personFrom(star, {
    side: "hero",
    build: star.castAsLead ? "lead" : "usual",
    img: actorAt(star.uuid)?.img ?? "",
    note: note ? localize(note) : "",
    isDown: dead,
    harm: shownValue(star, "harm"),
    isHarmKnown: true,
    count: null,
  });
}

/** His harm is on his sheet, so even a battered face is only for those who may read that. */
function villainOnStage(villain: ActorSnapshot, sheet: Actor.Implementation): Person {
  const isDown = hasFallen(villain);
  return personFrom(villain, {
    side: "foe",
    build: "looming",
    img: publicFace(sheet).img,
    note: localize(isDown ? "AMW.Foe.finished" : "AMW.Stage.villain"),
    isDown,
    harm: shownValue(villain, "harm"),
    isHarmKnown: sheet.testUserPermission(game.user, "OBSERVER"),
    count: null,
  });
}

function memberOnStage(actor: ActorSnapshot, member: ListedMember): Person {
  const { standing, killed, harms } = setTally(actor);
  const isHorde = member.role === "horde";
  const hurt = harms.filter((harm) => harm > 0).length;
  const noteOf = (): string => {
    if (standing === 0) return localize(killed > 0 ? "AMW.Foe.down" : "AMW.Status.disabled");
    if (!isHorde) return localize(`AMW.Set.Role.${member.role}`);
    return hurt > 0 ? localize("AMW.Set.hurt", { count: hurt }) : "";
  };
  return personFrom(actor, {
    side: isHostile(member) ? "foe" : "hero",
    build: isHorde ? "crowd" : "usual",
    img: member.img,
    note: noteOf(),
    isDown: standing === 0,
    harm: harms[0] ?? 0,
    isHarmKnown: true,
    count: isHorde ? standing : null,
  });
}

/** Those on set besides the cast, in the order in which they came. */
export const othersOnStage = (movie: Movie, world: WorldSnapshot): Person[] =>
  presentIn(movie, world.find).map(({ member, actor }) => {
    const sheet = actorAt(member.actor);
    return sheet ? villainOnStage(actor, sheet) : memberOnStage(actor, member);
  });

/** With the Lead first. The dead lie there only for the scene in which they died. */
export function castOnStage(movie: Movie, world: WorldSnapshot): Person[] {
  const { first = 0 } = scenesOf(movie.snapshot).at(-1) ?? {};
  const diedHere = (star: ActorSnapshot): boolean =>
    deathsIn(movie.snapshot, world, []).some(({ uuid, scene }) => uuid === star.uuid && scene >= first);
  const shown = castOf(movie.uuid, world).filter((star) => !star.state.dead || diedHere(star));
  return sortBy(shown, [({ castAsLead }) => Number(!castAsLead)]).map((star) => starOnStage(star, world));
}
