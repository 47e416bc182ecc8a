// The vote for the MVP. All world data reaches every client, so votes are never stored: they live in the Director's
// page alone.
//
// The Director's page sends each player a query, which stays open until they choose; the answer is the vote. It then
// sends a second query to say that the vote was counted. If the Director reloads, the votes and the open queries are
// gone, so their browser remembers only that a ballot was open, and asks everyone again. A player who reloads
// loses the question too, so each player's page tells the Directors once it is ready to be asked.

import { difference } from "es-toolkit";
import { actorAt, idOf } from "../../../foundry/document-calls.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { toast } from "../../../foundry/text.ts";
import { characterOf } from "../../../foundry/world.ts";
import type { Movie, Star } from "../documents.ts";
import { allMovies } from "../movie/current-model.ts";
import { reminderOf, saveReminder } from "../movie/reminders.ts";
import { mostVotes } from "./ballot-rules.ts";

const ASK = `${SYSTEM_ID}.ballot` as const;
const COUNTED = `${SYSTEM_ID}.voteCounted` as const;
const ARRIVED = `${SYSTEM_ID}.voterArrived` as const;
const PATIENCE_MS = 30 * 60 * 1000;

/** On the Director's client: each voter's choice, by ballot. */
const boxes = new Map<string, Map<string, string>>();

/** On the Director's client: the ballots that no longer wait for anyone. */
const closed = new Set<string>();

/** On a player's client: the questions that wait for an answer, by ballot. */
const questions = new Map<string, { asker: string; until: number; answer: (uuid: string) => void }>();

let onChange = (): void => {};

/** A wrap that was taken back has a new ballot. */
const boxId = (movie: Movie): string => `${movie.id} ${movie.system.wrapCount}`;

const deadlineKey = (movie: Movie): string => `ballot-${movie.system.wrapCount}`;

/** A ballot that was left open last week is not asked again. */
const isOpen = (movie: Movie): boolean =>
  game.user.isGM && !closed.has(boxId(movie)) && Date.now() < Number(reminderOf(movie, deadlineKey(movie)));

/** A player may own a friend's star too, so others count only when their usual one sits the movie out. */
function playedBy(movie: Movie, user: User.Implementation): Star[] {
  const stars = movie.system.actingStars;
  const usual = stars.filter((star) => star === characterOf(user));
  return usual.length > 0 ? usual : stars.filter((star) => star.testUserPermission(user, "OWNER"));
}

export const candidatesFor = (movie: Movie, user: User.Implementation): Star[] =>
  difference(movie.system.actingStars, playedBy(movie, user));

export const votersOf = (movie: Movie): User.Implementation[] =>
  game.users.filter((user) => !user.isGM && playedBy(movie, user).length > 0);

export function registerBallot(redraw: () => void): void {
  onChange = redraw;
  CONFIG.queries[ASK] = ({ box, asker }) =>
    new Promise((answer) => {
      if (!questions.has(box)) toast("info", "AMW.Ballot.open");
      questions.get(box)?.answer("");
      questions.set(box, { asker, until: Date.now() + PATIENCE_MS, answer });
      onChange();
    });
  CONFIG.queries[COUNTED] = async () => {
    toast("info", "AMW.Ballot.sent");
    return true;
  };
  CONFIG.queries[ARRIVED] = async ({ voter }) => {
    for (const movie of allMovies().filter(isOpen))
      ask(
        movie,
        votersOf(movie).filter(({ id }) => id === voter),
      );
    return true;
  };
}

export const isAskedToVote = (movie: Movie): boolean => questions.has(boxId(movie));

export function vote(uuid: string): void {
  const star = actorAt(uuid);
  const box = star?.isType("star") && star.system.movie ? boxId(star.system.movie) : "";
  const question = questions.get(box);
  const isHeard = question && Date.now() < question.until && game.users.get(question.asker)?.active;
  if (!isHeard) toast("warn", "AMW.Ballot.notCounted");
  question?.answer(uuid);
  questions.delete(box);
  onChange();
}

/** Asks those of these players who are connected and have not voted. Nothing waits on an answer. */
function ask(movie: Movie, voters: readonly User.Implementation[]): void {
  const box = boxId(movie);
  const votes = boxes.get(box) ?? new Map<string, string>();
  boxes.set(box, votes);
  const collect = async (user: User.Implementation): Promise<void> => {
    const uuid = await user.query(ASK, { box, asker: idOf(game.user) }, { timeout: PATIENCE_MS });
    if (!candidatesFor(movie, user).some((star) => star.uuid === uuid)) return;
    votes.set(idOf(user), uuid);
    onChange();
    await user.query(COUNTED, { box }, { timeout: PATIENCE_MS });
  };
  // A player who leaves or runs out of time has simply not voted, which the wrap shows.
  for (const user of voters) if (user.active && !votes.has(idOf(user))) collect(user).catch(onChange);
}

export async function askForVotes(movie: Movie): Promise<void> {
  ask(movie, votersOf(movie));
  await saveReminder(movie, deadlineKey(movie), String(Date.now() + PATIENCE_MS));
}

/** Runs as any page loads. Foundry announces a user as they connect, which is before their page can answer a query. */
export async function reopenBallots(): Promise<void> {
  for (const movie of allMovies().filter(isOpen)) await askForVotes(movie);
  const isVoter = allMovies().some(
    (movie) => movie.system.phase === "shooting" && votersOf(movie).includes(game.user),
  );
  // A Director who does not answer is still loading, and will then ask everyone.
  for (const director of game.users.filter(({ isGM, active }) => isVoter && isGM && active))
    director.query(ARRIVED, { voter: idOf(game.user) }, { timeout: PATIENCE_MS }).catch(onChange);
}

/** Stops waiting for those who have not voted. */
export function countVotes(movie: Movie): void {
  closed.add(boxId(movie));
  onChange();
}

export interface Tally {
  /** The ids of the users who have voted. */
  readonly voted: readonly string[];
  readonly leaders: readonly string[];
  /** A running count would show each vote as it came, so there are no leaders until the last is in. */
  readonly isSealed: boolean;
}

export function tallyOf(movie: Movie): Tally {
  const votes = boxes.get(boxId(movie)) ?? new Map<string, string>();
  const isSealed =
    !closed.has(boxId(movie)) && votersOf(movie).some((voter) => voter.active && !votes.has(idOf(voter)));
  return { voted: [...votes.keys()], leaders: isSealed ? [] : mostVotes([...votes.values()]), isSealed };
}
