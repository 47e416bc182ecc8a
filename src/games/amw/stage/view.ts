import { zip } from "es-toolkit";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { localize } from "../../../foundry/text.ts";
import { genreOf, type Genre } from "../box/genre-rules.ts";
import type { Movie } from "../documents.ts";
import { moodOf } from "../figures/rules.ts";
import { figureView, type FigureView } from "../figures/view.ts";
import { inEnglish } from "../scenery/in-english.ts";
import { isSceneryId, sceneryFor, timeOf } from "../scenery/rules.ts";
import { sceneryView, type SceneryView } from "../scenery/view.ts";
import { aimIn } from "./aim-model.ts";
import { arrange, type Size, type Spot } from "./layout-rules.ts";
import { castOnStage, othersOnStage, type Person } from "./people-view.ts";
import { chosenSet } from "./place-model.ts";

export interface PersonView extends Person {
  readonly spot: Spot;
  readonly figure: FigureView;
  /** This user's attacks go to them. */
  readonly isAimed: boolean;
  readonly canAim: boolean;
  /** There is no room for more than a name and a track. */
  readonly isNarrow: boolean;
  /** What pressing them does, or "". */
  readonly action: "openMenu" | "aim" | "openActor" | "";
}

export interface SceneView {
  readonly genre: Genre;
  readonly scenery: SceneryView;
  readonly number: number;
  readonly line: string;
  readonly people: readonly PersonView[];
  readonly isFighting: boolean;
  readonly hint: string;
  readonly isDirector: boolean;
}

/** In rem. */
const NARROW = 6;

function actionOn({ side, isDown, uuid }: Person, world: WorldSnapshot): PersonView["action"] {
  if (world.isDirector) return "openMenu";
  if (side === "foe") return isDown ? "" : "aim";
  return world.find(uuid)?.storedIn ? "" : "openActor";
}

/** `size` is the room that the people have. */
export function sceneView(movie: Movie, world: WorldSnapshot, size: Size): SceneView {
  const genre = genreOf(movie.system.script.img);
  const { number = 1, line = "" } = scenesOf(movie.snapshot).at(-1) ?? {};
  const chosen = chosenSet(movie);
  const [set, ownPicture] = isSceneryId(chosen)
    ? [chosen, ""]
    : [sceneryFor(inEnglish(line), genre, movie.system.script), chosen];
  const people = [...castOnStage(movie, world), ...othersOnStage(movie, world)];
  const foes = people.filter(({ side, isDown }) => side === "foe" && !isDown);
  const isFighting = foes.length > 0;
  const aim = aimIn(movie, world.find);

  const personView = ([person, spot]: [Person, Spot]): PersonView => ({
    ...person,
    spot,
    figure: figureView({
      img: person.img,
      seed: person.uuid,
      genre,
      side: person.side,
      mood: moodOf({ ...person, isFighting }),
      faces: person.side === "hero" ? "right" : "left",
      count: spot.holdsCrowd ? (person.count ?? 1) : 1,
    }),
    isAimed: person.uuid === aim,
    canAim: !world.isDirector && foes.includes(person),
    isNarrow: spot.width < NARROW,
    action: actionOn(person, world),
  });
  return {
    genre,
    scenery: sceneryView(set, timeOf(inEnglish(line)), ownPicture),
    number,
    line,
    people: zip(people, arrange(people, size)).map(personView),
    isFighting,
    hint: isFighting && !aim && !world.isDirector ? localize("AMW.Stage.pressToAim") : "",
    isDirector: world.isDirector,
  };
}
