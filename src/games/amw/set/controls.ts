import { pick } from "es-toolkit";
import { undoing } from "../../../engine/ledger/entries.ts";
import type { SetRole } from "../../../engine/schema/constants.ts";
import { membersOf } from "../../../engine/set/members.ts";
import { localize } from "../../../foundry/text.ts";
import {
  choices,
  dataOf,
  ignoreDoubleClick,
  type Action,
  type Choice,
  type Edit,
} from "../../../ui/windows/controls.ts";
import { fieldNear, usingText } from "../../../ui/windows/one-off-fields.ts";
import type { Movie } from "../documents.ts";
import { scriptOf } from "../movie/links-model.ts";
import { rollFor } from "../writers-room/commands.ts";
import {
  addToSet,
  changeSet,
  killMember,
  makeTokens,
  reviveMember,
  setBodies,
  setStanding,
  setVillainPresence,
} from "./commands.ts";
import { isHostile, setPresence, USUAL_HORDE } from "./rules.ts";

/** The desk, the Director's tray or a menu on the stage. */
export interface OnMovie {
  readonly movie: Movie;
}

const PEOPLE: readonly SetRole[] = ["thug", "henchman", "ally", "lover"];

export const personRoles = (): Choice[] =>
  choices(
    PEOPLE.map((value) => ({ value, label: localize(`AMW.Set.Role.${value}`) })),
    "",
  );

/** With no name typed, one is rolled. A Script with no table of names gives the role's own word. */
function addPerson(movie: Movie, button: Element): Promise<void> {
  const role = PEOPLE.find((each) => each === fieldNear(button, "role")?.value) ?? "thug";
  return usingText(fieldNear(button, "name"), async (typed) => {
    const taken = membersOf(movie.snapshot).map(({ name }) => name);
    const name =
      typed.trim() ||
      (await rollFor(movie, isHostile({ role }) ? "extraNames" : "heroNames", { taken })) ||
      localize(`AMW.Set.Role.${role}`);
    return addToSet(movie, { name, role });
  });
}

/** A typed name takes the place of the Script's. */
function addHorde(movie: Movie, button: Element): Promise<void> {
  const count = fieldNear(button, "count")?.valueAsNumber ?? USUAL_HORDE;
  return usingText(fieldNear(button, "name"), async (typed) => {
    const mook = (await scriptOf(movie))?.mooks[Number(dataOf(button, "mook"))];
    const name = typed.trim() || mook?.name || localize("AMW.Set.mooks");
    return addToSet(movie, {
      ...(mook && pick(mook, ["img", "attack", "armor"])),
      name,
      role: "horde",
      count,
    });
  });
}

const onMember = (act: (movie: Movie, id: string, target: HTMLElement) => unknown): Action<OnMovie> =>
  ignoreDoubleClick(function (this: OnMovie, _, target) {
    return act(this.movie, dataOf(target, "member"), target);
  });

export const SET_ACTIONS: Record<string, Action<OnMovie>> = {
  addPerson: onMember((movie, _, target) => addPerson(movie, target)),
  addHorde: onMember((movie, _, target) => addHorde(movie, target)),
  enterScene: onMember((movie, id) =>
    changeSet(movie, (snapshot, world) => setPresence(snapshot, id, true, world)),
  ),
  leaveScene: onMember((movie, id) =>
    changeSet(movie, (snapshot, world) => setPresence(snapshot, id, false, world)),
  ),
  forgetMember: onMember((movie, id) => changeSet(movie, ({ uuid }) => [undoing(uuid, id)])),
  dropMember: onMember(killMember),
  reviveMember: onMember(reviveMember),
  makeTokens: onMember(makeTokens),
};

export const SET_EDITS: Record<string, Edit<OnMovie>> = {
  standing(control) {
    return setStanding(this.movie, dataOf(control, "member"), control.valueAsNumber);
  },
  bodyCount({ valueAsNumber }) {
    return setBodies(this.movie, valueAsNumber);
  },
  villainOnSet({ checked }) {
    return setVillainPresence(this.movie, checked);
  },
};
