// The vote for the MVP. All world data reaches every client, so votes are never stored: they live in the Director's
// page alone.
//
// The Director's page sends each player a query, which stays open until they choose; the answer is the vote. It then
// sends a second query to say that the vote is in, and asks again, so that the vote can be changed until the count.
// A third query takes the question away. If the Director reloads, the votes and the open queries are
// gone, so their browser remembers only that a ballot was open, and asks everyone again. A player who reloads
// loses the question too, so each player's page tells the Directors once it is ready to be asked.

import { difference } from "es-toolkit";
import { endingsOf } from "../../../engine/ledger/scenes.ts";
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
const CLOSED = `${SYSTEM_ID}.ballotClosed` as const;
const ARRIVED = `${SYSTEM_ID}.voterArrived` as const;
const PATIENCE_MS = 30 * 60 * 1000;

/** On the Director's client: each voter's choice, by ballot. */
const boxes = new Map<string, Map<string, string>>();

/** On the Director's client: the ballots that no longer wait for anyone. */
const closed = new Set<string>();

interface Question {
  readonly asker: string;
  /** The star for whom the Director's page has this player's vote, or "". */
  readonly chosen: string;
  readonly until: number;
  readonly answer: (uuid: string) => void;
}

/** On a player's client: the questions that wait for an answer, by ballot. */
const questions = new Map<string, Question>();

let onChange = (): void => {};

/** A ballot belongs to one scene, so it lapses if play goes on. A wrap that was taken back has a new one too. */
const boxId = ({ id, system, snapshot }: Movie): string =>
  `${id} ${system.wrapCount} ${endingsOf(snapshot).length}`;

/** Whether this Director has a ballot out. One that was left out last week is over. */
export const isBallotOut = (movie: Movie): boolean =>
  game.user.isGM && Date.now() < Number(reminderOf(movie, boxId(movie)));

const isOpen = (movie: Movie): boolean => isBallotOut(movie) && !closed.has(boxId(movie));

function discardVotes(box: string): void {
  boxes.delete(box);
  closed.delete(box);
}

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
  CONFIG.queries[ASK] = ({ box, asker, chosen }) =>
    new Promise((answer) => {
      if (!questions.has(box) && !chosen) toast("info", "AMW.Ballot.open");
      questions.get(box)?.answer("");
      questions.set(box, { asker, chosen, until: Date.now() + PATIENCE_MS, answer });
      onChange();
    });
  CONFIG.queries[COUNTED] = async () => {
    toast("info", "AMW.Ballot.sent");
    return true;
  };
  CONFIG.queries[CLOSED] = async ({ box, isCalledOff }) => {
    if (isCalledOff) discardVotes(box);
    if (isCalledOff && questions.has(box)) toast("info", "AMW.Ballot.calledOff");
    questions.get(box)?.answer("");
    questions.delete(box);
    onChange();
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

/** This player's vote, which is "" until they have cast it. Nothing, unless they can vote or change their vote. */
export const ownVote = (movie: Movie): string | undefined =>
  questions.size > 0 ? questions.get(boxId(movie))?.chosen : undefined;

export const isAskedToVote = (movie: Movie): boolean => ownVote(movie) === "";

export function vote(uuid: string): void {
  const star = actorAt(uuid);
  const box = star?.isType("star") && star.system.movie ? boxId(star.system.movie) : "";
  const question = questions.get(box);
  const isHeard = question && Date.now() < question.until && game.users.get(question.asker)?.active;
  question?.answer(isHeard ? uuid : "");
  if (isHeard) return;
  toast("warn", "AMW.Ballot.notCounted");
  questions.delete(box);
  onChange();
}

/** Takes the question away from everyone. Other Directors are told too, since they may hold votes of their own. */
function closeBallot(movie: Movie, isCalledOff: boolean): void {
  for (const user of game.users.filter(({ active, isSelf }) => active && !isSelf))
    user.query(CLOSED, { box: boxId(movie), isCalledOff }, { timeout: PATIENCE_MS }).catch(onChange);
  onChange();
}

/** Asks those of these players who are connected, and can still vote or change their vote. Nothing waits on an answer. */
function ask(movie: Movie, voters: readonly User.Implementation[]): void {
  const box = boxId(movie);
  const votes = boxes.get(box) ?? new Map<string, string>();
  boxes.set(box, votes);
  const mayVote = (user: User.Implementation): boolean =>
    boxes.get(boxId(movie)) === votes &&
    !closed.has(box) &&
    (!votes.has(idOf(user)) || tallyOf(movie).isSealed);
  const collect = async (user: User.Implementation): Promise<void> => {
    while (mayVote(user)) {
      const question = { box, asker: idOf(game.user), chosen: votes.get(idOf(user)) ?? "" };
      const uuid = await user.query(ASK, question, { timeout: PATIENCE_MS });
      if (!candidatesFor(movie, user).some((star) => star.uuid === uuid)) return;
      if (!mayVote(user)) break;
      votes.set(idOf(user), uuid);
      onChange();
      await user.query(COUNTED, { box }, { timeout: PATIENCE_MS });
    }
    if (boxes.get(boxId(movie)) === votes) closeBallot(movie, false);
  };
  // A player who leaves or runs out of time has simply not voted, which the wrap shows.
  for (const user of voters) if (user.active && mayVote(user)) collect(user).catch(onChange);
}

async function askForVotes(movie: Movie): Promise<void> {
  ask(movie, votersOf(movie));
  await saveReminder(movie, boxId(movie), String(Date.now() + PATIENCE_MS));
}

/** Votes that were cast for a wrap that never came do not count at a later one. */
export function openBallot(movie: Movie): Promise<void> {
  if (!isBallotOut(movie)) discardVotes(boxId(movie));
  return askForVotes(movie);
}

/** Those who had not voted when the Director counted get another chance. */
export function askAgain(movie: Movie): Promise<void> {
  closed.delete(boxId(movie));
  return askForVotes(movie);
}

export async function callOffBallot(movie: Movie): Promise<void> {
  discardVotes(boxId(movie));
  closeBallot(movie, true);
  await saveReminder(movie, boxId(movie), "");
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
  closeBallot(movie, false);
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
