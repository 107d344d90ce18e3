// Runs before all else, in any browser, so it is written in old JavaScript. Until the first screen
// is drawn, index.html's own words are on show, and a file that fails to load is tried again.

/** @param {Event} event */
function reloadIfFileFailed(event) {
  if (event.target instanceof Element && document.getElementById("before-start")) {
    setTimeout(location.reload.bind(location), 3000);
  }
}

addEventListener("error", reloadIfFileFailed, true);

/** The first of the browser's languages that we have. The picker may override it later. */
function chooseLanguage() {
  const page = document.documentElement;
  const offered = (page.getAttribute("data-languages") || "").split(" ");
  const wanted = (navigator.languages || []).join(" ").replace(/(\w+)-\S+/g, "$& $1");
  page.lang = wanted.split(" ").filter((code) => offered.indexOf(code) >= 0)[0] || "en";
  const sheet = document.styleSheets[0];
  const others = `#before-start > :not([lang="${page.lang}"]) { display: none }`;
  if (sheet) sheet.insertRule(others, sheet.cssRules.length);
}

chooseLanguage();
