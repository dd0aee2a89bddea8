// The report as a spreadsheet.

/** @import {Child} from "../../../lib/dom.js" */
/** @import {OpenClass} from "../class/class.js" */
import { askForFile } from "../../../lib/application.js";
import { button, saveFile } from "../../../lib/dom.js";
import { t } from "../../../lib/text.js";

/** A link cannot carry her key, so the file is fetched and then saved.
 * @param {OpenClass} open @param {() => string[]} checks to compare @param {Child} [detail] */
export function downloadButton(open, checks, detail) {
  const download = async () => {
    const wanted = { token: open.key, checks: checks() };
    const file = await askForFile(`/page/classes/${open.id}/spreadsheet`, wanted);
    saveFile(file, `${open.data.name}.xlsx`);
  };
  return button("button", open.trying(download), t("Download a spreadsheet"), detail);
}
