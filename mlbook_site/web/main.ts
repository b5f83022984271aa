// Starts each feature. Anything heavy is loaded later, by the feature that needs it.
import { init as cells } from "./cells/index.ts";
import { init as offline } from "./offline/index.ts";
import { init as page } from "./page/index.ts";
import { init as repeats } from "./repeats.ts";
import { init as search } from "./search/index.ts";
import { init as study } from "./study/index.ts";

repeats();
page();
cells();
study();
search();
offline();
