// Tells when the app's script was refused for the type that the host gave it. This is written into
// index.html, since such a host would have any other script file refused as well.

document.querySelector("script[src]")?.addEventListener("error", async ({ target }) => {
  const { src } = /** @type {HTMLScriptElement} */ (target);
  // Asking anew also clears the browser's cache of the wrong type, once the host is mended.
  const response = await fetch(src, { cache: "reload" }).catch(() => null);
  const type = response?.headers.get("Content-Type") ?? "";
  if (!response?.ok || /(java|ecma)script/i.test(type)) return;
  // A login page or a host's own "not found" is HTML, and is no sign of a wrong setting.
  if ((await response.text()).trimStart().startsWith("<")) return;
  for (const it of document.querySelectorAll(".not-started samp")) it.textContent = type || "?";
  document.querySelector(".not-started")?.classList.add("wrong-type");
});
