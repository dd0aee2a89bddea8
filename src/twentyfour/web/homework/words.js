// When work is due, in words.

/** @import {WorkHeading} from "../wire.js" */
import { dateOf } from "../lib/format.js";
import { t } from "../lib/text.js";

/** The same day in every time zone. @param {string} day as YYYY-MM-DD */
export const dayInWords = (day) =>
  dateOf(Date.parse(day), { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" });

/** @param {WorkHeading} work */
export function byWhen({ due, overdue }) {
  const day = dayInWords(due);
  return overdue ? t("Was for {day}", { day }) : t("For {day}", { day });
}
