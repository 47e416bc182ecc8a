import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { castOf } from "../../../engine/snapshots.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { listed, localize } from "../../../foundry/text.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { recapView } from "../../../ui/screenplay/recap-view.ts";
import type { Movie } from "../documents.ts";
import { winnerOf } from "../wrap/billing-view.ts";
import { characterCard, type CharacterCard } from "./card-rules.ts";
import type { Cue, EntryCue } from "./rules.ts";

/** A title card's three lines, from the top, and what it shows with them. */
export interface TitleCardView {
  readonly look: CharacterCard["look"] | "action" | "act" | "mvp" | "recap";
  readonly above: string;
  readonly headline: string;
  readonly below: string;
  readonly img?: string;
  /** What was said, which is drawn in quotation marks. */
  readonly quote?: string;
  /** A paragraph of the recap. */
  readonly prose?: string;
}

function actionView(movie: Movie): TitleCardView {
  const world = currentWorld();
  const leads = castOf(movie.uuid, world).filter((star) => hasLeadRules(star, world));
  const names = listed(leads.map(({ name }) => name));
  return {
    look: "action",
    above: names ? localize("AMW.TitleCard.starring", { names, title: movie.name }) : movie.name,
    headline: localize("AMW.TitleCard.action"),
    below: movie.system.tagline,
  };
}

const actView = (movie: Movie, act: number): TitleCardView => ({
  look: "act",
  above: movie.name,
  headline: localize(act === 2 ? "AMW.TitleCard.secondAct" : "AMW.TitleCard.thirdAct"),
  below: localize(act === 2 ? "AMW.TitleCard.secondActLine" : "AMW.TitleCard.thirdActLine"),
});

function mvpView(movie: Movie): TitleCardView | undefined {
  const winner = winnerOf(movie, "mvp");
  return (
    winner && {
      look: "mvp",
      img: winner.img,
      above: localize("AMW.Ballot.envelope"),
      headline: winner.name,
      below: winner.character && localize("AMW.Ballot.as", { name: winner.character }),
      quote: winner.line,
    }
  );
}

function characterView(cue: EntryCue, actor: Actor.Implementation, movie: Movie): TitleCardView | undefined {
  // A Villain whose token is not linked dies on the token.
  const { uuid: linked } = movie.system.villain;
  const villain = linked === `Actor.${actor.id}` ? actor.uuid : linked;
  const card = characterCard(cue, actor.snapshot, { movie: movie.snapshot, villain, world: currentWorld() });
  const subject = card && actorAt(card.uuid);
  // Until Action! the Villain is the Director's secret.
  if (!subject || (card.uuid === villain && movie.system.phase !== "shooting")) return undefined;
  const { look, name, words } = card;
  const { img } = publicFace(subject);
  if (look === "slow") return { look, img, above: name, headline: words, below: "" };
  if (look === "lastWords")
    return {
      look,
      img,
      above: localize("AMW.TitleCard.lastWords", { name }),
      headline: "",
      below: "",
      quote: words,
    };
  const stamp = look === "villainEnd" ? localize("AMW.TitleCard.terminated") : "";
  return { look, img, above: localize(`AMW.TitleCard.${look}`), headline: name, below: stamp, quote: words };
}

/** "Previously…", a card for each paragraph, and the cliffhanger. */
export function recapCards(movie: Movie): TitleCardView[] {
  const { paragraphs = [], cliffhanger = "" } = recapView(movie.snapshot, currentWorld()) ?? {};
  const [opening = "", ...rest] = [...paragraphs, cliffhanger].filter(Boolean);
  const card = { look: "recap", above: movie.name, headline: "", below: "" } as const;
  return [
    { ...card, headline: localize("AMW.Story.Edit.previously"), prose: opening },
    ...rest.map((prose) => ({ ...card, prose })),
  ];
}

/** Nothing, if what the cue was for is no longer so. */
export function titleCardView(
  cue: Cue,
  actor: Actor.Implementation,
  movie: Movie,
): TitleCardView | undefined {
  if ("entry" in cue) return characterView(cue, actor, movie);
  if (cue.kind === "mvp") return mvpView(movie);
  if (movie.system.phase !== "shooting") return undefined;
  if (cue.kind !== "act") return actionView(movie);
  return movie.system.act === cue.act ? actView(movie, cue.act) : undefined;
}
