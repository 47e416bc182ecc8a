// Before Action! and after the wrap, the stage is the movie's poster: its logo over its skyline.

import { genreOf } from "../box/genre-rules.ts";
import { logoView, type LogoView } from "../box/logo-view.ts";
import type { Movie } from "../documents.ts";
import { sceneryFor } from "../scenery/rules.ts";
import { sceneryView, type SceneryView } from "../scenery/view.ts";

export interface TitleView {
  readonly scenery: SceneryView;
  readonly title: string;
  readonly logo: LogoView;
  readonly tagline: string;
}

export function titleView({ name, system }: Movie): TitleView {
  const genre = genreOf(system.script.img);
  return {
    scenery: sceneryView(sceneryFor("", genre, system.script), system.isFinished ? "night" : "dusk"),
    title: name,
    logo: logoView(name, genre, "amw-stage-logo", { width: 860, height: 300, size: 200 }),
    tagline: system.tagline,
  };
}
