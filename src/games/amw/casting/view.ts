import { difference, partition } from "es-toolkit";
import { itemAt } from "../../../foundry/document-calls.ts";
import { listingsOf, type Listing } from "../../../foundry/library.ts";
import { localize } from "../../../foundry/text.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { latecomersView, type LatecomerView } from "../../../ui/views/desk.ts";
import { choices, type Choice } from "../../../ui/windows/controls.ts";
import type { Movie, Star } from "../documents.ts";
import { wasQuickStartCutOff } from "../quick-start/commands.ts";
import { sequelView, type SequelView } from "../sequel/view.ts";
import { bondView, writersView, type BondView, type WritersView } from "../writers-room/casting-view.ts";
import {
  kitCards,
  moveCards,
  villainCards,
  type ChoiceCard,
  type KitCards,
  type VillainCards,
} from "./card-view.ts";
import { scriptOptionsOf, seatOf } from "./choice-commands.ts";
import type { ScriptOptions } from "./rules.ts";
import { seatView, type SeatView } from "./seat-view.ts";
import { progressOf, stepViews, type StepView } from "./step-view.ts";

type ScriptCard = Listing & { readonly text: string; readonly isChosen: boolean };

export interface CastingView extends WritersView, KitCards {
  readonly isCasting: boolean;
  readonly sequel: SequelView | undefined;
  /** What to do next, or what is wrong. */
  readonly guidance: string;
  readonly steps: readonly StepView[];
  readonly scripts: readonly ScriptCard[];
  readonly seats: readonly (SeatView & BondView)[];
  /** The stars for whom this user can choose, unless they have just their own. */
  readonly choosers: readonly (Pick<Star, "uuid" | "name" | "img"> & { readonly isChosen: boolean })[];
  readonly moveCards: readonly ChoiceCard[];
  readonly villains: VillainCards;
  /** What a step says in place of its cards. */
  readonly nothingOffered: string;
  readonly latecomers: readonly LatecomerView[];
  /** Players' stars who are not in the cast, each with a button. */
  readonly benched: readonly { readonly uuid: string; readonly label: string }[];
  readonly otherStars: readonly Choice[];
}

function guidanceFor(movie: Movie, options: ScriptOptions): string {
  const { phase, script, starsWithRoles } = movie.system;
  const { isGM } = game.user;
  const cutOff = (key: string): string => localize("AMW.Step.cutOff", { name: localize(key) });
  if (phase === "casting" && starsWithRoles.length > 0) return isGM ? cutOff("AMW.Casting.action") : "";
  if (phase === "casting" && wasQuickStartCutOff(movie)) return cutOff("AMW.QuickStart.title");
  if (!options.uuid) return localize(isGM ? "AMW.Casting.pickScript" : "AMW.Casting.awaitScript");
  if (!options.script) return localize("AMW.Casting.scriptMissing", { name: script.name });
  const isReady = isGM && phase === "casting" && Object.values(progressOf(movie, options)).every(Boolean);
  return isReady ? localize("AMW.Casting.ready") : "";
}

/** Players are shown every Script until one is chosen, and then only that one. */
async function scriptCards({ uuid, script }: ScriptOptions): Promise<ScriptCard[]> {
  if (script && !game.user.isGM)
    return [{ uuid, name: script.name, img: script.img, text: script.text, isChosen: true }];
  return Promise.all(
    listingsOf("script").map(async (listing) => {
      const item = await itemAt(listing.uuid);
      const text = item?.isType("script") ? item.system.content.text : "";
      return { ...listing, text, isChosen: listing.uuid === uuid };
    }),
  );
}

/** `chooser` is the star for whom a press on a move or a kit chooses it. */
export async function castingView(movie: Movie, chooser: Star | undefined): Promise<CastingView> {
  const options = await scriptOptionsOf(movie);
  const { stars, phase } = movie.system;
  const own = stars.filter(({ isOwner }) => isOwner);
  const outside = game.user.isGM ? difference(actorsOfType("star"), stars) : [];
  const [benched, others] = partition(outside, ({ hasPlayerOwner }) => hasPlayerOwner);
  const latecomers = latecomersView();
  const seats = stars.map((star) => ({
    ...seatView(movie, star, options),
    ...bondView(seatOf(movie, star), options.script),
  }));
  return {
    ...(await writersView(movie, options.script)),
    scripts: await scriptCards(options),
    ...kitCards(movie, options, chooser),
    isCasting: phase === "casting",
    sequel: sequelView(movie),
    guidance: guidanceFor(movie, options),
    steps: stepViews(movie, options, seats, latecomers.length + benched.length > 0),
    seats,
    choosers: (game.user.isGM || own.length > 1 ? own : []).map((star) => ({
      uuid: star.uuid,
      name: star.name,
      img: star.img,
      isChosen: star === chooser,
    })),
    moveCards: moveCards(movie, options, chooser),
    villains: villainCards(movie, options.script),
    nothingOffered: localize(options.script ? "AMW.Casting.noneInScript" : "AMW.Casting.needsScript"),
    latecomers,
    benched: benched.map(({ uuid, name }) => ({ uuid, label: localize("AMW.Casting.add", { name }) })),
    otherStars: choices(
      others.map(({ uuid, name }) => ({ value: uuid, label: name })),
      "",
    ),
  };
}
