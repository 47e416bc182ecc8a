import { sumBy } from "es-toolkit";
import { isolatedLine } from "../../../foundry/direction.ts";
import type { Genre } from "./genre-rules.ts";
import { setTitle, type Area, type Lettering, type TitleLine } from "./title-rules.ts";

const TALL: Lettering = { letter: 0.49, leading: 0.95, stretch: 1.3 };
const HEAVY: Lettering = { letter: 0.64, leading: 0.8, stretch: 1.15 };
/** The boldest letters that the user's own system has, which may be thin, and as high as a line. */
const PLAIN: Lettering = { letter: 0.62, leading: 1.05, stretch: 1.1 };

/** Our fonts have only the letters of western Europe. */
const needsPlainLetters = (text: string): boolean => /(?![\0-\u00FFŒœı])\p{L}/u.test(text);

interface Style {
  readonly lettering: Lettering;
  /** The paint on the letters from top to bottom, as "colour percent" pairs. */
  readonly paint: string;
  /** The foot of plain letters, which fade to it from white. The bands of `paint` would break them up. */
  readonly tint: string;
  readonly edge: string;
  /** The sides of the letters, which stand out from the box. */
  readonly depth: string;
  readonly slant: string;
}

const STYLES: Readonly<Record<Genre, Style>> = {
  cop: {
    lettering: TALL,
    paint: "#2f6bff 18,#bfe6ff 42,#fff 52,#1a1240 53,#b0508c 66,#ffe3f0 80",
    edge: "#fff",
    tint: "#7db8ff",
    depth: "#e0202c",
    slant: "skewX(-10)",
  },
  war: {
    lettering: { ...TALL, letter: 0.56 },
    paint: "#fff6d8 20,#ecd68a 47,#0b0710 47,#0b0710 50,#d9b95a 50,#8f9a3a 80",
    edge: "#0b0710",
    tint: "#d9b95a",
    depth: "#59662e",
    slant: "",
  },
  barbarian: {
    lettering: TALL,
    paint: "#fffbe0 18,#ffd23d 40,#8a4a08 56,#ffc83d 60,#b3500e 82",
    edge: "#ffe9a8",
    tint: "#ffb020",
    depth: "#6b1408",
    slant: "",
  },
  ninja: {
    lettering: { ...TALL, letter: 0.53 },
    paint: "#ff8a6a 20,#ff2a3d 54,#fff 54,#fff 55.5,#f01830 55.5,#c80f28 82",
    edge: "#fff",
    tint: "#ff4a55",
    depth: "#2d1a70",
    slant: "skewY(-6) skewX(-14)",
  },
  tournament: {
    lettering: HEAVY,
    paint: "#fff 25,#ffe93d 42,#ff9a14 62,#e8200e 82",
    edge: "#0b0710",
    tint: "#ffc21f",
    depth: "#c8141f",
    slant: "skewY(-4) skewX(-8)",
  },
  "sci-fi": {
    lettering: { ...HEAVY, letter: 0.72 },
    paint: "#fff 25,#c8fff6 55,#0a6a8c 55,#0a6a8c 57,#6df5dc 57,#6df5dc 66,#0a6a8c 66,#0a6a8c 68,#2ec0e8 68",
    edge: "#c8fff6",
    tint: "#3df0d0",
    depth: "#5a22b0",
    slant: "",
  },
  action: {
    lettering: TALL,
    paint: "#fff6c8 20,#ffb23d 48,#ff3d6e 80",
    edge: "#fff",
    tint: "#ff8a5a",
    depth: "#5a1a9c",
    slant: "skewY(-5)",
  },
};

/** What the partial `amw/box/logo` draws. The middle of its top edge is the origin. */
export interface LogoView extends Pick<Style, "edge" | "depth" | "slant"> {
  /** Of the gradient. It must be the only one on the page. */
  readonly id: string;
  readonly viewBox: string;
  readonly isHeavy: boolean;
  readonly isPlain: boolean;
  readonly stops: readonly { readonly color: string; readonly offset: string }[];
  readonly lines: readonly (TitleLine & Record<"outline" | "hairline" | "drop", number>)[];
}

const viewBoxOf = ({ width, height }: Area): string => `${-width / 2} 0 ${width} ${height}`;

export function logoView(title: string, genre: Genre, id: string, area: Area, mostLines?: number): LogoView {
  const { lettering: usual, paint: bands, tint, ...style } = STYLES[genre];
  const isPlain = needsPlainLetters(title);
  const [lettering, paint] = isPlain ? [PLAIN, `#fff 30,${tint} 80`] : [usual, bands];
  const set = setTitle(title, lettering, area, mostLines);
  const height = sumBy(set, ({ size }) => size) * lettering.leading;
  // A logo that leaves room in its area is moved to the middle, and is slanted about its own.
  const lines = set.map((line) => ({ ...line, y: line.y - (area.height - height) / 2 }));
  const middle = area.height / 2;
  // Tilting a long, low logo would tip its ends out of its area.
  const slant = mostLines ? style.slant.replace(/skewY\S+/, "") : style.slant;
  return {
    ...style,
    slant: `translate(0 ${middle}) ${slant} translate(0 ${-middle})`,
    id,
    viewBox: viewBoxOf(area),
    isHeavy: lettering.leading === HEAVY.leading,
    isPlain,
    stops: paint.split(",").map((stop) => {
      const [color = "", percent] = stop.split(" ");
      return { color, offset: `${percent}%` };
    }),
    lines: lines.map((line) => ({
      ...line,
      text: isolatedLine(line.text, title),
      outline: line.size / (isPlain ? 6 : 9),
      hairline: line.size / (isPlain ? 45 : 70),
      drop: line.size / 16,
    })),
  };
}

/** Plain capitals that are fitted to an area, such as a star's name. */
export interface LetteringView {
  readonly viewBox: string;
  readonly isPlain: boolean;
  readonly lines: readonly TitleLine[];
}

export const letteringView = (text: string, area: Area, letter = TALL.letter): LetteringView => ({
  viewBox: viewBoxOf(area),
  isPlain: needsPlainLetters(text),
  lines: setTitle(text, { letter, leading: 1 }, area).map((line) => ({
    ...line,
    text: isolatedLine(line.text, text),
  })),
});
