import { ACTS, ideasOf, MOST_EVENINGS, sceneFrom } from "../../../engine/screenplay/outline.ts";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import { outlineOf } from "../../../foundry/screenplay/outline.ts";
import { localize } from "../../../foundry/text.ts";
import { diceFor, type DieView } from "../writers-room/die-view.ts";

/** The table that suits each act: how the movie opens, where it goes, and the turn before its end. */
const TABLES = { 1: "openings", 2: "locations", 3: "twists" } as const;

interface IdeaView {
  readonly id: string;
  readonly text: string;
  /** "Scene 3" once it has been played, or "". */
  readonly played: string;
  readonly isFirst: boolean;
  readonly isLast: boolean;
  readonly labels: Readonly<Record<"idea" | "up" | "down" | "remove", string>>;
}

interface ActView {
  readonly act: number;
  readonly name: string;
  readonly purpose: string;
  readonly addLabel: string;
  readonly isCurrent: boolean;
  readonly ideas: readonly IdeaView[];
  readonly die: DieView | undefined;
}

export interface OutlineView {
  readonly acts: readonly ActView[];
  readonly evenings: number;
  readonly mostEvenings: number;
}

export async function outlineView(movie: Actor.OfType<"movie">): Promise<OutlineView> {
  const dice = await diceFor(movie);
  const [outline, scenes] = [outlineOf(movie.uuid), scenesOf(movie.snapshot)];
  const all = ideasOf(outline);
  const acts = ACTS.map((act): ActView => {
    const own = all.filter((idea) => idea.act === act);
    const name = localize(`AMW.Act.${act}`);
    const ideas = own.map((idea, index): IdeaView => {
      const { id, text } = idea;
      const scene = sceneFrom(idea, scenes);
      return {
        id,
        text,
        played: scene ? localize("AMW.Screenplay.scene", { number: scene.number }) : "",
        isFirst: act === ACTS[0] && index === 0,
        isLast: act === ACTS.at(-1) && index === own.length - 1,
        labels: {
          idea: localize("AMW.Outline.idea", { act: name, number: index + 1 }),
          up: localize("AMW.Outline.up", { text }),
          down: localize("AMW.Outline.down", { text }),
          remove: localize("AMW.Outline.remove", { text }),
        },
      };
    });
    return {
      act,
      name,
      purpose: localize(`AMW.Outline.purpose.${act}`),
      addLabel: localize("AMW.Outline.addTo", { act: name }),
      isCurrent: movie.system.phase === "shooting" && act === movie.system.act,
      ideas,
      die: dice[TABLES[act]],
    };
  });
  return { acts, evenings: outline.evenings, mostEvenings: MOST_EVENINGS };
}
