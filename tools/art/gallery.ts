// Who is in the gallery. A face's file is named by its place here, and worlds store that name: add only at the end.

import type { Options } from "@dicebear/open-peeps";
import type { Group } from "../../src/games/amw/faces/rules.ts";
import type { OUTFITS, PROPS } from "./wardrobe.ts";

type OneOf<K extends "head" | "face" | "facialHair" | "accessories"> = NonNullable<Options[K]>[number];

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
  face: OneOf<"face">,
  skin: 0 | 1 | 2 | 3 | 4,
  outfit: keyof typeof OUTFITS,
  cloth: keyof typeof CLOTHS,
  extras?: Extras,
];

const isLean = true;

export const LOOKS: Readonly<Record<Group, readonly Look[]>> = {
  star: [
    ["flatTop", "driven", 1, "commando", "olive", { eyes: "sunglasses" }],
    ["longCurly", "driven", 3, "leather", "hot", { isLean }],
    ["pomp", "suspicious", 0, "blazer", "teal", { eyes: "sunglasses2" }],
    ["flatTopLong", "serious", 4, "tank", "bone", { beard: "moustache6" }],
    ["bangs", "driven", 0, "tank", "olive", { isLean, prop: "headband" }],
    ["mediumBangs3", "veryAngry", 2, "commando", "night", { prop: "headband" }],
    ["bangs2", "serious", 1, "jacket", "red", { isLean, eyes: "sunglasses" }],
    ["afro", "driven", 3, "leather", "sun", { beard: "moustache2" }],
    ["short4", "driven", 0, "gi", "bone"],
    ["cornrows2", "driven", 4, "commando", "bone", { isLean }],
    ["short1", "suspicious", 2, "suit", "night", { beard: "moustache7" }],
    ["mediumBangs2", "driven", 0, "leather", "teal", { isLean, hair: "red" }],
    ["mohawk", "veryAngry", 4, "tank", "red", { beard: "full", hair: "pink" }],
    ["long", "driven", 2, "gi", "red", { isLean }],
    ["noHair1", "driven", 0, "tank", "bone", { beard: "chin", prop: "scar" }],
    ["dreads2", "driven", 3, "jacket", "denim", { eyes: "sunglasses2" }],
    ["bun", "serious", 1, "tank", "hot", { isLean }],
    ["grayShort", "serious", 1, "jacket", "olive", { eyes: "eyepatch", hair: "gray", prop: "cigar" }],
    ["short5", "rage", 1, "gi", "sun", { prop: "headband" }],
    ["longAfro", "driven", 4, "jacket", "sun", { isLean, eyes: "sunglasses" }],
    ["shaved3", "driven", 0, "leather", "bone", { eyes: "sunglasses" }],
    ["turban", "driven", 3, "jacket", "denim", { beard: "full2" }],
    ["longBangs", "serious", 0, "leather", "red", { isLean }],
    ["twists2", "smileBig", 4, "blazer", "hot", { beard: "moustache5" }],
    ["hijab", "driven", 2, "jacket", "teal", { isLean }],
    ["mediumBangs2", "serious", 1, "jacket", "denim", { beard: "moustache9", eyes: "sunglasses2" }],
    ["medium3", "veryAngry", 2, "commando", "red", { isLean, prop: "headband" }],
    ["hatHip", "driven", 2, "jacket", "tan", { beard: "goatee1" }],
    ["grayMedium", "driven", 0, "blazer", "plum", { isLean, eyes: "sunglasses2" }],
    ["shaved2", "rage", 3, "commando", "night", { beard: "goatee2" }],
    ["bun2", "driven", 3, "gi", "teal", { isLean }],
    ["short3", "driven", 1, "tank", "night", { beard: "moustache6", eyes: "sunglasses2" }],
  ],
  villain: [
    ["noHair1", "veryAngry", 0, "gangster", "night", { eyes: "eyepatch", beard: "goatee1" }],
    ["bangs2", "angryWithFang", 0, "leather", "red", { isLean, prop: "scar" }],
    ["grayShort", "veryAngry", 1, "suit", "steel", { hair: "gray", prop: "scar" }],
    ["pomp", "angryWithFang", 2, "gangster", "plum", { beard: "moustache3" }],
    ["grayBun", "veryAngry", 1, "gangster", "red", { isLean, hair: "gray" }],
    ["flatTop", "rage", 0, "armor", "steel", { prop: "scar" }],
    ["noHair1", "driven", 4, "gangster", "bone", { eyes: "sunglasses", beard: "goatee2" }],
    ["longCurly", "angryWithFang", 2, "robe", "night", { isLean, eyes: "eyepatch" }],
    ["mohawk2", "rage", 1, "leather", "night", { hair: "pink" }],
    ["short4", "veryAngry", 0, "leather", "night", { hair: "gray", eyes: "sunglasses2" }],
    ["cornrows", "veryAngry", 3, "armor", "red", { isLean, hair: "gray" }],
    ["shaved1", "veryAngry", 3, "commando", "olive", { beard: "full3", prop: "cigar" }],
  ],
  extra: [
    ["hatBeanie", "suspicious", 0, "jacket", "night", { beard: "chin" }],
    ["medium1", "serious", 3, "blazer", "denim", { isLean, eyes: "glasses3" }],
    ["noHair3", "tired", 1, "suit", "tan", { beard: "moustache9", hair: "gray" }],
    ["buns", "smile", 4, "jacket", "hot", { isLean }],
    ["short2", "veryAngry", 2, "leather", "red"],
    ["mediumStraight", "suspicious", 1, "leather", "bone", { isLean }],
    ["twists", "concerned", 4, "jacket", "olive", { isLean, eyes: "glasses" }],
    ["noHair2", "old", 0, "suit", "steel", { isLean, eyes: "glasses5" }],
    ["bangs", "smile", 1, "blazer", "hot", { isLean, hair: "red" }],
    ["shaved2", "serious", 1, "tank", "night", { beard: "full2" }],
    ["bantuKnots", "driven", 3, "tank", "teal", { isLean }],
    ["short3", "hectic", 0, "jacket", "sun", { isLean, eyes: "glasses2" }],
    ["mediumBangs", "calm", 2, "jacket", "plum", { isLean }],
    ["dreads1", "serious", 4, "leather", "olive", { beard: "goatee1" }],
    ["grayBun", "suspicious", 3, "jacket", "denim", { isLean, hair: "gray", eyes: "glasses4" }],
    ["short4", "suspicious", 0, "jacket", "teal", { hair: "red", beard: "full4" }],
    ["medium2", "serious", 0, "suit", "denim", { isLean }],
    ["noHair1", "serious", 3, "leather", "night", { beard: "moustache2" }],
    ["grayMedium", "driven", 2, "tank", "steel", { isLean, hair: "gray" }],
    ["short5", "explaining", 2, "blazer", "sun", { beard: "moustache5" }],
  ],
  costume: [
    ["noHair1", "suspicious", 2, "robe", "plum", { prop: "hood", beard: "moustache3" }],
    ["mediumStraight", "veryAngry", 0, "fur", "red", { prop: "crown", beard: "full3" }],
    ["noHair1", "rage", 1, "robe", "red", { prop: "hood" }],
    ["noHair3", "veryAngry", 0, "robe", "denim", { hair: "gray", beard: "full4", prop: "hood" }],
    ["mediumBangs3", "serious", 0, "leather", "night", { isLean, eyes: "sunglasses2", prop: "scar" }],
    ["grayShort", "smileBig", 0, "suit", "denim", { hair: "gray" }],
    ["shaved1", "veryAngry", 1, "gangster", "bone", { prop: "cigar", eyes: "sunglasses2" }],
    ["hatHip", "veryAngry", 1, "gangster", "night", { beard: "moustache7" }],
    ["bangs2", "suspicious", 2, "leather", "plum", { isLean }],
    ["noHair1", "veryAngry", 0, "suit", "denim", { prop: "cap", beard: "moustache6" }],
    ["mohawk2", "rage", 2, "tank", "night", { prop: "scar", hair: "red" }],
    ["noHair3", "driven", 0, "suit", "bone", { isLean, hair: "gray", eyes: "glasses5" }],
    ["noHair1", "angryWithFang", 1, "gangster", "red", { prop: "cigar", beard: "goatee1" }],
    ["noHair1", "veryAngry", 1, "robe", "bone", { prop: "mask" }],
    ["short1", "veryAngry", 1, "gangster", "steel", { prop: "scar", beard: "goatee1" }],
    ["shaved3", "veryAngry", 3, "armor", "steel", { eyes: "sunglasses" }],
    ["noHair1", "veryAngry", 0, "armor", "olive", { prop: "helmet", eyes: "eyepatch" }],
    ["noHair1", "rage", 1, "suit", "olive", { prop: "cap", eyes: "sunglasses2" }],
    ["noHair1", "driven", 1, "robe", "night", { prop: "mask" }],
    ["noHair1", "concerned", 0, "jacket", "olive", { isLean, prop: "helmet" }],
    ["short5", "smileTeethGap", 1, "gi", "denim", { isLean, prop: "headband" }],
    ["short2", "serious", 0, "suit", "steel", { eyes: "sunglasses" }],
    ["mediumStraight", "rage", 0, "fur", "tan", { prop: "horns", beard: "full2" }],
    ["noHair1", "rage", 2, "commando", "olive", { prop: "helmet" }],
    ["flatTop", "serious", 3, "suit", "night", { eyes: "sunglasses2" }],
    ["mohawk", "angryWithFang", 0, "tank", "night", { isLean, hair: "pink" }],
    ["noHair1", "serious", 3, "armor", "sun", { prop: "horns" }],
  ],
};
