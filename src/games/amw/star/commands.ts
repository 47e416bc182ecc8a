import { statsOf } from "../../../engine/effects/ongoing.ts";
import { baselineState } from "../../../engine/ledger/replay.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { Playbook } from "../../../engine/schema/content.ts";
import { stableId } from "../../../engine/stable-id.ts";
import { commit, enqueue, removeItems } from "../../../foundry/commit.ts";
import { idOf } from "../../../foundry/document-calls.ts";
import { loadAll } from "../../../foundry/library.ts";
import { documentData } from "../../../foundry/models/content.ts";
import { defaultImage } from "../../../foundry/system.ts";

/** After the basic moves. */
const PLAYBOOK_SORT = 100;

export interface StarChoices {
  readonly name: string;
  readonly array: number;
  readonly moves: readonly string[];
}

export const loadPlaybooks = async (): Promise<Playbook[]> =>
  (await loadAll("playbook")).map(({ system }) => system.content);

const pickedId = (slug: string): string => stableId(`playbook ${slug}`);

/** Gives a star a playbook. Doing it again replaces the first picks, and keeps what was bought or added. */
export async function makeStar(
  star: Actor.OfType<"star">,
  playbook: Playbook,
  choices: StarChoices,
): Promise<void> {
  await enqueue(async () => {
    if (!star.isOwner) return refuse("notYours", star.name);
    const moves = playbook.moves.filter(
      ({ slug, taking }) => taking.automatic || choices.moves.includes(slug),
    );
    const name = choices.name.trim() || star.name;
    const hasPortrait =
      star.img !== defaultImage("star") && !star.img?.startsWith(defaultImage("star").replace(/[^/]*$/, ""));
    const img = hasPortrait || !playbook.img ? star.img : playbook.img;
    const bought = {
      moves: [],
      gear: [],
      state: { ...baselineState(), raises: star.system.compactedRaises },
    };
    const update = {
      name,
      img,
      prototypeToken: { name, ...(!hasPortrait && { texture: { src: img } }) },
      system: {
        playbook: { slug: playbook.slug, name: playbook.name },
        primaryStat: playbook.primaryStat,
        stats: statsOf(playbook.statArrays[choices.array] ?? {}, bought),
      },
      items: moves.map((move, index) => ({
        ...documentData("move", move),
        _id: pickedId(move.slug),
        sort: PLAYBOOK_SORT + index,
      })),
    };
    await commit([], new Map([[star, update]]));
    const wanted = moves.map(({ slug }) => pickedId(slug));
    const earlier = star.items.filter(
      (item) => item.isType("move") && item.id === pickedId(item.system.content.slug),
    );
    return removeItems(
      star,
      earlier.filter((item) => !wanted.includes(idOf(item))),
    );
  });
}
