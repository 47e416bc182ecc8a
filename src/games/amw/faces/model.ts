import { difference } from "es-toolkit";
import { plainPath } from "../../../engine/picture-path.ts";
import type { Data } from "../../../foundry/document-calls.ts";
import { defaultImage } from "../../../foundry/system.ts";
import { unusedFace, type ActorGroup } from "./rules.ts";

/** Actors that are made in one request are not in the world yet when the next of them is given a face. */
const handedOut = new Map<string, string>();

/** A face that no actor of the world has, nor anyone in `others`. */
export function freshFace(group: ActorGroup, seed: string, others: readonly string[] = []): string {
  const worn = [...game.actors.contents.map(({ img }) => plainPath(img)), ...others];
  // A star's seed is theirs alone, so a second try at making them gives the same face as the first.
  const key = group === "star" ? seed : foundry.utils.randomID();
  const face =
    handedOut.get(key) ?? unusedFace(group, [...worn, ...difference([...handedOut.values()], worn)], seed);
  handedOut.set(key, face);
  return face;
}

/** What gives a new actor a face, if their maker gave them no picture. Their token keeps any art of its own. */
export function faceData(actor: Actor.Implementation, group: ActorGroup): Data {
  const isBlank = (src: string | null | undefined): boolean => !src || plainPath(src) === defaultImage(group);
  if (!isBlank(actor.img)) return {};
  // Every table has a "Player 1", so a star's name would deal every table the same faces.
  const img = freshFace(group, group === "star" ? (actor.id ?? foundry.utils.randomID()) : actor.name);
  return { img, ...(isBlank(actor.prototypeToken.texture.src) && { "prototypeToken.texture.src": img }) };
}
