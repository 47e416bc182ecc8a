// Who is in the gallery. A face's file is named by its place here, and worlds store that name: add only at the end.

import type { Options } from "@dicebear/open-peeps";
import type { Group } from "../../src/games/amw/faces/rules.ts";
import type { Attitude } from "./expressions.ts";
import type { OUTFITS, PROPS } from "./wardrobe.ts";

type OneOf<K extends "head" | "facialHair" | "accessories"> = NonNullable<Options[K]>[number];

export const SKINS = ["#f9c9a4", "#eab07c", "#d99a62", "#b5754a", "#8f5a3a"] as const;

export const CLOTHS = {
  hot: "#ff3d6e",
  sun: "#ffb23d",
  bone: "#f4efe4",
  night: "#34303f",
  red: "#d3222e",
  teal: "#14b8b0",
  denim: "#3f6fc4",
  olive: "#6b7a35",
  plum: "#6b2f9c",
  tan: "#b98a52",
  steel: "#9aa6b8",
} as const;

export const HAIRS = { blond: "#f5c542", red: "#d9531e", gray: "#d5d5dc", pink: "#ff3d6e" } as const;

interface Extras {
  readonly beard?: OneOf<"facialHair">;
  readonly eyes?: OneOf<"accessories">;
  readonly prop?: keyof typeof PROPS;
  /** Only some heads take a colour. The rest have black hair. */
  readonly hair?: keyof typeof HAIRS;
  readonly isLean?: true;
}

export type Look = readonly [
  head: OneOf<"head">,
  attitude: Attitude,
  skin: 0 | 1 | 2 | 3 | 4,
  outfit: keyof typeof OUTFITS,
  cloth: keyof typeof CLOTHS,
  extras?: Extras,
];

const isLean = true;

export const LOOKS: Readonly<Record<Group, readonly Look[]>> = {
  star: [
    ["flatTop", "smirk", 1, "commando", "olive", { eyes: "sunglasses" }],
    ["longCurly", "smirk", 3, "leather", "hot", { isLean }],
    ["pomp", "wry", 0, "blazer", "teal", { eyes: "sunglasses2" }],
    ["flatTopLong", "glare", 4, "tank", "bone", { beard: "moustache6" }],
    ["bangs", "smirk", 0, "tank", "olive", { isLean, prop: "headband" }],
    ["mediumBangs3", "scowl", 2, "commando", "night", { prop: "headband" }],
    ["bangs2", "glare", 1, "jacket", "red", { isLean, eyes: "sunglasses" }],
    ["afro", "smirk", 3, "leather", "sun", { beard: "moustache2" }],
    ["short4", "smirk", 0, "gi", "bone"],
    ["cornrows2", "smirk", 4, "commando", "bone", { isLean }],
    ["short1", "wry", 2, "suit", "night", { beard: "moustache7" }],
    ["mediumBangs2", "smirk", 0, "leather", "teal", { isLean, hair: "red" }],
    ["mohawk", "scowl", 4, "tank", "red", { beard: "full", hair: "pink" }],
    ["long", "smirk", 2, "gi", "red", { isLean }],
    ["noHair1", "smirk", 0, "tank", "bone", { beard: "chin", prop: "scar" }],
    ["dreads2", "smirk", 3, "jacket", "denim", { eyes: "sunglasses2" }],
    ["bun", "glare", 1, "tank", "hot", { isLean }],
    ["grayShort", "glare", 1, "jacket", "olive", { eyes: "eyepatch", hair: "gray", prop: "cigar" }],
    ["short5", "sneer", 1, "gi", "sun", { prop: "headband" }],
    ["longAfro", "smirk", 4, "jacket", "sun", { isLean, eyes: "sunglasses" }],
    ["shaved3", "smirk", 0, "leather", "bone", { eyes: "sunglasses" }],
    ["turban", "smirk", 3, "jacket", "denim", { beard: "full2" }],
    ["longBangs", "glare", 0, "leather", "red", { isLean }],
    ["twists2", "grin", 4, "blazer", "hot", { beard: "moustache5" }],
    ["hijab", "smirk", 2, "jacket", "teal", { isLean }],
    ["mediumBangs2", "glare", 1, "jacket", "denim", { beard: "moustache9", eyes: "sunglasses2" }],
    ["medium3", "scowl", 2, "commando", "red", { isLean, prop: "headband" }],
    ["hatHip", "smirk", 2, "jacket", "tan", { beard: "goatee1" }],
    ["grayMedium", "smirk", 0, "blazer", "plum", { isLean, eyes: "sunglasses2" }],
    ["shaved2", "sneer", 3, "commando", "night", { beard: "goatee2" }],
    ["bun2", "smirk", 3, "gi", "teal", { isLean }],
    ["short3", "smirk", 1, "tank", "night", { beard: "moustache6", eyes: "sunglasses2" }],
  ],
  villain: [
    ["noHair1", "scowl", 0, "gangster", "night", { eyes: "eyepatch", beard: "goatee1" }],
    ["bangs2", "leer", 0, "leather", "red", { isLean, prop: "scar" }],
    ["grayShort", "scowl", 1, "suit", "steel", { hair: "gray", prop: "scar" }],
    ["pomp", "leer", 2, "gangster", "plum", { beard: "moustache3" }],
    ["grayBun", "scowl", 1, "gangster", "red", { isLean, hair: "gray" }],
    ["flatTop", "sneer", 0, "armor", "steel", { prop: "scar" }],
    ["noHair1", "smirk", 4, "gangster", "bone", { eyes: "sunglasses", beard: "goatee2" }],
    ["longCurly", "leer", 2, "robe", "night", { isLean, eyes: "eyepatch" }],
    ["mohawk2", "sneer", 1, "leather", "night", { hair: "pink" }],
    ["short4", "scowl", 0, "leather", "night", { hair: "gray", eyes: "sunglasses2" }],
    ["cornrows", "scowl", 3, "armor", "red", { isLean, hair: "gray" }],
    ["shaved1", "scowl", 3, "commando", "olive", { beard: "full3", prop: "cigar" }],
  ],
  extra: [
    ["hatBeanie", "wry", 0, "jacket", "night", { beard: "chin" }],
    ["medium1", "glare", 3, "blazer", "denim", { isLean, eyes: "glasses3" }],
    ["noHair3", "wry", 1, "suit", "tan", { beard: "moustache9", hair: "gray" }],
    ["buns", "grin", 4, "jacket", "hot", { isLean }],
    ["short2", "scowl", 2, "leather", "red"],
    ["mediumStraight", "wry", 1, "leather", "bone", { isLean }],
    ["twists", "worried", 4, "jacket", "olive", { isLean, eyes: "glasses" }],
    ["noHair2", "glare", 0, "suit", "steel", { isLean, eyes: "glasses5" }],
    ["bangs", "grin", 1, "blazer", "hot", { isLean, hair: "red" }],
    ["shaved2", "glare", 1, "tank", "night", { beard: "full2" }],
    ["bantuKnots", "smirk", 3, "tank", "teal", { isLean }],
    ["short3", "worried", 0, "jacket", "sun", { isLean, eyes: "glasses2" }],
    ["mediumBangs", "smirk", 2, "jacket", "plum", { isLean }],
    ["dreads1", "glare", 4, "leather", "olive", { beard: "goatee1" }],
    ["grayBun", "wry", 3, "jacket", "denim", { isLean, hair: "gray", eyes: "glasses4" }],
    ["short4", "wry", 0, "jacket", "teal", { hair: "red", beard: "full4" }],
    ["medium2", "glare", 0, "suit", "denim", { isLean }],
    ["noHair1", "glare", 3, "leather", "night", { beard: "moustache2" }],
    ["grayMedium", "smirk", 2, "tank", "steel", { isLean, hair: "gray" }],
    ["short5", "grin", 2, "blazer", "sun", { beard: "moustache5" }],
  ],
  costume: [
    ["noHair1", "wry", 2, "robe", "plum", { prop: "hood", beard: "moustache3" }],
    ["mediumStraight", "scowl", 0, "fur", "red", { prop: "crown", beard: "full3" }],
    ["noHair1", "sneer", 1, "robe", "red", { prop: "hood" }],
    ["noHair3", "scowl", 0, "robe", "denim", { hair: "gray", beard: "full4", prop: "hood" }],
    ["mediumBangs3", "glare", 0, "leather", "night", { isLean, eyes: "sunglasses2", prop: "scar" }],
    ["grayShort", "grin", 0, "suit", "denim", { hair: "gray" }],
    ["shaved1", "scowl", 1, "gangster", "bone", { prop: "cigar", eyes: "sunglasses2" }],
    ["hatHip", "scowl", 1, "gangster", "night", { beard: "moustache7" }],
    ["bangs2", "wry", 2, "leather", "plum", { isLean }],
    ["noHair1", "scowl", 0, "suit", "denim", { prop: "cap", beard: "moustache6" }],
    ["mohawk2", "sneer", 2, "tank", "night", { prop: "scar", hair: "red" }],
    ["noHair3", "smirk", 0, "suit", "bone", { isLean, hair: "gray", eyes: "glasses5" }],
    ["noHair1", "leer", 1, "gangster", "red", { prop: "cigar", beard: "goatee1" }],
    ["noHair1", "scowl", 1, "robe", "bone", { prop: "mask" }],
    ["short1", "scowl", 1, "gangster", "steel", { prop: "scar", beard: "goatee1" }],
    ["shaved3", "scowl", 3, "armor", "steel", { eyes: "sunglasses" }],
    ["noHair1", "scowl", 0, "armor", "olive", { prop: "helmet", eyes: "eyepatch" }],
    ["noHair1", "sneer", 1, "suit", "olive", { prop: "cap", eyes: "sunglasses2" }],
    ["noHair1", "smirk", 1, "robe", "night", { prop: "mask" }],
    ["noHair1", "worried", 0, "jacket", "olive", { isLean, prop: "helmet" }],
    ["short5", "grin", 1, "gi", "denim", { isLean, prop: "headband" }],
    ["short2", "glare", 0, "suit", "steel", { eyes: "sunglasses" }],
    ["mediumStraight", "sneer", 0, "fur", "tan", { prop: "horns", beard: "full2" }],
    ["noHair1", "sneer", 2, "commando", "olive", { prop: "helmet" }],
    ["flatTop", "glare", 3, "suit", "night", { eyes: "sunglasses2" }],
    ["mohawk", "leer", 0, "tank", "night", { isLean, hair: "pink" }],
    ["noHair1", "glare", 3, "armor", "sun", { prop: "horns" }],
  ],
};
