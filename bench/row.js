// One line of the report.

/** @typedef {{ measure: string, figure: string, target?: string, met?: boolean }} Row */

/** Three significant digits, more than timings repeat to. @param {number} value @param {string} unit */
export function amount(value, unit) {
  return `${Number(value.toPrecision(3))}${unit === "×" ? "" : " "}${unit}`;
}

/** @param {string} measure @param {number} value @param {string} unit @returns {Row} */
export function noted(measure, value, unit) {
  return { measure, figure: amount(value, unit) };
}

/** @param {string} measure @param {number} value @param {string} unit @param {number} limit @returns {Row} */
export function atMost(measure, value, unit, limit) {
  return { ...noted(measure, value, unit), target: `at most ${amount(limit, unit)}`, met: value <= limit };
}
