// Quick start fills in whatever a movie that is casting still lacks: its Script, each unmade star, each seat's
// blanks, and the pitch. It stops short of Action!, so the table can look it over and change any of it.
//
// It only ever writes to a blank. That is why it overwrites nobody's work, and why pressing it again, after a lost
// connection or for a latecomer, finishes the job and doubles nothing. It notes its choices in a draft, so that it can
// tell them from a person's when the Script changes.

import { mapValues, Mutex, omit, pickBy, without } from "es-toolkit";
import * as v from "valibot";
import { plainPath } from "../../../engine/picture-path.ts";
import type { Playbook } from "../../../engine/schema/content.ts";
import { start } from "../../../foundry/commands/start.ts";
import { idOf, itemAt, updateActor } from "../../../foundry/document-calls.ts";
import { exclusively } from "../../../foundry/exclusively.ts";
import { listingsOf } from "../../../foundry/library.ts";
import { runLongStep } from "../../../foundry/long-step.ts";
import { defaultImage, SYSTEM_ID } from "../../../foundry/system.ts";
import { stockStageNames } from "../../../foundry/stock-words.ts";
import { localize, report, toast } from "../../../foundry/text.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import {
  adoptionOf,
  characterNameOf,
  chooseScript,
  choosingStar,
  hasHighlight,
  highlightOf,
  scriptLink,
  scriptOptionsOf,
  seatOf,
  withPartner,
} from "../casting/choice-commands.ts";
import { choicesIn, type ScriptOptions, type Seat } from "../casting/rules.ts";
import { leastTaken } from "../casting/shuffle-rules.ts";
import type { Movie, Star } from "../documents.ts";
import { namesFor } from "../faces/name-rules.ts";
import { unusedFace } from "../faces/rules.ts";
import { whyNotDirect } from "../movie/commands.ts";
import { currentMovie } from "../movie/current-model.ts";
import { draftOf, saveDrafts } from "../movie/drafts.ts";
import { reminderOf, saveReminder } from "../movie/reminders.ts";
import { lastingMovesOf, writeContract } from "../star/commands.ts";
import {
  fillParts,
  picksSchema,
  readyContract,
  untouchedIn,
  type CastMember,
  type Part,
  type Picks,
} from "./rules.ts";

/** Only the book's, since a home-made playbook may be a draft that the Director is keeping back. */
async function stockPlaybooks(): Promise<Playbook[]> {
  const stock = listingsOf("playbook").filter(({ uuid }) => uuid.startsWith(`Compendium.${SYSTEM_ID}.`));
  const items = await Promise.all(stock.map(({ uuid }) => itemAt(uuid)));
  return items.flatMap((item) => (item?.isType("playbook") ? [item.system.content] : []));
}

/** A new star goes by their player's name, or by "New star", until someone names them. */
const isUnnamed = ({ name }: Star): boolean =>
  name === localize("AMW.Casting.newStar") || game.users.filter((user) => user.name === name).length > 0;

async function makeStars(movie: Movie): Promise<void> {
  const playbooks = await stockPlaybooks();
  const stageNames = await stockStageNames();
  for (const star of movie.system.stars) {
    // Asked afresh for each star, since players may be signing while this runs.
    if (!star.system.isBlank) continue;
    const seed = `${movie.system.lastingId} ${star.id}`;
    const everyone = actorsOfType("star");
    const rivals = everyone.filter((other) => other.system.isRivalIn(movie));
    const taken = rivals.map(({ system }) => system.playbook.slug);
    const owned = lastingMovesOf(star).gained.map(({ system }) => system.content.slug);
    const contract = readyContract(playbooks, taken, owned, seed);
    const namesInUse = everyone.map(({ name }) => name);
    // A new star is given a face as they are created, but one from an older world may still have the plain icon.
    if (plainPath(star.img) === defaultImage("star"))
      await updateActor(star, {
        img: unusedFace(
          "star",
          everyone.map(({ img }) => img ?? ""),
          seed,
        ),
      });
    const name = isUnnamed(star)
      ? leastTaken(namesFor(star.img ?? "", stageNames, namesInUse), namesInUse, seed)
      : "";
    if (contract) await writeContract(star, contract.playbook, { ...contract, name });
    else toast("warn", "AMW.QuickStart.noPlaybook", { name: star.name });
  }
}

function castMember(movie: Movie, star: Star, options: ScriptOptions): CastMember {
  const seat = seatOf(movie, star);
  const { move, kit, isMoveMissing, isKitMissing } = choicesIn(options, seat);
  return {
    ...choosingStar(movie, star),
    stats: { ...star.system.stats },
    primaryStat: star.system.primaryStat,
    img: star.img ?? "",
    part: {
      character: characterNameOf(movie, star),
      // A choice that cannot be found was still made, and is not a blank.
      move: move?.slug ?? (isMoveMissing ? seat.move : ""),
      kit: kit?.id ?? (isKitMissing ? seat.kit : ""),
      highlight: hasHighlight(movie, star) ? highlightOf(movie, star) : "",
      relationship: seat.relationship,
    },
  };
}

function picksIn(movie: Movie): Picks {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), picksSchema), draftOf(movie, "picks"));
  return read.success ? read.output : {};
}

/** For each star in the cast, the choices to write. */
type Fills = ReadonlyMap<Star, Partial<Part>>;

/** One request, which names only these choices, so that it crosses no other choice that a player is making. */
async function saveFills(movie: Movie, options: ScriptOptions, fills: Fills): Promise<void> {
  const picks = picksIn(movie);
  const cast: Record<string, Partial<Seat>> = {};
  for (const [star, fill] of fills) {
    const choices = omit(fill, ["highlight"]);
    const adoption = "move" in choices || "kit" in choices ? adoptionOf(options, seatOf(movie, star)) : {};
    cast[idOf(star)] = withPartner(movie, star, { ...adoption, ...choices });
    picks[idOf(star)] = { ...picks[idOf(star)], ...choices };
  }
  await updateActor(movie, { system: { cast } });
  const highlights = [...fills].flatMap(([star, { highlight }]) =>
    highlight ? [[idOf(star), highlight]] : [],
  );
  await saveDrafts(movie, { ...Object.fromEntries(highlights), picks: JSON.stringify(picks) });
}

function fillSeats(movie: Movie, options: ScriptOptions): Promise<void> {
  const { stars, lastingId } = movie.system;
  const before = stars.map((star) => castMember(movie, star, options));
  const after = fillParts(before, options, lastingId);
  const filledAt = (index: number): Partial<Part> =>
    pickBy({ ...after[index]?.part }, (choice, field) => choice !== before[index]?.part[field]);
  return saveFills(movie, options, new Map(stars.map((star, index) => [star, filledAt(index)])));
}

/** A seat keeps its choices from another Script until one is made from this Script. This says if a person's would go. */
function wouldLoseChoice(movie: Movie, star: Star, options: ScriptOptions): boolean {
  const seat = seatOf(movie, star);
  const adoption = adoptionOf(options, seat);
  const untouched = untouchedIn(seat, picksIn(movie)[idOf(star)]);
  return (["move", "kit"] as const).some(
    (field) => seat[field] !== "" && adoption[field] === "" && !untouched.includes(field),
  );
}

const costsOfFilling = (movie: Movie, options: ScriptOptions): string[] =>
  movie.system.stars
    .filter((star) => wouldLoseChoice(movie, star, options))
    .map(({ name }) => localize("AMW.QuickStart.replaces", { name }));

/** Makes Quick start's own choices again, from the Movie's new Script. It fills no blank. */
async function repickSeats(movie: Movie): Promise<void> {
  const options = await scriptOptionsOf(movie);
  const { stars, lastingId } = movie.system;
  const stale = stars.map((star) => {
    const untouched = untouchedIn(seatOf(movie, star), picksIn(movie)[idOf(star)]);
    return wouldLoseChoice(movie, star, options) ? without(untouched, "move", "kit") : untouched;
  });
  if (stale.flat().length === 0) return;
  const blanked = stars.map((star, index) => {
    const member = castMember(movie, star, options);
    const part = mapValues(member.part, (choice, field) => (stale[index]?.includes(field) ? "" : choice));
    return { ...member, part };
  });
  const after = fillParts(blanked, options, lastingId);
  const repickedAt = (index: number): Partial<Part> =>
    pickBy({ ...after[index]?.part }, (_, field) => stale[index]?.includes(field) === true);
  await saveFills(movie, options, new Map(stars.map((star, index) => [star, repickedAt(index)])));
}

/** Until Action!, what Quick start chose and what the pitch rolled follow the Script. What a person chose is kept. */
export async function changeScript(movie: Movie, uuid: string): Promise<void> {
  if (movie.system.phase !== "casting") return chooseScript(movie, uuid);
  const { withPitchFollowing } = await import("../writers-room/pitch-commands.ts");
  await withPitchFollowing(movie, async () => {
    const old = movie.system.script.uuid;
    await chooseScript(movie, uuid);
    // A seat that is still from another Script is also what a press that was cut off leaves.
    const { script, stars } = movie.system;
    const isBehind = stars.some((star) => ![script.uuid, ""].includes(seatOf(movie, star).script));
    if (script.uuid !== old || isBehind) await repickSeats(movie);
  });
}

async function fillBlanks(movie: Movie): Promise<void> {
  const { chooseAnyScript, completePitch } = await import("../writers-room/pitch-commands.ts");
  if (!movie.system.script.uuid) await chooseAnyScript(movie);
  const options = await scriptOptionsOf(movie);
  const isCast = await runLongStep({
    title: "AMW.QuickStart.title",
    check: () => whyNotDirect(movie) ?? costsOfFilling(movie, options),
    async run() {
      await makeStars(movie);
      await fillSeats(movie, options);
    },
  });
  if (isCast) await completePitch(movie);
}

const running = new Mutex();

/** A reminder marks that it has begun, and outlasts a reload. */
export const wasQuickStartCutOff = (movie: Movie): boolean =>
  Boolean(reminderOf(movie, "quickStart")) && !running.isLocked;

/** A movie that is already shooting is left as it is. */
export async function quickStart(movie: Movie): Promise<void> {
  const refusal = whyNotDirect(movie);
  if (refusal) return report(refusal);
  await exclusively(running, async () => {
    if (movie.system.phase !== "casting") return;
    await saveReminder(movie, "quickStart", "begun");
    await fillBlanks(movie);
    await saveReminder(movie, "quickStart", "");
  });
}

/** Start, with the answer to its question. The first Movie is made with its Script, so no lost write can drop that. */
export async function startWithScript(uuid: string, isQuick: boolean): Promise<boolean> {
  const item = await itemAt(uuid);
  const script = item?.isType("script") ? scriptLink(uuid, item.system.content) : undefined;
  if (!(await start("amw", { production: script ? { script } : {} }))) return false;
  const movie = currentMovie();
  if (movie?.system.phase !== "casting") return true;
  if (script && !movie.system.script.uuid) await chooseScript(movie, uuid);
  if (isQuick) await quickStart(movie);
  return true;
}
