// Translates the words that the page needs before the game has started. packaging/web/translate puts
// their translations in index.html. This is no module, so it also runs in a page opened as a file.

{
  /** @type {Record<string, Record<string, string>>} */
  const translations = JSON.parse(document.getElementById("translations")?.textContent ?? "{}");
  const codes = ["en", ...Object.keys(translations)];
  const languageOf = (/** @type {string} */ locale) => locale.split("-")[0];
  const [code = "en"] = navigator.languages.flatMap((locale) => [
    ...codes.filter((one) => one === locale),
    ...codes.filter((one) => languageOf(one) === languageOf(locale)),
  ]);
  const tr = (/** @type {string} */ english) => translations[code]?.[english] ?? english;

  document.documentElement.lang = code;
  for (const [id, words] of [
    ["needs", tr("It needs JavaScript and WebAssembly, and must come from a web server.")],
    ["failure-title", tr("Serpiente could not start")],
    ["failure-button", tr("Reload")],
  ]) {
    document.getElementById(id)?.replaceChildren(words);
  }
}
