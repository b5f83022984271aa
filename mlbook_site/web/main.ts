// Starts each feature. Anything heavy is loaded later, by the feature that needs it.
import { init as cells } from "./cells/index.ts";
import { init as page } from "./page/index.ts";

page();
cells();
