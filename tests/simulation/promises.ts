// What each button of a card promises, read from the effects printed on the card and from the story so far.

import { sumBy, uniq } from "es-toolkit";
import type { ShownCard as Card, Step } from "../../src/engine/cards/card.ts";
import { attemptId, hitKey } from "../../src/engine/ledger/ids.ts";
import type { Source } from "../host/common/protocol.ts";
import { RANGES, STORY } from "./books.ts";
import { makeBlow, shieldOf, type Blow } from "./harm.ts";
import { awaitsHiddenRoll, mayTake, whatTells } from "./hidden.ts";
import { BY_HAND, gainMark, type Deed } from "./oracle.ts";
import { stepsOf, sureSteps, type NamedStep, type Parcel, type Story } from "./story.ts";

export interface User {
  id: string;
  isGM: boolean;
}

/** Whoever clicks: what they have heard, and which actors they may write. */
export interface Clicker {
  story: Story;
  user: User;
  owns: (uuid: string) => boolean;
  /** Everyone in the world, at the table or not. */
  users: User[];
}

const forward = (amount: number): string => gainMark({ kind: "bonus", amount });

function marksOf(story: Story, target: string, effect: Source): string[] {
  const { kind, counter, track, amount, from, all } = effect;
  const special: Record<string, string[]> = {
    count: [`${counter} ${amount}`],
    heal: [`${track} ${-(all ? RANGES[track]?.[1] : amount)}`],
    hold: [`hold ${amount}`],
    gear: ["item"],
    owe: ["owe"],
    spare: [],
  };
  const size = from === "own-harm" ? story.books.of(target).numbers.harm : amount;
  return special[kind] ?? [gainMark({ kind, amount: size })];
}

function receiversOf(story: Story, effect: Source, card: Card, choice: string): string[] {
  if (effect.counter === "camaraderie" || effect.kind === "owe") return [story.movieOf(card.actor)];
  const fixed: Record<string, string[]> = { self: [card.actor], target: card.foes, everyone: card.cast };
  return fixed[effect.who] ?? [choice];
}

const spendsOf = (blows: Blow[]): string[] =>
  blows.flatMap(({ spends }) => spends.map((id) => `spend ${id}`));

const needsChoice = ({ effects }: Step): boolean =>
  effects.some((effect: Source) => ["friend", "anyone"].includes(effect.who));

/** What a step does to its own star, and what it leaves waiting for others. Withheld, it all waits. */
function stepDeed(
  story: Story,
  card: Card,
  { key, step }: NamedStep,
  choice: string,
  isWithheld = false,
): Deed {
  const effects: Source[] = step.effects;
  const receivers = (effect: Source) => receiversOf(story, effect, card, choice);
  const isShield = ({ kind }: Source) => kind === "guard" && card.answers !== null;
  const isLate = ({ lasts, dormant }: Source) => lasts && !dormant && story.isPast(card, lasts);
  const plain = effects.filter(
    (each) => each.kind !== "harm" && !each.thisHit && !isShield(each) && !isLate(each),
  );
  const on = (uuid: string) => plain.filter((effect) => receivers(effect).includes(uuid));
  const gifts = uniq(plain.flatMap(receivers))
    .filter((to) => isWithheld || to !== card.actor)
    .map((to) => ({ to, effects: on(to) }));
  const blows = effects.flatMap((effect, index) =>
    effect.kind === "harm"
      ? makeBlow(story, card, hitKey(key, index), effect, receivers(effect)[0] ?? "")
      : [],
  );
  const shields = effects
    .filter(isShield)
    .map(shieldOf)
    .map((shield) => ({ ...shield, raisedBy: key }));
  const extraHarm = sumBy(effects, ({ kind, thisHit, amount }) =>
    kind === "damage" && thisHit ? amount : 0,
  );
  const wraps = Object.fromEntries(story.players.map((uuid) => [uuid, story.books.of(uuid).wraps]));
  return {
    ...story.oracle.current(key),
    cause: card.key,
    target: card.actor,
    marks: [
      ...(isWithheld ? [] : on(card.actor)).flatMap((effect) => marksOf(story, card.actor, effect)),
      // A bonus that left the sheet would tell a blind roll's result.
      ...(isWithheld && card.isBlind ? [] : spendsOf(blows)),
      ...shields.filter(({ paysForward }) => paysForward).map(() => forward(card.answers!.amount)),
    ],
    taken: { choice, time: story.timeOf(card.actor), wraps, gifts, blows, extraHarm, shields },
    typedHarm: null,
  };
}

const spentShields = ({ harm }: Parcel): string[] =>
  (harm?.used ?? []).flatMap(({ shield }) => (shield.held ? [`spend ${shield.held}`] : []));

/** A shield that was held before the hit gives its forward when the hit is applied. */
const forwardMarks = ({ harm }: Parcel): string[] =>
  harm!.used.flatMap(({ shield, stopped }) => (shield.paysForward && shield.held ? forward(stopped) : []));

const answering = ({ sender: { attempt } }: Parcel) => (attempt > 0 ? { stepAttempt: attempt } : {});

/** A hit that has changed since it was applied is undone, and applied again. */
export function applying({ story, owns }: Clicker, parcel: Parcel): Deed[] {
  const { ref, to, card, status, isDue, effects, blow, harm } = parcel;
  if (!owns(to) || !(isDue || status === "undone") || awaitsHiddenRoll(story, parcel)) return [];
  const { attempt } = story.oracle.current(ref);
  const undone: Deed[] = status === "applied" ? [{ name: ref, attempt, undone: true }] : [];
  const marks = effects?.flatMap((effect) => marksOf(story, to, effect)) ?? [
    blow!.stuns ? gainMark({ kind: "status" }) : `${blow!.track} ${harm!.amount}`,
    ...forwardMarks(parcel),
    ...spentShields(parcel),
  ];
  const receipt = { cause: card.key, target: to, marks, harm, ...answering(parcel) };
  return [...undone, { name: ref, attempt: attempt + undone.length, ...receipt }];
}

/** After any click on a card, a hit that a Smooth Point stopped whole, and still does, is applied again unasked. */
export function withFollowUps(clicker: Clicker, card: Card, deeds: Deed[]): Deed[] {
  const { story } = clicker;
  const isStillStopped = ({ ref, isDue, blow, harm }: Parcel) =>
    isDue &&
    story.oracle.standing(ref)?.harm?.amount === 0 &&
    harm!.amount === 0 &&
    harm!.forwarded !== undefined &&
    !blow!.stuns;
  const again = () =>
    story
      .parcelsOf(card)
      .filter(isStillStopped)
      .flatMap((parcel) => applying(clicker, parcel));
  const unlessHidden = () => (story.isWithheld(card) ? [] : again());
  return deeds.length > 0 ? [...deeds, ...story.oracle.supposing(deeds, unlessHidden)] : [];
}

/** Undoes what has landed, or dismisses what waits. A shield ends with its hit, even one that is dismissed. */
export function withdrawing({ story }: Clicker, parcel: Parcel): Deed[] {
  const { ref, to, card, status } = parcel;
  const { attempt } = story.oracle.current(ref);
  const marks = status === "waiting" ? spentShields(parcel) : [];
  const shields = { name: `${ref} shields ${attempt}`, attempt: 0, cause: card.key, target: to, marks };
  return [{ name: ref, attempt, undone: true, ...answering(parcel) }, ...(marks.length > 0 ? [shields] : [])];
}

/** Offers land at once on everyone whom the user owns. Hits wait, though a move's own price may land unasked. */
const landingUnasked = (clicker: Clicker, card: Card, isNew: (parcel: Parcel) => boolean): Deed[] =>
  clicker.story
    .parcelsOf(card)
    .filter((parcel) => parcel.status === "waiting" && isNew(parcel))
    .filter(({ blow, to }) => !blow || (blow.from === "fixed" && to === card.actor))
    .flatMap((parcel) =>
      applying(clicker, parcel).map((deed) =>
        parcel.blow ? { ...deed, ifSent: attemptId(parcel.key, deed.attempt) } : deed,
      ),
    );

function withReceipts(clicker: Clicker, card: Card, steps: Deed[]): Deed[] {
  const isNew = ({ sender }: Parcel) => steps.some(({ name }) => name === sender.name);
  return [...steps, ...clicker.story.oracle.supposing(steps, () => landingUnasked(clicker, card, isNew))];
}

/** Lets a hidden roll's effects go. A blind one's hits spend their bonuses only now. */
export function releasing(clicker: Clicker, card: Card): Deed[] {
  const { story, user, owns } = clicker;
  const mayRelease = card.seenBy.includes(user.id) || (card.answers && !card.isBlind);
  if (!story.isWithheld(card) || !owns(card.actor) || !mayRelease) return [];
  const spending = stepsOf(card)
    .flatMap(({ key }) => story.oracle.standing(key) ?? [])
    .filter(({ taken }) => card.isBlind && spendsOf(taken!.blows).length > 0)
    .map(({ name, attempt, marks, taken }) => ({
      name,
      attempt,
      marks: uniq([...marks!, ...spendsOf(taken!.blows)]),
    }));
  const receipts = landingUnasked(clicker, card, () => true);
  return [{ name: card.key, attempt: 0, isWithheld: false }, ...spending, ...receipts];
}

function paying({ oracle }: Story, { key, actor, cost }: Card): Deed[] {
  const marks = [
    ...cost.effects.map(({ id }) => `spend ${id}`),
    ...cost.uses.map(() => "use"),
    ...(cost.hold ? ["hold -1"] : []),
  ];
  const name = `${key} cost`;
  return marks.length > 0 && !oracle.standing(name)
    ? [{ ...oracle.current(name), cause: key, target: actor, marks }]
    : [];
}

/** A card's first write pays its cost, and takes every step that needs no decision. A reroll strikes the old card. */
function settling(clicker: Clicker, card: Card, isWithheld = false): Deed[] {
  const { story, owns } = clicker;
  if (story.card(card.key) || story.isCancelled(card)) return [];
  if (!owns(card.actor) || story.isArchived(card)) return [];
  const old = story.card(card.replaces) ?? { ...card, key: card.replaces };
  const struck = card.replaces ? cancelling(clicker, old) : [];
  const rest = story.oracle.supposing(struck, () => {
    const steps = sureSteps(card)
      .filter(({ step }) => !needsChoice(step))
      .map((step) => stepDeed(story, card, step, "", isWithheld));
    return [...paying(story, card), ...(isWithheld ? steps : withReceipts(clicker, card, steps))];
  });
  const isWorthKeeping =
    struck.length + rest.length + stepsOf(card).length > 0 ||
    card.answers ||
    card.asksWhom ||
    card.roll?.tier === "strong";
  return isWorthKeeping ? [{ name: card.key, attempt: 0, card, isWithheld }, ...struck, ...rest] : [];
}

/** The system may hold back more of a hidden roll than it must, so both are promised. It may not hold back less. */
export function posting(clicker: Clicker, card: Card): Deed[] {
  const open = settling(clicker, card);
  if (!card.roll || card.seenBy.length === 0) return open;
  return [
    ...open.map((deed) => ({ ...deed, ifWithheld: false, tells: whatTells(clicker, card, deed) })),
    ...settling(clicker, card, true).map((deed) => ({ ...deed, ifWithheld: true })),
  ];
}

export function taking(clicker: Clicker, card: Card, step: NamedStep, choice: string): Deed[] {
  const first = settling(clicker, card);
  if (first.some(({ name }) => name === step.key)) return first;
  const { story } = clicker;
  const rest = () => withReceipts(clicker, card, [stepDeed(story, card, step, choice)]);
  return [...first, ...story.oracle.supposing(first, rest)];
}

/** Apply all leaves alone a hit that its own click has only just made. */
export function applyingAll(clicker: Clicker, card: Card): Deed[] {
  const { story } = clicker;
  const drawn = story.parcelsOf(card).map(({ ref }) => ref);
  const first = [...settling(clicker, card), ...releasing(clicker, card)];
  const rest = () =>
    story
      .parcelsOf(card)
      .filter(({ isDue, ref }) => isDue && drawn.includes(ref))
      .flatMap((parcel) => applying(clicker, parcel));
  return [...first, ...story.oracle.supposing(first, rest)];
}

/** Takes back these steps, or the cost, with all that they have landed. */
export function undoing(clicker: Clicker, card: Card, names: string[]): Deed[] {
  const { story } = clicker;
  const landed = story
    .parcelsOf(card)
    .filter(({ status, sender }) => status === "applied" && names.includes(sender.name));
  return [
    ...landed.flatMap((parcel) => withdrawing(clicker, parcel)),
    ...names
      .filter((name) => story.oracle.standing(name))
      .map((name): Deed => ({ ...story.oracle.current(name), undone: true })),
  ];
}

export const cancelling = (clicker: Clicker, card: Card): Deed[] => [
  ...undoing(clicker, card, [`${card.key} cost`, ...stepsOf(card).map(({ key }) => key)]),
  clicker.story.oracle.current(`${card.key} cancelled`),
];

/** The forwards that came of stopping a star's hits keep the size that they have as that star is deleted. */
export const deletingStar = ({ story }: Clicker, star: string): Deed[] =>
  story.cards
    .filter(({ kind, actor, answers }) => kind === "hold" && actor !== star && answers?.holder === star)
    .flatMap(stepsOf)
    .flatMap(({ key }) => story.oracle.standing(key) ?? [])
    .filter(({ marks }) => marks!.length > 0)
    .flatMap(({ name, attempt, marks: before }) => {
      const stopped = story.stoppedBy(attemptId(name, attempt))!;
      const marks = stopped > 0 ? [forward(stopped)] : [];
      return marks[0] === before![0] ? [] : [{ name, attempt, marks }];
    });

export const byHand = (name: string, target: string, marks: string[]): Deed => ({
  name,
  attempt: 0,
  cause: BY_HAND,
  target,
  marks,
});

/** Directors who have heard of the same endings mean the same scene. An evening's end pays each star 1 XP. */
export function ending(story: Story, movie: string, duration: string): Deed[] {
  const scene = story.sceneOf(movie);
  const name = `${duration} ${scene} of ${movie}`;
  const pay = movie === STORY ? { movie: "end" }[duration] : { session: "xp 1" }[duration];
  return [
    { ...byHand(name, movie, ["cut"]), ends: { movie, scene, duration } },
    ...(pay ? story.castOf(movie).map((star) => byHand(`${name} on ${star}`, star, [pay])) : []),
  ];
}

export const undoingEnd = (story: Story, movie: string, duration: string, scene: number): Deed[] =>
  ["", ...story.castOf(movie).map((star) => ` on ${star}`)]
    .flatMap((suffix) => story.oracle.standing(`${duration} ${scene} of ${movie}${suffix}`) ?? [])
    .map(({ name, target }) => ({ name, target, attempt: 0, undone: true }));

/** A wrap, or the end of a story, first pays the points that still wait and that its user may know of. */
export const wrapping = (clicker: Clicker, movie: string): Deed[] =>
  clicker.story.cards
    .filter(({ production }) => production === movie)
    .flatMap((card) => clicker.story.parcelsOf(card))
    .filter(({ isDue, effects }) => isDue && effects?.some(({ kind }) => kind === "count"))
    .filter((parcel) => mayTake(clicker, parcel))
    .flatMap((parcel) => applying(clicker, parcel));

/** Its own pay is read from the credits that it saves. */
export const payIn = (movieId: string, credits: Source): Deed[] =>
  credits.cast.map(({ uuid, awards }: Source) =>
    byHand(`wrap ${movieId} on ${uuid}`, uuid, [
      ...awards.flatMap(({ why, xp }: Source) => [
        `xp ${xp}`,
        ...(why === "starPower" ? ["starPower 1"] : []),
      ]),
      "end",
    ]),
  );
