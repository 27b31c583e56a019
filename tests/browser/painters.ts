// Both painters, for a test page of their own. painters.spec.js drives them.

import "../../www/element/index.js";

export { storeOf } from "../../www/element/stores.js";
export { showTimeline } from "../../www/model/navigation.js";
export { cellSource, tableBoard } from "../../www/screen/boards.js";
export { paintFigure } from "../../www/share/figures/figure.js";
export { pictureOf } from "../../www/share/figures/pictures.js";
export { figureStyle } from "../../www/share/figures/style.js";
