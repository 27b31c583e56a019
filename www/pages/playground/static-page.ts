// index.html as the build writes it: what a search engine reads, and a visitor before the script has run.

import { LOCALE_CODES, type Locale } from "../../locales/locales.js";
import { MESSAGES } from "../../locales/messages.js";
import { SITE_WORDS } from "../../locales/site.js";

/** The start-up script sets `data-start` on the page, and each state shows its own message. */
function section(locale: Locale): string {
  const words = SITE_WORDS.get(locale);
  const retry = `<a class="retry" href="">${words.retry}</a>`;
  return `<section lang="${locale}">
      <h2>${words.problem} <span class="note">${words.number}</span></h2>
      <p>${words.rules} <b>${words.question}</b></p>
      <p>${words.description} <a href="${words.lessonPage}">${words.waysIn.lesson}</a></p>
      <p class="loading" data-when="loading"><progress aria-label="${words.loading}"></progress>${words.loading}</p>
      <p class="notice slow" data-when="loading"><span>${words.start.slow}</span>${retry}</p>
      <p class="notice" data-when="failed" role="alert"><span>${words.start.failed}</span>${retry}</p>
      <p class="notice" data-when="file" role="alert"><span>${words.start.file}</span><a href="embed.html">${words.start.offline}</a></p>
      <p class="notice" data-when="old" role="alert">${MESSAGES.get(locale).ui.tooOld}</p>
      <noscript><p class="notice">${words.start.noScript}</p></noscript>
    </section>`;
}

/** Chat programs want the picture's whole address, so `siteUrl` is where the site will be published. */
export function staticPage(siteUrl = ""): string {
  const { title, description } = SITE_WORDS.get(LOCALE_CODES[0]);
  return `<!doctype html>
<html lang="${LOCALE_CODES[0]}" data-start="loading">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <meta name="description" content="${description}">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:image" content="${siteUrl.replace(/([^/])$/, "$1/")}preview.png">
    <meta name="twitter:card" content="summary_large_image">
    <link rel="icon" href="icon.svg">
    <link rel="stylesheet" href="assets/style.css">
    <script src="assets/start.js"></script>
    <script type="module" src="assets/site.js"></script>
  </head>
  <body>
    <main class="before-start">
    <h1>Dungeon DP</h1>
    ${LOCALE_CODES.map(section).join("\n    ")}
    </main>
  </body>
</html>
`;
}
