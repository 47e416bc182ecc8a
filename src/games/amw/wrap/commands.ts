// The wrap. Its result, the credits, is worked out once and saved on the Movie, in the request that pays it.
//
// Each star gets one ledger entry with the credits' id, which pays them and ends their role. So wrapping twice pays
// once, and taking the wrap back is the Undo of those entries. Each role's fate and honors are items, so they are
// written first; they count only once the role has ended, and a wrap that is cut off between the two shows nothing.

import { difference } from "es-toolkit";
import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { isLive, rowsOf, undoing, type Write } from "../../../engine/ledger/entries.ts";
import { pendingAwards } from "../../../engine/offers/waiting.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/refusal.ts";
import type { Script } from "../../../engine/schema/content.ts";
import { eveningId } from "../../../engine/screenplay/evenings.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";
import { refusalIfSpent } from "../../../engine/undo/spent.ts";
import { commit, enqueue } from "../../../foundry/commit.ts";
import { actorAt, idOf } from "../../../foundry/document-calls.ts";
import { placeItems } from "../../../foundry/embedded-items.ts";
import { runLongStep, untilSettled } from "../../../foundry/long-step.ts";
import { actorsOfType, currentWorld } from "../../../foundry/world.ts";
import { compositionOf } from "../box/composition-rules.ts";
import { roleData } from "../casting/action-commands.ts";
import { leadOf, partnerOf, seatOf } from "../casting/choice-commands.ts";
import { villainLink } from "../casting/villain-commands.ts";
import { crewJobOf } from "../death/crew-rules.ts";
import type { Movie, Star } from "../documents.ts";
import { movieAfter } from "../movie/current-model.ts";
import { scriptOf } from "../movie/links-model.ts";
import { unpaidPromises } from "../owed/commands.ts";
import { markUnfinished } from "../role/commands.ts";
import { characterName } from "../movie/names-model.ts";
import { questionAbout } from "../writers-room/rules.ts";
import { supportingCastOf } from "./cast-model.ts";
import type { Credit, Credits } from "./credits-rules.ts";
import { bestLineOf, keptQuotes } from "./nominee-rules.ts";
import {
  hasWon,
  isCompacted,
  isUnpaid,
  noEarnings,
  payWrap,
  planWrap,
  type Earnings,
  type WrapChoices,
} from "./rules.ts";
import { finishingStory } from "./story-commands.ts";

function creditFor(
  movie: Movie,
  world: WorldSnapshot,
  earnings: Earnings,
  script: Script | undefined,
): Credit[] {
  const star = actorAt(earnings.uuid);
  if (!star?.isType("star")) return [];
  const partner = partnerOf(movie, star);
  const credit = {
    name: star.name,
    img: star.img ?? "",
    character: characterName(movie, star),
    line: bestLineOf(star.snapshot, keptQuotes(movie.snapshot, world)),
    lead: hasLeadRules(star.snapshot, world),
    assistant: crewJobOf(star.snapshot)?.name ?? "",
    bond: {
      partner: partner ? characterName(movie, partner) : "",
      question: questionAbout(seatOf(movie, star).relationship, script),
    },
  };
  return [{ ...earnings, ...credit }];
}

/** Private rolls stay out of the credits, and so do struck ones. */
function creditsFor(
  movie: Movie,
  world: WorldSnapshot,
  choices: WrapChoices,
  script: Script | undefined,
): Credits {
  return {
    id: `wrap-${movie.id}-${movie.system.wrapCount}`,
    cast: planWrap(world, movie.uuid, choices).flatMap((earnings) =>
      creditFor(movie, world, earnings, script),
    ),
    supporting: supportingCastOf(movie, world),
    director: game.users.find(({ isGM }) => isGM)?.name ?? "",
    promises: unpaidPromises(movie, world),
  };
}

/** A latecomer who never pressed Join is given their role here, so that whoever is credited has one. */
async function recordHonors(movie: Movie, credit: Credit): Promise<void> {
  const star = actorAt(credit.uuid);
  if (!star?.isType("star")) return;
  const held = movie.system.wrapped
    ? star.system.roleIn(movie)
    : star.system.shooting === movie && star.system.role;
  const role = held ? { _id: idOf(held), system: {} } : roleData(movie, star);
  const honors = {
    title: movie.name,
    script: movie.system.script.name,
    fate: credit.dead ? "died" : "survived",
    assistant: credit.assistant,
    mvp: hasWon(credit, "mvp"),
    starPower: hasWon(credit, "starPower"),
  };
  await placeItems(star, [{ ...role, system: { ...role.system, ...honors } }]);
}

/** Those who were taken out of the cast and did not come back. The wrap ends their roles, and pays them nothing. */
export const starsLeftOut = ({ system }: Movie): Star[] => difference(system.starsWithRoles, system.stars);

/** The stars whom a saved wrap has not paid yet. */
export function unpaid(movie: Movie): Credit[] {
  const credits = movie.pack ? undefined : movie.system.wrapped;
  return (
    credits?.cast.filter((credit) => {
      const star = actorAt(credit.uuid);
      return star && isUnpaid(credit, star.snapshot, credits.id);
    }) ?? []
  );
}

async function writeWrap(movie: Movie, choices: WrapChoices, evening: string): Promise<void> {
  const saved = movie.system.wrapped;
  // Only the wrap's preview lists what waits, so finishing a saved wrap pays no card.
  if (saved) return commit(payWrap(currentWorld(), saved.cast, saved.id, movie.name));

  const script = await scriptOf(movie);
  const { writes, world } = pendingAwards(currentWorld(), movie.uuid);
  const credits = creditsFor(movie, world, choices, script);
  const leftOut = starsLeftOut(movie);
  // If another Director's wrap lands meanwhile, theirs stands.
  for (const credit of credits.cast) if (!movie.system.wrapped) await recordHonors(movie, credit);
  for (const star of leftOut) await markUnfinished(star);
  if (movie.system.wrapped) return;
  const nothingEarned = leftOut.map(({ snapshot }) => noEarnings(snapshot));
  const system = {
    phase: "wrapped",
    wrapCount: movie.system.wrapCount + 1,
    credits,
    villain: villainLink(actorAt(movie.system.villain.uuid)),
    lead: leadOf(movie),
    box: compositionOf(movie.system),
  };
  return commit(
    [
      ...writes,
      ...finishingStory(movie, world),
      ...payWrap(world, [...credits.cast, ...nothingEarned], credits.id, movie.name, evening),
    ],
    new Map([[movie, { system }]]),
  );
}

/** Two Directors who wrap at once both write honors. Those of the credits that were stored last are the ones that count. */
const settleHonors = (movie: Movie): Promise<void> =>
  untilSettled(
    async () => {
      for (const credit of movie.system.wrapped?.cast ?? []) await recordHonors(movie, credit);
    },
    () => [
      movie.system.wrapped,
      movie.system.stars.map(({ system }) => system.roleIn(movie)?.toObject().system),
    ],
  );

export async function wrap(movie: Movie, choices: WrapChoices): Promise<void> {
  // Read at the press, since another Director may end this evening before the wrap is written.
  const evening = eveningId(movie.snapshot);
  await runLongStep({
    title: "AMW.Wrap.confirm",
    check: () => (game.user.isGM ? [] : refuse("directorOnly")),
    async run() {
      const isNew = !movie.system.wrapped;
      await writeWrap(movie, choices, evening);
      if (isNew) await settleHonors(movie);
    },
  });
}

/** Practice for a next movie outlasts that Movie's deletion, and must not be carried back into this one. */
function hasRolledSince(wrapId: string, { ledger }: ActorSnapshot, { uuid }: Movie): boolean {
  const wrappedAt = ledger[wrapId]?.seq ?? Infinity;
  return rowsOf(ledger).some(
    ({ posted, seq, when }) => posted && seq > wrappedAt && when?.production && when.production !== uuid,
  );
}

/** Once the next movie is made, or one of its stars has played on or been cast again, a wrap is final. */
export function canTakeBackWrap(movie: Movie): boolean {
  const { wrapped } = movie.system;
  const hasGoneOn = (credit: Credit): boolean => {
    const star = actorAt(credit.uuid);
    if (!star?.isType("star")) return false;
    const { system, snapshot } = star;
    return (
      Boolean(system.shooting) ||
      isCompacted(credit, snapshot) ||
      hasRolledSince(wrapped?.id ?? "", snapshot, movie)
    );
  };
  return wrapped !== undefined && !movie.pack && !movieAfter(movie) && !wrapped.cast.some(hasGoneOn);
}

/** The Undo of each star's pay. Their rolls since the wrap were only dice, so there is nothing else to take back. */
export function undoingWrap({ system }: Movie, world: WorldSnapshot): Write[] | Refusal {
  const { id = "" } = system.wrapped ?? {};
  const writes = actorsOfType("star")
    .filter((star) => isLive(star.system.ledger[id]))
    .map(({ uuid }) => undoing(uuid, id));
  return refusalIfSpent(writes, world) ?? writes;
}

export async function takeBackWrap(movie: Movie): Promise<void> {
  await enqueue(async (world) => {
    if (!game.user.isGM) return refuse("directorOnly");
    if (!movie.system.wrapped) return undefined;
    const writes = canTakeBackWrap(movie) ? undoingWrap(movie, world) : refuse("finished");
    return isRefusal(writes) ? writes : commit(writes, new Map([[movie, { system: { phase: "shooting" } }]]));
  });
}
