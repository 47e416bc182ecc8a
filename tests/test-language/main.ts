// For Playwright, whose loader cannot read the build's own code. It takes the two folders of `addTestLanguage`.
import { readLibrary } from "../../tools/packs/library.ts";
import { addTestLanguage } from "./add.ts";

addTestLanguage(process.argv[2], readLibrary("packs"), process.argv[3]);
