// The workshop's one entry point. The rest of the system loads it with `loadWorkshop`, on the first click.

import { exportFile } from "./views/export.ts";
import { reportingFailure } from "./views/failure.ts";
import { openWorkshop } from "./views/home.ts";
import { copy, edit, writeNew } from "./views/open.ts";

export const workshop = {
  open: reportingFailure(openWorkshop),
  writeNew: reportingFailure(writeNew),
  edit: reportingFailure(edit),
  copy: reportingFailure(copy),
  export: exportFile,
};
