import { difference, sumBy, union } from "es-toolkit";
import { CLOSING_ID, type SceneSummary } from "../../engine/ledger/story.ts";
import { LIMITS } from "../../engine/schema/primitives.ts";
import { MOST_BODIES } from "../../engine/screenplay/amendments.ts";
import { keptLinesIn } from "../../engine/screenplay/kept-lines.ts";
import { scenesOf, type Scene } from "../../engine/screenplay/played.ts";
import { sentencesIn, type ReadSentence } from "../../engine/screenplay/sentences.ts";
import { summariesOf } from "../../engine/screenplay/summary.ts";
import { mayDrop } from "../../engine/screenplay/words.ts";
import { membersOf } from "../../engine/set/members.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { sentencesSoFar, sourcesIn } from "../../foundry/screenplay/story.ts";
import { listed, localize } from "../../foundry/text.ts";

interface QuoteView {
  readonly id: string;
  readonly text: string;
  /** Who said it. A moment has nobody. */
  readonly name: string;
  /** The label of the button that drops it, or "" if this user may not. */
  readonly dropLabel: string;
}

/** Someone in a scene, for the Director to correct. */
interface PersonView {
  readonly name: string;
  readonly deaths: number;
}

interface SceneView {
  /** The ledger's number at which it began. */
  readonly first: number;
  readonly people: readonly PersonView[];
  readonly label: string;
  readonly line: string;
  readonly lineLabel: string;
  readonly openedBy: string;
  /** The heading that stands before the first scene of an evening, or "". */
  readonly evening: string;
  readonly isPlaying: boolean;
  readonly present: string;
  readonly died: string;
  /** Only in a movie that was wrapped before scenes had sentences, whose credits stay as they were. */
  readonly bestRoll: string;
  /** What happened, as one paragraph. */
  readonly action: string;
  /** For the Director to correct, with those that were dropped. */
  readonly sentences: readonly Pick<ReadSentence, "id" | "text" | "isCorrected">[];
  readonly quotes: readonly QuoteView[];
  readonly cliffhanger: string;
  readonly eveningEndedBy: string;
}

/** What the partial `screenplay/scenes` draws. */
export interface ScenesView {
  readonly production: string;
  readonly scenes: readonly SceneView[];
  readonly canEdit: boolean;
  readonly canAdd: boolean;
  /** The highest number of dead that can be typed, or 0 in a game that counts none. */
  readonly mostDeaths: number;
  readonly cliffhangerLabel: string;
  readonly maxLength: number;
}

/** "Ninja ×3 and Doyle". A horde has its number even if it lost one, or its name would read as all of them. */
function tally(deaths: SceneSummary["deaths"], hordes: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const { name, count } of deaths) counts.set(name, (counts.get(name) ?? 0) + count);
  return listed(
    [...counts].map(([name, count]) =>
      count > 1 || hordes.includes(name) ? localize("AMW.Screenplay.several", { name, count }) : name,
    ),
  );
}

const peopleIn = ({ present, deaths }: SceneSummary): PersonView[] =>
  union(
    present,
    deaths.map(({ name }) => name),
  ).map((name) => ({
    name,
    deaths: sumBy(deaths, (dead) => (dead.name === name ? dead.count : 0)),
  }));

function sceneView(
  production: ActorSnapshot,
  scene: Scene,
  summary: SceneSummary | undefined,
  world: WorldSnapshot,
  isLive: boolean,
): Omit<SceneView, "people" | "action" | "sentences"> {
  const { first, number, line, openedBy, cliffhanger, eveningEndedBy } = scene;
  const isPlaying = scene.endedBy === "";
  const { present = [], deaths = [], rolls = [] } = summary ?? {};
  // The credits of a movie that was wrapped before scenes had sentences stay as they were.
  const hasOldCredits = production.isFinished && !production.ledger[CLOSING_ID]?.recap;
  const [best] = hasOldCredits ? rolls : [];
  const hordes = hasOldCredits
    ? []
    : membersOf(production).flatMap(({ role, name }) => (role === "horde" ? name : []));
  const quotes = keptLinesIn(production, scene, world).flatMap(({ id, quote }) => {
    if (!quote) return [];
    const canDrop = isLive && mayDrop(quote, world);
    const { text, name } = quote;
    return [{ id, text, name, dropLabel: canDrop ? localize("AMW.Screenplay.drop", { text }) : "" }];
  });
  return {
    first,
    label: localize("AMW.Screenplay.scene", { number }),
    line,
    lineLabel: localize("AMW.Screenplay.lineOf", { number }),
    openedBy,
    evening: "",
    isPlaying,
    present: present.length > 0 ? localize("AMW.Screenplay.present", { names: listed(present) }) : "",
    died: deaths.length > 0 ? localize("AMW.Screenplay.died", { names: tally(deaths, hordes) }) : "",
    bestRoll: best
      ? localize("AMW.Screenplay.bestRoll", { name: best.name, move: best.move, total: best.total })
      : "",
    quotes,
    cliffhanger,
    eveningEndedBy,
  };
}

const isBlank = ({ line, died, bestRoll, action, quotes }: SceneView): boolean =>
  !line && !died && !bestRoll && !action && quotes.length === 0;

function listOf(
  production: ActorSnapshot,
  scenes: readonly Scene[],
  told: readonly ReadSentence[][],
  world: WorldSnapshot,
  isLive: boolean,
): ScenesView {
  const canEdit = isLive && game.user.isGM;
  const hasEvenings = scenes.some(({ evening }) => evening > 1);
  const summaries = summariesOf(production, scenes, world, sourcesIn(world).foes);
  const views = scenes.map((scene, index) => {
    // A movie's cast is in every scene, so each of them is named only where they come in.
    const [own, before] = [summaries[index], summaries[index - 1]];
    const known = production.game.hasPlainRecord ? [] : (before?.cast ?? []);
    const summary = own && { ...own, present: difference(own.present, known) };
    const opensEvening = hasEvenings && scene.evening !== scenes[index - 1]?.evening;
    const evening = opensEvening ? localize("AMW.Screenplay.evening", { number: scene.evening }) : "";
    const people = canEdit && own ? peopleIn(own) : [];
    const all = (told[index] ?? []).map(({ id, text, isCorrected }) => ({ id, text, isCorrected }));
    const action = all.flatMap(({ text }) => text || []).join(" ");
    const sentences = canEdit ? all : [];
    return { ...sceneView(production, scene, summary, world, isLive), evening, people, action, sentences };
  });
  // A last scene in which nothing has happened is no part of the story yet.
  const isTold = (view: SceneView, index: number): boolean =>
    isLive || scenes[index]?.last !== Infinity || !isBlank(view);
  return {
    production: production.uuid,
    scenes: views.filter(isTold),
    canEdit,
    canAdd: isLive && production.owned,
    mostDeaths: production.game.villainType ? MOST_BODIES : 0,
    cliffhangerLabel: localize("AMW.Screenplay.toBeContinued"),
    maxLength: LIMITS.line,
  };
}

/** The scenes with their controls, up to the one that is being played. */
export const scenesView = (production: ActorSnapshot, world: WorldSnapshot): ScenesView =>
  listOf(production, scenesOf(production), sentencesSoFar(production, world), world, !production.isFinished);

/** The scenes for reading only, as in the credits. */
export const storyView = (
  production: ActorSnapshot,
  world: WorldSnapshot,
  scenes = scenesOf(production),
): ScenesView => listOf(production, scenes, sentencesIn(production, scenes, sourcesIn(world)), world, false);
