// What the Director can do to or by the person whom they have pressed, or to the place.

import { clamp } from "es-toolkit";
import { canDie, isDeathUpToPlayer } from "../../../engine/effects/changes.ts";
import { setTally } from "../../../engine/set/tally.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { trayView, type TrayView } from "../../../ui/strip/tray-view.ts";
import { trackViews, type TrackView } from "../../../ui/views/vitals.ts";
import { partial } from "../../../ui/windows/templates.ts";
import type { Movie } from "../documents.ts";
import { inEnglish } from "../scenery/in-english.ts";
import { isSceneryId, sceneryChoices, sceneryFor, timeOf } from "../scenery/rules.ts";
import { sceneryNameKey, sceneryView } from "../scenery/view.ts";
import { presentIn } from "../set/model.ts";
import { privateLineOf } from "./commands.ts";
import type { Size } from "./layout-rules.ts";
import { chosenSet } from "./place-model.ts";
import type { PersonView, SceneView } from "./view.ts";

/** The menu that the slate opens. A person's goes by their uuid. */
const PLACE = "place";

/** In rem. */
const MENU_WIDTH = 21;

interface PlaceMenuView {
  readonly sets: readonly { id: string; label: string; img: string; isChosen: boolean }[];
  readonly hasOwnPicture: boolean;
}

interface PersonMenuView {
  readonly person: PersonView;
  /** The id of their entry on the set, or "" for a star. */
  readonly member: string;
  readonly hasSheet: boolean;
  readonly privateLine: string;
  readonly tracks: readonly TrackView[];
  /** For a foe, the stars whom they can hit. For a star, the foes who can hit them. */
  readonly hits: readonly { readonly star: string; readonly foe: string; readonly name: string }[];
  readonly hitsLabel: string;
  /** A hit card that names no attacker. */
  readonly canTakeHit: boolean;
  readonly canDie: boolean;
  readonly canRevive: boolean;
  /** The Director's own rolls could go to them or to another. */
  readonly canAim: boolean;
  /** The Villain's moves, which are prompts for the Director. */
  readonly prompts: readonly string[];
  readonly moves: TrayView["moves"];
}

export type MenuView = (PlaceMenuView | PersonMenuView) & {
  readonly id: string;
  readonly partial: string;
  readonly label: string;
  /** From the left of the frame, in rem. */
  readonly left: number;
};

function placeMenu(movie: Movie, { genre, line }: SceneView): PlaceMenuView {
  const chosen = chosenSet(movie) || sceneryFor(inEnglish(line), genre, movie.system.script);
  return {
    sets: sceneryChoices(genre).map((id) => ({
      id,
      label: localize(sceneryNameKey(id)),
      img: sceneryView(id, timeOf(inEnglish(line))).back,
      isChosen: id === chosen,
    })),
    hasOwnPicture: !isSceneryId(chosen),
  };
}

function personMenu(
  movie: Movie,
  person: PersonView,
  scene: SceneView,
  world: WorldSnapshot,
): PersonMenuView {
  const { uuid, isDown } = person;
  const [actor, sheet] = [world.find(uuid), actorAt(uuid)];
  const up = scene.people.filter((each) => !each.isDown);
  const stars = up.filter((each) => movie.snapshot.cast.includes(each.uuid));
  const foes = up.filter(({ side }) => side === "foe");
  const isFoe = foes.includes(person);
  const hits = isFoe
    ? stars.map(({ uuid: star, name }) => ({ star, foe: uuid, name }))
    : (stars.includes(person) ? foes : []).map(({ uuid: foe, name }) => ({ star: uuid, foe, name }));
  const villain = sheet?.isType("villain") && !isDown ? sheet.system : undefined;
  return {
    person,
    member: presentIn(movie, world.find).find(({ member }) => member.uuid === uuid)?.member.id ?? "",
    hasSheet: sheet !== undefined,
    privateLine: privateLineOf(movie, uuid),
    tracks: actor && sheet && !isDown ? trackViews(actor) : [],
    hits,
    hitsLabel: localize(isFoe ? "AMW.Stage.hits" : "AMW.Stage.hitBy"),
    canTakeHit: sheet !== undefined && !isDown && (isFoe || hits.length === 0),
    canDie: Boolean(actor && sheet && canDie(actor, world) && !isDeathUpToPlayer(actor, world)),
    canRevive: Boolean(actor?.storedIn && isDown && person.count === null && setTally(actor).killed > 0),
    canAim: isFoe && foes.length > 1,
    prompts: villain?.content.moves ?? [],
    moves: sheet && stars.includes(person) ? trayView(sheet, world).moves : [],
  };
}

/** Nothing, if that person has left the stage. */
export function menuView(
  id: string,
  movie: Movie,
  scene: SceneView,
  { width }: Size,
  world: WorldSnapshot,
): MenuView | undefined {
  if (id === PLACE) {
    const label = localize("AMW.Stage.sets");
    return { ...placeMenu(movie, scene), id, partial: partial("amw/stage/place-menu"), label, left: 0 };
  }
  const person = scene.people.find(({ uuid }) => uuid === id);
  if (!person) return undefined;
  // Beside them, on the side that has more room.
  const { left, width: own } = person.spot;
  const beside = left + own / 2 < width / 2 ? left + own : left - MENU_WIDTH;
  return {
    ...personMenu(movie, person, scene, world),
    id,
    partial: partial("amw/stage/person-menu"),
    label: person.name,
    left: clamp(beside, 0, Math.max(0, width - MENU_WIDTH)),
  };
}
