// Rules from an example or a file, and to a file.

import { button, h } from "../dom.js";
import { lang, t } from "../words.js";

/** @import { Example } from "../types.js" */

/** The server takes no larger request. */
const MOST_KB = 512;

/**
 * @param {Example[]} examples
 * @param {(source: string) => unknown} use
 */
export function examplePicker(examples, use) {
  const options = examples.map(({ name, summary }) =>
    h("option", { value: name }, `${name} · ${summary[lang()]}`),
  );
  const picker = h(
    "select",
    { "data-key": "example", "aria-label": t("bench-examples") },
    h("option", { value: "", disabled: true }, t("bench-examples")),
    options,
  );
  picker.addEventListener("change", () => use(examples[picker.selectedIndex - 1].source));
  return picker;
}

/**
 * Editors on Chinese Windows save in GBK, and PowerShell in UTF-16.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  try {
    const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("gb18030").decode(bytes);
  }
}

/**
 * @param {(source: string) => unknown} use
 * @param {(message: string) => unknown} refuse
 */
export function openButton(use, refuse) {
  const input = h("input", { type: "file", accept: ".py,.txt", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = file.size <= MOST_KB * 1024 && (await file.arrayBuffer().catch(() => null));
    input.value = "";
    if (bytes) use(decode(new Uint8Array(bytes)).replace(/\r\n?/g, "\n"));
    else refuse(t("bench-unreadable", { name: file.name, most: MOST_KB }));
  });
  return [button("open", t("bench-open"), () => input.click()), input];
}

/** @param {() => string} source */
export function saveButton(source) {
  return button("save", t("bench-save"), () => {
    const href = URL.createObjectURL(new Blob([source()], { type: "text/x-python" }));
    h("a", { href, download: "rules.py" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
