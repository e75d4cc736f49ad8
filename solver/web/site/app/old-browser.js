// Not a module, and in old syntax: it must run where nothing else does.

if (!(window.WebAssembly && window.Worker && window.DecompressionStream && AbortSignal.timeout))
  sayTooOld();
addEventListener("too-old", sayTooOld);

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
