// Bodies and hats for Open Peeps' heads, in its coordinates: the eyes are at a height of 350, the chin at 560, and
// the spine at 392 across. A body is drawn as its left half, and mirrored.

import { range } from "es-toolkit";

export interface Colors {
  readonly skin: string;
  readonly cloth: string;
}

const BONE = "#f4efe4";
const DARK = "#2b2632";
const GOLD = "#ffc83d";
const RED = "#e0202c";
const STEEL = "#aeb8c8";

export const shape = (d: string, fill: string): string => `<path d="${d}" fill="${fill}"/>`;
export const line = (d: string, width = 12): string => `<path d="${d}" stroke-width="${width}"/>`;
export const tint = (d: string, fill: string, opacity: number): string =>
  `<path d="${d}" fill="${fill}" opacity="${opacity}" stroke="none"/>`;
export const both = (...half: string[]): string =>
  `${half.join("")}<g transform="matrix(-1 0 0 1 784 0)">${half.join("")}</g>`;

const SHOULDER = "C220 612 170 625 110 640C0 650-76 725-78 850C-112 920-126 1060-108 1220";
const ARM = line("M108 850C95 960 120 1100 140 1220");
const FOLDS = line("M-70 870Q-10 900 50 860M-90 1020Q-20 1050 60 990", 9);
const SHEEN = tint("M150 655C40 660-40 720-50 820C-10 740 50 690 150 655", "#fff", 0.45);

const bare = (skin: string): string =>
  both(
    shape(
      "M394 480H312C312 550 305 575 280 590C230 615 180 632 120 648C10 655-62 730-66 850C-105 920-118 1060-100 1220H394",
      skin,
    ),
    tint(
      "M394 500H318L314 560Q340 625 394 632ZM392 900C360 970 200 985 115 900C170 1030 370 1010 392 900",
      "#5a1020",
      0.3,
    ),
    tint("M-60 856C-10 885 50 870 100 826L104 1000C70 910 10 920-60 856", "#5a1020", 0.3),
    SHEEN,
    ARM,
    line("M-66 850C-20 880 50 870 100 820M392 770V900C360 970 200 985 115 900M210 680Q300 668 360 712", 10),
    line("M392 1000V1200M280 1075Q330 1095 370 1075M-10 950Q-35 1040 0 1130", 8),
  );

const vest = (cloth: string): string =>
  both(
    shape(
      "M394 810C300 810 255 720 250 604L175 630C200 760 170 860 112 920C110 1020 125 1120 140 1220H394",
      cloth,
    ),
    line("M170 950Q260 1000 350 965", 8),
  );

const bandolier = (): string =>
  `<g transform="translate(590 625) rotate(127)">${shape("M0-48H800V48H0Z", "#5c3a1c")}${range(16)
    .map((index) => `<path d="M${20 + index * 46} 62v-98l16-38 16 38v98Z" fill="${GOLD}" stroke-width="8"/>`)
    .join("")}${shape("M0-8H800V26H0Z", "#5c3a1c")}</g>`;

const dogTags = (): string =>
  `<path d="M305 590Q330 760 392 830Q455 760 480 590" stroke="${STEEL}" stroke-width="7"/><rect x="368" y="825" width="50" height="76" rx="18" fill="${STEEL}" stroke-width="8"/>`;

const jacket = (cloth: string, shirt: string): string =>
  both(
    shape("M394 715C340 715 305 670 296 590L250 620L280 1220H394", shirt),
    shape(`M300 570L270 590${SHOULDER}H325C335 1000 290 780 300 570Z`, cloth),
    SHEEN,
    ARM,
    FOLDS,
    shape("M302 560L232 535L168 690L250 715L185 785L322 1010C315 850 290 720 302 560Z", cloth),
    tint("M296 572L238 550L184 682L268 710L202 788L312 970Z", "#fff", 0.2),
    line("M160 990L250 1030", 9),
  );

const suit = (cloth: string, shirt: string, tie: string): string =>
  both(shape("M394 670L305 580L260 620L300 1220H394", shirt)) +
  shape("M392 668L425 720L410 750L440 1000L392 1090L344 1000L374 750L359 720Z", tie) +
  both(
    shape("M392 668L335 745L282 610L306 562Z", shirt),
    shape(`M286 585L270 592${SHOULDER}H394V1090C330 950 280 760 286 585Z`, cloth),
    SHEEN,
    ARM,
    FOLDS,
    line("M262 596L195 735L255 760L210 810L392 1110"),
  ) +
  shape("M560 900L590 850L612 880L634 856L650 900Z", tie);

const wrap = (cloth: string, trim: string, outer: string): string =>
  both(shape(`M280 590${outer}H394V930Z`, cloth)) +
  shape("M290 572L470 900L420 975L228 606Z", trim) +
  shape("M494 572L556 606L290 1220H200Z", trim);

export const OUTFITS = {
  tank: ({ skin, cloth }) => bare(skin) + vest(cloth) + dogTags(),
  commando: ({ skin, cloth }) => bare(skin) + vest(cloth) + bandolier(),
  leather: ({ skin, cloth }) => bare(skin) + jacket(DARK, cloth),
  jacket: ({ skin, cloth }) => bare(skin) + jacket(cloth, BONE),
  blazer: ({ skin, cloth }) => bare(skin) + jacket(BONE, cloth),
  suit: ({ skin, cloth }) => bare(skin) + suit(cloth, BONE, RED),
  gangster: ({ skin, cloth }) => bare(skin) + suit(cloth, DARK, GOLD),
  gi: ({ skin, cloth }) =>
    bare(skin) + wrap(cloth, DARK, "L95 648L120 700L85 740L120 780L90 830L118 870C100 980 120 1100 140 1220"),
  robe: ({ skin, cloth }) => bare(skin) + wrap(cloth, RED, SHOULDER) + both(SHEEN, ARM, FOLDS),
  fur: ({ skin, cloth }) =>
    bare(skin) +
    vest(cloth) +
    both(
      shape(
        "M285 580L200 570L190 595L90 585L95 615L-10 630L15 660L-85 720L-45 735L-105 830L-35 810L-30 870L35 805L65 850L105 775L150 810L175 730L230 750L240 680L280 680Z",
        "#8a6238",
      ),
      line("M40 700L10 750M130 660L105 715M205 630L195 675", 8),
      `<circle cx="262" cy="735" r="36" fill="${GOLD}"/>`,
    ),
  armor: ({ skin, cloth }) =>
    bare(skin) +
    both(
      shape(`M394 665C340 665 305 630 298 570L270 590${SHOULDER}H394`, DARK),
      shape("M394 740L250 690L140 790L150 1000L290 1060H394", cloth),
      shape("M215 605C60 580-90 660-105 860L60 840C90 740 150 700 225 685Z", cloth),
      SHEEN,
      shape("M200 850H320V885H200Z", GOLD),
      ARM,
    ),
} satisfies Record<string, (colors: Colors) => string>;

const HELMET = "M175 330C165 170 270 90 395 90C520 90 595 170 600 265L635 296C500 272 330 290 175 365Z";
const GLINT = tint("M420 118C500 125 555 175 568 240C530 180 490 145 420 118", "#fff", 0.5);

/** Worn over the head. All but the last three need short hair under them. */
export const PROPS = {
  helmet: () => shape(HELMET, "#59662e") + line("M178 290C320 225 480 215 596 232") + GLINT,
  horns: () =>
    shape(
      "M215 240C100 230 70 120 120 30C135 120 180 150 255 155ZM560 215C680 200 700 110 660 25C640 110 600 135 530 140Z",
      BONE,
    ) +
    shape(HELMET, STEEL) +
    line("M178 290C320 225 480 215 596 232M440 96Q480 160 480 222") +
    GLINT,
  cap: () =>
    shape("M212 280L160 175C260 70 500 35 640 125L570 245Z", "#24357a") +
    shape("M212 250Q400 195 572 220L650 305Q520 310 420 280Q310 280 212 305Z", DARK) +
    shape("M480 105L525 125L515 185L480 205L445 185L437 125Z", GOLD),
  crown: () =>
    shape("M215 275L175 75L280 160L330 40L410 145L490 35L530 150L615 70L570 250Q400 220 215 275Z", GOLD) +
    `<circle cx="440" cy="192" r="24" fill="${RED}" stroke-width="8"/>`,
  mask: ({ cloth }) =>
    `<path fill-rule="evenodd" fill="${cloth}" d="M190 340C185 180 290 108 395 110C510 113 572 200 584 320L598 470C594 540 540 575 490 588L500 640Q390 720 280 625L285 545C220 500 188 440 190 340ZM335 300C420 292 510 292 574 300L582 398C500 380 420 385 335 402C315 370 315 330 335 300Z"/>` +
    line("M290 545Q390 600 490 588M505 400L470 500M250 440L330 520", 9) +
    GLINT,
  hood: ({ cloth }) =>
    `<path fill-rule="evenodd" fill="${cloth}" d="M400 40C560 90 660 300 650 520Q620 660 400 730Q170 680 120 540C120 300 220 90 400 40ZM440 225C350 260 290 340 290 440Q320 590 430 620Q580 580 595 440C590 340 530 260 440 225Z"/>`,
  headband: () =>
    shape("M215 285L95 330L140 345L85 440L215 320Z", RED) +
    shape("M208 262C320 232 460 226 560 244L568 294C460 276 320 286 204 318Z", RED),
  cigar: () =>
    `<path d="M490 500L640 512L637 548L486 526Z" fill="#7a4420" stroke-width="8"/><path d="M640 512L664 515L661 550L637 548Z" fill="#ff7a1f" stroke-width="8"/>`,
  scar: () =>
    `<path d="M385 275L425 455M390 408L435 398M396 436L440 426" stroke="#8c1020" stroke-width="9"/>`,
} satisfies Record<string, (colors: Colors) => string>;
