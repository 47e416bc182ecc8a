// Everything that a simulated user may do, chosen from what their own client shows them.

import { sample } from "es-toolkit";
import type { Card } from "../../src/engine/cards/card.ts";
import type { Hit } from "../../src/engine/hits/hit.ts";
import type { Source } from "../host/common/protocol.ts";
import { numbersOf } from "./books.ts";
import type { Client } from "./client.ts";
import { BY_HAND, type Effect } from "./oracle.ts";
import { costOf, hitOn, needsChoice, onTaking, onTarget, priceOf, type Named } from "./promises.ts";

export interface Promised {
  applies?: Effect[];
  undoes?: Effect[];
  /** Hits that the rules may land unasked. They are owed only if the request carries them. */
  mayApply?: Effect[];
}

export interface Click extends Promised {
  kind: string;
  run(client: Client): unknown;
  /** Whether pressing it twice means it twice. */
  isFresh?: boolean;
}

const RECENT_CARDS = 6;

const ownedBy = (client: Client) => (uuid: string) => Boolean(client.globals.fromUuidSync(uuid)?.isOwner);

const pressing = (kind: string, action: string, data: Source, rest: Partial<Click> = {}): Click => ({
  kind,
  run: (client) => client.press(action, data),
  ...rest,
});

const ownStar = ({ game }: Client): Source =>
  sample<Source>(game.system.api.movie().system.stars.filter(({ isOwner }: Source) => isOwner));

function taking(client: Client, card: Card, steps: Named[], choice = ""): Required<Omit<Promised, "undoes">> {
  return {
    applies: steps.flatMap((step) => onTaking(card, step, choice, ownedBy(client))),
    mayApply: steps.flatMap((step) => priceOf(card, step)),
  };
}

/** A new card pays its cost and takes every step that needs no decision. */
export function onPosting(client: Client, card: Card): Promised {
  const steps = card.steps.map((step, index) => ({ key: `${card.key}-s${index}`, step }));
  const { applies, mayApply } = taking(
    client,
    card,
    steps.filter(({ step }) => !needsChoice(step)),
  );
  return { applies: [costOf(card), ...applies], mayApply };
}

function effectOf({ card }: Reading, step: ReadStep, part: Part): Effect {
  const strike = step.strikes.findIndex(({ hits }) => hits.includes(part as Hit));
  return strike < 0
    ? onTarget(card, step, step.choice, part.target!.uuid)
    : hitOn(card, step, strike, part.target!.uuid);
}

function applying(client: Client, reading: Reading, wanted: (part: Part) => boolean): Required<Promised> {
  const { card, cost, actor, steps, cancelled } = reading;
  const settles = actor.owned && !cancelled;
  const sure = steps.filter(({ standing, step }) => settles && standing === "waiting" && !needsChoice(step));
  const { applies, mayApply } = taking(client, card, sure);
  const undoes: Effect[] = [];
  if (settles && cost?.standing === "waiting") applies.push(costOf(card));
  for (const step of client.product.allSteps(reading)) {
    for (const part of client.product.allParts(step).filter((each) => each.target?.owned && wanted(each))) {
      if ((part as Hit).stale) undoes.push(effectOf(reading, step, part));
      if ((part as Hit).stale || part.standing === "waiting") applies.push(effectOf(reading, step, part));
    }
  }
  return { applies, undoes, mayApply };
}

function cardClicks(client: Client, message: string, reading: Reading): Click[] {
  const { allParts, allSteps } = client.product;
  const { card, actor } = reading;
  const undoing = (step: ReadStep): Effect[] => [
    ...(step.standing === "applied" ? [onTarget(card, step, step.choice, card.actor)] : []),
    ...allParts(step)
      .filter(({ standing }) => standing === "applied")
      .map((part) => effectOf(reading, step, part)),
  ];
  const onStep = (step: ReadStep): Click[] => {
    const data = { message, step: step.key };
    if (step.standing === "applied") return [pressing("undo", "undoStep", data, { undoes: undoing(step) })];
    const choice = step.candidates ? sample(step.candidates).uuid : "";
    return [pressing("pick", "takeStep", { ...data, choice }, taking(client, card, [step], choice))];
  };
  const onPart = (step: ReadStep, part: Part): Click[] => {
    const [data, effects] = [{ message, ref: part.ref }, [effectOf(reading, step, part)]];
    const { stale } = part as Hit;
    const apply = pressing("apply", "applyPart", data, { applies: effects, undoes: stale ? effects : [] });
    const undo = pressing("undo", "withdrawPart", data, { undoes: effects });
    return [
      ...(stale || part.standing !== "applied" ? [apply] : []),
      ...(part.standing === "undone" ? [] : [undo]),
    ];
  };
  const steps = allSteps(reading);
  const onParts = steps.flatMap((step) =>
    allParts(step).flatMap((part) => (part.target?.owned ? onPart(step, part) : [])),
  );
  if (reading.cancelled) {
    const cost = reading.cost?.standing === "applied" ? [] : [costOf(card)];
    return actor.owned ? [pressing("restore", "restoreCard", { message }, { applies: cost })] : [];
  }
  if (!actor.owned) return onParts;
  const paid = reading.cost?.standing === "applied" ? [costOf(card)] : [];
  return [
    ...onParts,
    ...steps.flatMap(onStep),
    ...steps
      .flatMap(({ strikes }) => strikes)
      .map(({ aimId }) =>
        pressing("edit a hit", "aimBase", { message, aim: aimId, value: sample(["1", "2", "3"]) }),
      ),
    pressing(
      "apply",
      "applyAll",
      { message },
      applying(client, reading, () => true),
    ),
    pressing("strike", "cancelCard", { message }, { undoes: [...steps.flatMap(undoing), ...paid] }),
  ];
}

/** The kind is drawn first, so that a card with many picks does not crowd out its one Apply. */
export function answer(client: Client): Click | undefined {
  const { cardOf, currentWorld, readCard } = client.product;
  const table = currentWorld();
  const kind = sample(["pick", "pick", "pick", "apply", "apply", "apply", "undo", "undo", "other"]);
  const wanted = kind === "other" ? ["strike", "restore", "edit a hit"] : [kind];
  const clicks = client.game.messages.contents.slice(-RECENT_CARDS).flatMap((message: any) => {
    const card = cardOf(message)!;
    const reading = readCard(card, table)!;
    return card.movieIndex === reading.actor.state.movieIndex ? cardClicks(client, message.id, reading) : [];
  });
  return sample<Click>(clicks.filter((click: Click) => wanted.includes(click.kind)));
}

export function roll(client: Client): Click {
  const { uuid, snapshot } = ownStar(client);
  const { slug, rolls } = sample<Source>(snapshot.moves.filter((move: Source) => move.rolls.length > 0));
  const { stat, attack } = sample<Source>(rolls);
  return pressing("roll", "rollMove", { actor: uuid, slug, stat, attack }, { isFresh: true });
}

const unique = (target: string, ...marks: string[]): Effect[] => [
  { name: `by hand ${Math.random()}`, cause: BY_HAND, target, marks },
];

export function spendHold(client: Client): Click {
  const { uuid, snapshot } = ownStar(client);
  const pools = client.product.poolsOf(snapshot, client.product.currentWorld());
  const { slug, held, options } = pools.find((pool) => pool.held > 0) ?? sample(pools);
  if (held > 0)
    return pressing(
      "spend a hold",
      "spendHold",
      { actor: uuid, slug, index: sample(options).index },
      { isFresh: true },
    );
  const run = ({ product, globals }: Client) =>
    product.changeByHand(globals.fromUuidSync(uuid), () => [
      { op: "hold", move: slug, amount: 1, lasts: "movie" },
    ]);
  return { kind: "edit by hand", run, applies: unique(uuid, "hold 1"), isFresh: true };
}

function someNumber(client: Client): { actor: string; counter: string; now: number } {
  const { uuid, system } = Math.random() < 0.3 ? client.game.system.api.movie() : ownStar(client);
  const [counter, now] = sample(
    Object.entries(numbersOf(system)).filter(([name]) => name !== "improvements"),
  );
  return { actor: uuid, counter, now };
}

export function step(client: Client): Click {
  const { actor, counter } = someNumber(client);
  const by = sample([-1, 1, 1]);
  const applies = unique(actor, `${counter} ${by}`);
  return pressing("edit by hand", "step", { actor, counter, by }, { applies, isFresh: true });
}

/** A typed number counts as the step from what its user saw. */
export function type(client: Client): Click & { correction: string } {
  const { actor, counter, now } = someNumber(client);
  const value = sample([0, 1, 2, 3].filter((each) => each !== now));
  const applies = unique(actor, `${counter} ${value - now}`);
  const click = pressing("edit by hand", "setCounter", { actor, counter, value }, { applies });
  return { ...click, correction: `${actor} ${counter} ${value}` };
}

/** Directors who have heard of the same number of endings mean the same next one. */
export function end(client: Client, span: string, heard: number): Click {
  const marks = [...(span === "session" ? ["xp 1"] : []), `end ${span}`];
  const applies = (client.game.system.api.movie().system.stars as Source[]).map(({ uuid }) => ({
    name: `${span} ${heard} on ${uuid}`,
    cause: BY_HAND,
    target: uuid,
    marks,
  }));
  return pressing("cut", "endSpan", { span, production: client.game.system.api.movie().uuid }, { applies });
}

/** A wrap first pays the points that still wait on cards. Its own pay is read from the credits that it saves. */
export function wrap(client: Client): Click {
  const { currentWorld, isOwedAtWrap, openCards } = client.product;
  const table = currentWorld();
  const movie = client.game.system.api.movie();
  const cast = movie.system.stars;
  const calls = openCards(table, movie.uuid).map(({ reading }) => applying(client, reading, isOwedAtWrap));
  const verdict = { starPower: sample(cast).uuid, mvp: sample(cast).uuid, endsSession: true };
  return {
    kind: "wrap",
    run: ({ product, game }) => product.wrap(game.system.api.movie(), verdict),
    applies: calls.flatMap(({ applies }) => applies),
    mayApply: calls.flatMap(({ mayApply }) => mayApply),
  };
}

export const payIn = (movieId: string, credits: Source): Effect[] =>
  credits.cast.map(({ uuid, awards }: Source) => ({
    name: `wrap ${movieId} on ${uuid}`,
    cause: BY_HAND,
    target: uuid,
    marks: [
      ...awards.flatMap(({ why, xp }: Source) => [
        `xp ${xp}`,
        ...(why === "starPower" ? ["starPower 1"] : []),
      ]),
      "end movie",
    ],
  }));
