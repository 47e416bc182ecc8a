import { dataOf, ignoreDoubleClick } from "../../../ui/windows/controls.ts";
import type { MovieWindow, Panel } from "../movie/panel.ts";
import type { PartId } from "./pitch-rules.ts";
import type { PitchView } from "./pitch-view.ts";

/** Only a Director who opens the pitch loads its code. */
const load = () => import("./pitch-view.ts");

const partAt = (element: Element): PartId => dataOf(element, "part") as PartId;

/** The Director's Pitch tab. */
export const pitch: Panel<PitchView> = {
  template: "amw/writers-room/pitch",

  view: async ({ movie }) => (await load()).pitchView(movie),

  actions: {
    async pitchMovie() {
      await (await load()).pitchMovie(this.movie);
      await this.showTab("pitch");
    },
    async rerollPart(_, target) {
      await (await load()).rerollPart(this.movie, partAt(target));
      await this.showTab("pitch");
    },
    usePitch: ignoreDoubleClick(async function (this: MovieWindow) {
      await (await load()).usePitch(this.movie);
      await this.showTab("pitch");
    }),
  },

  edits: {
    async pitchPart(control) {
      const { value } = control;
      await (await load()).typePart(this.movie, partAt(control), value);
    },
    async keepPart(control) {
      const { checked } = control;
      await (await load()).keepPart(this.movie, partAt(control), checked);
    },
  },
};
