// Not a module, and in old syntax: it must run where nothing else does.

// Safari 16.4 is known by its DecompressionStream, and the two others by their numbers.
const OLDEST = { Chrome: 112, Firefox: 114 };

if (isTooOld()) sayTooOld();
addEventListener("too-old", sayTooOld);

function isTooOld() {
  const named = /(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
  if (named && Number(named[2]) < OLDEST[/** @type {"Chrome"} */ (named[1])]) return true;
  return !(window.WebAssembly && window.Worker && window.DecompressionStream);
}

function sayTooOld() {
  const notice = document.createElement("p");
  notice.className = "notice";
  notice.id = "too-old";
  notice.setAttribute("role", "alert");
  notice.textContent =
    navigator.language.slice(0, 2) === "fr"
      ? "Ce navigateur est trop ancien pour Lettrier : mettez-le à jour, ou essayez-en un autre."
      : "This browser is too old to run Lettrier: update it, or try another.";
  if (!document.getElementById(notice.id))
    document.body.insertBefore(notice, document.body.firstChild);
}
